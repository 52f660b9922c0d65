//! One adapter has several names: its unit's, udev's, its network interface's and its PCI address.
//! This gives the observations of an adapter one of them.

use std::sync::LazyLock;

use hfilens_base::hosts::natural_key;
use itertools::Itertools;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::share::{Share, all, all_mut};
use crate::catalog::Scope;
use crate::model::{DeviceName, Link, LinkState, Observation, PciAddress, Tool};

/// udev names a device for its place on the bus, in decimal: `enP2p59s0f1np1`, `ibp4s0`.
static UDEV_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(?:en|ib|roce|opa)(?:P([0-9]+))?p([0-9]+)s([0-9]+)(?:f([0-9]+))?(?:np[0-9]+)?$")
        .expect("a valid pattern")
});

pub(super) fn unify(shares: &mut [Share]) {
    follow_units(shares);
    if all(shares).any(has_only_a_handle) {
        follow_handles(shares);
        forget_quiet_strangers(shares);
    }
}

/// Whether it names its adapter by something that other tools do not print.
fn has_only_a_handle(observation: &Observation) -> bool {
    let name = observation.address.device.name().unwrap_or_default();
    match observation.tool {
        Tool::KernelLog => true,
        Tool::Mlxlink => name.contains("_pciconf") || PciAddress::parse(name).is_some(),
        _ => false,
    }
}

fn pci_address(observation: &Observation) -> Option<PciAddress> {
    if let Some(address) = observation.link.card().pci_address {
        return Some(address);
    }
    let found = UDEV_NAME.captures(observation.address.device.name()?)?;
    let number = |group| found.get(group).map_or("0", |digits| digits.as_str());
    Some(PciAddress {
        domain: number(1).parse().ok()?,
        bus: number(2).parse().ok()?,
        slot: number(3).parse().ok()?,
        function: number(4).parse().ok()?,
    })
}

/// hfi1stats numbers its units whatever udev has named them since. Where it is in the input, its
/// names are kept, so that a host's history stays one.
fn follow_units(shares: &mut [Share]) {
    let is_renamed = |found: &&Observation| {
        let is_named_anew =
            found.address.device.name().is_some_and(|name| !name.starts_with("hfi"));
        is_named_anew && found.tool != Tool::KernelLog && found.is_omni_path() == Some(true)
    };
    let mut renamed: FxHashMap<&DeviceName, Option<PciAddress>> = FxHashMap::default();
    for observation in all(shares).filter(is_renamed) {
        let address = renamed.entry(&observation.address.device).or_default();
        *address = address.or(pci_address(observation));
    }
    if renamed.is_empty() {
        return;
    }
    let units = all(shares).filter(|found| found.tool == Tool::Hfi1stats);
    let units = units.map(|found| &found.address.device).filter(|unit| unit.name().is_some());
    let units: Vec<_> = units.unique().sorted_by_key(|unit| natural_key(&unit.key())).collect();

    let by_name: FxHashMap<_, _> = units.iter().map(|unit| (unit.name(), unit)).collect();
    let mut units_by_address = FxHashMap::default();
    for observation in all(shares) {
        if let Some(alias) = observation.link.card().alias.as_deref()
            && let Some(&unit) = by_name.get(&Some(alias))
            && let Some(address) = pci_address(observation)
        {
            units_by_address.insert(address, unit);
        }
    }

    let in_bus_order =
        renamed.iter().sorted_by_key(|(name, address)| (**address, natural_key(&name.key())));
    let mut renames = FxHashMap::default();
    for (place, (&name, &address)) in in_bus_order.enumerate() {
        let logged = address.and_then(|address| units_by_address.get(&address)).copied();
        // The driver numbers the units as it finds them on the bus.
        let by_order = if units.len() == renamed.len() { units.get(place) } else { None };
        if let Some(&unit) = logged.or(by_order) {
            renames.insert(name.clone(), unit.clone());
        }
    }
    // Two adapters must never become one.
    if renames.values().all_unique() {
        for observation in all_mut(shares) {
            if let Some(unit) = renames.get(&observation.address.device) {
                observation.address.device = unit.clone();
            }
        }
    }
}

