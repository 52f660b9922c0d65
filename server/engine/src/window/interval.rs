//! What changed from one sample to another, and such steps added up.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::delta::{Delta, Deltas};
use super::history::Snapshot;
use super::view::{Clock, Elapsed, Restart};
use crate::catalog::Role;
use crate::model::{CounterList, Gap, Pair, Period, Readings, When};

#[derive(Clone, Debug, Default)]
pub(crate) struct Interval<'a> {
    pub(crate) from: End,
    pub(crate) to: End,
    pub(crate) elapsed: Option<Elapsed>,
    pub(crate) restart: Option<Restart>,
    pub(crate) is_watch: bool,
    pub(crate) of_unit: Deltas<'a>,
    pub(crate) of_port: Deltas<'a>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct End {
    /// An index into the node's moments.
    pub(crate) moment: usize,
    pub(crate) when: When,
}

impl End {
    fn at(snapshot: &Snapshot) -> Self {
        Self { moment: snapshot.moment, when: snapshot.when }
    }
}

impl<'a> Interval<'a> {
    /// Its time is the clocks', or else `given_seconds`, or else the link's, at `ltp_ns` a packet.
    pub(crate) fn between(
        before: &'a Snapshot,
        after: &'a Snapshot,
        given_seconds: Option<f64>,
        ltp_ns: Option<f64>,
    ) -> Self {
        let of_unit = before.of_unit.pairs(&after.of_unit);
        let of_port = before.of_port.pairs(&after.of_port);
        let all = || of_unit.iter().chain(&of_port);

        let gap = Gap::between(before.when, after.when);
        let has_restarted =
            all().any(|pair| pair.has_fallen() && pair.after.counter.plays(Role::NeverCleared));
        let restart = match (gap.has_rebooted, has_restarted) {
            (Some(true), _) => Some(Restart::Reboot),
            (Some(false), true) => Some(Restart::DriverReload),
            (None, true) => Some(Restart::Unexplained),
            (_, false) => None,
        };
        let elapsed = match gap.seconds.or(given_seconds) {
            Some(seconds) => Some(Elapsed { seconds, clock: Clock::Interval }),
            None if restart.is_some() => None,
            None => link_time(&of_unit, ltp_ns),
        };
        let seconds = elapsed.map(|elapsed| elapsed.seconds);
        Self {
            from: End::at(before),
            to: End::at(after),
            elapsed,
            restart,
            is_watch: false,
            of_unit: Deltas::of(&of_unit, &after.of_unit.counters, seconds, restart.is_some()),
            of_port: Deltas::of(&of_port, &after.of_port.counters, seconds, restart.is_some()),
        }
    }

    pub(super) fn of_tick(tick: &'a Snapshot) -> Self {
        Self {
            from: End::at(tick),
            to: End::at(tick),
            elapsed: tick
                .when
                .interval_s
                .map(|seconds| Elapsed { seconds, clock: Clock::Interval }),
            restart: None,
            is_watch: true,
            of_unit: Deltas::printed(&tick.of_unit),
            of_port: Deltas::printed(&tick.of_port),
        }
    }

    /// Steps added up, oldest first. A watch prints only what changed, so there the rest of
    /// `listed` is unchanged.
    pub(crate) fn sum(steps: &[&Self], listed: Option<&'a Snapshot>) -> Option<Self> {
        let (first, last) = (steps.first()?, steps.last()?);
        let mut elapsed = Some(Elapsed { seconds: 0.0, clock: Clock::Interval });
        let mut of_unit = Sums::starting_at(listed.map(|listed| &listed.of_unit));
        let mut of_port = Sums::starting_at(listed.map(|listed| &listed.of_port));
        for step in steps {
            elapsed = elapsed.zip(step.elapsed).map(|(sum, more)| sum.plus(more));
            of_unit.add(&step.of_unit);
            of_port.add(&step.of_port);
        }
        // Outside a watch, a counter that some samples lack has no change over the whole.
        let least_steps = if first.is_watch { 0 } else { steps.len() };
        Some(Self {
            from: first.from,
            to: last.to,
            elapsed,
            restart: steps.iter().filter_map(|step| step.restart).max(),
            is_watch: first.is_watch,
            of_unit: of_unit.finish(least_steps),
            of_port: of_port.finish(least_steps),
        })
    }

