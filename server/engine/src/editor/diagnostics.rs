//! The words of each underline.

use super::document::Document;
use super::fabric::CableFindingId;
use super::spots::{FindingId, Spot, Subject};
use crate::catalog::Blame;
use crate::checks::Severity;
use crate::model::Problem;
use crate::read::Span;

/// Each takes a line of the hover. A finding's further counters are still coloured.
const MAX_RELATED: usize = 3;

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
    /// The finding's other counters, or its cable's other end.
    pub related: Vec<Related>,
}

/// Another place that a finding concerns.
#[derive(Debug)]
pub struct Related {
    /// Its name and its value.
    pub spans: (Span, Span),
    /// What to say of it.
    pub message: String,
}

impl Document {
    /// Worst first.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.spots.all.iter().map(|spot| match &spot.subject {
            Subject::Finding(id, others) => self.of_finding(spot, *id, others),
            Subject::Cable { id, other_end } => self.of_cable(spot, *id, *other_end),
            Subject::Problem(index) => self.of_problem(spot, &self.report.problems[*index]),
        })
    }

    fn of_finding(&self, spot: &Spot, id: FindingId, others: &[usize]) -> Diagnostic {
        let finding = self.finding(id);
        let title = finding.title_and_state();
        let mut message = format!("{title}: {}\n→ {}", finding.message, finding.advice);
        if self.needs_host_name(id.row) || !self.has_section(id.row) {
            message = format!("{}: {message}", self.report.name_of(id.row));
        }
        let mut related = Vec::new();
        for &cell in others.iter().take(MAX_RELATED) {
            let cell = &self.map.cells[cell];
            let message = format!("{} is part of this", self.map.printed_name(cell));
            related.push(Related { spans: (cell.name, cell.value), message });
        }
        Diagnostic {
            spans: spot.spans,
            severity: spot.severity,
            code: finding.check,
            message,
            related,
        }
    }

    fn of_cable(&self, spot: &Spot, id: CableFindingId, other_end: Option<Span>) -> Diagnostic {
        let (cable, finding) = (&self.report.cables[id.cable], self.fabric_text().finding(id));
        let mut message =
            format!("{}: {}: {}", cable.route(), finding.title_and_state(), finding.message);
        if let Some(part) = &cable.part
            && finding.blame == Blame::Link
        {
            message += &format!(" The cable: {part}.");
        }
        let related = other_end
            .map(|span| Related { spans: (span, span), message: "the cable's other end".into() });
        Diagnostic {
            spans: spot.spans,
            severity: spot.severity,
            code: finding.check,
            message: format!("{message}\n→ {}", finding.advice),
            related: related.into_iter().collect(),
        }
    }

    fn of_problem(&self, spot: &Spot, problem: &Problem) -> Diagnostic {
        let message = self.problem_in_words(problem);
        Diagnostic {
            spans: spot.spans,
            severity: spot.severity,
            code: "unreadable",
            message,
            related: Vec::new(),
        }
    }
}
