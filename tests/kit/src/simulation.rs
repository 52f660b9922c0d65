//! A made-up fleet with faults planted in it.

use crate::node::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The link runs at a fifth of its rate or less, so the port waits far longer than it sends.
    SlowLink,
    /// A bit error rate from 3e-12 to 3e-10, nearly all on lane 2.
    BadLane,
    /// From 1e-8 to 1e-5 of the packets received are dropped.
    Drops,
    /// From 4 to 60 link drops.
    Flapping,
}

impl Fault {
    pub const ALL: [Self; 4] = [Self::SlowLink, Self::BadLane, Self::Drops, Self::Flapping];

    pub fn plant(self, node: &mut Node, unit: usize, seed: u64) {
        let size = fastrand::Rng::with_seed(seed).f64();
        match self {
            Self::SlowLink => {
                let sending = node.get(unit, "TxWords") as f64 * 32e-9 / node.gbps();
                node.wait(unit, sending * (4.0 + 6.0 * size));
            }
            Self::BadLane => {
                let errors =
                    (node.get(unit, "DcGoodLTP") as f64 * 1056.0 * 3e-12 * 100_f64.powf(size))
                        as u64;
                for name in ["DcTotCrc", "DcCrcLn2", "DcRxReplay"] {
                    node.add(unit, name, errors);
                }
            }
            Self::Drops => {
                let drops = node.get(unit, "RxPkt") as f64 * 1e-8 * 1000_f64.powf(size);
                node.add(unit, "PktDrop", drops as u64);
            }
            Self::Flapping => node.drop_link(unit, 4 + (56.0 * size) as u64),
        }
    }
}

/// Two-adapter OPA100 nodes. One in every `spacing` has the next kind of fault on its second adapter.
pub fn simulate(
    nodes: usize,
    spacing: usize,
    seed: u64,
) -> impl Iterator<Item = (Node, Option<Fault>)> {
    let width = nodes.to_string().len().max(2);
    (1..=nodes).map(move |number| {
        let seed = fastrand::Rng::with_seed(seed << 32 | number as u64).u64(..);
        let mut node = Node::opa100(&format!("node{number:0width$}"), 2, seed);
        if number % spacing != 0 {
            return (node, None);
        }
        let fault = Fault::ALL[number / spacing % Fault::ALL.len()];
        fault.plant(&mut node, 1, seed);
        (node, Some(fault))
    })
}
