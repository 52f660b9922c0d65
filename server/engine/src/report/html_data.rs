//! What the fleet page's script reads. `data.js` describes the same shapes.

use hfilens_base::text::{plural, ratio};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::names;
use super::words::port_verdict;
use crate::catalog::{CheckName, Hardware};
use crate::checks::fleet::Group;
use crate::checks::{self, Finding, FindingKind, Severity};
use crate::verdict::{Fleet, HostReport, PortReport, Report, Row, Status};
use crate::window::{Basis, Point};

const HISTOGRAM_BINS: usize = 30;
const DOES_NOT_APPLY: char = '-';

#[derive(Serialize)]
pub(super) struct Data<'a> {
    checks: Vec<&'static str>,
    /// Findings point into this, since thousands of ports share a few texts.
    topics: Vec<Topic<'a>>,
    ports: Vec<PortRow<'a>>,
    distributions: Vec<Distribution>,
}

#[derive(Serialize)]
struct PortRow<'a> {
    host: &'a str,
    source: &'a str,
    label: &'a str,
    /// What follows the label where the far end is known.
    far_end: String,
    hardware: Hardware,
    status: Status,
    verdict: String,
    /// A letter for each check; see `letter`.
    checks: String,
    sent: Option<f64>,
    received: Option<f64>,
    waiting: Option<f64>,
    findings: Vec<PortFinding<'a>>,
    series: &'a [Point],
}

/// What a finding has in common with others like it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
struct Topic<'a> {
    severity: Severity,
    check: &'static str,
    kind: FindingKind,
    title: &'static str,
    advice: &'a str,
    counters: &'a [String],
}

impl<'a> Topic<'a> {
    fn of(finding: &'a Finding) -> Self {
        Self {
            severity: finding.severity,
            check: finding.check,
            kind: finding.kind,
            title: finding.title,
            advice: &finding.advice,
            counters: &finding.counters,
        }
    }
}

#[derive(Serialize)]
struct PortFinding<'a> {
    /// An index into the topics.
    topic: usize,
    message: &'a str,
}

#[derive(Serialize)]
struct Distribution {
    counter: &'static str,
    title: String,
    /// The powers of ten at the two ends.
    range: (f64, f64),
    bins: Vec<usize>,
    median: f64,
    /// A row and its rate.
    outliers: Vec<(usize, f64)>,
}

/// For each host, the number of its first row in the table.
pub(super) struct RowNumbers(Vec<usize>);

impl RowNumbers {
    pub(super) fn of(report: &Report) -> Self {
        let mut firsts = Vec::with_capacity(report.hosts.len());
        let mut next = 0;
        for host in &report.hosts {
            firsts.push(next);
            next += host.ports.len();
        }
        Self(firsts)
    }

    pub(super) fn get(&self, row: Row) -> usize {
        self.0[row.host] + row.port
    }
}

impl<'a> Data<'a> {
    pub(super) fn of(fleet: &'a Fleet, numbers: &RowNumbers) -> Self {
        let report = &fleet.report;
        let mut checks: Vec<_> = checks::port::ALL.iter().map(|check| check.name).collect();
        checks
            .retain(|&check| report.ports().any(|(_, port)| letter(port, check) != DOES_NOT_APPLY));
        let findings = report.hosts.iter().flat_map(HostReport::findings);
        let topics: Vec<_> = findings.map(Topic::of).unique().collect();
        let topic_numbers = topics.iter().copied().zip(0..).collect();
        Self {
            ports: report
                .ports()
                .map(|(row, port)| port_row(&report.hosts[row.host], port, &checks, &topic_numbers))
                .collect(),
            distributions: fleet
                .groups
                .iter()
                .filter_map(|group| distribution(group, fleet, numbers))
                .collect(),
            checks: checks.iter().map(|check| check.as_str()).collect(),
            topics,
        }
    }
}

fn port_row<'a>(
    host: &'a HostReport,
    port: &'a PortReport,
    checks: &[CheckName],
    topic_numbers: &FxHashMap<Topic<'a>, usize>,
) -> PortRow<'a> {
    let mut findings = Vec::new();
    for finding in &port.findings {
        let topic = topic_numbers[&Topic::of(finding)];
        findings.push(PortFinding { topic, message: &finding.message });
    }
    PortRow {
        host: &host.host,
        source: &host.source,
        label: &port.label,
        far_end: names::far_end(port),
        hardware: port.hardware,
        status: port.status,
        verdict: port_verdict(port),
        checks: checks.iter().map(|&check| letter(port, check)).collect(),
        sent: port.metrics.tx_bytes,
        received: port.metrics.rx_bytes,
        waiting: port.metrics.wait_ratio.map(|ratio| (ratio * 1e4).round() / 1e4),
        findings,
        series: &port.workings.timeline,
    }
}

/// Error, warning, note, suppressed, ok, or `?` for no data.
fn letter(port: &PortReport, check: CheckName) -> char {
    if let Some(worst) = port.findings.iter().find(|finding| finding.check_name == check) {
        return match worst.severity {
            Severity::Error => 'e',
            Severity::Warning => 'w',
            Severity::Note => 'n',
        };
    }
    if port.workings.suppressed_checks.contains(&check) {
        return 's';
    }
    let runs = port.workings.runs().filter(|run| run.check.name == check);
    match runs.map(|run| run.has_data).max() {
        // What little was read of a port that could not be judged does not make it fine.
        Some(true) if port.status != Status::Unknown => 'o',
        Some(_) => '?',
        None => DOES_NOT_APPLY,
    }
}

/// `None` when every port is at zero.
fn distribution(group: &Group, fleet: &Fleet, numbers: &RowNumbers) -> Option<Distribution> {
    let rates = group.members.iter().map(|member| member.measured.rate);
    let logs: Vec<_> = rates.filter(|&rate| rate > 0.0).map(f64::log10).collect();
    let mut low = logs.first()?.floor();
    let high = logs.last()?.floor() + 1.0;
    // Where half the ports are at zero, the median lies below the lowest bar.
    if group.median > 0.0 {
        low = low.min(group.median.log10().floor());
    }
    let mut bins = vec![0; HISTOGRAM_BINS];
    for log in &logs {
        let bin = ((log - low) / (high - low) * HISTOGRAM_BINS as f64) as usize;
        bins[bin.min(HISTOGRAM_BINS - 1)] += 1;
    }
    let mut outliers = Vec::new();
    for outlier in &fleet.outliers {
        if outlier.counter == group.measure.counter && outlier.place.likeness == group.likeness {
            outliers.push((numbers.get(outlier.row), outlier.rate));
        }
    }

    let like = group.likeness;
    let mut kind = serde_json::to_value(like.hardware).ok()?.as_str()?.to_owned();
    if let Some(gbps) = like.rate_gbps() {
        kind += &format!(" {gbps}G{}", if like.is_ethernet { " Ethernet" } else { "" });
    }
    // Totals and changes are never compared, and may each have a plot.
    if like.basis == Basis::Interval {
        kind += ", changes";
    }
    let title = format!(
        "{}; {kind}, {}; {}, {} at zero; median {}",
        group.measure.per.label(),
        like.flow.describe(),
        plural(group.members.len(), "port"),
        group.members.len() - logs.len(),
        ratio(group.median)
    );
    Some(Distribution {
        counter: group.measure.counter,
        title,
        range: (low, high),
        bins,
        median: group.median,
        outliers,
    })
}
