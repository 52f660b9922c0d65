//! The findings of a whole report, each once, with where it was found.

use crate::checks::{Finding, State};
use crate::verdict::{Report, Row};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Port(Row),
    /// The cable with this index.
    Cable(usize),
}

/// The ports' and then the cables'. Where a cable and its host share one, the copy is left out.
pub(super) fn all(report: &Report) -> Vec<(Place, &Finding)> {
    let mut all = Vec::new();
    for (row, port) in report.ports() {
        for finding in port.findings.iter().filter(|finding| !finding.is_copy) {
            all.push((Place::Port(row), finding));
        }
    }
    for (index, cable) in report.cables.iter().enumerate() {
        for finding in cable.findings.iter().filter(|finding| !finding.is_copy) {
            all.push((Place::Cable(index), finding));
        }
    }
    all
}

/// Whether it belongs on a timeline: it is or was a warning, or is on its way to one.
pub(super) fn is_news(finding: &Finding) -> bool {
    match &finding.course {
        Some(course) => course.was_serious || course.state == State::Rising,
        None => false,
    }
}
