//! A port's samples, each with its unit's counters beside it, and the totals that they come to.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use crate::catalog::Role;
use crate::model::{Adapter, Joined, Link, Node, Port, Quality, Reading, Readings, Series, When};

/// All that is known of a port at one moment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Snapshot {
    /// An index into the node's moments.
    pub(crate) moment: usize,
    pub(crate) when: When,
    pub(crate) of_unit: Readings,
    pub(crate) of_port: Readings,
    pub(crate) link: Link,
    /// It is the output of `hfi1stats -z`, where a counter that is absent is zero.
    pub(crate) omits_zeros: bool,
}

impl Snapshot {
    /// What is said of an adapter, such as its model, holds for each of its ports.
    pub(crate) fn new(node: &Node, moment: usize, unit: Joined, port: Joined) -> Self {
        let mut link = port.link;
        link.fill_from(&unit.link);
        let when = node.moments[moment].when;
        Self {
            moment,
            when,
            of_unit: unit.readings,
            of_port: port.readings,
            link,
            omits_zeros: false,
        }
    }
}

pub(crate) struct History {
    /// The samples of totals, oldest first.
    pub(super) samples: Vec<Snapshot>,
    /// In a comparison, how many of the samples are of the earlier side.
    pub(super) baseline: usize,
    /// Watch mode's changes. A tick in which the port is not listed is here, and empty.
    pub(super) ticks: Vec<Snapshot>,
}

impl History {
    /// `port` is `None` for the counters of the adapter alone.
    pub(crate) fn of(node: &Node, adapter: &Adapter, port: Option<&Port>) -> Self {
        let no_port = Series::default();
        let mut history =
            Self::new(node, &adapter.series, port.map_or(&no_port, |port| &port.series));
        for sample in &mut history.samples {
            sample.omits_zeros = omits_zeros(node, adapter, sample.moment);
        }
        history.fill_in_zeros();
        history
    }

    pub(crate) fn of_driver(node: &Node) -> Self {
        Self::new(node, &node.driver, &Series::default())
    }

    fn new(node: &Node, unit: &Series, port: &Series) -> Self {
        let entries = unit.entries().iter().chain(port.entries());
        let mut moments: BTreeSet<_> = entries.map(|entry| entry.moment).collect();
        // A watch lists only what changed, so a tick that leaves the port out is time for it too.
        if moments.iter().any(|&moment| node.moments[moment].when.is_tick())
            || is_watched(node, unit, port)
        {
            moments.extend(
                node.judged_moments().filter(|&moment| node.moments[moment].when.is_tick()),
            );
        }

        let mut history = Self { samples: Vec::with_capacity(1), baseline: 0, ticks: Vec::new() };
        for moment in moments {
            let snapshot = Snapshot::new(
                node,
                moment,
                Joined::of(unit.at(moment)),
                Joined::of(port.at(moment)),
            );
            let is_earlier_side = moment < node.baseline;
            if !snapshot.when.is_tick() {
                history.baseline += usize::from(is_earlier_side);
                history.samples.push(snapshot);
            } else if !is_earlier_side {
                history.ticks.push(snapshot);
            }
        }
        history
    }

    /// Gives each `-z` sample a zero for every counter that a later sample lists.
    fn fill_in_zeros(&mut self) {
        if self.samples.len() < 2 || !self.samples.iter().any(|sample| sample.omits_zeros) {
            return;
        }
        let mut later = Snapshot::default();
        for sample in self.samples.iter_mut().rev() {
            let own = sample.clone();
            if sample.omits_zeros {
                sample.of_unit = with_zeros(&sample.of_unit, &later.of_unit);
                sample.of_port = with_zeros(&sample.of_port, &later.of_port);
            }
            later.of_unit.absorb(&own.of_unit);
            later.of_port.absorb(&own.of_port);
        }
    }

    /// The samples that are judged: in a comparison, those of the later side.
    pub(crate) fn judged(&self) -> &[Snapshot] {
        &self.samples[self.baseline..]
    }

    /// Whether every sample lists the same counters.
    pub(crate) fn is_uniform(&self) -> bool {
        self.samples.windows(2).all(|pair| {
            pair[0].of_unit.lists_as(&pair[1].of_unit) && pair[0].of_port.lists_as(&pair[1].of_port)
        })
    }

    /// Whether it has the ticks of a watch.
    pub(crate) fn has_ticks(&self) -> bool {
        !self.ticks.is_empty()
    }

    /// Every sample and tick, on either side of a comparison.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Snapshot> {
        self.samples.iter().chain(&self.ticks)
    }

    /// Each counter's latest total. A later tool that does not list a counter never hides it.
    pub(crate) fn totals(&self) -> Option<Snapshot> {
        latest_of(self.judged())
    }

    /// The totals; for a watch that printed none, whatever its ticks list.
    pub(crate) fn listed(&self) -> Snapshot {
        self.totals().or_else(|| latest_of(&self.ticks)).unwrap_or_default()
    }

    /// The date of the last sample that lists the counter.
    pub(crate) fn last_read(&self, counter: &str) -> Option<Timestamp> {
        let lists = |sample: &&Snapshot| {
            sample.of_port.get(counter).or(sample.of_unit.get(counter)).is_some()
        };
        self.judged().iter().rfind(lists)?.when.collected
    }

    /// The packets that the port received after one moment and up to another.
    pub(super) fn received_between(&self, from: usize, to: usize, is_watch: bool) -> f64 {
        if is_watch {
            let ticks = self.ticks.iter().filter(|tick| (from..=to).contains(&tick.moment));
            return ticks.filter_map(Snapshot::received).sum();
        }
        let received_at = |moment| {
            let place = self.samples.binary_search_by_key(&moment, |sample| sample.moment).ok()?;
            self.samples[place].received()
        };
        match (received_at(from), received_at(to)) {
            (Some(before), Some(after)) => (after - before).max(0.0),
            _ => 0.0,
        }
    }
}

