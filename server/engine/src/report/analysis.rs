//! The sanity report: for each port in use, its values in human units, its checks, and a summary.

use std::cmp::Reverse;

use hfilens_base::text::{bit_rate, bytes, duration, grouped, plural};
use itertools::Itertools;

use super::Style;
use super::page::{Mark, Page};
use crate::analysis::{Change, HostReport, How, Pass, PortReport, Report, Status};
use crate::checks::{CheckRun, Evidence, Finding, Severity};
use crate::model::Problem;
use crate::window::Basis;

pub(super) const TITLE: &str = "hfi1stats Analysis Report";

pub(super) fn write(report: &Report, style: &Style, page: &mut dyn Page) {
    let problems = report
        .problems
        .iter()
        .into_group_map_by(|problem| (problem.source.as_str(), problem.host.as_deref()));
    for host in &report.hosts {
        let is_incomplete = [Some(host.host.as_str()), None]
            .iter()
            .any(|&name| problems.contains_key(&(host.source.as_str(), name)));
        write_host(host, is_incomplete, style, page);
    }
    write_problems(&report.problems, usize::MAX, page);
}

pub(super) fn write_problems(problems: &[Problem], limit: usize, page: &mut dyn Page) {
    if !problems.is_empty() {
        page.section("Not read or not judged");
        problems
            .iter()
            .take(limit)
            .for_each(|problem| page.line(Mark::Warning, &problem.to_string()));
    }
    if problems.len() > limit {
        page.line(
            Mark::None,
            &format!("and {} more; --format json lists all", problems.len() - limit),
        );
    }
}

fn write_host(host: &HostReport, is_incomplete: bool, style: &Style, page: &mut dyn Page) {
    let hardware = host
        .ports_in_use()
        .chain(host.ports.iter().filter(|_| host.ports_in_use().next().is_none()));
    let verdict = verdict(host);
    let fields = [
        Some(("Source", host.source.clone())),
        Some(("Host", host.host.clone())),
        Some(("Hardware", hardware.map(|port| &port.inner.hardware_title).unique().join(", "))),
        host.collected
            .as_ref()
            .map(|time| ("Collected", time.replace('T', " ").replace('Z', " UTC"))),
        host.uptime_s.map(|seconds| ("Uptime", duration(seconds))),
        style.generated.clone().map(|time| ("Generated", time)),
        Some((
            "Verdict",
            if is_incomplete {
                format!(
                    "incomplete; in what was read: {}",
                    verdict.replace("healthy", "no fault found")
                )
            } else {
                verdict
            },
        )),
    ];
    page.title(TITLE, &fields.into_iter().flatten().collect::<Vec<_>>());
    if host.looks_filtered {
        page.line(Mark::Note, "No counter here is zero, so the dump looks filtered (hfi1stats -z, or grep). What is absent was not checked.");
    }
    for port in &host.ports {
        if port.status == Status::Unused {
            page.prose(&format!("{}:", port_title(port)), &port_verdict(port));
        } else {
            write_port(port, page);
        }
    }
}

/// `healthy (2 ports, 1 note)`. "Healthy" is kept for when every check had data.
pub fn verdict(host: &HostReport) -> String {
    let in_use = host.ports_in_use().count();
    let (no_data, suppressed) = (host.checks_without_data(), host.suppressed());
    let counts =
        [plural(in_use, "port")].into_iter().chain(counts(host.findings(), no_data, suppressed));
    format!("{} ({})", word(host.status, no_data + suppressed), counts.format(", "))
}

