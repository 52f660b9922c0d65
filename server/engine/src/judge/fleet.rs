//! Compares the hosts' ports with each other.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hfilens_base::hosts::{natural_key, short};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::draft::HostDraft;
use super::host_lists::HostLists;
use super::{conclude, job};
use crate::checks::fleet::{Group, Peer, Place};
use crate::checks::port::Flow;
use crate::checks::{self, Finding};
use crate::config::Config;
use crate::model::{Fabric, NodeKind, Problem, ProblemKind};
use crate::verdict::{Fleet, Ranked, Row};

pub(super) fn compare(
    fabric: &Fabric,
    mut drafts: Vec<HostDraft<'_>>,
    configs: &[&Config],
) -> Fleet {
    // With the switches last, a host has the same index here and in the report.
    drafts.sort_by_cached_key(|draft| {
        (draft.node.kind == NodeKind::Switch, natural_key(&draft.node.name))
    });
    let Comparison { groups, mut outliers, top, findings } = Comparison::of(&drafts);
    for (row, finding) in findings {
        drafts[row.host].verdicts.ports[row.port].findings.push(finding);
    }

    let limits: Vec<_> = drafts.iter().map(|draft| &draft.config.limits).collect();
    let absent = absent_hosts(fabric, &drafts);
    let mut report = conclude::report(fabric, drafts, configs);
    report.problems.extend(absent);
    job::keep_asked_hosts(&fabric.excerpt, &mut report);
    // A comparison has reported these already.
    if fabric.nodes.iter().all(|node| node.baseline == 0) {
        report.problems.extend(fabric.repeated_hosts());
    }
    outliers.retain(|outlier| {
        let suppressed = &report.port(outlier.row).workings.suppressed_checks;
        !suppressed.contains(&outlier.place.measured.measure.check)
    });
    outliers.sort_by_key(|outlier| (Reverse(outlier.severity), outlier.row));

    let HostLists { needs_action, drain, rebooted, stale, missing } =
        HostLists::of(&report, &limits);
    let job = if fabric.excerpt.is_job { Some(job::account(fabric, &report)) } else { None };
    Fleet { needs_action, drain, missing, rebooted, stale, job, outliers, top, groups, report }
}

struct Comparison {
    groups: Vec<Group>,
    outliers: Vec<Ranked>,
    top: BTreeMap<&'static str, Vec<Ranked>>,
    findings: Vec<(Row, Finding)>,
}

impl Comparison {
    fn of(drafts: &[HostDraft<'_>]) -> Self {
        let (rows, peers) = peers(drafts);
        let groups = checks::fleet::groups(&peers);
        let rank = |place: Place| {
            let row = rows[place.peer];
            let port = &drafts[row.host].verdicts.ports[row.port];
            Ranked {
                host: drafts[row.host].node.name.clone(),
                device: port.device.clone(),
                port: port.number,
                counter: place.measured.measure.counter,
                rate: place.measured.rate,
                peer_median: place.median,
                peers: place.group_size,
                row,
                place,
                severity: place.finding(&peers[place.peer]).severity,
            }
        };

        let mut top = BTreeMap::new();
        for of_measure in groups.chunk_by(|a, b| std::ptr::eq(a.measure, b.measure)) {
            let ranked = checks::fleet::top(of_measure).into_iter().map(rank).collect();
            top.insert(of_measure[0].measure.counter, ranked);
        }
        let outliers: Vec<_> =
            groups.iter().flat_map(|group| group.outliers(&peers)).map(rank).collect();

        let mut findings = Vec::new();
        for outlier in &outliers {
            // The port's own check may have said as much about this counter.
            let mut own = drafts[outlier.row.host].verdicts.ports[outlier.row.port].findings.iter();
            if !own.any(|known| known.severity >= outlier.severity && known.cites(outlier.counter))
            {
                findings.push((outlier.row, outlier.place.finding(&peers[outlier.place.peer])));
            }
        }

        Self { groups, outliers, top, findings }
    }
}

/// The hosts' ports in use, and where each stands in the report.
fn peers<'a>(drafts: &'a [HostDraft<'_>]) -> (Vec<Row>, Vec<Peer<'a>>) {
    let mut rows = Vec::new();
    let mut peers = Vec::new();
    for (host, draft) in
        drafts.iter().enumerate().filter(|(_, draft)| draft.node.kind == NodeKind::Host)
    {
        for (place, (port, extras)) in
            draft.verdicts.ports.iter().zip(&draft.verdicts.extras).enumerate()
        {
            if extras.is_unused || port.id.is_none() {
                continue;
            }
            rows.push(Row { host, port: place });
            peers.push(Peer {
                hardware: port.hardware,
                link: &port.link,
                basis: port.basis,
                flow: Flow::of(&port.metrics, &draft.config.limits),
                measures: &extras.measures,
                limits: &draft.config.limits,
                catalog: &draft.node.catalog,
            });
        }
    }
    (rows, peers)
}

/// A node that does not boot leaves no dump to fall short, and must not let its rack pass.
fn absent_hosts(fabric: &Fabric, drafts: &[HostDraft<'_>]) -> Vec<Problem> {
    let named = fabric.problems.iter().filter_map(|problem| problem.host.as_deref());
    let mut known = FxHashSet::default();
    for name in drafts.iter().map(|draft| draft.node.name.as_str()).chain(named) {
        known.extend([name.to_ascii_lowercase(), short(name).to_ascii_lowercase()]);
    }
    let mut problems = Vec::new();
    // Settings for another rack say nothing of this one.
    let mut lists = FxHashSet::default();
    for draft in drafts {
        for list in draft.config.expected_lists_with(&draft.node.name) {
            if !lists.insert(std::ptr::from_ref(list)) {
                continue;
            }
            for host in list.iter().sorted_by_cached_key(|host| natural_key(host)) {
                let is_asked = fabric.excerpt.has_host(host);
                if is_asked && !known.contains(short(host)) && known.insert(host.clone()) {
                    let message =
                        "[[expect]] lists this host, and the input does not have it; collect it";
                    problems.push(
                        Problem::of_kind(ProblemKind::NotJudged, "hfilens.toml", message)
                            .on_host(host),
                    );
                }
            }
        }
    }
    problems
}
