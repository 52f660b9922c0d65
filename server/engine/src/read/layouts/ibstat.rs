//! `ibstat` and `ibstatus`, for a port's state, rate and LID.

use hfilens_base::text::printable;

use super::link_facts;
use crate::read::cursor::Cursor;
use crate::read::stream::{Address, Pending, Tool};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let quoted = |text: &str| Some(printable(text.split('\'').nth(1)?).into_owned());
    let words: Vec<_> = line.split_whitespace().take(7).collect();
    match words[..] {
        ["CA" | "CA:", name] if name.starts_with('\'') => {
            cursor.stream.pending = quoted(name).map_or(Pending::Nothing, Pending::Adapter);
            cursor.stream.open = None;
        }
        ["Port", port] => {
            let number = port.strip_suffix(':').and_then(|number| number.parse().ok());
            let (Pending::Adapter(device), Some(_)) = (&cursor.stream.pending, number) else {
                return false;
            };
            cursor.open(Tool::Ibstat, Address::port(Some(device.clone()), number), Some(line));
        }
        ["Infiniband", "device", name, "port", port, "status:"] => {
            cursor.open(Tool::Ibstatus, Address::port(quoted(name), port.parse().ok()), Some(line));
        }
        _ => return read_fact(line, cursor),
    }
    true
}

fn read_fact(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some(part) =
        cursor.part().filter(|part| matches!(part.tool, Tool::Ibstat | Tool::Ibstatus))
    else {
        return false;
    };
    let Some((key, value)) = line.split_once(':') else { return false };
    let value = value.trim();
    let spaced_key = itertools::join(key.split_whitespace(), " ");
    if spaced_key.eq_ignore_ascii_case("base lid") {
        part.lid = link_facts::lid(value);
    } else if let Some(fact) = link_facts::parse(&spaced_key, value) {
        part.link.fill_from(&fact);
        cursor.mark_fact(key, value);
    } else {
        return false;
    }
    true
}
