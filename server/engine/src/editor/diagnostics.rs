//! Findings on the counters at fault, and problems on their lines.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Document;
use crate::checks::{Finding, Severity};
use crate::fleet;
use crate::read::Span;

/// One finding marks no more of its counters than this; the rest are still coloured.
const MAX_MARKS: usize = 4;

/// Something to underline.
#[derive(Debug)]
pub struct Diagnostic {
    /// It runs from the start of the first to the end of the second.
    pub spans: (Span, Span),
    /// A line that cannot be read is a warning.
    pub severity: Severity,
    /// The check's name, or `unreadable`.
    pub code: &'static str,
    /// The figures and the next step.
    pub message: String,
}

impl Document {
    /// Worst first.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut cells = self
            .cited
            .iter()
            .flat_map(|(&cell, findings)| findings.iter().map(move |&finding| (finding, cell)))
            .sorted()
            .into_group_map_by(|&(finding, cell)| {
                (self.section_ports[self.map.cells[cell].section], finding)
            });
        let last_sections: rustc_hash::FxHashMap<_, _> =
            self.section_ports.iter().zip(&self.map.sections).collect();
        let mut diagnostics = Vec::new();
        for (id, port) in fleet::ports(&self.report) {
            for (place, finding) in port.findings.iter().enumerate() {
                let cited = cells
                    .remove(&(Some(id), place))
                    .unwrap_or_default()
                    .into_iter()
                    .map(|(_, cell)| &self.map.cells[cell]);
                let by_weight = cited.sorted_by_key(|cell| {
                    finding.counters.iter().position(|name| *name == cell.counter.name)
                });
                let mut spans: Vec<_> =
                    by_weight.take(MAX_MARKS).map(|cell| (cell.name, cell.value)).collect();
                if spans.is_empty() {
                    spans.extend(
                        last_sections.get(&Some(id)).map(|section| (section.start, section.start)),
                    );
                }
                let whose = if self.report.hosts.len() > 1 {
                    format!("{} {}: ", self.report.hosts[id.0].host, port.inner.label)
                } else {
                    String::new()
                };
                diagnostics.extend(spans.into_iter().map(|spans| Diagnostic {
                    spans,
                    severity: finding.severity,
                    code: finding.check,
                    message: message(&whose, finding),
                }));
            }
        }
        for problem in &self.report.problems {
            let line = Span {
                line: problem.line.map_or(0, |line| line - 1) as u32,
                start: 0,
                end: u32::MAX,
            };
            let whose = problem
                .host
                .as_ref()
                .filter(|&name| !matches!(&self.report.hosts[..], [only] if only.host == *name));
            let message = whose.map_or_else(
                || problem.message.clone(),
                |host| format!("{host}: {}", problem.message),
            );
            diagnostics.push(Diagnostic {
                spans: (line, line),
                severity: Severity::Warning,
                code: "unreadable",
                message,
            });
        }
        diagnostics.sort_by_key(|diagnostic| (Reverse(diagnostic.severity), diagnostic.spans.0));
        diagnostics
    }
}

fn message(whose: &str, finding: &Finding) -> String {
    format!("{whose}{}: {}\n→ {}", finding.title, finding.message, finding.advice)
}
