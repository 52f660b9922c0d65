//! Errors with no count of packets to divide by, as grep leaves them.

use hfilens_base::text::{count, duration, whole};

use super::check::Outcome;
use super::finding::Severity;
use super::threshold::Threshold;
use crate::window::{PortView, per};

pub(super) struct Unrated {
    /// For an interval of known length.
    pub(super) a_second: &'static Threshold,
    /// For anything else: a count that no healthy link reaches.
    pub(super) in_all: &'static Threshold,
}

pub(super) struct Graded {
    pub(super) severity: Severity,
    /// To follow the counter's name and value: ` in 10 s, 5,600 a second`.
    pub(super) figures: String,
}

impl Graded {
    /// A warning from `limit` up, and a note below it.
    pub(super) fn against(value: f64, limit: f64, figures: String) -> Self {
        Self { severity: if value >= limit { Severity::Warning } else { Severity::Note }, figures }
    }
}

impl Unrated {
    pub(super) fn grade(&self, errors: f64, port: &PortView<'_>, out: &Outcome<'_>) -> Graded {
        if port.is_interval()
            && let Some(seconds) = port.metrics.elapsed_seconds
            && let Some(rate) = per(Some(errors), Some(seconds))
        {
            let figures = format!(" in {}, {} a second", duration(seconds), count(rate));
            return Graded::against(rate, out.limit(self.a_second), figures);
        }
        let limit = out.limit(self.in_all);
        let figures = format!(", with no packet count here; the limit is {}", whole(limit));
        Graded::against(errors, limit, figures)
    }
}
