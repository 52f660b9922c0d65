//! Many hosts at once: which ports need action, which stand out, and which hosts are missing.

mod outliers;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hfilens_base::hosts;
use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Serialize;

pub(crate) use self::outliers::{Peers, Ranked};
use crate::analysis::{Basis, Finding, PortReport, Report, Severity, Status};
use crate::checks::{self, Threshold};
use crate::config::Config;
use crate::model::{LinkState, Problem};

pub(crate) static THRESHOLDS: &[&Threshold] = &[&MIN_PEERS, &MIN_Z, &STALE_SECONDS];
static MIN_PEERS: Threshold =
    Threshold::ours("min-peers", 5.0, "A smaller group of like ports has no outliers.");
static MIN_Z: Threshold = Threshold::ours(
    "min-z",
    3.5,
    "An outlier lies at least this many robust standard deviations above its peers.",
);
static STALE_SECONDS: Threshold = Threshold::ours(
    "stale-seconds",
    3600.0,
    "A host collected this long before most others is listed as stale.",
);

/// Indexes of a host and of one of its ports.
pub(crate) type PortId = (usize, usize);

/// A report, with its ports compared. Serialised, this is the JSON of `fleet`.
#[derive(Debug, Serialize)]
pub struct Fleet {
    /// Each host's own verdict, with the findings of the comparison added.
    #[serde(flatten)]
    pub report: Report,
    pub(crate) outliers: Vec<Ranked>,
    pub(crate) top: BTreeMap<&'static str, Vec<Ranked>>,
    /// Hosts with a warning or an error.
    pub(crate) needs_action: Vec<String>,
    /// Hosts that gave no counters, or are on one side of a comparison only.
    pub(crate) missing: Vec<String>,
    /// Hosts whose counters restarted in the interval, or whose uptime is under a tenth of the median.
    pub(crate) rebooted: Vec<String>,
    /// Hosts whose dump is older than the rest, as when their last collection failed.
    pub(crate) stale: Vec<String>,
    #[serde(skip)]
    pub(crate) peers: Vec<Peers>,
}

/// One condition, and every port that has it.
pub(crate) struct Shared<'a> {
    /// The first port's.
    pub(crate) finding: &'a Finding,
    pub(crate) ports: Vec<PortId>,
}

impl Fleet {
    /// Compares the ports of `report`, which has each host once.
    pub fn new(mut report: Report, config: &Config) -> Self {
        report.hosts.sort_by_cached_key(|host| hosts::natural_key(&host.host));
        let peers = outliers::peer_groups(&report);
        let is_suppressed = |report: &Report, check, (host, port): PortId| {
            config.suppresses(
                check,
                &report.hosts[host].host,
                report.hosts[host].ports[port].device.as_deref(),
            )
        };
        let mut outliers: Vec<_> =
            peers.iter().flat_map(|group| group.outliers(&report, config)).collect();
        outliers
            .retain(|outlier| !is_suppressed(&report, outlier.measured.measure.check, outlier.id));
        outliers.sort_by_key(|outlier| (Reverse(outlier.severity()), outlier.id));
        let as_findings = outliers.iter().filter_map(|outlier| {
            Some((outlier.id, outlier_finding(outlier, port(&report, outlier.id))?))
        });
        for (id, finding) in as_findings.chain(slow_links(&report, config)).collect::<Vec<_>>() {
            if !is_suppressed(&report, finding.check, id) {
                let host = &mut report.hosts[id.0];
                host.status = host.status.max(finding.severity.into());
                host.ports[id.1].add(finding);
            }
        }
        let names = |wanted: &dyn Fn(&crate::HostReport) -> bool| {
            report.hosts.iter().filter(|host| wanted(host)).map(|host| host.host.clone()).collect()
        };
        let usual = |of: fn(&crate::HostReport) -> Option<f64>| {
            let values: Vec<_> =
                report.hosts.iter().filter_map(of).sorted_by(f64::total_cmp).collect();
            if values.is_empty() { 0.0 } else { outliers::median(&values) }
        };
        let (usual_uptime, usual_time) =
            (usual(|host| host.uptime_s), usual(|host| Some(host.collected_unix_s? as f64)));
        Self {
            top: outliers::top(&peers, &report),
            needs_action: names(&|host| host.status >= Status::Warning),
            missing: missing_hosts(&report),
            rebooted: names(&|host| {
                host.ports.iter().any(|port| port.inner.restart.is_some())
                    || host.uptime_s.is_some_and(|uptime| uptime < usual_uptime / 10.0)
            }),
            stale: names(&|host| {
                host.collected_unix_s
                    .is_some_and(|time| usual_time - time as f64 > config.threshold(&STALE_SECONDS))
            }),
            outliers,
            peers,
            report,
        }
    }

    /// The whole fleet in one line.
    pub fn verdict(&self) -> String {
        let by_status = ports(&self.report).counts_by(|(_, port)| port.status);
        let count = |status| by_status.get(&status).copied().unwrap_or(0);
        let (sick, judged) = (
            count(Status::Error) + count(Status::Warning),
            count(Status::Ok) + count(Status::Note),
        );
        let missing: FxHashSet<_> = self.missing.iter().collect();
        let is_other =
            |problem: &&Problem| problem.host.as_ref().is_none_or(|host| !missing.contains(host));
        let other_problems = self.report.problems.iter().filter(is_other).count();
        let mut verdict = match sick {
            0 if judged == 0 => "nothing could be judged".to_owned(),
            0 => format!("no fault found in {}", plural(judged, "port")),
            _ => format!(
                "{sick} of {} {} action",
                plural(sick + judged, "port"),
                if sick == 1 { "needs" } else { "need" }
            ),
        };
        for (number, noun, what) in [
            (count(Status::Unknown), "port", "not judged"),
            (self.missing.len(), "host", "missing"),
            (self.stale.len(), "host", "stale"),
            (other_problems, "problem", "in the input"),
        ] {
            if number > 0 {
                verdict += &format!("; {} {what}", plural(number, noun));
            }
        }
        verdict
    }

