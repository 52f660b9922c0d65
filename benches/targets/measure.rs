//! Timing programs, and the table of results.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::fmt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub(crate) const HFILENS: &str = env!("CARGO_BIN_EXE_hfilens");

pub(crate) fn heading() {
    println!("| Work | hfilens | Baseline | Target | Met |\n|---|---|---|---|---|");
}

pub(crate) fn row(work: &str, ours: String, baseline: String, target: &str, is_met: bool) {
    println!(
        "| {work} | {ours} | {baseline} | {target} | {} |",
        if is_met { "yes" } else { "**no**" }
    );
}

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    /// The peak resident set.
    pub(crate) megabytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s, {:.0} MB", self.seconds, self.megabytes)
    }
}

/// The median of each shell command over `rounds`. They take turns, so that a busy spell falls on all.
pub(crate) fn costs<const N: usize>(
    folder: &Path,
    rounds: usize,
    commands: [&str; N],
) -> [Cost; N] {
    let run = |command: &str| {
        let started = Instant::now();
        let mut timed = Command::new("/usr/bin/time");
        timed
            .args(["-f", "%M", "sh", "-c", command, HFILENS])
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        let output = timed.output().expect("GNU time is missing: install time");
        let (seconds, stderr) =
            (started.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "{command}: {stderr}");
        Cost {
            seconds,
            megabytes: stderr.lines().last().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6,
        }
    };
    let runs: Vec<_> = (0..rounds).map(|_| commands.map(run)).collect();
    std::array::from_fn(|place| Cost {
        seconds: percentile(runs.iter().map(|round| round[place].seconds), 0.5),
        megabytes: percentile(runs.iter().map(|round| round[place].megabytes), 0.5),
    })
}

pub(crate) fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
