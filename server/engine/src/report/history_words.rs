//! What a report says of a history as a whole.

use hfilens_base::text::{grouped, plural, written};
use itertools::Itertools;

use super::conditions::{self, Condition};
use super::page::{Field, Page};
use crate::checks::{Finding, State};
use crate::model::Period;
use crate::verdict::{HostReport, Report, Sampled};

/// The order in which an administrator wants to hear of them.
const WORDS: [&str; 5] = ["new", "ongoing", "quiet", "rising", "fixed"];

/// Nothing, unless some port or fabric has a history.
pub(super) fn fields(report: &Report) -> Vec<Field> {
    let Some(samples) = samples(&histories(report).collect_vec()) else { return Vec::new() };
    let mut fields = vec![samples];
    fields.extend(tally(report).map(|tally| ("Findings", tally)));
    fields
}

pub(super) fn of_host(host: &HostReport) -> Option<Field> {
    samples(&host.ports.iter().filter_map(|port| port.workings.history.as_deref()).collect_vec())
}

fn samples(histories: &[&Sampled]) -> Option<Field> {
    let period = histories.iter().map(|own| own.period).reduce(Period::with)?;
    let (fewest, most) = histories.iter().map(|own| own.samples).minmax().into_option()?;
    let mut samples = plural(most, "sample");
    if fewest < most {
        samples = format!("{} to {samples}", grouped(fewest as u64));
    }
    Some(("History", format!("{samples}, {} to {}", written(period.from), written(period.to))))
}

/// From the first sample of any history to the last.
pub(super) fn period(report: &Report) -> Option<Period> {
    histories(report).map(|own| own.period).reduce(Period::with)
}

/// `2 new, 1 ongoing, 2 fixed`: the warnings and errors, what is rising, and what was fixed.
pub(crate) fn tally(report: &Report) -> Option<String> {
    let of_ports = report.ports().flat_map(|(_, port)| &port.findings);
    let all = of_ports.chain(report.cables.iter().flat_map(|cable| &cable.findings));
    let told = all.filter(|finding| !finding.is_copy && is_news(finding));
    let counts = told.filter_map(Finding::state_word).counts();
    let mut parts = Vec::new();
    for word in WORDS {
        if let Some(&count) = counts.get(word) {
            parts.push(format!("{} {word}", grouped(count as u64)));
        }
    }
    if parts.is_empty() { None } else { Some(parts.join(", ")) }
}

/// Whether it belongs on a timeline: it is or was a warning, or is on its way to one.
pub(crate) fn is_news(finding: &Finding) -> bool {
    finding
        .course
        .as_ref()
        .is_some_and(|course| course.was_serious || course.state == State::Rising)
}

/// The conditions that are notes only for now, or only by now.
pub(super) fn write(all: &[Condition<'_>], page: &mut dyn Page) {
    for (title, state) in [("Getting worse", State::Rising), ("Fixed", State::Fixed)] {
        let has_state = |condition: &&Condition<'_>| {
            let finding = condition.worst();
            is_news(finding) && finding.course.as_ref().is_some_and(|own| own.state == state)
        };
        conditions::write(title, all.iter().filter(has_state), page);
    }
}

fn histories(report: &Report) -> impl Iterator<Item = &Sampled> {
    let of_ports = report.ports().filter_map(|(_, port)| port.workings.history.as_deref());
    of_ports.chain(report.fabrics.iter().filter_map(|fabric| fabric.history.as_ref()))
}
