//! One fault through a history: when it was seen, and what has been read since.

use super::past::{Carrier, Growth, Past, Sighting, Step};
use super::thresholds::{IDLE_MBPS, is_a_day};
use crate::checks::finding::Finding;
use crate::checks::kind::FindingKind;
use crate::model::Period;
use crate::window::Basis;

/// What two findings share when they are one fault at two times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fault<'a> {
    pub(super) kind: FindingKind,
    /// For the kind that any counter can have.
    counter: Option<&'a String>,
}

impl<'a> Fault<'a> {
    pub(super) fn of(finding: &'a Finding) -> Self {
        let counter = match finding.kind {
            FindingKind::ErrorsCounted => finding.counters.first(),
            _ => None,
        };
        Self { kind: finding.kind, counter }
    }
}

/// The samples from `start` to `end`.
#[derive(Clone, Copy)]
pub(super) struct Spell {
    pub(super) start: usize,
    pub(super) end: usize,
}

pub(super) struct Record<T> {
    /// The steps that show it, by their ends; never empty.
    pub(super) seen: Vec<Spell>,
    /// As it was last found; never empty.
    pub(super) latest: Vec<Sighting<T>>,
    pub(super) presence: Presence,
    /// No step shows it: only totals do, or several steps together.
    pub(super) is_inferred: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    /// It is in the last step.
    Now,
    /// It is the latest word on the link, from an earlier sample or a tool that has not run since.
    Standing,
    Absent,
}

