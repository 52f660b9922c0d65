//! The text of `hfi1stats`: headings, and cells of a name and a value, any number to a line.

use hfilens_base::text::excerpt;

use super::listing;
use crate::catalog::{Kind, Scope};
use crate::model::Quality;
use crate::read::cursor::{
    Cursor, Flaw, Log, Value, decimal, is_digits, is_identifier, looks_like_a_name,
};
use crate::read::names::{MAX_NAME_WORDS, NameId, Names, START};
use crate::read::source_map::Span;
use crate::read::stream::{Address, Epoch, Owner, Part, Stream, Tool};
use crate::read::wrappers::offset_in;

/// The tool ends a value this many columns after its name.
const VALUE_WIDTH: usize = 14;

/// Takes `line[start..]` if it is the name that followed last time, in the tool's own spacing.
/// Every byte is checked, so nothing with a line break in it is taken.
#[inline(always)]
pub(in crate::read) fn predicted_row(
    line: &[u8],
    start: usize,
    stream: &mut Stream,
    stream_id: usize,
    names: &Names,
    log: &mut Log,
) -> bool {
    let id = names.get(stream.last_name).next;
    let name = names.get(id);
    let Some(open) = stream.open else { return false };
    let part = &mut stream.parts[open];
    let Some((head, field)) = line[start..].split_last_chunk::<VALUE_WIDTH>() else { return false };
    let Some(indent) = head.strip_suffix(name.text.as_bytes()) else { return false };
    let is_expected = id != START
        && is_blank(indent)
        && part.tool == Tool::Hfi1stats
        && (part.address.owner == Owner::Driver) == name.is_driver_statistic
        && !part.has(name);
    let Some((padding, value)) = aligned_value(field).filter(|_| is_expected) else { return false };
    part.push(name, value.0, value.1);
    part.is_aligned = true;
    stream.last_name = id;
    if let Some(marks) = &mut log.marks {
        let name_end = start + head.len();
        let name_span = Span::new(log.line, start + indent.len()..name_end);
        marks.add_cell(
            stream_id,
            open,
            &name.counter,
            name_span,
            Span::new(log.line, name_end + padding..line.len()),
            Some(value),
        );
    }
    true
}

/// Eight bytes at a time, with no early exit to mispredict.
fn is_blank(bytes: &[u8]) -> bool {
    match bytes.last_chunk::<8>() {
        Some(last) => bytes
            .as_chunks()
            .0
            .iter()
            .fold(last == b"        ", |is_blank, chunk| is_blank & (chunk == b"        ")),
        None => bytes.iter().all(|&byte| byte == b' '),
    }
}

/// The spaces before a value, and the value.
fn aligned_value(field: &[u8; VALUE_WIDTH]) -> Option<(usize, Value)> {
    if field == b"             0" {
        return Some((VALUE_WIDTH - 1, (0, Quality::Exact)));
    }
    let text =
        &field[field.iter().position(|&byte| byte != b' ').filter(|&padding| padding > 0)?..];
    let digits = text.strip_suffix(b"K").unwrap_or(text);
    let digit =
        |sum: u64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + u64::from(byte - b'0'));
    let number = digits.iter().try_fold(0, digit).filter(|_| !digits.is_empty())?;
    let value = if digits.len() < text.len() {
        (number * 1000, Quality::Rounded)
    } else {
        (number, Quality::Exact)
    };
    Some((VALUE_WIDTH - text.len(), value))
}

/// The address of `Unit0` or `Port0,1`.
pub(super) fn section(word: &str) -> Option<Address> {
    let device = |unit: &str| {
        Some(format!("hfi1_{}", unit.parse::<u32>().ok().filter(|_| is_digits(unit))?))
    };
    if let Some(unit) = word.strip_prefix("Unit") {
        return Some(Address::unit(Some(device(unit)?)));
    }
    let (unit, port) = word.strip_prefix("Port")?.split_once(',')?;
    Some(Address::port(Some(device(unit)?), Some(port.parse().ok()?)))
}

/// A heading, or a row in the tool's own spacing.
pub(super) fn is_own_line(line: &str, names: &mut Names) -> bool {
    let words: Vec<_> = line.split_whitespace().take(MAX_NAME_WORDS + 1).collect();
    line.strip_suffix(':').and_then(section).is_some()
        || split_cells(line, &words, false, names).0.first().is_some_and(|cell| cell.is_aligned)
}

