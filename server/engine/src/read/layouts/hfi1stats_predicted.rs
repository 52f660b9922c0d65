//! The quick way to read rows of `hfi1stats`. Every host lists the same names in the same order,
//! and most values are zero. So a section is compared with a `form`, and where there is none, each
//! row with the one that is expected.

use crate::catalog::Scope;
use crate::model::{GrowingValues, Quality, Tool};
use crate::read::form::Form;
use crate::read::log::Log;
use crate::read::names::{MAX_ROW_BYTES, NameId, Names, START, Spelling, VALUE_WIDTH};
use crate::read::part::{Part, USUAL_NONZERO_ROWS};
use crate::read::span::Span;
use crate::read::stream::Stream;
use crate::read::value::Value;

/// No terminal has room for more on a line.
const MAX_CELLS: usize = 16;

/// A section of hfi1stats that is open for more rows.
pub(in crate::read) struct OpenSection<'a> {
    part: &'a mut Part,
    last_name: &'a mut NameId,
    /// A section's rows are equally long, so the next one's end need not be searched for.
    row_length: &'a mut usize,
}

impl<'a> OpenSection<'a> {
    #[inline(always)]
    pub(in crate::read) fn of(stream: &'a mut Stream) -> Option<Self> {
        let part = &mut stream.parts[stream.open?];
        if part.tool != Tool::Hfi1stats {
            return None;
        }
        Some(Self { part, last_name: &mut stream.last_name, row_length: &mut stream.row_length })
    }

