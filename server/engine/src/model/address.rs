//! The ways in which tools say which port they mean.

use std::fmt;
use std::sync::Arc;

use hfilens_base::text::printable;
use serde::{Serialize, Serializer};

use crate::catalog::Scope;

/// The number that a maker gives a port or a switch. It prints as `0x0002c90300a00050`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guid(pub u64);

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#018x}", self.0)
    }
}

impl Serialize for Guid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NodeKind {
    #[default]
    Host,
    Switch,
    /// Whatever has the port that a host asked for by LID or GUID.
    Unidentified,
}

/// What tells a node's adapters apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum DeviceName {
    /// Such as `hfi1_0`.
    Named(Arc<str>),
    #[default]
    Unnamed,
    /// Unnamed, and this far down a list of such, counted from 1.
    Nth(u32),
    /// Unnamed, with a port of this LID.
    Lid(u32),
    /// The unnamed device of a PCC query.
    Pcc,
    /// A switch or an unidentified node has ports, but no adapters.
    Whole,
}

impl DeviceName {
    pub(crate) fn named(name: &str) -> Self {
        Self::Named(printable(name).into())
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            _ => None,
        }
    }

    /// Whether the name is the driver's or udev's for an Omni-Path adapter: `hfi1_0`, `opap59s0`.
    pub(crate) fn is_omni_path(&self) -> bool {
        matches!(
            self.name().unwrap_or_default().as_bytes(),
            [b'h', b'f', b'i', ..] | [b'o', b'p', b'a', _, b'0'..=b'9', ..]
        )
    }

    /// The name for the next in a list of unnamed devices.
    pub(crate) fn next_unnamed(&self) -> Self {
        match self {
            Self::Nth(number) => Self::Nth(number.saturating_add(1)),
            _ => Self::Nth(2),
        }
    }

    /// Different for each of a node's adapters; empty where there is nothing to tell.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Named(name) => name.to_string(),
            Self::Unnamed | Self::Whole => String::new(),
            Self::Nth(number) => format!("#{number}"),
            Self::Lid(lid) => format!("LID {lid}"),
            Self::Pcc => "PCC".into(),
        }
    }

    /// One of its ports as reports name it, such as `hfi1_0:1`.
    pub(crate) fn label(&self, port: Option<u32>) -> String {
        let device = match (self, port) {
            (Self::Whole, Some(number)) => return format!("port {number}"),
            (Self::Unnamed | Self::Whole, _) => "unnamed".into(),
            (Self::Nth(number), _) => format!("unnamed #{number}"),
            _ => self.key(),
        };
        match port {
            Some(number) => format!("{device}:{number}"),
            None => device,
        }
    }
}

/// Where on a node some counters belong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    pub(crate) scope: Scope,
    /// For the driver's statistics, the adapter that they were listed under.
    pub(crate) device: DeviceName,
    pub(crate) port: Option<u32>,
}

impl Default for Address {
    fn default() -> Self {
        Self::port(DeviceName::Unnamed, None)
    }
}

impl Address {
    pub(crate) fn driver(listed_under: DeviceName) -> Self {
        Self { scope: Scope::Driver, device: listed_under, port: None }
    }

    pub(crate) fn unit(device: DeviceName) -> Self {
        Self { scope: Scope::Unit, device, port: None }
    }

    pub(crate) fn port(device: DeviceName, port: Option<u32>) -> Self {
        Self { scope: Scope::Port, device, port }
    }
}

/// A port of a host or of a switch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PortName {
    pub(crate) kind: NodeKind,
    pub(crate) node: Arc<str>,
    pub(crate) device: DeviceName,
    pub(crate) number: Option<u32>,
    pub(crate) guid: Option<Guid>,
}

impl PortName {
    /// Port `number` of an adapter such as `mlx5_0`.
    pub fn of_host(host: &str, device: &str, number: u32) -> Self {
        Self {
            kind: NodeKind::Host,
            node: printable(host).into(),
            device: DeviceName::named(device),
            number: Some(number),
            guid: None,
        }
    }

    /// Port `number` of a switch. Switches often share a name, so the GUID says which.
    pub fn of_switch(guid: Guid, name: &str, number: u32) -> Self {
        Self {
            kind: NodeKind::Switch,
            node: printable(name).into(),
            device: DeviceName::Whole,
            number: Some(number),
            guid: Some(guid),
        }
    }
}
