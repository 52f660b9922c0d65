//! Tells which of two findings of one condition is the worse.

use std::cmp::Ordering;

use crate::checks::{Finding, FindingKind};
use crate::verdict::PortReport;
use crate::window::Basis;

/// How bad a finding is. Each field counts only where those above it are equal.
pub(super) struct Weight {
    is_present: bool,
    /// A change outranks a total, which may be old history.
    basis: Basis,
    degree: f64,
    count: u64,
}

impl Weight {
    /// `port` is `None` for a switch's finding.
    pub(super) fn of(finding: &Finding, port: Option<&PortReport>) -> Self {
        let values = finding.evidence.iter().copied();
        let count = match finding.kind {
            // Each receive queue has a counter of its own.
            FindingKind::ReceiveOverflow => values.fold(0, u64::saturating_add),
            // Elsewhere the counters may be a total with its parts, or one count under two names.
            _ => values.max().unwrap_or(0),
        };
        let degree = port.and_then(|port| degree(finding, port)).unwrap_or(f64::NEG_INFINITY);
        Self { is_present: !finding.is_past, basis: finding.basis, degree, count }
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        (self.is_present.cmp(&other.is_present))
            .then(self.basis.cmp(&other.basis))
            .then(self.degree.total_cmp(&other.degree))
            .then(self.count.cmp(&other.count))
    }
}

/// The figure that the check judged, where that is not a count: a port that has been up for longer
/// counts more without being worse. Higher is worse.
fn degree(finding: &Finding, port: &PortReport) -> Option<f64> {
    let metrics = &port.metrics;
    match finding.kind {
        FindingKind::PoorLinkQuality => Some(-f64::from(port.link.quality?)),
        FindingKind::LinkNarrowed
        | FindingKind::LinkSlowed
        | FindingKind::LinkRateFell
        | FindingKind::SlowerThanPeers
        | FindingKind::UnexpectedRate => Some(-port.link.rate_gbps?),
        FindingKind::PcieSlowed => Some(-port.link.card().pcie.data_rate_gbps()?),
        // The port's metrics are of its interval, and this finding is of its totals.
        _ if finding.basis != port.basis => None,
        FindingKind::BitErrors => metrics.bit_error_rate,
        FindingKind::CorruptPackets => metrics.icrc_per_packet,
        FindingKind::ManyNaks => metrics.nak_rate,
        FindingKind::CreditStarvation | FindingKind::FrequentWaits => metrics.wait_ratio,
        FindingKind::BandwidthLost => metrics.lost_gbps,
        _ => None,
    }
}
