//! The hfi1 and mlx5 drivers' lines in `dmesg`, the journal or syslog.

use std::sync::LazyLock;

use hfilens_base::text::excerpt_of;
use jiff::civil::DateTime;
use regex::Regex;

use super::card_facts;
use super::kernel_messages::{self, Meaning};
use crate::catalog::Hardware;
use crate::model::{Event, Guid, Lanes, Link, Message, Neighbour, Stamp, Tool};
use crate::read::cursor::Cursor;
use crate::read::kernel_logger::Logger;
use crate::read::names::START;
use crate::read::stream::Pending;
use crate::read::value::word_after;

/// Enough for the PCIe bandwidth message, which is the longest.
const MAX_MESSAGE_CHARS: usize = 200;
const OMNI_PATH_LANES: u8 = 4;

/// `[   11.299887]`.
static UPTIME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[ *([0-9]{1,9}\.[0-9]{3,})\]").expect("a valid pattern"));

/// `Jan  5 10:00:00`, with a year after it in `dmesg -T`.
static LOCAL_TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([A-Z][a-z]{2} +[0-9]{1,2} [0-9]{2}:[0-9]{2}:[0-9]{2})(?: ([0-9]{4})\])?")
        .expect("a valid pattern")
});

pub(super) fn is_own_line(line: &str) -> bool {
    Logger::of(line).is_some()
}

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((logger, text)) = Logger::of(line) else { return read_rest_of_message(line, cursor) };
    if !record(&logger, text, text, cursor) {
        let line = cursor.log.at.line;
        cursor.stream.pending = Pending::KernelMessage { logger, start: text.to_owned(), line };
    }
    true
}

/// Mail wraps a long message, and its second line has no prefix.
fn read_rest_of_message(rest: &str, cursor: &mut Cursor<'_>) -> bool {
    let Pending::KernelMessage { logger, start, line } = &cursor.stream.pending else {
        return false;
    };
    // Another driver's line has a time of its own.
    if line + 1 != cursor.log.at.line || stamp(cursor).is_some() {
        return false;
    }
    let (logger, whole) = (logger.clone(), format!("{start} {rest}"));
    record(&logger, &whole, rest, cursor)
}

/// `shown` is the part of `text` that is on this line. Returns whether the message is a known one.
fn record(logger: &Logger, text: &str, shown: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some(known) = kernel_messages::find(text, logger) else { return false };
    let (stamp, line) = (stamp(cursor), cursor.log.at.line);

    cursor.reopen(Tool::KernelLog, logger.address(known.meaning.is_of_link()), START);
    let Some(part) = cursor.part() else { return false };
    // The log spans days, so its first line's date is not that of a sample.
    part.origin.logged = None;
    let link = &mut part.link;
    name_card(logger, link);
    let message = |event| Message {
        event,
        entry: known.entry,
        text: excerpt_of(text, MAX_MESSAGE_CHARS),
        stamp,
        line,
    };
    match known.meaning {
        Meaning::Event(event) => link.log_mut().messages.push(message(event)),
        Meaning::Neighbour => link.log_mut().neighbour = neighbour(text),
        Meaning::Lanes => link.lanes = lanes(text).or(link.lanes),
        Meaning::Firmware => {
            link.log_mut().messages.push(message(Event::DriverLoaded));
            let version = text.split_once("version").map(|(_, rest)| rest.trim_start_matches(':'));
            let card = link.card_mut();
            card.firmware = version.and_then(card_facts::firmware);
            // Only OPA100 has the processor whose firmware hfi1 logs.
            if logger.is_omni_path {
                card.hardware = Some(Hardware::Opa100);
            }
        }
    }
    cursor.mark_as(known.entry, cursor.span(shown), "");
    true
}

/// syslog keeps `[ 12.3]` of boots long past, so a date beside it counts for more.
fn stamp(cursor: &Cursor<'_>) -> Option<Stamp> {
    if let Some(time) = cursor.log.logged {
        return Some(Stamp::Exact(time));
    }
    let line = &cursor.line.text;
    if let Some(found) = LOCAL_TIME.captures(line) {
        // 2000 has every day that a year can have.
        let year = found.get(2).map_or("2000", |year| year.as_str());
        let time = DateTime::strptime("%Y %b %e %H:%M:%S", format!("{year} {}", &found[1])).ok()?;
        return Some(if found.get(2).is_some() {
            Stamp::Local(time)
        } else {
            Stamp::Yearless(time)
        });
    }
    UPTIME.captures(line)?[1].parse().ok().map(Stamp::SinceBoot)
}

fn name_card(logger: &Logger, link: &mut Link) {
    let card = link.card_mut();
    card.set_driver(if logger.is_omni_path { "hfi1" } else { "mlx5_core" });
    card.pci_address = logger.pci_address;
    // hfi1stats knows a unit only by its first name.
    let has_first_name = card.alias.as_ref().is_some_and(|name| name.starts_with("hfi"));
    if !has_first_name && let Some(name) = &logger.name {
        card.alias = Some(name.as_str().into());
    }
}

/// `Neighbor Guid 117501020d8fd4, Type 1, Port Num 33`.
fn neighbour(text: &str) -> Option<Neighbour> {
    let field = |key| word_after(text, key).map(|word| word.trim_end_matches(','));
    Some(Neighbour {
        guid: Guid(u64::from_str_radix(field("Guid ")?, 16).ok()?),
        port: field("Port Num ")?.parse().ok()?,
        is_switch: field("Type ")? == "1",
    })
}

/// `tx 0x7 (3), rx 0xf (4)`. A link that is down has none.
fn lanes(text: &str) -> Option<Lanes> {
    let counts = text.split('(').filter_map(|rest| rest.split_once(')')?.0.parse::<u8>().ok());
    match counts.min()? {
        0 => None,
        working => Some(Lanes { working, enabled: OMNI_PATH_LANES }),
    }
}
