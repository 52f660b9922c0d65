//! Which of a node's ports each observation is of: by GUID, then by name, then by LID, and last by
//! being the only one that fits. Afterwards, observations of one port have one address.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::share::Share;
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Guid, Observation, Tool};

/// Among more ports than this, none is taken for the only one that fits.
const MAX_CANDIDATES: usize = 64;

pub(super) fn identify(shares: &mut [Share]) {
    if shares.len() > 1 {
        follow_guids(shares);
        name_pcc_device(shares);
    }
    follow_interfaces(shares);
    number_ports(shares);
    name_ports(shares);
}

fn all(shares: &[Share]) -> impl Iterator<Item = &Observation> {
    shares.iter().flat_map(|share| &share.observations)
}

fn all_mut(shares: &mut [Share]) -> impl Iterator<Item = &mut Observation> {
    shares.iter_mut().flat_map(|share| &mut share.observations)
}

/// A reboot or udev can rename an adapter. Earlier inputs take the name that its GUID has last.
fn follow_guids(shares: &mut [Share]) {
    let mut latest_names: FxHashMap<Guid, DeviceName> = FxHashMap::default();
    for share in shares.iter_mut().rev() {
        let mut renames: FxHashMap<DeviceName, DeviceName> = FxHashMap::default();
        let own_names = names_by_guid(share);
        for (guid, name) in &own_names {
            if let Some(latest) = latest_names.get(guid) {
                renames.insert(name.clone(), latest.clone());
            }
        }
        let renamed = |name: &DeviceName| renames.get(name).unwrap_or(name).clone();
        let names: FxHashSet<_> =
            share.observations.iter().map(|found| found.address.device.clone()).collect();
        // Two adapters must never become one.
        if !names.iter().map(renamed).all_unique() {
            continue;
        }
        for observation in &mut share.observations {
            observation.address.device = renamed(&observation.address.device);
        }
        for (guid, name) in &own_names {
            latest_names.entry(*guid).or_insert_with(|| renamed(name));
        }
    }
}

/// Leaves out a GUID that several adapters show, as those of a bond do.
fn names_by_guid(share: &Share) -> Vec<(Guid, DeviceName)> {
    let named = share.observations.iter().filter(|found| found.address.device.name().is_some());
    let pairs = named.filter_map(|found| Some((found.guid?, found.address.device.clone())));
    let mut pairs: Vec<_> = pairs.unique().collect();
    let counts = pairs.iter().counts_by(|&(guid, _)| guid);
    pairs.retain(|(guid, _)| counts[guid] == 1);
    pairs
}

/// A PCC query whose command is not visible is of the one device that other inputs name.
fn name_pcc_device(shares: &mut [Share]) {
    let queried =
        all(shares).filter(|found| found.tool == Tool::Pcc).map(|found| &found.address.device);
    let Ok(name) = queried.filter(|device| **device != DeviceName::Pcc).all_equal_value().cloned()
    else {
        return;
    };
    for observation in all_mut(shares).filter(|found| found.address.device == DeviceName::Pcc) {
        observation.address.device = name.clone();
    }
}

/// `ethtool` names a network interface, and sysfs says which RoCE port is behind it.
fn follow_interfaces(shares: &mut [Share]) {
    let mut ports = FxHashMap::default();
    for observation in all(shares) {
        if let Some(interface) = &observation.interface {
            ports.insert(DeviceName::Named(interface.clone()), observation.address.clone());
        }
    }
    for observation in all_mut(shares).filter(|found| found.address.port.is_none()) {
        if let Some(port) = ports.get(&observation.address.device) {
            observation.address = port.clone();
        }
    }
}

/// A port without a number, on a named adapter, is that adapter's only port.
fn number_ports(shares: &mut [Share]) {
    let lacks_number = |address: &Address| {
        address.scope == Scope::Port && address.port.is_none() && address.device.name().is_some()
    };
    if !all(shares).any(|found| lacks_number(&found.address)) {
        return;
    }
    let numbered =
        all(shares).filter_map(|found| Some((found.address.device.clone(), found.address.port?)));
    let numbers = numbered.unique().into_group_map();
    for observation in all_mut(shares).filter(|found| lacks_number(&found.address)) {
        if let Some(&[only]) = numbers.get(&observation.address.device).map(Vec::as_slice) {
            observation.address.port = Some(only);
        }
    }
}

/// A port that an observation without a device's name might be of.
struct Candidate {
    address: Address,
    lid: Option<u32>,
    is_omni_path: Option<bool>,
    /// Each share and tool that has listed it. A tool does not list a port twice under two names.
    listed_by: FxHashSet<(usize, Tool)>,
}

impl Candidate {
    fn fits(&self, observation: &Observation) -> bool {
        fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
            a.is_none() || b.is_none() || a == b
        }
        agree(self.lid, observation.lid)
            && agree(self.address.port, observation.address.port)
            && agree(self.is_omni_path, observation.is_omni_path())
    }
}

/// Gives an observation that names no device the port with its LID, or else the only one that fits.
fn name_ports(shares: &mut [Share]) {
    let is_nameless = |found: &Observation| {
        found.address.scope == Scope::Port && found.address.device == DeviceName::Unnamed
    };
    if !all(shares).any(is_nameless) {
        return;
    }
    let mut of_ports = Vec::new();
    for (place, share) in shares.iter_mut().enumerate() {
        let observations = share.observations.iter_mut();
        of_ports.extend(
            observations
                .filter(|found| found.address.scope == Scope::Port)
                .map(|found| (place, found)),
        );
    }
    // Those that say the most go first, so that the others can join them.
    of_ports.sort_by_key(|(_, found)| {
        (found.address.device.name().is_none(), found.lid.is_none(), found.address.port.is_none())
    });

    let mut candidates: Vec<Candidate> = Vec::new();
    for (share, observation) in of_ports {
        if is_nameless(observation) {
            if let Some(port) = only_match(&candidates, share, observation) {
                observation.address = port.address.clone();
                continue;
            }
            if let Some(lid) = observation.lid {
                observation.address.device = DeviceName::Lid(lid);
            }
        }
        remember(&mut candidates, share, observation);
    }
}

fn only_match<'a>(
    candidates: &'a [Candidate],
    share: usize,
    observation: &Observation,
) -> Option<&'a Candidate> {
    let fitting = || candidates.iter().filter(|port| port.fits(observation));
    if observation.lid.is_some()
        && let Ok(port) = fitting().filter(|port| port.lid == observation.lid).exactly_one()
    {
        return Some(port);
    }
    let only = fitting().exactly_one().ok()?;
    if candidates.len() > MAX_CANDIDATES || only.listed_by.contains(&(share, observation.tool)) {
        return None;
    }
    Some(only)
}

fn remember(candidates: &mut Vec<Candidate>, share: usize, observation: &Observation) {
    let listing = (share, observation.tool);
    if let Some(port) = candidates.iter_mut().find(|port| port.address == observation.address) {
        port.lid = port.lid.or(observation.lid);
        port.is_omni_path = port.is_omni_path.or_else(|| observation.is_omni_path());
        port.listed_by.insert(listing);
    } else if candidates.len() <= MAX_CANDIDATES {
        candidates.push(Candidate {
            address: observation.address.clone(),
            lid: observation.lid,
            is_omni_path: observation.is_omni_path(),
            listed_by: FxHashSet::from_iter([listing]),
        });
    }
}
