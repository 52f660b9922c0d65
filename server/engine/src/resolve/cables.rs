//! Lists each cable once, from what its ends say of each other.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Cable, CableEnd, DeviceName, Guid, Node, NodeKind, PortId, PortName};

/// The same however a port is named.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum PortKey {
    OfSwitch(Option<Guid>, Option<u32>),
    OfHost(String, DeviceName, Option<u32>),
}

fn key_of(name: &PortName) -> PortKey {
    match name.kind {
        NodeKind::Switch => PortKey::OfSwitch(name.guid, name.number),
        _ => PortKey::OfHost(name.node.to_lowercase(), name.device.clone(), name.number),
    }
}

pub(super) fn of(nodes: &[Node]) -> Vec<Cable> {
    let tells_of_cables = |node: &Node| {
        let mut ports = node.adapters.iter().flat_map(|adapter| &adapter.ports);
        node.kind == NodeKind::Switch || ports.any(|port| port.far_end.is_some())
    };
    if !nodes.iter().any(tells_of_cables) {
        return Vec::new();
    }
    let observed = observed_ends(nodes);
    let by_key: FxHashMap<_, _> =
        observed.iter().map(|(end, _)| (key_of(&end.name), end)).collect();

    let mut cables = Vec::new();
    let mut listed = FxHashSet::default();
    let mut cabled = FxHashSet::default();
    for (near, far_name) in &observed {
        let Some(far_name) = far_name else { continue };
        let mut keys = [key_of(&near.name), key_of(far_name)];
        let far = match by_key.get(&keys[1]) {
            Some(&end) => end.clone(),
            None => CableEnd { name: (*far_name).clone(), port: None },
        };
        cabled.extend([near.port, far.port]);
        keys.sort();
        if listed.insert(keys) {
            cables.push(Cable { ends: vec![near.clone(), far] });
        }
    }
    for (end, _) in observed {
        if end.name.kind == NodeKind::Switch && !cabled.contains(&end.port) {
            cables.push(Cable { ends: vec![end] });
        }
    }
    cables
}

/// Every port, and the far end that it names.
fn observed_ends(nodes: &[Node]) -> Vec<(CableEnd, Option<&PortName>)> {
    let mut ends = Vec::new();
    for (node_index, node) in nodes.iter().enumerate() {
        for (adapter_index, adapter) in node.adapters.iter().enumerate() {
            for (port_index, port) in adapter.ports.iter().enumerate() {
                let name = PortName {
                    kind: node.kind,
                    node: node.name.as_str().into(),
                    device: adapter.name.clone(),
                    number: port.number,
                    guid: port.guid,
                };
                let id =
                    PortId { node: node_index, adapter: adapter_index, port: Some(port_index) };
                ends.push((CableEnd { name, port: Some(id) }, port.far_end.as_deref()));
            }
        }
    }
    ends
}
