//! How far a collection has come, and whom it is waiting for.

use std::collections::BTreeSet;

use hfilens_base::hosts::{HostName, fold};
use hfilens_base::text::excerpt_of;
use hfilens_collect::Outcome;
use serde::{Deserialize, Serialize};
use tower_lsp_server::ls_types::notification::Notification;

/// Among more, no host is yet worth naming, and folding them all after each reply would be slow.
const MAX_NAMED: usize = 1000;
const MAX_NAMES_CHARS: usize = 80;

#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    id: Option<String>,
    done: usize,
    failed: usize,
    total: usize,
    /// The hosts that have neither answered nor failed, for people.
    awaited: String,
}

impl Notification for Progress {
    type Params = Self;
    const METHOD: &'static str = "hfilens/collectProgress";
}

pub(super) struct Tally {
    id: Option<String>,
    total: usize,
    failed: usize,
    awaited: BTreeSet<String>,
}

impl Tally {
    pub(super) fn new(id: Option<String>, hosts: &[HostName]) -> Self {
        let awaited = hosts.iter().map(ToString::to_string).collect();
        Self { id, total: hosts.len(), failed: 0, awaited }
    }

    pub(super) fn add(&mut self, outcome: &Outcome) {
        self.awaited.remove(&outcome.host);
        self.failed += usize::from(outcome.failure.is_some());
    }

    pub(super) fn progress(&self) -> Progress {
        let awaited = match self.awaited.len() {
            count if count > MAX_NAMED => format!("{count} hosts"),
            _ => excerpt_of(&fold(self.awaited.iter().map(String::as_str)), MAX_NAMES_CHARS),
        };
        Progress {
            id: self.id.clone(),
            done: self.total - self.awaited.len(),
            failed: self.failed,
            total: self.total,
            awaited,
        }
    }
}
