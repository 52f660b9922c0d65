//! Splits a row of `hfi1stats` into cells of a name and a value. A name may have spaces in it.

use crate::read::clean::offset_in;
use crate::read::names::{MAX_NAME_WORDS, NameId, Names, VALUE_WIDTH};
use crate::read::value::{decimal_or_thousands, is_digits, is_identifier, looks_like_a_name};

pub(super) struct Cell<'a> {
    /// `None` for a name that the catalogue lacks.
    pub(super) id: Option<NameId>,
    pub(super) name: &'a str,
    /// Empty when the line ends first.
    pub(super) value: &'a str,
    /// The columns from the end of the name to the end of the value.
    pub(super) width: usize,
}

impl Cell<'_> {
    pub(super) fn is_aligned(&self) -> bool {
        self.width == VALUE_WIDTH && is_value(self.value)
    }
}

pub(super) struct Row<'a, 'w> {
    pub(super) cells: Vec<Cell<'a>>,
    /// The words after the last cell.
    pub(super) leftover: &'w [&'a str],
}

/// How readily a name that the catalogue lacks is taken. New hardware brings new names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surroundings {
    /// Among the tool's rows, a name's shape or the tool's spacing is enough.
    Section,
    /// Anywhere else, it takes both.
    Unknown,
}

/// `words` are slices of `line`.
pub(super) fn split<'a, 'w>(
    line: &'a str,
    mut words: &'w [&'a str],
    surroundings: Surroundings,
    names: &mut Names,
) -> Row<'a, 'w> {
    let mut cells = Vec::new();
    while !words.is_empty() {
        let (length, id) = match names.known_prefix(words) {
            Some((length, id)) if !names.get(id).is_setting() => (length, Some(id)),
            _ => match unknown_name_length(line, words, surroundings) {
                Some(length) => (length, None),
                None => break,
            },
        };
        let name = &line[offset_in(line, words[0])..end_in(line, words[length - 1])];
        let mut cell = Cell { id, name, value: "", width: 0 };
        words = &words[length..];
        if let Some((&value, rest)) = words.split_first()
            && names.known(value).is_none()
        {
            cell.value = value;
            cell.width = end_in(line, value) - end_in(line, name);
            words = rest;
        }
        cells.push(cell);
    }
    Row { cells, leftover: words }
}

/// How many bytes at the start of the line are cells in the tool's own spacing.
pub(in crate::read) fn aligned_length(line: &str, names: &mut Names) -> usize {
    let words: Vec<_> = line.split_whitespace().collect();
    let row = split(line, &words, Surroundings::Section, names);
    let last = row.cells.iter().take_while(|cell| cell.is_aligned()).last();
    last.map_or(0, |cell| end_in(line, cell.value))
}

/// How many of the words make a name that the catalogue lacks.
fn unknown_name_length(line: &str, words: &[&str], surroundings: Surroundings) -> Option<usize> {
    let has_shape = looks_like_a_name(words[0]) && words.get(1).is_some_and(|text| is_value(text));
    match (length_by_spacing(line, words), has_shape, surroundings) {
        (Some(length), true, _) | (Some(length), false, Surroundings::Section) => Some(length),
        (None, true, Surroundings::Section) => Some(1),
        _ => None,
    }
}

/// How many plain words stand before a value in the tool's own spacing.
fn length_by_spacing(line: &str, words: &[&str]) -> Option<usize> {
    if !is_identifier(words[0]) {
        return None;
    }
    for (place, pair) in words.windows(2).take(MAX_NAME_WORDS).enumerate() {
        let (word, next) = (pair[0], pair[1]);
        if !is_identifier(word) && !is_digits(word) {
            return None;
        }
        if is_value(next) && end_in(line, next) - end_in(line, word) == VALUE_WIDTH {
            return Some(place + 1);
        }
        // The words of a name have one space between them, so this is a value or another cell.
        if offset_in(line, next) - end_in(line, word) > 1 {
            return None;
        }
    }
    None
}

pub(super) fn is_value(word: &str) -> bool {
    decimal_or_thousands(word).is_ok()
}

fn end_in(line: &str, word: &str) -> usize {
    offset_in(line, word) + word.len()
}
