//! The text of `hfi1stats`: headings, and cells of a name and a value, any number to a line.

use hfilens_base::text::excerpt;

use super::hfi1stats_cells::{self, Cell, Row, Surroundings, is_value};
use super::listing;
use crate::catalog::{Kind, Scope};
use crate::model::{Address, DeviceName, ProblemKind, Tool, When};
use crate::read::cursor::Cursor;
use crate::read::names::{MAX_NAME_WORDS, NameId, Names, VALUE_WIDTH};
use crate::read::value::{
    Flaw, Value, after_prefix, decimal, decimal_or_thousands, is_digits, single_spaced,
};

/// The address of `Unit0` or `Port0,1`.
pub(super) fn section(word: &str) -> Option<Address> {
    if let Some(unit) = after_prefix(word, "Unit") {
        return Some(Address::unit(device(unit)?));
    }
    let (unit, port) = after_prefix(word, "Port")?.split_once(',')?;
    Some(Address::port(device(unit)?, Some(port.parse().ok()?)))
}

/// The driver's name for the unit with this number.
pub(super) fn device(unit: &str) -> Option<DeviceName> {
    if !is_digits(unit) {
        return None;
    }
    Some(DeviceName::named(&format!("hfi1_{}", unit.parse::<u32>().ok()?)))
}

/// A heading, or a row in the tool's own spacing.
pub(super) fn is_own_line(line: &str, names: &mut Names) -> bool {
    if line.strip_suffix(':').and_then(section).is_some() {
        return true;
    }
    let words: Vec<_> = line.split_whitespace().take(MAX_NAME_WORDS + 1).collect();
    let row = hfi1stats_cells::split(line, &words, Surroundings::Unknown, names);
    row.cells.first().is_some_and(Cell::is_aligned)
}

pub(in crate::read) fn read_heading(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((word, rest)) = line.split_once(':') else { return false };
    if let Some(seconds) = tick(word) {
        begin_tick(seconds, cursor);
        return true;
    }
    let Some(address) = section(word) else { return false };
    if address.scope == Scope::Port {
        name_headless_unit(&address.device, cursor);
    }
    if let Some(open) = cursor.stream.open
        && cursor.open_tool() == Some(Tool::Hfi1stats)
    {
        cursor.stream.parts[open].seal(cursor.names);
    }
    cursor.open(Tool::Hfi1stats, address, Some(&line[..=word.len()]));
    if !rest.is_empty() {
        read_row(rest.trim(), cursor);
    }
    true
}

/// The seconds of watch mode's `+10.000 seconds`.
fn tick(word: &str) -> Option<f64> {
    let seconds = word.strip_prefix('+')?.strip_suffix("seconds")?;
    seconds.trim().parse().ok().filter(|seconds| (0.0..1e10).contains(seconds))
}

/// Ticks count from the start of the watch.
fn begin_tick(seconds: f64, cursor: &mut Cursor<'_>) {
    let stream = &mut *cursor.stream;
    stream.open = None;
    let length = match stream.watch_s {
        // One tick can print its heading twice.
        Some(before) if before == seconds => return,
        Some(before) if before < seconds => seconds - before,
        _ => seconds,
    };
    stream.begin_stretch(When { interval_s: Some(length), ..When::default() });
    stream.watch_s = Some(seconds);
}

/// In a paste that starts in the middle of a unit, the port's heading says which unit that was.
fn name_headless_unit(device: &DeviceName, cursor: &mut Cursor<'_>) {
    let Some(open) = cursor.stream.open else { return };
    let part = &mut cursor.stream.parts[open];
    let is_of_unit = |&id| cursor.names.get(id).counter.scope() == Some(Scope::Unit);
    if part.tool == Tool::Hfi1stats
        && part.address == Address::default()
        && part.names.iter().all(is_of_unit)
    {
        part.address = Address::unit(device.clone());
    }
}

