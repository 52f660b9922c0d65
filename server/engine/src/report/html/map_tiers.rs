//! The row of the map that each switch stands in. No tool says it, so it follows from the cabling.

use std::cmp::Reverse;
use std::collections::VecDeque;

use itertools::Itertools;

use super::map_graph::Switch;

pub(super) const LEAF: usize = 1;
pub(super) const SPINE: usize = 2;
const CORE: usize = 3;

/// A switch with this many times fewer adapters than a leaf may only have management hosts.
const STRAY_RATIO: usize = 2;

/// For each switch, one more than its distance from the nearest leaf.
pub(super) fn tiers(switches: &[Switch]) -> Vec<usize> {
    let mut is_leaf = leaves_by_adapters(switches);
    follow_twins(switches, &mut is_leaf);

    let mut tiers = vec![None; switches.len()];
    let mut queue = VecDeque::new();
    for leaf in is_leaf.iter().positions(|&is_leaf| is_leaf) {
        tiers[leaf] = Some(LEAF);
        queue.push_back((leaf, LEAF));
    }
    while let Some((switch, tier)) = queue.pop_front() {
        for &neighbour in &switches[switch].neighbours {
            if tiers[neighbour].is_none() {
                tiers[neighbour] = Some(tier + 1);
                queue.push_back((neighbour, tier + 1));
            }
        }
    }
    // With no adapter in reach, nothing says which way is up.
    let mut tiers = tiers.into_iter().map(|tier| tier.unwrap_or(LEAF)).collect_vec();
    lower_empty_pods(switches, &mut tiers);
    tiers
}

/// A pod with no host is reached through the core, and would stand on its head above it. Its
/// spines are known by being cabled to the core as some other spine is.
fn lower_empty_pods(switches: &[Switch], tiers: &mut [usize]) {
    let spines = tiers.iter().positions(|&tier| tier == SPINE).collect_vec();
    for own in tiers.iter().positions(|&tier| tier == CORE + 1).collect_vec() {
        let neighbours = &switches[own].neighbours;
        let cores = neighbours.iter().filter(|&&far| tiers[far] == CORE).collect_vec();
        let has_same_cores =
            |&spine: &usize| cores.iter().all(|core| switches[spine].neighbours.contains(core));
        if !spines.iter().any(has_same_cores) {
            continue;
        }
        tiers[own] = SPINE;
        for &far in neighbours {
            if tiers[far] == CORE + 2 {
                tiers[far] = LEAF;
            }
        }
    }
}

/// A switch with adapters is a leaf, unless it joins leaves that have far more.
fn leaves_by_adapters(switches: &[Switch]) -> Vec<bool> {
    let mut is_leaf = vec![false; switches.len()];
    let fullest_first = (0..switches.len()).sorted_by_key(|&own| Reverse(switches[own].adapters));
    for own in fullest_first {
        let Switch { adapters, neighbours } = &switches[own];
        let is_fuller_leaf =
            |&&far: &&usize| is_leaf[far] && switches[far].adapters >= STRAY_RATIO * adapters;
        is_leaf[own] = *adapters > 0 && neighbours.iter().filter(is_fuller_leaf).count() < 2;
    }
    is_leaf
}

/// Switches with the same neighbours do the same job. That finds a leaf with no host yet, and a
/// core switch with a management host.
fn follow_twins(switches: &[Switch], is_leaf: &mut [bool]) {
    let fullest = switches.iter().map(|switch| switch.adapters).max().unwrap_or(0);
    let sets = (0..switches.len()).into_group_map_by(|&own| &switches[own].neighbours);
    for (neighbours, twins) in sets {
        if neighbours.is_empty() {
            continue;
        }
        let has_full_leaf =
            twins.iter().any(|&own| is_leaf[own] && STRAY_RATIO * switches[own].adapters > fullest);
        let leaves = twins.iter().filter(|&&own| is_leaf[own]).count();
        let are_leaves = has_full_leaf || 2 * leaves > twins.len();
        for own in twins {
            is_leaf[own] = are_leaves;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::html::map_graph::{THREE_TIERS, cabled};

    const TWO_TIERS: [(usize, usize); 6] = [(0, 3), (0, 4), (1, 3), (1, 4), (2, 3), (2, 4)];

    #[test]
    fn a_fat_tree_has_its_three_tiers_wherever_a_management_host_hangs() {
        for host in [None, Some(4), Some(8)] {
            let mut adapters = [8, 8, 8, 8, 0, 0, 0, 0, 0, 0, 0, 0];
            if let Some(switch) = host {
                adapters[switch] = 1;
            }
            let found = tiers(&cabled(&adapters, &THREE_TIERS));
            assert_eq!(found, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3], "{host:?}");
        }
    }

    #[test]
    fn every_spine_may_have_management_hosts() {
        assert_eq!(tiers(&cabled(&[6, 6, 1, 2, 2], &TWO_TIERS)), [1, 1, 1, 2, 2]);
    }

    #[test]
    fn a_leaf_with_few_hosts_or_none_is_still_a_leaf() {
        assert_eq!(tiers(&cabled(&[20, 0, 0, 0, 0], &TWO_TIERS)), [1, 1, 1, 2, 2]);
        let thin_pod = cabled(&[20, 20, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0], &THREE_TIERS);
        assert_eq!(tiers(&thin_pod)[..4], [1, 1, 1, 1]);
    }

    #[test]
    fn a_pod_with_no_host_stands_beside_the_others() {
        let found = tiers(&cabled(&[8, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], &THREE_TIERS));
        assert_eq!(found, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    }

    #[test]
    fn a_ring_of_like_switches_is_one_tier() {
        assert_eq!(tiers(&cabled(&[4, 4, 3, 4], &[(0, 1), (1, 2), (2, 3), (3, 0)])), [1; 4]);
    }

    #[test]
    fn switches_with_no_adapter_in_reach_are_one_tier() {
        assert_eq!(tiers(&cabled(&[0, 0, 0], &[(0, 1)])), [1; 3]);
    }
}
