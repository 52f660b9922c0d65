//! Where waiting really started in a simulation, and which ports it really held up.

use std::collections::BTreeMap;
use std::fmt;

use crate::fabric::network::Tally;
use crate::fabric::tree::{End, FatTree, PortId};

/// A link at which waiting started, whether it was planted or came about by chance.
#[derive(Clone, Debug)]
pub struct Bottleneck {
    /// Its sending port. A switch's uplinks are one bottleneck, so there may be several.
    pub senders: Vec<Sender>,
    /// For each port that it held up, the share of the whole interval that the port waited for it.
    /// That includes its own sender, if a host is slow.
    pub waiting: BTreeMap<End, f64>,
}

#[derive(Clone, Debug)]
pub struct Sender {
    pub end: End,
    /// The longest that any one port waited for this link alone, as a share of the interval.
    pub harm: f64,
}

impl Bottleneck {
    /// A port that waits for this share of the interval has lost enough to be worth a report.
    pub const SERIOUS: f64 = 0.2;
    /// Waiting for less than this share is everyday noise. Between the two, either view is fair.
    pub const SLIGHT: f64 = 0.05;

    /// The longest that any one port waited for it, as a share of the interval.
    pub fn harm(&self) -> f64 {
        self.waiting.values().copied().fold(0.0, f64::max)
    }
}

/// Such as `edge01:3 holds up core01:1 62%, node07:1 41%`, without what is slight.
impl fmt::Display for Bottleneck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let senders: Vec<_> = self.senders.iter().map(|sender| sender.end.to_string()).collect();
        let mut held_up = Vec::new();
        for (end, &share) in &self.waiting {
            if share >= Self::SLIGHT {
                held_up.push(format!("{end} {:.0}%", 100.0 * share));
            }
        }
        write!(f, "{} holds up {}", senders.join(" and "), held_up.join(", "))
    }
}

pub(crate) fn bottlenecks(tree: &FatTree, tallies: &[Tally], steps: u64) -> Vec<Bottleneck> {
    let mut waiting_by_root: BTreeMap<PortId, BTreeMap<End, f64>> = BTreeMap::new();
    for (port, tally) in tallies.iter().enumerate() {
        for (&root, &waits) in &tally.waits {
            let waiting = waiting_by_root.entry(root).or_default();
            waiting.insert(tree.end(port), waits as f64 / steps as f64);
        }
    }
    let mut bottlenecks: BTreeMap<PortId, Bottleneck> = BTreeMap::new();
    for (root, waiting) in waiting_by_root {
        let uplinks = &tree.devices[tree.ports[root].device].up;
        let first = if uplinks.contains(&root) { uplinks[0] } else { root };
        let blank = Bottleneck { senders: Vec::new(), waiting: BTreeMap::new() };
        let bottleneck = bottlenecks.entry(first).or_insert(blank);
        let harm = waiting.values().copied().fold(0.0, f64::max);
        bottleneck.senders.push(Sender { end: tree.end(root), harm });
        for (end, share) in waiting {
            *bottleneck.waiting.entry(end).or_default() += share;
        }
    }
    bottlenecks.into_values().collect()
}