    /// Each condition once, worst first, and among equals the rarest: it is the one that points at a port.
    pub(crate) fn shared_findings(&self) -> Vec<Shared<'_>> {
        let mut groups: BTreeMap<_, Shared<'_>> = BTreeMap::new();
        for (id, port) in ports(&self.report) {
            for finding in &port.findings {
                let key =
                    (Reverse(finding.severity), finding.check, finding.title, &finding.advice);
                let group = groups.entry(key).or_insert(Shared { finding, ports: Vec::new() });
                if group.ports.last() != Some(&id) {
                    group.ports.push(id);
                }
            }
        }
        groups
            .into_values()
            .sorted_by_key(|group| (Reverse(group.finding.severity), group.ports.len()))
            .collect()
    }

    /// The checks that had no data on most ports in use.
    pub(crate) fn mostly_unchecked(&self) -> Vec<&'static str> {
        let in_use = || {
            ports(&self.report).map(|(_, port)| port).filter(|port| port.status != Status::Unused)
        };
        let (counts, all) =
            (in_use().flat_map(|port| port.no_data.iter().copied()).counts(), in_use().count());
        checks::ALL
            .iter()
            .map(|check| check.name)
            .filter(|name| counts.get(name).is_some_and(|count| 2 * count > all))
            .collect()
    }
}

pub(crate) fn ports(report: &Report) -> impl Iterator<Item = (PortId, &PortReport)> {
    report.hosts.iter().enumerate().flat_map(|(host, judged)| {
        judged.ports.iter().enumerate().map(move |(port, judged)| ((host, port), judged))
    })
}

pub(crate) fn port(report: &Report, (host, port): PortId) -> &PortReport {
    &report.hosts[host].ports[port]
}

/// `None` when the port's own check has already said as much about this counter.
fn outlier_finding(outlier: &Ranked, port: &PortReport) -> Option<Finding> {
    let check = checks::named(outlier.measured.measure.check)?;
    let severity = outlier.severity();
    let is_known = |finding: &Finding| {
        finding.severity >= severity && finding.counters.iter().any(|name| name == outlier.counter)
    };
    let advice = match (severity, port.basis) {
        (Severity::Note, Basis::Interval) => {
            "The cost is small so far. Compare again later to see whether it grows."
        }
        (Severity::Note, Basis::Total) => {
            "The cost is small so far. Compare two snapshots to see whether it is current."
        }
        (_, Basis::Interval) => {
            "See `hfilens explain` for the counter, and look at what sets this node apart: its job, cable and switch."
        }
        (_, Basis::Total) => {
            "Compare two snapshots to see whether it is current; then see `hfilens explain` for the counter, and look at what sets this node apart: its job, cable and switch."
        }
    };
    (!port.findings.iter().any(is_known)).then(|| Finding {
        check: check.name,
        severity,
        basis: port.basis,
        title: "far above like ports",
        message: format!("{}.", outlier.describe()),
        advice: advice.into(),
        counters: vec![outlier.counter.into()],
    })
}

/// InfiniBand's tools do not say what a link should run at, but the same port on other hosts does.
fn slow_links(report: &Report, config: &Config) -> Vec<(PortId, Finding)> {
    const USUAL_SHARE: f64 = 0.8;
    let running = ports(report).filter(|(_, port)| {
        port.inner.link.state != Some(LinkState::Down) && port.status != Status::Unused
    });
    let rated = running.filter_map(|(id, port)| {
        Some((
            (port.hardware, &port.inner.label, port.inner.link.is_ethernet),
            (id, port.inner.link.rate_gbps?),
        ))
    });
    let mut findings = Vec::new();
    for members in rated
        .into_group_map()
        .into_values()
        .filter(|members| members.len() as f64 >= config.threshold(&MIN_PEERS))
    {
        let usual = outliers::median(
            &members.iter().map(|&(_, rate)| rate).sorted_by(f64::total_cmp).collect::<Vec<_>>(),
        );
        let at_usual = members.iter().filter(|&&(_, rate)| rate == usual).count();
        let is_unexplained = |id| {
            port(report, id).inner.link.lanes.is_none_or(|(working, allowed)| working == allowed)
        };
        for &(id, rate) in members.iter().filter(|&&(id, rate)| {
            rate < usual
                && at_usual as f64 >= USUAL_SHARE * members.len() as f64
                && is_unexplained(id)
        }) {
            let finding = Finding {
                check: "link-stability",
                severity: Severity::Note,
                basis: port(report, id).basis,
                title: "slower than like ports",
                message: format!(
                    "The link runs at {rate} Gb/s, where this port on {} runs at {usual}.",
                    plural(at_usual, "other host")
                ),
                advice: "Unless the node is cabled for less, reseat the cable, then swap it."
                    .into(),
                counters: vec!["rate".into()],
            };
            findings.push((id, finding));
        }
    }
    findings
}

fn missing_hosts(report: &Report) -> Vec<String> {
    let judged = report.hosts.iter().filter(|host| host.status != Status::Unknown);
    let present: FxHashSet<_> = judged.map(|host| host.host.as_str()).collect();
    // A list in place of a name is a `clush -b` label, whose hosts did answer.
    let named = report
        .problems
        .iter()
        .filter_map(|problem| problem.host.as_deref())
        .filter(|host| !host.contains(['[', ',']));
    named
        .filter(|host| !present.contains(host))
        .unique()
        .sorted_by_cached_key(|host| hosts::natural_key(host))
        .map(str::to_owned)
        .collect()
}
