//! A port's few counters that matter most, under names that are the same on every adapter.
//!
//! Each series still names its counter. When a tool fails once and another's counter stands in,
//! that is then a new series, and not a jump that `increase` would count.

use std::io;

use super::places::{Labelled, LinkReadings};
use super::text::{Exposition, Family};
use crate::catalog::Role;
use crate::model::{Quality, Reading};
use crate::window::Scale;

/// A family that has one counter of each port, multiplied by `factor`.
struct Measure {
    family: Family,
    role: Role,
    factor: fn(Reading<'_>, Scale<'_>) -> Option<f64>,
}

const MEASURES: [Measure; 4] = [
    Measure {
        family: Family { name: "hfilens_port_sent_bytes_total", help: "Data sent." },
        role: Role::DataSent,
        factor: bytes_each,
    },
    Measure {
        family: Family { name: "hfilens_port_received_bytes_total", help: "Data received." },
        role: Role::DataReceived,
        factor: bytes_each,
    },
    Measure {
        family: Family {
            name: "hfilens_port_wait_seconds_total",
            help: "Omni-Path: time with data to send and no credit.",
        },
        role: Role::CreditWait,
        factor: seconds_each,
    },
    // In seconds, this total would jump whenever the link changed its rate.
    Measure {
        family: Family {
            name: "hfilens_port_wait_ticks_total",
            help: "InfiniBand: ticks with data to send and no credit, each about one byte not sent.",
        },
        role: Role::CreditWaitTicks,
        factor: |_, _| Some(1.0),
    },
];

const PAUSED: Family = Family {
    name: "hfilens_port_paused_seconds_total",
    help: "Ethernet: time for which the switch paused the port, or one of its priorities.",
};
const ERRORS: Family =
    Family { name: "hfilens_port_errors_total", help: "The port's count of one kind of error." };

/// A value of the label `kind`, and the roles that count it.
struct ErrorKind {
    name: &'static str,
    roles: &'static [Role],
}

const ERROR_KINDS: [ErrorKind; 9] = [
    ErrorKind { name: "link-drops", roles: &[Role::LinkDrops] },
    ErrorKind { name: "link-recoveries", roles: &[Role::LinkRecoveries] },
    ErrorKind { name: "bit-errors", roles: &[Role::LinkCrcErrors] },
    ErrorKind { name: "uncorrectable-errors", roles: &[Role::UncorrectableErrors] },
    ErrorKind { name: "symbol-errors", roles: &[Role::SymbolErrors] },
    ErrorKind { name: "crc-errors", roles: &[Role::FrameCrcErrors] },
    ErrorKind { name: "corrupt-packets", roles: &[Role::CorruptPackets] },
    ErrorKind { name: "receive-errors", roles: &[Role::ReceiveErrors, Role::MalformedPackets] },
    ErrorKind { name: "send-discards", roles: &[Role::SendDiscards] },
];

pub(super) fn write(
    links: &[Labelled<LinkReadings<'_>>],
    out: &mut Exposition<'_>,
) -> io::Result<()> {
    for Measure { family, role, factor } in MEASURES {
        for Labelled { labels, item: link } in links {
            // A counter that is stuck would pass for an idle port.
            let is_fit = |&found: &Reading<'_>| {
                found.quality != Quality::Saturated && factor(found, link.scale).is_some()
            };
            let Some(reading) = best(playing(link, &[role]).filter(is_fit)) else { continue };
            let value = reading.count() * factor(reading, link.scale).unwrap_or(1.0);
            out.add(family, &labels.with("counter", reading.name()), value)?;
        }
    }
    for Labelled { labels, item: link } in links {
        // Most of the eight priorities are never paused.
        for reading in playing(link, &[Role::TimePaused]).filter(|found| found.raw > 0) {
            let Some(each) = seconds_each(reading, link.scale) else { continue };
            out.add(PAUSED, &labels.with("counter", reading.name()), reading.count() * each)?;
        }
    }
    for Labelled { labels, item: link } in links {
        let known: Vec<_> = with_roles(link).collect();
        for ErrorKind { name, roles } in ERROR_KINDS {
            let players = known.iter().copied().filter(|&found| plays_any(found, roles));
            let Some(reading) = best(players) else { continue };
            let labels = labels.with("kind", name).with("counter", reading.name());
            out.add(ERRORS, &labels, reading.raw)?;
        }
    }
    Ok(())
}

fn playing<'a>(link: &'a LinkReadings<'_>, roles: &[Role]) -> impl Iterator<Item = Reading<'a>> {
    with_roles(link).filter(move |&found| plays_any(found, roles))
}

/// Leaves out what is no data: unreadable values, and zeros that nothing can raise.
fn with_roles<'a>(link: &'a LinkReadings<'_>) -> impl Iterator<Item = Reading<'a>> {
    let is_data = |found: &Reading<'_>| {
        let is_dead = found.counter.never_counts_on(link.scale.profile.hardware)
            || link.is_ethernet && found.counter.plays(Role::NotOfEthernet);
        found.is_readable() && (found.raw > 0 || !is_dead)
    };
    let all = link.of_port.iter().chain(link.of_unit.iter());
    all.filter(|found| !found.counter.roles.is_empty()).filter(is_data)
}

fn plays_any(reading: Reading<'_>, roles: &[Role]) -> bool {
    roles.iter().any(|&role| reading.counter.plays(role))
}

/// One that still counts, and of those the one that the catalogue prefers. Going by the values
/// would change the series from one export to the next.
fn best<'a>(readings: impl Iterator<Item = Reading<'a>>) -> Option<Reading<'a>> {
    readings.min_by_key(|found| (found.quality == Quality::Saturated, found.counter.preference()))
}

fn bytes_each(reading: Reading<'_>, scale: Scale<'_>) -> Option<f64> {
    scale.profile.bytes_per(reading.counter.unit())
}

fn seconds_each(reading: Reading<'_>, scale: Scale<'_>) -> Option<f64> {
    scale.profile.seconds_per(reading.counter.unit(), scale.rate_gbps)
}
