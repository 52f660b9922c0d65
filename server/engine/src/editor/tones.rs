//! The colour of each name, value, heading and label.

use std::ops::Range;

use super::document::Document;
use super::tone::Tone;
use crate::catalog::{Kind, Role};
use crate::checks::Severity;
use crate::model::Quality;
use crate::read::{Cell, Span};

impl Document {
    /// The colours of these lines, in order and without overlap.
    pub fn tones(&self, lines: Range<u32>) -> Vec<(Span, Tone)> {
        let mut tones = self.fabric_text().tones(&lines);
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
        let findings = self.spots.findings_on(id).iter();
        let worst = findings.map(|&finding| self.finding(finding).severity).max();
        let reading = cell.reading();
        let is_unreadable = reading.is_some_and(|reading| reading.quality == Quality::Unreadable);
        match worst {
            Some(Severity::Error) => return Tone::Error,
            Some(Severity::Warning) => return Tone::Warning,
            _ if is_unreadable => return Tone::Warning,
            Some(Severity::Note) => return Tone::Note,
            None => {}
        }
        match (reading.map(|reading| reading.raw), cell.counter.kind()) {
            (Some(0), _) => Tone::Quiet,
            (Some(_), Some(Kind::Error | Kind::FatalHwError)) if !self.repeats_its_unit(cell) => {
                Tone::Note
            }
            (_, Some(Kind::Routine | Kind::Error)) => Tone::Quiet,
            (_, Some(Kind::Traffic)) => Tone::Traffic,
            _ => Tone::Plain,
        }
    }

    /// The driver lists a unit's receive overflows under each of its ports.
    fn repeats_its_unit(&self, cell: &Cell) -> bool {
        cell.counter.plays(Role::ReceiveOverflows)
            && self.port_of(cell).is_some_and(|port| !port.workings.owns_unit)
    }
}
