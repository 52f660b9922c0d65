//! The ports that the node has used. Two samples show that one went or slowed down only once, and
//! it must go on failing for as long as it stays so.

use hfilens_engine::{FindingKind, HostReport, LinkState, PortReport, Status, internal};
use serde::{Deserialize, Serialize};

use super::fault::Fault;

const AFTER_A_PLANNED_CHANGE: &str = "If that was planned, run the check with --reset.";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KnownPort {
    /// Such as `hfi1_0:1`.
    port: String,
    device: String,
    /// The highest that it has run at.
    rate_gbps: Option<f64>,
}

/// Whether a sample lists every port that the node has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Whole,
    /// It was cut short, or a tool failed.
    Partial,
}

/// Adds the host's working ports to `known`, and returns the faults of those that are worse off.
/// `earlier` is the report on the last run's sample.
pub(super) fn update(
    known: &mut Vec<KnownPort>,
    host: &HostReport,
    earlier: &[HostReport],
    listing: Listing,
) -> Vec<Fault> {
    let find = |label: &str| host.ports.iter().find(|port| port.label == label);
    // Whoever disabled a port meant it, and the engine objects if no other works.
    known.retain(|old| !find(&old.port).is_some_and(is_switched_off));

    for port in host.ports.iter().filter(|port| has_worked(port)) {
        let (Some(device), Some(_)) = (&port.device, port.number) else { continue };
        if known.iter().any(|old| old.port == port.label) {
            continue;
        }
        // A new name in place of a lost one is a card that udev renamed, or one that was swapped.
        let mut listed_before = earlier.iter().flat_map(|host| &host.ports);
        if !listed_before.any(|old| old.label == port.label)
            && let Some(lost) = known.iter().position(|old| find(&old.port).is_none())
        {
            known.remove(lost);
        }
        known.push(KnownPort { port: port.label.clone(), device: device.clone(), rate_gbps: None });
    }

    let mut faults = Vec::new();
    for old in known {
        match find(&old.port) {
            Some(port) => faults.extend(old.compare_with(port)),
            None if listing == Listing::Whole => faults.push(old.missing()),
            None => {}
        }
    }
    faults
}

/// The faults of a node on which no driver lists any adapter.
pub(super) fn all_missing(known: &[KnownPort]) -> Vec<Fault> {
    // A port without a rate was known only from a tool, and it may be the tool that is broken.
    known.iter().filter(|old| old.rate_gbps.is_some()).map(KnownPort::missing).collect()
}

fn has_worked(port: &PortReport) -> bool {
    let has_sent = port.metrics.tx_bytes.is_some_and(|bytes| bytes > 0.0);
    let is_in_use = port.status != Status::Unused && !is_switched_off(port);
    is_in_use && !internal::is_virtual(port) && (has_sent || is_active(port))
}

fn is_active(port: &PortReport) -> bool {
    port.link.state == Some(LinkState::Active)
}

/// On Ethernet, mlx5 says `Disabled` for any lost carrier.
fn is_switched_off(port: &PortReport) -> bool {
    port.link.is_disabled && !port.link.is_ethernet
}

impl KnownPort {
    fn compare_with(&mut self, port: &PortReport) -> Option<Fault> {
        // After a reboot it has carried nothing, so one sample alone takes it for a spare.
        if port.status == Status::Unused && port.link.state == Some(LinkState::Down) {
            let advice = "Check the cable at both ends, and that the switch port is enabled.";
            return Some(self.fault("link-stability", "link down", advice));
        }
        // A link that is not up gives a rate that means nothing.
        if !is_active(port) {
            return None;
        }
        let now = port.link.rate_gbps?;
        let highest = self.rate_gbps.unwrap_or(now).max(now);
        self.rate_gbps = Some(highest);
        // A lane that is off explains every lower rate.
        let is_narrowed = port.findings.iter().any(|found| found.kind == FindingKind::LinkNarrowed);
        if now == highest || is_narrowed {
            return None;
        }
        let advice =
            format!("It runs at {now} Gb/s, and ran at {highest}: reseat the cable, then swap it.");
        Some(self.fault("link-stability", "link rate fell", &advice))
    }

    fn missing(&self) -> Fault {
        let advice =
            "Look for the card with `lspci`, and for the driver's errors in the kernel log.";
        self.fault("inventory", "adapter missing", advice)
    }

    fn fault(&self, check: &str, title: &str, advice: &str) -> Fault {
        Fault {
            port: self.port.clone(),
            device: Some(self.device.clone()),
            check: check.into(),
            is_error: false,
            title: title.into(),
            advice: format!("{advice} {AFTER_A_PLANNED_CHANGE}"),
        }
    }
}
