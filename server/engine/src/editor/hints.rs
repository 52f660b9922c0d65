//! Human units and changes, shown after the values.

use std::ops::Range;

use hfilens_base::text::grouped;

use super::document::Document;
use super::hint::Hint;
use crate::catalog::{Kind, Role};
use crate::model::{Quality, Reading, Tool};
use crate::read::Cell;

/// One value's hint.
struct Words {
    full: String,
    /// For a row of several columns.
    brief: String,
}

impl Document {
    /// The hints on these lines. A host's dump has one a line at most.
    pub fn hints(&self, lines: Range<u32>) -> Vec<Hint> {
        let cells = &self.map.cells[self.cells_on(lines.clone())];
        let rows = cells.chunk_by(|a, b| a.value.line == b.value.line);
        rows.filter_map(|row| self.row_hint(row)).chain(self.fabric_text().hints(&lines)).collect()
    }

    /// Between columns, a hint would push them out of line. So all stand after the last, and an
    /// arrow points back over each column in between.
    fn row_hint(&self, row: &[Cell]) -> Option<Hint> {
        const MAX_ARROWS: usize = 3;
        let mut short = Vec::new();
        let mut named = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let Some(Words { full, brief }) = self.words(cell) else { continue };
            let with_name = format!("{}: {full}", self.map.printed_name(cell));
            short.push(match row.len() - 1 - column {
                0 if row.len() == 1 => full,
                0 => brief,
                back @ 1..=MAX_ARROWS => format!("{} {brief}", "←".repeat(back)),
                _ => with_name.clone(),
            });
            named.push(with_name);
        }
        if short.is_empty() {
            return None;
        }
        let in_full = if row.len() > 1 { Some(named.join("; ")) } else { None };
        Some(Hint { after: row.last()?.value, label: short.join(" | "), in_full })
    }

    fn words(&self, cell: &Cell) -> Option<Words> {
        let reading = cell.reading()?;
        let change = self.change(cell).map(|change| format!("Δ {}", change.meaning));
        let full = match (self.in_decimal(cell, reading), change) {
            (Some(decimal), Some(change)) => format!("{decimal}; {change}"),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return self.in_human_units(cell, reading),
        };
        Some(Words { brief: full.clone(), full })
    }

    /// PCC's values are hexadecimal, with no prefix to say so.
    fn in_decimal(&self, cell: &Cell, reading: Reading<'_>) -> Option<String> {
        if self.places[cell.section].as_ref()?.tool != Tool::Pcc || reading.value()? == 0 {
            return None;
        }
        Some(format!("= {}", grouped(reading.raw)))
    }

    fn in_human_units(&self, cell: &Cell, reading: Reading<'_>) -> Option<Words> {
        let scale = self.scale(cell);
        // Counts of interrupts in billions would bury the few figures that matter.
        let is_telling = match cell.counter.kind() {
            _ if reading.quality == Quality::Saturated => true,
            _ if cell.counter.plays(Role::LinkClock) => true,
            Some(Kind::Traffic) => true,
            Some(Kind::Congestion) => {
                scale.profile.seconds_per(cell.counter.unit(), scale.rate_gbps).is_some()
            }
            _ => false,
        };
        if !is_telling {
            return None;
        }
        Some(Words { full: scale.meaning(reading)?, brief: scale.short_meaning(reading)? })
    }
}
