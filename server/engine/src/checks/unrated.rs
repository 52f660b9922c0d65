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

impl Unrated {
    pub(super) fn grade(&self, errors: f64, port: &PortView<'_>, out: &Outcome<'_>) -> Graded {
        let seconds = if port.is_interval() { port.metrics.elapsed_seconds } else { None };
        let (is_serious, figures) = match (per(Some(errors), seconds), seconds) {
            (Some(rate), Some(seconds)) => (
                rate >= out.limit(self.a_second),
                format!(" in {}, {} a second", duration(seconds), count(rate)),
            ),
            _ => {
                let limit = out.limit(self.in_all);
                (
                    errors >= limit,
                    format!(", with no packet count here; the limit is {}", whole(limit)),
                )
            }
        };
        Graded { severity: if is_serious { Severity::Warning } else { Severity::Note }, figures }
    }
}
