//! What one run of a fabric tool said of many ports.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::address::Guid;
use super::cable_part::CablePart;
use super::readings::Readings;
use super::wire::Wire;

#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    pub(crate) tool: SweepTool,
    /// Which of the input's interleaved texts it is in.
    pub(crate) stream: u32,
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) collected: Option<Timestamp>,
    /// ibnetdiscover's own date. It has no zone, so it can only put two of them in order.
    pub(crate) printed: Option<DateTime>,
    pub(crate) sightings: Vec<Sighting>,
    /// It ran to its end, and nothing shows that it was asked for only a part of the fabric.
    pub(crate) is_whole: bool,
    /// How many nodes (ibqueryerrors) or links (opareport) it says that it checked.
    pub(crate) checked: Option<usize>,
    /// A zero for each counter that ibqueryerrors leaves out only when it is zero.
    pub(crate) omitted: Readings,
    /// What its options keep it from telling.
    pub(crate) remarks: Vec<String>,
}

/// Those that tell most about who a port is come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SweepTool {
    Snapshot,
    /// With `-M`. It reads other registers, so it is no later sample of a plain one.
    HardwareSnapshot,
    ExtractPerf,
    SlowLinks,
    Links,
    LinkErrors,
    Ibnetdiscover,
    IbnetdiscoverPorts,
    Iblinkinfo,
    Ibqueryerrors,
    /// `ibqueryerrors --counters`.
    IbTraffic,
}

impl SweepTool {
    pub(crate) fn command(self) -> &'static str {
        match self {
            Self::Snapshot => "opareport -o snapshot",
            Self::HardwareSnapshot => "opareport -M -o snapshot",
            Self::ExtractPerf => "opaextractperf2",
            Self::SlowLinks => "opareport -o slowlinks",
            Self::Links => "opareport -o links",
            Self::LinkErrors => "opareport -o errors",
            Self::Ibnetdiscover => "ibnetdiscover",
            Self::IbnetdiscoverPorts => "ibnetdiscover -p",
            Self::Iblinkinfo => "iblinkinfo",
            Self::Ibqueryerrors => "ibqueryerrors",
            Self::IbTraffic => "ibqueryerrors --counters",
        }
    }

    pub(crate) fn is_omni_path(self) -> bool {
        self < Self::Ibnetdiscover
    }

    /// Whether it lists sound links too, so that one which it lacks is not there.
    pub(crate) fn lists_every_link(self) -> bool {
        !matches!(self, Self::SlowLinks | Self::LinkErrors | Self::Ibqueryerrors | Self::IbTraffic)
    }
}

/// What a sweep says of one port.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sighting {
    pub(crate) port: Mention,
    pub(crate) far: Option<Mention>,
    pub(crate) wire: Wire,
    pub(crate) readings: Readings,
    pub(crate) part: Option<Arc<CablePart>>,
    /// Omni-Path's log of the last few times that the link went down.
    pub(crate) drops: Vec<LoggedDrop>,
    /// Counted from 1.
    pub(crate) line: u32,
}

/// As much as a tool gives to say which port it means.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mention {
    pub(crate) node_guid: Option<Guid>,
    /// A switch's ports all have the switch's own.
    pub(crate) port_guid: Option<Guid>,
    pub(crate) number: u32,
    pub(crate) lid: Option<u32>,
    /// The node's, as its owner or its factory set it.
    pub(crate) description: Option<Arc<str>>,
    pub(crate) gear: Option<Gear>,
    /// The PCI device id of the node's chip.
    pub(crate) model: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gear {
    Adapter,
    Switch,
}

impl Mention {
    /// The node's first.
    pub(crate) fn guids(&self) -> impl Iterator<Item = Guid> + use<> {
        [self.node_guid, self.port_guid].into_iter().flatten()
    }

    /// The node's, or the port's where only that is known.
    pub(crate) fn guid(&self) -> Option<Guid> {
        self.node_guid.or(self.port_guid)
    }

    /// Adds what only `other` says.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        self.node_guid = self.node_guid.or(other.node_guid);
        self.port_guid = self.port_guid.or(other.port_guid);
        self.lid = self.lid.or(other.lid);
        self.gear = self.gear.or(other.gear);
        self.model = self.model.or(other.model);
        if self.description.is_none() {
            self.description.clone_from(&other.description);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LoggedDrop {
    /// Why this port took the link down.
    pub(crate) own_reason: u8,
    /// What the other end announced.
    pub(crate) far_reason: u8,
    pub(crate) unix_s: i64,
}

impl LoggedDrop {
    /// A reboot, or a bounce or a switching off that someone asked for.
    pub(crate) fn was_on_purpose(self) -> bool {
        const ON_PURPOSE: [u8; 4] = [35, 39, 60, 61];
        ON_PURPOSE.contains(&self.own_reason) || ON_PURPOSE.contains(&self.far_reason)
    }
}

/// One line of a node-name map.
#[derive(Clone, Debug)]
pub(crate) struct NodeName {
    pub(crate) guid: Guid,
    pub(crate) name: Arc<str>,
}
