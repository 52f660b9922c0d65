//! Which of a fabric's sweeps say how it is now, and which how it was.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::swept::Swept;

#[derive(Default)]
pub(super) struct Sides<'a> {
    /// Each tool's first run, where it has a later one.
    pub(super) first: Vec<&'a Swept>,
    pub(super) last: Vec<&'a Swept>,
    /// How many runs lie between the two.
    pub(super) between: usize,
}

/// Only a later run of the same tool replaces a sweep: last week's topology still goes with
/// today's counters.
pub(super) fn of<'a>(sweeps: impl Iterator<Item = &'a Swept>) -> Sides<'a> {
    let mut sweeps = sweeps.collect_vec();
    sweeps.sort_by_key(|Swept { sweep, source, .. }| {
        (sweep.tool, sweep.collected, sweep.printed, source, sweep.line)
    });
    let mut sides = Sides::default();
    for runs in sweeps.chunk_by(|a, b| a.sweep.tool == b.sweep.tool) {
        let newest = runs[runs.len() - 1];
        let (older, current): (Vec<&Swept>, Vec<_>) =
            runs.iter().partition(|run| run.is_before(newest));
        sides.last.extend(current);
        let Some(&oldest) = older.first() else { continue };
        let named_last: FxHashSet<_> = newest.guids().collect();
        for run in older {
            // `--switch` after `--ca` says nothing of the adapters.
            let is_of_other_nodes = !named_last.is_empty()
                && !run.sweep.sightings.is_empty()
                && !run.guids().any(|guid| named_last.contains(&guid));
            let is_replaced = newest.sweep.is_whole && !is_of_other_nodes;
            if !is_replaced {
                sides.last.push(run);
            } else if oldest.is_before(run) {
                sides.between += 1;
            } else {
                sides.first.push(run);
            }
        }
    }
    sides
}
