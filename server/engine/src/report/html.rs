//! The fleet as one self-contained page. The verdict is plain HTML; a script draws the rest from embedded data.

use askama::Template;
use hfilens_base::hosts::fold_to_paste;
use hfilens_base::text::{plural, ratio};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Mark, Style, port_verdict};
use crate::analysis::{Point, PortReport, Status};
use crate::checks::fleet::Group;
use crate::checks::{self, Check, Severity};
use crate::fleet::{self, Fleet, PortId, Ranked};

const HISTOGRAM_BINS: usize = 30;
/// Ports linked under one finding; the table has them all.
const MAX_LINKS: usize = 12;

#[derive(Template)]
#[template(path = "fleet.html")]
struct FleetPage<'a> {
    css: &'static str,
    script: &'static str,
    scope: String,
    verdict: String,
    generated: &'a str,
    unchecked: String,
    conditions: Vec<Condition<'a>>,
    outliers: Vec<Standing>,
    top: Vec<(&'static str, Vec<Standing>)>,
    host_lists: Vec<(&'static str, String)>,
    problems: Vec<String>,
    data: Data<'a>,
}

struct Condition<'a> {
    severity: Severity,
    symbol: &'static str,
    title: &'static str,
    check: &'static str,
    who: String,
    example: String,
    advice: &'a str,
    links: Vec<Link>,
}

struct Link {
    row: usize,
    name: String,
    counter: String,
}

struct Standing {
    link: Link,
    symbol: &'static str,
    text: String,
}

/// What the script reads; `fleet.js` describes the same shapes.
#[derive(Serialize)]
struct Data<'a> {
    checks: Vec<&'static str>,
    /// Findings point into this, since thousands of ports share a few texts.
    advice: Vec<&'a str>,
    ports: Vec<Row<'a>>,
    distributions: Vec<Distribution>,
}

#[derive(Serialize)]
struct Row<'a> {
    host: &'a str,
    source: &'a str,
    label: &'a str,
    hardware: crate::Hardware,
    status: Status,
    verdict: String,
    /// A letter for each check: error, warning, note, ok, `?` for no data, or `-` where it does not apply.
    checks: String,
    sent: Option<f64>,
    received: Option<f64>,
    waiting: Option<f64>,
    /// Severity, check, message, advice and counter.
    findings: Vec<(Severity, &'static str, &'a str, usize, &'a str)>,
    series: &'a [Point],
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

pub(super) fn render(fleet: &Fleet, style: &Style) -> String {
    let report = &fleet.report;
    let rows: FxHashMap<PortId, usize> = fleet::ports(report).map(|(id, _)| id).zip(0..).collect();
    let link = |id: PortId, counter: &str| Link {
        row: rows[&id],
        name: format!("{} {}", report.hosts[id.0].host, fleet::port(report, id).inner.label),
        counter: counter.to_owned(),
    };
    let standing = |ranked: &Ranked, mark: Mark, text| Standing {
        link: link(ranked.id, ranked.counter),
        symbol: mark.symbol(),
        text,
    };
    let conditions = fleet.shared_findings().into_iter().map(|shared| Condition {
        severity: shared.finding.severity,
        symbol: Mark::from(shared.finding.severity).symbol(),
        title: shared.finding.title,
        check: shared.finding.check,
        who: fleet.who(&shared),
        example: match shared.ports[..] {
            [(host, _), _, ..] => {
                format!("On {}: {}", report.hosts[host].host, shared.finding.message)
            }
            _ => shared.finding.message.clone(),
        },
        advice: &shared.finding.advice,
        links: shared
            .ports
            .iter()
            .take(MAX_LINKS)
            .map(|&id| link(id, shared.finding.counters.first().map_or("", String::as_str)))
            .collect(),
    });
    let top = fleet.top_lists().map(|ranked| {
        let ports = ranked.iter().map(|port| {
            standing(
                port,
                Mark::None,
                format!("{} ({})", port.place.impact(), port.place.against_peers(" the median")),
            )
        });
        (ranked[0].counter, ports.collect())
    });
    let needs_action = (!fleet.needs_action.is_empty())
        .then(|| ("Need action", fold_to_paste(&fleet.needs_action)));
    let page = FleetPage {
        css: include_str!("../../templates/fleet.css"),
        script: include_str!("../../templates/fleet.js"),
        scope: fleet.scope(),
        verdict: fleet.verdict(),
        generated: style.generated.as_deref().unwrap_or_default(),
        unchecked: fleet.mostly_unchecked().join(", "),
        conditions: conditions.collect(),
        outliers: fleet
            .outliers
            .iter()
            .map(|outlier| standing(outlier, outlier.severity.into(), outlier.place.describe()))
            .collect(),
        top: top.collect(),
        host_lists: needs_action.into_iter().chain(fleet.host_lists()).collect(),
        problems: report.problems.iter().map(ToString::to_string).collect(),
        data: data(fleet, &rows),
    };
    page.render().expect("the page's values all display")
}

fn data<'a>(fleet: &'a Fleet, rows: &FxHashMap<PortId, usize>) -> Data<'a> {
    let report = &fleet.report;
    let applies = |check: &&Check| fleet::ports(report).any(|(_, port)| state(port, check) != '-');
    let checks: Vec<_> = checks::port::ALL.iter().copied().filter(applies).collect();
    let advice: Vec<_> = report
        .hosts
        .iter()
        .flat_map(|host| host.findings())
        .map(|finding| finding.advice.as_str())
        .unique()
        .collect();
    let row = |((host, _), port): (PortId, &'a PortReport)| Row {
        host: &report.hosts[host].host,
        source: &report.hosts[host].source,
        label: &port.inner.label,
        hardware: port.hardware,
        status: port.status,
        verdict: port_verdict(port),
        checks: checks.iter().map(|check| state(port, check)).collect(),
        sent: port.metrics.tx_bytes,
        received: port.metrics.rx_bytes,
        waiting: port.metrics.wait_ratio.map(|ratio| (ratio * 1e4).round() / 1e4),
        findings: (port.findings.iter())
            .map(|found| {
                let advice = advice.iter().position(|&text| text == found.advice).unwrap_or(0);
                (
                    found.severity,
                    found.check,
                    found.message.as_str(),
                    advice,
                    found.counters.first().map_or("", String::as_str),
                )
            })
            .collect(),
        series: &port.inner.series,
    };
    Data {
        ports: fleet::ports(report).map(row).collect(),
        distributions: fleet
            .groups
            .iter()
            .filter_map(|peers| distribution(peers, fleet, rows))
            .collect(),
        checks: checks.iter().map(|check| check.name.as_str()).collect(),
        advice,
    }
}

