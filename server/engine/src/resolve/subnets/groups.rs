//! Which sweeps are of one fabric. A site may give those of several at once.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::swept::Swept;

/// Sweeps are of one fabric when they name the same node.
pub(super) fn by_fabric(sweeps: Vec<Swept>) -> Vec<Vec<Swept>> {
    if sweeps.len() == 1 {
        return vec![sweeps];
    }
    let mut groups = Groups((0..sweeps.len()).collect());
    let mut first_naming = FxHashMap::default();
    for (place, swept) in sweeps.iter().enumerate() {
        for guid in swept.guids() {
            groups.join(place, *first_naming.entry(guid).or_insert(place));
        }
    }
    let (omni_path, infiniband): (Vec<_>, Vec<_>) =
        (0..sweeps.len()).partition(|&place| sweeps[place].sweep.tool.is_omni_path());
    for of_one_kind in [infiniband, omni_path] {
        join_lists_of_faults(&of_one_kind, &sweeps, &mut groups);
    }

    let mut by_leader: BTreeMap<usize, Vec<Swept>> = BTreeMap::new();
    for (place, swept) in sweeps.into_iter().enumerate() {
        by_leader.entry(groups.leader(place)).or_default().push(swept);
    }
    by_leader.into_values().collect()
}

/// Two lists of one fabric's faults need have no node in common, and a sound fabric's is empty.
/// `places` are those of the sweeps of one kind of fabric.
fn join_lists_of_faults(places: &[usize], sweeps: &[Swept], groups: &mut Groups) {
    let mut topologies = places.to_vec();
    topologies.retain(|&place| sweeps[place].sweep.tool.lists_every_link());
    let mapped: FxHashSet<_> = topologies.iter().map(|&place| groups.leader(place)).collect();
    let only_fabric = mapped.iter().copied().exactly_one().ok();
    let mut loose = places.to_vec();
    loose.retain(|&place| !mapped.contains(&groups.leader(place)));

    let mut first_loose = None;
    for place in loose {
        let swept = &sweeps[place];
        let is_above = |&other: &usize| {
            sweeps[other].is_in_text_of(swept) && sweeps[other].sweep.line < swept.sweep.line
        };
        // A list that names ports, and none of a topology's, is not of that fabric.
        if swept.sweep.sightings.is_empty()
            && let Some(topology) = topologies.iter().copied().rfind(is_above).or(only_fabric)
        {
            groups.join(place, topology);
        } else {
            groups.join(place, *first_loose.get_or_insert(place));
        }
    }
}

/// For each sweep, an earlier one of its group, or itself if it is the first.
struct Groups(Vec<usize>);

impl Groups {
    fn leader(&self, mut place: usize) -> usize {
        while self.0[place] != place {
            place = self.0[place];
        }
        place
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other)] = one.min(other);
    }
}
