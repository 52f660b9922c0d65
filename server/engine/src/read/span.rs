//! A place in the text.

use std::ops::Range;

/// A stretch of one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    /// Counted from 0.
    pub line: u32,
    /// Bytes from the start of the line.
    pub start: u32,
    /// Bytes from the start of the line to just past the stretch.
    pub end: u32,
}

impl Span {
    pub(crate) fn new(line: usize, columns: Range<usize>) -> Self {
        Self { line: line as u32, start: columns.start as u32, end: columns.end as u32 }
    }

    pub(crate) fn end(self) -> Self {
        Self { start: self.end, ..self }
    }
}
