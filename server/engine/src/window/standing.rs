//! What holds for a port whatever the span of time: its hardware, its link, and whether it is used.

use jiff::Timestamp;

use super::counters::Counters;
use super::section::Section;
use super::traffic::{RECEIVED, SENT};
use crate::catalog::{Catalog, Hardware, Profile};
use crate::model::{Link, LinkState, Readings};

#[derive(Clone)]
pub(crate) struct Standing<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) profile: &'a Profile,
    /// The user's own size of a tick, in bytes.
    pub(crate) tick_bytes: Option<f64>,
    pub(crate) link: Link,
    /// When the host's latest sample was taken.
    pub(crate) collected: Option<Timestamp>,
    /// In a comparison, when the earlier side was.
    pub(crate) compared_with: Option<Timestamp>,
    /// Its reader has no command line, so advice names no flag.
    pub(crate) is_for_editor: bool,
    /// The link's highest rate in any sample.
    pub(crate) highest_rate_gbps: Option<f64>,
    pub(crate) traffic: Traffic,
    /// An earlier sample, or the kernel's log, shows its link up.
    pub(crate) was_up: bool,
    /// A unit's counters are judged once, on its first port in use.
    pub(crate) owns_unit: bool,
    /// It stands for all the ports of a host that uses none.
    pub(crate) speaks_for_idle_host: bool,
}

/// Whether a port has ever sent or received.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Traffic {
    Unknown,
    Never,
    Carried,
}

impl Traffic {
    pub(crate) fn of(readings: &Readings, catalog: &Catalog) -> Self {
        let profile = catalog.profile(Hardware::Unknown);
        let counters = Counters::new(profile, Section::of(readings), Section::empty());
        match (SENT.has_traffic(&counters), RECEIVED.has_traffic(&counters)) {
            (Some(true), _) | (_, Some(true)) => Self::Carried,
            (Some(false), Some(false)) => Self::Never,
            _ => Self::Unknown,
        }
    }
}

/// How surely a port is in use, most surely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    InUse,
    Unknown,
    Unused,
}

impl Usage {
    pub(crate) fn of(link: &Link, traffic: Traffic) -> Self {
        match traffic {
            _ if link.is_switched_off() => Self::Unused,
            Traffic::Carried => Self::InUse,
            _ if link.state == Some(LinkState::Active) => Self::InUse,
            _ if link.sees_far_end() => Self::InUse,
            // A hypervisor has many virtual functions that no guest has taken up.
            _ if link.awaits_manager() && !link.card().is_virtual => Self::InUse,
            Traffic::Unknown if link.state.is_none() && !link.is_uncabled => Self::Unknown,
            Traffic::Unknown | Traffic::Never => Self::Unused,
        }
    }
}

impl Standing<'_> {
    pub(crate) fn usage(&self) -> Usage {
        // A guest that stops leaves its virtual function down.
        if self.was_up && !self.link.is_switched_off() && !self.link.card().is_virtual {
            return Usage::InUse;
        }
        Usage::of(&self.link, self.traffic)
    }

    pub(crate) fn is_unused(&self) -> bool {
        self.usage() == Usage::Unused
    }

    /// Whether it is a spare: unused beside a port that works, and with its link known to be off.
    pub(crate) fn is_shelved(&self) -> bool {
        let link = &self.link;
        self.is_unused()
            && !self.speaks_for_idle_host
            && (link.is_disabled || link.is_uncabled || link.state == Some(LinkState::Down))
    }

    /// The link's own rate where a tool gave it, or else that of a whole link of its kind.
    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        self.link.data_rate_gbps().or(self.profile.rate_gbps)
    }
}
