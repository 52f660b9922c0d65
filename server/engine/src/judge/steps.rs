//! Runs the checks on each step of a port's history, and on its link at each sample.

use itertools::Itertools;

use super::spans::{Dates, StepMeasures};
use super::subject::Subject;
use crate::catalog::Role;
use crate::checks::fleet::Measured;
use crate::checks::history::{Past, Read, Sighting, Step, Upset, is_a_day};
use crate::checks::port::Checked;
use crate::checks::{self, Detail, Finding, FindingKind};
use crate::config::Config;
use crate::model::{Gap, Link, LinkState, Period};
use crate::window::{
    Basis, History, Interval, Metrics, PortView, Standing, Stretch, Stretches, Traffic,
};

/// Where only packets are counted, each is taken to be this large, to tell traffic from none.
const ASSUMED_PACKET_BYTES: f64 = 1000.0;

pub(super) struct Walk<'a> {
    subject: &'a Subject<'a>,
    siblings: &'a [&'a History],
    config: &'a Config,
    dates: &'a Dates<'a>,
    /// For judging counters, which the kernel's log has no part in.
    standing: Standing<'a>,
}

pub(super) struct Walked<'a> {
    pub(super) past: Past<'a, Finding>,
    pub(super) figures: Figures,
}

/// Of each step of the main stretch.
#[derive(Default)]
pub(super) struct Figures {
    pub(super) metrics: Vec<Metrics>,
    pub(super) measures: Vec<StepMeasures>,
}

/// An interval, and what the checks made of it.
struct Judged<'s, 'a> {
    interval: &'s Interval<'s>,
    step: &'s mut Step<'a, Finding>,
}

