//! The colour of each name, value, heading and label.

use std::ops::Range;

use super::document::Document;
use crate::catalog::{Kind, Role};
use crate::checks::Severity;
use crate::model::Quality;
use crate::read::{Cell, Span};

/// How a piece of text should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// An error counter above zero, or any counter with an error finding.
    Error,
    /// A counter with a warning, or a value that is stuck or unreadable.
    Warning,
    /// Data and packets moved.
    Traffic,
    /// Any other activity.
    Plain,
    /// Zeros, and counts that every healthy node has.
    Quiet,
    /// A section's heading.
    Heading,
    /// A host's label.
    Label,
}

impl Document {
    /// The colours of these lines, in order and without overlap.
    pub fn tones(&self, lines: Range<u32>) -> Vec<(Span, Tone)> {
        let mut tones = Vec::new();
        for id in self.cells_on(lines.clone()) {
            let (cell, tone) = (&self.map.cells[id], self.tone(id));
            tones.extend([(cell.name, tone), (cell.value, tone)]);
        }
        let headings = self.map.sections.iter().filter(|section| section.heading.is_some());
        tones.extend(headings.map(|section| (section.start, Tone::Heading)));
        tones.extend(self.map.labels.iter().map(|&label| (label, Tone::Label)));
        tones.retain(|(span, _)| lines.contains(&span.line) && span.start < span.end);
        tones.sort_by_key(|&(span, _)| span);
        tones.dedup_by(|(later, _), (earlier, _)| {
            later.line == earlier.line && later.start < earlier.end
        });
        tones
    }

    fn tone(&self, id: usize) -> Tone {
        let cell = &self.map.cells[id];
        let severity = self.spots.findings_on(id).iter().map(|&id| self.finding(id).severity).max();
        match (cell.reading(), cell.counter.kind(), severity) {
            (_, _, Some(Severity::Error)) => Tone::Error,
            (Some(reading), ..) if reading.quality == Quality::Unreadable => Tone::Warning,
            (Some(reading), Some(Kind::Error | Kind::FatalHwError), _)
                if reading.raw > 0 && !self.repeats_its_unit(cell) =>
            {
                Tone::Error
            }
            (_, _, Some(Severity::Warning)) => Tone::Warning,
            (Some(reading), ..) if reading.raw == 0 => Tone::Quiet,
            (_, Some(Kind::Routine | Kind::Error), None) => Tone::Quiet,
            (_, Some(Kind::Traffic), _) => Tone::Traffic,
            _ => Tone::Plain,
        }
    }

    /// The driver lists a unit's receive overflows under each of its ports.
    fn repeats_its_unit(&self, cell: &Cell) -> bool {
        cell.counter.plays(Role::ReceiveOverflows)
            && self.port_of(cell).is_some_and(|port| !port.workings.owns_unit)
    }
}
