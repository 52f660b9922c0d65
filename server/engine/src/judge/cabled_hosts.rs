//! Carries findings between a fabric's cables and the hosts at their ends. A host without a dump of
//! its own gets its report here.

use hfilens_base::hosts::{may_be_same, natural_key, short_key};
use hfilens_base::text::written;
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use crate::catalog::{Blame, CheckName};
use crate::checks::cable::{Circumstances, Receivers, Sign};
use crate::checks::{Finding, FindingKind, Severity};
use crate::config::Config;
use crate::model::{LinkState, Period, PortId, Subnet, SweptPort};
use crate::verdict::{
    CableEnd, CableReport, Congestion, EndKind, HostReport, PortReport, Row, Status,
};
use crate::window::{Basis, CableView, End};

pub(super) struct Hosts {
    /// Those with a dump first.
    reports: Vec<HostReport>,
    dumped_ports: FxHashMap<PortId, Row>,
    /// Indexes into `reports`, by short name in lower case.
    by_name: FxHashMap<String, Vec<usize>>,
}

/// A host's port at one end of a cable.
struct Plug {
    /// The index of that end.
    end: usize,
    row: Row,
    /// A sentence on where its cable goes, with the space before it.
    cabling: String,
}

/// What two findings must share to be about one fault.
#[derive(PartialEq, Eq)]
enum Topic {
    Errors,
    Rate,
    Drops,
    Absence,
    Other(FindingKind),
}

impl Hosts {
    pub(super) fn new(reports: Vec<HostReport>) -> Self {
        let mut hosts =
            Self { reports, dumped_ports: FxHashMap::default(), by_name: FxHashMap::default() };
        for (host, report) in hosts.reports.iter().enumerate() {
            hosts.by_name.entry(short_key(&report.host)).or_default().push(host);
            for (port, judged) in report.ports.iter().enumerate() {
                if let Some(id) = judged.id {
                    hosts.dumped_ports.insert(id, Row { host, port });
                }
            }
        }
        hosts
    }

    pub(super) fn finish(mut self) -> Vec<HostReport> {
        for host in &mut self.reports {
            if host.is_swept {
                host.ports.sort_by_cached_key(|port| natural_key(&port.label));
                host.ports.shrink_to_fit();
            }
            host.status = host.ports.iter().map(|port| port.status).max().unwrap_or(host.status);
        }
        let dumped = self.reports.partition_point(|host| !host.is_swept);
        self.reports[dumped..].sort_by_cached_key(|host| natural_key(&host.host));
        self.reports
    }

    fn dumped_row(&self, port: &SweptPort) -> Option<Row> {
        self.dumped_ports.get(&port.dumped?).copied()
    }

    fn port_mut(&mut self, row: Row) -> &mut PortReport {
        &mut self.reports[row.host].ports[row.port]
    }