impl Judged<'_, '_> {
    /// Whether it has a warning or an error of this kind.
    fn shows(&self, kind: FindingKind) -> bool {
        self.step.sightings.iter().any(|own| own.what.kind == kind && own.what.is_serious())
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        subject: &'a Subject<'a>,
        siblings: &'a [&'a History],
        config: &'a Config,
        dates: &'a Dates<'a>,
    ) -> Self {
        let link = subject.standing.link.without_log();
        Self {
            subject,
            siblings,
            config,
            dates,
            standing: Standing { link, ..subject.standing.clone() },
        }
    }

    /// `present` is what the totals and the main stretch as a whole show.
    pub(super) fn through(&self, stretches: &'a Stretches<'a>, present: &[Finding]) -> Walked<'a> {
        let mut steps = Vec::new();
        let mut of_main = Figures::default();
        let all = stretches.all().collect_vec();
        for (place, &stretch) in all.iter().enumerate() {
            let mut figures = Figures::default();
            let mut own = Vec::new();
            for interval in stretch.each_step() {
                own.push(self.step(interval, &mut figures));
            }
            let is_main = place == 0 && stretches.main.is_some();
            if is_main {
                of_main = figures;
            }
            if !is_main || may_hide_slow_faults(stretch, present) {
                self.add_slow_faults(stretch, &mut own);
            }
            own.insert(0, self.before(&stretch.whole));
            for step in &mut own {
                self.leave_to_earlier_stretches(step, &all[..place]);
            }
            steps.append(&mut own);
        }
        steps.append(&mut self.link_steps());
        steps.sort_by_key(|step| (step.end, step.start));
        let past = Past {
            times: &self.dates.times,
            steps,
            leaves_out_older: self.subject.node.is_excerpt,
            limits: &self.config.limits,
            catalog: &self.subject.node.catalog,
        };
        Walked { past, figures: of_main }
    }

    /// What the port is compared with others on: its last day, or its last step if that is longer.
    pub(super) fn recent_measures(&self, stretch: &Stretch<'_>) -> Vec<Measured> {
        let end = self.dates.times[self.dates.times.len() - 1];
        let mut recent = Vec::new();
        for step in stretch.each_step().iter().rev() {
            let Some(Period { from, .. }) = step.period() else { break };
            // Errors from before the link came up anew may be of another cable.
            if step.has_a_set_back() && !recent.is_empty() {
                break;
            }
            recent.insert(0, step);
            if is_a_day(Period { from, to: end }.seconds(), &self.config.limits) {
                break;
            }
        }
        let Some(sum) = Interval::sum(&recent, None) else { return Vec::new() };
        checks::fleet::measure(&self.standing.view_of_interval(&sum, self.siblings))
    }

    fn check(&self, view: &PortView<'_>) -> Checked {
        checks::port::run(view, &self.config.limits, Detail::Brief)
    }

    fn step(&self, interval: &'a Interval<'a>, figures: &mut Figures) -> Step<'a, Finding> {
        let end = self.dates.place_of(interval.to.moment);
        let mut step = Step::new(self.dates.place_of(interval.from.moment), end);
        let view = self.standing.view_of_interval(interval, self.siblings);
        let Checked { findings, levels, .. } = self.check(&view);
        step.sightings = counted(findings, interval.seconds());
        step.seconds = interval.seconds();
        step.levels = levels;
        step.read = Read::Counters(interval);
        step.bytes = bytes(&view.metrics);
        if let Some(drops) = view.counters.highest(Role::LinkDrops)
            && drops.raw > 0
        {
            step.upset = Some(Upset::Drops(drops.count()));
        }

        if interval.has_a_set_back() {
            self.add_since_set_back(interval, &view, &mut step);
        }
        figures.measures.push(StepMeasures { end, measures: checks::fleet::measure(&view) });
        figures.metrics.push(view.metrics);
        step
    }

    /// What a counter holds after it was set back, it has counted within this step. `view` is of
    /// the interval.
    fn add_since_set_back(
        &self,
        interval: &Interval<'_>,
        view: &PortView<'_>,
        step: &mut Step<'_, Finding>,
    ) {
        let sample = self.dates.samples[step.end];
        let totals = self.standing.view_of_totals(sample, Some(interval), self.siblings);
        // A clear that reaches the traffic reaches the errors too, which may since have passed
        // their old count.
        let has_cleared_all = interval
            .deltas()
            .any(|delta| delta.is_set_back() && delta.counter.plays(Role::DataSent));
        let mut since = self.check(&totals).findings;
        since.retain(|found| {
            let was_set_back = view.set_back.iter().any(|name| found.cites(name));
            was_set_back || has_cleared_all && has_grown(found, interval)
        });
        step.sightings.extend(counted(since, None));
        if interval.restart.is_some() {
            step.upset = Some(Upset::Restart);
            step.bytes = bytes(&totals.metrics);
        }
    }

    /// The totals with which a stretch starts are all that is known of the time before it.
    fn before(&self, whole: &Interval<'_>) -> Step<'a, Finding> {
        let first = self.dates.place_of(whole.from.moment);
        let view = self.standing.view_of_totals(self.dates.samples[first], None, self.siblings);
        Step { sightings: counted(self.check(&view).findings, None), ..Step::new(first, first) }
    }

    /// Short steps may each have too few errors for a finding, where several together have enough.
    fn add_slow_faults(&self, stretch: &Stretch<'_>, steps: &mut [Step<'_, Finding>]) {
        let mut judged_steps = Vec::with_capacity(steps.len());
        for (interval, step) in stretch.steps.iter().zip(steps) {
            judged_steps.push(Judged { interval, step });
        }
        // Counts do not add up across a clear or a restart.
        for run in judged_steps.split_mut(|judged| judged.interval.has_a_set_back()) {
            for fault in self.faults_of_sum(run) {
                self.add_slow_fault(fault.what.kind, run);
            }
        }
    }

    /// Only the steps after the last that shows the fault by itself are added up, or one bad step
    /// would taint all the others. If they have it together, it is in each in which its counter
    /// grew.
    fn add_slow_fault(&self, kind: FindingKind, run: &mut [Judged<'_, '_>]) {
        let first = match run.iter().rposition(|judged| judged.shows(kind)) {
            Some(last) => last + 1,
            None => 0,
        };
        let since = &mut run[first..];
        let faults = self.faults_of_sum(since);
        let Some(fault) = faults.iter().find(|found| found.what.kind == kind) else { return };
        for Judged { interval, step } in since {
            if has_grown(&fault.what, interval) {
                step.sightings.push(fault.clone());
            }
        }
    }

    fn faults_of_sum(&self, run: &[Judged<'_, '_>]) -> Vec<Sighting<Finding>> {
        let intervals = run.iter().map(|judged| judged.interval).collect_vec();
        let Some(sum) = Interval::sum(&intervals, None) else { return Vec::new() };
        let view = self.standing.view_of_interval(&sum, self.siblings);
        let mut findings = self.check(&view).findings;
        findings.retain(Finding::is_serious);
        counted(findings, sum.seconds())
    }

    /// A stretch through few samples also has the counters that all of them list. Its long steps
    /// must not date what a stretch through more samples has.
    fn leave_to_earlier_stretches(&self, step: &mut Step<'_, Finding>, earlier: &[&Stretch<'_>]) {
        let (from, to) =
            (self.dates.samples[step.start].moment, self.dates.samples[step.end].moment);
        for Stretch { whole, .. } in earlier {
            if whole.from.moment <= from && to <= whole.to.moment {
                let lists = |name: &String| whole.deltas().any(|delta| delta.counter.name == *name);
                step.sightings.retain(|found| !found.what.counters.first().is_some_and(lists));
                step.levels.retain(|level| !lists(&level.counter.name));
            }
        }
    }

    /// A step up to each sample that says anything of the link, with what was wrong with it then.
    fn link_steps(&self) -> Vec<Step<'a, Finding>> {
        let mut steps: Vec<Step<'a, Finding>> = Vec::new();
        let mut standing = Standing {
            highest_rate_gbps: None,
            traffic: Traffic::Unknown,
            was_up: false,
            speaks_for_idle_host: false,
            compared_with: None,
            ..self.subject.standing.clone()
        };
        for (end, sample) in self.dates.samples.iter().enumerate() {
            let traffic = Traffic::of(&sample.of_port, standing.catalog);
            standing.traffic = standing.traffic.max(traffic);
            if sample.link == Link::default() {
                continue;
            }
            standing.link = sample.link.clone();
            standing.collected = sample.when.collected;
            let Checked { runs, mut findings, .. } =
                self.check(&standing.view_of_totals(sample, None, self.siblings));
            findings.retain(Finding::is_of_state);
            let with_data = runs.iter().filter(|run| run.has_data).map(|run| run.check.name);
            let start = steps.last().map_or(end, |previous| previous.end);
            steps.push(Step {
                seconds: Gap::between(self.dates.samples[start].when, sample.when).seconds,
                sightings: findings
                    .into_iter()
                    .map(|what| Sighting { what, over_s: None })
                    .collect(),
                read: Read::Link(with_data.collect()),
                ..Step::new(start, end)
            });

            standing.was_up |= sample.link.state == Some(LinkState::Active);
            standing.compared_with = sample.when.collected;
            if let Some(rate) = sample.link.running_rate_gbps() {
                let highest = standing.highest_rate_gbps.get_or_insert(rate);
                *highest = highest.max(rate);
            }
        }
        steps
    }
}

