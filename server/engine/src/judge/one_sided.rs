//! Ports that only a host's earlier samples list, or only its later ones.

use itertools::Itertools;

use crate::checks::history::hold_since;
use crate::checks::{Course, Finding, State, inventory};
use crate::model::{Adapter, Node, Period, Port, Problem, ProblemKind};
use crate::window::Traffic;

/// The only samples that list a port.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Earlier,
    Later,
}

/// An adapter that drops off the bus leaves no counters behind to complain.
pub(super) fn problems(node: &Node) -> Vec<Problem> {
    let mut problems = Vec::new();
    for adapter in &node.adapters {
        for port in &adapter.ports {
            if let Some(side) = only_side(node, port) {
                problems.push(problem(node, adapter, port, side));
            }
        }
    }
    problems
}

/// For a port that has dropped out of a dated history, with none to take its place.
pub(super) fn finding(node: &Node, port: &Port) -> Option<Finding> {
    if node.baseline > 0 || only_side(node, port) != Some(Side::Earlier) {
        return None;
    }
    let last = port.series.entries().last()?;
    let mut ports = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    let is_a_successor = |other: &Port| {
        other.series.entries().first().is_some_and(|first| first.moment > last.moment)
    };
    // A virtual function comes and goes with its guest.
    if last.link.card().is_virtual || ports.any(is_a_successor) {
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

/// `None` for a port that both sides list, or that never carried traffic and so is not missed.
fn only_side(node: &Node, port: &Port) -> Option<Side> {
    if node.moments.len() < 2 {
        return None;
    }
    let entries = port.series.entries();
    let is_in_earlier = entries.iter().any(|entry| entry.moment < node.baseline);
    let is_in_later = entries.iter().any(|entry| entry.moment >= node.baseline);
    let side = if !is_in_later || has_vanished(node, port) {
        Side::Earlier
    } else if node.baseline > 0 && !is_in_earlier {
        Side::Later
    } else {
        return None;
    };
    if has_carried_traffic(node, port) { Some(side) } else { None }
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

fn problem(node: &Node, adapter: &Adapter, port: &Port, side: Side) -> Problem {
    let side = match side {
        Side::Earlier => "earlier",
        Side::Later => "later",
    };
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
