//! Findings on the counters at fault, and problems on their lines.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::document::Document;
use crate::checks::{Finding, Severity};
use crate::model::Problem;
use crate::read::{Cell, Span};
use crate::verdict::Row;

/// One finding marks no more of its counters than this; the rest are still coloured.
const MAX_MARKS: usize = 4;

/// Something to underline.
#[derive(Debug)]
pub struct Diagnostic {
    /// It runs from the start of the first to the end of the second.
    pub spans: (Span, Span),
    /// A problem is a warning.
    pub severity: Severity,
    /// The check's name, or `unreadable` for any problem.
    pub code: &'static str,
    /// The figures and the next step.
    pub message: String,
}

impl Document {
    /// Worst first.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut cited = self.cells_by_finding();
        let latest_sections = self.latest_sections();
        let mut diagnostics = Vec::new();
        for (row, port) in self.report.ports() {
            for (place, finding) in port.findings.iter().enumerate() {
                let mut cells = cited.remove(&(row, place)).unwrap_or_default();
                cells.sort_by_key(|cell| {
                    finding.counters.iter().position(|name| *name == cell.counter.name)
                });
                for cell in cells.iter().take(MAX_MARKS) {
                    diagnostics.push(self.of_finding(row, finding, (cell.name, cell.value)));
                }
                // A port that is missing has no text, and goes on its host's first port.
                let first_port = Row { port: 0, ..row };
                if cells.is_empty()
                    && let Some(&start) =
                        latest_sections.get(&row).or(latest_sections.get(&first_port))
                {
                    diagnostics.push(self.of_finding(row, finding, (start, start)));
                }
            }
        }
        diagnostics.extend(self.report.problems.iter().map(|problem| self.of_problem(problem)));
        diagnostics.sort_by_key(|diagnostic| (Reverse(diagnostic.severity), diagnostic.spans.0));
        diagnostics
    }

    /// By port, and by index among its findings.
    fn cells_by_finding(&self) -> FxHashMap<(Row, usize), Vec<&Cell>> {
        let mut cells: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (&id, findings) in &self.cited {
            let cell = &self.map.cells[id];
            let Some(row) = self.row_of(cell.section) else { continue };
            for &finding in findings {
                cells.entry((row, finding)).or_default().push(cell);
            }
        }
        cells
    }

    /// Where each port's last section of its latest sample starts.
    fn latest_sections(&self) -> FxHashMap<Row, Span> {
        let mut oldest_first: Vec<_> = (0..self.map.sections.len()).collect();
        oldest_first.sort_by_key(|&section| self.sample_of(section));
        let mut starts = FxHashMap::default();
        for section in oldest_first {
            if let Some(row) = self.row_of(section) {
                starts.insert(row, self.map.sections[section].start);
            }
        }
        starts
    }

    fn of_finding(&self, row: Row, finding: &Finding, spans: (Span, Span)) -> Diagnostic {
        let mut message = format!("{}: {}\n→ {}", finding.title, finding.message, finding.advice);
        let is_missing = self.report.port(row).id.is_none();
        if self.host_count() > 1 || self.report.hosts[row.host].asked_from.is_some() || is_missing {
            message = format!("{}: {message}", self.report.name_of(row));
        }
        Diagnostic { spans, severity: finding.severity, code: finding.check, message }
    }

    fn of_problem(&self, problem: &Problem) -> Diagnostic {
        let line =
            Span { line: problem.line.map_or(0, |line| line - 1) as u32, start: 0, end: u32::MAX };
        let message = match (&problem.host, &self.report.hosts[..]) {
            (Some(host), [only]) if *host == only.host => problem.message.clone(),
            (Some(host), _) => format!("{host}: {}", problem.message),
            (None, _) => problem.message.clone(),
        };
        Diagnostic { spans: (line, line), severity: Severity::Warning, code: "unreadable", message }
    }
}
