//! The page's timeline: a row for each fault that is, was, or is on its way.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::axis::{Axis, Stretch, to_the_minute};
use super::data::RowNumbers;
use crate::checks::{Course, Finding, State};
use crate::model::Period;
use crate::report::findings::{self, Place, is_news};
use crate::report::history_words;
use crate::verdict::{Report, Sampled};

/// Each takes a dozen elements, and nobody scrolls through more.
const MAX_ROWS: usize = 500;
/// The axis goes on past the last sample by up to this share, to show when a limit is passed.
const MAX_SHARE_AHEAD: f64 = 0.25;

pub(super) struct Timeline<'a> {
    pub(super) axis: Axis,
    pub(super) rows: Vec<Line<'a>>,
    /// How many findings have no row.
    pub(super) left_out: usize,
}

pub(super) struct Line<'a> {
    pub(super) finding: &'a Finding,
    pub(super) state: &'static str,
    /// The port's name, or the cable's ends.
    pub(super) name: String,
    pub(super) target: Target,
    /// Since when, or until when.
    pub(super) dates: String,
    /// From its own first sample to its last.
    pub(super) sampled: Stretch,
    pub(super) gaps: Vec<Stretch>,
    pub(super) spells: Vec<Stretch>,
    /// Where a rising one would pass its limit, if that is on the axis.
    pub(super) limit: Option<f64>,
}

/// What a click leads to.
pub(super) enum Target {
    /// The table's row with this number.
    Port(usize),
    /// An index into the report's cables.
    Cable(usize),
}

struct Case<'a> {
    finding: &'a Finding,
    course: &'a Course,
    place: Place,
}

impl Line<'_> {
    pub(super) fn is_of_port(&self) -> bool {
        matches!(self.target, Target::Port(_))
    }

    pub(super) fn counter(&self) -> &str {
        self.finding.counters.first().map_or("", String::as_str)
    }
}

/// `None` without a history, or if nothing in it is news.
pub(super) fn of<'a>(report: &'a Report, numbers: &RowNumbers) -> Option<Timeline<'a>> {
    let period = history_words::period(report)?;
    let mut cases = cases(report);
    if cases.is_empty() {
        return None;
    }
    cases.sort_by_key(|Case { finding, course, .. }| {
        let is_quiet = course.quiet_seconds.is_some();
        let latest_first = Reverse((course.last_seen, course.first_seen));
        (course.state, is_quiet, Reverse(finding.severity), course.reaches_limit, latest_first)
    });
    let left_out = cases.len().saturating_sub(MAX_ROWS);
    cases.truncate(MAX_ROWS);

    let axis = Axis::over(with_time_ahead(period, &cases));
    let rows = cases.iter().map(|case| line(case, &axis, report, numbers)).collect();
    Some(Timeline { axis, rows, left_out })
}

fn cases(report: &Report) -> Vec<Case<'_>> {
    let mut cases = Vec::new();
    for (place, finding) in findings::all(report) {
        if let Some(course) = &finding.course
            && is_news(finding)
        {
            cases.push(Case { finding, course, place });
        }
    }
    cases
}

fn with_time_ahead(period: Period, cases: &[Case<'_>]) -> Period {
    let most_ahead = SignedDuration::from_secs((MAX_SHARE_AHEAD * period.seconds()) as i64);
    let limits = cases.iter().filter_map(|case| case.course.reaches_limit);
    let near = limits.filter(|limit| limit.duration_since(period.to) <= most_ahead);
    Period { to: near.fold(period.to, Ord::max), ..period }
}

fn line<'a>(case: &Case<'a>, axis: &Axis, report: &Report, numbers: &RowNumbers) -> Line<'a> {
    let Case { finding, course, place } = *case;
    let (name, target, own) = match place {
        Place::Port(row) => {
            let own = report.port(row).workings.history.as_deref();
            (report.name_of(row), Target::Port(numbers.get(row)), own)
        }
        Place::Cable(index) => (report.cables[index].route(), Target::Cable(index), None),
    };
    Line {
        finding,
        state: course.word(),
        name,
        target,
        dates: dates(course),
        sampled: axis.stretch(own.map_or_else(|| swept(course, report), |own| own.period)),
        gaps: axis.stretches(&gaps(finding, course, own)),
        spells: axis.stretches(&course.spells),
        limit: course.reaches_limit.and_then(|limit| axis.place(limit)),
    }
}

/// When a cable's fabric was swept. Of several that it may be in, only the time that all cover.
fn swept(course: &Course, report: &Report) -> Period {
    let seen = Period { from: course.first_seen, to: course.last_seen };
    let periods = report.fabrics.iter().filter_map(|fabric| Some(fabric.history.as_ref()?.period));
    let around = periods.filter(|period| period.from <= seen.from && seen.to <= period.to);
    around.reduce(|a, b| Period { from: a.from.max(b.from), to: a.to.min(b.to) }).unwrap_or(seen)
}

/// No count is known across a restart, and a rising rate or an outlier has no gaps of its own.
fn gaps(finding: &Finding, course: &Course, own: Option<&Sampled>) -> Vec<Period> {
    match own {
        Some(own) if course.gaps.is_empty() && !finding.is_of_state() => own.restarts.clone(),
        _ => course.gaps.clone(),
    }
}

fn dates(course: &Course) -> String {
    let (words, time) = match (course.state, course.reaches_limit) {
        (_, Some(limit)) => ("passes its limit around", limit),
        (State::New, _) => ("first seen", course.first_seen),
        _ if course.quiet_seconds.is_some() => ("last seen", course.last_seen),
        _ => ("since", course.first_seen),
    };
    format!("{words} {}", to_the_minute(time))
}
