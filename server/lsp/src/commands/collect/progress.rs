//! How far a collection has come, and whom it is waiting for.

use std::collections::BTreeSet;

use hfilens_base::hosts::{HostName, fold};
use hfilens_base::text::excerpt_of;
use hfilens_collect::Event;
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
    /// The host that is sweeping the fabric, once all are done.
    #[serde(skip_serializing_if = "Option::is_none")]
    sweeping: Option<String>,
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
    sweeping: Option<String>,
}

impl Tally {
    pub(super) fn new(id: Option<String>, hosts: &[HostName]) -> Self {
        let awaited = hosts.iter().map(ToString::to_string).collect();
        Self { id, total: hosts.len(), failed: 0, awaited, sweeping: None }
    }

    pub(super) fn add(&mut self, event: Event<'_>) {
        match event {
            Event::Done(outcome) => {
                self.awaited.remove(&outcome.host);
                self.failed += usize::from(outcome.failure.is_some());
            }
            Event::Sweeping(host) => self.sweeping = Some(host.into()),
        }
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
            sweeping: self.sweeping.clone(),
        }
    }
}
