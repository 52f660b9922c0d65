//! From the last state and a new sample to a verdict and the next state.

use hfilens_engine::Status;
use hfilens_engine::internal::{self, SampleTime};
use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use super::fault::{Fault, Held};
use super::judging::{self, Picked, Rules};
use super::known_ports;
use super::sample::{Sample, Unread};
use super::state::{Baseline, State};
use super::verdict::{Scope, Verdict};

/// The older baseline is kept for this many seconds, so frequent runs see all that hourly ones do.
const OLDER_BASELINE_S: f64 = 3600.0;
/// Or for this many, until a tool that has not run since does.
const FULLER_BASELINE_S: f64 = 86_400.0;
/// Dates have whole seconds, and the two clocks are read a moment apart.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);

const NO_COUNTERS: &str = "the input has no counters that bear on health; \
                           give the output of `hfilens collect --local --out -`";

pub(super) fn with_sample(sample: &Sample, state: &mut State, rules: &Rules<'_>) -> Verdict {
    let host = &sample.host;
    let mut picked = Picked::default();
    picked.add_present(host);
    let mut troubles = sample.problems.clone();

    let scope = if !sample.has_counters {
        Scope::Nothing(NO_COUNTERS.into())
    } else if state.last.as_ref().is_some_and(|last| is_earlier(sample.time, last.time)) {
        // The later sample has been judged, and the ports are as that one showed them.
        Scope::Present("the sample is older than the last run's")
    } else {
        let last = state.last.as_ref().map(|last| rules.read(&last.text, &sample.input.source));
        let earlier = last.map(|last| rules.judge(&last).hosts).unwrap_or_default();
        for fault in known_ports::update(&mut state.ports, host, &earlier, sample.listing) {
            picked.add_fault(fault);
        }
        advance(sample, state, rules, &mut picked, &mut troubles)
    };

    let mut unjudged = Vec::new();
    for port in &host.ports {
        match port.status {
            Status::Unused => {}
            Status::Unknown => unjudged.push(port.label.clone()),
            _ => unjudged.extend(port.no_data.iter().map(|&check| check.to_owned())),
        }
    }
    Verdict {
        faults: hold(picked.faults, &host.host, sample.time.date, state, rules),
        held_until: held_until(state),
        elsewhere: picked.elsewhere,
        unjudged: unjudged.into_iter().unique().collect(),
        stuck: judging::stuck_counters(host).into_iter().unique().collect(),
        troubles,
        ..Verdict::new(&host.host, scope)
    }
}

/// The baselines stay, so that the next sample is judged on all that happened meanwhile.
pub(super) fn without_sample(unread: &Unread, state: &mut State, rules: &Rules<'_>) -> Verdict {
    let mut faults = Vec::new();
    if unread.has_no_adapter {
        faults = known_ports::all_missing(&state.ports);
    }
    Verdict {
        faults: hold(faults, &unread.host, Timestamp::now(), state, rules),
        held_until: held_until(state),
        ..Verdict::unjudged(&unread.host, unread.message.clone())
    }
}

