//! Judges one node: each of its ports, and its driver's changes.

use super::draft::{HostDraft, Verdicts};
use super::port::{self, Job};
use super::{idle, subject};
use crate::catalog::Hardware;
use crate::checks::Detail;
use crate::config::Config;
use crate::model::{Adapter, Node, Port, Problem, ProblemKind};
use crate::verdict::Change;
use crate::window::{History, Scale, Stretches, Timing, Traffic};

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
        problems: one_sided_ports(node),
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
            let (report, extras) = job.judge(&mut verdicts.problems);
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

/// An adapter that drops off the bus leaves no counters behind to complain.
fn one_sided_ports(node: &Node) -> Vec<Problem> {
    let mut problems = Vec::new();
    if node.moments.len() < 2 {
        return problems;
    }
    for adapter in &node.adapters {
        for port in &adapter.ports {
            let entries = port.series.entries();
            let side = if entries.iter().all(|entry| entry.moment < node.baseline)
                || has_vanished(node, port)
            {
                "earlier"
            } else if node.baseline > 0 && entries.iter().all(|entry| entry.moment >= node.baseline)
            {
                "later"
            } else {
                continue;
            };
            if entries
                .iter()
                .any(|entry| Traffic::of(&entry.readings, &node.catalog) == Traffic::Carried)
            {
                problems.push(one_sided(node, adapter, port, side));
            }
        }
    }
    problems
}

/// Whether the tool that listed the port last has since listed its neighbours again, without it.
/// Only a sample with a clock is a whole collection; a command in a paste may ask for one adapter.
fn has_vanished(node: &Node, port: &Port) -> bool {
    let is_totals = |moment: usize| !node.moments[moment].when.is_tick();
    let Some(last) = port.series.entries().iter().rfind(|entry| is_totals(entry.moment)) else {
        return false;
    };
    let own = port.series.at(last.moment);
    let neighbours = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    for neighbour in neighbours {
        let then = neighbour.series.at(last.moment);
        let mut since =
            neighbour.series.entries().iter().rev().take_while(|entry| entry.moment > last.moment);
        let is_listed_again = since.any(|later| {
            node.moments[later.moment].when.has_clock()
                && own.iter().any(|entry| entry.tool == later.tool)
                && then.iter().any(|entry| entry.tool == later.tool)
        });
        if is_listed_again {
            return true;
        }
    }
    false
}

fn one_sided(node: &Node, adapter: &Adapter, port: &Port, side: &str) -> Problem {
    let mut name = adapter.name.key();
    if let Some(number) = port.number {
        name += &format!(" port {number}");
    }
    let name = if name.is_empty() { "an unnamed port" } else { name.trim_start() };
    let message = format!(
        "{name} is only in the {side} sample, so its changes are unknown; check that the adapter is present"
    );
    node.problem(ProblemKind::NotCompared, message)
}
