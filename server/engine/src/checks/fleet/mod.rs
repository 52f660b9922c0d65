//! The checks that compare ports across hosts.

mod measures;
mod outliers;
mod peer;
mod slow_link;
mod thresholds;

pub(crate) use self::measures::{MEASURES, Measure, Measured, measure};
pub(crate) use self::outliers::{Group, Place, groups, top};
pub(crate) use self::peer::{Peer, median};
pub(crate) use self::slow_link::slow_links;
pub(crate) use self::thresholds::{REBOOTED_SHARE, STALE_SECONDS, THRESHOLDS};
