//! Holds a host to the site's expectations.

use hfilens_base::text::plural;
use itertools::Itertools;

use super::expectation::{Expectation, is_expected_rate};
use super::outfit::{Fitting, Found, Outfit, Target};
use super::{firmware, lacking};
use crate::catalog::{CheckName, Hardware, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;

/// For a host whose input lacks what is expected of it: a message that says what. It must not pass.
pub(crate) fn unverified(host: &Outfit<'_>) -> Option<String> {
    let mut unknown = Vec::new();
    for expected in &host.expectations {
        for port in host.active_ports(expected) {
            if expected.active_ports.is_some() && port.link.state.is_none() {
                unknown.push("state");
            }
            if expected.rate_gbps.is_some() && port.link.rate_gbps.is_none() {
                unknown.push("rate");
            }
            if expected.firmware.is_some() && port.link.card().firmware.is_none() {
                unknown.push("firmware");
            }
        }
    }
    if unknown.is_empty() {
        return None;
    }
    Some(format!(
        "[[expect]] was not checked in full: the input lacks a port's {}; add the output of ibstat, or collect the host",
        unknown.into_iter().unique().join(" and ")
    ))
}

pub(super) fn find(hosts: &[Outfit<'_>], found: &mut Vec<Found>) {
    // The ports that like hosts show to be missing.
    let absent = found.iter().filter(|found| matches!(found.target, Target::Absent { .. }));
    let absent = absent.map(|found| (found.node, found.target.clone())).into_group_map();

    for host in hosts {
        let absent = absent.get(&host.node).map_or(&[][..], Vec::as_slice);
        for expected in &host.expectations {
            judge_number(host, expected, absent, found);
            for port in host.ports.iter().filter(|port| host.is_about(expected, port)) {
                if let Some(flag) = judge_rate(port, expected) {
                    found.push(host.found_on(port, CheckName::Inventory, flag));
                }
            }
            for (port, version) in firmware::adapters(host) {
                if host.is_about(expected, port)
                    && let Some(flag) = judge_firmware(version, expected)
                {
                    found.push(host.found_on(port, CheckName::Inventory, flag));
                }
            }
        }
    }
}

fn judge_number(
    host: &Outfit<'_>,
    expected: &Expectation,
    absent: &[Target],
    found: &mut Vec<Found>,
) {
    let Some(wanted) = expected.active_ports else { return };
    let active = host.active_ports(expected).count();
    let figures = format!("The host has {}; {wanted} expected.", plural(active, "active port"));
    if active < wanted {
        Shortfall { host, expected, figures }.blame(wanted - active, absent, found);
    } else if active > wanted
        && let Some(last) = host.active_ports(expected).last()
    {
        let flag = Flag {
            kind: FindingKind::MorePortsThanExpected,
            severity: Severity::Note,
            cited: Cited::Roles(&[Role::LinkState]),
            message: figures,
            advice: Some("Check that `ports` under [[expect]] is right for this host."),
        };
        found.push(host.found_on(last, CheckName::Inventory, flag));
    }
}

/// A host has fewer active ports than it should.
struct Shortfall<'h, 'a> {
    host: &'h Outfit<'a>,
    expected: &'h Expectation,
    /// A sentence that says how many.
    figures: String,
}

impl Shortfall<'_, '_> {
    /// Puts it on the ports that most likely make it up: those meant for use, then those that like
    /// hosts have and this one lacks, then its spares.
    fn blame(&self, mut short: usize, absent: &[Target], found: &mut Vec<Found>) {
        let host = self.host;
        let inactive = host
            .ports
            .iter()
            .filter(|port| host.is_about(self.expected, port) && !port.is_active());
        let (mut blamed, spare): (Vec<_>, Vec<_>) =
            inactive.partition(|port| port.is_meant_for_use());
        blamed.truncate(short);
        short -= blamed.len();
        let absent = &absent[..absent.len().min(short)];
        short -= absent.len();
        // With more spare ports than are short, nothing says which of them should work.
        if spare.len() <= short {
            short -= spare.len();
            blamed.extend(&spare);
        }

        for port in blamed {
            let flag = lacking::not_active(port, self.figures.clone());
            found.push(host.found_on(port, CheckName::Inventory, flag));
        }
        for target in absent {
            found.push(host.found_absent(target.clone(), self.adapter_missing()));
        }
        if short > 0 {
            let flag =
                if spare.len() > short { self.one_of(&spare) } else { self.adapter_missing() };
            let hardware = host.ports.first().map_or(Hardware::Unknown, |port| port.hardware);
            let unnamed = Target::Absent { device: None, number: None, hardware };
            found.push(host.found_absent(unnamed, flag));
        }
    }

    fn adapter_missing(&self) -> Flag<'static> {
        Flag {
            kind: FindingKind::AdapterMissing,
            severity: Severity::Warning,
            cited: Cited::Roles(&[Role::LinkState]),
            message: self.figures.clone(),
            advice: Some(lacking::FIND_THE_ADAPTER),
        }
    }

    fn one_of(&self, spare: &[&Fitting<'_>]) -> Flag<'static> {
        let labels = spare.iter().map(|port| port.label).join(", ");
        Flag {
            kind: FindingKind::LinkDown,
            severity: Severity::Warning,
            cited: Cited::Roles(&[Role::LinkState]),
            message: format!("{} These are not active: {labels}.", self.figures),
            advice: Some(
                "Find which of them should be cabled, and check that cable and its switch port.",
            ),
        }
    }
}

fn judge_rate(port: &Fitting<'_>, expected: &Expectation) -> Option<Flag<'static>> {
    let (rate, wanted) = (port.link.running_rate_gbps()?, expected.rate_gbps?);
    // A rate may be given with or without its line code: 56 or 54.5 for FDR.
    let is_wanted = |rate| is_expected_rate(rate, wanted);
    if is_wanted(rate) || port.link.data_rate_gbps().is_some_and(is_wanted) {
        return None;
    }
    let (severity, advice) = if rate < wanted {
        (
            Severity::Warning,
            "Check that the cable and the switch port are made and set for that rate. Then reseat the cable, and swap it. If the port is meant to be slower, leave it out with `devices`.",
        )
    } else {
        (Severity::Note, "Check that `rate-gbps` under [[expect]] is right for this port.")
    };
    Some(Flag {
        kind: FindingKind::UnexpectedRate,
        severity,
        cited: Cited::Roles(&[Role::LinkRate]),
        message: format!("The link runs at {rate} Gb/s; {wanted} expected."),
        advice: Some(advice),
    })
}

fn judge_firmware(version: &str, expected: &Expectation) -> Option<Flag<'static>> {
    let wanted = expected.firmware.as_deref()?;
    if wanted == version {
        return None;
    }
    Some(Flag {
        kind: FindingKind::UnexpectedFirmware,
        severity: Severity::Warning,
        cited: Cited::Roles(&[Role::Firmware]),
        message: format!("The firmware is {version}; {wanted} expected."),
        advice: Some("Install the expected firmware, and restart the node."),
    })
}
