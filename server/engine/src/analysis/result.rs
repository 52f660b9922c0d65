//! What an analysis gives back. Serialised, this is the JSON of `analyze` and `diff`.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::delta::How;
use crate::catalog::{Catalog, Hardware};
use crate::checks::fleet::Measured;
use crate::checks::{CheckRun, Finding, Severity};
use crate::model::{Link, Problem};
use crate::window::{Basis, Elapsed, Metrics, Restart};

/// The verdict on every host.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    schema: u32,
    /// In the order of the input.
    pub hosts: Vec<HostReport>,
    /// What could not be read or judged.
    pub problems: Vec<Problem>,
}

/// A report of hosts that were judged one by one.
pub fn report_of(hosts: Vec<HostReport>, mut problems: Vec<Problem>) -> Report {
    problems.extend(hosts.iter().flat_map(|host| host.problems.iter().cloned()));
    Report { schema: 1, hosts, problems }
}

impl Report {
    /// The worst finding's severity.
    pub fn worst(&self) -> Option<Severity> {
        self.hosts.iter().flat_map(HostReport::findings).map(|finding| finding.severity).max()
    }

    /// Whether any check had data for any port.
    pub fn has_judged(&self) -> bool {
        self.hosts.iter().any(|host| host.status != Status::Unknown)
    }
}

/// The verdict on one host.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HostReport {
    /// Its name.
    pub host: String,
    /// The input that it was read from.
    pub source: String,
    /// When its last sample was taken, as RFC 3339 in UTC.
    pub collected: Option<String>,
    /// Its uptime then.
    pub uptime_s: Option<f64>,
    /// The worst of its ports'.
    pub status: Status,
    /// Its ports, by device and number.
    pub ports: Vec<PortReport>,
    /// Over an interval, the driver statistics that changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver_changes: Option<Vec<Change>>,
    #[serde(skip)]
    pub(crate) collected_unix_s: Option<i64>,
    #[serde(skip)]
    pub(crate) looks_filtered: bool,
    #[serde(skip)]
    pub(crate) catalog: Catalog,
    #[serde(skip)]
    pub(crate) problems: Vec<Problem>,
}

impl HostReport {
    /// The findings of all its ports.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.ports.iter().flat_map(|port| &port.findings)
    }

    pub(crate) fn ports_in_use(&self) -> impl Iterator<Item = &PortReport> {
        self.ports.iter().filter(|port| port.status != Status::Unused)
    }

    /// How many checks lacked data on a port in use.
    pub(crate) fn checks_without_data(&self) -> usize {
        self.ports_in_use().flat_map(|port| &port.no_data).unique().count()
    }

    pub(crate) fn suppressed(&self) -> usize {
        self.ports.iter().map(|port| port.suppressed).sum()
    }
}

/// The verdict on one port, or on counters that belong to no port.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PortReport {
    /// Such as `hfi1_0`, if the input names it.
    pub device: Option<String>,
    /// Its number, if the input gives it.
    pub port: Option<u8>,
    /// The kind of adapter.
    pub hardware: Hardware,
    /// The worst finding's severity, or why there is none.
    pub status: Status,
    /// What the metrics rest on.
    pub basis: Basis,
    /// Its figures.
    pub metrics: Metrics,
    /// Worst first.
    pub findings: Vec<Finding>,
    /// The checks that the input had no data for.
    pub no_data: Vec<&'static str>,
    /// How many findings the configuration left out.
    pub suppressed: usize,
    /// Over an interval, the counters of the port and its unit that changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    #[serde(skip)]
    pub(crate) inner: PortDetail,
}

/// What reports need to know about a port besides its published fields.
#[derive(Clone, Debug, Default)]
pub(crate) struct PortDetail {
    pub(crate) device_key: String,
    /// `hfi1_0:1`.
    pub(crate) label: String,
    /// `OPA100 (0.64 ns/flit, 100G)`.
    pub(crate) hardware_title: String,
    pub(crate) link: Link,
    pub(crate) owns_unit: bool,
    pub(crate) restart: Option<Restart>,
    /// The interval first, if there is one, then the totals.
    pub(crate) passes: Vec<Pass>,
    pub(crate) measures: Vec<Measured>,
    pub(crate) series: Vec<Point>,
}

/// One run of the checks.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    pub(crate) basis: Basis,
    pub(crate) elapsed: Option<Elapsed>,
    /// Name, value as printed, value in full, and meaning. Empty in a brief analysis.
    pub(crate) table: Vec<[String; 4]>,
    pub(crate) checks: Vec<CheckRun>,
}

/// The rates over one step between samples.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Point {
    /// Seconds from the first sample to the end of the step.
    pub(crate) at: f64,
    pub(crate) tx_gbps: Option<f64>,
    pub(crate) rx_gbps: Option<f64>,
    /// The share of the step spent waiting.
    pub(crate) waiting: Option<f64>,
}

/// One counter's change over an interval.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The catalogue's name for it.
    pub counter: String,
    /// `None` when it cannot be known; `how` says why.
    pub delta: Option<i128>,
    /// How it came about.
    pub how: How,
    /// The change and its rate in words. Empty in a brief analysis.
    #[serde(skip)]
    pub(crate) meaning: String,
}

/// A port's or host's state, least pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It never sent or received, or is switched off.
    Unused,
    /// No check had data.
    Unknown,
    /// No finding.
    Ok,
    /// Notes only.
    Note,
    /// At least one warning.
    Warning,
    /// At least one error.
    Error,
}

impl From<Severity> for Status {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Note => Self::Note,
            Severity::Warning => Self::Warning,
            Severity::Error => Self::Error,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unused => "unused",
            Self::Unknown => "unknown",
            Self::Ok => "ok",
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

impl PortReport {
    /// Adds a finding that was made outside the port's own checks.
    pub(crate) fn add(&mut self, finding: Finding) {
        self.status = self.status.max(finding.severity.into());
        let place = self.findings.partition_point(|known| known.severity >= finding.severity);
        self.findings.insert(place, finding);
    }
}
