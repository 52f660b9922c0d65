//! Where each value stands in the text. Only the editor and `drop-port1` ask for it.

use std::ops::Range;
use std::sync::Arc;

use super::cursor::Value;
use crate::catalog::Counter;
use crate::model::Reading;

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

/// Which port, unit or driver a part of the text is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    /// An index into the dump's hosts.
    pub(crate) host: usize,
    pub(crate) sample: usize,
    /// The device's key; `None` for driver statistics.
    pub(crate) device: Option<String>,
    /// The port's number; `None` for a unit's counters.
    pub(crate) port: Option<Option<u8>>,
}

/// A name and its value.
#[derive(Debug)]
pub(crate) struct Cell {
    pub(crate) name: Span,
    pub(crate) value: Span,
    pub(crate) counter: Arc<Counter>,
    /// An index into the map's sections.
    pub(crate) section: usize,
    /// `None` for a setting or link fact.
    reading: Option<Value>,
}

impl Cell {
    pub(crate) fn reading(&self) -> Option<Reading<'_>> {
        self.reading.map(|(raw, quality)| Reading { counter: &self.counter, raw, quality })
    }
}

/// The text of one part.
#[derive(Debug)]
pub(crate) struct Section {
    pub(crate) heading: Option<String>,
    /// The heading, or else the first name.
    pub(crate) start: Span,
    pub(crate) last_line: u32,
    /// `None` if the part came to nothing.
    pub(crate) place: Option<Place>,
}

#[derive(Debug, Default)]
pub(crate) struct SourceMap {
    /// In the order of the text.
    pub(crate) cells: Vec<Cell>,
    pub(crate) sections: Vec<Section>,
    /// Host labels, in the order of the text.
    pub(crate) labels: Vec<Span>,
    /// For each stream and each of its parts, the section.
    by_part: Vec<Vec<Option<usize>>>,
}

impl SourceMap {
    pub(super) fn add_heading(&mut self, stream: usize, part: usize, span: Span, heading: &str) {
        let section = self.section(stream, part, span);
        self.sections[section].heading = Some(heading.to_owned());
    }

    pub(super) fn add_cell(
        &mut self,
        stream: usize,
        part: usize,
        counter: &Arc<Counter>,
        name: Span,
        value: Span,
        reading: Option<Value>,
    ) {
        let section = self.section(stream, part, name);
        self.sections[section].last_line = value.line;
        self.cells.push(Cell { name, value, counter: counter.clone(), section, reading });
    }

    /// Says where the stream's parts ended up.
    pub(super) fn place_stream(
        &mut self,
        stream: usize,
        host: Option<usize>,
        places: Vec<Option<Place>>,
    ) {
        for (section, place) in self.by_part.get(stream).into_iter().flatten().zip(places) {
            if let (Some(section), Some(place), Some(host)) = (section, place, host) {
                self.sections[*section].place = Some(Place { host, ..place });
            }
        }
    }

    pub(crate) fn place(&self, cell: &Cell) -> Option<&Place> {
        self.sections[cell.section].place.as_ref()
    }

    fn section(&mut self, stream: usize, part: usize, start: Span) -> usize {
        if self.by_part.len() <= stream {
            self.by_part.resize_with(stream + 1, Vec::new);
        }
        let parts = &mut self.by_part[stream];
        if parts.len() <= part {
            parts.resize(part + 1, None);
        }
        *parts[part].get_or_insert_with(|| {
            self.sections.push(Section {
                heading: None,
                start,
                last_line: start.line,
                place: None,
            });
            self.sections.len() - 1
        })
    }
}
