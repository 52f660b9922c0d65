//! What each node is, and what people call it. A description is free text, and often the factory's.

use std::sync::Arc;

use hfilens_base::hosts;
use rustc_hash::FxHashMap;

use super::swept::NodeNames;
use crate::model::{Gear, Guid, Mention, PortNames, SweptPort};

/// A switch's own engine for collective operations, on a port that has no socket.
const AGGREGATION_NODE: &str = "Mellanox Technologies Aggregation Node";
/// This maker's descriptions are the same for every node of a model. Others have a serial number.
const MODEL_ONLY: &str = "Mellanox Technologies";
const MAKERS: [&str; 5] = [MODEL_ONLY, "QLogic", "Voltaire", "OmniPth", "NVIDIA"];
const SIGNS_OF_A_SWITCH: [&str; 5] = ["MF0;", "Switch", "Infiniscale", "Quantum", "Voltaire"];
/// What a host is called before it has been given a name, and what `opareport -N` calls them all.
const NO_NAMES: [&str; 3] = ["localhost", "none", "xxxxxxxxxx"];
const MOST_ADAPTER_PORTS: u32 = 2;

pub(super) fn is_from_the_factory(description: &str) -> bool {
    MAKERS.iter().any(|maker| description.contains(maker))
}

pub(super) fn give(ports: &mut [SweptPort], map: &NodeNames) {
    settle_nodes(ports);
    let mut made: FxHashMap<Arc<str>, Arc<str>> = FxHashMap::default();
    for port in ports.iter_mut() {
        let id = &port.id;
        let mapped = id.guids().find_map(|guid| map.get(&guid));
        port.names.is_internal = id.description.as_deref() == Some(AGGREGATION_NODE);
        port.names.node = match (mapped.or(id.description.as_ref()), id.guid(), id.lid) {
            (Some(text), ..) => {
                made.entry(text.clone()).or_insert_with(|| short_name(text)).clone()
            }
            (None, Some(guid), _) => guid.to_string().into(),
            (None, None, Some(lid)) => format!("LID {lid}").into(),
            (None, None, None) => "an unnamed node".into(),
        };
        port.names.is_anonymous = port.names.node.contains(MODEL_ONLY);
    }
    mark_shared(ports);
    for port in ports {
        if !port.is_switch() && !port.names.is_shared && port.id.description.is_some() {
            name_host(&mut port.names);
        }
    }
}

/// Gives all of a node's ports what is known of any, and decides what kind of node it is.
fn settle_nodes(ports: &mut [SweptPort]) {
    let mut nodes: FxHashMap<Guid, Mention> = FxHashMap::default();
    for SweptPort { id, .. } in ports.iter() {
        let Some(guid) = id.guid() else { continue };
        let node = nodes.entry(guid).or_insert_with(|| id.clone());
        node.number = node.number.max(id.number);
        node.fill_from(id);
    }
    for SweptPort { id, .. } in ports {
        let node = id.guid().map_or_else(|| id.clone(), |guid| nodes[&guid].clone());
        let name = node.description.as_deref().unwrap_or_default();
        let looks_like_a_switch = node.number > MOST_ADAPTER_PORTS
            || SIGNS_OF_A_SWITCH.iter().any(|sign| name.contains(sign));
        let guess = if looks_like_a_switch { Gear::Switch } else { Gear::Adapter };
        id.gear = Some(node.gear.unwrap_or(guess));
        id.model = node.model;
        id.description = node.description;
        if id.gear == Some(Gear::Switch) {
            id.lid = id.lid.or(node.lid);
        }
    }
}

/// A managed switch says `MF0;leaf01:MQM8700/U1`, and a director's chip `MF0;core:MCS8500/L16/U2`.
fn short_name(description: &Arc<str>) -> Arc<str> {
    let Some((name, model)) =
        description.strip_prefix("MF0;").and_then(|rest| rest.rsplit_once(':'))
    else {
        return description.clone();
    };
    match model.split_once('/') {
        Some((_, chip)) if chip != "U1" => format!("{name}/{chip}").into(),
        _ => name.into(),
    }
}

fn mark_shared(ports: &mut [SweptPort]) {
    // Each port of an adapter may have a GUID of its own.
    let key = |port: &SweptPort| {
        (port.names.node.clone(), if port.is_switch() { None } else { Some(port.id.number) })
    };
    let mut owners: FxHashMap<_, Option<Guid>> = FxHashMap::default();
    for port in ports.iter() {
        let Some(guid) = port.id.guid() else { continue };
        let owner = owners.entry(key(port)).or_insert(Some(guid));
        if *owner != Some(guid) {
            *owner = None;
        }
    }
    for port in ports {
        port.names.is_shared = owners.get(&key(port)) == Some(&None);
    }
}

/// `node05 mlx5_0`, `node05 HCA-1` and `node05` name a host. Someone may drain it on this word, so
/// nothing else does.
fn name_host(names: &mut PortNames) {
    let mut words = names.node.split_whitespace();
    let (Some(host), device, None) = (words.next(), words.next(), words.next()) else { return };
    let is_a_device = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_a_name = !host.contains(['[', ','])
        && hosts::expand(host).is_ok()
        && !NO_NAMES.contains(&hosts::short(host))
        && !["hfi1_", "mlx4_", "mlx5_", "HCA-"].iter().any(|driver| host.starts_with(driver));
    if is_a_name && device.is_none_or(is_a_device) && !is_from_the_factory(&names.node) {
        names.host = Some(host.into());
        names.device = device.map(Arc::from);
    }
}
