//! Finds, in a fabric, the ports that hosts' own dumps are of.

use hfilens_base::hosts;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::{
    Adapter, Joined, LinkState, Node, NodeKind, Port, PortId, Problem, ProblemKind, Survey,
    SweptPort,
};

/// One port of a dump.
struct Dumped<'a> {
    id: PortId,
    node: &'a Node,
    adapter: &'a Adapter,
    port: &'a Port,
    latest: Joined,
}

/// A file may be called anything, so a host with no better name gets the one that its GUID has.
pub(super) fn name_hosts(nodes: &mut [Node], survey: &Survey, problems: &mut Vec<Problem>) {
    let mut fabrics_hosts = None;
    for node in nodes {
        if !node.is_named_by_source || node.kind != NodeKind::Host {
            continue;
        }
        let Some(host) = host_by_guid(node, survey) else { continue };
        if hosts::may_be_same(host, &node.name) {
            continue;
        }
        let guess = std::mem::replace(&mut node.name, host.to_string());
        node.is_named_by_source = false;
        for problem in problems.iter_mut() {
            if node.sources.contains(&problem.source) && problem.host.as_ref() == Some(&guess) {
                problem.host = Some(node.name.clone());
            }
        }
        let known = fabrics_hosts.get_or_insert_with(|| places_by_host(survey));
        if known.contains_key(&hosts::short_key(&guess)) {
            let message = format!(
                "the file is named after {guess}, and has the GUID of this host in {}; check which \
                 host it came from",
                survey.source()
            );
            problems.push(node.problem(ProblemKind::Ambiguous, message));
        }
    }
}

fn host_by_guid<'s>(node: &Node, survey: &'s Survey) -> Option<&'s str> {
    let mut ports = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    ports.find_map(|port| {
        let place = survey.by_guid.get(&(port.guid?, port.number.unwrap_or(1)))?;
        survey.ports[*place].names.host.as_deref()
    })
}

/// The fabric's ports whose descriptions name a host, by its short name in lower case.
fn places_by_host(survey: &Survey) -> FxHashMap<String, Vec<usize>> {
    let mut by_host: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (place, port) in survey.ports.iter().enumerate() {
        if let Some(host) = &port.names.host {
            by_host.entry(hosts::short_key(host)).or_default().push(place);
        }
    }
    by_host
}

/// Ties each port of a dump to the fabric's, and reports where the two disagree.
pub(super) fn join(nodes: &[Node], survey: &mut Survey, problems: &mut Vec<Problem>) {
    if nodes.is_empty() {
        return;
    }
    let by_host = places_by_host(survey);
    let mut by_lid = FxHashMap::default();
    for (place, port) in survey.ports.iter().enumerate() {
        by_lid.insert((port.id.lid, port.id.number), place);
    }

    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.repeats.is_none()) {
        let ports = ports_of(index, node, survey);
        let in_use = ports.iter().filter(|dumped| dumped.is_in_use()).count();
        let mut named = by_host.get(&hosts::short_key(&node.name)).cloned().unwrap_or_default();
        named.retain(|&place| {
            let host = survey.ports[place].names.host.as_deref();
            host.is_some_and(|host| hosts::may_be_same(host, &node.name))
        });
        for dumped in &ports {
            let number = dumped.port.number.unwrap_or(1);
            let by_guid = dumped.port.guid.and_then(|guid| survey.by_guid.get(&(guid, number)));
            let place = match (by_guid, node.kind) {
                (Some(&place), _) => Some(place),
                (None, NodeKind::Host) => by_name(dumped, &named, in_use, survey),
                // `perfquery LID PORT` was run somewhere on this fabric.
                (None, _) if dumped.port.lid.is_some() => {
                    by_lid.get(&(dumped.port.lid, number)).copied()
                }
                (None, _) => None,
            };
            let Some(place) = place else { continue };
            problems.extend(conflict(dumped, &survey.ports[place], survey));
            attach(dumped, &mut survey.ports[place]);
        }
    }
}