pub(super) fn read_row(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let in_section =
        cursor.part_of(Tool::Hfi1stats).is_some_and(|part| part.is_headed || part.is_aligned);
    let surroundings = if in_section { Surroundings::Section } else { Surroundings::Unknown };
    let mut words: Vec<_> = line.split_whitespace().collect();
    // Mail may have wrapped the value of the line above onto this one.
    if in_section && words.len() > 2 && is_value(words[0]) {
        words.remove(0);
    }
    let Row { cells, leftover } = hfi1stats_cells::split(line, &words, surroundings, cursor.names);
    let Some(first) = cells.first() else { return false };
    if !in_section && !is_numeric(first.value) {
        return false;
    }

    // Words after cells in the tool's own spacing are someone's remark. After anything else, the
    // line is prose or is damaged.
    if let Some(next) = leftover.first()
        && (is_numeric(next) || !cells.iter().all(Cell::is_aligned))
    {
        let is_damaged =
            is_numeric(first.value) && (in_section || leftover.iter().all(|word| is_numeric(word)));
        if is_damaged {
            let message = format!("`{}` looks like counters, but cannot be read", excerpt(line));
            cursor.complain(ProblemKind::Unreadable, message);
        }
        return is_damaged;
    }
    for cell in &cells {
        record(cell, cursor);
    }
    true
}

fn is_numeric(word: &str) -> bool {
    word.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
}

fn record(cell: &Cell<'_>, cursor: &mut Cursor<'_>) {
    let id = cell.id.unwrap_or_else(|| cursor.names.intern(&single_spaced(cell.name)));
    let name = cursor.names.get(id);
    // `NAME VALUE` is also how some shell loops list sysfs. A counter that a user added stays among
    // the rows around it, as an unknown one does.
    let is_among_rows = cursor.open_tool() == Some(Tool::Hfi1stats);
    let is_foreign = match name.counter.is_omni_path() {
        Some(true) => false,
        Some(false) => name.counter.scope().is_some() || !is_among_rows,
        None => cell.id.is_some() && !is_among_rows,
    };
    if is_foreign {
        listing::open_bare(id, cursor);
        return cursor.record(id, cursor.span(cell.name), cell.value, decimal(cell.value));
    }

    open_for(id, cursor);
    let value = value_of(cell, id, cursor);
    cursor.record(id, cursor.span(cell.name), cell.value, value);
    if let Some(part) = cursor.part() {
        part.is_aligned |= cell.is_aligned();
        part.is_ragged |= !cell.is_aligned();
    }
    cursor.names.learn(cursor.stream.last_name, id);
    cursor.stream.last_name = id;
}

fn value_of(cell: &Cell<'_>, id: NameId, cursor: &mut Cursor<'_>) -> Result<Value, Flaw> {
    // Only a gauge can fall, and only a tick of watch mode shows a fall.
    if let Some(fall) = cell.value.strip_prefix('-')
        && let Ok(fall) = decimal_or_thousands(fall)
        && cursor.stream.when.is_tick()
        && cursor.names.get(id).counter.kind() == Some(Kind::Gauge)
    {
        return Ok(Value { raw: fall.raw.wrapping_neg(), ..fall });
    }
    // Only the tool's own spacing can show that digits are missing.
    let is_short = (1..VALUE_WIDTH).contains(&cell.width);
    let is_at_end_of_input = cursor.log.at.is_unterminated && cursor.line.ends_with(cell.value);
    if is_short
        && is_at_end_of_input
        && !cursor.line.text.contains('\t')
        && cursor.part().is_some_and(|part| part.is_aligned && !part.is_ragged)
    {
        return Err("is cut short by the end of the input");
    }
    decimal_or_thousands(cell.value)
}

/// Makes sure that the open part can take the counter, where no heading has opened one.
pub(super) fn open_for(id: NameId, cursor: &mut Cursor<'_>) {
    let name = cursor.names.get(id);
    let is_driver_statistic = name.is_driver_statistic;
    let is_unplaced = name.counter.scope().is_none();
    let has_room = cursor.can_add(Tool::Hfi1stats, id);
    let address = match cursor.part_of(Tool::Hfi1stats) {
        Some(part)
            if part.address.scope == Scope::Driver
                && has_room
                && (is_driver_statistic || is_unplaced) =>
        {
            return;
        }
        _ if is_driver_statistic => Address::driver(DeviceName::Unnamed),
        Some(part) if part.address.scope == Scope::Driver => Address::default(),
        Some(part) if part.is_headed || has_room => return,
        // With the headings grepped away, a name that comes again belongs to the next port.
        Some(part) => Address::port(part.address.device.next_unnamed(), None),
        None => Address::default(),
    };
    cursor.open(Tool::Hfi1stats, address, None);
}
