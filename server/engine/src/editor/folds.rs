//! What folds: hosts, sections and runs of zeros.

use std::ops::RangeInclusive;

use super::document::Document;
use crate::read::Cell;

/// Fewer lines of zeros than this are not worth folding.
const MIN_ZERO_LINES: u32 = 3;

/// Lines that fold under the first of them.
#[derive(Debug)]
pub struct Fold {
    /// Counted from 0.
    pub lines: RangeInclusive<u32>,
    /// A run of zeros, as opposed to a section or a host.
    pub is_zeros: bool,
}

impl Document {
    /// Hosts, sections, switches and runs of zeros.
    pub fn folds(&self) -> Vec<Fold> {
        let sections = self.map.sections.iter();
        let sections = sections.map(|section| section.start.line..=section.last_line);
        let mut folds = folds_if_apart(self.host_extents());
        folds.append(&mut folds_if_apart(sections.collect()));
        folds.append(&mut folds_if_apart(self.fabric_text().folds()));
        folds.append(&mut self.zero_runs());
        folds
    }

    fn host_extents(&self) -> Vec<RangeInclusive<u32>> {
        if self.host_count() == 1 {
            return Vec::new();
        }
        let mut extents: Vec<Option<RangeInclusive<u32>>> = vec![None; self.host_count()];
        for (section, place) in self.map.sections.iter().zip(&self.places) {
            let Some(place) = place else { continue };
            extents[place.host] = Some(match &extents[place.host] {
                Some(so_far) => *so_far.start()..=section.last_line.max(*so_far.end()),
                // A host folds from the banner or header above its first section, so that the two
                // folds start apart.
                None => section.start.line.saturating_sub(1)..=section.last_line,
            });
        }
        extents.into_iter().flatten().collect()
    }

    fn zero_runs(&self) -> Vec<Fold> {
        let is_zero =
            |cell: &Cell| cell.reading().is_some_and(|reading| reading.value() == Some(0));
        let mut runs: Vec<RangeInclusive<u32>> = Vec::new();
        let mut last_section = None;
        for cells in self.map.cells.chunk_by(|a, b| a.name.line == b.name.line) {
            let Cell { name, value, section, .. } = cells[0];
            // A section's first line stays in view.
            if !cells.iter().all(is_zero) || self.map.sections[section].start.line == name.line {
                continue;
            }
            match runs.last_mut() {
                Some(run) if last_section == Some(section) && run.end() + 1 == name.line => {
                    *run = *run.start()..=value.line
                }
                _ => runs.push(name.line..=value.line),
            }
            last_section = Some(section);
        }
        runs.retain(|lines| lines.end() + 1 - lines.start() >= MIN_ZERO_LINES);
        runs.into_iter().map(|lines| Fold { lines, is_zeros: true }).collect()
    }
}

/// Interleaved hosts have no extent of their own, and do not fold.
fn folds_if_apart(mut extents: Vec<RangeInclusive<u32>>) -> Vec<Fold> {
    if !extents.windows(2).all(|pair| pair[0].end() < pair[1].start()) {
        return Vec::new();
    }
    extents.retain(|lines| lines.start() < lines.end());
    extents.into_iter().map(|lines| Fold { lines, is_zeros: false }).collect()
}
