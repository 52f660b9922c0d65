//! A port over a span of time.

mod counters;
mod metrics;
mod standing;
mod traffic;
mod view;

pub(crate) use self::counters::Counters;
pub use self::metrics::Metrics;
pub(crate) use self::standing::{Standing, Traffic};
pub(crate) use self::traffic::{Direction, RECEIVED, SENT, per, share_of_both};
pub use self::view::Basis;
pub(crate) use self::view::{Clock, Elapsed, NAKS, PortView, Restart};
