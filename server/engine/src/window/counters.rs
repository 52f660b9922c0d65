//! A port's counters, and its unit's, as checks ask for them: by role.

use std::cmp::Reverse;

use super::section::Section;
use crate::catalog::{CheckName, Kind, Profile, Role};
use crate::model::{Class, Quality, Reading};

/// Omni-Path lists virtual lanes 0 to 7, and 15.
const VIRTUAL_LANES: usize = 9;

/// It leaves out what is no data: unreadable values, and zeros that the driver never adds to.
pub(crate) struct Counters<'a> {
    pub(crate) profile: &'a Profile,
    /// The port's, and then the unit's. Readings come in this order, unless a method says otherwise.
    sections: [Section<'a>; 2],
}

/// The counters of one kind, or of one check.
#[derive(Default)]
pub(crate) struct Tally<'a> {
    /// How many there are.
    pub(crate) watched: usize,
    /// Those that are above zero.
    pub(crate) counted: Vec<Reading<'a>>,
}

impl<'a> Counters<'a> {
    pub(super) fn new(profile: &'a Profile, of_port: Section<'a>, of_unit: Section<'a>) -> Self {
        let mut sections = [of_port, of_unit];
        for section in &mut sections {
            section.leave_out_idle(profile.hardware);
        }
        Self { profile, sections }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Reading<'a>> {
        self.sections.iter().flat_map(Section::all)
    }

    pub(crate) fn above_zero(&self) -> impl Iterator<Item = Reading<'a>> {
        self.sections.iter().flat_map(Section::above_zero)
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> Tally<'a> {
        self.tally(Class::Kind(kind))
    }

    /// Those that the catalogue gives to the check.
    pub(crate) fn of_check(&self, check: CheckName) -> Tally<'a> {
        self.tally(Class::Check(check))
    }

    fn tally(&self, class: Class) -> Tally<'a> {
        let watched = self.sections.iter().map(|section| section.count(class)).sum();
        if watched == 0 {
            return Tally::default();
        }
        let counted = self.above_zero().filter(|reading| class.has(reading.counter)).collect();
        Tally { watched, counted }
    }

    /// Every reading in the role, the last first.
    pub(crate) fn each(&self, role: Role) -> impl Iterator<Item = Reading<'a>> {
        let [of_port, of_unit] = &self.sections;
        of_unit.playing(role).chain(of_port.playing(role))
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.each(role).next().is_some()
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
