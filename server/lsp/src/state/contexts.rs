//! Changes to what a document is judged by: its settings, its comparison and its history.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tower_lsp_server::ls_types::Uri;

use super::shared::{Shared, State};
use crate::comparison::Comparison;
use crate::from_proto;
use crate::history::History;
use crate::snapshot::Context;
use crate::workspace::LocalSettings;

impl State {
    pub(super) fn context(&mut self, uri: &Uri) -> Context {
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
            history: History::of(from_proto::path(uri)),
            vocabulary: Arc::default(),
        };
        match self.documents.get(uri).and_then(|open| open.snapshot.context.comparison.as_ref()) {
            Some(comparison) => alone.with_comparison(Some(comparison.unread())),
            None => alone,
        }
    }
}

impl Shared {
    /// Reads the catalogues and each `hfilens.toml` again.
    pub(crate) fn reload(self: &Arc<Self>) {
        self.state().workspace.reload();
        let snapshots = self.snapshots();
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

    /// Reads the earlier snapshots again for each document that has any of these among them.
    pub(crate) fn reload_histories(self: &Arc<Self>, changed: &[PathBuf]) {
        let mut snapshots = self.snapshots();
        snapshots.retain(|open| changed.iter().any(|path| open.context.history.has(path)));
        for snapshot in &snapshots {
            let history = snapshot.context.history.unread();
            self.put(snapshot.with_context(Context { history, ..snapshot.context.clone() }));
        }
        if !snapshots.is_empty() {
            self.refresh();
        }
    }

    /// Also tells the user of any that are broken.
    pub(crate) fn settings_at(&self, place: &Path) -> LocalSettings {
        let settings = self.state().workspace.settings_at(Some(place));
        self.report_faults();
        settings
    }
}
