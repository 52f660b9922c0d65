//! Samples without a date are taken in the order of their input. Where a count falls from one to
//! the next, that order may be wrong, and may hide a fault that lies between them.

use itertools::Itertools;

use super::overruled::{self, Reported};
use super::subject::Subject;
use crate::catalog::CheckName;
use crate::checks::{self, Detail, Finding};
use crate::config::Config;
use crate::model::{Entry, Gap, Problem, ProblemKind, When};
use crate::window::{History, Interval, Snapshot};

/// Nobody pastes more by hand, and a program that prints more keeps them in order.
const MAX_SAMPLES: usize = 8;

/// A problem for each warning that another order would give. `known` are the port's findings.
pub(super) fn samples(
    subject: &Subject<'_>,
    siblings: &[&History],
    config: &Config,
    known: &[&Finding],
) -> Vec<(CheckName, Problem)> {
    let mut problems = Vec::new();
    let samples = subject.history.judged();
    if samples.len() > MAX_SAMPLES {
        return problems;
    }
    let mut reported = Reported::of(known);
    for (first, second) in samples.iter().tuple_combinations() {
        let Some(entry) = first_entry(subject, second) else { continue };
        // A terminal shows commands in the order in which they ran.
        if is_dated_before(first.when, second.when) || entry.origin.command_line > 0 {
            continue;
        }
        for finding in findings_either_way(subject, siblings, config, first, second) {
            if !reported.admit(&finding) {
                continue;
            }
            let message = format!(
                "no date says where this sample stands among the others, and in another \
                 order {} has `{}`. Give each a `# collected` header, or give them to `hfilens diff`",
                subject.label(),
                finding.title
            );
            let problem = Problem {
                kind: ProblemKind::Ambiguous,
                ..overruled::problem(subject.node, entry.source, Some(entry.origin.line), message)
            };
            problems.push((finding.check_name, problem));
        }
    }
    problems
}

/// Dates prove nothing where the uptimes show that the clock was stepped back.
fn is_dated_before(first: When, second: When) -> bool {
    let is_same_boot = Gap::between(first, second).has_rebooted == Some(false);
    let was_stepped = is_same_boot && first.uptime_s > second.uptime_s;
    first.collected.is_some() && first.collected < second.collected && !was_stepped
}

fn findings_either_way(
    subject: &Subject<'_>,
    siblings: &[&History],
    config: &Config,
    first: &Snapshot,
    second: &Snapshot,
) -> Vec<Finding> {
    let standing = &subject.standing;
    let mut findings = Vec::new();
    for (before, after) in [(first, second), (second, first)] {
        let interval = Interval::between(before, after, config.interval_s, standing.profile.ltp_ns);
        // No change is known across a restart.
        if interval.restart.is_none() {
            let view = standing.view_of_interval(&interval, siblings);
            findings.extend(checks::port::run(&view, &config.limits, Detail::Brief).findings);
        }
    }
    findings
}

fn first_entry<'a>(subject: &Subject<'a>, sample: &Snapshot) -> Option<&'a Entry> {
    let of_port = subject.port.and_then(|port| port.series.at(sample.moment).first());
    subject.adapter.series.at(sample.moment).first().or(of_port)
}
