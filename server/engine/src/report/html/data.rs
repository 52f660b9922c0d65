//! What the fleet page's script reads. `data.js` describes the same shapes.

use hfilens_base::text::{plural, ratio};
use serde::Serialize;

use super::cables::Job;
use super::column::Pooled;
use super::map::Map;
use super::topics::{ShortFinding, Topic, Topics};
use crate::catalog::{CheckName, Hardware};
use crate::checks::fleet::Group;
use crate::checks::{self, Severity};
use crate::report::names;
use crate::report::words::port_verdict;
use crate::verdict::{Fleet, PortReport, Report, Row, Status};
use crate::window::{Basis, Point};

const HISTOGRAM_BINS: usize = 30;
const DOES_NOT_APPLY: char = '-';

#[derive(Serialize)]
pub(super) struct Data<'a> {
    checks: Vec<&'static str>,
    /// Findings point into this.
    topics: Vec<Topic<'a>>,
    ports: Ports<'a>,
    distributions: Vec<Distribution>,
    pub(super) map: Option<Map<'a>>,
}

/// The table's rows, in columns.
#[derive(Serialize)]
struct Ports<'a> {
    host: Pooled<&'a str>,
    source: Pooled<&'a str>,
    label: Pooled<&'a str>,
    /// What follows the label where the far end is known.
    far_end: Vec<String>,
    hardware: Pooled<Hardware>,
    status: Pooled<Status>,
    verdict: Pooled<String>,
    /// A letter for each check; see `letter`. Empty for a port that only a fabric tool read.
    checks: Pooled<String>,
    sent: Vec<Option<f64>>,
    received: Vec<Option<f64>>,
    waiting: Vec<Option<f64>>,
    findings: Vec<Vec<ShortFinding<'a>>>,
    series: Vec<&'a [Point]>,
    /// The first and the last sample of its history, in seconds since 1970.
    sampled: Pooled<Option<[i64; 2]>>,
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
    pub(super) fn of(fleet: &'a Fleet, numbers: &RowNumbers, jobs: &[Job<'a>]) -> Self {
        let report = &fleet.report;
        let mut checks: Vec<_> = checks::port::ALL.iter().map(|check| check.name).collect();
        checks.retain(|&check| {
            report.dumped_ports().any(|(_, port)| letter(port, check) != DOES_NOT_APPLY)
        });
        let topics = Topics::of(report);
        Self {
            ports: ports(report, &checks, &topics),
            map: Map::of(report, jobs, &topics),
            distributions: fleet
                .groups
                .iter()
                .filter_map(|group| distribution(group, fleet, numbers))
                .collect(),
            checks: checks.iter().map(|check| check.as_str()).collect(),
            topics: topics.all,
        }
    }
}

fn ports<'a>(report: &'a Report, checks: &[CheckName], topics: &Topics<'a>) -> Ports<'a> {
    let hosts = || report.ports().map(|(row, _)| &report.hosts[row.host]);
    let ports = || report.ports().map(|(_, port)| port);
    let rounded = |ratio: f64| (ratio * 1e4).round() / 1e4;
    Ports {
        host: hosts().map(|host| host.host.as_str()).collect(),
        source: hosts().map(|host| host.source.as_str()).collect(),
        label: ports().map(|port| port.label.as_str()).collect(),
        far_end: ports().map(names::far_end).collect(),
        hardware: ports().map(|port| port.hardware).collect(),
        status: ports().map(status).collect(),
        verdict: ports().map(verdict).collect(),
        checks: ports().map(|port| letters(port, checks)).collect(),
        sent: ports().map(|port| port.metrics.tx_bytes).collect(),
        received: ports().map(|port| port.metrics.rx_bytes).collect(),
        waiting: ports().map(|port| port.metrics.wait_ratio.map(rounded)).collect(),
        findings: ports().map(|port| topics.shorten(&port.findings)).collect(),
        series: ports().map(|port| &port.workings.timeline[..]).collect(),
        sampled: ports().map(sampled).collect(),
    }
}

fn sampled(port: &PortReport) -> Option<[i64; 2]> {
    let period = port.workings.history.as_ref()?.period;
    Some([period.from.as_second(), period.to.as_second()])
}

/// A topology alone says that a link is up at its rate, which does not make the port healthy.
fn lacks_error_counts(port: &PortReport) -> bool {
    port.workings.is_swept
        && port.status == Status::Ok
        && port.no_data.contains(&CheckName::CableErrors.as_str())
}

fn status(port: &PortReport) -> Status {
    if lacks_error_counts(port) { Status::Unknown } else { port.status }
}

fn verdict(port: &PortReport) -> String {
    if lacks_error_counts(port) {
        "no fault found, but its errors were not read".to_owned()
    } else if port.workings.is_swept && port.status == Status::Ok {
        "no fault found in its cable".to_owned()
    } else {
        port_verdict(port)
    }
}

fn letters(port: &PortReport, checks: &[CheckName]) -> String {
    if port.workings.is_swept {
        return String::new();
    }
    checks.iter().map(|&check| letter(port, check)).collect()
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

    Some(Distribution {
        counter: group.measure.counter,
        title: title(group, group.members.len() - logs.len())?,
        range: (low, high),
        bins,
        median: group.median,
        outliers,
    })
}

/// What is measured, and among which ports.
fn title(group: &Group, ports_at_zero: usize) -> Option<String> {
    let like = group.likeness;
    // As the table's column spells it.
    let mut kind = serde_json::to_value(like.hardware).ok()?.as_str()?.to_owned();
    if let Some(gbps) = like.rate_gbps() {
        kind += &format!(" {gbps}G{}", if like.is_ethernet { " Ethernet" } else { "" });
    }
    // Totals and changes are never compared, and may each have a plot.
    if like.basis == Basis::Interval {
        kind += ", changes";
    }
    Some(format!(
        "{}; {kind}, {}; {}, {ports_at_zero} at zero; median {}",
        group.measure.per.label(),
        like.flow.describe(),
        plural(group.members.len(), "port"),
        ratio(group.median)
    ))
}
