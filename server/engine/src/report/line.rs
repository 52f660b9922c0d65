//! `HOST STATUS key=count… [detail]`, with a line for each host that failed too.

use std::cmp::Reverse;

use hfilens_base::hosts::natural_key;
use hfilens_base::text::printable;
use itertools::Itertools;

use super::cables;
use crate::checks::{Finding, Severity};
use crate::model::Problem;
use crate::verdict::{CableEnd, HostReport, Report, Status};

#[derive(Default)]
struct Counts {
    ports: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
    problems: usize,
    no_data: usize,
    suppressed: usize,
}

impl Counts {
    fn of_findings<'a>(findings: impl Iterator<Item = &'a Finding>) -> Self {
        let mut counts = Self::default();
        for finding in findings {
            match finding.severity {
                Severity::Error => counts.errors += 1,
                Severity::Warning => counts.warnings += 1,
                Severity::Note => counts.notes += 1,
            }
        }
        counts
    }
}

pub(super) fn of(report: &Report) -> String {
    let of_hosts =
        report.problems.iter().filter_map(|problem| Some((problem.host.as_deref()?, problem)));
    let mut problems = of_hosts.into_group_map();
    let mut text = String::new();
    for host in &report.hosts {
        text += &host_line(host, &problems.remove(host.host.as_str()).unwrap_or_default());
    }
    if !report.fabrics.is_empty() {
        text += &fabric_line(report);
    }
    // The problems that are left are of hosts that gave nothing to judge.
    for (host, problems) in problems.into_iter().sorted_by_cached_key(|(host, _)| natural_key(host))
    {
        let counts = Counts { problems: problems.len(), ..Counts::default() };
        text += &line(host, Status::Unknown, counts, &problems[0].message);
    }
    text
}

fn host_line(host: &HostReport, problems: &[&Problem]) -> String {
    let mut serious = Vec::new();
    for port in &host.ports {
        for finding in port.findings.iter().filter(|finding| finding.is_serious()) {
            serious.push((
                finding.severity,
                format!("{} {}: {}", port.label, finding.check, finding.title),
            ));
        }
    }
    serious.sort_by_key(|&(severity, _)| Reverse(severity));
    let mut details: Vec<_> = serious.into_iter().map(|(_, detail)| detail).unique().collect();
    details.extend(problems.first().map(|problem| problem.message.clone()));

    let counts = Counts {
        ports: host.ports_in_use().count(),
        problems: problems.len(),
        no_data: host.checks_without_data(),
        suppressed: host.suppressed(),
        ..Counts::of_findings(host.findings())
    };
    line(&host.host, host.status, counts, &details.join("; "))
}

/// For the cables that end at no host, and so are on no host's line.
fn fabric_line(report: &Report) -> String {
    let cables = cables::without_a_host(report).collect_vec();
    let findings = || cables.iter().flat_map(|cable| &cable.findings);
    let problems = report.problems.iter().filter(|problem| problem.host.is_none()).collect_vec();
    let mut details = Vec::new();
    for cable in &cables {
        let ends = cable.ends.iter().map(CableEnd::label).join(" to ");
        for finding in cable.findings.iter().filter(|finding| finding.is_serious()) {
            details.push(format!("{ends} {}: {}", finding.check, finding.title));
        }
    }
    details.extend(problems.first().map(|problem| problem.message.clone()));
    let counts = Counts {
        ports: cables.iter().map(|cable| cable.ends.len()).sum(),
        problems: problems.len(),
        no_data: cables.iter().flat_map(|cable| &cable.no_data).unique().count(),
        suppressed: report.fabrics.iter().map(|fabric| fabric.suppressed).sum(),
        ..Counts::of_findings(findings())
    };
    let usual =
        if report.has_judged() && problems.is_empty() { Status::Ok } else { Status::Unknown };
    let status = findings().map(|finding| finding.severity.into()).max().unwrap_or(usual);
    line("(fabric)", status, counts, &details.join("; "))
}

fn line(host: &str, status: Status, counts: Counts, detail: &str) -> String {
    let Counts { ports, errors, warnings, notes, problems, no_data, suppressed } = counts;
    let host = printable(host).replace(char::is_whitespace, "_");
    let line = format!(
        "{host} {status} ports={ports} errors={errors} warnings={warnings} notes={notes} \
         problems={problems} no_data={no_data} suppressed={suppressed} {detail}"
    );
    format!("{}\n", line.trim_end())
}
