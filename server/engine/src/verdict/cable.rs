//! The verdict on one cable.

use std::sync::Arc;

use serde::Serialize;

use super::status::Status;
use crate::catalog::CheckName;
use crate::checks::{Finding, FindingKind};
use crate::model::{CablePart, Guid, Neighbour, NodeKind, PortName, SweptPort};

/// The verdict on one cable.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CableReport {
    /// Two, or one for a switch port whose far end is not known.
    pub ends: Vec<CableEnd>,
    /// The worst finding's severity, or why there is none.
    pub status: Status,
    /// Worst first. Of a host's own findings, it has those that blame the link.
    pub findings: Vec<Finding>,
    /// False for one that is gone or down.
    #[serde(rename = "up")]
    pub is_up: bool,
    /// In its slower direction, if a fabric tool gave it.
    pub rate_gbps: Option<f64>,
    /// Its length, model and serial number, if a fabric tool gave them.
    pub part: Option<Arc<CablePart>>,
    /// The checks that lacked data at one end or both.
    pub no_data: Vec<&'static str>,
    /// Present if it belongs on the list of cables to look at.
    #[serde(skip)]
    pub(crate) headline: Option<Box<Headline>>,
    /// A fabric tool told of it, and not a program.
    #[serde(skip)]
    pub(crate) is_swept: bool,
}

/// What a list with one line a cable says of it.
#[derive(Clone, Debug)]
pub(crate) struct Headline {
    pub(crate) tag: Tag,
    /// Its ends, with an arrow the way in which it is bad.
    pub(crate) route: String,
    /// The arrow or the dash in `route`.
    pub(crate) sign: &'static str,
    /// `route` starts at the cable's second end.
    pub(crate) is_reversed: bool,
    pub(crate) gist: String,
    pub(crate) advice: String,
}

/// In the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tag {
    Cable,
    Down,
    Gone,
    Moved,
}

impl Tag {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Cable => "CABLE",
            Self::Down => "DOWN",
            Self::Gone => "GONE",
            Self::Moved => "MOVED",
        }
    }
}

/// The port at one end of a cable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CableEnd {
    /// Its node's, or its own where only that is known.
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
    /// Its LID, if a fabric tool gave it.
    pub lid: Option<u32>,
    /// Present where its name and its port do not say which it is, or not as people would.
    #[serde(skip)]
    label: Option<String>,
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
        Self { guid: port.guid, port: port.number, name, kind, host, lid: None, label: None }
    }

    pub(crate) fn of_swept(port: &SweptPort) -> Self {
        let names = &port.names;
        let has_own_label = names.is_shared || names.is_anonymous || names.device.is_some();
        Self {
            guid: port.id.guid(),
            port: Some(port.id.number),
            name: names.node.to_string(),
            kind: if port.is_switch() { EndKind::Switch } else { EndKind::Adapter },
            host: names.host.as_deref().map(str::to_owned),
            lid: port.id.lid,
            label: if has_own_label { Some(port.label()) } else { None },
        }
    }

    /// The kernel's log gives a GUID, and no name.
    pub(crate) fn of_neighbour(neighbour: Neighbour) -> Self {
        Self {
            guid: Some(neighbour.guid),
            port: Some(neighbour.port),
            name: neighbour.guid.to_string(),
            kind: if neighbour.is_switch { EndKind::Switch } else { EndKind::Adapter },
            host: None,
            lid: None,
            label: None,
        }
    }

    /// `leaf01 port 5`.
    pub(crate) fn label(&self) -> String {
        match (&self.label, self.port) {
            (Some(label), _) => label.clone(),
            (None, Some(number)) => format!("{} port {number}", self.name),
            (None, None) => self.name.clone(),
        }
    }
}

impl CableReport {
    /// A report with nothing judged yet.
    pub(crate) fn blank(ends: Vec<CableEnd>) -> Self {
        Self {
            ends,
            status: Status::Unused,
            findings: Vec::new(),
            is_up: true,
            rate_gbps: None,
            part: None,
            no_data: Vec::new(),
            headline: None,
            is_swept: false,
        }
    }

    /// Whether something is wrong with the cable itself. Congestion that starts on it is not.
    pub(crate) fn needs_hands(&self) -> bool {
        let is_own = |finding: &Finding| finding.kind != FindingKind::CongestionRoot;
        self.findings.iter().any(|finding| finding.is_serious() && is_own(finding))
    }

    /// Whether it is up, and both its ends' errors were read.
    pub(crate) fn has_error_counts(&self) -> bool {
        self.is_up && !self.no_data.contains(&CheckName::CableErrors.as_str())
    }

    /// Its ends, in the way in which it is bad if it is.
    pub(crate) fn route(&self) -> String {
        self.headline.as_ref().map_or_else(|| self.label(), |headline| headline.route.clone())
    }

    pub(crate) fn label(&self) -> String {
        itertools::join(self.ends.iter().map(CableEnd::label), " — ")
    }
}
