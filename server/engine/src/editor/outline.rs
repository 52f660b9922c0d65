//! The outline: hosts and their sections.
//!
//! An editor counts a problem under whichever entry's lines hold it, so no entry may span another's
//! lines. Where pdsh has interleaved its hosts, an entry is therefore only a stretch of its host.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::document::Document;
use super::symbol::Symbol;
use crate::catalog::Scope;
use crate::read::Span;
use crate::report::{host_verdict, port_verdict};

/// A host or a section in more stretches than this is listed only where it is underlined, or else
/// where it starts.
const MAX_STRETCHES: usize = 4;

/// A heading, a cell or a line with a problem, and whose it is.
struct Piece {
    start: Span,
    last_line: u32,
    /// `None` for a host that gave nothing to report on.
    host: Option<usize>,
    section: Option<usize>,
}

/// Pieces of one host or one section, with nothing else between them.
struct Stretch<'a> {
    owner: usize,
    pieces: &'a [Piece],
}

impl Stretch<'_> {
    fn start(&self) -> Span {
        self.pieces[0].start
    }

    fn last_line(&self) -> u32 {
        self.pieces[self.pieces.len() - 1].last_line
    }

    fn symbol(&self, name: String, detail: String, children: Vec<Symbol>) -> Symbol {
        Symbol { name, detail, start: self.start(), last_line: self.last_line(), children }
    }
}

impl Document {
    /// The sections, under their hosts if there are several, and a fabric's switches.
    pub fn outline(&self) -> Vec<Symbol> {
        let mut symbols = self.outline_of_dumps();
        symbols.append(&mut self.fabric_text().outline());
        symbols.sort_by_key(|symbol| symbol.start);
        symbols
    }

    fn outline_of_dumps(&self) -> Vec<Symbol> {
        let pieces = self.pieces();
        let underlined = self.spots.serious().map(|spot| spot.spans.0.line).collect();
        if self.host_count() == 1 {
            return self.sections(&pieces, &underlined);
        }
        let mut hosts = Vec::new();
        for stretch in listed_stretches(&pieces, |piece| piece.host, &underlined) {
            let host = &self.report.hosts[stretch.owner];
            let sections = self.sections(stretch.pieces, &underlined);
            hosts.push(stretch.symbol(host.host.clone(), host_verdict(host), sections));
        }
        hosts
    }

    fn sections(&self, pieces: &[Piece], underlined: &BTreeSet<u32>) -> Vec<Symbol> {
        let mut sections = Vec::new();
        for stretch in listed_stretches(pieces, |piece| piece.section, underlined) {
            let Some(place) = &self.places[stretch.owner] else { continue };
            let mut name = place.name.clone();
            if place.samples > 1 {
                name += &format!(", sample {}", place.sample);
            }
            let detail = match (place.scope, place.row) {
                (Scope::Port, Some(row)) => port_verdict(self.report.port(row)),
                _ => String::new(),
            };
            sections.push(stretch.symbol(name, detail, Vec::new()));
        }
        sections
    }

    /// In the order of the text.
    fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut add = |section: usize, start: Span, last_line: u32| {
            if let Some(place) = &self.places[section] {
                let (host, section) = (Some(place.host), Some(section));
                pieces.push(Piece { start, last_line, host, section });
            }
        };
        for (id, section) in self.map.sections.iter().enumerate() {
            add(id, section.start, section.start.line);
        }
        for cell in &self.map.cells {
            add(cell.section, cell.name, cell.value.line);
        }
        pieces.append(&mut self.lone_problems(&pieces));
        pieces.sort_by_key(|piece| piece.start);
        pieces
    }

    /// A host's error may be printed in the middle of another host's counters.
    fn lone_problems(&self, of_sections: &[Piece]) -> Vec<Piece> {
        let mut by_line = FxHashMap::default();
        for (line, problem) in self.problems_by_line() {
            if let Some(host) = &problem.host {
                by_line.insert(line, host.as_str());
            }
        }
        for piece in of_sections {
            by_line.remove(&piece.start.line);
        }
        let hosts = self.report.dumped_hosts().iter().enumerate();
        let hosts: FxHashMap<_, _> =
            hosts.map(|(index, host)| (host.host.as_str(), index)).collect();
        let mut pieces = Vec::new();
        for (line, name) in by_line {
            let start = Span { line, start: 0, end: u32::MAX };
            pieces.push(Piece {
                start,
                last_line: line,
                host: hosts.get(name).copied(),
                section: None,
            });
        }
        pieces
    }
}

/// Cuts the pieces wherever their owner changes, and keeps the stretches that are worth an entry.
fn listed_stretches<'a>(
    pieces: &'a [Piece],
    owner_of: impl Fn(&Piece) -> Option<usize>,
    underlined: &BTreeSet<u32>,
) -> Vec<Stretch<'a>> {
    let mut stretches = Vec::new();
    for pieces in pieces.chunk_by(|a, b| owner_of(a) == owner_of(b)) {
        if let Some(owner) = owner_of(&pieces[0]) {
            stretches.push(Stretch { owner, pieces });
        }
    }
    let is_underlined = |stretch: &Stretch<'_>| {
        let first = underlined.range(stretch.start().line..).next();
        first.is_some_and(|&line| line <= stretch.last_line())
    };
    let counts = stretches.iter().counts_by(|stretch| stretch.owner);
    let mut listed: FxHashSet<_> = stretches
        .iter()
        .filter(|stretch| is_underlined(stretch))
        .map(|stretch| stretch.owner)
        .collect();
    // An owner that is underlined nowhere gets its first stretch.
    stretches.retain(|stretch| {
        counts[&stretch.owner] <= MAX_STRETCHES
            || is_underlined(stretch)
            || listed.insert(stretch.owner)
    });
    stretches
}
