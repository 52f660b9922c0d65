//! The outline, the verdict above each port, and what folds.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::document::Document;
use super::places::Place;
use crate::catalog::Scope;
use crate::read::{Cell, Section, Span};
use crate::report::{Mark, host_verdict, port_summary, port_verdict};
use crate::verdict::{Row, Status};

/// Fewer lines of zeros than this are not worth folding.
const MIN_ZERO_LINES: u32 = 3;

/// An entry of the outline.
#[derive(Debug)]
pub struct Symbol {
    /// A host, or a section.
    pub name: String,
    /// Its verdict.
    pub detail: String,
    /// Its heading or first name.
    pub start: Span,
    /// Its last line.
    pub last_line: u32,
    /// A host's sections.
    pub children: Vec<Symbol>,
}

/// Lines that fold under the first of them.
#[derive(Debug)]
pub struct Fold {
    /// Counted from 0.
    pub lines: RangeInclusive<u32>,
    /// A run of zeros, as opposed to a section or a host.
    pub is_zeros: bool,
}

impl Document {
    /// The sections, under their hosts if there are several.
    pub fn outline(&self) -> Vec<Symbol> {
        let mut by_host: Vec<Vec<Symbol>> = self.report.hosts.iter().map(|_| Vec::new()).collect();
        for (_, section, place) in self.placed_sections() {
            by_host[place.host].push(self.symbol(section, place));
        }
        if by_host.len() == 1 {
            return by_host.remove(0);
        }
        let mut hosts = Vec::new();
        for (children, host) in by_host.into_iter().zip(&self.report.hosts) {
            let Some(last_line) = children.iter().map(|child| child.last_line).max() else {
                continue;
            };
            let start = children[0].start;
            hosts.push(Symbol {
                name: host.host.clone(),
                detail: host_verdict(host),
                start,
                last_line,
                children,
            });
        }
        hosts
    }

    /// Each port's verdict, at its first section in its latest sample. A unit repeats it, being
    /// hundreds of lines above.
    pub fn verdicts(&self) -> Vec<(Span, String)> {
        let mut best_first: Vec<_> = self.placed_sections().collect();
        best_first.sort_by_key(|(_, _, place)| (place.is_tick, Reverse(place.sample)));
        // An adapter's model and firmware stand right beside its port, and need no second verdict.
        let counted: FxHashSet<_> = self
            .map
            .cells
            .iter()
            .filter(|cell| cell.reading().is_some())
            .map(|cell| cell.section)
            .collect();
        let mut shown = FxHashSet::default();
        let mut verdicts = Vec::new();
        for (id, section, place) in best_first {
            if let Some(row) = place.row
                && (place.scope != Scope::Unit
                    || counted.contains(&id)
                    || self.report.port(row).number.is_none())
                && shown.insert((row, place.scope))
            {
                verdicts.push((section.start, self.verdict(row)));
            }
        }
        verdicts.sort();
        verdicts
    }

    /// Hosts, sections and runs of zeros.
    pub fn folds(&self) -> Vec<Fold> {
        // A host folds from the banner or header above its first section, so that the two folds
        // start apart.
        let hosts = self.outline().into_iter().filter(|symbol| !symbol.children.is_empty());
        let hosts = hosts.map(|host| host.start.line.saturating_sub(1)..=host.last_line);
        let sections =
            self.map.sections.iter().map(|section| section.start.line..=section.last_line);

        let mut folds = folds_if_apart(hosts.collect());
        folds.append(&mut folds_if_apart(sections.collect()));
        folds.append(&mut self.zero_runs());
        folds
    }

    /// Each with its index among all sections.
    fn placed_sections(&self) -> impl Iterator<Item = (usize, &Section, &Place)> {
        let sections = self.map.sections.iter().zip(&self.places).enumerate();
        sections.filter_map(|(id, (section, place))| Some((id, section, place.as_ref()?)))
    }

    fn symbol(&self, section: &Section, place: &Place) -> Symbol {
        let mut name = place.name.clone();
        if place.samples > 1 {
            name += &format!(", sample {}", place.sample);
        }
        let detail = match (place.scope, place.row) {
            (Scope::Port, Some(row)) => port_verdict(self.report.port(row)),
            _ => String::new(),
        };
        Symbol {
            name,
            detail,
            start: section.start,
            last_line: section.last_line,
            children: Vec::new(),
        }
    }

    fn verdict(&self, row: Row) -> String {
        let port = self.report.port(row);
        let name =
            if self.needs_host_name(row) { self.report.name_of(row) } else { port.label.clone() };
        let mut text =
            format!("{}{name}: {}", Mark::from(port.status).symbol(), port_verdict(port));
        let summary = port_summary(port);
        if !summary.is_empty() && port.status != Status::Unused {
            text += &format!(" · {summary}");
        }
        text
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
