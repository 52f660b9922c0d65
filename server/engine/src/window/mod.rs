//! A port over a span of time. Its totals, a comparison and a watch are all windows on its series.

mod cable;
mod counters;
mod delta;
mod detect;
mod history;
mod interval;
mod meaning;
mod metrics;
mod section;
mod standing;
mod stretch;
mod timeline;
mod traffic;
mod view;
mod views;

pub(crate) use self::cable::{CableView, Count, End, Fate};
pub(crate) use self::counters::Tally;
pub use self::delta::How;
pub(crate) use self::detect::{Detection, detect};
pub(crate) use self::history::{History, Snapshot};
pub(crate) use self::interval::Interval;
pub(crate) use self::meaning::Scale;
pub use self::metrics::Metrics;
pub(crate) use self::standing::{Standing, Traffic, Usage};
pub(crate) use self::stretch::{Stretch, Stretches, Timing};
pub(crate) use self::timeline::{Point, timeline};
pub(crate) use self::traffic::{Direction, FLIT_BYTES, RECEIVED, SENT, per, share_of_both};
pub use self::view::Basis;
pub(crate) use self::view::{Elapsed, NAKS, PortView, Restart};
