//! The checks that compare ports across hosts.

mod measures;
mod outliers;
mod peer;
mod thresholds;

pub(crate) use self::measures::{MEASURES, Measure, Measured, measure};
pub(crate) use self::outliers::{Group, Place, groups, top};
pub(crate) use self::peer::{Peer, median};
pub(crate) use self::thresholds::{
    MIN_PEERS, REBOOTED_SHARE, SLOW_SHARE, STALE_SECONDS, THRESHOLDS, USUAL_SHARE,
};