pub(crate) fn port_verdict(port: &PortReport) -> String {
    let link = &port.inner.link;
    match port.status {
        Status::Unused if link.is_disabled => "unused (disabled)".into(),
        Status::Unused if link.is_uncabled => "unused (no cable)".into(),
        Status::Unused => "unused (never sent or received)".into(),
        Status::Unknown => "not judged (no check had data)".into(),
        status => {
            let serious = port
                .findings
                .iter()
                .filter(|finding| finding.severity > Severity::Note)
                .map(|finding| finding.title)
                .unique()
                .join(", ");
            let counts =
                counts(port.findings.iter(), port.no_data.len(), port.suppressed).join(", ");
            let word = if serious.is_empty() {
                word(status, port.no_data.len() + port.suppressed)
            } else {
                &serious
            };
            if counts.is_empty() { word.to_owned() } else { format!("{word} ({counts})") }
        }
    }
}

/// The port's traffic in a few words.
pub(crate) fn port_summary(port: &PortReport) -> String {
    let metrics = &port.metrics;
    let is_interval = port.basis == Basis::Interval;
    let traffic = |total: Option<f64>, gbps: Option<f64>| {
        gbps.filter(|_| is_interval).map(bit_rate).or(total.map(bytes))
    };
    let pieces = [
        traffic(metrics.tx_bytes, metrics.tx_gbps).map(|amount| format!("{amount} sent")),
        traffic(metrics.rx_bytes, metrics.rx_gbps).map(|amount| format!("{amount} received")),
        metrics
            .wait_seconds
            .filter(|&seconds| seconds > 0.0)
            .map(|seconds| format!("{} waiting", duration(seconds))),
    ];
    pieces.into_iter().flatten().join(", ")
}

fn word(status: Status, unchecked: usize) -> &'static str {
    match status {
        Status::Error => "faulty",
        Status::Warning => "needs attention",
        Status::Unknown => "not judged",
        Status::Unused => "unused",
        Status::Ok | Status::Note if unchecked > 0 => "no fault found",
        Status::Ok | Status::Note => "healthy",
    }
}

fn counts<'a>(
    findings: impl Iterator<Item = &'a Finding>,
    no_data: usize,
    suppressed: usize,
) -> Vec<String> {
    let by_severity = findings.counts_by(|finding| finding.severity).into_iter().sorted().rev();
    let no_data = (no_data > 0).then(|| format!("{} without data", plural(no_data, "check")));
    let suppressed = (suppressed > 0).then(|| format!("{suppressed} suppressed"));
    by_severity
        .map(|(severity, count)| plural(count, &severity.to_string()))
        .chain(no_data)
        .chain(suppressed)
        .collect()
}

fn port_title(port: &PortReport) -> String {
    let label = &port.inner.label;
    match (port.device.as_deref().and_then(|name| name.strip_prefix("hfi1_")), port.port) {
        (Some(unit), Some(number)) => format!("Unit {unit}, Port {number} ({label})"),
        (Some(unit), None) => format!("Unit {unit} ({label})"),
        (None, _) => label.clone(),
    }
}

fn write_port(port: &PortReport, page: &mut dyn Page) {
    page.heading(&port_title(port));
    let passes = &port.inner.passes;
    let scope = |pass: &Pass| match (pass.basis, pass.elapsed) {
        (Basis::Interval, Some(elapsed)) => format!(": changes over {}", elapsed.describe()),
        (Basis::Interval, None) => ": changes over an unknown time (give --seconds)".into(),
        (Basis::Total, _) if passes.len() > 1 => ": totals".into(),
        (Basis::Total, _) => String::new(),
    };
    for pass in passes
        .iter()
        .filter(|pass| pass.basis == Basis::Interval || !pass.table.is_empty() || passes.len() == 1)
    {
        page.section(&format!("1. Normalized Units{}", scope(pass)));
        match pass.basis {
            Basis::Interval => write_changes(port.changes.as_deref().unwrap_or_default(), page),
            Basis::Total => write_totals(&pass.table, page),
        }
    }
    for pass in passes {
        page.section(&format!("2. Sanity Checks{}", scope(pass)));
        for run in &pass.checks {
            write_check(
                run,
                port.findings.iter().filter(|finding| finding.basis == pass.basis),
                port.suppressed > 0,
                page,
            );
        }
    }
    page.section("3. Summary");
    write_summary(port, page);
}

