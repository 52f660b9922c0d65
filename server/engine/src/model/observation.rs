//! What one tool said of one port, unit or driver at one time.

use std::sync::Arc;

use jiff::Timestamp;

use super::address::{Address, DeviceName, Guid, NodeKind, PortName};
use super::link::Link;
use super::readings::Readings;
use super::when::When;

/// What was seen of one port at one time. Give it its counters with [`Input::add`].
///
/// [`Input::add`]: crate::Input::add
#[derive(Clone, Debug)]
pub struct Observation {
    pub(crate) kind: NodeKind,
    /// `None` when only the input's own name tells. For an unidentified node, the host that asked.
    pub(crate) node: Option<Arc<str>>,
    pub(crate) address: Address,
    pub(crate) guid: Option<Guid>,
    pub(crate) lid: Option<u32>,
    /// The network interface of a RoCE port, which is all that `ethtool` names.
    pub(crate) interface: Option<Arc<str>>,
    pub(crate) far_end: Option<Box<PortName>>,
    pub(crate) when: When,
    pub(crate) tool: Tool,
    pub(crate) readings: Readings,
    pub(crate) link: Link,
    pub(crate) origin: Origin,
}

/// When two tools give a counter equally well, the earlier one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Tool {
    Hfi1stats,
    PortStatus,
    Opainfo,
    PerfqueryExtended,
    SysfsExtended,
    Sysfs,
    Rdma,
    Perfquery,
    Ethtool,
    Ibstat,
    Ibstatus,
    IbvDevinfo,
    Ibportstate,
    /// The files of a network interface in sysfs.
    Interface,
    Mlxlink,
    EthtoolModule,
    KernelLog,
    Pcc,
    /// A program gave the numbers.
    Supplied,
}

/// Where in its input an observation stands.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    /// Which of the input's interleaved texts, or of a capture's files, it is in.
    pub(crate) stream: u32,
    /// How many headers and watch ticks stand above it there.
    pub(crate) stretch: u32,
    /// Counted from 1; 0 when there is no text.
    pub(crate) line: u32,
    /// The line of the command that printed it; 0 when none is visible.
    pub(crate) command_line: u32,
    /// The time that a log put before its line.
    pub(crate) logged: Option<Timestamp>,
    /// Nothing says that a repeat of it is of the same host and adapter.
    pub(crate) is_anonymous: bool,
    /// Its section in the source map, if one was made.
    pub(crate) section: Option<u32>,
}

impl Observation {
    /// An observation of this port, of no known time.
    pub fn of(port: PortName) -> Self {
        Self {
            kind: port.kind,
            node: Some(port.node),
            guid: port.guid,
            ..Self::new(Tool::Supplied, Address::port(port.device, port.number))
        }
    }

    /// Sets when it was made, in seconds since 1970 UTC. Several times of one port are its history.
    pub fn at(mut self, unix_s: i64) -> Self {
        self.when.collected = Timestamp::from_second(unix_s).ok();
        self
    }

    /// Sets how long its node had been up, which tells a reboot from a clear.
    pub fn with_uptime(mut self, seconds: f64) -> Self {
        self.when.uptime_s = Some(seconds);
        self
    }

    /// Sets the link's state, rate and width.
    pub fn with_link(self, link: Link) -> Self {
        Self { link, ..self }
    }

    /// Sets a host port's GUID, by which it is followed when its adapter is renamed.
    pub fn with_guid(self, guid: Guid) -> Self {
        Self { guid: Some(guid), ..self }
    }

    /// Sets the port's LID, by which what `perfquery LID PORT` printed elsewhere is joined to it.
    pub fn with_lid(self, lid: u32) -> Self {
        Self { lid: Some(lid), ..self }
    }

    /// Says what is at the other end of its cable.
    pub fn cabled_to(self, far_end: PortName) -> Self {
        Self { far_end: Some(Box::new(far_end)), ..self }
    }

    pub(crate) fn new(tool: Tool, address: Address) -> Self {
        Self {
            kind: NodeKind::Host,
            node: None,
            address,
            guid: None,
            lid: None,
            interface: None,
            far_end: None,
            when: When::default(),
            tool,
            readings: Readings::default(),
            link: Link::default(),
            origin: Origin::default(),
        }
    }

    /// Whether it is Omni-Path's, if its device or its counters tell.
    pub(crate) fn is_omni_path(&self) -> Option<bool> {
        if let Some(hardware) = self.link.card().hardware {
            return Some(hardware.is_omni_path());
        }
        match &self.address.device {
            DeviceName::Named(_) => Some(self.address.device.is_omni_path()),
            _ => self.readings.iter().find_map(|reading| reading.counter.is_omni_path()),
        }
    }
}
