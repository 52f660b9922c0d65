//! Part of (23): the errors that one end of a cable shows, and how a finding words them.

use std::cmp::Reverse;

use hfilens_base::text::ratio;
use itertools::Itertools;

use super::sign::{Circumstances, quoted};
use crate::catalog::Role;
use crate::checks::finding::Severity;
use crate::window::{Basis, Count, End};

/// What one count comes to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Grade {
    pub(super) severity: Severity,
    /// A change outranks a total.
    pub(super) basis: Basis,
}

pub(super) struct Evidence<'a> {
    pub(super) end: End<'a>,
    /// Those above zero.
    pub(super) counts: Vec<GradedCount<'a>>,
    /// Present if it is low.
    pub(super) quality: Option<u8>,
}

pub(super) struct GradedCount<'a> {
    pub(super) count: Count<'a>,
    /// `None` if it is no finding by itself.
    pub(super) grade: Option<Grade>,
}

/// A count, and whether a finding gives its change or its total.
pub(super) struct Citation<'a> {
    pub(super) count: Count<'a>,
    basis: Basis,
}

impl<'a> Evidence<'a> {
    pub(super) fn worst(&self) -> Option<Grade> {
        let of_counts = self.counts.iter().filter_map(|graded| graded.grade).max();
        let of_quality = self.quality.map(|quality| Grade {
            severity: if quality == 1 { Severity::Error } else { Severity::Warning },
            basis: of_counts.map_or(Basis::Total, |grade| grade.basis),
        });
        of_counts.max(of_quality)
    }

    /// The counts that belong in a finding on this basis, the worst first.
    pub(super) fn cited(&self, basis: Basis) -> Vec<Citation<'a>> {
        let mut cited = Vec::new();
        for &GradedCount { count, grade } in
            self.counts.iter().sorted_by_key(|graded| Reverse(graded.grade))
        {
            match grade {
                Some(grade) => cited.push(Citation { count, basis: grade.basis }),
                None if count.change == Some(0) => {}
                None => cited.push(Citation { count, basis }),
            }
        }
        cited
    }

    pub(super) fn in_words(&self, basis: Basis, given: &Circumstances<'_>) -> String {
        let label = self.end.port.label();
        let figures = self.cited(basis).iter().map(|cited| self.figure(cited, given)).join(", ");
        match self.quality {
            Some(grade) if figures.is_empty() => format!("{label} has link quality {grade} of 5"),
            Some(grade) => format!("{label} has link quality {grade} of 5, and counts {figures}"),
            None if !figures.is_empty() => format!("{label} counts {figures}"),
            None if self.end.has_error_counts() => format!("{label} counts none"),
            None => format!("nothing is listed for {label}"),
        }
    }

    fn figure(&self, cited: &Citation<'_>, given: &Circumstances<'_>) -> String {
        let Citation { count, basis } = *cited;
        let mut figure = quoted(count, basis);
        if count.total.counter.plays(Role::Replays)
            && basis == Basis::Interval
            && let Some(change) = count.change
            && let Some(rate) = error_rate(change as f64, &self.end, given)
        {
            figure += &format!(" (bit error rate {})", ratio(rate));
        }
        if count.total.counter.plays(Role::BufferOverruns) {
            figure += " (the far end sent more than it had credit for)";
        }
        figure
    }
}

/// Those that the link had time to carry: it sends idle packets too.
pub(super) fn bits(end: &End<'_>, given: &Circumstances<'_>) -> Option<f64> {
    Some(end.port.wire.rate_gbps()? * 1e9 * given.seconds?)
}

/// Replays for each bit.
pub(super) fn error_rate(replays: f64, end: &End<'_>, given: &Circumstances<'_>) -> Option<f64> {
    Some(replays / bits(end, given)?)
}
