//! `HOST STATUS key=count… [detail]`, with a line for each host that failed too.

use std::cmp::Reverse;

use hfilens_base::hosts::natural_key;
use hfilens_base::text::printable;
use itertools::Itertools;

use crate::checks::Severity;
use crate::model::Problem;
use crate::verdict::{HostReport, Report, Status};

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

pub(super) fn of(report: &Report) -> String {
    let of_hosts =
        report.problems.iter().filter_map(|problem| Some((problem.host.as_deref()?, problem)));
    let mut problems = of_hosts.into_group_map();
    let mut text = String::new();
    for host in &report.hosts {
        text += &host_line(host, &problems.remove(host.host.as_str()).unwrap_or_default());
    }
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

    let count = |severity| host.findings().filter(|finding| finding.severity == severity).count();
    let counts = Counts {
        ports: host.ports_in_use().count(),
        errors: count(Severity::Error),
        warnings: count(Severity::Warning),
        notes: count(Severity::Note),
        problems: problems.len(),
        no_data: host.checks_without_data(),
        suppressed: host.suppressed(),
    };
    line(&host.host, host.status, counts, &details.join("; "))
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
