//! Narrows a report to the hosts that were asked about, and adds up what their job lost.

use hfilens_base::hosts::{natural_key, short_key};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Excerpt, Fabric, HostFilter, Period, Problem, ProblemKind};
use crate::verdict::{
    CableEnd, CableReport, HostReport, JobHost, JobReport, PortReport, Report, Row, Status,
};
use crate::window::{Basis, per};

/// A fabric's sweeps tell of every host. Cables between switches stay, since any may be on the way.
pub(super) fn keep_asked_hosts(excerpt: &Excerpt, report: &mut Report) {
    let Some(asked) = &excerpt.hosts else { return };
    let is_asked = |end: &CableEnd| end.host.as_ref().is_some_and(|host| asked.has(host));
    report.hosts.retain(|host| !host.is_swept || asked.has(&host.host));
    report
        .congestion
        .retain(|tree| tree.victims.iter().chain([&tree.root, &tree.feeds]).any(is_asked));
    let congestion = &report.congestion;
    let is_a_root =
        |cable: &CableReport| congestion.iter().any(|tree| cable.ends.contains(&tree.root));
    report.cables.retain(|cable| {
        cable.ends.iter().all(|end| end.host.is_none())
            || cable.ends.iter().any(is_asked)
            || is_a_root(cable)
    });
    name_absent_hosts(asked, report);
}

/// Adds a problem for each host that was asked about, and that the report says nothing of.
fn name_absent_hosts(asked: &HostFilter, report: &mut Report) {
    let named = report.problems.iter().filter_map(|problem| problem.host.as_deref());
    let known = report.hosts.iter().map(|host| host.host.as_str()).chain(named);
    let known: FxHashSet<_> = known.map(short_key).collect();
    for host in asked.names().sorted_by_cached_key(|host| natural_key(host)) {
        if !known.contains(&short_key(host)) {
            let message =
                "the input has no sample of this host; check its name, and that it is collected";
            report
                .problems
                .push(Problem::of_kind(ProblemKind::NotJudged, "--hosts", message).on_host(host));
        }
    }
}

pub(super) fn account(fabric: &Fabric, report: &Report) -> JobReport {
    let of_dumps: FxHashMap<_, _> =
        fabric.hosts().filter_map(|node| Some((node.name.as_str(), node.period()?))).collect();
    let of_sweeps = fabric.subnets.iter().find_map(|subnet| subnet.period());
    let period_of = |host: &HostReport| of_dumps.get(host.host.as_str()).copied().or(of_sweeps);

    let sampled = report.hosts.iter().filter_map(period_of).reduce(Period::with);
    let from = fabric.excerpt.from.or(sampled.map(|period| period.from));
    let to = fabric.excerpt.to.or(sampled.map(|period| period.to));
    let run = from.zip(to).map(|(from, to)| Period { from, to });

    let mut hosts = Vec::new();
    for (index, host) in report.hosts.iter().enumerate() {
        let mut lost = of_host(index, host);
        if let (Some(run), Some(sampled)) = (run, period_of(host)) {
            lost.missed_seconds = Some(run.seconds() - run.overlap(sampled));
        }
        hosts.push(lost);
    }
    // Those that were not measured come last.
    let share = |host: &JobHost| host.stalled_share.unwrap_or(-1.0);
    hosts.sort_by(|a, b| share(b).total_cmp(&share(a)));

    let (mut stalled, mut covered) = (None, None);
    for host in &hosts {
        if let (Some(waited), Some(sampled)) = (host.stalled_seconds, host.covered_seconds) {
            *stalled.get_or_insert(0.0) += waited;
            *covered.get_or_insert(0.0) += sampled;
        }
    }
    JobReport {
        from,
        to,
        run_seconds: run.map(Period::seconds),
        stalled_seconds: stalled,
        stalled_share: per(stalled, covered),
        hosts,
    }
}

/// Two ports can wait at the same time, so their times do not add up.
fn of_host(index: usize, host: &HostReport) -> JobHost {
    let is_measured =
        |port: &PortReport| port.basis == Basis::Interval && port.status != Status::Unused;
    let waited = |port: &PortReport| port.metrics.wait_seconds.unwrap_or(-1.0);
    let ports = host.ports.iter().enumerate().filter(|(_, port)| is_measured(port));
    // Of equals, `max_by` takes the last, and the first port is wanted.
    let worst = ports.rev().max_by(|(_, a), (_, b)| waited(a).total_cmp(&waited(b)));
    let metrics = worst.map(|(_, port)| &port.metrics);
    let covered_seconds = metrics.and_then(|metrics| metrics.elapsed_seconds);
    let stalled_seconds = metrics.and_then(|metrics| metrics.wait_seconds);
    JobHost {
        host: host.host.clone(),
        covered_seconds,
        missed_seconds: None,
        stalled_seconds,
        stalled_share: per(stalled_seconds, covered_seconds),
        row: Row { host: index, port: worst.map_or(0, |(place, _)| place) },
    }
}
