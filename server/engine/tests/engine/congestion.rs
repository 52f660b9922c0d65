//! Tracing congestion, measured against a simulation that shares no rule with it.
//!
//! `--nocapture` prints each miss and false alarm, and a table. `HFILENS_SEEDS=1000..1200` runs
//! each scenario on those seeds instead. `hfilens-testkit congestion DIR SCENARIO SEED` saves the
//! snapshots of one run.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::fmt;
use std::ops::Range;

use hfilens_engine::{Catalog, Config, Judge, read_input, resolve_since};
use hfilens_testkit::{Bottleneck, End, Sample, Scenario, Simulated};
use itertools::Itertools;
use rayon::prelude::*;

/// With fewer, one run decides a scenario's share.
const SEEDS: Range<u64> = 1..13;

#[test]
fn waiting_is_traced_to_where_it_really_starts() {
    let scores = Scenario::ALL.par_iter().map(|&scenario| measure(scenario)).collect::<Vec<_>>();
    println!("{HEADING}");
    for score in &scores {
        println!("{score}");
    }
    for (&scenario, score) in Scenario::ALL.iter().zip(&scores) {
        match scenario {
            Scenario::Light => score.has_false_alarms_in_at_most(0.0),
            Scenario::Busy => score.has_false_alarms_in_at_most(0.25),
            Scenario::SlowHost | Scenario::SlowLink => {
                score.has_false_alarms_in_at_most(0.05);
                score.finds(&Floors { roots: 0.95, precision: 0.85, recall: 0.95 });
            }
            Scenario::ManyToOne | Scenario::BriefManyToOne => {
                score.has_false_alarms_in_at_most(0.1);
                score.finds(&Floors { roots: 0.7, precision: 0.7, recall: 0.95 });
            }
            Scenario::SeveralRoots => {
                score.has_false_alarms_in_at_most(0.25);
                score.finds(&Floors { roots: 0.8, precision: 0.5, recall: 0.6 });
            }
            Scenario::OversubscribedUplink => {
                score.has_false_alarms_in_at_most(0.1);
                score.finds(&Floors { roots: 0.75, precision: 0.55, recall: 0.95 });
            }
        }
    }
}

const HEADING: &str = "\
| Scenario | Serious roots found | Roots named: serious, minor, false | Runs with a false alarm \
| Victims named rightly | Victims found |
|---|---|---|---|---|---|";

/// The least shares that must be right. They lie a little below what many seeds give.
struct Floors {
    roots: f64,
    precision: f64,
    recall: f64,
}

/// What hfilens reported of one root.
struct Traced {
    root: End,
    victims: Vec<End>,
}

fn trace(scenario: Scenario, simulated: &Simulated) -> Vec<Traced> {
    let read =
        |sample: &Sample, name| vec![read_input(&sample.snapshot(), name, &Catalog::default())];
    let (earlier, later) =
        (read(&simulated.earlier, "earlier.xml"), read(&simulated.later, "later.xml"));
    let fleet = Judge::new(&Config::default()).fleet(&resolve_since(earlier, later));
    let has_a_fault =
        matches!(scenario, Scenario::SlowHost | Scenario::SlowLink | Scenario::SeveralRoots);
    assert!(has_a_fault || fleet.drain.is_empty(), "traffic alone drains {:?}", fleet.drain);
    let report = fleet.report;
    assert_eq!(report.problems, []);
    let mut traced = Vec::new();
    for tree in serde_json::to_value(&report.congestion).unwrap().as_array().unwrap() {
        let victims = tree["victims"].as_array().unwrap().iter().map(End::from_json).collect();
        traced.push(Traced { root: End::from_json(&tree["root"]), victims });
    }
    traced
}

fn measure(scenario: Scenario) -> Score {
    let mut score = Score { scenario: format!("{scenario:?}"), ..Score::default() };
    for seed in seeds() {
        let simulated = scenario.simulate(seed);
        for mistake in score.add(&simulated, &trace(scenario, &simulated)) {
            println!("{scenario:?} {seed} ({}): {mistake}", simulated.story);
        }
    }
    score
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("HFILENS_SEEDS") else { return SEEDS };
    let (first, end) = range.split_once("..").expect("HFILENS_SEEDS is like 1000..1200");
    first.parse().unwrap()..end.parse().unwrap()
}

