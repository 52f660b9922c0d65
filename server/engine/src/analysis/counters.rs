//! A port's counters, and its unit's, as checks ask for them: by name, wherever the driver put them.

use crate::catalog::{Catalog, Profile};
use crate::model::{Quality, Reading};

const NONE: u32 = u32::MAX;
/// Omni-Path lists virtual lanes 0 to 7, and 15.
const VIRTUAL_LANES: usize = 9;

pub(crate) struct Counters<'a> {
    catalog: &'a Catalog,
    pub(crate) profile: &'a Profile,
    readings: Vec<Reading<'a>>,
    /// For each catalogue entry, its last reading.
    last: Vec<u32>,
    /// For each reading, the one before it of the same entry.
    previous: Vec<u32>,
}

impl<'a> Counters<'a> {
    /// Leaves out what is no data: unreadable values, and zeros that the driver never adds to.
    pub(crate) fn new(
        catalog: &'a Catalog,
        profile: &'a Profile,
        all: impl Iterator<Item = Reading<'a>>,
    ) -> Self {
        let room = all.size_hint().0;
        let (mut readings, mut previous) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut last = vec![NONE; catalog.entries().len()];
        all.for_each(|reading| {
            let is_idle_zero =
                reading.raw == 0 && reading.counter.never_counts_on(profile.hardware);
            if reading.quality != Quality::Unreadable && !is_idle_zero {
                let head = reading.counter.entry.as_ref().and_then(|entry| last.get_mut(entry.id));
                previous
                    .push(head.map_or(NONE, |head| std::mem::replace(head, readings.len() as u32)));
                readings.push(reading);
            }
        });
        Self { catalog, profile, readings, last, previous }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Reading<'a>> {
        self.readings.iter().copied()
    }

    /// Every reading of an entry such as `TxPktVL{n}`, last first.
    pub(crate) fn each(&self, name: &str) -> impl Iterator<Item = Reading<'a>> + use<'a, '_> {
        let entry = self.catalog.entry(name);
        debug_assert!(entry.is_some(), "{name} is not in the catalogue");
        let link = |place: u32| (place != NONE).then_some(place as usize);
        let head = entry.and_then(|entry| link(self.last[entry.id]));
        std::iter::successors(head, move |&place| link(self.previous[place]))
            .map(|place| self.readings[place])
    }

    pub(crate) fn get(&self, name: &str) -> Option<Reading<'a>> {
        self.each(name).find(|reading| reading.counter.index.is_none())
    }

    pub(crate) fn count(&self, name: &str) -> Option<f64> {
        self.get(name).map(|reading| reading.count())
    }

    /// The first of `names` that is present and not stuck, and so fit for a rate.
    pub(crate) fn first(&self, names: &[&str]) -> Option<Reading<'a>> {
        names
            .iter()
            .find_map(|name| self.get(name).filter(|reading| reading.quality != Quality::Saturated))
    }

    /// The highest of several tools' names for one thing.
    pub(crate) fn highest(&self, names: &[&str]) -> Option<Reading<'a>> {
        names.iter().rev().filter_map(|name| self.get(name)).max_by_key(|reading| reading.raw)
    }

    /// The sum of those of `names` that are present, if any is.
    pub(crate) fn sum(&self, names: &[&str]) -> Option<f64> {
        names.iter().filter_map(|name| self.count(name)).reduce(|a, b| a + b)
    }

    /// The sum over the virtual lanes, if all are listed.
    pub(crate) fn lane_sum(&self, name: &str) -> Option<f64> {
        (self.each(name).count() >= VIRTUAL_LANES)
            .then(|| self.each(name).map(|reading| reading.count()).sum())
    }

    /// The readings of `names` that are not zero, largest first.
    pub(crate) fn nonzero(&self, names: &[&str]) -> Vec<Reading<'a>> {
        let mut readings: Vec<_> = names
            .iter()
            .flat_map(|name| self.each(name))
            .filter(|reading| reading.raw > 0)
            .collect();
        readings.sort_by_key(|reading| (std::cmp::Reverse(reading.raw), reading.counter.index));
        readings
    }

    pub(crate) fn bytes(&self, reading: Reading<'_>) -> Option<f64> {
        Some(reading.count() * self.profile.bytes_per(reading.counter.unit())?)
    }
}