/// The adapters that tools other than the kernel name.
#[derive(Default)]
struct Named {
    /// With the interfaces of their ports.
    names: FxHashSet<DeviceName>,
    by_address: FxHashMap<PciAddress, DeviceName>,
    /// The adapters of which only the name is known.
    without_address: FxHashMap<DeviceName, Candidate>,
}

#[derive(Default)]
struct Candidate {
    is_omni_path: Option<bool>,
    link: Link,
}

impl Named {
    /// One adapter in a log and one beside it, as people paste them, are the same unless anything
    /// says otherwise. A wrong guess would send someone to a sound cable.
    fn only_fit(
        &self,
        observation: &Observation,
        alias: Option<&DeviceName>,
    ) -> Option<&DeviceName> {
        let (device, candidate) = self.without_address.iter().exactly_one().ok()?;
        let has_other_name = alias.is_some() && device.name().is_some();
        let is_of_other_kind =
            candidate.is_omni_path.is_some_and(|theirs| Some(theirs) != observation.is_omni_path());
        // The log is of the whole host, and need not be about a port that works.
        let is_at_odds = match observation.tool {
            Tool::KernelLog => candidate.link.state == Some(LinkState::Active),
            _ => candidate.link.contradicts(&observation.link),
        };
        if !self.by_address.is_empty() || has_other_name || is_of_other_kind || is_at_odds {
            return None;
        }
        Some(device)
    }

    fn of(shares: &[Share]) -> Self {
        let mut named = Self::default();
        let others = all(shares).filter(|found| !has_only_a_handle(found));
        for observation in others.filter(|found| found.address.scope != Scope::Driver) {
            let device = &observation.address.device;
            named.names.insert(device.clone());
            named.names.extend(observation.interface.clone().map(DeviceName::Named));
            let candidate = named.without_address.entry(device.clone()).or_default();
            candidate.is_omni_path = candidate.is_omni_path.or(observation.is_omni_path());
            candidate.link.fill_from(&observation.link);
            match pci_address(observation) {
                // A bond has the address of its first member, whose link this is.
                Some(address) if observation.tool == Tool::Interface => {
                    named.by_address.insert(address, device.clone());
                }
                Some(address) => {
                    named.by_address.entry(address).or_insert_with(|| device.clone());
                }
                None => {}
            }
        }
        for device in named.by_address.values() {
            named.without_address.remove(device);
        }
        named
    }
}

fn follow_handles(shares: &mut [Share]) {
    let named = Named::of(shares);
    let mut logged_names: FxHashMap<DeviceName, DeviceName> = FxHashMap::default();
    for observation in all(shares).filter(|found| found.tool == Tool::KernelLog) {
        if let Some(name) = &observation.link.card().alias {
            let known = logged_names.get(&observation.address.device).and_then(DeviceName::name);
            if !known.is_some_and(|known| known.starts_with("hfi")) {
                logged_names
                    .insert(observation.address.device.clone(), DeviceName::Named(name.clone()));
            }
        }
    }
    let handles = all(shares).filter(|found| has_only_a_handle(found));
    let is_one_handle = handles.map(|found| &found.address.device).all_equal();

    for observation in all_mut(shares).filter(|found| has_only_a_handle(found)) {
        let logged = logged_names.get(&observation.address.device);
        let by_name = logged.filter(|name| named.names.contains(name));
        let by_address =
            pci_address(observation).and_then(|address| named.by_address.get(&address));
        let only = if is_one_handle { named.only_fit(observation, logged) } else { None };
        if let Some(device) = by_name.or(by_address).or(only).or(logged) {
            observation.address.device = device.clone();
        }
    }
}

/// Each virtual function logs its firmware. Beside a host's real ports, that makes no port.
fn forget_quiet_strangers(shares: &mut [Share]) {
    let mut devices = FxHashSet::default();
    for observation in all(shares) {
        let is_telling =
            observation.link.messages().iter().any(|message| !message.event.is_routine());
        if observation.tool != Tool::KernelLog || is_telling {
            devices.insert(observation.address.device.clone());
            devices.extend(observation.interface.clone().map(DeviceName::Named));
        }
    }
    for share in shares {
        if share.observations.iter().any(|found| found.tool != Tool::KernelLog) {
            share.observations.retain(|found| devices.contains(&found.address.device));
        }
    }
}
