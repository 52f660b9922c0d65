//! `hfi1stats -j`. It is read key by key, because the tool repeats keys, and with `-z` or `-i`
//! breaks the syntax.

use std::sync::LazyLock;

use regex::Regex;

use super::hfi1stats;
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Tool};
use crate::read::cursor::Cursor;
use crate::read::value::{Value, decimal, single_spaced};

static MEMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""[ \t]*([^"]*)"[ \t]*:[ \t]*(\{|[^,{} \t]*)"#).expect("a valid pattern")
});

/// From here up the tool prints `000` for the last three digits.
const ROUNDED_FROM: u64 = 999_999_000;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if !line.starts_with(['"', '{']) {
        return false;
    }
    let mut is_own = false;
    for member in MEMBER.captures_iter(line) {
        let (_, [key, text]) = member.extract();
        is_own |= if text == "{" { open(key, cursor) } else { record(key, text, cursor) };
    }
    is_own
}

fn open(key: &str, cursor: &mut Cursor<'_>) -> bool {
    let current = cursor.part_of(Tool::Hfi1stats).map(|part| part.address.clone());
    let address = match (key, current) {
        ("general_stats", _) => Address::driver(DeviceName::Unnamed),
        // Ports are not numbered: they follow their unit in order.
        ("port_cntrs", Some(current)) if current.scope != Scope::Driver => {
            Address::port(current.device, current.port.unwrap_or(0).checked_add(1))
        }
        _ => match key.strip_prefix("unit").and_then(hfi1stats::device) {
            Some(device) => Address::unit(device),
            None => return false,
        },
    };
    cursor.open(Tool::Hfi1stats, address, Some(key));
    true
}

fn record(key: &str, text: &str, cursor: &mut Cursor<'_>) -> bool {
    let in_section = cursor.part_of(Tool::Hfi1stats).is_some_and(|part| part.is_headed);
    let name = single_spaced(key);
    let id = match cursor.names.known(&name) {
        _ if in_section && key.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            cursor.names.intern(&name)
        }
        Some(id) if cursor.names.get(id).is_omni_path() && decimal(text).is_ok() => id,
        _ => return false,
    };
    let is_cut = in_section && cursor.log.at.is_unterminated && cursor.line.ends_with(text);
    let value = match decimal(text) {
        Ok(_) if is_cut => Err("is cut short by the end of the input"),
        Ok(Value { raw: raw @ ROUNDED_FROM.., .. }) if raw.is_multiple_of(1000) => {
            Ok(Value::rounded(raw))
        }
        other => other,
    };
    hfi1stats::open_for(id, cursor);
    cursor.record(id, cursor.span(key), text, value);
    true
}
