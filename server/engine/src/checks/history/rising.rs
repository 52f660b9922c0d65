//! A rate that is under its limit, and grows step after step.

use hfilens_base::text::{duration, ratio, significant, whole, written};
use itertools::Itertools;
use jiff::SignedDuration;

use super::past::{Carrier, Past};
use super::thresholds::{RISING_FACTOR, RISING_MIN_COUNT, RISING_SECONDS, is_a_day};
use crate::catalog::Blame;
use crate::checks::check::{Cited, Flag};
use crate::checks::course::{Course, State};
use crate::checks::finding::{Finding, Severity};
use crate::checks::level::Level;
use crate::model::Period;
use crate::window::Basis;

/// A step that grows by less may be chance, and ends the run.
const LEAST_GROWTH: f64 = 1.1;
/// Three steps in rising order are common by chance, so they must grow by this share of the
/// factor's square.
const SHARE_OF_SQUARE: f64 = 0.85;

const OF_A_LINK: &str =
    "Clean and reseat both ends of the cable before then; if the errors still grow, swap it.";
const OF_ANY_OTHER: &str =
    "Find the cause before then: `hfilens explain` says where this counter's errors arise.";

/// One step, or several together.
#[derive(Clone, Copy)]
struct Bin {
    period: Period,
    count: f64,
    whole: f64,
}

impl Bin {
    fn rate(self) -> f64 {
        self.count / self.whole
    }
}

pub(super) fn all<T: Carrier>(past: &Past<'_, T>) -> Vec<Finding> {
    let latest = past.steps.iter().rev().take_while(|step| past.is_latest(step.end));
    let levels = latest.flat_map(|step| &step.levels).unique_by(|level| &level.counter.name);
    levels.filter_map(|level| of(level, past)).collect()
}

fn of<T: Carrier>(last: &Level, past: &Past<'_, T>) -> Option<Finding> {
    let steps = by_steps(last, past);
    // An hour holds too few errors to show what a day does.
    let days = by_days(&steps, past);
    let run = growing_run(&days, last, past).or_else(|| growing_run(&steps, last, past))?;

    let (newest, oldest) = (run[0], run[run.len() - 1]);
    // The last two rises give the pace, which may have changed.
    let between = Period { from: run[2].period.to, to: newest.period.to }.seconds();
    let growth_a_second = (newest.rate() / run[2].rate()).ln() / between;
    let seconds_left = (last.limit / newest.rate()).ln() / growth_a_second;
    if !(seconds_left > 0.0 && seconds_left <= past.limits.get(&RISING_SECONDS)) {
        return None;
    }
    let left = SignedDuration::from_secs(seconds_left as i64);
    let reaches_limit = newest.period.to.checked_add(left).ok()?;

    let message = format!(
        "Rising since {}. {} counted {} then, and {} in the latest {}: {} a {}, and {}× as much \
         every {}. At that pace it passes the limit of {} in {}, around {}.",
        written(oldest.period.to),
        last.counter.name,
        whole(oldest.count),
        whole(newest.count),
        duration(newest.period.seconds()),
        ratio(newest.rate()),
        last.whole.noun(),
        significant((growth_a_second * between / 2.0).exp()),
        duration(between / 2.0),
        ratio(last.limit),
        duration(seconds_left),
        reaches_limit.strftime("%Y-%m-%d %H:%M UTC"),
    );
    let flag = Flag {
        kind: last.kind,
        severity: Severity::Note,
        cited: Cited::Entry(&last.counter.name),
        message,
        advice: Some(if last.kind.blame() == Some(Blame::Link) { OF_A_LINK } else { OF_ANY_OTHER }),
    };
    let mut finding = flag.into_finding(last.check, Basis::Interval, past.catalog);
    finding.evidence = vec![newest.count as u64];
    finding.course = Some(Box::new(Course {
        first_seen: oldest.period.to,
        reaches_limit: Some(reaches_limit),
        ..Course::unbroken(State::Rising, Period { from: oldest.period.from, ..newest.period })
    }));
    Some(finding)
}

/// The steps that measured the level's counter, newest first as all the lists here are. Of those
/// that overlap, the later is taken.
fn by_steps<T>(last: &Level, past: &Past<'_, T>) -> Vec<Bin> {
    let mut steps: Vec<Bin> = Vec::new();
    for step in past.steps.iter().rev() {
        let period = past.period(step.start, step.end);
        if let Some(level) = step.levels.iter().find(|own| own.counter.name == last.counter.name)
            && steps.last().is_none_or(|later| period.to <= later.period.from)
        {
            steps.push(Bin { period, count: level.count, whole: level.whole.amount() });
        }
    }
    steps
}

/// Leaves out the oldest steps, if they fall short of a day.
fn by_days<T>(steps: &[Bin], past: &Past<'_, T>) -> Vec<Bin> {
    let mut days = Vec::new();
    let mut open: Option<Bin> = None;
    for &step in steps {
        let day = match open.take() {
            Some(later) => Bin {
                period: Period { from: step.period.from, to: later.period.to },
                count: later.count + step.count,
                whole: later.whole + step.whole,
            },
            None => step,
        };
        if is_a_day(day.period.seconds(), past.limits) {
            days.push(day);
        } else {
            open = Some(day);
        }
    }
    days
}

/// The newest bins, if each is above the one before and they have grown enough in all.
fn growing_run<'b, T>(bins: &'b [Bin], last: &Level, past: &Past<'_, T>) -> Option<&'b [Bin]> {
    let is_a_rise = |(later, earlier): &(&Bin, &Bin)| {
        earlier.count > 0.0 && later.rate() >= LEAST_GROWTH * earlier.rate()
    };
    let rises = bins.iter().tuple_windows().take_while(is_a_rise).count();
    let factor = past.limits.get(&RISING_FACTOR);
    let least_growth = match rises {
        0 | 1 => return None,
        2 => SHARE_OF_SQUARE * factor * factor,
        _ => factor,
    };
    let (run, before) = bins.split_at(rises + 1);
    let newest = run[0];
    // Errors come in bursts. One that is no higher than an earlier burst is no trend.
    let mut bursts = before.iter().filter(|bin| bin.rate() < last.limit);
    let is_rising = newest.count >= past.limits.get(&RISING_MIN_COUNT)
        && newest.rate() >= least_growth * run[rises].rate()
        && bursts.all(|burst| factor * burst.rate() <= newest.rate());
    if is_rising { Some(run) } else { None }
}
