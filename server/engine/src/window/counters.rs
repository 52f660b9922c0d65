//! A port's counters, and its unit's, as checks ask for them: by role.

use std::cmp::Reverse;

use strum::EnumCount;

use crate::catalog::{Profile, Role};
use crate::model::{Quality, Reading};

/// Omni-Path lists virtual lanes 0 to 7, and 15.
const VIRTUAL_LANES: usize = 9;

pub(crate) struct Counters<'a> {
    pub(crate) profile: &'a Profile,
    readings: Vec<Reading<'a>>,
    /// The players of each role are chained, which needs no allocation for each role.
    players: Vec<Player>,
    last_player: [Option<u32>; Role::COUNT],
}

struct Player {
    /// An index into `readings`.
    reading: u32,
    /// The player before it in the same role.
    previous: Option<u32>,
}

impl<'a> Counters<'a> {
    /// Leaves out what is no data: unreadable values, and zeros that the driver never adds to.
    pub(crate) fn new(profile: &'a Profile, all: impl Iterator<Item = Reading<'a>>) -> Self {
        let mut counters = Self {
            profile,
            readings: Vec::with_capacity(all.size_hint().0),
            players: Vec::with_capacity(all.size_hint().0 / 2),
            last_player: [None; Role::COUNT],
        };
        for reading in all {
            let is_idle = reading.raw == 0 && reading.counter.never_counts_on(profile.hardware);
            if reading.quality != Quality::Unreadable && !is_idle {
                counters.add(reading);
            }
        }
        counters
    }

    #[inline(always)]
    fn add(&mut self, reading: Reading<'a>) {
        for &role in &reading.counter.roles {
            let previous = self.last_player[role as usize].replace(self.players.len() as u32);
            self.players.push(Player { reading: self.readings.len() as u32, previous });
        }
        self.readings.push(reading);
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Reading<'a>> {
        self.readings.iter().copied()
    }

    /// Every reading in the role, in no order.
    pub(crate) fn each(&self, role: Role) -> impl Iterator<Item = Reading<'a>> {
        let mut next = self.last_player[role as usize];
        std::iter::from_fn(move || {
            let player = &self.players[next? as usize];
            next = player.previous;
            Some(self.readings[player.reading as usize])
        })
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.last_player[role as usize].is_some()
    }

    /// The reading that the catalogue prefers for the role.
    pub(crate) fn get(&self, role: Role) -> Option<Reading<'a>> {
        best(self.each(role))
    }

    pub(crate) fn count(&self, role: Role) -> Option<f64> {
        self.get(role).map(|reading| reading.count())
    }

    /// The best reading that is not stuck, and so is fit for a rate.
    pub(crate) fn unstuck(&self, role: Role) -> Option<Reading<'a>> {
        best(self.each(role).filter(|reading| reading.quality != Quality::Saturated))
    }

    /// The reading in the role that no fabric tool can have cleared.
    pub(crate) fn uncleared(&self, role: Role) -> Option<Reading<'a>> {
        self.each(role).find(|reading| reading.counter.plays(Role::NeverCleared))
    }

    /// The highest of several tools' counts of one thing.
    pub(crate) fn highest(&self, role: Role) -> Option<Reading<'a>> {
        self.each(role).min_by_key(|reading| (Reverse(reading.raw), reading.counter.preference()))
    }

    /// The sum of the readings in the role, if there are any.
    pub(crate) fn sum(&self, role: Role) -> Option<f64> {
        self.each(role).map(|reading| reading.count()).reduce(|a, b| a + b)
    }

    /// The sum over the virtual lanes, if all are listed.
    pub(crate) fn lane_sum(&self, role: Role) -> Option<f64> {
        if self.each(role).count() < VIRTUAL_LANES {
            return None;
        }
        self.sum(role)
    }

    pub(crate) fn lane(&self, role: Role, number: u32) -> Option<Reading<'a>> {
        self.each(role).find(|reading| reading.counter.index == Some(number))
    }

    /// The readings in these roles that are not zero, largest first.
    pub(crate) fn nonzero(&self, roles: &[Role]) -> Vec<Reading<'a>> {
        let mut readings = Vec::new();
        for &role in roles {
            readings.extend(self.each(role).filter(|reading| reading.raw > 0));
        }
        readings.sort_by_key(|reading| {
            (Reverse(reading.raw), reading.counter.index, reading.counter.preference())
        });
        readings
    }

    pub(crate) fn bytes(&self, reading: Reading<'_>) -> Option<f64> {
        Some(reading.count() * self.profile.bytes_per(reading.counter.unit())?)
    }
}

pub(super) fn best<'a>(readings: impl Iterator<Item = Reading<'a>>) -> Option<Reading<'a>> {
    readings.min_by_key(|reading| reading.counter.preference())
}