/// Adding up the main stretch's steps again is not worth it where their sum has shown nothing.
fn may_hide_slow_faults(main: &Stretch<'_>, present: &[Finding]) -> bool {
    main.whole.has_a_set_back()
        || present.iter().any(|found| found.basis == Basis::Interval && found.is_serious())
}

/// Whether the finding's main counter grew in the interval.
fn has_grown(finding: &Finding, interval: &Interval<'_>) -> bool {
    let Some(main) = finding.counters.first() else { return false };
    interval.change_of(main).is_some_and(|change| change > 0)
}

/// Those that rest on counters. The link's state is judged sample by sample.
fn counted(findings: Vec<Finding>, over_s: Option<f64>) -> Vec<Sighting<Finding>> {
    let of_counters = findings.into_iter().filter(|finding| !finding.is_of_state());
    of_counters.map(|what| Sighting { what, over_s }).collect()
}

/// Sent and received together, as far as they are known.
fn bytes(metrics: &Metrics) -> Option<f64> {
    if let Some(bytes) = both(metrics.tx_bytes, metrics.rx_bytes) {
        return Some(bytes);
    }
    Some(both(metrics.tx_packets, metrics.rx_packets)? * ASSUMED_PACKET_BYTES)
}

fn both(sent: Option<f64>, received: Option<f64>) -> Option<f64> {
    match (sent, received) {
        (Some(sent), Some(received)) => Some(sent + received),
        _ => sent.or(received),
    }
}
