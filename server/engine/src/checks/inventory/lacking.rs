//! An adapter or an active port that like hosts have, and one host lacks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::outfit::{Fitting, Found, Outfit, Target};
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::port::advice_for_down;

pub(super) const FIND_THE_ADAPTER: &str = "Look for the card with `lspci`, and for the driver's errors in the kernel log. If it is not on the bus, power-cycle the node, then reseat the card. Go by PCI address: the names of the others may have shifted.";

/// A port, and on how many like hosts it works.
struct Usual<'a> {
    example: &'a Fitting<'a>,
    hosts: usize,
}

pub(super) fn find(hosts: &[Outfit<'_>], found: &mut Vec<Found>) {
    // Without the names of its devices, nothing shows which one a host lacks.
    let named = hosts.iter().filter(|host| {
        !host.ports.is_empty() && host.ports.iter().all(|port| port.device.is_some())
    });
    let groups = named.into_group_map_by(|host| (host.family(), host.ports[0].hardware));
    for mut members in groups.into_values() {
        // A host that lacks an adapter is no example: the names of its others may have shifted.
        members.sort_by_key(|host| Reverse(host.ports.len()));
        let mut working: BTreeMap<&str, Usual<'_>> = BTreeMap::new();
        for port in members.iter().flat_map(|host| &host.ports).filter(|port| !port.is_unused) {
            working.entry(port.label).or_insert(Usual { example: port, hosts: 0 }).hosts += 1;
        }
        // Only a port that most hosts have can be usual, and those are few.
        working.retain(|_, usual| 2 * usual.hosts >= members.len());
        for host in &members {
            compare(host, &working, members.len(), found);
        }
    }
}

fn compare(
    host: &Outfit<'_>,
    working: &BTreeMap<&str, Usual<'_>>,
    all: usize,
    found: &mut Vec<Found>,
) {
    let usual: Vec<_> = working.values().filter(|usual| host.is_usual(usual.hosts, all)).collect();
    // The cable may be in the card's other port, or the card in another slot.
    let has_enough = host.ports.iter().filter(|port| !port.is_unused).count() >= usual.len();
    if has_enough || host.has_expected_number() {
        return;
    }
    let by_label: FxHashMap<_, _> = host.ports.iter().map(|port| (port.label, port)).collect();
    let mut gone = gone_from_the_bus(host, &usual);
    for &Usual { example, hosts } in usual {
        let others = format!("{hosts} of {}", plural(all, "like host"));
        match by_label.get(example.label) {
            // One that is down after use, or is its host's only port, has a finding of its own.
            Some(port) if port.is_meant_for_use() => {}
            Some(port) => {
                found.push(host.found_on(port, CheckName::Inventory, not_in_use(port, &others)));
            }
            None if host.is_partial => {}
            None => found.push(absent(host, example, gone.pop(), &others)),
        }
    }
}

fn absent(
    host: &Outfit<'_>,
    example: &Fitting<'_>,
    gone: Option<&Fitting<'_>>,
    others: &str,
) -> Found {
    let mut device = example.device.map(str::to_owned);
    let mut message = format!("The input has no {}, which is in use on {others}.", example.label);
    if let Some(gone) = gone
        && let Some(address) = gone.link.card().pci_address
    {
        message =
            format!("The input has no adapter at {address}, which is {} on {others}.", gone.label);
        // Another adapter has taken its name.
        if gone.label != example.label {
            device = Some(address.to_string());
        }
    }
    let flag = Flag {
        kind: FindingKind::AdapterMissing,
        severity: Severity::Warning,
        cited: Cited::Names(&[]),
        message,
        advice: Some(FIND_THE_ADAPTER),
    };
    let target = Target::Absent { device, number: example.number, hardware: example.hardware };
    host.found_absent(target, flag)
}

/// The usual ports whose PCI address the host lacks, if it gives all of its own.
fn gone_from_the_bus<'a>(host: &Outfit<'_>, usual: &[&Usual<'a>]) -> Vec<&'a Fitting<'a>> {
    let own: FxHashSet<_> = host.ports.iter().map(|port| port.link.card().pci_address).collect();
    if own.contains(&None) {
        return Vec::new();
    }
    let examples = usual.iter().map(|usual| usual.example);
    examples.filter(|example| !own.contains(&example.link.card().pci_address)).collect()
}

fn not_in_use(port: &Fitting<'_>, others: &str) -> Flag<'static> {
    let condition = match port.link.state {
        _ if port.link.is_switched_off() => "is disabled",
        Some(_) => "is down",
        None => "has never sent or received",
    };
    not_active(port, format!("The port {condition}, while it is in use on {others}."))
}

/// The finding of a port that should be active.
pub(super) fn not_active(port: &Fitting<'_>, message: String) -> Flag<'static> {
    let (kind, advice) = match port.link.state {
        _ if port.link.awaits_manager() => {
            (FindingKind::PortNotActive, "Check the subnet manager. Leave the cable alone.")
        }
        Some(_) => (FindingKind::LinkDown, advice_for_down(port.link)),
        None => (
            FindingKind::PortIdle,
            "Read the port's state. Then check its cable, and that the switch port is enabled.",
        ),
    };
    Flag {
        kind,
        severity: Severity::Warning,
        cited: Cited::Roles(&[Role::LinkState]),
        message,
        advice: Some(advice),
    }
}
