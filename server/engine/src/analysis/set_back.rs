//! What can still be said of an interval in which a reboot, a driver reload or a clear set counters back.

use itertools::Itertools;

use super::delta::{Delta, Restart};
use super::interval::{History, Interval};
use super::result::{CheckRun, Finding, PortReport, Severity};
use super::view::{Basis, Clock, Elapsed, WAITS};

/// The note that names the event.
pub(super) fn finding(interval: &Interval<'_>) -> Option<Finding> {
    let reset = interval.deltas().filter(|delta| delta.is_set_back());
    let mut counters: Vec<_> = reset.map(|delta| delta.counter.name.clone()).collect();
    let (title, cause) = match interval.restart {
        Some(Restart::Reboot) => ("host rebooted", "The host rebooted between the samples".into()),
        Some(Restart::DriverReload) => {
            ("driver reloaded", "The host stayed up but every total fell: its driver was reloaded".into())
        }
        Some(Restart::Unexplained) => (
            "counters restarted",
            "Every total fell: the host rebooted, its driver was reloaded, or the samples are swapped".into(),
        ),
        None if counters.is_empty() => return None,
        None => {
            let names = counters.iter().take(4).join(", ");
            let more = if counters.len() > 4 { format!(" and {} more", counters.len() - 4) } else { String::new() };
            (
                "counters cleared",
                format!("{names}{more} fell without a restart: a fabric tool cleared them, or the link came up anew"),
            )
        }
    };
    counters.truncate(if interval.restart.is_some() { 1 } else { 4 });
    Some(Finding {
        check: "link-stability",
        severity: Severity::Note,
        basis: Basis::Interval,
        title,
        message: format!("{cause}, so the changes are unknown."),
        advice: "If that was not planned, find out why. Then compare two snapshots taken after it."
            .into(),
        counters,
    })
}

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
        interval.deltas().any(|delta| delta.is_set_back() && WAITS.contains(&&*delta.counter.name));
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
    (runs, findings): (Vec<CheckRun>, Vec<Finding>),
    whole: &Interval<'_>,
    report: &mut PortReport,
) {
    for mut finding in findings {
        let is_known = report
            .findings
            .iter()
            .any(|known| known.title == finding.title && known.severity >= finding.severity);
        if finding.severity == Severity::Note || is_known || whole.knows_change_of(&finding) {
            continue;
        }
        let checks = &mut report.inner.passes[0].checks;
        checks.retain(|run| run.check.name != finding.check);
        checks.extend(runs.iter().find(|run| run.check.name == finding.check).cloned());
        checks.sort_by_key(|run| run.check.number());
        finding.message = format!("In a part of the interval with no reset: {}", finding.message);
        report.findings.push(finding);
    }
}
