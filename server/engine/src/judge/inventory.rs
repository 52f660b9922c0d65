//! Adds to the drafts what hosts show when compared with each other, and with `[[expect]]`.

use rustc_hash::FxHashSet;

use super::draft::{Extras, HostDraft};
use crate::checks::Finding;
use crate::checks::inventory::{self, Fitting, Found, Outfit, Target};
use crate::model::{DeviceName, Fabric, NodeKind, ProblemKind};
use crate::verdict::PortReport;

pub(super) fn compare(fabric: &Fabric, drafts: &mut [HostDraft<'_>]) {
    let mut partial = FxHashSet::default();
    for problem in &fabric.problems {
        if matches!(problem.kind, ProblemKind::CutShort | ProblemKind::Failed) {
            partial.extend(problem.host.as_deref());
        }
    }
    let mut hosts = Vec::with_capacity(drafts.len());
    let mut unverified = Vec::new();
    for (node, draft) in drafts.iter().enumerate() {
        if draft.node.kind == NodeKind::Host {
            let host = outfit(node, draft, &partial);
            if let Some(message) = inventory::unverified(&host) {
                unverified.push((node, draft.node.problem(ProblemKind::NotJudged, message)));
            }
            hosts.push(host);
        }
    }

    for Found { node, target, finding } in inventory::compare(&hosts) {
        let draft = &mut drafts[node];
        let place = place_of(target, draft);
        add(finding, &mut draft.verdicts.ports[place].findings);
    }
    for (node, problem) in unverified {
        drafts[node].verdicts.problems.push(problem);
    }
}

fn outfit<'a>(node: usize, draft: &'a HostDraft<'_>, partial: &FxHashSet<&str>) -> Outfit<'a> {
    let mut ports = Vec::with_capacity(draft.verdicts.ports.len());
    for (place, (port, extras)) in
        draft.verdicts.ports.iter().zip(&draft.verdicts.extras).enumerate()
    {
        if extras.is_real_port && !port.link.card().is_virtual {
            ports.push(Fitting {
                place,
                label: &port.label,
                device: port.device.as_deref(),
                number: port.number,
                hardware: port.hardware,
                link: &port.link,
                basis: port.basis,
                is_unused: extras.is_unused,
                findings: &port.findings,
            });
        }
    }
    // A bond's own device has the sum of their rates.
    if ports.iter().any(|port| port.link.is_ethernet && port.number.is_none()) {
        ports.retain(|port| !port.label.contains("bond"));
    }
    let has_fabric = ports.iter().any(|port| !port.link.is_ethernet && port.is_meant_for_use());
    let name = &draft.node.name;
    Outfit {
        node,
        name,
        ports,
        has_fabric,
        is_partial: partial.contains(name.as_str()),
        expectations: draft.config.expectations_of(name),
        limits: &draft.config.limits,
        catalog: &draft.node.catalog,
    }
}

/// A port that is absent gets a report of its own, once.
fn place_of(target: Target, draft: &mut HostDraft<'_>) -> usize {
    let (device, number, hardware) = match target {
        Target::Port(place) => return place,
        Target::Absent { device, number, hardware } => (device, number, hardware),
    };
    let label = match &device {
        Some(name) => DeviceName::named(name).label(number),
        None => "missing port".into(),
    };
    if let Some(place) =
        draft.verdicts.ports.iter().position(|port| port.id.is_none() && port.label == label)
    {
        return place;
    }
    draft.verdicts.ports.push(PortReport::blank(label, device, number, hardware));
    draft.verdicts.extras.push(Extras::default());
    draft.verdicts.ports.len() - 1
}

/// One fault is one finding, however many comparisons show it.
fn add(finding: Finding, known: &mut Vec<Finding>) {
    let is_same_fault = |other: &Finding| {
        !other.is_past
            && (other.kind == finding.kind
                || other.kind.is_about_rate() && finding.kind.is_about_rate())
    };
    match known.iter_mut().find(|other| is_same_fault(other)) {
        Some(other) if other.severity < finding.severity => *other = finding,
        Some(other) if !other.message.contains(&finding.message) => {
            other.message += &format!(" {}", finding.message);
        }
        Some(_) => {}
        None => known.push(finding),
    }
}
