//! The outline's entries.

use crate::read::Span;

/// An entry of the outline.
#[derive(Debug)]
pub struct Symbol {
    /// A host, a section, a switch or a port.
    pub name: String,
    /// Its verdict.
    pub detail: String,
    /// Its heading or first name.
    pub start: Span,
    /// Its last line.
    pub last_line: u32,
    /// What it holds.
    pub children: Vec<Symbol>,
}
