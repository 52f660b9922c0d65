//! Many hosts at once: which to drain, which ports stand out, and which hosts are missing.

use std::collections::BTreeMap;

use serde::Serialize;

use super::job::JobReport;
use super::report::{Report, Row};
use crate::checks::Severity;
use crate::checks::fleet::{Group, Place};

/// A report, with its ports compared across hosts.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fleet {
    /// Each host's own verdict, by name, with the findings of the comparison added.
    #[serde(flatten)]
    pub report: Report,
    /// The ports that stand far above like ports, worst first.
    pub outliers: Vec<Ranked>,
    /// For each counter that ports are compared on, the five with the most impact.
    pub top: BTreeMap<&'static str, Vec<Ranked>>,
    /// Hosts with a warning or an error.
    pub needs_action: Vec<String>,
    /// Those of them whose own link or hardware is at fault. Draining the others would not help.
    pub drain: Vec<String>,
    /// Hosts that gave no counters, failed their last collection, or are on one side of a comparison only.
    pub missing: Vec<String>,
    /// Hosts whose counters restarted in the interval, or whose uptime is far below the median.
    pub rebooted: Vec<String>,
    /// Hosts whose dump is older than the rest.
    pub stale: Vec<String>,
    /// What its hosts lost, if a job's times were asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<JobReport>,
    #[serde(skip)]
    pub(crate) groups: Vec<Group>,
}

/// A port's standing on one measure.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The port's host.
    pub host: String,
    /// Its adapter, if the input names it.
    pub device: Option<String>,
    /// Its number, if the input gives it.
    pub port: Option<u32>,
    /// The counter that is compared.
    pub counter: &'static str,
    /// Its count, divided by the traffic that it goes with.
    pub rate: f64,
    /// The median of that rate among like ports.
    pub peer_median: f64,
    /// How many like ports there are, with this one.
    pub peers: usize,
    #[serde(skip)]
    pub(crate) row: Row,
    #[serde(skip)]
    pub(crate) place: Place,
    /// What it would be as an outlier.
    #[serde(skip)]
    pub(crate) severity: Severity,
}
