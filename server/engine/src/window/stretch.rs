//! Which samples to compare. A counter's change runs through the samples that list it, so tools
//! that ran at different times each get a stretch of their own. Most ports have one.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::history::{History, Snapshot};
use super::interval::Interval;

/// Past this, the counters of a port come and go too much to follow each.
const MAX_STRETCHES: usize = 32;

/// How to time a step whose samples have no clock.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub(crate) given_seconds: Option<f64>,
    pub(crate) ltp_ns: Option<f64>,
}

pub(crate) struct Stretch<'a> {
    pub(crate) whole: Interval<'a>,
    /// Empty when the whole is one step.
    pub(crate) steps: Vec<Interval<'a>>,
}

#[derive(Default)]
pub(crate) struct Stretches<'a> {
    /// The one that gives the port its figures.
    pub(crate) main: Option<Stretch<'a>>,
    pub(crate) others: Vec<Stretch<'a>>,
    /// There were more than could be followed.
    pub(crate) is_incomplete: bool,
}

impl<'a> Stretches<'a> {
    /// `listed` is the history's own [`History::listed`].
    pub(crate) fn of(history: &'a History, listed: &'a Snapshot, timing: Timing) -> Self {
        let mut stretches = Self::default();
        if history.samples.len() < 2 && history.ticks.is_empty() {
            return stretches;
        }
        let watch = Stretch::of_watch(&history.ticks, listed);
        let mut candidates = Vec::new();
        let mut others = Vec::new();
        // A comparison is about its two sides, and whatever lies within the later one comes second.
        let within = if history.baseline > 0 { &mut others } else { &mut candidates };
        within.extend(watch);
        within.extend(stretches.along(paths(history.judged(), 0), history.judged(), timing));
        if history.baseline > 0 {
            candidates = stretches.along(
                paths(&history.samples, history.baseline),
                &history.samples,
                timing,
            );
        }

        // A port's figures cannot come from its unit's counters alone.
        let is_fit =
            |stretch: &Stretch<'_>| listed.of_port.is_empty() || !stretch.whole.of_port.is_empty();
        stretches.main = candidates.iter().position(is_fit).map(|place| candidates.remove(place));
        stretches.others = candidates;
        stretches.others.append(&mut others);
        stretches
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Stretch<'a>> {
        self.main.iter().chain(&self.others)
    }

    fn along(
        &mut self,
        paths: Vec<Vec<usize>>,
        samples: &'a [Snapshot],
        timing: Timing,
    ) -> Vec<Stretch<'a>> {
        self.is_incomplete |= paths.len() > MAX_STRETCHES;
        let mut stretches = Vec::new();
        for path in paths.into_iter().take(MAX_STRETCHES) {
            let mut steps = Vec::with_capacity(path.len() - 1);
            for (before, after) in path.into_iter().map(|place| &samples[place]).tuple_windows() {
                steps.push(Interval::between(before, after, timing.given_seconds, timing.ltp_ns));
            }
            let whole = match steps.len() {
                1 => steps.pop(),
                _ => Interval::sum(&steps.iter().collect_vec(), None),
            };
            stretches.extend(whole.and_then(|whole| Stretch::new(whole, steps)));
        }
        stretches
    }
}

impl<'a> Stretch<'a> {
    fn new(whole: Interval<'a>, steps: Vec<Interval<'a>>) -> Option<Self> {
        whole.deltas().next()?;
        Some(Self { whole, steps })
    }

    fn of_watch(ticks: &'a [Snapshot], listed: &'a Snapshot) -> Option<Self> {
        let mut steps: Vec<_> = ticks.iter().map(Interval::of_tick).collect();
        let whole = Interval::sum(&steps.iter().collect_vec(), Some(listed))?;
        if steps.len() == 1 {
            steps.clear();
        }
        Self::new(whole, steps)
    }

    /// The runs of steps before, between and after the set-backs, each added up. None if nothing
    /// was set back.
    pub(crate) fn between_set_backs(&self) -> impl Iterator<Item = Interval<'a>> {
        let runs = self.steps.split(Interval::has_a_set_back);
        let runs = runs.filter(|run| run.len() < self.steps.len());
        runs.filter_map(|run| Interval::sum(&run.iter().collect_vec(), None))
    }

    /// Its steps, even if it is only one.
    pub(crate) fn each_step(&self) -> &[Interval<'a>] {
        if self.steps.is_empty() { std::slice::from_ref(&self.whole) } else { &self.steps }
    }

    /// The sum of the steps whose changes are known, so that a reboot or a clear costs one step and
    /// not the rest. `None` if that is the whole, or nothing.
    pub(crate) fn without_set_backs(&self) -> Option<Interval<'a>> {
        if !self.whole.has_a_set_back() {
            return None;
        }
        let mut kept = self.steps.iter().filter(|step| !step.has_a_set_back()).collect_vec();
        // Where a fabric tool clears some counters all the time, the others still count.
        if 2 * kept.len() < self.steps.len() {
            kept = self.steps.iter().filter(|step| step.restart.is_none()).collect();
        }
        Interval::sum(&kept, None)
    }
}

/// Each different list of the samples that have a counter, that of the most counters first. With a
/// baseline, a list is only the last such sample of each side.
fn paths(samples: &[Snapshot], baseline: usize) -> Vec<Vec<usize>> {
    let shortened = |path: Vec<usize>| {
        if baseline == 0 {
            return path;
        }
        let (earlier, later) = path.split_at(path.partition_point(|&place| place < baseline));
        earlier.last().into_iter().chain(later.last()).copied().collect()
    };

    let mut paths = Vec::new();
    if samples.windows(2).all(|pair| are_alike(&pair[0], &pair[1])) {
        paths.push(shortened((0..samples.len()).collect()));
    } else {
        let mut listings: FxHashMap<(bool, &str), Vec<usize>> = FxHashMap::default();
        for (place, sample) in samples.iter().enumerate() {
            for (is_of_port, readings) in [(false, &sample.of_unit), (true, &sample.of_port)] {
                for reading in readings.iter().filter(|reading| reading.is_readable()) {
                    listings.entry((is_of_port, reading.name())).or_default().push(place);
                }
            }
        }
        let counts = listings.into_values().map(shortened).counts();
        let by_size = counts.into_iter().map(|(path, counters)| (Reverse(counters), Reverse(path)));
        paths.extend(by_size.sorted().map(|(_, Reverse(path))| path));
    }
    paths.retain(|path| path.len() > 1);
    paths
}

fn are_alike(a: &Snapshot, b: &Snapshot) -> bool {
    a.of_unit.reads_as(&b.of_unit) && a.of_port.reads_as(&b.of_port)
}
