//! The report of each host in turn.

use hfilens_base::hosts::short;
use hfilens_base::text::{duration, plural, printable, significant};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::page::{Mark, Page};
use super::style::Style;
use super::{comparison, port, sections, words};
use crate::model::{ANALYSIS_TITLE, HFI1STATS_TITLE, LinkState, written};
use crate::verdict::{HostReport, PortReport, Report};

const FILTERED: &str = "No counter here is zero, so the dump looks filtered (hfi1stats -z, or grep). \
    What is absent was not checked.";

pub(super) fn write(report: &Report, style: &Style, page: &mut dyn Page) {
    let troubled = Troubled::of(report);
    for host in &report.hosts {
        let verdict = if troubled.has(host) {
            words::incomplete_host_verdict(host)
        } else {
            words::host_verdict(host)
        };
        write_heading(host, verdict, style, page);
        if host.looks_filtered {
            page.line(Mark::Note, FILTERED);
        }
        for port in &host.ports {
            port::write(port, page);
        }
    }
    sections::write_cables(report, usize::MAX, page);
    sections::write_problems(&report.problems, usize::MAX, page);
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

    fn has(&self, host: &HostReport) -> bool {
        let name = host.asked_from.as_ref().unwrap_or(&host.host);
        [&host.host, name, short(name)].iter().any(|name| self.hosts.contains(name))
            || host.sources().any(|source| self.sources.contains(source))
    }
}

fn write_heading(host: &HostReport, verdict: String, style: &Style, page: &mut dyn Page) {
    let mut fields = comparison::fields(std::slice::from_ref(host));
    match &host.earlier {
        Some(earlier) => {
            let others: Vec<_> =
                host.other_sources.iter().filter(|&source| *source != earlier.source).collect();
            if !others.is_empty() {
                fields.push(("With", other_files(&others)));
            }
        }
        None if host.other_sources.is_empty() => fields.push(("Source", host.source.clone())),
        None => {
            let others = other_files(&host.other_sources);
            fields.push(("Source", format!("{}, with {others}", host.source)));
        }
    }
    match &host.asked_from {
        Some(asker) => fields.push(("Node", format!("{}, as read from {asker}", host.host))),
        None => fields.push(("Host", host.host.clone())),
    }
    let mut shown: Vec<_> = host.ports_in_use().collect();
    if shown.is_empty() {
        shown.extend(&host.ports);
    }
    fields.push(("Hardware", shown.iter().map(|port| hardware(host, port)).unique().join(", ")));
    if let Some(time) = host.collected_at
        && host.earlier.is_none()
    {
        fields.push(("Collected", written(time)));
    }
    if let Some(seconds) = host.uptime_s {
        fields.push(("Uptime", duration(seconds)));
    }
    if let Some(time) = &style.generated {
        fields.push(("Generated", time.clone()));
    }
    fields.push(("Verdict", verdict));
    let is_omni_path = host.ports.iter().all(|port| port.hardware.is_omni_path());
    page.title(if is_omni_path { HFI1STATS_TITLE } else { ANALYSIS_TITLE }, &fields);
}

fn other_files(sources: &[impl AsRef<str>]) -> String {
    match sources {
        [only] => only.as_ref().to_owned(),
        several => plural(several.len(), "other file"),
    }
}

/// `probably CN5000 (0.16 ns/flit, 400G)`.
fn hardware(host: &HostReport, port: &PortReport) -> String {
    const FLIT_BITS: f64 = 64.0;
    let profile = host.catalog.profile(port.hardware);
    let guess = if port.workings.is_guess { "probably " } else { "" };
    let speed = match port.link.data_rate_gbps().or(profile.rate_gbps) {
        // A link that is down shows a rate that means nothing.
        Some(_) if port.link.state == Some(LinkState::Down) => String::new(),
        Some(gbps) if port.hardware.is_omni_path() => {
            format!(" ({} ns/flit, {gbps}G)", significant(FLIT_BITS / gbps))
        }
        Some(gbps) => format!(" ({gbps}G)"),
        None => String::new(),
    };
    format!("{guess}{}{speed}", printable(&profile.title))
}
