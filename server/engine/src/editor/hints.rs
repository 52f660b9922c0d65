//! Human units and changes, shown after the values.

use std::ops::Range;

use super::document::Document;
use crate::catalog::{Kind, Role};
use crate::model::Quality;
use crate::read::{Cell, Span};

impl Document {
    /// The hints on these lines, each with the value that it follows.
    pub fn hints(&self, lines: Range<u32>) -> Vec<(Span, String)> {
        let mut hints = Vec::new();
        for cell in &self.map.cells[self.cells_on(lines)] {
            let Some(text) = self.hint(cell) else { continue };
            match &self.map.cells[self.cells_on(cell.value.line..cell.value.line + 1)] {
                // Between columns, a hint would push them out of line.
                [_, .., last] => hints.push((last.value, format!("{}: {text}", cell.counter.name))),
                _ => hints.push((cell.value, text)),
            }
        }
        hints
    }

    fn hint(&self, cell: &Cell) -> Option<String> {
        let reading = cell.reading()?;
        if let Some(change) = self.change(cell) {
            return Some(format!("Δ {}", change.meaning));
        }
        let scale = self.scale(cell);
        // Counts of interrupts in billions would bury the few figures that matter.
        let is_telling = match cell.counter.kind() {
            _ if reading.quality == Quality::Saturated || cell.counter.plays(Role::LinkClock) => {
                true
            }
            Some(Kind::Traffic) => true,
            Some(Kind::Congestion) => {
                scale.profile.seconds_per(cell.counter.unit(), scale.rate_gbps).is_some()
            }
            _ => false,
        };
        if is_telling { scale.meaning(reading) } else { None }
    }
}
