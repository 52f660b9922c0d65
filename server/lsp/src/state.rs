//! The open documents and the settings, and publishing diagnostics when either changes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use hfilens_store::SettingsFault;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::Uri;

use crate::abilities::Abilities;
use crate::comparison::Comparison;
use crate::features::diagnostics;
use crate::snapshot::{Answer, Context, Outdated, Snapshot};
use crate::workspace::{LocalSettings, Workspace};
use crate::{from_proto, notices};

pub(crate) struct Shared {
    pub(crate) client: Client,
    /// Never held across an await, so that edits apply in the order in which they came.
    state: Mutex<State>,
    notifying: Lane,
    analysts: Handle,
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
    documents: HashMap<Uri, Open>,
    /// The broken settings files that the user has been told of.
    told_faults: Vec<SettingsFault>,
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
    fn context(&mut self, uri: &Uri) -> Context {
        // Untitled text has no folder, and goes by the first root.
        let place = from_proto::path(uri).or_else(|| self.workspace.roots.first().cloned());
        let LocalSettings { catalog, config, faults } =
            self.workspace.settings_at(place.as_deref());
        // The site's own thresholds and expectations might have found a fault.
        let caveat = |fault| format!("your settings were not applied; mend them: {fault}");
        let alone = Context {
            abilities: self.abilities,
            catalog,
            config: Arc::new(config),
            caveats: faults.iter().map(caveat).collect(),
            comparison: None,
        };
        match self.documents.get(uri).and_then(|open| open.snapshot.context.comparison.as_ref()) {
            Some(comparison) => alone.with_comparison(Some(comparison.unread())),
            None => alone,
        }
    }
}

impl Shared {
    pub(crate) fn new(client: Client, analysts: Handle) -> Self {
        Self { client, state: Mutex::default(), notifying: Lane::default(), analysts }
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
            let work = self.analysts.spawn_blocking(move || {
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
        let context = self.state().context(&uri);
        self.put(Snapshot::new(uri, version, text.into(), context));
        self.report_faults();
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
        let found = match self.analysts.spawn_blocking(move || diagnostics::of(&analysed)).await {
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
        // The next untitled text gets the same name, and is not what the report is of.
        if from_proto::path(&uri).is_none() {
            self.state().reported_dumps.retain(|_, dump| *dump != uri);
        }
        self.client.publish_diagnostics(uri, Vec::new(), None).await;
    }

    /// Reads the catalogues and each `hfilens.toml` again.
    pub(crate) fn reload(self: &Arc<Self>) {
        let mut state = self.state();
        state.workspace.reload();
        let snapshots: Vec<_> =
            state.documents.values().map(|open| open.snapshot.clone()).collect();
        drop(state);
        for snapshot in &snapshots {
            let context = self.state().context(&snapshot.uri);
            self.put(snapshot.with_context(context));
        }
        if !snapshots.is_empty() {
            self.refresh();
        }
        self.report_faults();
    }

    /// Judges the document on its changes since an earlier snapshot, or with `None` by itself.
    pub(crate) fn compare(self: &Arc<Self>, uri: &Uri, comparison: Option<Comparison>) {
        if let Some(snapshot) = self.snapshot(uri)
            && (comparison.is_some() || snapshot.context.comparison.is_some())
        {
            self.put(snapshot.with_context(snapshot.context.with_comparison(comparison)));
            self.refresh();
        }
    }

    /// For files that have been collected anew: an old baseline would show a mended fault as present.
    pub(crate) fn end_comparisons_of(self: &Arc<Self>, files: &HashSet<&Path>) {
        let open: Vec<_> = self.state().documents.keys().cloned().collect();
        for uri in open {
            if from_proto::path(&uri).is_some_and(|path| files.contains(path.as_path())) {
                self.compare(&uri, None);
            }
        }
    }

    pub(crate) fn register(&self) {
        self.notify_in_turn(notices::register(self.client.clone(), self.state().abilities));
    }

    fn refresh(&self) {
        self.notify_in_turn(notices::refresh(self.client.clone(), self.state().abilities));
    }

    /// Registering and unregistering must not cross.
    fn notify_in_turn(&self, notice: impl Future<Output = ()> + Send + 'static) {
        let lane = self.notifying.clone();
        tokio::spawn(async move {
            let _turn = lane.lock().await;
            notice.await;
        });
    }

    /// Also tells the user of any that are broken.
    pub(crate) fn settings_at(&self, place: &Path) -> LocalSettings {
        let settings = self.state().workspace.settings_at(Some(place));
        self.report_faults();
        settings
    }

    fn report_faults(&self) {
        let mut state = self.state();
        let faults = state.workspace.faults.clone();
        let told = std::mem::replace(&mut state.told_faults, faults.clone());
        tokio::spawn(notices::report_faults(self.client.clone(), told, faults));
    }
}
