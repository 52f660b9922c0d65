//! Which network interfaces are a RoCE adapter's own, and which are members of a bond.

use rustc_hash::{FxHashMap, FxHashSet};

use super::share::{Share, all, all_mut};
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, PciAddress, Tool};

/// An interface joins the adapter at its PCI address. A bond's RDMA device stays active while any
/// member is up, so there each member stays a port of its own, with its own cable.
pub(super) fn place_interfaces(shares: &mut [Share]) {
    let interfaces = by_address(shares, Tool::Interface);
    if interfaces.is_empty() {
        return;
    }
    let adapters = by_address(shares, Tool::Sysfs);
    // A bond over one card takes the RDMA device away from all functions but the first.
    let card = |address: &PciAddress| PciAddress { function: 0, ..*address };
    let without_device = interfaces.keys().filter(|address| !adapters.contains_key(address));
    let bonded: FxHashSet<_> = without_device.map(card).collect();

    let mut owners = FxHashMap::default();
    let mut members = FxHashSet::default();
    for (address, interface) in &interfaces {
        match adapters.get(address) {
            Some(adapter)
                if !bonded.contains(&card(address)) && !adapter.key().contains("bond") =>
            {
                owners.insert(interface, adapter);
            }
            _ => members.extend(interface.name()),
        }
    }
    for observation in all_mut(shares) {
        observation.interface.take_if(|name| members.contains(&**name));
        if let Some(&adapter) = owners.get(&observation.address.device)
            && observation.address.scope == Scope::Port
        {
            observation.address = Address::port(adapter.clone(), Some(1));
        }
    }
}

fn by_address(shares: &[Share], tool: Tool) -> FxHashMap<PciAddress, DeviceName> {
    let mut devices = FxHashMap::default();
    for observation in all(shares).filter(|found| found.tool == tool) {
        if let Some(address) = observation.link.card().pci_address {
            devices.insert(address, observation.address.device.clone());
        }
    }
    devices
}
