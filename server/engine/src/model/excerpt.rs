//! The hosts and the time that a user asks about, such as a job's.

use hfilens_base::hosts::{may_be_same, short_key};
use jiff::{SignedDuration, Timestamp};
use rustc_hash::FxHashMap;

/// A job's hooks run a moment after the times that its scheduler records.
const SLACK: SignedDuration = SignedDuration::from_secs(5);
/// Time that the samples miss may hide a fault, where time to spare only waters one down.
const COST_OF_MISSING: f64 = 2.0;

/// A part of the input. The default is all of it.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    /// All hosts if `None`.
    pub hosts: Option<HostFilter>,
    /// From the first sample if `None`.
    pub from: Option<Timestamp>,
    /// To the last if `None`.
    pub to: Option<Timestamp>,
    /// What happened between the samples is asked, so what their first totals hold is left out.
    pub is_job: bool,
}

/// Hosts by their full or short names, in any letter case.
#[derive(Clone, Debug)]
pub struct HostFilter {
    by_short_name: FxHashMap<String, Vec<String>>,
}

/// Indexes of a first and a last sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cover {
    pub(crate) first: usize,
    pub(crate) last: usize,
}

impl HostFilter {
    /// Of these hosts.
    pub fn new(names: impl IntoIterator<Item = String>) -> Self {
        let mut by_short_name: FxHashMap<String, Vec<String>> = FxHashMap::default();
        for name in names {
            by_short_name.entry(short_key(&name)).or_default().push(name);
        }
        Self { by_short_name }
    }

    pub(crate) fn has(&self, host: &str) -> bool {
        let mut namesakes = self.by_short_name.get(&short_key(host)).into_iter().flatten();
        namesakes.any(|name| may_be_same(name, host))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_short_name.values().flatten().map(String::as_str)
    }
}

impl Excerpt {
    /// Whether the host is asked about.
    pub fn has_host(&self, host: &str) -> bool {
        self.hosts.as_ref().is_none_or(|hosts| hosts.has(host))
    }

    pub(crate) fn has_times(&self) -> bool {
        self.is_job || self.from.is_some() || self.to.is_some()
    }

    /// The samples, of these sorted times, that best cover it. A job needs two.
    pub(crate) fn cover(&self, times: &[Timestamp]) -> Option<Cover> {
        let last_of_all = times.len().checked_sub(1)?;
        let around = Cover {
            first: self.from.map_or(0, |from| up_to(times, from).saturating_sub(1)),
            last: self.to.map_or(last_of_all, |to| before(times, to).min(last_of_all)),
        };
        let mut cover = around;
        if let Some(from) = self.from
            && let Some(&inner) = times.get(around.first + 1)
            && is_nearer(inner, times[around.first], from)
        {
            cover.first += 1;
        }
        if let Some(to) = self.to
            && let Some(inner) = around.last.checked_sub(1)
            && is_nearer(times[inner], times[around.last], to)
        {
            cover.last = inner;
        }
        if self.is_job && cover.first >= cover.last {
            cover = around;
        }
        // A short job's two samples can be of one second.
        cover = Cover {
            first: before(times, times[cover.first.min(cover.last)]),
            last: up_to(times, times[cover.last.max(cover.first)]) - 1,
        };
        if self.is_job && cover.first == cover.last {
            cover = self.widened(cover, times)?;
        }

        let is_too_late = self.to.is_some_and(|to| times[cover.first].duration_since(to) > SLACK);
        let is_too_early =
            self.from.is_some_and(|from| from.duration_since(times[cover.last]) > SLACK);
        if is_too_late || is_too_early { None } else { Some(cover) }
    }

    /// For a job that is over by the time of its first sample, whose second follows at once.
    fn widened(&self, only: Cover, times: &[Timestamp]) -> Option<Cover> {
        let next = *times.get(only.last + 1)?;
        if next.duration_since(self.to?) <= SLACK {
            Some(Cover { last: only.last + 1, ..only })
        } else {
            None
        }
    }
}

/// How many of the times are before this one.
fn before(times: &[Timestamp], time: Timestamp) -> usize {
    times.partition_point(|&sample| sample < time)
}

fn up_to(times: &[Timestamp], time: Timestamp) -> usize {
    times.partition_point(|&sample| sample <= time)
}

/// Whether the sample inside the excerpt stands for its edge better than the one outside.
fn is_nearer(inner: Timestamp, outer: Timestamp, edge: Timestamp) -> bool {
    let distance = |time: Timestamp| time.duration_since(edge).as_secs_f64().abs();
    COST_OF_MISSING * distance(inner) < distance(outer)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cover(times: &[i64], from: Option<i64>, to: Option<i64>) -> Option<(usize, usize)> {
        let at = |second| Timestamp::from_second(second).unwrap();
        let times: Vec<_> = times.iter().copied().map(at).collect();
        let excerpt =
            Excerpt { hosts: None, from: from.map(at), to: to.map(at), is_job: from.is_some() };
        excerpt.cover(&times).map(|cover| (cover.first, cover.last))
    }

    #[test]
    fn the_samples_that_best_cover_a_time_are_chosen() {
        let days = [0, 2400, 4800, 7200];
        for (from, to, expected) in [
            (Some(2400), Some(4800), Some((1, 2))),
            (Some(2390), Some(4810), Some((1, 2))),
            // Missing half of a step costs more than having half a step to spare.
            (Some(1200), Some(6000), Some((0, 3))),
            (Some(2500), Some(2600), Some((1, 2))),
            (Some(2300), Some(2500), Some((0, 2))),
            (Some(5000), None, Some((2, 3))),
            (None, Some(2900), Some((0, 1))),
            (None, Some(100), Some((0, 0))),
            (None, Some(-100), None),
            (Some(7300), Some(9000), None),
            (Some(-900), Some(-100), None),
        ] {
            assert_eq!(cover(&days, from, to), expected, "{from:?} to {to:?}");
        }
    }

    #[test]
    fn a_jobs_own_samples_are_chosen_however_short_it_is() {
        assert_eq!(cover(&[10, 50, 101, 161, 300], Some(100), Some(160)), Some((2, 3)));
        assert_eq!(cover(&[100, 100], Some(100), Some(100)), Some((0, 1)));
        assert_eq!(cover(&[101, 102], Some(100), Some(100)), Some((0, 1)));
        assert_eq!(cover(&[100, 101], Some(100), Some(100)), Some((0, 1)));
        assert_eq!(cover(&[161], Some(100), Some(160)), None);
    }
}
