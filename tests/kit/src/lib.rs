//! What tests and benchmarks share. Every value here is made up.

#![allow(missing_docs, reason = "only tests use this crate")]

mod lsp;
mod node;
mod print;
mod simulation;
mod sshd;

use std::io::Write;
use std::path::PathBuf;

pub use crate::lsp::LspClient;
pub use crate::node::{Node, Row};
pub use crate::print::{interleaved, mlx5_sysfs, pcc_query, perfquery_extended};
pub use crate::simulation::{Fault, simulate};
pub use crate::sshd::{SshFleet, script};

/// Where a system program is. Without it the caller is skipped aloud, except in CI, where that is a failure.
pub fn program(name: &str, package: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path)
        .chain(["/usr/sbin".into()])
        .map(|folder| folder.join(name))
        .find(|file| file.is_file());
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none(), "{name} is missing: install {package}");
        // Written directly, because the test harness hides what a passing test prints.
        let _ = writeln!(
            std::io::stderr(),
            "SKIPPED {}: {name} is missing; install {package}",
            std::thread::current().name().unwrap_or("")
        );
    }
    found
}
