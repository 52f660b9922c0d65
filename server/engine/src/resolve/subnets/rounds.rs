//! Groups a fabric's dated sweeps into rounds, each of which is one sample of its history.

use itertools::Itertools;
use jiff::Timestamp;

use super::swept::Swept;
use crate::model::{Excerpt, Period, Problem, ProblemKind, Readings};

/// When each round of the fabric's history ended; empty if it has none. Takes out the sweeps that
/// are later than the excerpt. Earlier ones stay, since last week's topology still names the ports.
pub(super) fn within(
    excerpt: &Excerpt,
    sweeps: &mut Vec<Swept>,
    problems: &mut Vec<Problem>,
) -> Vec<Timestamp> {
    let mut times = ends(sweeps);
    if excerpt.has_times() && !times.is_empty() {
        match excerpt.cover(&times) {
            Some(cover) => {
                times = times[cover.first..=cover.last].to_vec();
                sweeps.retain(|swept| swept.sweep.collected <= times.last().copied());
            }
            None => {
                problems.push(keep_only_topology(sweeps));
                times.clear();
            }
        }
    }
    if !is_history(&times, sweeps) {
        times.clear();
    }
    times
}

/// For sweeps of another time than was asked for: their counts would be taken for its own.
fn keep_only_topology(sweeps: &mut Vec<Swept>) -> Problem {
    let message = "no two sweeps cover the time asked for, so this fabric's counters are left out, and \
        its links are as in its last sweep; sweep it before and after";
    let problem = Problem::of_kind(ProblemKind::NotCompared, &sweeps[0].source, message);
    let latest = sweeps
        .iter()
        .filter(|swept| swept.sweep.tool.lists_every_link())
        .map(|swept| swept.sweep.collected)
        .max();
    sweeps.retain(|swept| {
        swept.sweep.tool.lists_every_link() && Some(swept.sweep.collected) == latest
    });
    for sighting in sweeps.iter_mut().flat_map(|swept| &mut swept.sweep.sightings) {
        sighting.readings = Readings::default();
    }
    problem
}

fn is_history(times: &[Timestamp], group: &[Swept]) -> bool {
    match *times {
        [] | [_] => false,
        [from, to] if group.iter().map(|swept| &swept.source).all_equal() => {
            Period { from, to }.is_longer_than_a_measurement()
        }
        _ => true,
    }
}

/// When each round ended, oldest first. Different tools stand together in a round, and a later run
/// of one of them starts the next. Empty unless dates tell which of each tool's runs came first.
fn ends(sweeps: &[Swept]) -> Vec<Timestamp> {
    let mut dated = Vec::new();
    for swept in sweeps {
        let is_repeated =
            |other: &Swept| other.sweep.tool == swept.sweep.tool && other.is_before(swept);
        match swept.sweep.collected {
            Some(time) => dated.push((time, swept.sweep.tool)),
            None if sweeps.iter().any(is_repeated) => return Vec::new(),
            // One topology may go with every round's counters.
            None => {}
        }
    }
    let mut ends: Vec<Timestamp> = Vec::new();
    let mut tools_of_round = Vec::new();
    for (time, runs) in &dated.into_iter().sorted().chunk_by(|&(time, _)| time) {
        let tools = runs.map(|(_, tool)| tool).collect_vec();
        if tools.iter().any(|tool| tools_of_round.contains(tool)) {
            tools_of_round.clear();
        } else {
            ends.pop();
        }
        tools_of_round.extend(tools);
        ends.push(time);
    }
    ends
}
