//! Puts a node's sittings in order of time, and joins those that are one moment.

use rustc_hash::FxHashMap;

use super::share::Share;
use super::sittings::{self, Sitting, has_slipped_back};
use crate::model::{Gap, Problem, When};

/// Runs that could not be sorted may have others between them and the rest of their moment.
const MAX_MOMENTS_BETWEEN: usize = 8;

/// The sittings of one moment; never empty.
pub(super) struct Simultaneous<'a>(pub(super) Vec<Sitting<'a>>);

impl Simultaneous<'_> {
    pub(super) fn when(&self) -> When {
        let mut when = self.0[0].when;
        when.uptime_s = self.0.iter().find_map(|sitting| sitting.when.uptime_s);
        when
    }

    /// Whether a tool gave another value in the sitting, which is then another run of that tool.
    fn conflicts_with(&self, sitting: &Sitting<'_>) -> bool {
        let ours = self.0.iter().flat_map(|known| &known.observations);
        let ours: FxHashMap<_, _> =
            ours.map(|found| ((found.tool, &found.address), found)).collect();
        sitting.observations.iter().any(|theirs| {
            let Some(ours) = ours.get(&(theirs.tool, &theirs.address)) else { return false };
            let pairs = ours.readings.pairs(&theirs.readings);
            ours.link.contradicts(&theirs.link)
                || pairs.iter().any(|pair| pair.before.raw != pair.after.raw)
        })
    }
}

/// A sitting, and those after it in its input that have no time of their own.
struct Run<'a> {
    first: Sitting<'a>,
    rest: Vec<Sitting<'a>>,
}

/// The moments of these shares, oldest first. `first_index` is that of `shares[0]` in its node.
pub(super) fn of<'a>(
    shares: &'a [Share],
    first_index: usize,
    problems: &mut Vec<Problem>,
) -> Vec<Simultaneous<'a>> {
    // Undated inputs share no counter with the others, so their place among them means nothing.
    let mut runs = Vec::new();
    let mut dated = Vec::new();
    for (index, share) in (first_index..).zip(shares) {
        let mut own = runs_of(sittings::of(share, index, problems));
        if own.iter().all(|run| run.first.when.collected.is_some()) {
            dated.append(&mut own);
        } else {
            sort_by_uptime(&mut own);
            runs.append(&mut own);
        }
    }
    sort_by_date(&mut dated);
    runs.append(&mut dated);
    join(runs)
}

fn runs_of(mut sittings: Vec<Sitting<'_>>) -> Vec<Run<'_>> {
    if is_newest_first(&sittings) {
        sittings.reverse();
    }
    let mut runs: Vec<Run<'_>> = Vec::with_capacity(1);
    for sitting in sittings {
        match runs.last_mut() {
            Some(run) if !sitting.when.has_clock() => run.rest.push(sitting),
            _ => runs.push(Run { first: sitting, rest: Vec::new() }),
        }
    }
    runs
}

/// With no clock at all, only the counts can show that samples were pasted in reverse.
fn is_newest_first(sittings: &[Sitting<'_>]) -> bool {
    let is_plain = |sitting: &Sitting<'_>| sitting.when == When::default() && !sitting.is_doubtful;
    sittings.len() > 1
        && sittings.iter().all(is_plain)
        && sittings
            .windows(2)
            .all(|pair| has_slipped_back(&pair[0].observations, &pair[1].observations))
}

/// Without dates, a fall in uptime is a reboot, unless the counts show that the samples are only
/// out of order.
fn sort_by_uptime(runs: &mut [Run<'_>]) {
    let is_one_boot = runs.windows(2).all(|pair| {
        let (a, b) = (&pair[0].first, &pair[1].first);
        match (a.when.uptime_s, b.when.uptime_s) {
            (Some(first), Some(second)) => {
                first <= second || has_slipped_back(&a.observations, &b.observations)
            }
            _ => false,
        }
    });
    if is_one_boot {
        runs.sort_by(by_uptime);
    }
}

fn sort_by_date(runs: &mut [Run<'_>]) {
    if runs.len() < 2 {
        return;
    }
    // Of two runs of a tool in one second, the later has counted more.
    runs.sort_by_cached_key(|run| {
        let readings = run.first.observations.iter().flat_map(|found| found.readings.iter());
        (run.first.when.collected, readings.map(|reading| u128::from(reading.raw)).sum::<u128>())
    });
    // Within one boot, uptime outranks a wall clock that was stepped back.
    let is_same_boot = |a: &Run<'_>, b: &Run<'_>| {
        Gap::between(a.first.when, b.first.when).has_rebooted == Some(false)
    };
    for boot in runs.chunk_by_mut(is_same_boot) {
        boot.sort_by(by_uptime);
    }
}

fn by_uptime(a: &Run<'_>, b: &Run<'_>) -> std::cmp::Ordering {
    let uptime = |run: &Run<'_>| run.first.when.uptime_s.unwrap_or(0.0);
    uptime(a).total_cmp(&uptime(b))
}

fn join(runs: Vec<Run<'_>>) -> Vec<Simultaneous<'_>> {
    let mut moments: Vec<Simultaneous<'_>> = Vec::with_capacity(runs.len());
    // The moments at which runs with a clock began, and that of the last run without one.
    let mut timed: Vec<usize> = Vec::new();
    let mut last_untimed: Option<usize> = None;
    for Run { first, rest } in runs {
        let same_time = if first.when.has_clock() {
            let mut recent = timed.iter().copied().rev().take(MAX_MOMENTS_BETWEEN);
            recent.find(|&place| moments[place].when().is_same_as(first.when))
        } else {
            last_untimed.filter(|&place| !moments[place].when().is_tick() && !first.when.is_tick())
        };
        match same_time {
            Some(place) if !moments[place].conflicts_with(&first) => moments[place].0.push(first),
            _ => {
                if first.when.has_clock() {
                    timed.push(moments.len());
                } else {
                    last_untimed = Some(moments.len());
                }
                moments.push(Simultaneous(vec![first]));
            }
        }
        moments.extend(rest.into_iter().map(|sitting| Simultaneous(vec![sitting])));
    }
    moments
}
