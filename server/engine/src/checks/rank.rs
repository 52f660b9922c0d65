//! How one link's rate stands among those of others, for hosts' ports and for cables alike.

use super::fleet::{MIN_PEERS, SLOW_SHARE, USUAL_SHARE};
use super::threshold::Limits;

/// So many like links at one lower rate, if they are most of their kind, are cabled that way.
pub(super) const LINKS_OF_A_DESIGN: usize = 3;

pub(super) struct Rank {
    /// With the link itself.
    pub(super) all: usize,
    pub(super) faster: usize,
    /// The middle one of those that are faster, or its own rate if none is.
    pub(super) faster_gbps: f64,
    /// The slowest of them, if they differ.
    pub(super) least_gbps: Option<f64>,
}

impl Rank {
    /// `rates` are sorted, lowest first.
    pub(super) fn among(rates: Option<&Vec<f64>>, rate: f64) -> Self {
        let rates = rates.map_or(&[][..], Vec::as_slice);
        let faster = &rates[rates.partition_point(|&other| other <= rate)..];
        let faster_gbps = faster.get(faster.len() / 2).copied().unwrap_or(rate);
        let least_gbps = match faster {
            [least, .., most] if least < most => Some(*least),
            _ => None,
        };
        Self { all: rates.len(), faster: faster.len(), faster_gbps, least_gbps }
    }

    /// How many are no faster, with the link itself.
    pub(super) fn as_slow(&self) -> usize {
        self.all - self.faster
    }

    /// Whether there are enough to say what is usual, and that is faster.
    pub(super) fn is_unusual(&self, limits: &Limits) -> bool {
        let (faster, all) = (self.faster as f64, self.all as f64);
        all >= limits.get(&MIN_PEERS) && faster >= limits.get(&USUAL_SHARE) * all
    }

    pub(super) fn is_by_design(&self) -> bool {
        self.as_slow() >= LINKS_OF_A_DESIGN && self.as_slow() > self.faster
    }
}

pub(super) fn is_far_below(rate: f64, others: f64, limits: &Limits) -> bool {
    rate < others && rate <= others * limits.get(&SLOW_SHARE)
}
