//! Judges one node: each of its ports, and its driver's changes.

use super::draft::{HostDraft, Verdicts};
use super::port::{self, Job};
use super::{idle, one_sided, subject};
use crate::catalog::Hardware;
use crate::checks::Detail;
use crate::config::Config;
use crate::model::Node;
use crate::verdict::Change;
use crate::window::{History, Scale, Stretches, Timing};

pub(super) fn judge<'a>(
    index: usize,
    node: &'a Node,
    config: &'a Config,
    detail: Detail,
) -> HostDraft<'a> {
    let subjects = subject::all(index, node, config);
    // mlxlink has so few counters that all may be above zero.
    let totals = subjects
        .iter()
        .filter(|subject| subject.has_totals() && subject.standing.link.diagnosis().is_none());
    let mut values = totals
        .flat_map(|subject| subject.listed.readings())
        .map(|reading| reading.value())
        .peekable();
    let mut verdicts = Verdicts {
        ports: Vec::with_capacity(subjects.len()),
        extras: Vec::with_capacity(subjects.len()),
        driver_changes: driver_changes(node, config, detail),
        // No zero at all is the mark of `hfi1stats -z` or grep.
        looks_filtered: values.peek().is_some() && values.all(|value| value != Some(0)),
        problems: one_sided::problems(node),
    };
    for unit in subjects.chunk_by(|a, b| a.id.adapter == b.id.adapter) {
        for subject in unit {
            let mut siblings = Vec::new();
            if subject.standing.owns_unit {
                siblings.extend(
                    unit.iter().filter(|other| other.id != subject.id).map(|other| &other.history),
                );
            }
            let job = Job { subject, siblings: &siblings, config, detail };
            let (mut report, extras) = job.judge(&mut verdicts.problems);
            report.findings.extend(subject.port.and_then(|port| one_sided::finding(node, port)));
            verdicts.ports.push(report);
            verdicts.extras.push(extras);
        }
    }
    if let Some(first) = verdicts.extras.first_mut() {
        first.overruled.extend(idle::overruled(node, &subjects));
    }
    HostDraft { node, config, verdicts }
}

fn driver_changes(node: &Node, config: &Config, detail: Detail) -> Option<Vec<Change>> {
    if node.moments.len() < 2 && !node.moments.iter().any(|moment| moment.when.is_tick()) {
        return None;
    }
    let history = History::of_driver(node);
    let listed = history.listed();
    let timing = Timing { given_seconds: config.interval_s, ltp_ns: None };
    let whole = Stretches::of(&history, &listed, timing).main?.whole;
    let scale = Scale { profile: node.catalog.profile(Hardware::Hfi1), rate_gbps: None };
    Some(port::changes(&whole, scale, detail).collect())
}
