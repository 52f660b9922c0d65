//! Where each value stands in the text. Only the editor and `drop-port1` ask for it.

use std::sync::Arc;

use super::fabric_marks::FabricMarks;
use super::names::{NameId, Names};
use super::span::Span;
use super::value::Value;
use crate::catalog::Counter;
use crate::model::{Origin, Reading};

/// A name and its value.
#[derive(Debug)]
pub(crate) struct Cell {
    pub(crate) name: Span,
    pub(crate) value: Span,
    pub(crate) counter: Arc<Counter>,
    /// An index into the map's sections.
    pub(crate) section: usize,
    spelling: NameId,
    /// `None` for a setting or link fact.
    reading: Option<Value>,
}

impl Cell {
    pub(crate) fn reading(&self) -> Option<Reading<'_>> {
        let Value { raw, quality } = self.reading?;
        Some(Reading { counter: &self.counter, raw, quality })
    }
}

/// The text of one observation, or of a part that came to nothing.
#[derive(Debug)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    /// The heading, or else the first name.
    pub(crate) start: Span,
    pub(crate) last_line: u32,
}

#[derive(Debug, Default)]
pub(crate) struct SourceMap {
    /// In the order of the text.
    pub(crate) cells: Vec<Cell>,
    pub(crate) sections: Vec<Section>,
    /// Host labels, in the order of the text.
    pub(crate) labels: Vec<Span>,
    pub(crate) fabric: FabricMarks,
    /// A terminal has wrapped some line, whose pieces may then hold no cell of their own.
    pub(crate) is_wrapped: bool,
    /// By `NameId`, once the input has ended.
    pub(super) spellings: Vec<Box<str>>,
}

impl SourceMap {
    /// The cell's name as the tool printed it, which may be an alias.
    pub(crate) fn printed_name(&self, cell: &Cell) -> &str {
        &self.spellings[cell.spelling as usize]
    }

    pub(super) fn add_heading(&mut self, origin: &mut Origin, span: Span, heading: &str) {
        let section = self.section(origin, span);
        self.sections[section].heading = Some(heading.to_owned());
    }

    pub(super) fn add_cell(
        &mut self,
        origin: &mut Origin,
        names: &Names,
        spelling: NameId,
        name: Span,
        value: Span,
        reading: Option<Value>,
    ) {
        let section = self.section(origin, name);
        self.sections[section].last_line = value.line;
        let counter = names.get(spelling).counter.clone();
        self.cells.push(Cell { name, value, counter, section, spelling, reading });
    }

    /// The section of the part with this origin. If it has none yet, one begins at `start`.
    fn section(&mut self, origin: &mut Origin, start: Span) -> usize {
        if let Some(section) = origin.section {
            return section as usize;
        }
        origin.section = Some(self.sections.len() as u32);
        self.sections.push(Section { heading: None, start, last_line: start.line });
        self.sections.len() - 1
    }
}
