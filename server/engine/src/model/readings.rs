//! Counters' values, and how far each can be trusted.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::counter_list::CounterList;
use super::values::{GrowingValues, Quality, Values};
use crate::catalog::{Counter, Kind};

/// One counter's value.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    pub(crate) counter: &'a Arc<Counter>,
    /// Zero when unreadable. A gauge's fall is held in two's complement.
    pub(crate) raw: u64,
    pub(crate) quality: Quality,
}

impl<'a> Reading<'a> {
    /// The catalogue's name for the counter; an unknown name stays as printed.
    pub fn name(&self) -> &'a str {
        &self.counter.name
    }

    /// The value, if it was readable. Only a gauge's change is ever negative.
    pub fn value(&self) -> Option<i128> {
        match self.quality {
            Quality::Unreadable => None,
            _ if self.raw.cast_signed() < 0 && self.counter.kind() == Some(Kind::Gauge) => {
                Some(self.raw.cast_signed().into())
            }
            _ => Some(self.raw.into()),
        }
    }

    /// How far the value can be trusted.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub(crate) fn count(&self) -> f64 {
        self.raw as f64
    }

    pub(crate) fn is_readable(&self) -> bool {
        self.quality != Quality::Unreadable
    }

    /// Whether it is below `earlier` by more than `K` rounding explains.
    pub(crate) fn is_below(&self, earlier: Reading<'_>) -> bool {
        let dropped_digits = if self.quality == Quality::Rounded { 999 } else { 0 };
        self.raw.saturating_add(dropped_digits) < earlier.raw
    }

    /// Whether to use it in place of another tool's reading of the same counter and moment.
    fn outranks(&self, other: Reading<'_>) -> bool {
        // Tools read different registers, and one that was cleared must not hide the other's faults.
        let counts_faults = matches!(
            self.counter.kind(),
            Some(
                Kind::Error
                    | Kind::Routine
                    | Kind::Retry
                    | Kind::CorrectedHwError
                    | Kind::FatalHwError
            )
        );
        if counts_faults && self.is_below(other) {
            return false;
        }
        counts_faults && other.is_below(*self) || self.quality < other.quality
    }
}

/// The readings of a port, a unit or the driver. A counter that is absent is not zero.
#[derive(Clone, Debug)]
pub struct Readings {
    /// Hosts that list the same names share this.
    pub(crate) counters: Arc<CounterList>,
    /// Hosts under one `clush -b` label share these too.
    pub(crate) values: Values,
}

impl Default for Readings {
    fn default() -> Self {
        static NO_COUNTERS: LazyLock<Arc<CounterList>> = LazyLock::new(Arc::default);
        Self { counters: NO_COUNTERS.clone(), values: Values::default() }
    }
}

impl Readings {
    /// In the order of the input.
    pub fn iter(&self) -> impl Iterator<Item = Reading<'_>> {
        let rows = self.counters.iter().zip(self.values.iter());
        rows.map(|(counter, (raw, quality))| Reading { counter, raw, quality })
    }

    /// Whether the two list the same counters, and can read the same of them.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        self.lists_as(other) && self.values.unreadable().eq(other.values.unreadable())
    }

    /// The reading with this catalogue name.
    pub fn get(&self, name: &str) -> Option<Reading<'_>> {
        self.iter().find(|reading| reading.name() == name)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.counters.is_empty()
    }

    pub(crate) fn from_readings(readings: &[Reading<'_>]) -> Self {
        let mut values = GrowingValues::default();
        for reading in readings {
            values.push(reading.raw, reading.quality);
        }
        let counters = readings.iter().map(|reading| reading.counter.clone()).collect();
        Self { counters: Arc::new(counters), values: values.finish() }
    }

    pub(crate) fn len(&self) -> usize {
        self.counters.len()
    }

    /// Whether the two list the same counters in the same order.
    pub(crate) fn lists_as(&self, other: &Self) -> bool {
        self.counters.lists_as(&other.counters)
    }

    /// Adds another tool's readings of the same moment.
    pub(crate) fn absorb(&mut self, other: &Self) {
        if self.is_empty() {
            return self.clone_from(other);
        }
        if other.is_empty() {
            return;
        }
        let mut merged: Vec<_> = self.iter().collect();
        let places: FxHashMap<_, usize> = merged.iter().map(Reading::name).zip(0..).collect();
        for reading in other.iter() {
            match places.get(reading.name()) {
                Some(&place) if reading.outranks(merged[place]) => merged[place] = reading,
                Some(_) => {}
                None => merged.push(reading),
            }
        }
        *self = Self::from_readings(&merged);
    }

    /// The counters that are readable both here and in `later`.
    pub(crate) fn pairs<'a>(&'a self, later: &'a Self) -> Vec<Pair<'a>> {
        let mut pairs = Vec::with_capacity(later.len());
        if self.lists_as(later) {
            pairs.extend(
                self.iter().zip(later.iter()).map(|(before, after)| Pair { before, after }),
            );
        } else {
            let earlier: FxHashMap<_, _> = self.iter().map(|found| (found.name(), found)).collect();
            for after in later.iter() {
                pairs.extend(earlier.get(after.name()).map(|&before| Pair { before, after }));
            }
        }
        pairs.retain(|pair| pair.before.is_readable() && pair.after.is_readable());
        pairs
    }
}

/// One counter in two samples.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub(crate) before: Reading<'a>,
    pub(crate) after: Reading<'a>,
}

impl Pair<'_> {
    pub(crate) fn is_zero_twice(self) -> bool {
        let is_zero = |reading: Reading<'_>| reading.raw == 0 && reading.quality == Quality::Exact;
        is_zero(self.before) && is_zero(self.after)
    }

    pub(crate) fn has_fallen(self) -> bool {
        self.after.is_below(self.before)
    }
}