/// The time after a fault was last seen, as far as its counters were read.
#[derive(Default)]
pub(super) struct Quiet {
    pub(super) seconds: f64,
    pub(super) traffic: Load,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Load {
    #[default]
    Unknown,
    Idle,
    Busy,
}

impl<T: Carrier> Record<T> {
    /// `present` is what the totals and the whole interval show. `steps` are those that count.
    pub(super) fn of(
        fault: Fault<'_>,
        present: &[T],
        steps: &[&Step<'_, T>],
        past: &Past<'_, T>,
    ) -> Option<Self> {
        let is_of_fault = |what: &T| Fault::of(what.finding()) == fault && !what.finding().is_past;
        let sighted = steps.iter().flat_map(|step| &step.sightings).map(|found| &found.what);
        let mut all = present.iter().chain(sighted).filter(|what| is_of_fault(what));
        // A few errors after a bad spell do not keep that fault alive.
        let is_serious = all.any(|what| what.finding().is_serious());
        let counts = |what: &T| is_of_fault(what) && what.finding().is_serious() == is_serious;

        let mut record = Self {
            seen: Vec::new(),
            latest: Vec::new(),
            presence: Presence::Absent,
            is_inferred: false,
        };
        for step in steps {
            let shown = step.sightings.iter().filter(|found| counts(&found.what));
            let shown: Vec<_> = shown.cloned().collect();
            if !shown.is_empty() {
                record.seen.push(Spell { start: step.start, end: step.end });
                record.latest = shown;
            }
        }
        let own: Vec<_> = present.iter().filter(|what| counts(what)).collect();
        if own.first().is_some_and(|first| first.finding().is_of_state()) {
            record.settle_state(&own, past);
        } else if !own.is_empty() || !record.seen.is_empty() {
            record.settle_count(&own, steps, past);
        } else {
            return None;
        }
        Some(record)
    }

    /// For a state of the link that the latest facts show, as `own`.
    fn settle_state(&mut self, own: &[&T], past: &Past<'_, T>) {
        // These are found in one step only, and last until they are undone.
        let is_a_change =
            matches!(own[0].finding().kind, FindingKind::CableGone | FindingKind::CableMoved);
        match self.seen.last() {
            Some(last) if !past.is_latest(last.end) && !is_a_change => {
                self.latest = as_sightings(own);
                self.presence = Presence::Standing;
            }
            _ => self.extend_to_now(own, past),
        }
    }

    /// For anything else. `own` is what the totals and the whole interval show of it, if anything.
    fn settle_count(&mut self, own: &[&T], steps: &[&Step<'_, T>], past: &Past<'_, T>) {
        if self.seen.is_empty() {
            self.infer(own, steps, past);
        }
        let totals: Vec<_> =
            own.iter().copied().filter(|what| what.finding().basis == Basis::Total).collect();
        if past.is_latest(self.last_seen()) && !self.finding().is_of_state() {
            self.presence = Presence::Now;
        } else if !totals.is_empty() && self.steps_since(past).next().is_none() {
            // A counter that is stuck, or is no longer read, never shows that its fault is over.
            self.extend_to_now(&totals, past);
        }
    }

    fn extend_to_now(&mut self, own: &[&T], past: &Past<'_, T>) {
        let start = self.seen.last().map_or(past.last() - 1, |last| last.end);
        if start < past.last() {
            self.seen.push(Spell { start, end: past.last() });
        }
        self.latest = as_sightings(own);
        self.presence = Presence::Now;
    }

    /// A count can pass its limit by a little in each of several steps.
    fn infer(&mut self, own: &[&T], steps: &[&Step<'_, T>], past: &Past<'_, T>) {
        let finding = own[0].finding();
        let mut was_read = false;
        for step in steps {
            let growth = step.growth_of(finding);
            was_read |= growth != Growth::Unknown;
            let is_noted = |found: &Sighting<T>| found.what.finding().kind == finding.kind;
            if growth == Growth::Grew || step.sightings.iter().any(is_noted) {
                self.seen.push(Spell { start: step.start, end: step.end });
            }
        }
        self.is_inferred = true;
        self.latest = as_sightings(own);
        if self.seen.is_empty() && was_read {
            self.seen.push(Spell { start: 0, end: 0 });
        } else if self.seen.is_empty() {
            self.extend_to_now(own, past);
        }
    }

    pub(super) fn finding(&self) -> &Finding {
        self.latest[0].what.finding()
    }

    /// The index of the last sample that shows it.
    pub(super) fn last_seen(&self) -> usize {
        self.seen[self.seen.len() - 1].end
    }

    /// Those after it was last seen in which it could have been.
    fn steps_since<'p, 'a>(&self, past: &'p Past<'a, T>) -> impl Iterator<Item = &'p Step<'a, T>> {
        past.steps.iter().filter(|step| {
            step.start >= self.last_seen() && step.growth_of(self.finding()) != Growth::Unknown
        })
    }

    /// Up to the sample with this index.
    pub(super) fn quiet_until(&self, sample: usize, past: &Past<'_, T>) -> Quiet {
        let mut quiet = Quiet::default();
        let mut bytes = None;
        let mut covered = self.last_seen();
        for step in self.steps_since(past).filter(|step| step.end <= sample) {
            if step.end > covered && !past.is_down_at(step.end) {
                let uncovered = past.period(step.start.max(covered), step.end).seconds();
                quiet.seconds += uncovered.min(past.seconds_of(step));
                covered = step.end;
                if let Some(more) = step.bytes {
                    *bytes.get_or_insert(0.0) += more;
                }
            }
        }
        quiet.traffic = Load::of(bytes, quiet.seconds, past);
        quiet
    }

    pub(super) fn is_fixed_by(&self, sample: usize, past: &Past<'_, T>) -> bool {
        let quiet = self.quiet_until(sample, past);
        is_a_day(quiet.seconds, past.limits) && quiet.traffic != Load::Idle
    }

    /// The times in which it was seen, with neighbours joined.
    pub(super) fn spells(&self, past: &Past<'_, T>) -> Vec<Period> {
        joined(self.seen.iter().copied(), past)
    }

    /// The times in which it was not seen, and could not have been.
    pub(super) fn gaps(&self, past: &Past<'_, T>) -> Vec<Period> {
        let mut is_known = vec![false; past.last()];
        for step in &past.steps {
            if step.growth_of(self.finding()) != Growth::Unknown {
                is_known[step.start..step.end].fill(true);
            }
        }
        for spell in &self.seen {
            is_known[spell.start..spell.end].fill(true);
        }
        let unknown = (0..past.last()).filter(|&start| !is_known[start]);
        joined(unknown.map(|start| Spell { start, end: start + 1 }), past)
    }
}

impl Load {
    pub(super) fn of<T>(bytes: Option<f64>, seconds: f64, past: &Past<'_, T>) -> Self {
        let Some(bytes) = bytes else { return Self::Unknown };
        let least_bytes = past.limits.get(&IDLE_MBPS) * 1e6 / 8.0 * seconds;
        if bytes >= least_bytes { Self::Busy } else { Self::Idle }
    }
}

fn as_sightings<T: Carrier>(own: &[&T]) -> Vec<Sighting<T>> {
    // The totals say the same as the interval, of a longer time.
    let basis = own.iter().map(|what| what.finding().basis).max();
    let best = own.iter().filter(|what| Some(what.finding().basis) == basis);
    best.map(|&what| Sighting { what: what.clone(), over_s: None }).collect()
}

fn joined<T>(spells: impl Iterator<Item = Spell>, past: &Past<'_, T>) -> Vec<Period> {
    let mut periods: Vec<Period> = Vec::new();
    for spell in spells {
        let period = past.period(spell.start, spell.end);
        match periods.last_mut() {
            Some(last) if period.from <= last.to => last.to = period.to,
            _ => periods.push(period),
        }
    }
    periods
}