    pub(crate) fn seconds(&self) -> Option<f64> {
        self.elapsed.map(|elapsed| elapsed.seconds)
    }

    /// `None` unless both ends are dated.
    pub(crate) fn period(&self) -> Option<Period> {
        Some(Period { from: self.from.when.collected?, to: self.to.when.collected? })
    }

    pub(crate) fn deltas(&self) -> impl Iterator<Item = &Delta<'a>> {
        self.of_port.iter().chain(self.of_unit.iter())
    }

    /// `None` unless it is known.
    pub(crate) fn change_of(&self, counter: &str) -> Option<i128> {
        self.deltas().filter(|delta| delta.counter.name == counter).find_map(|delta| delta.amount)
    }

    pub(crate) fn has_a_set_back(&self) -> bool {
        self.restart.is_some() || self.deltas().any(Delta::is_set_back)
    }
}

fn link_time(of_unit: &[Pair<'_>], ltp_ns: Option<f64>) -> Option<Elapsed> {
    let good = of_unit.iter().find(|pair| pair.after.counter.plays(Role::GoodLinkPackets))?;
    // A read that failed gives 0.
    if good.before.raw == 0 || good.after.raw <= good.before.raw {
        return None;
    }
    Elapsed::of_link_packets((good.after.raw - good.before.raw) as f64, ltp_ns)
}

/// Each counter's changes added up.
#[derive(Default)]
struct Sums<'a> {
    sums: Vec<Delta<'a>>,
    /// For each, in how many steps it had one.
    steps: Vec<usize>,
    /// Present while there is one sum for each of its counters, in its order.
    list: Option<&'a CounterList>,
    /// Filled when first needed, since steps nearly always list the same counters in one order.
    places: FxHashMap<&'a str, usize>,
}

impl<'a> Sums<'a> {
    fn starting_at(unchanged: Option<&'a Readings>) -> Self {
        let readings = unchanged.into_iter().flat_map(Readings::iter);
        let unchanged: Vec<_> =
            readings.filter(|found| found.is_readable()).map(Delta::unchanged).collect();
        let mut sums = Self::default();
        sums.add(&Deltas { all: unchanged, list: None });
        sums
    }

    fn add(&mut self, deltas: &Deltas<'a>) {
        if self.sums.is_empty() {
            self.sums = deltas.to_vec();
            self.steps = vec![1; deltas.len()];
            self.list = deltas.list;
            return;
        }
        for (usual, delta) in deltas.iter().enumerate() {
            let place = match self.sums.get(usual) {
                Some(sum) if Arc::ptr_eq(sum.counter, delta.counter) => usual,
                _ => self.place_of(&delta.counter.name),
            };
            if place == self.sums.len() {
                self.list = None;
                self.sums.push(*delta);
                self.steps.push(1);
            } else {
                self.sums[place].add(delta);
                self.steps[place] += 1;
            }
        }
    }

    /// The next free one, for a counter that is new.
    fn place_of(&mut self, name: &'a str) -> usize {
        if self.places.is_empty() {
            self.places.extend(self.sums.iter().map(|sum| sum.counter.name.as_str()).zip(0..));
        }
        *self.places.entry(name).or_insert(self.sums.len())
    }

    fn finish(mut self, least_steps: usize) -> Deltas<'a> {
        let mut steps = self.steps.into_iter();
        self.sums.retain(|_| steps.next() >= Some(least_steps));
        let list = self.list.filter(|list| list.len() == self.sums.len());
        Deltas { all: self.sums, list }
    }
}