    /// Takes the expected rows that `text` starts with, and returns the rest.
    pub(in crate::read) fn take_lines<'t>(
        &mut self,
        mut text: &'t [u8],
        names: &mut Names,
        log: &mut Log,
    ) -> &'t [u8] {
        // The editor needs to know where each cell stands, which a form does not say.
        let may_use_form = self.part.names.is_empty() && log.marks.is_none();
        let first = names.get(*self.last_name).next;
        let mut rows_by_form = 0;
        if may_use_form && let Some(length) = first_row_length(text) {
            *self.row_length = length;
            if let Some(form) = names.form(first, length) {
                rows_by_form = self.take_form(text, form, names);
                text = &text[rows_by_form * (length + 1)..];
                log.at.line += rows_by_form;
            }
        }

        let mut single_rows = 0;
        while let Some(rest) = self.take_line(text, 0, names, log) {
            single_rows += 1;
            log.at.line += 1;
            text = rest;
        }
        // No form fitted most of this section, and the next host's is likely to be the same.
        if may_use_form && single_rows > rows_by_form {
            names.learn_form(first, rows_by_form + single_rows, *self.row_length);
        }
        text
    }

    /// Takes the lines at the start of `text` that fill in the form's, and returns how many.
    fn take_form(&mut self, text: &[u8], form: &Form, names: &Names) -> usize {
        if !self.is_place_for(names.get(form.spellings[0])) {
            return 0;
        }
        let mut values = GrowingValues::default();
        values.reserve(USUAL_NONZERO_ROWS);
        let mut rows = 0;
        let length = form.row_length;
        for (line, blank) in text.chunks_exact(length + 1).zip(form.text.chunks_exact(length + 1)) {
            if is_same(line, blank) {
                values.push(0, Quality::Exact);
            } else if line[length] == b'\n'
                && let Some(value) = filled_in(&line[..length], &blank[..length])
            {
                let value = names.get(form.spellings[rows]).graded(value);
                values.push(value.raw, value.quality);
            } else {
                break;
            }
            rows += 1;
        }
        if rows > 0 {
            self.part.fill(form, rows, values);
            self.part.is_aligned = true;
            *self.last_name = form.spellings[rows - 1];
        }
        rows
    }

    /// Takes the row that `text` starts with, if it is as long as the last and is the expected one.
    /// Returns what follows its line. `column` is where in that line `text` starts.
    #[inline(always)]
    pub(in crate::read) fn take_line<'t>(
        &mut self,
        text: &'t [u8],
        column: usize,
        names: &Names,
        log: &mut Log,
    ) -> Option<&'t [u8]> {
        let (row, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) =
            text.split_at_checked(*self.row_length)?
        else {
            return None;
        };
        if self.take_row(row, column, names, log) { Some(rest) } else { None }
    }

    /// Takes `row` if it has the name that followed last time, in the tool's own spacing. Every
    /// byte is checked, so nothing with a line break in it is taken.
    #[inline(always)]
    pub(in crate::read) fn take_row(
        &mut self,
        row: &[u8],
        column: usize,
        names: &Names,
        log: &mut Log,
    ) -> bool {
        let id = names.get(*self.last_name).next;
        let name = names.get(id);
        let Some(zero_row) = name.zero_row(row.len()) else { return false };
        if !self.can_take(name) {
            return false;
        }
        let value = if is_same(row, zero_row) {
            self.part.push_zero(name);
            Value::exact(0)
        } else {
            let Some(value) = filled_in(row, zero_row) else { return false };
            self.part.push(name, value)
        };
        self.part.is_aligned = true;
        *self.last_name = id;
        *self.row_length = row.len();
        if log.marks.is_some() {
            self.mark(row, column, value, names, log);
        }
        true
    }

    /// Takes a row of several cells, as the tool prints on a wide terminal, if all are expected.
    pub(in crate::read) fn take_cells(
        &mut self,
        row: &[u8],
        column: usize,
        names: &Names,
        log: &mut Log,
    ) -> bool {
        let first = names.get(names.get(*self.last_name).next);
        let indent = row.len() - row.trim_ascii_start().len();
        // Each cell is as long as the first, and one space stands between two.
        let length = indent + first.text.len() + VALUE_WIDTH;
        if !self.expects_cells(row, length, names) {
            return false;
        }
        for start in (0..row.len()).step_by(length + 1) {
            self.take_row(&row[start..start + length], column + start, names, log);
        }
        true
    }

    /// Whether `take_row` would take each of the row's cells in turn.
    fn expects_cells(&self, row: &[u8], length: usize, names: &Names) -> bool {
        if row.len() % (length + 1) != length || row.len() / (length + 1) >= MAX_CELLS {
            return false;
        }
        let mut id = *self.last_name;
        let mut counters = [START; MAX_CELLS];
        for (place, spaced) in row.chunks(length + 1).enumerate() {
            let (cell, b"" | b" ") = spaced.split_at(length) else { return false };
            id = names.get(id).next;
            let name = names.get(id);
            let Some(zero_row) = name.zero_row(length) else { return false };
            let fits = is_same(cell, zero_row) || filled_in(cell, zero_row).is_some();
            if !fits || !self.can_take(name) || counters[..place].contains(&name.canonical) {
                return false;
            }
            counters[place] = name.canonical;
        }
        true
    }

    #[inline(always)]
    fn can_take(&self, name: &Spelling) -> bool {
        self.is_place_for(name) && !self.part.has(name)
    }

    #[inline(always)]
    fn is_place_for(&self, name: &Spelling) -> bool {
        (self.part.address.scope == Scope::Driver) == name.is_driver_statistic
    }

    /// Tells the editor where the row that was just taken has its name and its value.
    fn mark(&mut self, row: &[u8], column: usize, value: Value, names: &Names, log: &mut Log) {
        let Some(marks) = &mut log.marks else { return };
        let id = *self.last_name;
        let end = column + row.len();
        let name_end = end - VALUE_WIDTH;
        let digits = row[row.len() - VALUE_WIDTH..].trim_ascii_start();
        let name_span = Span::new(log.at.line, name_end - names.get(id).text.len()..name_end);
        let value_span = Span::new(log.at.line, end - digits.len()..end);
        marks.add_cell(&mut self.part.origin, names, id, name_span, value_span, Some(value));
    }
}

fn first_row_length(text: &[u8]) -> Option<usize> {
    text.iter().take(MAX_ROW_BYTES + 1).position(|&byte| byte == b'\n')
}

/// The row's value, if it differs from the equally long `zero_row` in nothing else.
fn filled_in(row: &[u8], zero_row: &[u8]) -> Option<Value> {
    let (head, field) = row.split_last_chunk::<VALUE_WIDTH>()?;
    if zero_row.starts_with(head) { aligned_value(field) } else { None }
}

/// The two are equally long, and so short that a call to `memcmp` costs more than comparing their
/// ends, which overlap.
#[inline(always)]
fn is_same(a: &[u8], b: &[u8]) -> bool {
    match a.len() {
        16..32 => have_same_ends::<16>(a, b),
        32..=64 => have_same_ends::<32>(a, b),
        _ => a == b,
    }
}

#[inline(always)]
fn have_same_ends<const BYTES: usize>(a: &[u8], b: &[u8]) -> bool {
    a.first_chunk::<BYTES>() == b.first_chunk() && a.last_chunk::<BYTES>() == b.last_chunk()
}

/// At least one space, then digits. So few digits cannot overflow.
fn aligned_value(field: &[u8; VALUE_WIDTH]) -> Option<Value> {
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
