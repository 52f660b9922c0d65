//! The open documents: their versions, the questions about them, and their diagnostics.

use std::sync::{Arc, Weak};

use tower_lsp_server::ls_types::Uri;

use super::shared::{Lane, Open, Shared};
use crate::features::diagnostics;
use crate::from_proto;
use crate::snapshot::{Answer, Outdated, Snapshot};

/// Why a question about a document has no answer.
pub(crate) enum Unanswered {
    Closed,
    Edited,
    Panicked,
}

impl Shared {
    pub(crate) fn snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        self.state().documents.get(uri).map(|open| open.snapshot.clone())
    }

    pub(super) fn snapshots(&self) -> Vec<Arc<Snapshot>> {
        self.state().documents.values().map(|open| open.snapshot.clone()).collect()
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
}