    /// `given` with what is known of the hosts on this cable.
    pub(super) fn circumstances<'a>(
        &self,
        cable: &CableView<'_>,
        config: &Config,
        given: &Circumstances<'a>,
    ) -> Circumstances<'a> {
        let period = given.subnet.period();
        Circumstances {
            has_host_restarted: cable.ends.iter().any(|end| self.has_restarted(end.port, period)),
            expected_gbps: expected_gbps(cable, config),
            ..*given
        }
    }

    /// Within `period`, where both it and the host's samples are dated.
    fn has_restarted(&self, port: &SweptPort, period: Option<Period>) -> bool {
        let Some(row) = self.dumped_row(port) else { return false };
        let workings = &self.reports[row.host].ports[row.port].workings;
        match (&workings.history, period) {
            // The two are collected a moment apart, so each step touches its neighbours too.
            (Some(history), Some(period)) => history.restarts.iter().any(|restart| {
                2.0 * restart.overlap(period) > restart.seconds().min(period.seconds())
            }),
            _ => workings.has_restarted,
        }
    }

    /// A host's own dump shows that it waits, and only the fabric shows for what.
    pub(super) fn tell_victim(&mut self, port: &SweptPort, congestion: &Congestion) {
        let Some(row) = self.dumped_row(port) else { return };
        for finding in &mut self.port_mut(row).findings {
            if finding.check_name == CheckName::CreditStarvation {
                finding.message +=
                    &format!(" The waiting seems to start at {}.", congestion.route());
            }
        }
    }

    /// Gives each host on the cable the findings that blame it or its link, and adds to `signs`
    /// what its own dump says of the link.
    pub(super) fn exchange(
        &mut self,
        view: &CableView<'_>,
        cable: &CableReport,
        signs: &mut Vec<Sign>,
        given: &Circumstances<'_>,
        config: &Config,
    ) {
        let subnet = given.subnet;
        let mut plugs = Vec::new();
        for (index, end) in view.ends.iter().enumerate() {
            let Some(row) = self.row_for(end.port, cable, subnet) else { continue };
            let dumped = self.dumped_since(row, subnet);
            let port = self.port_mut(row);
            if let Some(dumped) = dumped {
                outdate(signs, port, dumped);
            }
            let far = if cable.ends.len() == 2 { Some(&cable.ends[1 - index]) } else { None };
            if let Some(far) = far {
                port.far_end = Some(Box::new(far.clone()));
            }
            port.cable.clone_from(&cable.part);
            if port.workings.is_swept {
                measure(port, end, given, config);
            }
            let mut own = from_dump(port, index, &cable.ends[index], signs);
            signs.append(&mut own);
            let cabling = cabling(far, cable);
            for finding in port.findings.iter_mut().filter(|finding| is_of_the_link(finding)) {
                finding.message += &cabling;
            }
            plugs.push(Plug { end: index, row, cabling });
        }
        // Only now do the signs have what both ends' dumps say.
        for Plug { end, row, cabling } in plugs {
            copy_to(self.port_mut(row), end, signs, &cabling);
        }
    }

    /// The date of the host's own dump, if that is of a later collection than the last sweep.
    fn dumped_since(&self, row: Row, subnet: &Subnet) -> Option<Timestamp> {
        let host = &self.reports[row.host];
        let since = Period { from: subnet.now.collected?, to: host.collected_at? };
        if since.is_longer_than_a_measurement() && !host.is_swept { Some(since.to) } else { None }
    }

    /// `None` for a port of no host. One in no dump gets a report here, as may its host.
    fn row_for(&mut self, port: &SweptPort, cable: &CableReport, subnet: &Subnet) -> Option<Row> {
        if let Some(row) = self.dumped_row(port) {
            return Some(row);
        }
        let name = port.names.host.as_deref()?;
        let namesakes = self.by_name.entry(short_key(name)).or_default();
        let known =
            namesakes.iter().copied().find(|&host| may_be_same(&self.reports[host].host, name));
        let host = known.unwrap_or(self.reports.len());
        if known.is_none() {
            namesakes.push(host);
            self.reports.push(swept_host(name, subnet));
        }
        let ports = &mut self.reports[host].ports;
        ports.reserve_exact(1);
        ports.push(swept_port(port, cable, subnet));
        Some(Row { host, port: ports.len() - 1 })
    }
}

/// Every rule that lists the host applies, so the highest rate decides.
fn expected_gbps(cable: &CableView<'_>, config: &Config) -> Option<f64> {
    let names = &cable.ends[cable.adapter_end()?].port.names;
    let device = names.device.as_deref().unwrap_or_default();
    let mut expectations = config.expectations_of(names.host.as_ref()?);
    expectations.retain(|rule| {
        rule.devices.as_ref().is_none_or(|devices| devices.iter().any(|own| own == device))
    });
    expectations.iter().filter_map(|rule| rule.rate_gbps).reduce(f64::max)
}

fn swept_host(name: &str, subnet: &Subnet) -> HostReport {
    let now = &subnet.now;
    HostReport {
        host: name.to_owned(),
        asked_from: None,
        source: now.source().to_owned(),
        other_sources: now.sources[1..].to_vec(),
        collected: now.collected.map(|time| time.to_string()),
        uptime_s: None,
        earlier: None,
        status: Status::Unknown,
        ports: Vec::new(),
        driver_changes: None,
        collected_at: now.collected,
        catalog: subnet.catalog.clone(),
        looks_filtered: false,
        is_swept: true,
    }
}

fn swept_port(port: &SweptPort, cable: &CableReport, subnet: &Subnet) -> PortReport {
    let (device, number) = (port.names.device.as_deref(), port.id.number);
    let label = format!("{}:{number}", device.unwrap_or("unnamed"));
    let hardware = subnet.now.hardware_of(port);
    let mut report = PortReport::blank(label, device.map(str::to_owned), Some(number), hardware);
    report.guid = port.id.port_guid.or(port.id.node_guid);
    report.lid = port.id.lid;
    report.link.rate_gbps = cable.rate_gbps;
    report.status = cable.status;
    report.no_data.clone_from(&cable.no_data);
    report.workings.is_swept = true;
    report
}

