//! How near a rate is to its limit, which shows a fault coming while it is still no finding.

use std::sync::Arc;

use super::kind::FindingKind;
use crate::catalog::{CheckName, Counter};

/// A count of errors over one step, and what its check divides it by.
#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub(crate) check: CheckName,
    /// What it will be found as, past the limit.
    pub(crate) kind: FindingKind,
    pub(crate) counter: Arc<Counter>,
    pub(crate) count: f64,
    pub(crate) whole: Whole,
    /// A warning from this much of `count` for each of `whole`.
    pub(crate) limit: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Whole {
    Bits(f64),
    Packets(f64),
    Frames(f64),
}

impl Whole {
    pub(crate) fn amount(self) -> f64 {
        match self {
            Self::Bits(amount) | Self::Packets(amount) | Self::Frames(amount) => amount,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Bits(_) => "bit",
            Self::Packets(_) => "packet",
            Self::Frames(_) => "frame",
        }
    }
}