#[derive(Default)]
struct Score {
    scenario: String,
    /// Of the serious bottlenecks, those that were named.
    hits: Rate,
    /// Named roots that are real but less than serious. They count neither way.
    minor: usize,
    false_alarms: usize,
    alarmed_runs: Rate,
    /// Of the victims listed under a real root, those that waited more than slightly for it.
    precision: Rate,
    /// Of the ports that waited seriously for a named root, those listed under it.
    recall: Rate,
}

impl Score {
    #[track_caller]
    fn has_false_alarms_in_at_most(&self, share_of_runs: f64) {
        assert!(self.alarmed_runs.share() <= share_of_runs, "too many false alarms: {self}");
    }

    #[track_caller]
    fn finds(&self, floors: &Floors) {
        assert!(self.hits.share() >= floors.roots, "too few roots: {self}");
        assert!(self.precision.share() >= floors.precision, "too many wrong victims: {self}");
        assert!(self.recall.share() >= floors.recall, "too few victims: {self}");
    }

    /// Counts one run, and describes its misses and false alarms.
    fn add(&mut self, simulated: &Simulated, traced: &[Traced]) -> Vec<String> {
        let bottlenecks = &simulated.bottlenecks;
        let mut mistakes = Vec::new();
        for tree in traced {
            if !bottlenecks.iter().any(|bottleneck| starts_at(bottleneck, &tree.root)) {
                let activity = simulated.activity(&tree.root);
                mistakes.push(format!("false alarm at {} ({activity})", tree.root));
            }
        }
        self.false_alarms += mistakes.len();
        self.alarmed_runs.count(!mistakes.is_empty());

        for bottleneck in bottlenecks {
            let named: Vec<_> =
                traced.iter().filter(|tree| starts_at(bottleneck, &tree.root)).collect();
            if bottleneck.harm() >= Bottleneck::SERIOUS {
                self.hits.count(!named.is_empty());
                if named.is_empty() {
                    let senders = bottleneck.senders.iter();
                    let activity = senders.map(|sender| simulated.activity(&sender.end)).join("; ");
                    mistakes.push(format!("missed ({activity}) that {bottleneck}"));
                }
            } else if !named.is_empty() {
                self.minor += 1;
            }
            if !named.is_empty() {
                self.add_victims(bottleneck, &named);
            }
        }
        mistakes
    }

    fn add_victims(&mut self, bottleneck: &Bottleneck, named: &[&Traced]) {
        let mut listed: Vec<_> = named.iter().flat_map(|tree| &tree.victims).collect();
        listed.sort();
        listed.dedup();
        for &victim in &listed {
            let waited = bottleneck.waiting.get(victim).copied().unwrap_or(0.0);
            self.precision.count(waited >= Bottleneck::SLIGHT);
        }
        for (port, &waited) in &bottleneck.waiting {
            let is_root = named.iter().any(|tree| tree.root == *port);
            if waited >= Bottleneck::SERIOUS && !is_root {
                self.recall.count(listed.contains(&port));
            }
        }
    }
}

/// Of a switch's uplinks, one counts only if it has a part in the harm: an idle one is no root.
fn starts_at(bottleneck: &Bottleneck, port: &End) -> bool {
    let fair_part = Bottleneck::SLIGHT / bottleneck.senders.len() as f64;
    bottleneck.harm() >= Bottleneck::SLIGHT
        && bottleneck.senders.iter().any(|sender| sender.end == *port && sender.harm >= fair_part)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scenario, hits, minor, false_alarms, alarmed_runs, precision, recall } = self;
        let named = format!("{}, {minor}, {false_alarms}", hits.times);
        write!(f, "| {scenario} | {hits} | {named} | {alarmed_runs} | {precision} | {recall} |")
    }
}

#[derive(Default)]
struct Rate {
    times: usize,
    out_of: usize,
}

impl Rate {
    fn count(&mut self, holds: bool) {
        self.times += usize::from(holds);
        self.out_of += 1;
    }

    /// With nothing counted it is no number, and so meets no floor.
    fn share(&self) -> f64 {
        self.times as f64 / self.out_of as f64
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.out_of == 0 {
            return write!(f, "-");
        }
        write!(f, "{} of {} ({:.0}%)", self.times, self.out_of, 100.0 * self.share())
    }
}
