//! Ports that only a host's earlier samples list, or only its later ones.

use itertools::Itertools;

use crate::checks::history::hold_since;
use crate::checks::{Course, Finding, State, inventory};
use crate::model::{Adapter, Node, Period, Port, Problem, ProblemKind};
use crate::window::Traffic;

/// An adapter that drops off the bus leaves no counters behind to complain.
pub(super) fn problems(node: &Node) -> Vec<Problem> {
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
            if has_carried_traffic(node, port) {
                problems.push(one_sided(node, adapter, port, side));
            }
        }
    }
    problems
}

/// For a port that has dropped out of a dated history, with none to take its place.
pub(super) fn finding(node: &Node, port: &Port) -> Option<Finding> {
    if node.baseline > 0 || node.moments.len() < 2 || !has_vanished(node, port) {
        return None;
    }
    let last = port.series.entries().last()?;
    let mut ports = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    let is_a_successor = |other: &Port| {
        other.series.entries().first().is_some_and(|first| first.moment > last.moment)
    };
    // A virtual function comes and goes with its guest.
    if !has_carried_traffic(node, port) || last.link.card().is_virtual || ports.any(is_a_successor)
    {
        return None;
    }
    let date_of = |moment: usize| node.moments[moment].when.collected;
    let (missed, now) = (last.moment + 1, node.moments.len() - 1);
    let state = if missed == now { State::New } else { State::Ongoing };
    let mut finding = inventory::vanished(date_of(last.moment)?, &node.catalog);
    let spell = Period { from: date_of(last.moment)?, to: date_of(now)? };
    hold_since(
        &mut finding,
        Course { first_seen: date_of(missed)?, ..Course::unbroken(state, spell) },
    );
    Some(finding)
}

fn has_carried_traffic(node: &Node, port: &Port) -> bool {
    let mut entries = port.series.entries().iter();
    entries.any(|entry| Traffic::of(&entry.readings, &node.catalog) == Traffic::Carried)
}

/// Whether a tool that listed the port with a neighbour has since listed the neighbour alone.
/// Only a sample with a clock is a whole collection; a command in a paste may ask for one adapter.
fn has_vanished(node: &Node, port: &Port) -> bool {
    let is_totals = |moment: usize| !node.moments[moment].when.is_tick();
    let Some(last) = port.series.entries().iter().rfind(|entry| is_totals(entry.moment)) else {
        return false;
    };
    let neighbours = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    for neighbour in neighbours {
        let since =
            neighbour.series.entries().iter().rev().take_while(|entry| entry.moment > last.moment);
        let clocked = since.filter(|later| node.moments[later.moment].when.has_clock());
        for tool in clocked.map(|later| later.tool).unique() {
            let mut own = port.series.entries().iter().filter(|entry| entry.tool == tool);
            let has_listed_both = own.any(|entry| {
                is_totals(entry.moment)
                    && neighbour.series.at(entry.moment).iter().any(|other| other.tool == tool)
            });
            if has_listed_both {
                return true;
            }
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
