//! How a counter changed between two samples: counted, wrapped, or reset.

use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;

use super::section::Section;
use crate::catalog::{Counter, Kind, Overflow};
use crate::model::{CounterList, Pair, Quality, Reading, Readings};

/// How a change came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum How {
    /// It went up.
    Counted,
    /// It passed the top of its register once.
    Wrapped,
    /// It is a level, which may fall.
    Gauge,
    /// It can wrap more than once in the interval.
    Ambiguous,
    /// It is stuck at its ceiling.
    Saturated,
    /// A reboot, a driver reload or a clear set it back.
    Reset,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Delta<'a> {
    pub(crate) counter: &'a Arc<Counter>,
    /// `None` when it cannot be known.
    pub(crate) amount: Option<i128>,
    pub(crate) how: How,
    /// A side was printed with `K`, so the amount may be off by 999.
    pub(crate) is_rounded: bool,
    /// It is zero on both sides. After a restart its change is still unknown, but not worth listing.
    pub(crate) is_idle: bool,
}

impl<'a> Delta<'a> {
    fn printed(reading: Reading<'a>) -> Self {
        let ceiling = reading
            .counter
            .slow_entry()
            .map_or(u64::MAX, |entry| entry.ceiling().max(u32::MAX.into()));
        let how = match reading.counter.kind() {
            Some(Kind::Gauge) => How::Gauge,
            // The tool takes every fall for a wrap, so a counter that was cleared shows a change near its ceiling.
            _ if reading.raw > ceiling / 2 => How::Reset,
            _ => How::Counted,
        };
        let amount = reading.value().filter(|_| how != How::Reset);
        Self {
            counter: reading.counter,
            amount,
            how,
            is_rounded: reading.quality == Quality::Rounded,
            is_idle: false,
        }
    }

    pub(super) fn unchanged(reading: Reading<'a>) -> Self {
        Self {
            counter: reading.counter,
            amount: Some(0),
            how: How::Counted,
            is_rounded: false,
            is_idle: false,
        }
    }

    pub(crate) fn reading(&self) -> Reading<'a> {
        let quality = match self.amount {
            None => Quality::Unreadable,
            Some(_) if self.is_rounded => Quality::Rounded,
            Some(_) => Quality::Exact,
        };
        let raw = self.amount.map_or(0, |amount| amount.min(u64::MAX.into()) as u64);
        Reading { counter: self.counter, raw, quality }
    }

    pub(crate) fn is_set_back(&self) -> bool {
        self.how == How::Reset && !self.is_idle
    }

    pub(super) fn add(&mut self, later: &Self) {
        self.amount = self.amount.zip(later.amount).map(|(a, b)| a + b);
        self.how = self.how.max(later.how);
        self.is_rounded |= later.is_rounded;
        self.is_idle &= later.is_idle;
    }
}

/// The changes of one port or unit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deltas<'a> {
    pub(super) all: Vec<Delta<'a>>,
    /// Present if there is one change for each of its counters, in its order.
    pub(super) list: Option<&'a CounterList>,
}

impl<'a> Deltas<'a> {
    /// `later` lists the counters of `pairs`, and perhaps others.
    pub(super) fn of(
        pairs: &[Pair<'a>],
        later: &'a CounterList,
        seconds: Option<f64>,
        has_restarted: bool,
    ) -> Self {
        let mut all = Vec::with_capacity(pairs.len());
        let mut has_set_back = false;
        for &pair in pairs {
            // Nine in ten are so, and need no look at the catalogue.
            if pair.is_zero_twice() && !has_restarted {
                all.push(Delta { is_idle: true, ..Delta::unchanged(pair.after) });
            } else {
                let delta = delta(pair, seconds, has_restarted);
                has_set_back |= delta.is_set_back();
                all.push(delta);
            }
        }
        // Where some counters were reset, a slow one that fell was reset with them.
        if has_set_back {
            for delta in &mut all {
                if delta.how == How::Wrapped && delta.counter.slow_entry().is_some() {
                    delta.how = How::Reset;
                    delta.amount = None;
                }
            }
        }
        Self { list: if all.len() == later.len() { Some(later) } else { None }, all }
    }

    /// The changes as watch mode prints them.
    pub(super) fn printed(readings: &'a Readings) -> Self {
        Self { all: readings.iter().map(Delta::printed).collect(), list: Some(&readings.counters) }
    }

    pub(super) fn section(&self) -> Section<'a> {
        Section::of_each(self.all.iter().map(Delta::reading), self.list)
    }
}

impl<'a> Deref for Deltas<'a> {
    type Target = [Delta<'a>];

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

fn delta(pair: Pair<'_>, seconds: Option<f64>, has_restarted: bool) -> Delta<'_> {
    /// When the interval is not known, only a counter that wraps this fast is doubted.
    const ASSUMED_SECONDS: f64 = 60.0;
    let Pair { before, after } = pair;
    let entry = after.counter.entry.as_deref();
    let range = entry.map_or(1 << 64, |entry| i128::from(entry.ceiling()) + 1);
    let difference = i128::from(after.raw) - i128::from(before.raw);
    let fastest = entry.and_then(|entry| entry.max_per_second);
    let can_wrap_twice =
        fastest.is_some_and(|rate| rate * seconds.unwrap_or(ASSUMED_SECONDS) >= range as f64);
    // An error count that falls from 5 to 0 was cleared; it did not gain four billion.
    let could_reach_the_top = fastest.is_some() || i128::from(before.raw) >= range / 2;
    let can_wrap = entry.is_some_and(|entry| {
        entry.bits < 64 && matches!(entry.overflow, Overflow::Wraps | Overflow::Unknown)
    });

    let (how, amount) = match pair.has_fallen() {
        _ if after.counter.kind() == Some(Kind::Gauge) => (How::Gauge, Some(difference)),
        _ if has_restarted => (How::Reset, None),
        _ if after.quality == Quality::Saturated => (How::Saturated, None),
        _ if can_wrap_twice && difference != 0 => (How::Ambiguous, None),
        false if before.quality == Quality::Saturated => (How::Saturated, None),
        false => (How::Counted, Some(difference.max(0))),
        true if can_wrap && could_reach_the_top && difference + range >= 0 => {
            (How::Wrapped, Some(difference + range))
        }
        true => (How::Reset, None),
    };
    let is_rounded = before.quality == Quality::Rounded || after.quality == Quality::Rounded;
    Delta {
        counter: after.counter,
        amount,
        how,
        is_rounded,
        is_idle: (before.raw, after.raw) == (0, 0),
    }
}
