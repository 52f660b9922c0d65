//! Which sweeps are of one fabric. A site may give those of several at once.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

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
    join_lists_of_faults(&sweeps, &mut groups);

    let mut by_leader: BTreeMap<usize, Vec<Swept>> = BTreeMap::new();
    for (place, swept) in sweeps.into_iter().enumerate() {
        by_leader.entry(groups.leader(place)).or_default().push(swept);
    }
    by_leader.into_values().collect()
}

/// Two lists of one fabric's faults need have no node in common, and a sound fabric's is empty.
fn join_lists_of_faults(sweeps: &[Swept], groups: &mut Groups) {
    for is_omni_path in [false, true] {
        let of_kind = |swept: &Swept| swept.sweep.tool.is_omni_path() == is_omni_path;
        let topologies = sweeps
            .iter()
            .positions(|swept| of_kind(swept) && swept.sweep.tool.lists_every_link())
            .collect_vec();
        let mapped = topologies.iter().map(|&place| groups.leader(place)).unique().collect_vec();

        let mut first_loose = None;
        let loose = sweeps.iter().positions(of_kind);
        for place in loose.filter(|&place| !mapped.contains(&groups.leader(place))).collect_vec() {
            let swept = &sweeps[place];
            let is_empty = swept.sweep.sightings.is_empty();
            let above = topologies.iter().rfind(|&&other| {
                sweeps[other].is_in_text_of(swept) && sweeps[other].sweep.line < swept.sweep.line
            });
            let partner = match (above, &mapped[..]) {
                (Some(&topology), _) | (None, &[topology]) if is_empty => topology,
                _ => *first_loose.get_or_insert(place),
            };
            groups.join(place, partner);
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
