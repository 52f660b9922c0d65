//! Whether a port's samples are a history, and since when the port has been as it is.

use itertools::Itertools;
use jiff::Timestamp;

use super::subject::Subject;
use crate::checks::fleet::Measured;
use crate::checks::history::{Past, hold_since};
use crate::checks::{Course, Finding, FindingKind, State};
use crate::model::{Entry, Link, Period};
use crate::verdict::Sampled;
use crate::window::{Interval, Snapshot, Stretches};

/// A rate that was at least this share of its present one was already what it is.
const SAME_RATE_SHARE: f64 = 1.0 / 3.0;

/// A port's dated samples.
pub(super) struct Dates<'a> {
    pub(super) samples: Vec<&'a Snapshot>,
    /// One for each, never falling.
    pub(super) times: Vec<Timestamp>,
}

/// What a port is compared with others on, over one step.
pub(super) struct StepMeasures {
    /// An index into the dates.
    pub(super) end: usize,
    pub(super) measures: Vec<Measured>,
}

/// For how long what a port is compared on has held.
pub(super) struct Held {
    link: Course,
    /// By the counter of each measure.
    rates: Vec<(&'static str, Course)>,
}

impl<'a> Dates<'a> {
    /// `None` for a comparison, a watch, one measurement, or samples that dates do not put in order.
    pub(super) fn of(subject: &'a Subject<'_>, stretches: &Stretches<'_>) -> Option<Self> {
        let history = &subject.history;
        if subject.node.baseline > 0 || history.has_ticks() || history.judged().len() < 2 {
            return None;
        }
        let mut dates = Self { samples: Vec::new(), times: Vec::new() };
        for sample in history.judged() {
            if let Some(time) = sample.when.collected {
                dates.samples.push(sample);
                dates.times.push(time);
            }
        }
        let mut steps = stretches.all().flat_map(|stretch| stretch.each_step());
        let is_dated = steps.all(|step| step.period().is_some());
        if dates.times.len() < 2 || !is_dated || !dates.times.is_sorted() {
            return None;
        }

        let series = subject.port.map_or(&subject.adapter.series, |port| &port.series);
        let is_dated = |entry: &&Entry| subject.node.moments[entry.moment].when.collected.is_some();
        let entries = series.entries().iter().filter(is_dated).collect_vec();
        let runs = entries.iter().map(|entry| (entry.tool, entry.moment)).unique();
        let most_runs = runs.counts_by(|(tool, _)| tool).into_values().max().unwrap_or(0);
        let is_one_input =
            entries.iter().map(|entry| &subject.node.sources[entry.source]).all_equal();
        match most_runs {
            0 | 1 => None,
            2 if is_one_input && !dates.period().is_longer_than_a_measurement() => None,
            _ => Some(dates),
        }
    }

    /// The index of the sample of this moment.
    pub(super) fn place_of(&self, moment: usize) -> usize {
        self.samples.partition_point(|sample| sample.moment < moment)
    }

    pub(super) fn sampled(&self, stretches: &Stretches<'_>) -> Sampled {
        let steps = stretches.main.iter().flat_map(|stretch| stretch.each_step());
        let restarts = steps.filter(|step| step.restart.is_some());
        Sampled {
            period: self.period(),
            samples: self.times.len(),
            restarts: restarts.filter_map(Interval::period).collect(),
        }
    }

    fn period(&self) -> Period {
        Period { from: self.times[0], to: self.times[self.times.len() - 1] }
    }
}

impl Held {
    pub(super) fn of(
        dates: &Dates<'_>,
        past: &Past<'_, Finding>,
        of_steps: &[StepMeasures],
        present: &[Measured],
    ) -> Self {
        let last = dates.times.len() - 1;
        let since = |sample: usize| {
            let state = if past.is_latest(sample) { State::New } else { State::Ongoing };
            Course::unbroken(state, past.period(sample, last))
        };
        let link = &dates.samples[last].link;
        let changed = dates.samples.iter().rposition(|sample| differ(&sample.link, link));
        let mut held =
            Self { link: since(changed.map_or(0, |sample| sample + 1)), rates: Vec::new() };

        for now in present.iter().filter(|now| now.count > 0.0) {
            let mut first = last;
            for step in of_steps.iter().rev() {
                let mut own = step.measures.iter();
                match own.find(|then| std::ptr::eq(then.measure, now.measure)) {
                    Some(then) if then.rate >= SAME_RATE_SHARE * now.rate => first = step.end,
                    Some(_) if first < last || !past.is_latest(step.end) => break,
                    _ => {}
                }
            }
            held.rates.push((now.measure.counter, since(first)));
        }
        held
    }

    /// Gives a state to the findings that comparing the port with others has added.
    pub(super) fn date_comparisons(&self, findings: &mut [Finding]) {
        for finding in findings.iter_mut().filter(|found| found.course.is_none() && !found.is_past)
        {
            let of_rate = self.rates.iter().find(|(counter, _)| finding.cites(counter));
            let course = match of_rate {
                Some((_, course)) if finding.kind == FindingKind::Outlier => course,
                _ => &self.link,
            };
            hold_since(finding, course.clone());
        }
    }
}

/// In what ports are compared on.
fn differ(a: &Link, b: &Link) -> bool {
    let firmwares = a.card().firmware.as_ref().zip(b.card().firmware.as_ref());
    a.contradicts(b) || firmwares.is_some_and(|(a, b)| a != b)
}
