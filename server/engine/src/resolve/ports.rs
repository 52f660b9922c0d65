//! Which of a node's ports each observation is of: by GUID, then by name, then by LID, and last by
//! being the only one that fits. Afterwards, observations of one port have one address.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::share::{Share, all, all_mut};
use super::{aliases, bonds, nameless};
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Guid, Observation, Problem, Tool};

pub(super) fn identify(shares: &mut [Share], problems: &mut Vec<Problem>) {
    follow_guids(shares);
    bonds::place_interfaces(shares);
    aliases::unify(shares);
    if shares.len() > 1 {
        name_pcc_device(shares);
    }
    follow_interfaces(shares);
    number_ports(shares);
    nameless::place(shares, problems);
}

/// A reboot or udev can rename an adapter. Earlier samples take the name that its GUID has last.
fn follow_guids(shares: &mut [Share]) {
    if all(shares).all(|found| found.guid.is_none()) {
        return;
    }
    let mut latest_names = FxHashMap::default();
    for share in shares.iter_mut().rev() {
        let observations = &mut share.observations;
        // One input has one set of names, unless a GUID shows that they change within it.
        if guids_and_names(observations).iter().map(|(guid, _)| guid).all_unique() {
            rename(observations, &mut latest_names);
            continue;
        }
        for stretch in observations.chunk_by_mut(|a, b| a.origin.stretch == b.origin.stretch).rev()
        {
            rename(stretch, &mut latest_names);
        }
    }
}

fn rename(observations: &mut [Observation], latest_names: &mut FxHashMap<Guid, DeviceName>) {
    let mut own_names = guids_and_names(observations);
    // The adapters of a bond all show one GUID.
    let counts = own_names.iter().counts_by(|&(guid, _)| guid);
    own_names.retain(|(guid, _)| counts[guid] == 1);

    let mut renames: FxHashMap<DeviceName, DeviceName> = FxHashMap::default();
    for (guid, name) in &own_names {
        if let Some(latest) = latest_names.get(guid) {
            renames.insert(name.clone(), latest.clone());
        }
    }
    let renamed = |name: &DeviceName| renames.get(name).unwrap_or(name).clone();
    // Two adapters must never become one.
    if !observations.iter().map(|found| &found.address.device).unique().map(renamed).all_unique() {
        return;
    }
    for observation in observations {
        observation.address.device = renamed(&observation.address.device);
    }
    for (guid, name) in &own_names {
        latest_names.entry(*guid).or_insert_with(|| renamed(name));
    }
}

fn guids_and_names(observations: &[Observation]) -> Vec<(Guid, DeviceName)> {
    let named = observations.iter().filter(|found| found.address.device.name().is_some());
    named.filter_map(|found| Some((found.guid?, found.address.device.clone()))).unique().collect()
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
        let is_of_the_cable = matches!(observation.tool, Tool::Mlxlink | Tool::KernelLog);
        match numbers.get(&observation.address.device).map(Vec::as_slice) {
            Some(&[only]) => observation.address.port = Some(only),
            // An mlx5 function has one cable. In switchdev mode, its further ports are virtual.
            Some(several) if is_of_the_cable && several.contains(&1) => {
                observation.address.port = Some(1)
            }
            _ => {}
        }
    }
}
