//! Joins what different tools or files say about the same host.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::{Device, Dump, Host, Problem, Quality, Reading, Readings, Sample};

/// Decides, from our quality and theirs, whether their reading replaces ours.
type Replaces = fn(Quality, Quality) -> bool;

const IF_BETTER: Replaces = |ours, theirs| theirs < ours;
const NEVER: Replaces = |_, _| false;

impl Readings {
    /// Adds the counters that `other` alone has, and takes its reading where that is better.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.merge(other, IF_BETTER);
    }

    fn merge(&mut self, other: &Self, replaces: Replaces) {
        if self.is_empty() {
            return self.clone_from(other);
        }
        let mut merged: Vec<_> = self.iter().collect();
        let places: FxHashMap<_, _> = merged.iter().map(Reading::name).zip(0..).collect();
        for reading in other.iter() {
            match places.get(reading.name()) {
                Some(&place) if replaces(self.qualities[place], reading.quality) => {
                    merged[place] = reading
                }
                Some(_) => {}
                None => merged.push(reading),
            }
        }
        *self = Self::from_readings(&merged);
    }
}

impl Sample {
    /// Takes what only `other` has. Each call costs the sample's size, so it stops at more than any host lists.
    fn carry(&mut self, other: &Self) {
        const MAX_SIZE: usize = 5000;
        let readings = self.driver.iter().chain(self.devices.iter().flat_map(Device::all_readings));
        if self.devices.len() + readings.take(MAX_SIZE).count() < MAX_SIZE {
            self.merge(other, NEVER);
        }
    }

    fn merge(&mut self, other: &Self, replaces: Replaces) {
        self.collected = self.collected.or(other.collected);
        self.uptime_s = self.uptime_s.or(other.uptime_s);
        self.driver.merge(&other.driver, replaces);
        let places: FxHashMap<_, _> =
            self.devices.iter().map(|device| device.key().to_owned()).zip(0..).collect();
        for theirs in &other.devices {
            match places.get(theirs.key()) {
                Some(&place) => self.devices[place].merge(theirs, replaces),
                None => self.devices.push(theirs.clone()),
            }
        }
    }
}

impl Device {
    fn merge(&mut self, other: &Self, replaces: Replaces) {
        self.readings.merge(&other.readings, replaces);
        for theirs in &other.ports {
            match self.ports.iter_mut().find(|port| port.number == theirs.number) {
                Some(port) => {
                    port.readings.merge(&theirs.readings, replaces);
                    port.link.fill_from(&theirs.link);
                }
                None => self.ports.push(theirs.clone()),
            }
        }
    }
}

impl Host {
    /// The last totals. A tool that ran only once in the same sitting still counts, so its
    /// readings are carried forward; those of an earlier collection are not, nor into `-z`, where absent is zero.
    pub(crate) fn latest(&self) -> Option<Cow<'_, Sample>> {
        let mut totals = self.samples.iter().rev().filter(|sample| sample.interval_s.is_none());
        let mut latest = Cow::Borrowed(totals.next()?);
        let omits_zeros = |sample: &Sample| sample.devices.iter().any(Device::lists_all_but_zeros);
        if latest.collected.is_none() && latest.uptime_s.is_none() && !omits_zeros(&latest) {
            for earlier in
                totals.take_while(|sample| sample.collected.is_none() && sample.uptime_s.is_none())
            {
                latest.to_mut().carry(earlier);
            }
        }
        Some(latest)
    }

    /// Every device, port and counter that any sample lists, for a watch that printed no totals.
    pub(crate) fn everything_listed(&self) -> Sample {
        let mut all = Sample::default();
        self.samples.iter().for_each(|sample| all.carry(sample));
        all
    }

    /// Whether the two hold a counter of the same port, and so cannot be parts of one snapshot.
    fn overlaps(&self, other: &Self) -> bool {
        let devices = |host: &'_ Self| {
            host.samples.first().map(|sample| sample.devices.clone()).unwrap_or_default()
        };
        devices(self).iter().cartesian_product(&devices(other)).any(|(ours, theirs)| {
            let names: rustc_hash::FxHashSet<_> =
                ours.all_readings().map(|reading| reading.name()).collect();
            ours.key() == theirs.key()
                && theirs.all_readings().any(|reading| names.contains(reading.name()))
        })
    }

    fn is_dated(&self) -> bool {
        self.samples.iter().all(|sample| sample.collected.is_some())
    }
}

/// Joins another tool's view of the same moment into `host`.
pub fn absorb(host: &mut Host, other: &Host) {
    for (place, theirs) in other.samples.iter().enumerate() {
        match host.samples.get_mut(place) {
            Some(ours) => ours.merge(theirs, IF_BETTER),
            None => host.samples.push(theirs.clone()),
        }
    }
}

/// Leaves each host once. Dated files become samples over time, files of different tools are
/// joined, and anything else is a problem, since nothing says which file is current.
pub fn one_entry_per_host(dump: &mut Dump) {
    let mut places: FxHashMap<String, usize> = FxHashMap::default();
    let mut hosts: Vec<Host> = Vec::with_capacity(dump.hosts.len());
    for mut host in dump.hosts.drain(..) {
        let place = *places.entry(host.name.clone()).or_insert(hosts.len());
        let Some(known) = hosts.get_mut(place) else {
            hosts.push(host);
            continue;
        };
        if known.is_dated() && host.is_dated() {
            if host.samples.last().map(|last| last.collected)
                > known.samples.last().map(|last| last.collected)
            {
                known.source = host.source;
            }
            known.samples.append(&mut host.samples);
            known.samples.sort_by_key(|sample| sample.collected);
            known.samples.dedup_by_key(|sample| (sample.collected, sample.uptime_s));
        } else if known.overlaps(&host) {
            let message = format!(
                "left out: the host is also in {}, and no `# collected` header says which is later",
                known.source
            );
            dump.problems.push(Problem::of_host(&host, message));
        } else {
            absorb(known, &host);
        }
    }
    dump.hosts = hosts;
}
