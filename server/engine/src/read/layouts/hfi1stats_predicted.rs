//! The quick way to read a row of `hfi1stats`: every host lists the same names in the same order.

use super::hfi1stats_cells::VALUE_WIDTH;
use crate::catalog::Scope;
use crate::model::Tool;
use crate::read::log::Log;
use crate::read::names::{Names, START};
use crate::read::span::Span;
use crate::read::stream::Stream;
use crate::read::value::Value;

/// Takes `line[start..]` if it is the name that followed last time, in the tool's own spacing.
/// Every byte is checked, so nothing with a line break in it is taken.
#[inline(always)]
pub(in crate::read) fn predicted_row(
    line: &[u8],
    start: usize,
    stream: &mut Stream,
    names: &Names,
    log: &mut Log,
) -> bool {
    let id = names.get(stream.last_name).next;
    let name = names.get(id);
    let Some(open) = stream.open else { return false };
    let part = &mut stream.parts[open];
    let Some((head, field)) = line[start..].split_last_chunk::<VALUE_WIDTH>() else { return false };
    let Some(indent_length) = head.len().checked_sub(name.text.len()) else { return false };
    let (indent, printed) = head.split_at(indent_length);
    let is_expected = id != START
        && is_blank(indent)
        && is_same(printed, name.text.as_bytes())
        && part.tool == Tool::Hfi1stats
        && (part.address.scope == Scope::Driver) == name.is_driver_statistic
        && !part.has(name);
    if !is_expected {
        return false;
    }
    let Some(value) = aligned_value(field) else { return false };

    let value = part.push(name, value);
    part.is_aligned = true;
    stream.last_name = id;
    if let Some(marks) = &mut log.marks {
        let name_span = Span::new(log.at.line, start + indent.len()..start + head.len());
        let value_span =
            Span::new(log.at.line, line.len() - field.trim_ascii_start().len()..line.len());
        marks.add_cell(&mut part.origin, names, id, name_span, value_span, Some(value));
    }
    true
}

/// Eight bytes at a time, with no early exit to mispredict.
fn is_blank(bytes: &[u8]) -> bool {
    const SPACES: &[u8; 8] = b"        ";
    let Some(last) = bytes.last_chunk::<8>() else { return bytes.iter().all(|&byte| byte == b' ') };
    let mut is_blank = last == SPACES;
    for chunk in bytes.as_chunks().0 {
        is_blank &= chunk == SPACES;
    }
    is_blank
}

/// The two are equally long, and so short that a call to `memcmp` costs more than comparing them.
#[inline(always)]
fn is_same(a: &[u8], b: &[u8]) -> bool {
    if a.len() < 8 {
        return a.iter().zip(b).all(|(a, b)| a == b);
    }
    let mut is_same = a.last_chunk::<8>() == b.last_chunk::<8>();
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        is_same &= a == b;
    }
    is_same
}

/// At least one space, then digits. So few digits cannot overflow.
#[inline(always)]
fn aligned_value(field: &[u8; VALUE_WIDTH]) -> Option<Value> {
    if field == b"             0" {
        return Some(Value::exact(0));
    }
    let padding = field.iter().position(|&byte| byte != b' ')?;
    let text = &field[padding..];
    let digits = text.strip_suffix(b"K").unwrap_or(text);
    if padding == 0 || digits.is_empty() {
        return None;
    }
    let mut number = 0;
    for byte in digits {
        if !byte.is_ascii_digit() {
            return None;
        }
        number = number * 10 + u64::from(byte - b'0');
    }
    Some(if digits.len() < text.len() {
        Value::rounded(number * 1000)
    } else {
        Value::exact(number)
    })
}
