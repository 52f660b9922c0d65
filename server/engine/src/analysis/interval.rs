//! A port's changes over all of a host's samples, step by step.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::delta::{self, Delta, Gap};
use crate::catalog::Profile;
use crate::checks::Finding;
use crate::model::{Device, Port, Readings, Sample};
use crate::window::Restart;

/// A host's samples, with their devices found by key.
pub(super) struct History<'a> {
    samples: Vec<(&'a Sample, FxHashMap<&'a str, &'a Device>)>,
    /// The samples after the first are changes, not totals.
    pub(super) is_watch: bool,
    /// The time between samples, where their headers do not give it.
    given_seconds: Option<f64>,
}

/// What changed from one sample to another.
#[derive(Clone, Debug, Default)]
pub(super) struct Interval<'a> {
    pub(super) seconds: Option<f64>,
    /// The time is OPA100's link time.
    pub(super) is_estimate: bool,
    pub(super) restart: Option<Restart>,
    pub(super) of_unit: Vec<Delta<'a>>,
    pub(super) of_port: Vec<Delta<'a>>,
}

impl<'a> Interval<'a> {
    pub(super) fn deltas(&self) -> impl Iterator<Item = &Delta<'a>> {
        self.of_port.iter().chain(&self.of_unit)
    }

    /// Whether the change of the finding's main counter is known.
    pub(super) fn knows_change_of(&self, finding: &Finding) -> bool {
        self.deltas().any(|delta| {
            delta.amount.is_some() && finding.counters.first() == Some(&delta.counter.name)
        })
    }
}

