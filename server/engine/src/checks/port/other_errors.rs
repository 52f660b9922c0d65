//! No error counter passes in silence: one that no formula covers gets a note.

use crate::catalog::{CheckName, Entry, Kind, Role};
use crate::checks::check::{CheckRun, Cited, Flag};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;
use crate::checks::words::listed;
use crate::model::Reading;
use crate::window::PortView;

/// Errors that share a check and a next step, and so a note.
struct Group<'a> {
    /// The first reading's.
    entry: &'a Entry,
    readings: Vec<Reading<'a>>,
}

/// Each note goes under the check that the catalogue names, or else under `packet-errors`.
pub(super) fn note(port: &PortView<'_>, runs: &mut [CheckRun], findings: &mut Vec<Finding>) {
    for Group { entry, readings } in uncited_errors(port, findings) {
        let place_of = |name| runs.iter().position(|run| run.check.name == name);
        let Some(place) = entry.check.and_then(place_of).or(place_of(CheckName::PacketErrors))
        else {
            continue;
        };
        let run = &mut runs[place];
        run.has_data = true;

        let description = entry.describe(readings[0].counter.index);
        let first_sentence = description.split_inclusive(". ").next().unwrap_or_default().trim();
        let flag = Flag {
            kind: FindingKind::ErrorsCounted,
            severity: Severity::Note,
            cited: Cited::Readings(&readings),
            message: format!("{}. {first_sentence}", listed(&readings)),
            advice: None,
        };
        findings.push(flag.into_finding(run.check.name, port.basis, port.standing.catalog));
    }
}

fn uncited_errors<'a>(port: &PortView<'a>, findings: &[Finding]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for reading in port.counters.of_kind(Kind::Error).counted {
        let Some(entry) = reading.counter.entry.as_deref() else { continue };
        // CN5000 repeats a unit's receive contexts under each port, and they are judged once.
        if reading.counter.plays(Role::ReceiveOverflows) {
            continue;
        }
        if findings.iter().any(|finding| finding.cites(reading.name())) {
            continue;
        }
        let is_alike = |other: &Entry| (other.check, &other.advice) == (entry.check, &entry.advice);
        match groups.iter_mut().find(|group| is_alike(group.entry)) {
            Some(group) => group.readings.push(reading),
            None => groups.push(Group { entry, readings: vec![reading] }),
        }
    }
    groups.sort_by_key(|group| group.entry.id);
    groups
}
