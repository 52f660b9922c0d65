//! The readings of one port or one unit, less those that are no data.
//!
//! A unit has hundreds of counters, nearly all of them zero, and a check asks for a few. So nothing
//! here walks through them all: their list's index finds a counter, and a zero is not stored.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::catalog::{Counter, Hardware, Role};
use crate::model::{Class, CounterList, GrowingValues, Index, Quality, Reading, Readings, Telling};

/// The slot of an exact zero, which is past the end of any list.
const ZERO: u32 = u32::MAX;

pub(super) struct Section<'a> {
    counters: Listed<'a>,
    index: Cow<'a, Index>,
    /// What is no data is here as unreadable. The rest is in the order of the places.
    telling: Vec<Telling>,
    /// For each place, where in `telling` its value is, or `ZERO`.
    slots: Vec<u32>,
}

enum Listed<'a> {
    Shared(&'a CounterList),
    Own(Vec<&'a Arc<Counter>>),
}

impl<'a> Section<'a> {
    pub(super) fn of(readings: &'a Readings) -> Self {
        Self::listed(&readings.counters, readings.values.telling().to_vec())
    }

    pub(super) fn empty() -> Self {
        static NO_READINGS: LazyLock<Readings> = LazyLock::new(Readings::default);
        Self::of(&NO_READINGS)
    }

    /// `list` is given if the readings are of just its counters, in its order.
    pub(super) fn of_each(
        readings: impl Iterator<Item = Reading<'a>> + Clone,
        list: Option<&'a CounterList>,
    ) -> Self {
        let mut values = GrowingValues::default();
        for reading in readings.clone() {
            values.push(reading.raw, reading.quality);
        }
        let telling = values.into_telling();
        if let Some(list) = list {
            return Self::listed(list, telling);
        }
        let counters: Vec<_> = readings.map(|reading| reading.counter).collect();
        let index = Index::of(counters.iter().map(|&counter| &**counter));
        Self::new(Listed::Own(counters), Cow::Owned(index), telling)
    }

    fn listed(list: &'a CounterList, telling: Vec<Telling>) -> Self {
        Self::new(Listed::Shared(list), Cow::Borrowed(list.index()), telling)
    }

    fn new(counters: Listed<'a>, index: Cow<'a, Index>, telling: Vec<Telling>) -> Self {
        let mut slots = vec![ZERO; index.length];
        for (slot, value) in (0..).zip(&telling) {
            slots[value.place as usize] = slot;
        }
        Self { counters, index, telling, slots }
    }

    /// Leaves out the zeros that this hardware's driver lists, and never adds to.
    pub(super) fn leave_out_idle(&mut self, hardware: Hardware) {
        let places = self.index.sometimes_idle.iter().copied();
        let idle = places.filter(|&place| self.counter(place).never_counts_on(hardware)).collect();
        self.leave_out_zeros(idle);
    }

    /// An Ethernet port lists InfiniBand's counters too, and their zeros say nothing of it.
    pub(super) fn leave_out_infiniband(&mut self) {
        self.leave_out_zeros(self.index.playing(Role::NotOfEthernet).collect());
    }

    fn leave_out_zeros(&mut self, places: Vec<u32>) {
        for place in places {
            let left_out = Telling { place, quality: Quality::Unreadable, raw: 0 };
            let slot = &mut self.slots[place as usize];
            match self.telling.get_mut(*slot as usize) {
                Some(value) if value.raw == 0 => *value = left_out,
                Some(_) => {}
                None => {
                    *slot = self.telling.len() as u32;
                    self.telling.push(left_out);
                }
            }
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Reading<'a>> {
        (0..self.index.length as u32).filter_map(|place| self.reading(place))
    }

    pub(super) fn above_zero(&self) -> impl Iterator<Item = Reading<'a>> {
        let above_zero = self.telling.iter().filter(|value| value.raw > 0);
        above_zero.map(|&Telling { place, quality, raw }| Reading {
            counter: self.counter(place),
            raw,
            quality,
        })
    }

    /// The last first.
    pub(super) fn playing(&self, role: Role) -> impl Iterator<Item = Reading<'a>> {
        self.index.playing(role).filter_map(|place| self.reading(place))
    }

    /// How many readings are of the class.
    pub(super) fn count(&self, class: Class) -> usize {
        let listed = self.index.count(class);
        if listed == 0 {
            return 0;
        }
        let no_data = self.telling.iter().filter(|value| value.quality == Quality::Unreadable);
        listed - no_data.filter(|value| class.has(self.counter(value.place))).count()
    }

    /// `None` if it is no data.
    #[inline]
    fn reading(&self, place: u32) -> Option<Reading<'a>> {
        let counter = self.counter(place);
        match self.telling.get(self.slots[place as usize] as usize) {
            Some(Telling { quality: Quality::Unreadable, .. }) => None,
            Some(&Telling { raw, quality, .. }) => Some(Reading { counter, raw, quality }),
            None => Some(Reading { counter, raw: 0, quality: Quality::Exact }),
        }
    }

    fn counter(&self, place: u32) -> &'a Arc<Counter> {
        match &self.counters {
            Listed::Shared(list) => &list[place as usize],
            Listed::Own(counters) => counters[place as usize],
        }
    }
}
