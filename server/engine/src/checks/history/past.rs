//! What the checks found in each step of one port's or one cable's history.

use jiff::Timestamp;

use crate::catalog::{Catalog, CheckName};
use crate::checks::finding::Finding;
use crate::checks::kind::FindingKind;
use crate::checks::level::Level;
use crate::checks::threshold::Limits;
use crate::model::Period;
use crate::window::{How, Interval};

/// Samples this soon after a far longer step are one collection with its end, as those of several
/// tools or of `collect --interval` are.
const MAX_COLLECTION_S: f64 = 600.0;
/// The step is far longer if they take less than this share of it.
const MAX_SHARE_OF_STEP: f64 = 0.05;

/// A finding, or something that holds one.
pub(crate) trait Carrier: Clone + From<Finding> {
    fn finding(&self) -> &Finding;
    fn finding_mut(&mut self) -> &mut Finding;
}

impl Carrier for Finding {
    fn finding(&self) -> &Finding {
        self
    }

    fn finding_mut(&mut self) -> &mut Finding {
        self
    }
}

pub(crate) struct Past<'a, T> {
    /// Of the samples, oldest first; at least two.
    pub(crate) times: &'a [Timestamp],
    /// By their ends. Those of different tools may overlap.
    pub(crate) steps: Vec<Step<'a, T>>,
    /// The user asked what happened from the first sample on, so its totals alone make no finding.
    pub(crate) leaves_out_older: bool,
    pub(crate) limits: &'a Limits,
    pub(crate) catalog: &'a Catalog,
}

/// From one sample to a later one; or, where the two are the same, all the time before it.
pub(crate) struct Step<'a, T> {
    /// An index into the times.
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Its length by the host's uptime, which outranks dates from a clock that was stepped.
    pub(crate) seconds: Option<f64>,
    pub(crate) sightings: Vec<Sighting<T>>,
    pub(crate) levels: Vec<Level>,
    pub(crate) read: Read<'a>,
    /// Sent and received together, if that is known.
    pub(crate) bytes: Option<f64>,
    pub(crate) upset: Option<Upset>,
}

#[derive(Clone)]
pub(crate) struct Sighting<T> {
    pub(crate) what: T,
    /// The time that its figures cover, where its message does not say.
    pub(crate) over_s: Option<f64>,
}

/// What a step has read, and so can call clean.
pub(crate) enum Read<'a> {
    Nothing,
    Counters(&'a Interval<'a>),
    /// The link's state, for the checks that had data.
    Link(Vec<CheckName>),
    /// All that these checks look at.
    Checks(Vec<CheckName>),
}

/// What made the link come up anew.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Upset {
    Drops(f64),
    Restart,
}

/// What became of the count that a finding rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    Unknown,
    /// It was read, and as far as is known it did not grow.
    Still,
    Grew,
}

impl<T> Step<'_, T> {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self {
            start,
            end,
            seconds: None,
            sightings: Vec::new(),
            levels: Vec::new(),
            read: Read::Nothing,
            bytes: None,
            upset: None,
        }
    }

    pub(super) fn growth_of(&self, finding: &Finding) -> Growth {
        match &self.read {
            Read::Counters(interval) => {
                let main = finding.counters.first();
                let mut own = interval.deltas().filter(|delta| Some(&delta.counter.name) == main);
                // A level that has not moved is as high as it was.
                match own.find(|delta| delta.how != How::Gauge).and_then(|delta| delta.amount) {
                    None => Growth::Unknown,
                    Some(0) => Growth::Still,
                    Some(_) => Growth::Grew,
                }
            }
            Read::Link(_) if !finding.is_of_state() => Growth::Unknown,
            Read::Link(checks) | Read::Checks(checks) if checks.contains(&finding.check_name) => {
                Growth::Still
            }
            _ => Growth::Unknown,
        }
    }
}

impl<T> Past<'_, T> {
    /// The index of the last sample.
    pub(super) fn last(&self) -> usize {
        self.times.len() - 1
    }

    pub(crate) fn period(&self, start: usize, end: usize) -> Period {
        Period { from: self.times[start], to: self.times[end] }
    }

    pub(super) fn seconds_of(&self, step: &Step<'_, T>) -> f64 {
        step.seconds.unwrap_or_else(|| self.period(step.start, step.end).seconds())
    }

    /// Whether what ends with this sample is in the last step.
    pub(crate) fn is_latest(&self, end: usize) -> bool {
        let mut start = self.last() - 1;
        for sample in (1..self.last()).rev() {
            let since = self.period(sample, self.last()).seconds();
            if since > MAX_COLLECTION_S {
                break;
            }
            if since < MAX_SHARE_OF_STEP * self.period(sample - 1, sample).seconds() {
                start = sample - 1;
                break;
            }
        }
        end > start
    }
}

impl<T: Carrier> Past<'_, T> {
    /// Whether the link was not running at this sample. Such a link counts no errors, and is not
    /// clean for that.
    pub(super) fn is_down_at(&self, sample: usize) -> bool {
        use FindingKind::{CableGone, LinkDown, LinkSilent};
        let first = self.steps.partition_point(|step| step.end < sample);
        let steps = self.steps[first..].iter().take_while(|step| step.end == sample);
        let mut findings = steps.flat_map(|step| &step.sightings).map(|found| found.what.finding());
        findings.any(|found| {
            found.is_serious() && matches!(found.kind, CableGone | LinkDown | LinkSilent)
        })
    }
}
