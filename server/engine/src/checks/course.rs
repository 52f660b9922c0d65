//! Where a finding stands in its port's or its cable's history.

use jiff::Timestamp;
use serde::Serialize;

use crate::model::Period;

/// Where a finding stands, after the last step from one dated sample to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// It is in the last step, and in none before.
    New,
    /// It was there before, and is not known to be fixed. See [`Course::quiet_seconds`].
    Ongoing,
    /// It is under its limit, and grows step after step.
    Rising,
    /// It stopped, and the link has since been clean for a day, under traffic.
    Fixed,
}

/// What a history says of a finding.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Course {
    /// Where it stands.
    pub state: State,
    pub(crate) first_seen: Timestamp,
    pub(crate) last_seen: Timestamp,
    /// The time since it was last seen; `None` if it is in the last step.
    pub quiet_seconds: Option<f64>,
    /// When a rising one would pass its limit, at its present pace.
    pub(crate) reaches_limit: Option<Timestamp>,
    /// It was a warning or an error at some time, whatever it is now.
    #[serde(skip)]
    pub(crate) was_serious: bool,
    /// When it was there, oldest first.
    #[serde(skip)]
    pub(crate) spells: Vec<Period>,
    /// When nothing can be said of it, as across a reboot.
    #[serde(skip)]
    pub(crate) gaps: Vec<Period>,
}

impl Course {
    /// The time of the first sample that shows it, in seconds since 1970 UTC.
    pub fn first_seen_unix_s(&self) -> i64 {
        self.first_seen.as_second()
    }

    /// The same for the last.
    pub fn last_seen_unix_s(&self) -> i64 {
        self.last_seen.as_second()
    }

    /// For what has held from `spell.from` up to the last sample.
    pub(crate) fn unbroken(state: State, spell: Period) -> Self {
        Self {
            state,
            first_seen: spell.from,
            last_seen: spell.to,
            quiet_seconds: None,
            reaches_limit: None,
            was_serious: false,
            spells: vec![spell],
            gaps: Vec::new(),
        }
    }

    /// The state as people read it. A fault that has stopped, and is not yet fixed, is quiet.
    pub(crate) fn word(&self) -> &'static str {
        match self.state {
            State::New => "new",
            State::Ongoing if self.quiet_seconds.is_some() => "quiet",
            State::Ongoing => "ongoing",
            State::Rising => "rising",
            State::Fixed => "fixed",
        }
    }
}
