//! Nodes, their ports with each one's series, and the cables between them.

use std::ops::Range;

use super::address::{DeviceName, Guid, NodeKind, PortName};
use super::excerpt::Excerpt;
use super::period::Period;
use super::port_id::PortId;
use super::problem::{Problem, ProblemKind};
use super::series::{Joined, Series};
use super::subnet::Subnet;
use super::when::When;
use crate::catalog::Catalog;

/// Hosts, switches and cables, with all that was observed of each port in order of time.
///
/// [`resolve`](crate::resolve()) makes one, and a [`Judge`](crate::Judge) checks it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Fabric {
    /// What could not be read or placed.
    pub problems: Vec<Problem>,
    /// In the order of the inputs.
    pub(crate) nodes: Vec<Node>,
    /// Those that a program has stated. Fabric tools give `subnets`.
    pub(crate) cables: Vec<Cable>,
    pub(crate) subnets: Vec<Subnet>,
    /// What it was narrowed to.
    pub(crate) excerpt: Excerpt,
}

impl Fabric {
    /// Whether nothing at all was observed.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty() && self.subnets.is_empty()
    }

    /// For each host and switch, the input of its latest sample.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        let of_subnets = self.subnets.iter().map(|subnet| subnet.now.source());
        self.nodes.iter().map(Node::source).chain(of_subnets)
    }

    pub(crate) fn hosts(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.kind != NodeKind::Switch)
    }

    /// A problem for each host that stands twice because its inputs could not be put in order.
    pub(crate) fn repeated_hosts(&self) -> impl Iterator<Item = Problem> {
        self.nodes.iter().filter_map(|node| {
            let message = format!(
                "judged apart: the host is also in {}, and no `# collected` header says which is later",
                node.repeats.as_ref()?
            );
            Some(node.problem(ProblemKind::Ambiguous, message))
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) name: String,
    pub(crate) kind: NodeKind,
    /// Nothing but its file's name says what it is called.
    pub(crate) is_named_by_source: bool,
    /// For an unidentified node, the host that asked.
    pub(crate) asked_from: Option<String>,
    /// The input of another node of the same name, with which it could not be joined.
    pub(crate) repeats: Option<String>,
    pub(crate) catalog: Catalog,
    /// The latest last.
    pub(crate) sources: Vec<String>,
    /// Oldest first.
    pub(crate) moments: Vec<Moment>,
    /// In a comparison, how many of the moments are of the earlier side. Otherwise 0.
    pub(crate) baseline: usize,
    /// The user asked what happened between its samples, so older faults are left out.
    pub(crate) is_excerpt: bool,
    pub(crate) driver: Series,
    pub(crate) adapters: Vec<Adapter>,
}

/// One time at which a node was read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) when: When,
    /// Sorts the moments as their input listed them.
    pub(crate) position: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Adapter {
    pub(crate) name: DeviceName,
    /// The counters that belong to no single port.
    pub(crate) series: Series,
    pub(crate) ports: Vec<Port>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Port {
    pub(crate) number: Option<u32>,
    pub(crate) guid: Option<Guid>,
    pub(crate) lid: Option<u32>,
    /// As an observation of this port names it.
    pub(crate) far_end: Option<Box<PortName>>,
    pub(crate) series: Series,
}

/// A switch port whose far end is not known is a cable with one end.
#[derive(Clone, Debug)]
pub(crate) struct Cable {
    pub(crate) ends: Vec<CableEnd>,
}

#[derive(Clone, Debug)]
pub(crate) struct CableEnd {
    pub(crate) name: PortName,
    /// `None` when only the other end was observed.
    pub(crate) port: Option<PortId>,
}

/// What all the tools said of a driver, a unit or a port at one moment.
pub(crate) struct Block<'a> {
    pub(crate) moment: usize,
    /// `None` for the driver.
    pub(crate) adapter: Option<&'a Adapter>,
    pub(crate) port: Option<&'a Port>,
    pub(crate) joined: Joined,
}

impl Node {
    pub(crate) fn source(&self) -> &str {
        self.sources.last().map_or("", String::as_str)
    }

    pub(crate) fn problem(&self, kind: ProblemKind, message: impl AsRef<str>) -> Problem {
        Problem::of_kind(kind, self.source(), message).on_host(&self.name)
    }

    /// Whether the user asked what has happened since its first sample.
    pub(crate) fn leaves_out_older(&self) -> bool {
        self.baseline > 0 || self.is_excerpt
    }

    /// The moments that are judged: in a comparison, those of the later side.
    pub(crate) fn judged_moments(&self) -> Range<usize> {
        self.baseline..self.moments.len()
    }

    /// The time of the last judged sample that has one.
    pub(crate) fn last_clock(&self) -> When {
        let mut times = self.moments[self.judged_moments()].iter().map(|moment| moment.when);
        times.rfind(|when| when.has_clock()).unwrap_or_default()
    }

    /// From its first dated sample to its last.
    pub(crate) fn period(&self) -> Option<Period> {
        let dates = self.moments.iter().filter_map(|moment| moment.when.collected);
        dates.map(|time| Period { from: time, to: time }).reduce(Period::with)
    }

    /// Keeps its ports, and what each was last read as.
    pub(crate) fn forget_earlier_samples(&mut self) {
        self.driver.keep_last();
        for adapter in &mut self.adapters {
            adapter.series.keep_last();
            for port in &mut adapter.ports {
                port.series.keep_last();
            }
        }
    }

    /// In a comparison, the input and the time of the earlier side's last totals.
    pub(crate) fn earlier_side(&self) -> Option<(&str, When)> {
        let last =
            self.moments[..self.baseline].iter().rposition(|moment| !moment.when.is_tick())?;
        let of_ports =
            self.adapters.iter().flat_map(|adapter| &adapter.ports).map(|port| &port.series);
        let of_units = self.adapters.iter().map(|adapter| &adapter.series);
        let mut all = of_ports.chain(of_units).chain([&self.driver]);
        let entry = all.find_map(|series| series.at(last).first())?;
        Some((&self.sources[entry.source], self.moments[last].when))
    }

    /// Moment by moment: the driver, then each adapter followed by its ports.
    pub(crate) fn blocks(&self) -> Vec<Block<'_>> {
        let mut blocks = Vec::new();
        let mut add = |adapter, port, series: &Series| {
            for entries in series.by_moment() {
                let joined = Joined::of(entries);
                blocks.push(Block { moment: entries[0].moment, adapter, port, joined });
            }
        };
        add(None, None, &self.driver);
        for adapter in &self.adapters {
            add(Some(adapter), None, &adapter.series);
            for port in &adapter.ports {
                add(Some(adapter), Some(port), &port.series);
            }
        }
        blocks.sort_by_key(|block| block.moment);
        blocks
    }
}
