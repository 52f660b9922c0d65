//! `hfi1stats -j`. It is read key by key, because the tool repeats keys, and with `-z` or `-i` breaks the syntax.

use std::sync::LazyLock;

use regex::Regex;

use super::hfi1stats;
use crate::model::Quality;
use crate::read::cursor::{Cursor, decimal};
use crate::read::stream::{Address, Owner, Tool};

static MEMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""[ \t]*([^"]*)"[ \t]*:[ \t]*(\{|[^,{} \t]*)"#).expect("a valid pattern")
});

/// From here up the tool prints `000` for the last three digits.
const ROUNDED_FROM: u64 = 999_999_000;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if !line.starts_with(['"', '{']) {
        return false;
    }
    let members = MEMBER.captures_iter(line).map(|found| found.extract().1);
    members
        .filter(
            |&[key, text]| if text == "{" { open(key, cursor) } else { record(key, text, cursor) },
        )
        .count()
        > 0
}

fn open(key: &str, cursor: &mut Cursor<'_>) -> bool {
    let current = cursor.part_of(Tool::Hfi1stats).map(|part| part.address.clone());
    let address = match (key, current) {
        ("general_stats", _) => Some(Address::driver()),
        // Ports are not numbered: they follow their unit in order.
        ("port_cntrs", Some(current)) if current.owner != Owner::Driver => {
            Some(Address::port(current.device, current.port.unwrap_or(0).checked_add(1)))
        }
        _ => key.strip_prefix("unit").and_then(|unit| hfi1stats::section(&format!("Unit{unit}"))),
    };
    address.map(|address| cursor.open(Tool::Hfi1stats, address, Some(key))).is_some()
}

fn record(key: &str, text: &str, cursor: &mut Cursor<'_>) -> bool {
    let in_section = cursor.part_of(Tool::Hfi1stats).is_some_and(|part| part.is_headed);
    let name = itertools::join(key.split_whitespace(), " ");
    let id = match cursor.names.known(&name) {
        _ if in_section && key.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            cursor.names.intern(&name)
        }
        Some(id) if cursor.names.get(id).is_omni_path() && decimal(text).is_ok() => id,
        _ => return false,
    };
    let is_cut = cursor.log.is_unterminated && cursor.line.text.ends_with(text) && in_section;
    let value = decimal(text).and_then(|(value, quality)| match value {
        _ if is_cut => Err("is cut short by the end of the input"),
        ROUNDED_FROM.. if value.is_multiple_of(1000) => Ok((value, Quality::Rounded)),
        _ => Ok((value, quality)),
    });
    hfi1stats::open_for(id, cursor);
    cursor.record(id, cursor.span(key), text, value);
    true
}
