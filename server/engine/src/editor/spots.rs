//! Where in the text each finding and each problem is marked. A finding is marked once, on its main
//! counter.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::fabric::{CableFindingId, CableSpot};
use super::places::Place;
use crate::checks::Severity;
use crate::read::{SourceMap, Span};
use crate::verdict::{Report, Row};
use crate::window::Basis;

const FIRST_LINE: Span = Span { line: 0, start: 0, end: u32::MAX };

#[derive(Debug, Default)]
pub(super) struct Spots {
    /// Worst first.
    pub(super) all: Vec<Spot>,
    /// For a cell, the findings that cite it.
    cited: FxHashMap<usize, Vec<FindingId>>,
}

/// One of the report's findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FindingId {
    pub(super) row: Row,
    /// An index into the port's findings.
    pub(super) index: usize,
}

/// Where a finding or a problem is marked.
#[derive(Debug)]
pub(super) struct Spot {
    pub(super) spans: (Span, Span),
    pub(super) severity: Severity,
    pub(super) subject: Subject,
}

#[derive(Debug)]
pub(super) enum Subject {
    /// With the cells of its other counters.
    Finding(FindingId, Vec<usize>),
    /// With where the cable's other end stands.
    Cable { id: CableFindingId, other_end: Option<Span> },
    /// An index into the report's problems.
    Problem(usize),
}

impl Spots {
    /// `source` is the text's name.
    pub(super) fn find(
        map: &SourceMap,
        places: &[Option<Place>],
        report: &Report,
        of_cables: Vec<CableSpot>,
        source: &str,
    ) -> Self {
        let mut spots = Self::default();
        spots.add_ports(map, places, report);
        for CableSpot { id, spans, other_end } in of_cables {
            spots.all.push(Spot {
                spans: spans.unwrap_or((FIRST_LINE, FIRST_LINE)),
                severity: report.cables[id.cable].findings[id.index].severity,
                subject: Subject::Cable { id, other_end },
            });
        }
        spots.add_problems(map, places, report, source);
        spots.all.sort_by_key(|spot| (Reverse(spot.severity), spot.spans.0));
        spots
    }

    fn add_ports(&mut self, map: &SourceMap, places: &[Option<Place>], report: &Report) {
        let mut cells_by_finding = cells_by_finding(map, places, report);
        let latest_sections = latest_sections(map, places);
        for (row, port) in report.ports() {
            for (index, finding) in port.findings.iter().enumerate() {
                // A copy is marked on its cable.
                if finding.is_copy {
                    continue;
                }
                let id = FindingId { row, index };
                let mut cells = cells_by_finding.remove(&id).unwrap_or_default();
                for &cell in &cells {
                    self.cited.entry(cell).or_default().push(id);
                }
                cells.sort_by_key(|&cell| {
                    finding.counters.iter().position(|name| *name == map.cells[cell].counter.name)
                });
                let spans = if cells.is_empty() {
                    // A port that is missing has no text, and goes on its host's first port.
                    let first_port = latest_sections.get(&Row { port: 0, ..row });
                    let start = *latest_sections.get(&row).or(first_port).unwrap_or(&FIRST_LINE);
                    (start, start)
                } else {
                    let main = &map.cells[cells.remove(0)];
                    (main.name, main.value)
                };
                let subject = Subject::Finding(id, cells);
                self.all.push(Spot { spans, severity: finding.severity, subject });
            }
        }
    }

    fn add_problems(
        &mut self,
        map: &SourceMap,
        places: &[Option<Place>],
        report: &Report,
        source: &str,
    ) {
        let first_lines = first_lines_of_hosts(map, places, report);
        for (index, problem) in report.problems.iter().enumerate() {
            let line = match (problem.line, &problem.host) {
                // It is the earlier snapshot's.
                _ if problem.source != source => 0,
                (Some(line), _) => line as u32 - 1,
                (None, Some(host)) => first_lines.get(host.as_str()).copied().unwrap_or(0),
                (None, None) => 0,
            };
            let line = Span { line, ..FIRST_LINE };
            let subject = Subject::Problem(index);
            self.all.push(Spot { spans: (line, line), severity: Severity::Warning, subject });
        }
    }

    /// The errors, warnings and problems, worst first.
    pub(super) fn serious(&self) -> impl Iterator<Item = &Spot> {
        self.all.iter().filter(|spot| spot.severity > Severity::Note)
    }

    /// The findings that cite the cell with this index.
    pub(super) fn findings_on(&self, cell: usize) -> &[FindingId] {
        self.cited.get(&cell).map_or(&[], Vec::as_slice)
    }
}

/// A counter that a finding cites, and that no cell has been found for yet.
struct Citation<'a> {
    finding: FindingId,
    basis: Basis,
    counter: &'a str,
}

/// Each finding goes on the latest cell of each counter that it cites. One that rests on totals
/// does not go on a watch's changes.
fn cells_by_finding(
    map: &SourceMap,
    places: &[Option<Place>],
    report: &Report,
) -> FxHashMap<FindingId, Vec<usize>> {
    let mut wanted: FxHashMap<Row, Vec<Citation<'_>>> = FxHashMap::default();
    for (row, port) in report.ports() {
        for (index, finding) in port.findings.iter().enumerate() {
            let id = FindingId { row, index };
            for counter in &finding.counters {
                let citation = Citation { finding: id, basis: finding.basis, counter };
                wanted.entry(row).or_default().push(citation);
            }
        }
    }

    let mut candidates = Vec::new();
    for (id, cell) in map.cells.iter().enumerate() {
        if let Some(place @ Place { row: Some(row), .. }) = &places[cell.section]
            && let Some(citations) = wanted.get(row)
            && citations.iter().any(|citation| citation.counter == cell.counter.name)
        {
            candidates.push((id, *row, place));
        }
    }
    candidates.sort_by_key(|&(id, _, place)| Reverse((place.sample, id)));

    let mut cells: FxHashMap<FindingId, Vec<usize>> = FxHashMap::default();
    for (id, row, place) in candidates {
        let fits = |citation: &mut Citation<'_>| {
            citation.counter == map.cells[id].counter.name
                && (citation.basis == Basis::Interval || !place.is_tick)
        };
        for citation in wanted.entry(row).or_default().extract_if(.., fits) {
            cells.entry(citation.finding).or_default().push(id);
        }
    }
    cells
}

/// Where each port's last section of its latest sample starts.
fn latest_sections(map: &SourceMap, places: &[Option<Place>]) -> FxHashMap<Row, Span> {
    let mut oldest_first = Vec::new();
    for (section, place) in map.sections.iter().zip(places) {
        if let Some(Place { row: Some(row), sample, .. }) = place {
            oldest_first.push((*sample, *row, section.start));
        }
    }
    oldest_first.sort_by_key(|&(sample, ..)| sample);
    oldest_first.into_iter().map(|(_, row, start)| (row, start)).collect()
}

fn first_lines_of_hosts<'a>(
    map: &SourceMap,
    places: &[Option<Place>],
    report: &'a Report,
) -> FxHashMap<&'a str, u32> {
    let mut lines = FxHashMap::default();
    for (section, place) in map.sections.iter().zip(places) {
        if let Some(place) = place {
            lines.entry(report.hosts[place.host].host.as_str()).or_insert(section.start.line);
        }
    }
    lines
}
