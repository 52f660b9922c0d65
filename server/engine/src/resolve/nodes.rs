//! Which node each observation is of: a switch by its GUID, and a host by its name.

use std::sync::Arc;

use hfilens_base::hosts;
use rustc_hash::{FxHashMap, FxHashSet};

use super::remote;
use super::share::{Gathered, Share};
use crate::catalog::{Catalog, Scope};
use crate::model::{DeviceName, Guid, Input, NodeKind, Observation, Problem};

/// What is the same in every share of one node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum NodeKey {
    /// In lower case, since host names are the same in any.
    Named(NodeKind, String),
    Switch(Option<Guid>),
}

/// The nodes in the order in which the inputs first name them.
pub(super) fn gather(mut inputs: Vec<Input>, problems: &mut Vec<Problem>) -> Vec<Gathered> {
    remote::identify(&mut inputs);
    let mut shares = Vec::with_capacity(inputs.len());
    for mut input in inputs {
        problems.append(&mut input.problems);
        split_by_node(input, &mut shares);
    }

    let full_names = full_names(&shares);
    let mut places: FxHashMap<NodeKey, usize> = FxHashMap::default();
    let mut by_node: Vec<Vec<Share>> = Vec::with_capacity(shares.len());
    for share in shares {
        let place = *places.entry(key_of(&share, &full_names)).or_insert(by_node.len());
        match by_node.get_mut(place) {
            Some(known) => known.push(share),
            None => by_node.push(vec![share]),
        }
    }

    let mut gathered = Vec::with_capacity(by_node.len());
    for shares in by_node {
        join(shares, &mut gathered);
    }
    gathered
}

/// What is the same in all of one input's observations of a node.
#[derive(PartialEq, Eq, Hash)]
struct ShareKey {
    kind: NodeKind,
    node: Option<Arc<str>>,
    /// A switch's GUID, or what an unidentified node was asked for by.
    handle: Option<String>,
}

fn split_by_node(input: Input, shares: &mut Vec<Share>) {
    let Input { source, catalog, observations, .. } = input;
    let mut places: FxHashMap<ShareKey, usize> = FxHashMap::default();
    for observation in observations {
        let handle = match observation.kind {
            NodeKind::Host => None,
            NodeKind::Switch => observation.guid.map(|guid| guid.to_string()),
            NodeKind::Unidentified => Some(remote::name_of(&observation)),
        };
        let key = ShareKey { kind: observation.kind, node: observation.node.clone(), handle };
        let place = *places.entry(key).or_insert(shares.len());
        if place == shares.len() {
            shares.push(empty_share(&observation, &source, &catalog));
        }
        shares[place].observations.push(observation);
    }
}

fn empty_share(first: &Observation, source: &str, catalog: &Catalog) -> Share {
    let mut name = match &first.node {
        Some(name) => name.to_string(),
        None => hosts::from_path(source),
    };
    let mut asked_from = None;
    if first.kind == NodeKind::Unidentified {
        asked_from = Some(std::mem::replace(&mut name, remote::name_of(first)));
    }
    Share {
        source: source.to_owned(),
        name,
        kind: first.kind,
        is_named_by_source: first.node.is_none(),
        asked_from,
        catalog: catalog.clone(),
        observations: Vec::new(),
    }
}

/// For each short name, the one full name that has it, or `None` where several do. In lower case.
fn full_names(shares: &[Share]) -> FxHashMap<String, Option<String>> {
    let mut names: FxHashMap<String, Option<String>> = FxHashMap::default();
    // A file called `n1.old.txt` does not give a host's domain.
    for share in shares.iter().filter(|share| !share.is_named_by_source) {
        let short = hosts::short(&share.name);
        if share.kind == NodeKind::Host && short != share.name {
            let full = Some(share.name.to_lowercase());
            let known = names.entry(short.to_lowercase()).or_insert_with(|| full.clone());
            if *known != full {
                *known = None;
            }
        }
    }
    names
}

fn key_of(share: &Share, full_names: &FxHashMap<String, Option<String>>) -> NodeKey {
    if share.kind == NodeKind::Switch {
        return NodeKey::Switch(share.observations[0].guid);
    }
    let name = share.name.to_lowercase();
    match full_names.get(&name) {
        Some(Some(full)) => NodeKey::Named(share.kind, full.clone()),
        _ => NodeKey::Named(share.kind, name),
    }
}

/// Dated shares are samples over time, and undated ones add what the others lack. One that is
/// undated and repeats their counters may be earlier, later or another host, so it stands alone.
fn join(mut shares: Vec<Share>, gathered: &mut Vec<Gathered>) {
    let node_of = |shares, repeats| Gathered { shares, baseline: 0, is_excerpt: false, repeats };
    if shares.len() == 1 {
        return gathered.push(node_of(shares, None));
    }
    // The order in which the inputs were given must change nothing.
    shares
        .sort_by_cached_key(|share| (!share.is_dated(), share.source.clone(), share.name.clone()));
    let mut is_apart = vec![false; shares.len()];
    if !shares.iter().all(Share::is_dated) {
        let mut listed = Listed::default();
        for (place, share) in shares.iter().enumerate() {
            is_apart[place] = !share.is_dated() && listed.overlaps(share);
            if !is_apart[place] {
                listed.add(share);
            }
        }
    }

    let mut joined = Vec::new();
    let mut apart = Vec::new();
    for (share, is_apart) in shares.into_iter().zip(is_apart) {
        if is_apart { apart.push(share) } else { joined.push(share) }
    }
    joined.sort_by_cached_key(Share::last_date);
    let main = node_of(joined, None);
    let source = main.latest().source.clone();
    gathered.push(main);
    gathered.extend(apart.into_iter().map(|share| node_of(vec![share], Some(source.clone()))));
}

/// For each counter, the devices that some shares list it for.
#[derive(Default)]
struct Listed<'a>(FxHashMap<&'a str, FxHashSet<(&'a DeviceName, Option<u32>)>>);

impl<'a> Listed<'a> {
    fn add(&mut self, share: &'a Share) {
        for observation in of_adapters(share) {
            let address = &observation.address;
            for reading in observation.readings.iter() {
                self.0.entry(reading.name()).or_default().insert((&address.device, address.port));
            }
        }
    }

    fn overlaps(&self, share: &Share) -> bool {
        for observation in of_adapters(share) {
            let address = &observation.address;
            // An unnamed device or port may be any.
            let may_be_same = |&(device, port): &(&DeviceName, Option<u32>)| {
                let is_either_unnamed = device.name().is_none() || address.device.name().is_none();
                let are_ports_known = port.is_some() && address.port.is_some();
                (is_either_unnamed || *device == address.device)
                    && (!are_ports_known || port == address.port)
            };
            let mut places =
                observation.readings.iter().filter_map(|found| self.0.get(found.name()));
            if places.any(|places| places.iter().any(may_be_same)) {
                return true;
            }
        }
        false
    }
}

/// Every adapter's listing repeats the driver's statistics, so those tell nothing apart.
fn of_adapters(share: &Share) -> impl Iterator<Item = &Observation> {
    share.observations.iter().filter(|observation| observation.address.scope != Scope::Driver)
}
