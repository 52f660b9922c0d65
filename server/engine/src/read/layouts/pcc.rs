//! `pcc_counters.sh query` and the raw `diag_cnt/dump` behind it. Values are hexadecimal, with no prefix.

use hfilens_base::text::printable;

use crate::model::Quality;
use crate::read::cursor::Cursor;
use crate::read::stream::{Address, Tool};

const HEX_DIGITS: usize = 16;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let is_hex = |text: &str, digits| {
        text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let address = |cursor: &Cursor<'_>| {
        let device = cursor.stream.command.device.clone();
        Address { alias: device.is_none().then(|| "PCC".to_owned()), ..Address::unit(device) }
    };
    let (id, name, text) = match line
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .take(5)
        .collect::<Vec<_>>()[..]
    {
        [start, end] if start.ends_with("--PCC") && end.starts_with("Counters--") => {
            cursor.open(Tool::Pcc, address(cursor), Some(line));
            return true;
        }
        ["Counter:", name, "Value:", text] => (cursor.names.intern(&printable(name)), name, text),
        [id, sample, time, text] if is_hex(id, 4) && is_hex(sample, 4) && is_hex(time, 8) => {
            (cursor.names.intern(&format!("0x{}", id.to_ascii_lowercase())), id, text)
        }
        _ => return false,
    };
    if !cursor.can_add(Tool::Pcc, id) {
        cursor.open(Tool::Pcc, address(cursor), None);
    }
    let value = u64::from_str_radix(text, 16).ok().filter(|_| is_hex(text, HEX_DIGITS));
    cursor.record(
        id,
        cursor.span(name),
        text,
        value.map(|value| (value, Quality::Exact)).ok_or("is not 16 hexadecimal digits"),
    );
    true
}

/// Before `set`, a query prints its banner and nothing else. One that was repeated with success is no matter.
pub(super) fn report_not_armed(cursor: &mut Cursor<'_>) {
    if let Some(part) = cursor
        .stream
        .parts
        .iter()
        .rfind(|part| part.tool == Tool::Pcc)
        .filter(|part| part.is_empty())
    {
        let message = "the PCC query is empty because the counters are not armed; \
                       run `pcc_counters.sh set DEVICE` first, or collect with --arm";
        cursor.log.problem(cursor.stream_id, part.line, message.into());
    }
}
