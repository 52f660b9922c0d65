//! What the kernel's log says of one adapter or port.

use std::fmt;

use super::address::Guid;
use super::stamp::Stamp;
use super::when::When;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KernelLog {
    /// Oldest first.
    pub(crate) messages: Vec<Message>,
    /// As of the last time that the link came up.
    pub(crate) neighbour: Option<Neighbour>,
    is_newest_first: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) event: Event,
    /// The catalogue's entry that explains it.
    pub(crate) entry: &'static str,
    /// The driver's words, without its prefix.
    pub(crate) text: String,
    pub(crate) stamp: Option<Stamp>,
    /// In its input. It keeps an adapter's messages in their places among a port's.
    pub(crate) line: usize,
}

/// What a message tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Event {
    /// At a boot, or a reset of the firmware.
    DriverLoaded,
    /// The link is up on the wire, and waits for the fabric manager.
    LinkInit,
    LinkUp,
    LinkDown,
    /// Why the link went down.
    DownReason,
    TrainingFailed,
    /// The link repaired or reported damaged packets.
    LinkError,
    ModuleInserted,
    ModuleRemoved,
    ModuleFault,
    Overheated,
    AdapterFailure,
    /// An error that the driver recovers from, or a doubt about the slot's power.
    Remark,
    /// The slot, or a bridge above it, is slower than the adapter.
    PcieLimited,
    PcieWhole,
    PcieCorrected,
    PcieUncorrected,
}

/// The port at the other end of the cable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neighbour {
    pub(crate) guid: Guid,
    pub(crate) port: u32,
    pub(crate) is_switch: bool,
}

impl fmt::Display for Neighbour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = if self.is_switch { "switch" } else { "adapter" };
        write!(f, "port {} of {node} {}", self.port, self.guid)
    }
}

impl Event {
    /// Whether it concerns one port's link, and not the whole adapter.
    pub(crate) fn is_of_link(self) -> bool {
        !matches!(
            self,
            Self::DriverLoaded
                | Self::PcieWhole
                | Self::Overheated
                | Self::AdapterFailure
                | Self::Remark
                | Self::PcieLimited
                | Self::PcieCorrected
                | Self::PcieUncorrected
        )
    }

    /// Whether every boot of a healthy host may log it.
    pub(crate) fn is_routine(self) -> bool {
        matches!(
            self,
            Self::DriverLoaded
                | Self::PcieWhole
                | Self::LinkInit
                | Self::LinkUp
                | Self::ModuleInserted
                | Self::ModuleRemoved
        )
    }
}

impl KernelLog {
    /// Adds the messages of the port's adapter, or of another input.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        if self.messages != other.messages {
            self.messages.extend_from_slice(&other.messages);
            self.is_newest_first |= other.is_newest_first;
            self.sort();
        }
        self.neighbour = self.neighbour.or(other.neighbour);
    }

    /// Dates the messages by the dump that they are in, and turns those of `journalctl -r` round.
    pub(crate) fn settle(&mut self, dump: When) {
        for message in &mut self.messages {
            message.stamp = message.stamp.map(|stamp| stamp.given(dump));
        }
        let stamps = || self.messages.iter().map(|message| message.stamp);
        if stamps().all(|stamp| stamp.is_some())
            && stamps().rev().is_sorted()
            && !stamps().is_sorted()
        {
            self.is_newest_first = true;
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.messages.sort_by_key(|message| message.line);
        if self.is_newest_first {
            self.messages.reverse();
        }
    }
}
