//! What a check finds. Code goes by a finding's kind; its words are only for people.

use std::cmp::Reverse;

use serde::Serialize;

use super::course::Course;
use super::kind::FindingKind;
use crate::catalog::{Blame, CheckName};
use crate::window::{Basis, Interval};

/// Something to know or to do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The check that found it.
    pub check: &'static str,
    /// The condition.
    pub kind: FindingKind,
    /// How much it matters.
    pub severity: Severity,
    /// Where its cause lies.
    pub blame: Blame,
    /// What it rests on.
    pub basis: Basis,
    /// The condition in a few words, without figures.
    pub title: &'static str,
    /// The figures and the formula.
    pub message: String,
    /// What to do next.
    pub advice: String,
    /// The counters at fault, the main one first.
    pub counters: Vec<String>,
    /// Where it stands, if its port or its cable has a history of dated samples.
    #[serde(flatten)]
    pub course: Option<Box<Course>>,
    #[serde(skip)]
    pub(crate) check_name: CheckName,
    /// The values of `counters`; none for a finding about the link's state.
    #[serde(skip)]
    pub(crate) evidence: Vec<u64>,
    /// It is known to be over, or rests only on undated steps before the last.
    #[serde(skip)]
    pub(crate) is_past: bool,
    /// A cable and a host's port both have it, and reports tell the other one.
    #[serde(skip)]
    pub(crate) is_copy: bool,
    /// Present where `advice` asks for a second snapshot: what to do once one shows growth.
    #[serde(skip)]
    pub(crate) advice_when_growing: Option<String>,
}

impl Finding {
    /// Whether it is a present warning or error on the port's own link or host.
    pub fn is_fault(&self) -> bool {
        self.is_serious() && !self.is_past && matches!(self.blame, Blame::Link | Blame::Host)
    }

    /// A key that sorts the worst first. What can be mended here comes before what only follows
    /// from it or lies elsewhere, and what is in the last step before what has stopped.
    pub(crate) fn worst_first(&self) -> impl Ord + use<> {
        let has_stopped = self.course.as_ref().is_some_and(|course| course.quiet_seconds.is_some());
        (Reverse(self.severity), Reverse(self.is_fault()), has_stopped)
    }

    pub(crate) fn is_serious(&self) -> bool {
        self.severity > Severity::Note
    }

    /// Whether it is a warning or an error, or was one before it was fixed.
    pub(crate) fn was_serious(&self) -> bool {
        self.is_serious() || self.course.as_ref().is_some_and(|course| course.was_serious)
    }

    /// Whether it says how the link or the adapter is, and not what it has counted.
    pub(crate) fn is_of_state(&self) -> bool {
        self.evidence.is_empty() && self.blame != Blame::None
    }

    /// Whether it only says that counters were set back.
    pub(crate) fn is_remark(&self) -> bool {
        use FindingKind::{CountersCleared, CountersRestarted, DriverReloaded, HostRebooted};
        self.basis == Basis::Interval
            && matches!(
                self.kind,
                CountersCleared | CountersRestarted | DriverReloaded | HostRebooted
            )
    }

    /// Its state in a word, where that is news: not for a remark, or a note that has gone.
    pub(crate) fn state_word(&self) -> Option<&'static str> {
        let course = self.course.as_deref()?;
        let is_news = course.was_serious || course.quiet_seconds.is_none() && !self.is_remark();
        if is_news { Some(course.word()) } else { None }
    }

    /// `link drops`, or with a history `link drops [new]`.
    pub(crate) fn title_and_state(&self) -> String {
        match self.state_word() {
            Some(state) => format!("{} [{state}]", self.title),
            None => self.title.to_owned(),
        }
    }

    /// Whether it says at least as much as `other`, of the same condition.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.kind == other.kind && self.severity >= other.severity
    }

    /// Whether the two draw one conclusion from the same values.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        (self.kind, self.severity) == (other.kind, other.severity)
            && self.counters == other.counters
            && self.evidence == other.evidence
    }

    /// Takes back a request for a second snapshot, which the interval has answered.
    pub(crate) fn fit_advice_to(&mut self, interval: &Interval<'_>) {
        let Some(when_growing) = self.advice_when_growing.take() else { return };
        match (self.basis, self.counters.first().and_then(|main| interval.change_of(main))) {
            (Basis::Total, None) => {}
            (Basis::Total, Some(0)) if self.is_serious() => {
                self.advice = format!(
                    "It did not grow between the samples. If it does under load: {when_growing}"
                );
            }
            (Basis::Total, Some(0)) => {
                self.advice = "Nothing for now: it did not grow between the samples.".into()
            }
            _ => self.advice = when_growing,
        }
    }

    /// Takes back a request for a second snapshot, in a history that has several.
    pub(crate) fn settle_advice(&mut self) {
        if let Some(when_growing) = self.advice_when_growing.take() {
            self.advice = when_growing;
        }
    }

    pub(crate) fn cites(&self, counter: &str) -> bool {
        self.counters.iter().any(|name| name == counter)
    }
}

/// How much a finding matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing; healthy nodes have some.
    Note,
    /// Costs performance or is likely to fail.
    Warning,
    /// Hardware is failing or data is being lost.
    Error,
}

impl std::fmt::Display for Severity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}
