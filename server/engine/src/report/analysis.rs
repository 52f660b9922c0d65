//! The report of `analyze` and `diff`: the answer first, and then how it came about.

use std::cmp::Reverse;

use hfilens_base::hosts::short;
use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::conditions::{self, Condition};
use super::overview::{self, Absent};
use super::page::{Mark, Page};
use super::style::Style;
use super::unjudged::{self, Rest};
use super::{brief, cables, coverage, heading, port, words};
use crate::model::ProblemKind;
use crate::verdict::{HostReport, Report, Status};

const FILTERED: &str = "No counter here is zero, so the dump looks filtered (hfi1stats -z, or grep). \
    What is absent was not checked.";

pub(super) fn write(report: &Report, style: &Style, page: &mut dyn Page) {
    let all = conditions::all(report);
    match only_host(report) {
        Some(host) => write_one_host(report, host, &all, style, page),
        None => write_several_hosts(report, &all, style, page),
    }
    if style.brief || !report.fabrics.is_empty() {
        let notes = all.iter().filter(|found| found.is_of_switches() && found.is_mere_note());
        let title = if report.fabrics.is_empty() { "Notes on switches" } else { "Notes on cables" };
        conditions::write(title, notes, page);
    } else {
        write_cables(report, page);
    }
    unjudged::write_rest(report, page);
}

/// The verdict that the report opens with.
pub(crate) fn opening_verdict(report: &Report) -> String {
    match only_host(report) {
        Some(host) => verdict_on_only_host(report, host),
        None => overview::verdict(report, Absent::default()),
    }
}

/// The one host, if its verdict covers the report. It would not cover what was found on a switch.
fn only_host(report: &Report) -> Option<&HostReport> {
    let [host] = &report.hosts[..] else { return None };
    let mut of_cables = report.cables.iter().flat_map(|cable| &cable.findings);
    if report.fabrics.is_empty() && of_cables.all(|finding| finding.is_copy) {
        Some(host)
    } else {
        None
    }
}

fn verdict_on_only_host(report: &Report, host: &HostReport) -> String {
    let troubled = Troubled::of(report);
    let mut verdict = troubled.verdict(host);
    if !report.problems.is_empty() && !troubled.has(host) {
        verdict +=
            &format!("; {} in the rest of the input", plural(report.problems.len(), "problem"));
    }
    verdict
}

fn write_one_host(
    report: &Report,
    host: &HostReport,
    all: &[Condition<'_>],
    style: &Style,
    page: &mut dyn Page,
) {
    heading::write_for_host(host, verdict_on_only_host(report, host), style, page);
    write_whether_filtered(host, page);

    // If the two sides may be of different hosts, so may all that was found between them.
    let is_in_doubt = host.earlier.is_some()
        && report.problems.iter().any(|problem| problem.kind == ProblemKind::Ambiguous);
    if is_in_doubt {
        unjudged::write(report, Rest::Below, page);
    }
    if style.brief {
        // The worst port comes first, so this is the answer too.
        page.section("Ports");
        brief::write(host, page);
    } else {
        conditions::write_actions(all, page);
    }
    if !is_in_doubt {
        unjudged::write(report, Rest::Below, page);
    }
    if !style.brief {
        write_ports(host, page);
    }
}

fn write_several_hosts(report: &Report, all: &[Condition<'_>], style: &Style, page: &mut dyn Page) {
    heading::write_for_all(report, style, page);
    cables::write(report, page);
    conditions::write_actions(all, page);
    unjudged::write(report, Rest::Below, page);
    let troubled = Troubled::of(report);
    for host in report.dumped_hosts().iter().sorted_by_key(|host| Reverse(urgency(host))) {
        if style.brief {
            page.section(&format!("{}: {}", host.host, troubled.verdict(host)));
            write_whether_filtered(host, page);
            brief::write(host, page);
        } else {
            heading::write_for_host(host, troubled.verdict(host), style, page);
            write_whether_filtered(host, page);
            write_ports(host, page);
        }
    }
}

/// Sick hosts come first. The others keep the order of the input.
fn urgency(host: &HostReport) -> Status {
    host.status.max(Status::Note)
}

fn write_whether_filtered(host: &HostReport, page: &mut dyn Page) {
    if host.looks_filtered {
        page.line(Mark::Note, FILTERED);
    }
}

fn write_ports(host: &HostReport, page: &mut dyn Page) {
    for port in host.ports.iter().filter(|port| !port.workings.is_swept) {
        port::write(port, page);
    }
}

/// The cables that have findings, worst first.
fn write_cables(report: &Report, page: &mut dyn Page) {
    let mut cables: Vec<_> =
        report.cables.iter().filter(|cable| !cable.findings.is_empty()).collect();
    cables.sort_by_key(|cable| Reverse(cable.status));
    if !cables.is_empty() {
        page.section("Cables");
    }
    for cable in cables {
        page.item(cable.status.into(), &cable.label(), "");
        for finding in &cable.findings {
            port::write_finding(finding, page);
        }
    }
}

/// The hosts, and the whole inputs, that problems concern.
struct Troubled<'a> {
    hosts: FxHashSet<&'a str>,
    sources: FxHashSet<&'a str>,
}

impl<'a> Troubled<'a> {
    fn of(report: &'a Report) -> Self {
        let mut troubled = Self { hosts: FxHashSet::default(), sources: FxHashSet::default() };
        for problem in &report.problems {
            match &problem.host {
                Some(host) if !host.contains(['[', ',']) => troubled.hosts.insert(host),
                // A list is a `clush -b` label, which any host of that input may be under.
                _ => troubled.sources.insert(&problem.source),
            };
        }
        troubled
    }

    fn verdict(&self, host: &HostReport) -> String {
        let mut clauses = vec![if self.has(host) {
            words::incomplete_host_verdict(host)
        } else {
            words::host_verdict(host)
        }];
        if host.status != Status::Unknown {
            clauses.extend(coverage::clauses(std::slice::from_ref(host)));
        }
        clauses.join("; ")
    }

    fn has(&self, host: &HostReport) -> bool {
        let name = host.asked_from.as_ref().unwrap_or(&host.host);
        [&host.host, name, short(name)].iter().any(|name| self.hosts.contains(name))
            || host.sources().any(|source| self.sources.contains(source))
    }
}
