//! Many hosts at once: which to drain, which ports stand out, and which hosts are missing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::report::{Report, Row};
use super::status::Status;
use crate::checks::fleet::{Group, Place};
use crate::checks::{self, Finding, Severity};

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
    /// Hosts that gave no counters, or are on one side of a comparison only.
    pub missing: Vec<String>,
    /// Hosts whose counters restarted in the interval, or whose uptime is far below the median.
    pub rebooted: Vec<String>,
    /// Hosts whose dump is older than the rest, as when their last collection failed.
    pub stale: Vec<String>,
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

/// One condition, and every port that has it.
pub(crate) struct Shared<'a> {
    /// The first port's.
    pub(crate) finding: &'a Finding,
    pub(crate) ports: Vec<Row>,
}

impl Fleet {
    /// Each condition once, worst first, and among equals the rarest: it points at a port.
    pub(crate) fn shared_findings(&self) -> Vec<Shared<'_>> {
        let mut groups: BTreeMap<_, Shared<'_>> = BTreeMap::new();
        for (row, port) in self.report.ports() {
            for finding in &port.findings {
                // Ports stand together only where one next step is right for them all.
                let key = (finding.severity, finding.check, finding.kind, &finding.advice);
                let group = groups.entry(key).or_insert(Shared { finding, ports: Vec::new() });
                if group.ports.last() != Some(&row) {
                    group.ports.push(row);
                }
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| (Reverse(group.finding.severity), group.ports.len()));
        groups
    }

    /// The checks that had no data on most ports in use.
    pub(crate) fn mostly_unchecked(&self) -> Vec<&'static str> {
        let ports = self.report.ports().map(|(_, port)| port);
        let in_use: Vec<_> = ports.filter(|port| port.status != Status::Unused).collect();
        let counts = in_use.iter().flat_map(|port| port.no_data.iter().copied()).counts();
        let names = checks::port::ALL.iter().map(|check| check.name.as_str());
        names
            .filter(|name| counts.get(name).is_some_and(|count| 2 * count > in_use.len()))
            .collect()
    }
}
