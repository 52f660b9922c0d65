//! The heading of a report on several hosts.

use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::page::Field;
use super::{comparison, coverage};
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
    fields.extend([("Hosts", scope(report)), ("Verdict", verdict)]);
    let unchecked = coverage::mostly_unchecked(report);
    if !unchecked.is_empty() {
        fields.push(("No data", unchecked.join(", ")));
    }
    fields
}

pub(super) fn scope(report: &Report) -> String {
    let has = |basis| report.ports().any(|(_, port)| port.basis == basis);
    let basis = match (has(Basis::Total), has(Basis::Interval)) {
        (_, false) => "totals",
        (false, true) => "changes",
        (true, true) => "changes where there are two samples, else totals",
    };
    format!("{}, judged on {basis}", plural(report.hosts.len(), "host"))
}

/// `2 of 512 ports need action; 1 host missing`.
pub(super) fn verdict(report: &Report, absent: Absent<'_>) -> String {
    let by_status = report.ports().counts_by(|(_, port)| port.status);
    let count = |status| by_status.get(&status).copied().unwrap_or(0);
    let sick = count(Status::Error) + count(Status::Warning);
    let judged = sick + count(Status::Ok) + count(Status::Note);
    let bad_cables = report.cables.iter().filter(|cable| cable.status >= Status::Warning).count();

    let mut clauses = Vec::new();
    match sick {
        0 if bad_cables > 0 => {}
        0 if !report.has_judged() || judged == 0 && report.cables.is_empty() => {
            clauses.push("nothing could be judged".to_owned())
        }
        0 if judged == 0 => {
            clauses.push(format!("no fault found in {}", plural(report.cables.len(), "cable")))
        }
        0 => clauses.push(format!("no fault found in {}", plural(judged, "port"))),
        1 => clauses.push(format!("1 of {} needs action", plural(judged, "port"))),
        _ => clauses.push(format!("{sick} of {} need action", plural(judged, "port"))),
    }
    if bad_cables > 0 {
        clauses.push(format!("{} to look at", plural(bad_cables, "cable")));
    }
    clauses.extend(coverage::clauses(&report.hosts));
    for (number, noun, what) in [
        (absent.missing.len(), "host", "missing"),
        (absent.stale.len(), "host", "stale"),
        (report.ports().map(|(_, port)| port.older).sum(), "older finding", "left out"),
        (report.hosts.iter().map(HostReport::suppressed).sum(), "finding", "suppressed"),
        (other_problems(report, absent.missing), "problem", "in the input"),
    ] {
        if number > 0 {
            clauses.push(format!("{} {what}", plural(number, noun)));
        }
    }
    clauses.join("; ")
}

/// How many problems are not about a host that is missing.
fn other_problems(report: &Report, missing: &[String]) -> usize {
    let missing: FxHashSet<_> = missing.iter().collect();
    let problems = report.problems.iter();
    problems
        .filter(|problem| !problem.host.as_ref().is_some_and(|host| missing.contains(host)))
        .count()
}
