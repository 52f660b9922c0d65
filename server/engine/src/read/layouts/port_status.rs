//! `opapmaquery -o getportstatus` and `opainfo -o stats`: labels with spaces, and no colon.

use crate::catalog::Scope;
use crate::read::cursor::{Cursor, UNREADABLE, decimal};
use crate::read::stream::{Address, Pending, Tool};
use crate::read::wrappers::offset_in;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words: Vec<_> = line.split_whitespace().take(8).collect();
    match words[..] {
        ["Port", "Number", number] if number.parse::<u8>().is_ok() => {
            // `opainfo -o stats` has just printed the port's name.
            let named = cursor
                .part_of(Tool::Opainfo)
                .filter(|part| part.is_empty())
                .map(|part| part.address.device.clone());
            open(named.flatten(), number.parse().ok(), Some(line), cursor);
            cursor.stream.pending = Pending::Nothing;
            true
        }
        ["VL", "Number", lane] => {
            lane.parse().map(|lane| cursor.stream.pending = Pending::Lane(lane)).is_ok()
        }
        _ => read_row(line, &words, cursor).is_some(),
    }
}

fn open(device: Option<String>, port: Option<u8>, heading: Option<&str>, cursor: &mut Cursor<'_>) {
    let command = cursor.stream.command.clone();
    cursor.open(
        Tool::PortStatus,
        device.map_or_else(|| command.address(port), |name| Address::port(Some(name), port)),
        heading,
    );
    cursor.part().into_iter().for_each(|part| part.lid = command.remote.flatten());
}

fn read_row(line: &str, words: &[&str], cursor: &mut Cursor<'_>) -> Option<()> {
    let (length, mut id) = cursor.names.known_prefix(words).filter(|&(length, _)| length > 1)?;
    let name = cursor.names.get(id);
    // The names with spaces that hfi1stats prints are a unit's.
    if name.counter.scope() != Some(Scope::Port) || !name.is_omni_path() {
        return None;
    }
    let label = &line[..offset_in(line, words[length - 1]) + words[length - 1].len()];
    let is_setting = name.is_setting();
    let (text, value) = match words[length..] {
        [grade, ..] if is_setting => (grade, Ok(UNREADABLE)),
        [_, "MB", flits, "Flits)"] => {
            (flits.trim_start_matches('('), decimal(flits.trim_start_matches('(')))
        }
        [text] => (text, decimal(text)),
        [text, "MB", ..] => (text, Err("lacks its count of flits")),
        _ => return None,
    };
    if cursor.part_of(Tool::PortStatus).is_none() {
        text.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
        open(None, None, None, cursor);
    }
    if is_setting {
        cursor.part()?.link.quality = text.parse().ok();
    } else if let Pending::Lane(lane) = cursor.stream.pending {
        id = cursor.names.intern(&format!("VL{lane} {}", words[..length].join(" ")));
    }
    cursor.record(id, cursor.span(label), text, value);
    Some(())
}
