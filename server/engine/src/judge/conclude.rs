//! Applies the suppressions to hosts' ports, here and nowhere else, and gives each port and host its status.

use itertools::Itertools;

use super::cabled_hosts::Hosts;
use super::draft::{Extras, HostDraft, Verdicts};
use super::{cables, causes, subnet};
use crate::catalog::CheckName;
use crate::checks::{CheckRun, Severity};
use crate::config::Config;
use crate::model::{Fabric, NodeKind, Problem, ProblemKind};
use crate::verdict::{HostReport, PortReport, Report, Side, Status};

const NO_DATA: &str =
    "no check has data here: the values are unreadable, or none of them bears on health";

/// The hosts keep the order of the drafts. `configs` has one for each subnet.
pub(super) fn report(fabric: &Fabric, drafts: Vec<HostDraft<'_>>, configs: &[&Config]) -> Report {
    let mut problems = fabric.problems.clone();
    let mut hosts = Vec::with_capacity(drafts.len());
    let mut switches = Vec::new();
    for draft in drafts {
        let nodes = if draft.node.kind == NodeKind::Switch { &mut switches } else { &mut hosts };
        nodes.push(host(draft, &mut problems));
    }
    let cables = cables::judge(fabric, &mut hosts, &switches);
    if fabric.subnets.is_empty() {
        return Report::new(hosts, cables, problems);
    }
    let mut report = Report::new(Vec::new(), cables, problems);
    let mut hosts = Hosts::new(hosts);
    for (swept, config) in fabric.subnets.iter().zip(configs) {
        subnet::judge(swept, config, &mut hosts, &mut report);
    }
    report.hosts = hosts.finish();
    report
}

fn host(draft: HostDraft<'_>, problems: &mut Vec<Problem>) -> HostReport {
    let HostDraft { node, config, verdicts } = draft;
    let Verdicts { mut ports, extras, driver_changes, looks_filtered, .. } = verdicts;
    problems.extend(verdicts.problems);
    for (port, mut extras) in ports.iter_mut().zip(extras) {
        let device = port.device.clone();
        suppress(port, &mut extras, |check| {
            config.suppresses(check, &node.name, device.as_deref())
        });
        settle(port, &extras);
        problems.extend(extras.overruled.into_iter().map(|(_, problem)| problem));
    }
    let status = ports.iter().map(|port| port.status).max().unwrap_or(Status::Unknown);
    if status == Status::Unknown {
        problems.push(node.problem(ProblemKind::NotJudged, NO_DATA));
    }

    let clock = node.last_clock();
    let other_sources = node.sources.iter().filter(|&source| source != node.source()).unique();
    HostReport {
        host: node.name.clone(),
        asked_from: node.asked_from.clone(),
        source: node.source().to_owned(),
        other_sources: other_sources.cloned().collect(),
        collected: clock.collected.map(|time| time.to_string()),
        uptime_s: clock.uptime_s,
        earlier: node.earlier_side().map(|(source, when)| Side::new(source, when)),
        status,
        ports,
        driver_changes,
        collected_at: clock.collected,
        catalog: node.catalog.clone(),
        looks_filtered,
        is_swept: false,
    }
}

fn suppress(port: &mut PortReport, extras: &mut Extras, is_suppressed: impl Fn(CheckName) -> bool) {
    for finding in port.findings.extract_if(.., |finding| is_suppressed(finding.check_name)) {
        port.suppressed += 1;
        port.workings.suppressed_checks.push(finding.check_name);
    }
    extras.older.retain(|&check| !is_suppressed(check));
    extras.overruled.retain(|&(check, _)| !is_suppressed(check));
}

fn settle(port: &mut PortReport, extras: &Extras) {
    if let Some(held) = &extras.held {
        held.date_comparisons(&mut port.findings);
    }
    port.findings.sort_by_key(|finding| finding.worst_first());
    causes::join(port);
    port.findings.shrink_to_fit();
    port.older = extras.older.len();

    let has_data = |name| port.workings.runs().any(|run| run.check.name == name && run.has_data);
    let mut no_data = Vec::new();
    for run in port.workings.runs().filter(|run| !run.has_data) {
        if !has_data(run.check.name) && !no_data.contains(&run.check.name.as_str()) {
            no_data.push(run.check.name.as_str());
        }
    }
    port.no_data = no_data;

    // A model's name is no evidence of health.
    let is_evidence = |run: &CheckRun| run.has_data && run.check.name != CheckName::Inventory;
    let was_checked = port.workings.runs().any(is_evidence) && !extras.is_unreadable;
    port.status = match port.findings.first().map(|finding| finding.severity) {
        None | Some(Severity::Note) if extras.is_unused => Status::Unused,
        Some(severity) => severity.into(),
        None if was_checked => Status::Ok,
        None => Status::Unknown,
    };
}
