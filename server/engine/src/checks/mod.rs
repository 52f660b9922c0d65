//! The checks. Each file holds one: its explanation, its thresholds and its function.

mod credit_starvation;
mod hardware_errors;
mod link_layer;
mod link_stability;
mod outcome;
mod packet_errors;
mod packet_size;
mod pause_frames;
mod pcc;
mod rc_ratios;
mod rc_transport;
mod receive_overflow;
mod roce_congestion;
mod saturated_counter;
mod send_path;
mod traffic_asymmetry;
mod vl_share;
mod wait_attribution;

use itertools::Itertools;

pub(crate) use self::link_stability::no_port_in_use;
use self::outcome::{Outcome, listed};
use crate::analysis::{Basis, CheckRun, Finding, PortView, Severity};
use crate::catalog::Kind;
use crate::model::LinkState;

/// In the order, and so with the numbers, of the report.
pub(crate) static ALL: [&Check; 17] = [
    &packet_size::CHECK,
    &vl_share::CHECK,
    &wait_attribution::CHECK,
    &credit_starvation::CHECK,
    &traffic_asymmetry::CHECK,
    &packet_errors::CHECK,
    &rc_transport::CHECK,
    &send_path::CHECK,
    &link_layer::CHECK,
    &rc_ratios::CHECK,
    &link_stability::CHECK,
    &receive_overflow::CHECK,
    &hardware_errors::CHECK,
    &saturated_counter::CHECK,
    &roce_congestion::CHECK,
    &pause_frames::CHECK,
    &pcc::CHECK,
];

#[derive(Debug)]
pub(crate) struct Check {
    /// The same in the editor, the CLI, JSON and `hfilens.toml`.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// Shown beside the title.
    pub(crate) formula: &'static str,
    pub(crate) measures: &'static str,
    pub(crate) matters: &'static str,
    pub(crate) action: &'static str,
    pub(crate) source: &'static str,
    pub(crate) thresholds: &'static [&'static Threshold],
    applies: fn(&PortView<'_>) -> bool,
    run: fn(&PortView<'_>, &mut Outcome),
}

impl Check {
    /// `①` to `⑰`.
    pub(crate) fn number(&self) -> char {
        let place = ALL.iter().position(|check| check.name == self.name).unwrap_or(0);
        ('①'..='⑳').nth(place).unwrap_or('•')
    }
}

/// A limit that `hfilens.toml` can change.
#[derive(Debug)]
pub(crate) struct Threshold {
    pub(crate) key: &'static str,
    pub(crate) default: f64,
    pub(crate) is_vendors: bool,
    pub(crate) meaning: &'static str,
}

impl Threshold {
    pub(crate) const fn ours(key: &'static str, default: f64, meaning: &'static str) -> Self {
        Self { key, default, is_vendors: false, meaning }
    }

    const fn vendors(key: &'static str, default: f64, meaning: &'static str) -> Self {
        Self { key, default, is_vendors: true, meaning }
    }
}

pub(crate) fn named(name: &str) -> Option<&'static Check> {
    ALL.iter().copied().find(|check| check.name == name)
}

/// Runs the checks that apply. On an unused port, only its unit's hardware or its cable can be at fault.
pub(crate) fn run(
    port: &PortView<'_>,
    is_unused: bool,
    wants_lines: bool,
) -> (Vec<CheckRun>, Vec<Finding>) {
    let only = match is_unused {
        true => Some(&hardware_errors::CHECK),
        false => pcc::is_all_there_is(port).then_some(&pcc::CHECK),
    };
    let mut runs = Vec::with_capacity(ALL.len());
    let mut findings = Vec::new();
    for check in ALL
        .iter()
        .filter(|check| only.is_none_or(|only| only.name == check.name) && (check.applies)(port))
    {
        let mut outcome = Outcome::new(check, port.basis, wants_lines);
        (check.run)(port, &mut outcome);
        runs.push(outcome.finish(&mut findings));
    }
    if is_unused {
        warn_of_a_bad_cable(port, &mut runs, &mut findings);
    }
    note_remaining_errors(port, &mut runs, &mut findings);
    (runs, findings)
}

/// A cable that has been bad since boot lets no traffic through. Old counts on a link known to be off are only history.
fn warn_of_a_bad_cable(port: &PortView<'_>, runs: &mut Vec<CheckRun>, findings: &mut Vec<Finding>) {
    let is_off =
        port.link.is_disabled || port.link.is_uncabled || port.link.state == Some(LinkState::Down);
    if is_off && port.basis == Basis::Total {
        return;
    }
    for check in [&link_stability::CHECK, &link_layer::CHECK] {
        let (mut outcome, mut found) = (Outcome::new(check, port.basis, false), Vec::new());
        (check.run)(port, &mut outcome);
        let run = outcome.finish(&mut found);
        found.retain(|finding| finding.severity > Severity::Note);
        if !found.is_empty() {
            runs.insert(0, run);
            findings.append(&mut found);
        }
    }
}

/// No error counter passes in silence: those that no formula covers get a note with the catalogue's advice.
fn note_remaining_errors(port: &PortView<'_>, runs: &mut [CheckRun], findings: &mut Vec<Finding>) {
    let is_cited = |name: &str| {
        findings.iter().any(|finding| finding.counters.iter().any(|cited| cited == name))
    };
    let errors = port
        .counters
        .all()
        .filter(|reading| reading.raw > 0 && reading.counter.kind() == Some(Kind::Error));
    // CN5000 repeats a unit's receive contexts under each port.
    let errors = errors
        .filter(|reading| !is_cited(reading.name()) && !reading.name().starts_with("RcvHdrOvr"));
    let by_advice = errors
        .filter_map(|reading| Some((reading.counter.entry.as_deref()?, reading)))
        .into_group_map_by(|(entry, _)| (&entry.check, &entry.advice));
    for ((check, advice), readings) in
        by_advice.into_iter().sorted_by_key(|(_, readings)| readings[0].0.id)
    {
        let is_named = |name: &str| runs.iter().position(|run| run.check.name == name);
        let Some(place) =
            check.as_deref().and_then(is_named).or_else(|| is_named(packet_errors::CHECK.name))
        else {
            continue;
        };
        let (entry, first) = readings[0];
        let readings: Vec<_> = readings.into_iter().map(|(_, reading)| reading).collect();
        let first_sentence = crate::explain::description(entry, first.counter.index);
        let first_sentence = first_sentence.split_inclusive(". ").next().unwrap_or_default().trim();
        let mut outcome = Outcome::new(runs[place].check, port.basis, false);
        outcome.flag(
            Severity::Note,
            "errors counted",
            format!("{}. {first_sentence}", listed(&readings)),
            advice,
            &readings,
        );
        outcome.finish(findings);
        (runs[place].has_data, runs[place].has_findings) = (true, true);
    }
}

fn always(_: &PortView<'_>) -> bool {
    true
}

fn on_omni_path(port: &PortView<'_>) -> bool {
    port.is_omni_path()
}

/// For what belongs to an Omni-Path unit, which is judged on its first port in use.
fn once_a_unit(port: &PortView<'_>) -> bool {
    port.is_omni_path() && port.owns_unit
}
