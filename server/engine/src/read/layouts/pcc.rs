//! `pcc_counters.sh query`, and the raw `diag_cnt/dump` behind it. Values are hexadecimal, with no
//! prefix.

use hfilens_base::text::printable;

use crate::model::{Address, DeviceName, ProblemKind, Tool};
use crate::read::cursor::Cursor;
use crate::read::value::Value;

const VALUE_DIGITS: usize = 16;

const NOT_ARMED: &str = "the PCC query is empty because the counters are not armed; \
    run `pcc_counters.sh set DEVICE` first, or arm them when you collect";

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let (id, name, text) = match words.take(5).collect::<Vec<_>>()[..] {
        [start, end] if start.ends_with("--PCC") && end.starts_with("Counters--") => {
            open(Some(line), cursor);
            return true;
        }
        ["Counter:", name, "Value:", text] => (cursor.names.intern(&printable(name)), name, text),
        [id, sample, time, text] if is_hex(id, 4) && is_hex(sample, 4) && is_hex(time, 8) => {
            (cursor.names.intern(&format!("0x{}", id.to_ascii_lowercase())), id, text)
        }
        _ => return false,
    };
    if !cursor.can_add(Tool::Pcc, id) {
        open(None, cursor);
    }
    let value = match u64::from_str_radix(text, 16) {
        Ok(raw) if is_hex(text, VALUE_DIGITS) => Ok(Value::exact(raw)),
        _ => Err("is not 16 hexadecimal digits"),
    };
    cursor.record(id, cursor.span(name), text, value);
    true
}

fn open(heading: Option<&str>, cursor: &mut Cursor<'_>) {
    let device = match &cursor.stream.command.device {
        DeviceName::Unnamed => DeviceName::Pcc,
        named => named.clone(),
    };
    cursor.open(Tool::Pcc, Address::unit(device), heading);
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Before `set`, a query prints its banner and nothing else. Only the last query matters.
pub(super) fn report_not_armed(cursor: &mut Cursor<'_>) {
    if let Some(last) = cursor.stream.parts.iter().rfind(|part| part.tool == Tool::Pcc)
        && last.is_empty()
    {
        cursor.complain_at(last.origin.line, ProblemKind::Failed, NOT_ARMED.into());
    }
}