fn state(port: &PortReport, check: &Check) -> char {
    let mut runs = port
        .inner
        .passes
        .iter()
        .flat_map(|pass| &pass.checks)
        .filter(|run| run.check.name == check.name)
        .peekable();
    match port
        .findings
        .iter()
        .find(|finding| finding.check_name == check.name)
        .map(|finding| finding.severity)
    {
        Some(Severity::Error) => 'e',
        Some(Severity::Warning) => 'w',
        Some(Severity::Note) => 'n',
        None if runs.peek().is_none() => '-',
        None if runs.any(|run| run.has_data) => 'o',
        None => '?',
    }
}

/// `None` when every port is at zero.
fn distribution(
    peers: &Group,
    fleet: &Fleet,
    rows: &FxHashMap<PortId, usize>,
) -> Option<Distribution> {
    let logs: Vec<_> = peers
        .members
        .iter()
        .filter(|member| member.measured.rate > 0.0)
        .map(|member| member.measured.rate.log10())
        .collect();
    let (low, high) = (logs.first()?.floor(), logs.last()?.floor() + 1.0);
    let mut bins = vec![0; HISTOGRAM_BINS];
    logs.iter().for_each(|log| {
        bins[(((log - low) / (high - low) * HISTOGRAM_BINS as f64) as usize)
            .min(HISTOGRAM_BINS - 1)] += 1
    });

    let outliers = fleet.outliers.iter().filter(|outlier| {
        outlier.counter == peers.measure.counter && outlier.place.likeness == peers.likeness
    });
    let like = peers.likeness;
    let hardware = serde_json::to_value(like.hardware).ok()?;
    let link = like
        .rate_gbps
        .map(|gbps| format!(" {gbps}G{}", if like.is_ethernet { " Ethernet" } else { "" }));
    Some(Distribution {
        counter: peers.measure.counter,
        title: format!(
            "{}; {}{}, {}; {}, {} at zero; median {}",
            peers.measure.per.label(),
            hardware.as_str()?,
            link.unwrap_or_default(),
            like.flow.describe(),
            plural(peers.members.len(), "port"),
            peers.members.len() - logs.len(),
            ratio(peers.median)
        ),
        range: (low, high),
        bins,
        median: peers.median,
        outliers: outliers.map(|outlier| (rows[&outlier.id], outlier.rate)).collect(),
    })
}