pub(super) fn read_heading(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((word, rest)) = line.split_once(':') else { return false };
    if let Some(seconds) = word.strip_prefix('+').and_then(|tick| tick.strip_suffix("seconds")) {
        let Some(now) = seconds.trim().parse().ok().filter(|now| (0.0..1e10).contains(now)) else {
            return false;
        };
        // Ticks count from the start of the watch, and one tick can print its heading twice.
        let before =
            cursor.stream.epoch.tick.map(|(before, _)| before).filter(|&before| before <= now);
        if before != Some(now) {
            cursor.stream.begin_epoch(Epoch {
                tick: Some((now, now - before.unwrap_or(0.0))),
                ..Epoch::default()
            });
        }
        cursor.stream.open = None;
        return true;
    }
    let Some(address) = section(word) else { return false };
    // A paste that starts in the middle of a unit: the port's heading says which unit that was.
    if let (Owner::Port, Some(open)) = (address.owner, cursor.stream.open) {
        let part = &mut cursor.stream.parts[open];
        let is_unit_counter = |&id| cursor.names.get(id).counter.scope() == Some(Scope::Unit);
        if part.tool == Tool::Hfi1stats
            && part.address == Address::default()
            && part.names.iter().all(is_unit_counter)
        {
            part.address = Address::unit(address.device.clone());
        }
    }
    cursor.open(Tool::Hfi1stats, address, Some(&line[..=word.len()]));
    read_row(rest.trim(), cursor);
    true
}

struct Cell<'a> {
    id: Option<NameId>,
    name: &'a str,
    /// Empty when the line ends first.
    value: &'a str,
    is_aligned: bool,
}

pub(super) fn read_row(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let in_section =
        cursor.part_of(Tool::Hfi1stats).is_some_and(|part| part.is_headed || part.is_aligned);
    let words: Vec<_> = line.split_whitespace().collect();
    // Mail may have wrapped the value of the line above onto this one.
    let orphans = if in_section && words.len() > 2 {
        words.iter().take(1).filter(|word| value(word).is_ok()).count()
    } else {
        0
    };
    let (cells, leftover) = split_cells(line, &words[orphans..], in_section, cursor.names);
    let is_numeric =
        |word: &str| word.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
    let Some(first) = cells.first() else { return false };
    if !in_section && !is_numeric(first.value) {
        return false;
    }
    // Words after cells in the tool's own spacing are someone's remark. After anything else, the line is in doubt.
    let is_remark = |word: &&str| !is_numeric(word) && cells.iter().all(|cell| cell.is_aligned);
    if !leftover.first().is_none_or(is_remark) {
        let is_damaged =
            is_numeric(first.value) && (in_section || leftover.iter().all(|word| is_numeric(word)));
        if is_damaged {
            cursor.problem(format!("`{}` looks like counters, but cannot be read", excerpt(line)));
        }
        return is_damaged;
    }
    for (place, cell) in cells.iter().enumerate() {
        let is_at_end_of_input =
            cursor.log.is_unterminated && place + 1 == cells.len() && leftover.is_empty();
        record(cell, line, is_at_end_of_input, cursor);
    }
    true
}

