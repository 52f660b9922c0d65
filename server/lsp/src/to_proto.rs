//! From the engine's byte columns to the protocol's UTF-16 positions.

use std::path::Path;

use hfilens_engine::internal::Span;
use ropey::Rope;
use tower_lsp_server::ls_types::{Position, Range, Uri};

use crate::from_proto;

/// A column of `u32::MAX` means the end of the line.
pub(crate) fn position(text: &Rope, line: u32, column: u32) -> Position {
    let is_ascii = text.len_bytes() == text.len_chars();
    if is_ascii && column != u32::MAX {
        return Position::new(line, column);
    }
    let units = from_proto::line(text, line).map_or(0, |line| {
        line.char_to_utf16_cu(line.byte_to_char((column as usize).min(line.len_bytes())))
    });
    Position::new(line, units as u32)
}

pub(crate) fn range(text: &Rope, span: Span) -> Range {
    range_between(text, span, span)
}

pub(crate) fn range_between(text: &Rope, first: Span, last: Span) -> Range {
    Range::new(position(text, first.line, first.start), position(text, last.line, last.end))
}

pub(crate) fn position_of_byte(text: &Rope, byte: usize) -> Position {
    let point = crate::syntax::point(text, byte.min(text.len_bytes()));
    position(text, point.row as u32, point.column as u32)
}

pub(crate) fn uri(path: &Path) -> Option<Uri> {
    Uri::from_file_path(std::path::absolute(path).ok()?)
}

/// VS Code turns `[text](command:…)` in a notification into a link, and names come from files.
pub(crate) fn message(text: &str) -> String {
    hfilens_base::text::printable(text).replace("](", "] (")
}

/// VS Code draws `$(name)` in a lens, a list or the status bar as an icon.
pub(crate) fn label(text: &str) -> String {
    hfilens_base::text::printable(text).replace("$(", "$ (")
}
