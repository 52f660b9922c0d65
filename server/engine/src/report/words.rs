//! A host's or a port's verdict in a few words.

use hfilens_base::text::{bit_rate, bytes, duration, plural};
use itertools::Itertools;

use super::findings::is_news;
use crate::checks::{Finding, Severity};
use crate::verdict::{HostReport, PortReport, Status};
use crate::window::Basis;

/// What a verdict counts, beside the findings.
struct Unsaid {
    no_data: usize,
    suppressed: usize,
    older: usize,
    unjudged_ports: usize,
}

impl Unsaid {
    fn of_host(host: &HostReport) -> Self {
        let older = host.ports.iter().map(|port| port.older).sum();
        let unjudged_ports =
            host.ports.iter().filter(|port| port.status == Status::Unknown).count();
        Self {
            no_data: host.checks_without_data(),
            suppressed: host.suppressed(),
            older,
            unjudged_ports,
        }
    }

    fn coverage(&self) -> Coverage {
        if self.no_data + self.suppressed + self.older + self.unjudged_ports == 0 {
            Coverage::Whole
        } else {
            Coverage::Partial
        }
    }
}

/// "Healthy" is kept for when everything was read, and every check had its say.
#[derive(Clone, Copy)]
enum Coverage {
    Whole,
    Partial,
}

/// `healthy (2 ports, 1 note)`.
pub(crate) fn host_verdict(host: &HostReport) -> String {
    let unsaid = Unsaid::of_host(host);
    format!("{} ({})", word(host.status, unsaid.coverage()), host_counts(host, &unsaid))
}

/// The same for a host of which something could not be read.
pub(super) fn incomplete_host_verdict(host: &HostReport) -> String {
    let counts = host_counts(host, &Unsaid::of_host(host));
    format!("incomplete; in what was read: {} ({counts})", word(host.status, Coverage::Partial))
}

fn host_counts(host: &HostReport, unsaid: &Unsaid) -> String {
    let mut all = vec![plural(host.ports_in_use().count(), "port")];
    all.append(&mut counts(host.findings(), unsaid));
    all.join(", ")
}

pub(crate) fn port_verdict(port: &PortReport) -> String {
    match port.status {
        Status::Unused if port.link.is_switched_off() => return "unused (disabled)".into(),
        Status::Unused if port.link.is_uncabled => return "unused (no cable)".into(),
        Status::Unused if port.link.state.is_some() => return "unused (down)".into(),
        Status::Unused => return "unused (never sent or received)".into(),
        Status::Unknown => return "not judged (no check had data)".into(),
        _ => {}
    }
    let unsaid = Unsaid {
        no_data: port.no_data.len(),
        suppressed: port.suppressed,
        older: port.older,
        unjudged_ports: 0,
    };
    let serious = port.findings.iter().filter(|finding| finding.is_serious());
    let mut verdict = serious.map(Finding::title_and_state).unique().join(", ");
    if verdict.is_empty() {
        verdict += word(port.status, unsaid.coverage());
    }
    for finding in port.findings.iter().filter(|found| !found.is_serious() && is_news(found)) {
        verdict += &format!("; {}", finding.title_and_state());
    }
    let counts = counts(port.findings.iter(), &unsaid);
    if !counts.is_empty() {
        verdict += &format!(" ({})", counts.join(", "));
    }
    verdict
}

/// The port's traffic.
pub(crate) fn port_summary(port: &PortReport) -> String {
    let metrics = &port.metrics;
    let mut pieces = Vec::new();
    for (total, gbps, verb) in [
        (metrics.tx_bytes, metrics.tx_gbps, "sent"),
        (metrics.rx_bytes, metrics.rx_gbps, "received"),
    ] {
        match (port.basis, gbps, total) {
            (Basis::Interval, Some(gbps), _) => pieces.push(format!("{} {verb}", bit_rate(gbps))),
            (_, _, Some(total)) => pieces.push(format!("{} {verb}", bytes(total))),
            _ => {}
        }
    }
    if let Some(seconds) = metrics.wait_seconds
        && seconds > 0.0
    {
        pieces.push(format!("{} waiting", duration(seconds)));
    }
    pieces.join(", ")
}

fn word(status: Status, coverage: Coverage) -> &'static str {
    match (status, coverage) {
        (Status::Error, _) => "faulty",
        (Status::Warning, _) => "needs attention",
        (Status::Unknown, _) => "not judged",
        (Status::Unused, _) => "unused",
        (Status::Ok | Status::Note, Coverage::Partial) => "no fault found",
        (Status::Ok | Status::Note, Coverage::Whole) => "healthy",
    }
}

fn counts<'a>(findings: impl Iterator<Item = &'a Finding>, unsaid: &Unsaid) -> Vec<String> {
    let by_severity = findings.counts_by(|finding| finding.severity);
    let mut counts = Vec::new();
    for severity in [Severity::Error, Severity::Warning, Severity::Note] {
        if let Some(&count) = by_severity.get(&severity) {
            counts.push(plural(count, &severity.to_string()));
        }
    }
    if unsaid.no_data > 0 {
        counts.push(format!("{} without data", plural(unsaid.no_data, "check")));
    }
    if unsaid.suppressed > 0 {
        counts.push(format!("{} suppressed", unsaid.suppressed));
    }
    if unsaid.older > 0 {
        counts.push(format!("{} left out", plural(unsaid.older, "older finding")));
    }
    counts
}
