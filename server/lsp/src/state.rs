//! The open documents and the settings, and publishing diagnostics when either changes.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use hfilens_engine::Catalog;
use hfilens_store::{Overrides, Settings, SettingsFault};
use serde::Deserialize;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::{MessageType, Uri};

use crate::abilities::Abilities;
use crate::features::diagnostics;
use crate::snapshot::{Answer, Context, Outdated, Snapshot};
use crate::{from_proto, to_proto};

pub(crate) struct Shared {
    pub(crate) client: Client,
    /// Never held across an await, so that edits apply in the order in which they came.
    state: Mutex<State>,
}

#[derive(Default)]
pub(crate) struct State {
    pub(crate) abilities: Abilities,
    pub(crate) options: ClientOptions,
    pub(crate) root: Option<PathBuf>,
    pub(crate) catalog: Catalog,
    pub(crate) has_shut_down: bool,
    documents: HashMap<Uri, Open>,
    /// The broken settings files that the user has been told of.
    faults: Vec<SettingsFault>,
}

/// `initializationOptions`, or the `hfilens` section of the settings.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ClientOptions {
    /// A path, which may be relative to the workspace root.
    pub(crate) catalog: Option<String>,
    /// The client has the `hfi1stats.*` commands, which can ask questions.
    pub(crate) has_prompts: bool,
}

struct Open {
    snapshot: Arc<Snapshot>,
    /// Held while its diagnostics are made and sent, which keeps them in order.
    publishing: Lane,
    /// Held while a request is answered. Those that wait hold no snapshot, and end when cancelled.
    answering: Lane,
}

/// Lets one piece of work run at a time, in the order in which they came.
type Lane = Arc<tokio::sync::Mutex<()>>;

/// Why a question about a document has no answer.
pub(crate) enum Unanswered {
    Closed,
    Edited,
    Panicked,
}

impl State {
    pub(crate) fn settings(&self) -> Settings {
        Settings { catalog: self.catalog.clone(), overrides: Overrides::default() }
    }

    /// A broken `hfilens.toml` leaves the defaults in use.
    fn context(&self, uri: &Uri, faults: &mut Vec<SettingsFault>) -> Context {
        let place = from_proto::path(uri).or_else(|| self.root.clone());
        let config = place.and_then(|place| {
            self.settings().config_for(&place).map_err(|fault| faults.push(fault)).ok()
        });
        let baseline =
            self.documents.get(uri).and_then(|open| open.snapshot.context.baseline.clone());
        Context {
            abilities: self.abilities,
            catalog: self.catalog.clone(),
            config: Arc::new(config.unwrap_or_default()),
            baseline,
        }
    }
}

impl Shared {
    pub(crate) fn new(client: Client) -> Self {
        Self { client, state: Mutex::default() }
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        self.state().documents.get(uri).map(|open| open.snapshot.clone())
    }

