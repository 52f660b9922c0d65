//! `opapmaquery -o getportstatus` and `opainfo -o stats`: labels with spaces, and no colon.

use crate::catalog::Scope;
use crate::model::{Address, Tool};
use crate::read::clean::offset_in;
use crate::read::cursor::Cursor;
use crate::read::stream::Pending;
use crate::read::value::{Value, decimal};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words: Vec<_> = line.split_whitespace().take(8).collect();
    match words[..] {
        ["Port", "Number", number] => {
            let Ok(number) = number.parse() else { return false };
            open(number, line, cursor);
            cursor.stream.pending = Pending::Nothing;
        }
        ["VL", "Number", lane] => {
            let Ok(lane) = lane.parse() else { return false };
            cursor.stream.pending = Pending::Lane(lane);
        }
        // A label has at least two words.
        [_, _, _, ..] => return read_row(line, &words, cursor),
        _ => return false,
    }
    true
}

fn open(port: u32, heading: &str, cursor: &mut Cursor<'_>) {
    match cursor.part_of(Tool::Opainfo) {
        // `opainfo -o stats` has just printed the port's name.
        Some(named) if named.is_empty() && named.is_headed => {
            let address = Address::port(named.address.device.clone(), Some(port));
            cursor.open(Tool::PortStatus, address, Some(heading));
        }
        _ => {
            cursor.open_asked(Tool::PortStatus, Some(port), Some(heading));
        }
    }
}

fn read_row(line: &str, words: &[&str], cursor: &mut Cursor<'_>) -> bool {
    let Some((length @ 2.., mut id)) = cursor.names.known_prefix(words) else { return false };
    let name = cursor.names.get(id);
    // The names with spaces that hfi1stats prints are a unit's.
    if name.counter.scope() != Some(Scope::Port) || !name.is_omni_path() {
        return false;
    }
    let is_quality = name.is_setting();
    let (text, value) = match words[length..] {
        [grade, ..] if is_quality => (grade, Ok(Value::UNREADABLE)),
        [_, "MB", flits, "Flits)"] => {
            let flits = flits.trim_start_matches('(');
            (flits, decimal(flits))
        }
        [text] => (text, decimal(text)),
        [text, "MB", ..] => (text, Err("lacks its count of flits")),
        _ => return false,
    };
    if cursor.open_tool() != Some(Tool::PortStatus) {
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        cursor.open_asked(Tool::PortStatus, None, None);
    }

    if is_quality && let Some(part) = cursor.part() {
        part.link.quality = text.parse().ok();
    } else if let Pending::Lane(lane) = cursor.stream.pending {
        id = cursor.names.intern(&format!("VL{lane} {}", words[..length].join(" ")));
    }
    let last_word = words[length - 1];
    let label = &line[..offset_in(line, last_word) + last_word.len()];
    cursor.record(id, cursor.span(label), text, value);
    true
}
