//! All that the handlers share.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hfilens_store::SettingsFault;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::Uri;

use crate::abilities::Abilities;
use crate::snapshot::Snapshot;
use crate::workspace::Workspace;

pub(crate) struct Shared {
    pub(crate) client: Client,
    /// Never held across an await, so that edits apply in the order in which they came.
    state: Mutex<State>,
    pub(super) notifying: Lane,
    pub(super) analysts: Handle,
}

#[derive(Default)]
pub(crate) struct State {
    pub(crate) abilities: Abilities,
    pub(crate) workspace: Workspace,
    pub(crate) has_shut_down: bool,
    /// For each report that this server has written, its dump.
    pub(crate) reported_dumps: HashMap<PathBuf, Uri>,
    /// For the reports of dumps beside which nothing can be written.
    pub(crate) spare_folders: HashMap<Uri, PathBuf>,
    /// What stops each running collection, by its id.
    pub(crate) collections: HashMap<String, Arc<Notify>>,
    pub(super) documents: HashMap<Uri, Open>,
    /// The broken settings files that the user has been told of.
    pub(super) told_faults: Vec<SettingsFault>,
}

pub(super) struct Open {
    pub(super) snapshot: Arc<Snapshot>,
    /// Held while its diagnostics are made and sent, which keeps them in order.
    pub(super) publishing: Lane,
    /// Held while a request is answered. Those that wait hold no snapshot, and end when cancelled.
    pub(super) answering: Lane,
}

/// Lets one piece of work run at a time, in the order in which they came.
pub(super) type Lane = Arc<tokio::sync::Mutex<()>>;

impl Shared {
    pub(crate) fn new(client: Client, analysts: Handle) -> Self {
        Self { client, state: Mutex::default(), notifying: Lane::default(), analysts }
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
