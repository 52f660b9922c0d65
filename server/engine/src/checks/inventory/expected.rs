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

/// A shortfall goes on the ports that most likely make it up.
fn judge_number(
    host: &Outfit<'_>,
    expected: &Expectation,
    absent: &[Target],
    found: &mut Vec<Found>,
) {
    let Some(wanted) = expected.active_ports else { return };
    let active = host.active_ports(expected).count();
    let figures = format!("The host has {}; {wanted} expected.", plural(active, "active port"));
    let flag = |kind, severity, message, advice| Flag {
        kind,
        severity,
        cited: Cited::Roles(&[Role::LinkState]),
        message,
        advice: Some(advice),
    };
    if let Some(last) = host.active_ports(expected).last()
        && active > wanted
    {
        let advice = "Check that `ports` under [[expect]] is right for this host.";
        let flag =
            flag(FindingKind::MorePortsThanExpected, Severity::Note, figures.clone(), advice);
        found.push(host.found_on(last, CheckName::Inventory, flag));
    }

    let mut short = wanted.saturating_sub(active);
    let inactive =
        host.ports.iter().filter(|port| host.is_about(expected, port) && !port.is_active());
    let (mut blamed, spare): (Vec<_>, Vec<_>) = inactive.partition(|port| port.is_meant_for_use());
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
        let flag = lacking::not_active(port, figures.clone());
        found.push(host.found_on(port, CheckName::Inventory, flag));
    }
    for target in absent {
        let flag = flag(
            FindingKind::AdapterMissing,
            Severity::Warning,
            figures.clone(),
            lacking::FIND_THE_ADAPTER,
        );
        found.push(host.found_absent(target.clone(), flag));
    }
    if short > 0 {
        let hardware = host.ports.first().map_or(Hardware::Unknown, |port| port.hardware);
        let flag = if spare.len() > short {
            let message = format!(
                "{figures} These are not active: {}.",
                spare.iter().map(|port| port.label).join(", ")
            );
            flag(
                FindingKind::LinkDown,
                Severity::Warning,
                message,
                "Find which of them should be cabled, and check that cable and its switch port.",
            )
        } else {
            flag(FindingKind::AdapterMissing, Severity::Warning, figures, lacking::FIND_THE_ADAPTER)
        };
        found
            .push(host.found_absent(Target::Absent { device: None, number: None, hardware }, flag));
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
    let wanted = expected.firmware.as_deref().filter(|&wanted| wanted != version)?;
    Some(Flag {
        kind: FindingKind::UnexpectedFirmware,
        severity: Severity::Warning,
        cited: Cited::Roles(&[Role::Firmware]),
        message: format!("The firmware is {version}; {wanted} expected."),
        advice: Some("Install the expected firmware, and restart the node."),
    })
}
