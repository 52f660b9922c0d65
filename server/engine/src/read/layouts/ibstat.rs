//! `ibstat` and `ibstatus`, for an adapter's model and firmware, and a port's state, rate, LID and
//! GUID.

use super::{card_facts, link_facts};
use crate::model::{Address, DeviceName, Tool};
use crate::read::cursor::Cursor;
use crate::read::stream::Pending;
use crate::read::value::{guid, lid, single_spaced};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words: Vec<_> = line.split_whitespace().take(7).collect();
    match words[..] {
        ["CA" | "CA:", name] if name.starts_with('\'') => {
            cursor.open(Tool::Ibstat, Address::unit(quoted(name)), None);
            cursor.stream.pending = Pending::Adapter(quoted(name));
        }
        ["Port", port] => {
            let Pending::Adapter(device) = &cursor.stream.pending else { return false };
            let Some(Ok(number)) = port.strip_suffix(':').map(str::parse) else { return false };
            cursor.open(Tool::Ibstat, Address::port(device.clone(), Some(number)), Some(line));
        }
        ["Infiniband", "device", name, "port", port, "status:"] => {
            cursor.open(Tool::Ibstatus, Address::port(quoted(name), port.parse().ok()), Some(line));
        }
        _ => return read_fact(line, cursor),
    }
    true
}

/// The device of `'mlx5_0'`.
fn quoted(word: &str) -> DeviceName {
    word.split('\'').nth(1).map_or(DeviceName::Unnamed, DeviceName::named)
}

fn read_fact(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some(part) = cursor.part() else { return false };
    if !matches!(part.tool, Tool::Ibstat | Tool::Ibstatus) {
        return false;
    }
    let Some((printed_key, value)) = line.split_once(':') else { return false };
    let value = value.trim();
    let key = single_spaced(printed_key).to_ascii_lowercase();

    if key == "base lid" {
        part.lid = lid(value);
    } else if key == "port guid" || key == "default gid" {
        part.guid = guid(value);
    } else if let Some(fact) = link_facts::parse(&single_spaced(printed_key), value) {
        link_facts::add_to_listed_port(printed_key, &fact, cursor);
        cursor.mark_fact(printed_key, value);
    } else {
        return card_facts::read(printed_key, value, cursor);
    }
    true
}
