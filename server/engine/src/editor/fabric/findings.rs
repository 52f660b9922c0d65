//! Where each cable's finding is marked: once, on the value that shows it best.

use super::text::{FabricText, is_same_port};
use crate::checks::{Finding, FindingKind};
use crate::read::{PortCell, Span};
use crate::verdict::CableReport;

/// One of the report's findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) struct CableFindingId {
    pub(in crate::editor) cable: usize,
    /// An index into the cable's findings.
    pub(in crate::editor) index: usize,
}

#[derive(Debug)]
pub(in crate::editor) struct CableSpot {
    pub(in crate::editor) id: CableFindingId,
    /// `None` for a cable of which nothing is left in the text.
    pub(in crate::editor) spans: Option<(Span, Span)>,
    /// Where the cable's other end has its own line.
    pub(in crate::editor) other_end: Option<Span>,
}

impl<'a> FabricText<'a> {
    pub(in crate::editor) fn finding(self, id: CableFindingId) -> &'a Finding {
        &self.report.cables[id.cable].findings[id.index]
    }

    pub(in crate::editor) fn spots(self) -> Vec<CableSpot> {
        let mut spots = Vec::new();
        for (cable, judged) in self.report.cables.iter().enumerate() {
            for (index, finding) in judged.findings.iter().enumerate() {
                // A copy is marked in the host's own dump.
                if finding.is_copy {
                    continue;
                }
                let spans = self.spans_of(judged, finding);
                let other_end = spans.and_then(|(start, _)| self.far_end(start.line));
                spots.push(CableSpot { id: CableFindingId { cable, index }, spans, other_end });
            }
        }
        spots
    }

    fn spans_of(self, cable: &CableReport, finding: &Finding) -> Option<(Span, Span)> {
        let mut marks: Vec<usize> =
            cable.ends.iter().flat_map(|end| self.marks_of(end)).copied().collect();
        marks.retain(|&mark| self.concerns(mark, finding));

        for name in &finding.counters {
            let cells = marks.iter().flat_map(|&mark| self.cells_of(mark));
            let cited = cells.filter(|cell| cell.counter.name == *name);
            // The last sweep's, at the end that counts most.
            let rank = |cell: &&PortCell| {
                (self.marks.ports[cell.mark].sweep_line, cell.reading().map(|reading| reading.raw))
            };
            if let Some(cell) = cited.max_by_key(rank) {
                return Some((cell.name, cell.value));
            }
        }
        let marks = marks.iter().map(|&mark| &self.marks.ports[mark]);
        let is_about_link = finding.kind.is_about_rate() || !cable.is_up;
        if is_about_link && let Some(link) = marks.clone().find_map(|mark| mark.link) {
            return Some((link, link));
        }
        let start = match marks.clone().next() {
            Some(mark) => mark.own,
            None => self.heading_of(cable)?,
        };
        Some((start, start))
    }

    /// Congestion is of one direction only.
    pub(super) fn concerns(self, mark: usize, finding: &Finding) -> bool {
        let is_root =
            |port| self.report.congestion.iter().any(|tree| is_same_port(&tree.root, port));
        finding.kind != FindingKind::CongestionRoot || self.port(mark).is_some_and(is_root)
    }

    /// A cable that is gone has no line, and goes on the switch that has lost it.
    fn heading_of(self, cable: &CableReport) -> Option<Span> {
        let is_of_an_end = |guid| cable.ends.iter().any(|end| end.guid == Some(guid));
        let mark = self.marks.ports.iter().find(|mark| mark.port.guids().any(is_of_an_end))?;
        Some(mark.heading.unwrap_or(mark.own))
    }
}
