//! Groups a fabric's dated sweeps into rounds, each of which is one sample of its history.

use itertools::Itertools;
use jiff::Timestamp;

use super::swept::Swept;

/// When each round ended, oldest first. Different tools stand together in a round, and a later run
/// of one of them starts the next. Empty unless dates tell which of each tool's runs came first.
pub(super) fn ends(sweeps: &[Swept]) -> Vec<Timestamp> {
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
