//! Many hosts at once: which ports need action, which stand out, and which hosts are missing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hfilens_base::hosts;
use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::analysis::{PortReport, Report, Status};
use crate::checks::fleet::{Group, Peer, Place, REBOOTED_SHARE, STALE_SECONDS, median};
use crate::checks::port::Flow;
use crate::checks::{self, Finding, Severity};
use crate::config::Config;
use crate::model::Problem;

/// A port's standing on one measure.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Ranked {
    pub(crate) host: String,
    device: Option<String>,
    port: Option<u8>,
    pub(crate) counter: &'static str,
    pub(crate) rate: f64,
    peer_median: f64,
    peers: usize,
    #[serde(skip)]
    pub(crate) id: PortId,
    #[serde(skip)]
    pub(crate) label: String,
    #[serde(skip)]
    pub(crate) place: Place,
    #[serde(skip)]
    pub(crate) severity: Severity,
}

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
    pub(crate) groups: Vec<Group>,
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
        let (mut ids, mut peers) = (Vec::new(), Vec::new());
        for (id, port) in ports(&report).filter(|(_, port)| port.status != Status::Unused) {
            ids.push(id);
            peers.push(Peer {
                label: &port.inner.label,
                hardware: port.hardware,
                link: &port.inner.link,
                basis: port.basis,
                flow: Flow::of(&port.metrics, &config.limits),
                measures: &port.inner.measures,
                limits: &config.limits,
                catalog: &report.hosts[id.0].catalog,
            });
        }
        let rank = |place: Place| {
            let (id, judged) = (ids[place.peer], port(&report, ids[place.peer]));
            Ranked {
                host: report.hosts[id.0].host.clone(),
                device: judged.device.clone(),
                port: judged.port,
                counter: place.measured.measure.counter,
                rate: place.measured.rate,
                peer_median: place.median,
                peers: place.group_size,
                id,
                label: judged.inner.label.clone(),
                place,
                severity: place.finding(&peers[place.peer]).severity,
            }
        };
        let is_suppressed = |report: &Report, check, id: PortId| {
            config.suppresses(check, &report.hosts[id.0].host, port(report, id).device.as_deref())
        };
        let groups = checks::fleet::groups(&peers);
        let mut top = BTreeMap::new();
        for of_measure in groups.chunk_by(|a, b| a.measure.counter == b.measure.counter) {
            let ranked = checks::fleet::top(of_measure).into_iter().map(rank).collect();
            top.insert(of_measure[0].measure.counter, ranked);
        }
        let mut outliers: Vec<_> =
            groups.iter().flat_map(|group| group.outliers(&peers)).map(rank).collect();
        outliers.retain(|outlier| {
            !is_suppressed(&report, outlier.place.measured.measure.check, outlier.id)
        });
        outliers.sort_by_key(|outlier| (Reverse(outlier.severity), outlier.id));
        let mut findings = checks::fleet::slow_links(&peers);
        for outlier in &outliers {
            let mut known = port(&report, outlier.id).findings.iter();
            if !known
                .any(|known| known.severity >= outlier.severity && known.cites(outlier.counter))
            {
                findings
                    .push((outlier.place.peer, outlier.place.finding(&peers[outlier.place.peer])));
            }
        }
        for (peer, finding) in findings {
            if !is_suppressed(&report, finding.check_name, ids[peer]) {
                let host = &mut report.hosts[ids[peer].0];
                host.status = host.status.max(finding.severity.into());
                host.ports[ids[peer].1].add(finding);
            }
        }
        let names = |wanted: &dyn Fn(&crate::HostReport) -> bool| {
            report.hosts.iter().filter(|host| wanted(host)).map(|host| host.host.clone()).collect()
        };
        let usual = |of: fn(&crate::HostReport) -> Option<f64>| {
            median(report.hosts.iter().filter_map(of)).unwrap_or(0.0)
        };
        let (usual_uptime, usual_time) =
            (usual(|host| host.uptime_s), usual(|host| Some(host.collected_unix_s? as f64)));
        Self {
            top,
            needs_action: names(&|host| host.status >= Status::Warning),
            missing: missing_hosts(&report),
            rebooted: names(&|host| {
                host.ports.iter().any(|port| port.inner.restart.is_some())
                    || host.uptime_s.is_some_and(|uptime| {
                        uptime < usual_uptime * config.limits.get(&REBOOTED_SHARE)
                    })
            }),
            stale: names(&|host| {
                host.collected_unix_s.is_some_and(|time| {
                    usual_time - time as f64 > config.limits.get(&STALE_SECONDS)
                })
            }),
            outliers,
            groups,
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
                let key = (Reverse(finding.severity), finding.check, finding.kind, &finding.advice);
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
        checks::port::ALL
            .iter()
            .map(|check| check.name.as_str())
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