impl<'a> History<'a> {
    pub(super) fn new(samples: &'a [Sample], given_seconds: Option<f64>) -> Self {
        let indexed = |sample: &'a Sample| {
            (sample, sample.devices.iter().map(|device| (device.key(), device)).collect())
        };
        let is_watch = samples.iter().any(|sample| sample.interval_s.is_some());
        // One sample of totals has no history.
        let samples = if is_watch || samples.len() > 1 { samples } else { &[] };
        Self { samples: samples.iter().map(indexed).collect(), is_watch, given_seconds }
    }

    /// The port in every sample that has it.
    pub(super) fn appearances(
        &self,
        key: &str,
        number: Option<u8>,
    ) -> impl Iterator<Item = &'a Port> {
        self.samples.iter().filter_map(move |(_, devices)| devices.get(key)?.port(number))
    }

    /// The port's steps, in order. `port` is `None` for a device that has no ports.
    pub(super) fn steps(
        &self,
        key: &str,
        port: Option<Option<u8>>,
        profile: &Profile,
    ) -> Vec<Interval<'a>> {
        let of_port = |device: &'a Device| Some(&device.port(port?)?.readings);
        if self.is_watch {
            let ticks = self.samples.iter().filter(|(sample, _)| sample.interval_s.is_some());
            let step = |(sample, devices): &(&Sample, FxHashMap<_, &'a Device>)| Interval {
                seconds: sample.interval_s,
                of_unit: printed(devices.get(key).map(|device| &device.readings)),
                of_port: printed(devices.get(key).and_then(|device| of_port(device))),
                ..Interval::default()
            };
            return ticks.map(step).collect();
        }
        let appearances =
            self.samples.iter().filter_map(|(sample, devices)| Some((*sample, *devices.get(key)?)));
        let with_port =
            appearances.filter(|&(_, device)| port.is_none() || of_port(device).is_some());
        let step = |((earlier, before), (later, after)): (
            (&Sample, &'a Device),
            (&Sample, &'a Device),
        )| {
            let pair_up =
                if before.lists_all_but_zeros() { delta::pairs_from_zero } else { delta::pairs };
            let port_pairs =
                of_port(before).zip(of_port(after)).map(|(before, after)| pair_up(before, after));
            let pairs =
                (pair_up(&before.readings, &after.readings), port_pairs.unwrap_or_default());
            step(Gap::between(earlier, later, self.given_seconds), pairs, profile.ltp_ns)
        };
        with_port.tuple_windows().map(step).collect()
    }

    pub(super) fn driver_steps(&self) -> Vec<Interval<'a>> {
        let samples = self.samples.iter().map(|&(sample, _)| sample);
        if self.is_watch {
            let ticks = samples.filter(|sample| sample.interval_s.is_some());
            return ticks
                .map(|tick| Interval {
                    of_unit: printed(Some(&tick.driver)),
                    ..Interval::default()
                })
                .collect();
        }
        let step = |(before, after): (&'a Sample, &'a Sample)| {
            step(
                Gap::between(before, after, self.given_seconds),
                (delta::pairs(&before.driver, &after.driver), Vec::new()),
                None,
            )
        };
        samples.tuple_windows().map(step).collect()
    }

    /// The steps added up. Watch mode prints only what changed, so there the rest of `totals` is unchanged.
    pub(super) fn whole(
        &self,
        steps: &[Interval<'a>],
        totals: [Option<&'a Readings>; 2],
    ) -> Option<Interval<'a>> {
        let is_watch = self.is_watch;
        if steps.len() <= 1 && !is_watch {
            return steps.first().cloned();
        }
        let sum = |totals: Option<&'a Readings>,
                   pick: for<'s> fn(&'s Interval<'a>) -> &'s [Delta<'a>]| {
            let unchanged = totals
                .filter(|_| is_watch)
                .into_iter()
                .flat_map(Readings::iter)
                .filter(|reading| reading.value().is_some());
            let unchanged = unchanged.map(Delta::unchanged);
            let mut places = FxHashMap::default();
            let mut sums: Vec<(Delta<'a>, usize)> = Vec::new();
            for delta in unchanged.chain(steps.iter().flat_map(pick).copied()) {
                let place = *places.entry(&delta.counter.name).or_insert(sums.len());
                match sums.get_mut(place) {
                    Some((sum, count)) => {
                        sum.add(&delta);
                        *count += 1;
                    }
                    None => sums.push((delta, 1)),
                }
            }
            // A counter that some samples lack has no change over the whole.
            sums.into_iter()
                .filter(|&(_, count)| is_watch || count == steps.len())
                .map(|(sum, _)| sum)
                .collect()
        };
        Some(Interval {
            seconds: steps.iter().map(|step| step.seconds).sum(),
            is_estimate: steps.iter().any(|step| step.is_estimate),
            restart: steps.iter().filter_map(|step| step.restart).max(),
            of_unit: sum(totals[0], |step| &step.of_unit),
            of_port: sum(totals[1], |step| &step.of_port),
        })
    }
}

fn printed(readings: Option<&Readings>) -> Vec<Delta<'_>> {
    readings.into_iter().flat_map(Readings::iter).map(Delta::printed).collect()
}

fn step<'a>(
    gap: Gap,
    (of_unit, of_port): (Vec<delta::Pair<'a>>, Vec<delta::Pair<'a>>),
    ltp_ns: Option<f64>,
) -> Interval<'a> {
    let restart = gap.restart(&of_unit).max(gap.restart(&of_port));
    let link_seconds = || {
        let (before, after) =
            of_unit.iter().find(|(before, _)| before.raw > 0 && before.name() == "DcGoodLTP")?;
        let packets = after
            .raw
            .checked_sub(before.raw)
            .filter(|&packets| packets > 0 && restart.is_none())?;
        Some(packets as f64 * ltp_ns? * 1e-9)
    };
    let seconds = gap.seconds.or_else(link_seconds);
    let deltas = |pairs| delta::deltas(pairs, seconds, restart.is_some());
    Interval {
        seconds,
        is_estimate: gap.seconds.is_none(),
        restart,
        of_unit: deltas(&of_unit),
        of_port: deltas(&of_port),
    }
}