/// Those that can be of this kind of fabric.
fn ports_of<'a>(index: usize, node: &'a Node, survey: &Survey) -> Vec<Dumped<'a>> {
    let mut ports = Vec::new();
    for (adapter_index, adapter) in node.adapters.iter().enumerate() {
        for (port_index, port) in adapter.ports.iter().enumerate() {
            let latest = Joined::of(port.series.by_moment().last().unwrap_or_default());
            let counts_omni_path =
                latest.readings.iter().any(|found| found.counter.is_omni_path() == Some(true));
            let is_of_omni_path = adapter.name.is_omni_path() || counts_omni_path;
            if is_of_omni_path == survey.is_omni_path && !latest.link.is_ethernet {
                let id = PortId { node: index, adapter: adapter_index, port: Some(port_index) };
                ports.push(Dumped { id, node, adapter, port, latest });
            }
        }
    }
    ports
}

impl Dumped<'_> {
    fn is_in_use(&self) -> bool {
        self.latest.link.state != Some(LinkState::Down)
    }
}

/// `named` are the fabric's ports whose descriptions name the host.
fn by_name(
    dumped: &Dumped<'_>,
    named: &[usize],
    ports_in_use: usize,
    survey: &Survey,
) -> Option<usize> {
    let device = dumped.adapter.name.name();
    let fitting = named.iter().copied().filter(|&place| {
        dumped.port.number.is_none_or(|number| number == survey.ports[place].id.number)
    });
    let fitting = fitting.collect_vec();
    let described = |place: usize| survey.ports[place].names.device.as_deref();
    if device.is_some()
        && let Some(&same) = fitting.iter().find(|&&place| described(place) == device)
    {
        return Some(same);
    }
    // `HCA-1` may be any device. Each fabric gives out its own LIDs, so one tells only among those.
    let may_be_any = |&place: &usize| {
        device.is_none() || described(place).is_none_or(|name| name.starts_with("HCA-"))
    };
    let open = fitting.into_iter().filter(may_be_any).collect_vec();
    if let Some(lid) = dumped.port.lid
        && dumped.port.guid.is_none()
        && let Some(&same) = open.iter().find(|&&place| survey.ports[place].id.lid == Some(lid))
    {
        return Some(same);
    }
    match open[..] {
        [only] if named.len() == 1 && ports_in_use == 1 && dumped.is_in_use() => Some(only),
        _ => None,
    }
}

fn conflict(dumped: &Dumped<'_>, port: &SweptPort, survey: &Survey) -> Option<Problem> {
    let Dumped { node, adapter, .. } = *dumped;
    let (label, source) = (adapter.name.label(dumped.port.number), survey.source());
    let message = if let (Some(own), Some(listed)) = (dumped.port.guid, port.id.port_guid)
        && port.id.guids().all(|guid| guid != own)
    {
        format!(
            "{label} has the GUID {own}, and {listed} in {source}, so its cable may be another; sweep the fabric again"
        )
    } else if let Some(described) = &port.names.host
        && node.kind == NodeKind::Host
        && !hosts::may_be_same(described, &node.name)
    {
        format!(
            "{source} calls {label} `{}`; correct the adapter's node description, or sweep the fabric again",
            port.names.node
        )
    } else if let (Some(logged), Some(far)) = (dumped.latest.link.neighbour(), survey.far_of(port))
        && (logged.port != far.id.number || far.id.guids().all(|guid| guid != logged.guid))
    {
        format!(
            "the kernel's log has {label} cabled to {logged}, and {source} to {}; collect both again",
            far.label()
        )
    } else if !dumped.is_in_use()
        && let Some(far) = survey.far_of(port)
    {
        format!(
            "{label} is down, and in {source} it has a link to {}; sweep the fabric again",
            far.label()
        )
    } else if let (Some(own), Some(listed)) =
        (dumped.latest.link.running_rate_gbps(), port.wire.rate_gbps())
        && !survey.is_omni_path
        && own != listed
    {
        format!("{label} runs at {own} Gb/s, and at {listed} in {source}; collect both again")
    } else {
        return None;
    };
    Some(node.problem(ProblemKind::Ambiguous, message))
}

/// A host knows its own name better than its adapter's description does.
fn attach(dumped: &Dumped<'_>, port: &mut SweptPort) {
    port.dumped = Some(dumped.id);
    if dumped.node.kind != NodeKind::Host || port.is_switch() {
        return;
    }
    port.names.host = Some(dumped.node.name.as_str().into());
    if let Some(device) = dumped.adapter.name.name() {
        port.names.device = Some(device.into());
    }
}