/// Judges the sample against both baselines, and moves them on.
fn advance(
    sample: &Sample,
    state: &mut State,
    rules: &Rules<'_>,
    picked: &mut Picked,
    troubles: &mut Vec<String>,
) -> Scope {
    let now = Baseline { time: sample.time, text: sample.text.clone() };
    if state.last.as_ref().is_some_and(|last| last.text == now.text) {
        return Scope::Present("the sample is the same as the last run's");
    }
    let Some(last) = state.last.replace(now) else {
        return Scope::Present("there is no earlier sample");
    };
    let older = state.older.take();
    let seconds = last.time.seconds_until(sample.time);
    follow_the_clock(&mut state.faults, last.time.date, sample.time.date, seconds);

    let earlier = rules.read(&last.text, &sample.input.source);
    let Some(compared) = rules.compare(&earlier, &sample.input) else {
        // With a clock that came up behind, a reboot looks like samples in the wrong order.
        if let (Some(before), Some(after)) = (last.time.uptime_s, sample.time.uptime_s)
            && after < before
        {
            picked.add_totals(&sample.host);
            return Scope::SinceRestart;
        }
        // The next run may be able to judge what this one cannot.
        state.older = older.or(Some(last));
        troubles
            .push("Check the node's clock, and that the samples are of the same adapters".into());
        return Scope::Present("the last sample cannot be compared with this one");
    };
    let mut new = Picked::default();
    new.add_new(&compared, &rules.judge(&earlier).hosts, &sample.host);
    let has_restarted = compared.ports.iter().any(internal::has_restarted);
    if let Some(older) = &older
        && !has_restarted
        && let Some(compared) =
            rules.compare(&rules.read(&older.text, &sample.input.source), &sample.input)
    {
        new.add_grown(&compared);
    }

    // Counts that have made a fault are done with, or they would renew its hold on every run.
    if new.faults.is_empty() && !has_restarted {
        state.older = next_older(older, last, sample, rules);
    }
    picked.absorb(new);
    if has_restarted { Scope::SinceRestart } else { Scope::SinceLastRun { seconds } }
}

/// The older baseline for the next run. One with a tool that this sample lacks is the only start
/// for that tool's counts, so it is kept for longer.
fn next_older(
    older: Option<Baseline>,
    last: Baseline,
    sample: &Sample,
    rules: &Rules<'_>,
) -> Option<Baseline> {
    let age_s = |baseline: &Baseline| baseline.time.seconds_until(sample.time).unwrap_or(0.0);
    for baseline in older.iter().chain([&last]) {
        let input = rules.read(&baseline.text, &sample.input.source);
        if age_s(baseline) < FULLER_BASELINE_S && internal::has_more_tools(&input, &sample.input) {
            return Some(baseline.clone());
        }
    }
    let start = older.unwrap_or(last);
    if age_s(&start) < OLDER_BASELINE_S { Some(start) } else { None }
}

/// Whether it was taken before `last` in the same boot, as when two runs overtake each other.
fn is_earlier(time: SampleTime, last: SampleTime) -> bool {
    let (Some(boot), Some(last_boot)) = (time.boot(), last.boot()) else { return false };
    boot.duration_since(last_boot).abs() <= CLOCK_SLACK && time.uptime_s < last.uptime_s
}

/// Moves the holds along with a wall clock that was stepped, so that each lasts as long as it would
/// have. `seconds` really passed from one date to the other.
fn follow_the_clock(faults: &mut [Held], from: Timestamp, to: Timestamp, seconds: Option<f64>) {
    let passed = SignedDuration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default();
    let step = to.duration_since(from).saturating_sub(passed);
    if step.abs() > CLOCK_SLACK {
        for held in faults {
            held.until = held.until.checked_add(step).unwrap_or(held.until);
        }
    }
}

/// Holds the faults that were found, lets go of those whose time is up, and returns all that fail
/// this run.
fn hold(
    found: Vec<Fault>,
    host: &str,
    now: Timestamp,
    state: &mut State,
    rules: &Rules<'_>,
) -> Vec<Held> {
    let until = now.checked_add(rules.hold).unwrap_or(Timestamp::MAX);
    let mut faults: Vec<_> = found.into_iter().map(|fault| Held { fault, until }).collect();
    for old in std::mem::take(&mut state.faults) {
        match faults.iter_mut().find(|new| new.fault.is_same_as(&old.fault)) {
            Some(new) => new.until = new.until.max(old.until),
            None if old.until > now => faults.push(old),
            None => {}
        }
    }
    faults.retain(|held| !rules.suppresses(&held.fault, host));
    // The sort is stable, so among equals what was just found comes first.
    faults.sort_by_key(|held| !held.fault.is_error);
    state.faults = faults.iter().filter(|held| held.until > now).cloned().collect();
    faults
}

fn held_until(state: &State) -> Option<Timestamp> {
    state.faults.iter().map(|held| held.until).max()
}