impl Snapshot {
    pub(crate) fn readings(&self) -> impl Iterator<Item = Reading<'_>> {
        self.of_port.iter().chain(self.of_unit.iter())
    }

    /// The port's packets received, by the count that no fabric tool clears.
    pub(super) fn received(&self) -> Option<f64> {
        let is_wanted = |found: &Reading<'_>| {
            found.counter.plays(Role::PacketsReceived) && found.counter.plays(Role::NeverCleared)
        };
        self.of_port.iter().find(is_wanted).map(|reading| reading.count())
    }
}

/// Whether a watch on this node covers these series, even if nothing in them changed.
fn is_watched(node: &Node, unit: &Series, port: &Series) -> bool {
    let mut readings =
        unit.entries().iter().chain(port.entries()).flat_map(|entry| entry.readings.iter());
    node.moments.iter().any(|moment| moment.when.is_tick()) && readings.any(is_of_hfi1stats)
}

/// No zero at all, yet interrupts beside traffic, which no grep would pick.
fn omits_zeros(node: &Node, adapter: &Adapter, moment: usize) -> bool {
    let series =
        std::iter::once(&adapter.series).chain(adapter.ports.iter().map(|port| &port.series));
    let mut witnesses = FxHashSet::default();
    for reading in
        series.flat_map(|series| series.at(moment)).flat_map(|entry| entry.readings.iter())
    {
        if reading.raw == 0 {
            return false;
        }
        if reading.counter.plays(Role::AlwaysCounting) {
            witnesses.insert(reading.name());
        }
    }
    !witnesses.is_empty() && witnesses.len() == node.catalog.playing(Role::AlwaysCounting).len()
}

/// The rows of opainfo and opapmaquery have spaces in their names.
fn is_of_hfi1stats(reading: Reading<'_>) -> bool {
    reading.counter.is_omni_path() == Some(true) && !reading.name().contains(' ')
}

fn with_zeros(own: &Readings, later: &Readings) -> Readings {
    let listed: FxHashSet<_> = own.iter().map(|reading| reading.name()).collect();
    let mut readings: Vec<_> = own.iter().collect();
    for reading in later.iter() {
        if is_of_hfi1stats(reading) && !listed.contains(reading.name()) {
            readings.push(Reading { raw: 0, quality: Quality::Exact, ..reading });
        }
    }
    Readings::from_readings(&readings)
}

fn latest_of(samples: &[Snapshot]) -> Option<Snapshot> {
    let (last, earlier) = samples.split_last()?;
    let mut latest = last.clone();
    if earlier.is_empty() {
        return Some(latest);
    }
    let mut of_unit = Carried::from(&last.of_unit);
    let mut of_port = Carried::from(&last.of_port);
    let mut most_given = last.of_unit.len() + last.of_port.len();
    for sample in earlier.iter().rev() {
        let given = of_unit.add(&sample.of_unit, latest.omits_zeros)
            + of_port.add(&sample.of_port, latest.omits_zeros);
        // The totals cover the uptime of the sample that most of them come from.
        if given > most_given {
            most_given = given;
            latest.when = sample.when;
        }
        latest.link.carry_from(&sample.link);
        latest.omits_zeros |= sample.omits_zeros;
    }
    latest.of_unit = of_unit.finish();
    latest.of_port = of_port.finish();
    Some(latest)
}

/// The last sample's readings, and those that only earlier samples have.
struct Carried<'a> {
    last: &'a Readings,
    added: Vec<Reading<'a>>,
    /// Filled when first needed, since most samples list the same counters as the last.
    names: FxHashSet<&'a str>,
}

impl<'a> Carried<'a> {
    fn from(last: &'a Readings) -> Self {
        Self { last, added: Vec::new(), names: FxHashSet::default() }
    }

    /// Returns how many readings it took. After `-z`, what hfi1stats no longer lists is zero.
    fn add(&mut self, earlier: &'a Readings, is_before_z: bool) -> usize {
        if earlier.lists_as(self.last) {
            return 0;
        }
        if self.names.is_empty() {
            self.names.extend(self.last.iter().map(|reading| reading.name()));
        }
        let before = self.added.len();
        for reading in earlier.iter() {
            if !(is_before_z && is_of_hfi1stats(reading)) && self.names.insert(reading.name()) {
                self.added.push(reading);
            }
        }
        self.added.len() - before
    }

    fn finish(self) -> Readings {
        if self.added.is_empty() {
            return self.last.clone();
        }
        Readings::from_readings(&self.last.iter().chain(self.added).collect::<Vec<_>>())
    }
}
