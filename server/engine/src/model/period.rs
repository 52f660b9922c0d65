//! The time from one sample to a later one.

use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) from: Timestamp,
    pub(crate) to: Timestamp,
}

impl Period {
    pub(crate) fn seconds(self) -> f64 {
        self.to.duration_since(self.from).as_secs_f64()
    }

    /// Whether two samples of one input that are so far apart are a history. Closer ones are one
    /// measurement, as `collect --interval` takes it.
    pub(crate) fn is_longer_than_a_measurement(self) -> bool {
        self.seconds() >= 3600.0
    }

    /// From the start of the earlier to the end of the later.
    pub(crate) fn with(self, other: Self) -> Self {
        Self { from: self.from.min(other.from), to: self.to.max(other.to) }
    }

    /// The seconds that lie in both.
    pub(crate) fn overlap(self, other: Self) -> f64 {
        Self { from: self.from.max(other.from), to: self.to.min(other.to) }.seconds().max(0.0)
    }
}