/// Gives a port without a dump the figures that the sweeps have of it.
fn measure(port: &mut PortReport, end: &End<'_>, given: &Circumstances<'_>, config: &Config) {
    port.metrics = end.metrics(given.subnet, given.seconds, config.tick_bytes);
    let has_changes = end.earlier.is_some_and(|earlier| !earlier.readings.is_empty());
    port.basis = if has_changes { Basis::Interval } else { Basis::Total };
}

/// A sentence, with the space before it.
fn cabling(far: Option<&CableEnd>, cable: &CableReport) -> String {
    match (far, &cable.part) {
        (Some(far), Some(part)) => format!(" Its cable goes to {}: {part}.", far.label()),
        (Some(far), None) => format!(" Its cable goes to {}.", far.label()),
        (None, _) => String::new(),
    }
}

fn is_of_the_link(finding: &Finding) -> bool {
    finding.blame == Blame::Link && finding.is_fault() && !finding.is_copy
}

fn topic(kind: FindingKind) -> Topic {
    match kind {
        _ if kind.is_about_rate() => Topic::Rate,
        FindingKind::CableErrors
        | FindingKind::BitErrors
        | FindingKind::SymbolErrors
        | FindingKind::ReceiveErrors
        | FindingKind::CorruptPackets
        | FindingKind::PoorLinkQuality => Topic::Errors,
        FindingKind::LinkDrops => Topic::Drops,
        FindingKind::CableGone | FindingKind::LinkDown | FindingKind::NoPortInUse => Topic::Absence,
        _ => Topic::Other(kind),
    }
}

/// A sweep's word on a link's state or width is over once the host's later dump says otherwise.
fn outdate(signs: &mut [Sign], port: &PortReport, dumped: Timestamp) {
    if port.link.state != Some(LinkState::Active) {
        return;
    }
    for Sign { finding, .. } in signs {
        let is_undone = match finding.kind {
            FindingKind::CableGone | FindingKind::LinkDown => true,
            FindingKind::LinkNarrowed => port.link.width.is_some() && !port.link.is_narrowed(),
            _ => false,
        };
        if is_undone && finding.is_fault() {
            finding.is_past = true;
            finding.message +=
                &format!(" The host's own dump of {} says otherwise.", written(dumped));
            finding.advice =
                "Sweep the fabric again: this sweep is older than the host's dump.".into();
        }
    }
}

/// The faults of the link that only the port's own dump shows.
fn from_dump(port: &PortReport, index: usize, end: &CableEnd, signs: &[Sign]) -> Vec<Sign> {
    let owner = if end.kind == EndKind::Switch { "switch" } else { "host" };
    let mut found = Vec::new();
    for own in port.findings.iter().filter(|finding| is_of_the_link(finding)) {
        let is_errors = topic(own.kind) == Topic::Errors;
        let covers = |sign: &Sign| {
            let is_at_this_end = matches!(sign.receivers, Receivers::Both)
                || sign.receivers == Receivers::One(index);
            topic(sign.finding.kind) == topic(own.kind)
                && sign.finding.severity >= own.severity
                && (is_at_this_end || !is_errors)
        };
        if !signs.iter().any(covers) {
            let message = format!("At {}: {}", end.label(), own.message);
            found.push(Sign {
                finding: Finding { message, is_copy: true, ..own.clone() },
                gist: format!("{} at the {owner}'s end", own.title),
                receivers: if is_errors { Receivers::One(index) } else { Receivers::Neither },
            });
        }
    }
    found
}

/// `index` is that of the port's end.
fn copy_to(port: &mut PortReport, index: usize, signs: &mut [Sign], cabling: &str) {
    for Sign { finding, receivers, .. } in signs {
        let concerns_it = match finding.kind {
            FindingKind::CongestionRoot => {
                finding.blame == Blame::Host && *receivers == Receivers::One(index)
            }
            _ => matches!(finding.blame, Blame::Link | Blame::Host),
        };
        let is_of_this_end =
            topic(finding.kind) != Topic::Errors || *receivers == Receivers::One(index);
        let says_as_much = |own: &Finding| {
            topic(own.kind) == topic(finding.kind)
                && own.severity >= finding.severity
                && (!own.is_past || finding.is_past)
        };
        if is_of_this_end && port.findings.iter().any(says_as_much) {
            // A report tells it once, in the host's words.
            finding.is_copy = true;
        } else if concerns_it {
            let message = format!("{}{cabling}", finding.message);
            port.findings.push(Finding { message, is_copy: true, ..finding.clone() });
            if finding.severity > Severity::Note || port.status != Status::Unused {
                port.status = port.status.max(finding.severity.into());
            }
        }
    }
    port.findings.sort_by_key(|finding| finding.worst_first());
}
