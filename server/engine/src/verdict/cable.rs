//! The verdict on one cable.

use serde::Serialize;

use super::status::Status;
use crate::checks::Finding;
use crate::model::{Guid, Neighbour, NodeKind, PortName};

/// The verdict on one cable.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CableReport {
    /// Two, or one for a switch port whose far end is not known.
    pub ends: Vec<CableEnd>,
    /// The worst finding's severity, or why there is none.
    pub status: Status,
    /// Worst first: all of a switch end's, and those of a host's end that blame the link.
    pub findings: Vec<Finding>,
}

/// The port at one end of a cable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CableEnd {
    /// The switch's or the port's, if it is known.
    pub guid: Option<Guid>,
    /// The port's number.
    pub port: Option<u32>,
    /// The switch's name, or the host's and the adapter's.
    pub name: String,
    /// What it is a port of.
    #[serde(rename = "type")]
    pub kind: EndKind,
    /// The host, for an adapter.
    pub host: Option<String>,
}

/// What a cable is plugged into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EndKind {
    /// A host's adapter.
    Adapter,
    /// A switch.
    Switch,
}

impl CableEnd {
    pub(crate) fn of(port: &PortName) -> Self {
        let node = port.node.to_string();
        let (name, kind, host) = match port.kind {
            NodeKind::Switch => (node, EndKind::Switch, None),
            _ => (format!("{node} {}", port.device.key()), EndKind::Adapter, Some(node)),
        };
        Self { guid: port.guid, port: port.number, name, kind, host }
    }

    /// The kernel's log gives a GUID, and no name.
    pub(crate) fn of_neighbour(neighbour: Neighbour) -> Self {
        Self {
            guid: Some(neighbour.guid),
            port: Some(neighbour.port),
            name: neighbour.guid.to_string(),
            kind: if neighbour.is_switch { EndKind::Switch } else { EndKind::Adapter },
            host: None,
        }
    }

    /// `leaf01 port 5`.
    pub(crate) fn label(&self) -> String {
        match self.port {
            Some(number) => format!("{} port {number}", self.name),
            None => self.name.clone(),
        }
    }
}

impl CableReport {
    pub(crate) fn label(&self) -> String {
        itertools::join(self.ends.iter().map(CableEnd::label), " — ")
    }
}
