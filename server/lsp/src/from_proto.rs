//! From the protocol's UTF-16 positions and URIs to bytes and paths.

use std::path::PathBuf;

use ropey::{Rope, RopeSlice};
use tower_lsp_server::ls_types::{Position, Range, Uri};

/// A position past the end of its line, or of the text, means that end.
pub(crate) fn byte(text: &Rope, position: Position) -> usize {
    match line(text, position.line) {
        Some(_) => text.line_to_byte(position.line as usize) + column(text, position) as usize,
        None => text.len_bytes(),
    }
}

/// Bytes from the start of the line.
pub(crate) fn column(text: &Rope, position: Position) -> u32 {
    let Some(line) = line(text, position.line) else { return 0 };
    let units = (position.character as usize).min(line.len_utf16_cu());
    line.char_to_byte(line.utf16_cu_to_char(units)) as u32
}

/// The line without its break.
pub(crate) fn line(text: &Rope, number: u32) -> Option<RopeSlice<'_>> {
    let line = text.get_line(number as usize)?;
    let breaks =
        line.chars_at(line.len_chars()).reversed().take_while(|c| matches!(c, '\r' | '\n')).count();
    Some(line.slice(..line.len_chars() - breaks))
}

pub(crate) fn lines(range: Range) -> std::ops::Range<u32> {
    range.start.line..range.end.line.max(range.start.line).saturating_add(1)
}

/// `None` for anything but a file: `Uri::to_file_path` would make a path of untitled text too.
pub(crate) fn path(uri: &Uri) -> Option<PathBuf> {
    if uri.scheme().as_str() != "file" {
        return None;
    }
    Some(uri.to_file_path()?.into())
}

/// A file's path, or the name of untitled text.
pub(crate) fn name(uri: &Uri) -> String {
    match path(uri) {
        Some(path) => path.display().to_string(),
        None => uri.path().decode().to_string_lossy().into_owned(),
    }
}
