//! Splits one input's observations of a node into sittings. Different tools stand side by side in
//! one sitting, and the same tool on the same port again starts the next.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::share::Share;
use crate::catalog::{Kind, Scope};
use crate::model::{Observation, Problem, ProblemKind, Readings, When};

const MIXED: &str = "the same counters come again with lower values, and nothing names another host or adapter, \
    or says which is later; save each in its own file, or use pdsh or `hfilens collect`";

pub(super) struct Sitting<'a> {
    /// An index into the node's shares.
    pub(super) share: usize,
    /// Its place in that share.
    pub(super) position: usize,
    pub(super) when: When,
    pub(super) observations: Vec<&'a Observation>,
    /// It may be of another host or adapter than the sitting before it.
    pub(super) is_doubtful: bool,
}

/// The sittings in the order of the input.
pub(super) fn of<'a>(
    share: &'a Share,
    index: usize,
    problems: &mut Vec<Problem>,
) -> Vec<Sitting<'a>> {
    let mut listed: FxHashMap<_, (usize, &Observation)> = FxHashMap::default();
    let mut sittings: BTreeMap<_, Sitting<'a>> = BTreeMap::new();
    let mut is_reported = false;
    for observation in &share.observations {
        let origin = observation.origin;
        let key = (origin.stream, origin.stretch, observation.tool, &observation.address);
        let earlier = listed.get(&key).copied();
        let repeat = earlier.map_or(0, |(repeat, _)| repeat + 1);
        listed.insert(key, (repeat, observation));

        let key = (origin.stretch, repeat, observation.when.collected);
        let sitting = sittings.entry(key).or_insert_with(|| Sitting {
            share: index,
            position: 0,
            when: time_of(observation, repeat),
            observations: Vec::new(),
            is_doubtful: false,
        });
        sitting.observations.push(observation);

        if earlier.is_some_and(|(_, earlier)| may_be_another_port(earlier, observation)) {
            sitting.is_doubtful = true;
            if !std::mem::replace(&mut is_reported, true) {
                let line = Some(origin.line as usize);
                problems.push(Problem { line, ..share.problem(ProblemKind::Ambiguous, MIXED) });
            }
        }
    }
    let numbered = sittings.into_values().enumerate();
    numbered.map(|(position, sitting)| Sitting { position, ..sitting }).collect()
}

/// A header's time is that of the first sitting under it.
fn time_of(first: &Observation, repeat: usize) -> When {
    let mut when = first.when;
    if repeat > 0 {
        when = When { interval_s: when.interval_s, ..When::default() };
    }
    if !when.has_clock() && !when.is_tick() {
        when.collected = first.origin.logged;
    }
    when
}

/// A repeat is taken for a later sample. While every count grows, that can hide no fault.
fn may_be_another_port(earlier: &Observation, later: &Observation) -> bool {
    later.origin.is_anonymous
        && later.address.scope != Scope::Driver
        && later.origin.command_line == earlier.origin.command_line
        && has_a_fall(&earlier.readings, &later.readings)
}

fn has_a_fall(earlier: &Readings, later: &Readings) -> bool {
    earlier.pairs(later).into_iter().any(|pair| {
        let counter = pair.after.counter;
        let only_grows = counter.kind() != Some(Kind::Gauge) && counter.slow_entry().is_some();
        only_grows && counter.scope().is_some() && pair.has_fallen()
    })
}

/// Whether `later` looks older than `earlier`. A restart sends the traffic counts back towards
/// zero, but swapped samples only slip back by one interval's worth.
pub(super) fn has_slipped_back(earlier: &[&Observation], later: &[&Observation]) -> bool {
    const LEAST_SHARE_LEFT: f64 = 0.8;
    let mut counts = FxHashMap::default();
    for observation in earlier.iter().filter(|found| found.address.scope == Scope::Port) {
        for reading in observation.readings.iter() {
            if reading.counter.kind() == Some(Kind::Traffic) && reading.is_readable() {
                counts.insert((&observation.address, reading.name()), reading);
            }
        }
    }
    let mut has_fallen = false;
    for observation in later {
        for after in observation.readings.iter().filter(|reading| reading.is_readable()) {
            let Some(&before) = counts.get(&(&observation.address, after.name())) else { continue };
            if after.is_below(before) && after.count() >= LEAST_SHARE_LEFT * before.count() {
                has_fallen = true;
            } else if after.raw != before.raw {
                return false;
            }
        }
    }
    has_fallen
}
