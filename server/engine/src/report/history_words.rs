//! What a report says of a history as a whole.

use hfilens_base::text::{grouped, plural, written};
use itertools::Itertools;

use super::findings::{self, is_news};
use super::page::Field;
use crate::checks::Finding;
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
    let all = findings::all(report).into_iter().map(|(_, finding)| finding);
    let counts = all.filter(|finding| is_news(finding)).filter_map(Finding::state_word).counts();
    let mut parts = Vec::new();
    for word in WORDS {
        if let Some(&count) = counts.get(word) {
            parts.push(format!("{} {word}", grouped(count as u64)));
        }
    }
    if parts.is_empty() { None } else { Some(parts.join(", ")) }
}

fn histories(report: &Report) -> impl Iterator<Item = &Sampled> {
    let of_ports = report.ports().filter_map(|(_, port)| port.workings.history.as_deref());
    of_ports.chain(report.fabrics.iter().filter_map(|fabric| fabric.history.as_ref()))
}
