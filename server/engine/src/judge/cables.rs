//! Gives each cable that a program has stated the verdicts of its ends, and each host's port its far end.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::catalog::Blame;
use crate::model::{Cable, Fabric, NodeKind, PortId};
use crate::verdict::{CableEnd, CableReport, HostReport, PortReport, Status};

pub(super) fn judge(
    fabric: &Fabric,
    hosts: &mut [HostReport],
    switches: &[HostReport],
) -> Vec<CableReport> {
    if fabric.cables.is_empty() {
        return Vec::new();
    }
    let mut far_ends = FxHashMap::default();
    for cable in &fabric.cables {
        let [a, b] = &cable.ends[..] else { continue };
        for (near, far) in [(a, b), (b, a)] {
            if let Some(id) = near.port {
                far_ends.insert(id, &far.name);
            }
        }
    }
    for port in hosts.iter_mut().flat_map(|host| &mut host.ports) {
        if let Some(id) = port.id
            && let Some(name) = far_ends.get(&id)
        {
            port.far_end = Some(Box::new(CableEnd::of(name)));
        }
    }

    let ports = hosts.iter().chain(switches).flat_map(|node| &node.ports);
    let ports: FxHashMap<_, _> = ports.filter_map(|port| Some((port.id?, port))).collect();
    fabric.cables.iter().map(|cable| of_cable(cable, &ports)).collect()
}

fn of_cable(cable: &Cable, ports: &FxHashMap<PortId, &PortReport>) -> CableReport {
    let mut report = CableReport::blank(Vec::new());
    for end in &cable.ends {
        let named = CableEnd::of(&end.name);
        let port = end.port.and_then(|id| ports.get(&id));
        // Beyond `ok`, a port's status may be about its host and not about this cable.
        let status = port.map_or(Status::Unknown, |port| port.status.min(Status::Ok));
        report.status = report.status.max(status);
        for finding in port.iter().flat_map(|port| &port.findings) {
            // A switch is in no list of hosts, so this is the one place for its findings.
            if end.name.kind == NodeKind::Switch || finding.blame == Blame::Link {
                let mut finding = finding.clone();
                finding.is_copy = end.name.kind != NodeKind::Switch;
                finding.message = format!("At {}: {}", named.label(), finding.message);
                report.status = report.status.max(finding.severity.into());
                report.findings.push(finding);
            }
        }
        report.ends.push(named);
    }
    // One clean end says nothing of what the other receives.
    if report.status == Status::Ok && cable.ends.iter().any(|end| end.port.is_none()) {
        report.status = Status::Unknown;
    }
    report.findings.sort_by_key(|finding| Reverse(finding.severity));
    report
}
