//! The heading of a report on several hosts.

use hfilens_base::text::{grouped, plural};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::page::Field;
use super::{comparison, coverage, fabric_words, history_words};
use crate::verdict::{HostReport, Report, Status};
use crate::window::Basis;

/// The hosts that only a comparison across the fleet can tell.
#[derive(Clone, Copy, Default)]
pub(super) struct Absent<'a> {
    pub(super) missing: &'a [String],
    pub(super) stale: &'a [String],
}

pub(super) fn fields(report: &Report, verdict: String) -> Vec<Field> {
    let mut fields = comparison::fields(&report.hosts);
    if has_dumps(report) {
        fields.push(("Hosts", scope_of_dumps(report)));
    }
    fields.extend(fabric_words::fields(report));
    fields.push(("Verdict", verdict));
    fields.extend(history_words::fields(report));
    let unchecked = coverage::mostly_unchecked(report);
    if !unchecked.is_empty() {
        fields.push(("No data", unchecked.join(", ")));
    }
    fields
}

/// Whether there is anything to say of hosts, beside what fabric tools read.
pub(super) fn has_dumps(report: &Report) -> bool {
    report.fabrics.is_empty() || !report.dumped_hosts().is_empty()
}

/// What was judged, and on what.
pub(super) fn scope(report: &Report) -> String {
    match fabric_words::scope(report) {
        Some(fabric) if has_dumps(report) => {
            format!("{fabric}; dumps of {}", scope_of_dumps(report))
        }
        Some(fabric) => fabric,
        None => scope_of_dumps(report),
    }
}

fn scope_of_dumps(report: &Report) -> String {
    let has = |basis| report.dumped_ports().any(|(_, port)| port.basis == basis);
    let basis = match (has(Basis::Total), has(Basis::Interval)) {
        (_, false) => "totals",
        (false, true) => "changes",
        (true, true) => "changes where there are two samples, else totals",
    };
    format!("{}, judged on {basis}", plural(report.dumped_hosts().len(), "host"))
}

/// `2 of 512 ports need action; 1 host missing`.
pub(super) fn verdict(report: &Report, absent: Absent<'_>) -> String {
    let mut clauses = fabric_words::clauses(report);
    if has_dumps(report) {
        clauses.append(&mut clauses_on_dumps(report));
    }
    let mut older: usize = report.ports().map(|(_, port)| port.older).sum();
    let mut suppressed: usize = report.hosts.iter().map(HostReport::suppressed).sum();
    for fabric in &report.fabrics {
        older += fabric.older;
        suppressed += fabric.suppressed;
    }
    clauses.extend(coverage::clauses(&report.hosts));
    for (number, noun, what) in [
        (absent.missing.len(), "host", "missing"),
        (absent.stale.len(), "host", "stale"),
        (older, "older finding", "left out"),
        (suppressed, "finding", "suppressed"),
        (other_problems(report, absent.missing), "problem", "in the input"),
    ] {
        if number > 0 {
            clauses.push(format!("{} {what}", plural(number, noun)));
        }
    }
    clauses.join("; ")
}

fn clauses_on_dumps(report: &Report) -> Vec<String> {
    let by_status = report.dumped_ports().counts_by(|(_, port)| port.status);
    let count = |status| by_status.get(&status).copied().unwrap_or(0);
    let sick = count(Status::Error) + count(Status::Warning);
    let judged = sick + count(Status::Ok) + count(Status::Note);
    // These come from dumps or a program's own numbers, so no fabric's clause counts them.
    let stated = report.cables.iter().filter(|cable| !cable.is_swept).collect_vec();
    let bad_cables = stated.iter().filter(|cable| cable.status >= Status::Warning).count();

    let mut clauses = Vec::new();
    match sick {
        // The cables give the answer, below or in the fabric's clauses.
        0 if bad_cables > 0 => {}
        0 if judged == 0 && !report.fabrics.is_empty() => {}
        0 if !report.has_judged() || judged == 0 && stated.is_empty() => {
            clauses.push("nothing could be judged".to_owned())
        }
        0 if judged == 0 => {
            clauses.push(format!("no fault found in {}", plural(stated.len(), "cable")))
        }
        0 => clauses.push(format!("no fault found in {}", plural(judged, "port"))),
        1 => clauses.push(format!("1 of {} needs action", plural(judged, "port"))),
        _ => clauses.push(format!(
            "{} of {} need action",
            grouped(sick as u64),
            plural(judged, "port")
        )),
    }
    if bad_cables > 0 {
        clauses.push(format!("{} to look at", plural(bad_cables, "cable")));
    }
    clauses
}

/// How many problems are not about a host that is missing.
fn other_problems(report: &Report, missing: &[String]) -> usize {
    let missing: FxHashSet<_> = missing.iter().collect();
    let problems = report.problems.iter();
    problems
        .filter(|problem| !problem.host.as_ref().is_some_and(|host| missing.contains(host)))
        .count()
}
