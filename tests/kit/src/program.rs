//! The system programs that some tests need.

use std::io::Write;
use std::path::PathBuf;

/// Where a system program is. Without it the caller is skipped aloud, except in CI, where that is a failure.
pub fn program(name: &str, package: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path)
        .chain(["/usr/sbin".into()])
        .map(|folder| folder.join(name))
        .find(|file| file.is_file());
    if found.is_none() {
        skip(&format!("{name} is missing; install {package}"));
    }
    found
}

/// Says that the running test is skipped, or fails it in CI.
pub(crate) fn skip(why: &str) {
    assert!(std::env::var_os("CI").is_none(), "{why}");
    // Written directly, because the test harness hides what a passing test prints.
    let test = std::thread::current();
    let _ = writeln!(std::io::stderr(), "SKIPPED {}: {why}", test.name().unwrap_or(""));
}