fn write_totals(table: &[[String; 4]], page: &mut dyn Page) {
    if table.is_empty() {
        return page.line(Mark::NoData, "no data: no traffic or wait counters");
    }
    page.table(
        &["Counter", "Raw", "Actual Value", "Meaning"],
        &table.iter().map(|row| row.to_vec()).collect::<Vec<_>>(),
    );
    if table.iter().any(|[_, raw, ..]| raw.ends_with('K')) {
        page.line(Mark::None, "Note: K suffix = ×1,000; the tool drops the last three digits");
    }
}

fn write_changes(changes: &[Change], page: &mut dyn Page) {
    let (reset, others): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.how == How::Reset);
    let row = |change: &Change| {
        vec![
            change.counter.clone(),
            change.delta.map_or("?".into(), grouped),
            change.meaning.clone(),
        ]
    };
    if !others.is_empty() {
        page.table(
            &["Counter", "Change", "Meaning"],
            &others.into_iter().map(row).collect::<Vec<_>>(),
        );
    }
    if !reset.is_empty() {
        let names = reset
            .iter()
            .take(8)
            .map(|change| change.counter.as_str())
            .chain((reset.len() > 8).then_some("…"))
            .join(", ");
        page.line(Mark::Note, &format!("{} reset: {names}", plural(reset.len(), "counter")));
    }
    if changes.is_empty() {
        page.line(Mark::None, "no counter changed");
    }
}

fn write_check<'a>(
    run: &CheckRun,
    findings: impl Iterator<Item = &'a Finding>,
    has_suppressed: bool,
    page: &mut dyn Page,
) {
    let findings: Vec<_> =
        findings.filter(|finding| finding.check_name == run.check.name).collect();
    page.item(
        Mark::None,
        &format!("{} {}", run.check.name.number(), run.check.title),
        run.check.formula,
    );
    let mut owes_a_tick = findings.is_empty() && !(has_suppressed && run.has_findings);
    for line in &run.lines {
        let is_cited = |name: &String| findings.iter().any(|finding| finding.cites(name));
        let mark = match line.evidence {
            _ if !line.counters.is_empty() && line.counters.iter().all(is_cited) => continue,
            Evidence::Missing => Mark::NoData,
            Evidence::Judged if std::mem::take(&mut owes_a_tick) => Mark::Ok,
            _ => Mark::None,
        };
        page.detail(mark, &line.text);
    }
    for finding in &findings {
        page.detail(finding.severity.into(), &finding.message);
        page.advice(&finding.advice);
    }
    if findings.is_empty() && has_suppressed && run.has_findings {
        page.detail(Mark::NoData, "a finding is suppressed by hfilens.toml");
    }
}

fn write_summary(port: &PortReport, page: &mut dyn Page) {
    let runs = port
        .inner
        .passes
        .iter()
        .flat_map(|pass| &pass.checks)
        .sorted_by_key(|run| !run.has_data)
        .unique_by(|run| run.check.name);
    let lines = runs.map(|run| {
        let mut findings =
            port.findings.iter().filter(|finding| finding.check_name == run.check.name).peekable();
        let (mark, outcome) = match findings.peek() {
            Some(worst) => {
                (worst.severity.into(), findings.map(|finding| finding.title).unique().join(", "))
            }
            None if run.has_findings && port.suppressed > 0 => (Mark::NoData, "suppressed".into()),
            None if run.has_data => (Mark::Ok, "no finding".into()),
            None => (Mark::NoData, "no data".into()),
        };
        (
            Reverse(mark),
            run.check.name.number(),
            format!("{} {}: {outcome}", run.check.name.number(), run.check.title),
        )
    });
    lines.sorted().for_each(|(Reverse(mark), _, line)| page.line(mark, &line));
}
