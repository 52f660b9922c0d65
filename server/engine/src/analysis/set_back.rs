//! What can still be said of an interval in which a reboot, a driver reload or a clear set counters back.

use super::delta::Delta;
use super::interval::{History, Interval};
use super::result::PortReport;
use crate::catalog::Role;
use crate::checks::Severity;
use crate::checks::port::Checked;
use crate::window::{Clock, Elapsed};

/// The time that the totals cover, and that the total of waiting covers: no more than the interval, if set back in it.
pub(super) fn periods(
    since_boot: Option<Elapsed>,
    interval: Option<&Interval<'_>>,
) -> (Option<Elapsed>, Option<Elapsed>) {
    let Some(interval) = interval else { return (since_boot, since_boot) };
    let shorter = interval
        .seconds
        .filter(|&seconds| since_boot.is_none_or(|elapsed| seconds < elapsed.seconds));
    let period = |is_set_back: bool| {
        shorter
            .filter(|_| is_set_back)
            .map(|seconds| Elapsed { seconds, clock: Clock::Interval })
            .or(since_boot)
    };
    let has_cleared_wait =
        interval.deltas().any(|delta| delta.is_set_back() && delta.counter.plays(Role::CreditWait));
    (period(interval.restart.is_some()), period(has_cleared_wait))
}

/// The runs of steps before, between and after the set-backs, each added up. None if there was no set-back.
pub(super) fn stretches<'a>(
    steps: &[Interval<'a>],
    history: &History<'a>,
) -> impl Iterator<Item = Interval<'a>> {
    let runs = steps.split(|step| step.deltas().any(Delta::is_set_back));
    runs.filter(|run| (1..steps.len()).contains(&run.len()))
        .filter_map(|run| history.whole(run, [None, None]))
}

/// Adds a stretch's warnings and errors about counters whose change over the `whole` is unknown.
pub(super) fn add_lost_faults(
    Checked { runs, findings }: Checked,
    whole: &Interval<'_>,
    report: &mut PortReport,
) {
    for mut finding in findings {
        let is_known = report.findings.iter().any(|known| known.covers(&finding));
        if finding.severity == Severity::Note || is_known || whole.knows_change_of(&finding) {
            continue;
        }
        let checks = &mut report.inner.passes[0].checks;
        checks.retain(|run| run.check.name != finding.check_name);
        checks.extend(runs.iter().find(|run| run.check.name == finding.check_name).cloned());
        checks.sort_by_key(|run| run.check.name);
        finding.message = format!("In a part of the interval with no reset: {}", finding.message);
        report.findings.push(finding);
    }
}
