//! The short ways past the router, which nearly every line of a large input takes: a known label,
//! if any, and then what its stream expects.

use super::router::Router;
use crate::read::clean::CleanLine;
use crate::read::cursor::Cursor;
use crate::read::layouts::OpenSection;
use crate::read::log::Log;
use crate::read::names::Names;
use crate::read::span::Span;
use crate::read::stream::Pending;
use crate::read::{fabric, layouts};

/// What pdsh and clush put between a label and its line.
const AFTER_LABEL: &[u8] = b": ";

/// Takes one whole line, if it is an expected row, the next section's heading, or a snapshot's markup.
/// `following` is what comes after the line, as far as it is known.
#[inline(always)]
pub(super) fn read_line(
    router: &mut Router,
    line: &[u8],
    following: &[u8],
    names: &mut Names,
    log: &mut Log,
) -> bool {
    let current = router.current;
    if router.is_undisturbed(current)
        && fabric::read_markup(line, &mut router.streams[current], names, log)
    {
        return true;
    }
    let (id, text) = match label_length(line) {
        Some(length) => labelled(router, line, length).unwrap_or((current, line)),
        None => (current, line),
    };
    let column = line.len() - text.len();
    let Some(mut section) = section_of(router, id) else { return false };
    // A terminal may have wrapped a row between two cells, and the rest would then lack its label.
    let is_whole = || column == 0 || label_length(following).is_some();
    let is_read = section.take_row(text, column, names, log)
        || is_whole() && section.take_cells(text, column, names, log)
        || read_heading(router, id, line, column, names, log);
    if !is_read {
        return false;
    }
    if let Some(label_length) = column.checked_sub(AFTER_LABEL.len()) {
        log.mark_label(Span::new(log.at.line, 0..label_length));
        router.label_length = label_length;
    }
    true
}

/// The length of the first word of `text`, if a colon ends it.
fn label_length(text: &[u8]) -> Option<usize> {
    let length = text.iter().position(|&byte| byte == b':' || byte.is_ascii_whitespace())?;
    if text[length] == b':' { Some(length) } else { None }
}

/// Takes a line that has nothing from `column` on but `Unit0:` or `Port0,1:`, where it follows a
/// section of hfi1stats and so cannot be anything else.
fn read_heading(
    router: &mut Router,
    id: usize,
    line: &[u8],
    column: usize,
    names: &mut Names,
    log: &mut Log,
) -> bool {
    let stream = &mut router.streams[id];
    let Some(word) = line[column..].strip_suffix(b":") else { return false };
    let is_plain = word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b',');
    if !is_plain || !matches!(stream.pending, Pending::Nothing) {
        return false;
    }
    let Ok(line) = str::from_utf8(line) else { return false };
    let line = CleanLine::unchanged(line);
    log.logged = None;
    let mut cursor = Cursor { stream, stream_id: id, names, log, line: &line };
    layouts::read_hfi1stats_heading(&line.text[column..], &mut cursor)
}

/// Takes the expected rows that `text` starts with, and returns the rest.
#[inline(always)]
pub(super) fn read_rows<'t>(
    router: &mut Router,
    mut text: &'t [u8],
    names: &mut Names,
    log: &mut Log,
) -> &'t [u8] {
    if let Some(mut section) = section_of(router, router.current) {
        text = section.take_lines(text, names, log);
    }
    while let Some(rest) = read_labelled_row(router, text, names, log) {
        log.at.line += 1;
        text = rest;
    }
    text
}

/// A cluster's hosts mostly have names of one length, so the label's end is not searched for.
#[inline(always)]
fn read_labelled_row<'t>(
    router: &mut Router,
    text: &'t [u8],
    names: &Names,
    log: &mut Log,
) -> Option<&'t [u8]> {
    let label_length = router.label_length;
    let (id, row) = labelled(router, text, label_length)?;
    let column = label_length + AFTER_LABEL.len();
    let rest = section_of(router, id)?.take_line(row, column, names, log)?;
    log.mark_label(Span::new(log.at.line, 0..label_length));
    Some(rest)
}

/// The stream of the known label that `text` starts with, and what follows that label.
#[inline(always)]
fn labelled<'t>(router: &Router, text: &'t [u8], length: usize) -> Option<(usize, &'t [u8])> {
    let (label, rest) = text.split_at_checked(length)?;
    let rest = rest.strip_prefix(AFTER_LABEL)?;
    Some((router.streams.find(label)?, rest))
}

#[inline(always)]
fn section_of(router: &mut Router, id: usize) -> Option<OpenSection<'_>> {
    if router.is_undisturbed(id) { OpenSection::of(&mut router.streams[id]) } else { None }
}
