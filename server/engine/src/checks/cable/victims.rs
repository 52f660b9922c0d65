//! The ports that wait behind each root. Routes are not used, so a victim is any port from which a
//! chain of waiting ports leads there.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::load::switch_of;
use super::roots::{Root, Waiting};
use crate::model::Guid;

/// For each switch with a root, the waiting ports that are nearer to it than to any other, the
/// nearest first. They are indexes into the load's senders.
pub(super) fn of(
    roots: &FxHashMap<Guid, Vec<Root>>,
    waiting: &Waiting<'_>,
) -> FxHashMap<Guid, Vec<usize>> {
    let mut is_root = vec![false; waiting.waits.len()];
    for root in roots.values().flatten() {
        is_root[root.sender] = true;
    }
    // For each switch that has been reached, the root's switch that it was reached from.
    let mut owners: FxHashMap<Guid, Guid> = roots.keys().map(|&guid| (guid, guid)).collect();
    let mut queue: VecDeque<_> = roots.keys().copied().sorted().collect();
    let mut victims: FxHashMap<Guid, Vec<usize>> = FxHashMap::default();
    while let Some(guid) = queue.pop_front() {
        let owner = owners[&guid];
        for &input in &waiting.load.switches[&guid].inputs {
            if !waiting.waits[input] || is_root[input] {
                continue;
            }
            victims.entry(owner).or_default().push(input);
            if let Some(upstream) = switch_of(waiting.load.senders[input].port)
                && !owners.contains_key(&upstream)
            {
                owners.insert(upstream, owner);
                queue.push_back(upstream);
            }
        }
    }
    victims
}