/// The cells that the line starts with, and the words after them.
fn split_cells<'a, 'w>(
    line: &'a str,
    mut words: &'w [&'a str],
    in_section: bool,
    names: &mut Names,
) -> (Vec<Cell<'a>>, &'w [&'a str]) {
    let end_of = |word: &str| offset_in(line, word) + word.len();
    let is_aligned =
        |name: &str, text: &str| value(text).is_ok() && end_of(text) - end_of(name) == VALUE_WIDTH;
    let mut cells = Vec::new();
    while let Some(&first) = words.first() {
        let lengths = 1..=words.len().min(MAX_NAME_WORDS);
        let known = names.known_prefix(words).filter(|&(_, id)| !names.get(id).is_setting());
        // New hardware brings new names: take those that have a name's shape, or the tool's spacing.
        let unknown = || {
            let is_named =
                looks_like_a_name(first) && words.get(1).is_some_and(|text| value(text).is_ok());
            let by_spacing = lengths.clone().find(|&length| {
                let is_plain =
                    words[..length].iter().all(|word| is_identifier(word) || is_digits(word));
                is_plain
                    && is_identifier(first)
                    && words.get(length).is_some_and(|text| is_aligned(words[length - 1], text))
            });
            if in_section {
                by_spacing.or(is_named.then_some(1))
            } else {
                by_spacing.filter(|_| is_named)
            }
        };
        let Some(length) = known.map(|(length, _)| length).or_else(unknown) else { break };
        let name = &line[offset_in(line, first)..end_of(words[length - 1])];
        let text = words.get(length).copied().filter(|word| names.known(word).is_none());
        let is_aligned = text.is_some_and(|text| is_aligned(name, text));
        cells.push(Cell {
            id: known.map(|(_, id)| id),
            name,
            value: text.unwrap_or(""),
            is_aligned,
        });
        words = &words[length + usize::from(text.is_some())..];
    }
    (cells, words)
}

fn record(cell: &Cell<'_>, line: &str, is_at_end_of_input: bool, cursor: &mut Cursor<'_>) {
    let id = cell.id.unwrap_or_else(|| {
        cursor.names.intern(&itertools::join(cell.name.split_whitespace(), " "))
    });
    let name = cursor.names.get(id);
    let is_gauge = name.counter.kind() == Some(Kind::Gauge);
    // A counter that a user added stays among the rows around it, as an unknown one does.
    let is_placed = name.counter.scope().is_some();
    let is_foreign = cell.id.is_some() && !name.is_omni_path();
    // `NAME VALUE` is also how some shell loops list sysfs.
    if is_foreign && (is_placed || cursor.part_of(Tool::Hfi1stats).is_none()) {
        listing::open_bare(id, cursor);
        return cursor.record(id, cursor.span(cell.name), cell.value, decimal(cell.value));
    }
    open_for(id, cursor);
    let was_aligned = cursor.part().is_some_and(|part| part.is_aligned);
    let is_short = !cell.value.is_empty()
        && line.len() - offset_in(line, cell.name) - cell.name.len() < VALUE_WIDTH;
    let value = match cell.value.strip_prefix('-').map(value) {
        Some(Ok((fall, quality))) if is_gauge && cursor.stream.epoch.tick.is_some() => {
            Ok((fall.wrapping_neg(), quality))
        }
        _ if is_at_end_of_input && was_aligned && is_short => {
            Err("is cut short by the end of the input")
        }
        _ => value(cell.value),
    };
    cursor.record(id, cursor.span(cell.name), cell.value, value);
    cursor.part().into_iter().for_each(|part| part.is_aligned |= cell.is_aligned);
    cursor.names.learn(cursor.stream.last_name, id);
    cursor.stream.last_name = id;
}

/// Makes sure that the open part can take the counter, where no heading has opened one.
pub(super) fn open_for(id: NameId, cursor: &mut Cursor<'_>) {
    let name = cursor.names.get(id);
    let (is_driver_statistic, is_unknown) =
        (name.is_driver_statistic, name.counter.scope().is_none());
    let has_room = cursor.can_add(Tool::Hfi1stats, id);
    let earlier_parts = cursor.stream.parts.len();
    let address = match cursor.part_of(Tool::Hfi1stats) {
        Some(part)
            if part.address.owner == Owner::Driver
                && (is_driver_statistic || is_unknown)
                && has_room =>
        {
            return;
        }
        _ if is_driver_statistic => Address::driver(),
        Some(part) if part.address.owner == Owner::Driver => Address::default(),
        Some(part) if part.is_headed || has_room => return,
        // With the headings grepped away, a name that comes again belongs to the next port.
        Some(part) => {
            let previous =
                part.address.alias.as_ref().and_then(|alias| alias.strip_prefix('#')?.parse().ok());
            Address {
                alias: Some(format!("#{}", previous.unwrap_or(1).min(earlier_parts) + 1)),
                ..Address::default()
            }
        }
        None => Address::default(),
    };
    cursor.open(Tool::Hfi1stats, address, None);
}

/// `K` means that the last three digits are gone.
fn value(text: &str) -> Result<Value, Flaw> {
    let Some(thousands) = text.strip_suffix('K') else { return decimal(text) };
    let rounded =
        decimal(thousands)?.0.checked_mul(1000).ok_or("is beyond the limit of 64 bits")?;
    Ok((rounded, Quality::Rounded))
}

/// An unfiltered dump ends in a port section, and that in the `RcvHdrOvr` counters.
pub(super) fn report_cut_short(cursor: &mut Cursor<'_>) {
    const DRIVER_STATISTICS: usize = 10;
    const WHOLE_UNIT: usize = 300;
    let parts: Vec<_> = cursor
        .stream
        .parts
        .iter()
        .filter(|part| part.tool == Tool::Hfi1stats && !part.is_empty())
        .collect();
    for dump in parts.chunk_by(|a, b| {
        (a.epoch, a.command_line) == (b.epoch, b.command_line) && b.address.owner != Owner::Driver
    }) {
        let (first, last) = (dump[0], dump[dump.len() - 1]);
        let is_whole = |part: &&Part, owner, length| {
            part.address.owner == owner && part.values.len() >= length
        };
        let has_whole_unit = dump.iter().any(|part| is_whole(part, Owner::Unit, WHOLE_UNIT));
        let is_cut = match last.address.owner {
            Owner::Driver => false,
            Owner::Unit => has_whole_unit || is_whole(&first, Owner::Driver, DRIVER_STATISTICS),
            Owner::Port => {
                has_whole_unit
                    && last.is_headed
                    && !last
                        .names
                        .iter()
                        .any(|&id| cursor.names.get(id).text.starts_with("RcvHdrOvr"))
            }
        };
        if is_cut {
            cursor.log.problem(cursor.stream_id, last.line, crate::read::CUT_SHORT.into());
        }
    }
}
