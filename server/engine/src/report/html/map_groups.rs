//! Which switches the map draws side by side, and may fold into one box.

use serde::Serialize;

use super::map_graph::Switch;
use super::map_tiers::{LEAF, SPINE};

/// Where a switch belongs. Islands and pods are numbered from 0, by their first switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Place {
    pub(super) tier: usize,
    /// Switches that cables join. Each of several fabrics is one.
    pub(super) island: usize,
    /// Leaves and spines that reach each other without the core. The core is in none.
    pub(super) pod: Option<usize>,
}

pub(super) fn places(switches: &[Switch], tiers: &[usize]) -> Vec<Place> {
    let islands = components(switches, tiers, usize::MAX);
    let pods = components(switches, tiers, SPINE);
    let mut places = Vec::new();
    for (switch, &tier) in tiers.iter().enumerate() {
        places.push(Place { tier, island: islands[switch].unwrap_or(0), pod: pods[switch] });
    }
    places
}

/// Numbers the sets of switches that reach each other without going above `top_tier`.
fn components(switches: &[Switch], tiers: &[usize], top_tier: usize) -> Vec<Option<usize>> {
    let mut numbers = vec![None; switches.len()];
    let mut is_seen = vec![false; switches.len()];
    let mut next = 0;
    // A list of errors alone names hundreds of switches and no cable between them. Such sets, with
    // nothing above their leaves, share one number so that they can be folded.
    let mut number_of_flat = None;
    for first in 0..switches.len() {
        if is_seen[first] || tiers[first] > top_tier {
            continue;
        }
        is_seen[first] = true;
        let mut members = vec![first];
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            visited += 1;
            for &neighbour in &switches[member].neighbours {
                if !is_seen[neighbour] && tiers[neighbour] <= top_tier {
                    is_seen[neighbour] = true;
                    members.push(neighbour);
                }
            }
        }
        let is_flat = members.iter().all(|&member| tiers[member] == LEAF);
        let number = if is_flat { *number_of_flat.get_or_insert(next) } else { next };
        next = next.max(number + 1);
        for member in members {
            numbers[member] = Some(number);
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::report::html::map_graph::{THREE_TIERS, cabled};
    use crate::report::html::map_tiers::tiers;

    fn placed(adapters: &[usize], cables: &[(usize, usize)]) -> Vec<Place> {
        let switches = cabled(adapters, cables);
        places(&switches, &tiers(&switches))
    }

    #[test]
    fn a_pod_is_the_leaves_and_spines_below_the_core_even_with_a_cable_missing() {
        let places = placed(&[8, 8, 8, 8, 0, 0, 0, 0, 0, 0, 0, 0], &THREE_TIERS[1..]);
        let pods = places.iter().map(|place| place.pod).collect_vec();
        assert_eq!(pods[..8], [0, 0, 1, 1, 0, 0, 1, 1].map(Some));
        assert_eq!(pods[8..], [None; 4]);
        assert!(places.iter().all(|place| place.island == 0));
    }

    #[test]
    fn two_fabrics_are_two_islands() {
        let places = placed(&[4, 4, 4, 4, 0, 0], &[(0, 4), (2, 4), (1, 5), (3, 5)]);
        assert_eq!(places.iter().map(|place| place.island).collect_vec(), [0, 1, 0, 1, 0, 1]);
    }

    #[test]
    fn switches_with_nothing_above_them_stand_together() {
        let places = placed(&[0, 4, 0, 0, 1], &[(1, 2)]);
        assert_eq!(places.iter().map(|place| place.island).collect_vec(), [0, 1, 1, 0, 0]);
    }
}