    /// Answers off the protocol's thread. With a `version`, an edit ends the work; without one, the
    /// work starts again on the new text.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        uri: &Uri,
        version: Option<i32>,
        question: impl Fn(&Snapshot) -> Answer<T> + Send + Sync + 'static,
    ) -> Result<T, Unanswered> {
        let question = Arc::new(question);
        loop {
            let lane = self.state().documents.get(uri).map(|open| open.answering.clone());
            let turn = lane.ok_or(Unanswered::Closed)?.lock_owned().await;
            let snapshot = self.snapshot(uri).ok_or(Unanswered::Closed)?;
            if version.is_some_and(|version| version != snapshot.version) {
                return Err(Unanswered::Edited);
            }
            let question = question.clone();
            let work = tokio::task::spawn_blocking(move || {
                // A thread cannot be cancelled, so it keeps the turn even if its request has gone.
                let _turn = turn;
                question(&snapshot)
            });
            match work.await {
                Ok(Ok(answer)) => return Ok(answer),
                Ok(Err(Outdated)) => {}
                Err(_) => return Err(Unanswered::Panicked),
            }
        }
    }

    pub(crate) fn open(self: &Arc<Self>, uri: Uri, version: i32, text: &str) {
        let mut faults = self.state().faults.clone();
        let context = self.state().context(&uri, &mut faults);
        self.put(Snapshot::new(uri, version, text.into(), context));
        self.report_faults(faults);
    }

    /// Makes this the document's current version, and has its diagnostics published.
    pub(crate) fn put(self: &Arc<Self>, snapshot: Snapshot) {
        let snapshot = Arc::new(snapshot);
        let mut state = self.state();
        let (publishing, answering) = match state.documents.remove(&snapshot.uri) {
            Some(before) => {
                before.snapshot.mark_outdated();
                (before.publishing, before.answering)
            }
            None => Default::default(),
        };
        tokio::spawn(self.clone().publish(Arc::downgrade(&snapshot), publishing.clone()));
        state.documents.insert(snapshot.uri.clone(), Open { snapshot, publishing, answering });
    }

    async fn publish(self: Arc<Self>, snapshot: Weak<Snapshot>, lane: Lane) {
        let _turn = lane.lock().await;
        // Under fast typing, most versions are gone before their turn comes.
        let Some(snapshot) = snapshot.upgrade() else { return };
        let analysed = snapshot.clone();
        let found = match tokio::task::spawn_blocking(move || diagnostics::of(&analysed)).await {
            Ok(Ok(found)) => found,
            Ok(Err(Outdated)) => return,
            Err(_) => diagnostics::of_panic(),
        };
        if !snapshot.is_outdated() {
            let uri = snapshot.uri.clone();
            self.client.publish_diagnostics(uri, found, Some(snapshot.version)).await;
        }
    }

    pub(crate) async fn close(&self, uri: Uri) {
        if let Some(open) = self.state().documents.remove(&uri) {
            open.snapshot.mark_outdated();
        }
        self.client.publish_diagnostics(uri, Vec::new(), None).await;
    }

    /// Reads the catalogue and each document's `hfilens.toml` again.
    pub(crate) fn reload(self: &Arc<Self>) {
        let mut faults = Vec::new();
        let mut state = self.state();
        let named = state
            .options
            .catalog
            .as_deref()
            .filter(|path| !path.is_empty())
            .map(|path| state.root.clone().unwrap_or_default().join(path));
        let catalog = hfilens_store::load_catalog(named.as_deref(), state.root.as_deref());
        state.catalog = catalog.map_err(|fault| faults.push(fault)).unwrap_or_default();
        let renewed: Vec<_> = state
            .documents
            .iter()
            .map(|(uri, open)| open.snapshot.with_context(state.context(uri, &mut faults)))
            .collect();
        drop(state);
        if !renewed.is_empty() {
            renewed.into_iter().for_each(|snapshot| self.put(snapshot));
            self.refresh();
        }
        self.report_faults(faults);
    }

    /// Has the client ask again for what it shows, when that changed without an edit.
    pub(crate) fn refresh(&self) {
        let client = self.client.clone();
        let abilities = self.state().abilities;
        tokio::spawn(async move {
            if abilities.can_refresh_tokens {
                let _ = client.semantic_tokens_refresh().await;
            }
            if abilities.can_refresh_hints {
                let _ = client.inlay_hint_refresh().await;
            }
            if abilities.can_refresh_lenses {
                let _ = client.code_lens_refresh().await;
            }
        });
    }

    /// Tells of each fault once, marks its line, and clears the marks of those that were mended.
    fn report_faults(&self, mut faults: Vec<SettingsFault>) {
        faults.sort_by(|a, b| a.path.cmp(&b.path));
        faults.dedup();
        let (client, known) =
            (self.client.clone(), std::mem::replace(&mut self.state().faults, faults.clone()));
        tokio::spawn(async move {
            for uri in known
                .iter()
                .filter(|fault| !faults.contains(fault))
                .filter_map(|fault| to_proto::uri(&fault.path))
            {
                client.publish_diagnostics(uri, Vec::new(), None).await;
            }
            for fault in faults.iter().filter(|fault| !known.contains(fault)) {
                client
                    .show_message(
                        MessageType::WARNING,
                        to_proto::message(&format!("{fault}. The built-in settings stay in use.")),
                    )
                    .await;
                if let Some((uri, line)) = to_proto::uri(&fault.path).zip(fault.line) {
                    client
                        .publish_diagnostics(
                            uri,
                            diagnostics::of_settings(line, &fault.message),
                            None,
                        )
                        .await;
                }
            }
        });
    }
}
