//! The switches and adapters that a report's cables join.

use hfilens_base::hosts::natural_key;
use rustc_hash::FxHashMap;

use crate::model::Guid;
use crate::verdict::{CableEnd, CableReport, EndKind};

pub(super) struct Graph<'a> {
    /// One end of a cable for each node: the switches and then the adapters, each by name.
    pub(super) nodes: Vec<&'a CableEnd>,
    /// In the order of `nodes`.
    pub(super) switches: Vec<Switch>,
    numbers: FxHashMap<Identity<'a>, usize>,
}

#[derive(Clone, Default)]
pub(super) struct Switch {
    /// How many of its cables go to adapters.
    pub(super) adapters: usize,
    /// The other switches that it is cabled to, in order, each once.
    pub(super) neighbours: Vec<usize>,
}

/// Names need not differ: a switch that nobody has named has its model's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity<'a> {
    Guid(Guid),
    Name(&'a str),
}

impl<'a> Identity<'a> {
    fn of(end: &'a CableEnd) -> Self {
        end.guid.map_or(Self::Name(&end.name), Self::Guid)
    }
}

impl<'a> Graph<'a> {
    pub(super) fn of(cables: &'a [CableReport]) -> Self {
        let mut numbers = FxHashMap::default();
        let mut nodes = Vec::new();
        for end in cables.iter().flat_map(|cable| &cable.ends) {
            if numbers.insert(Identity::of(end), 0).is_none() {
                nodes.push(end);
            }
        }
        nodes.sort_by_cached_key(|node| (node.kind == EndKind::Adapter, natural_key(&node.name)));
        numbers.extend(nodes.iter().map(|node| Identity::of(node)).zip(0..));

        let count = nodes.partition_point(|node| node.kind == EndKind::Switch);
        let mut switches = vec![Switch::default(); count];
        for cable in cables {
            let [a, b] = &cable.ends[..] else { continue };
            let (a, b) = (numbers[&Identity::of(a)], numbers[&Identity::of(b)]);
            for (own, far) in [(a, b), (b, a)] {
                match switches.get_mut(own) {
                    Some(switch) if far >= count => switch.adapters += 1,
                    Some(switch) if far != own => switch.neighbours.push(far),
                    _ => {}
                }
            }
        }
        for switch in &mut switches {
            switch.neighbours.sort_unstable();
            switch.neighbours.dedup();
        }
        Self { nodes, switches, numbers }
    }

    /// The place in `nodes` of the node that has this port.
    pub(super) fn node_of(&self, end: &'a CableEnd) -> Option<usize> {
        self.numbers.get(&Identity::of(end)).copied()
    }
}

/// Switches with so many adapters each, and these cables between them.
#[cfg(test)]
pub(super) fn cabled(adapters: &[usize], cables: &[(usize, usize)]) -> Vec<Switch> {
    let mut switches = vec![Switch::default(); adapters.len()];
    for &(a, b) in cables {
        switches[a].neighbours.push(b);
        switches[b].neighbours.push(a);
    }
    for (switch, &count) in switches.iter_mut().zip(adapters) {
        switch.adapters = count;
        switch.neighbours.sort_unstable();
    }
    switches
}

/// Leaves 0 to 3, spines 4 to 7 and cores 8 to 11, in two pods.
#[cfg(test)]
#[rustfmt::skip]
pub(super) const THREE_TIERS: [(usize, usize); 16] = [
    (0, 4), (0, 5), (1, 4), (1, 5), (2, 6), (2, 7), (3, 6), (3, 7),
    (4, 8), (4, 9), (6, 8), (6, 9), (5, 10), (5, 11), (7, 10), (7, 11),
];
