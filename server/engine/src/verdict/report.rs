//! The verdict on every host.

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use super::cable::CableReport;
use super::fabric::{Congestion, FabricReport};
use super::port::{Change, PortReport};
use super::status::Status;
use crate::catalog::Catalog;
use crate::checks::{Finding, Severity};
use crate::model::{Problem, When};

/// The verdict on every host.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    schema: u32,
    /// Those with a dump in the order of the input, then those that only a fabric tool read. A
    /// switch is never among them.
    pub hosts: Vec<HostReport>,
    /// Empty unless the input says what is cabled to what.
    pub cables: Vec<CableReport>,
    /// Each link at which a fabric's waiting starts, those with the most victims first.
    pub congestion: Vec<Congestion>,
    /// Each fabric that fabric tools read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fabrics: Vec<FabricReport>,
    /// What could not be read or judged.
    pub problems: Vec<Problem>,
}

/// Indexes of a host in a report, and of one of its ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Row {
    pub(crate) host: usize,
    pub(crate) port: usize,
}

impl Report {
    /// The worst finding's severity.
    pub fn worst(&self) -> Option<Severity> {
        let of_hosts = self.hosts.iter().flat_map(HostReport::findings);
        let of_cables = self.cables.iter().flat_map(|cable| &cable.findings);
        of_hosts.chain(of_cables).map(|finding| finding.severity).max()
    }

    /// Whether any check had data for any port.
    pub fn has_judged(&self) -> bool {
        self.hosts.iter().any(|host| host.status != Status::Unknown)
            || self.cables.iter().any(|cable| cable.status != Status::Unknown)
            || self.fabrics.iter().any(|fabric| !fabric.screened_by.is_empty())
    }

    pub(crate) fn new(
        hosts: Vec<HostReport>,
        cables: Vec<CableReport>,
        problems: Vec<Problem>,
    ) -> Self {
        Self { schema: 1, hosts, cables, congestion: Vec::new(), fabrics: Vec::new(), problems }
    }

    /// The hosts that have a dump of their own.
    pub(crate) fn dumped_hosts(&self) -> &[HostReport] {
        &self.hosts[..self.hosts.partition_point(|host| !host.is_swept)]
    }

    /// The ports that are not only the end of a fabric's cable.
    pub(crate) fn dumped_ports(&self) -> impl Iterator<Item = (Row, &PortReport)> {
        self.ports().filter(|(_, port)| !port.workings.is_swept)
    }

    pub(crate) fn ports(&self) -> impl Iterator<Item = (Row, &PortReport)> {
        self.hosts.iter().enumerate().flat_map(|(host, judged)| {
            judged.ports.iter().enumerate().map(move |(port, judged)| (Row { host, port }, judged))
        })
    }

    pub(crate) fn port(&self, row: Row) -> &PortReport {
        &self.hosts[row.host].ports[row.port]
    }

    /// `node01 hfi1_0:1`.
    pub(crate) fn name_of(&self, row: Row) -> String {
        format!("{} {}", self.hosts[row.host].host, self.port(row).label)
    }
}

/// The verdict on one host.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HostReport {
    /// Its name; or such as `LID 12`, for a node that is known only by that.
    pub host: String,
    /// For such a node, the host that asked for its counters.
    pub asked_from: Option<String>,
    /// The input that its latest sample was read from.
    pub source: String,
    /// The other inputs that it is in.
    pub other_sources: Vec<String>,
    /// When its last sample was taken, as RFC 3339 in UTC.
    pub collected: Option<String>,
    /// Its uptime then.
    pub uptime_s: Option<f64>,
    /// In a comparison, the sample that it is compared with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) earlier: Option<Side>,
    /// The worst of its ports'.
    pub status: Status,
    /// Its ports, by device and number.
    pub ports: Vec<PortReport>,
    /// Over an interval, the driver statistics that changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver_changes: Option<Vec<Change>>,
    #[serde(skip)]
    pub(crate) collected_at: Option<Timestamp>,
    #[serde(skip)]
    pub(crate) catalog: Catalog,
    /// No counter is zero, which is the mark of `hfi1stats -z` or grep.
    #[serde(skip)]
    pub(crate) looks_filtered: bool,
    /// Only a fabric tool read it.
    #[serde(skip)]
    pub(crate) is_swept: bool,
}

/// Where and when one side of a host's comparison was read.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Side {
    pub(crate) source: String,
    pub(crate) collected: Option<Timestamp>,
    pub(crate) uptime_s: Option<f64>,
}

impl Side {
    pub(crate) fn new(source: &str, when: When) -> Self {
        Self { source: source.to_owned(), collected: when.collected, uptime_s: when.uptime_s }
    }
}

impl HostReport {
    /// The findings of all its ports.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.ports.iter().flat_map(|port| &port.findings)
    }

    /// Every input that it is in.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.source).chain(&self.other_sources).map(String::as_str)
    }

    pub(crate) fn later(&self) -> Side {
        Side { source: self.source.clone(), collected: self.collected_at, uptime_s: self.uptime_s }
    }

    pub(crate) fn suppressed(&self) -> usize {
        self.ports.iter().map(|port| port.suppressed).sum()
    }

    pub(crate) fn ports_in_use(&self) -> impl Iterator<Item = &PortReport> {
        self.ports.iter().filter(|port| port.status != Status::Unused)
    }

    /// How many checks lacked data on a port in use.
    pub(crate) fn checks_without_data(&self) -> usize {
        self.ports_in_use().flat_map(|port| &port.no_data).unique().count()
    }
}
