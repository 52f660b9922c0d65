//! A fabric as its own tools see it: every port, and what each is cabled to.

use std::sync::Arc;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::address::Guid;
use super::cable_part::CablePart;
use super::period::Period;
use super::port_id::PortId;
use super::readings::Readings;
use super::sweep::{Gear, LoggedDrop, Mention, SweepTool};
use super::wire::{Speed, Wire};
use crate::catalog::{Catalog, Hardware};

/// Its PCI device id.
const OPA100_ADAPTER: u32 = 0x24f0;

/// Switches and adapters that are cabled together.
#[derive(Clone, Debug)]
pub(crate) struct Subnet {
    pub(crate) now: Survey,
    pub(crate) before: Option<Survey>,
    /// In a history, the surveys after `before` and before `now`.
    pub(crate) between: Vec<Survey>,
    /// In a history, when each of all those was taken. Otherwise empty.
    pub(crate) times: Vec<Timestamp>,
    /// The user asked what has changed, so faults that are older than `before` are left out.
    pub(crate) is_comparison: bool,
    pub(crate) catalog: Catalog,
}

/// A subnet at one time, from all the tools that were run then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    pub(crate) is_omni_path: bool,
    /// The inputs that it is from; never empty.
    pub(crate) sources: Vec<String>,
    /// When its counters were read, or else its topology.
    pub(crate) collected: Option<Timestamp>,
    pub(crate) ports: Vec<SweptPort>,
    /// Indexes into `ports`, by the node's GUID and by the port's.
    pub(crate) by_guid: FxHashMap<(Guid, u32), usize>,
    /// A tool listed every link, so a port without one is down.
    pub(crate) has_whole_topology: bool,
    /// The tools that list only what is wrong, and ran to their end.
    pub(crate) screened_by: Vec<SweepTool>,
    /// Present where ibqueryerrors ran to its end, so that what it does not list is zero.
    pub(crate) unlisted: Option<Unlisted>,
    /// No subnet manager has brought it up, so nothing in it says how it works.
    pub(crate) lacks_manager: bool,
    /// What the tools' options keep them from telling.
    pub(crate) remarks: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Unlisted {
    /// The counters of any port that was not listed.
    pub(crate) zeros: Readings,
    pub(crate) nodes_checked: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SweptPort {
    pub(crate) id: Mention,
    pub(crate) names: PortNames,
    /// An index into the survey's ports.
    pub(crate) far: Option<usize>,
    pub(crate) wire: Wire,
    pub(crate) readings: Readings,
    pub(crate) part: Option<Arc<CablePart>>,
    pub(crate) drops: Vec<LoggedDrop>,
    /// The same port in a dump of its own.
    pub(crate) dumped: Option<PortId>,
}

/// What people call a port's node.
#[derive(Clone, Debug, Default)]
pub(crate) struct PortNames {
    /// `leaf01`, or `node05 mlx5_0`.
    pub(crate) node: Arc<str>,
    /// Other nodes have that name too, so it needs its GUID beside it.
    pub(crate) is_shared: bool,
    /// That name is only its model's, as the factory set it.
    pub(crate) is_anonymous: bool,
    /// Present for an adapter whose description or dump names its host.
    pub(crate) host: Option<Arc<str>>,
    pub(crate) device: Option<Arc<str>>,
    /// It is a part of a switch that only looks like an adapter.
    pub(crate) is_internal: bool,
}

impl Subnet {
    /// Every survey, oldest first, if they are a history.
    pub(crate) fn history(&self) -> Option<Vec<&Survey>> {
        self.times.first()?;
        Some(self.before.iter().chain(&self.between).chain([&self.now]).collect())
    }

    /// From `before` to `now`, if dates say that time has passed.
    pub(crate) fn period(&self) -> Option<Period> {
        let (from, to) = (self.before.as_ref()?.collected?, self.now.collected?);
        if from < to { Some(Period { from, to }) } else { None }
    }
}

impl Survey {
    /// The first input, whose settings apply.
    pub(crate) fn source(&self) -> &str {
        self.sources.first().map_or("", String::as_str)
    }

    pub(crate) fn find(&self, port: &Mention) -> Option<usize> {
        port.guids().find_map(|guid| self.by_guid.get(&(guid, port.number)).copied())
    }

    /// Whether any port of this one's node is in it.
    pub(crate) fn has_node(&self, port: &Mention) -> bool {
        port.guids().any(|guid| {
            (1..=u8::MAX).any(|number| self.by_guid.contains_key(&(guid, number.into())))
        })
    }

    pub(crate) fn hardware_of(&self, port: &SweptPort) -> Hardware {
        match port.wire.speed {
            _ if !self.is_omni_path => Hardware::ConnectX,
            Some(Speed::OmniPath50 | Speed::OmniPath100) => Hardware::Cn5000,
            // A CN5000 runs at this speed too, beside an older switch.
            _ if port.id.model == Some(OPA100_ADAPTER) => Hardware::Opa100,
            _ => Hardware::Hfi1,
        }
    }

    pub(crate) fn far_of(&self, port: &SweptPort) -> Option<&SweptPort> {
        Some(&self.ports[port.far?])
    }
}

impl SweptPort {
    pub(crate) fn is_switch(&self) -> bool {
        self.id.gear == Some(Gear::Switch)
    }

    /// The node's name, with its GUID where the name does not tell it from others.
    pub(crate) fn node_label(&self) -> String {
        match self.id.guid() {
            Some(guid) if self.names.is_anonymous && self.is_switch() => format!("switch {guid}"),
            Some(guid) if self.names.is_anonymous => format!("adapter {guid}"),
            Some(guid) if self.names.is_shared => format!("{} ({guid})", self.names.node),
            _ => self.names.node.to_string(),
        }
    }

    /// `leaf01 port 5`, or `node05 mlx5_0:1`.
    pub(crate) fn label(&self) -> String {
        match (&self.names.host, &self.names.device) {
            (Some(host), Some(device)) => format!("{host} {device}:{}", self.id.number),
            _ => format!("{} port {}", self.node_label(), self.id.number),
        }
    }
}
