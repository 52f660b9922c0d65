//! The block at the top of an analysis, and at the top of each host's part of one.

use hfilens_base::text::{duration, plural, printable, significant, written};
use itertools::Itertools;

use super::overview::{self, Absent};
use super::page::{Field, Page};
use super::style::Style;
use super::{basis, comparison, history_words};
use crate::model::{ANALYSIS_TITLE, HFI1STATS_TITLE, LinkState};
use crate::verdict::{HostReport, PortReport, Report};

pub(super) fn write_for_all(report: &Report, style: &Style, page: &mut dyn Page) {
    let mut fields = Vec::from_iter(generated(style));
    fields.extend(overview::fields(report, overview::verdict(report, Absent::default())));
    let title = if report.fabrics.is_empty() { title(&report.hosts) } else { ANALYSIS_TITLE };
    page.title(title, &fields);
}

pub(super) fn write_for_host(
    host: &HostReport,
    verdict: String,
    style: &Style,
    page: &mut dyn Page,
) {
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
    fields.extend(history_words::of_host(host));
    fields.extend(generated(style));
    fields.push(("Judged on", basis::of_hosts(std::slice::from_ref(host))));
    fields.push(("Verdict", verdict));
    page.title(title(std::slice::from_ref(host)), &fields);
}

fn title(hosts: &[HostReport]) -> &'static str {
    let mut ports = hosts.iter().flat_map(|host| &host.ports);
    if ports.all(|port| port.hardware.is_omni_path()) { HFI1STATS_TITLE } else { ANALYSIS_TITLE }
}

fn generated(style: &Style) -> Option<Field> {
    Some(("Generated", style.generated.clone()?))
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
            format!(" ({} ns/flit, {}G)", significant(FLIT_BITS / gbps), significant(gbps))
        }
        Some(gbps) => format!(" ({}G)", significant(gbps)),
        None => String::new(),
    };
    format!("{guess}{}{speed}", printable(&profile.title))
}
