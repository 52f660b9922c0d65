//! Verdicts before anything is suppressed.

use super::spans::Held;
use crate::catalog::CheckName;
use crate::checks::fleet::Measured;
use crate::config::Config;
use crate::model::{Node, Problem};
use crate::verdict::{Change, PortReport};

pub(super) struct HostDraft<'a> {
    pub(super) node: &'a Node,
    pub(super) config: &'a Config,
    pub(super) verdicts: Verdicts,
}

/// What a node's own samples come to.
pub(super) struct Verdicts {
    /// Their status is not yet set.
    pub(super) ports: Vec<PortReport>,
    /// One for each of the ports.
    pub(super) extras: Vec<Extras>,
    pub(super) driver_changes: Option<Vec<Change>>,
    pub(super) looks_filtered: bool,
    pub(super) problems: Vec<Problem>,
}

/// What is known of a port while it is judged, and is no part of its report.
#[derive(Default)]
pub(super) struct Extras {
    pub(super) is_unused: bool,
    /// See [`Subject::is_real_port`](super::subject::Subject::is_real_port).
    pub(super) is_real_port: bool,
    /// It lists counters, and none has a value. That its link is up says nothing of them.
    pub(super) is_unreadable: bool,
    pub(super) measures: Vec<Measured>,
    /// Present for a port with a history.
    pub(super) held: Option<Held>,
    /// The check of each warning or error that a comparison leaves out as older.
    pub(super) older: Vec<CheckName>,
    /// Each warning or error that only one sample shows: its check, and the problem that says so.
    pub(super) overruled: Vec<(CheckName, Problem)>,
}
