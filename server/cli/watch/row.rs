//! What one tick says of one port.

use hfilens_engine::internal::counts_errors;
use hfilens_engine::{Basis, Catalog, Change, How, LinkState, Metrics, PortReport, Status};

/// The checks that rest on a link's and its packets' error counters.
const ERROR_CHECKS: [&str; 2] = ["link-layer", "packet-errors"];

pub(super) struct Row {
    pub(super) port: PortReport,
    /// Of this tick alone: all unknown for a port that the sample before did not have.
    pub(super) metrics: Metrics,
    /// The error counters that grew, or whose change is unknown.
    pub(super) errors: Vec<Change>,
    /// Whether an empty `errors` means that there were none.
    pub(super) has_counted_errors: bool,
    /// Some counter was set back in this tick.
    pub(super) has_reset: bool,
}

impl Row {
    pub(super) fn new(port: PortReport, catalog: &Catalog) -> Self {
        let is_compared = port.basis == Basis::Interval;
        let changes = port.changes.as_deref().unwrap_or_default();
        let has_reset = changes.iter().any(|change| change.how == How::Reset);
        let errors = changes.iter().filter(|change| counts_errors(catalog, &change.counter));
        let has_no_counters = port.status == Status::Unknown
            || ERROR_CHECKS.iter().all(|check| port.no_data.contains(check));
        Self {
            metrics: if is_compared { port.metrics.clone() } else { Metrics::default() },
            errors: errors.cloned().collect(),
            has_counted_errors: is_compared && !has_reset && !has_no_counters,
            has_reset,
            port,
        }
    }

    /// The share of the tick that the port spent waiting for credit.
    pub(super) fn wait_share(&self) -> Option<f64> {
        Some(self.metrics.wait_seconds? / self.metrics.elapsed_seconds?)
    }

    pub(super) fn link(&self) -> Option<&'static str> {
        match self.port.link.state? {
            LinkState::Active => Some("active"),
            LinkState::Initializing => Some("initializing"),
            _ => Some("down"),
        }
    }
}
