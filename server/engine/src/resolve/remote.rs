//! Ports that a host asked for by LID or GUID. The host that asked is not the host that was read.

use std::sync::Arc;

use hfilens_base::hosts;
use rustc_hash::FxHashMap;

use crate::model::{Address, DeviceName, Guid, Input, NodeKind, Observation};

/// What a query can name a port by, beside its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Handle {
    Guid(Guid),
    Lid(u32),
}

/// A port that an observation names in full.
#[derive(Clone, PartialEq)]
struct Known {
    kind: NodeKind,
    node: Arc<str>,
    address: Address,
    /// Present for a switch, which is known by it.
    switch: Option<Guid>,
    is_omni_path: Option<bool>,
}

/// `None` where several ports have the handle: each subnet gives out its own LIDs.
type Directory = FxHashMap<(Handle, Option<u32>), Option<Known>>;

/// Gives each such observation to the one port that has its GUID or LID, if there is one.
pub(super) fn identify(inputs: &mut [Input]) {
    let is_remote = |observation: &Observation| observation.kind == NodeKind::Unidentified;
    if !inputs.iter().flat_map(|input| &input.observations).any(is_remote) {
        return;
    }
    let directory = directory(inputs);
    for input in inputs {
        for observation in input.observations.iter_mut().filter(|found| is_remote(found)) {
            let asker = node_of(observation, &input.source);
            let known = look_up(observation, &directory);
            // The header's uptime is that of the host that asked.
            if known.is_none_or(|known| known.node != asker) {
                observation.when.uptime_s = None;
            }
            let Some(known) = known else {
                observation.address.device = DeviceName::Whole;
                continue;
            };
            observation.kind = known.kind;
            observation.address = known.address.clone();
            observation.guid = known.switch.or(observation.guid);
            observation.node = Some(known.node.clone());
        }
    }
}

/// What stands in place of a host's name for a node that stays unidentified.
pub(super) fn name_of(observation: &Observation) -> String {
    match (observation.lid, observation.guid) {
        (Some(lid), _) => format!("LID {lid}"),
        (None, Some(guid)) => format!("GUID {guid}"),
        (None, None) => "a remote node".into(),
    }
}

fn directory(inputs: &[Input]) -> Directory {
    let mut directory = Directory::default();
    for input in inputs {
        for observation in &input.observations {
            let is_named = observation.address.device.name().is_some();
            let switch = match observation.kind {
                NodeKind::Host if is_named => None,
                NodeKind::Switch => observation.guid,
                _ => continue,
            };
            for handle in handles(observation) {
                let known = Some(Known {
                    kind: observation.kind,
                    node: node_of(observation, &input.source),
                    address: observation.address.clone(),
                    switch,
                    is_omni_path: if is_named { observation.is_omni_path() } else { None },
                });
                let key = (handle, observation.address.port);
                let listed = directory.entry(key).or_insert_with(|| known.clone());
                if *listed != known {
                    *listed = None;
                }
            }
        }
    }
    directory
}

fn look_up<'a>(observation: &Observation, directory: &'a Directory) -> Option<&'a Known> {
    let port = observation.address.port;
    let known = handles(observation).find_map(|handle| directory.get(&(handle, port)))?.as_ref()?;
    // `perfquery` prints counters that any InfiniBand port has, and no Omni-Path port answers it.
    let is_omni_path = observation.is_omni_path().unwrap_or(false);
    if known.is_omni_path.is_some_and(|theirs| theirs != is_omni_path) {
        return None;
    }
    Some(known)
}

/// The surer first.
fn handles(observation: &Observation) -> impl Iterator<Item = Handle> + use<> {
    [observation.guid.map(Handle::Guid), observation.lid.map(Handle::Lid)].into_iter().flatten()
}

fn node_of(observation: &Observation, source: &str) -> Arc<str> {
    observation.node.clone().unwrap_or_else(|| hosts::from_path(source).into())
}
