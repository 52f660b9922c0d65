//! What several commands need.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use hfilens_engine::{Report, Style};
use tower_lsp_server::ls_types::{MessageType, Range, ShowDocumentParams, Uri};

use crate::snapshot::{Answer, Snapshot};
use crate::state::{Shared, Unanswered};
use crate::to_proto;

const NOT_OPEN: &str = "the file is not open as hfi1stats text";

pub(super) fn open(shared: &Shared, uri: &Uri) -> anyhow::Result<Arc<Snapshot>> {
    let snapshot = shared.snapshot(uri).context(NOT_OPEN)?;
    ensure!(
        !snapshot.is_too_large(),
        "the file is larger than the editor's limit of 64 MiB; run `hfilens analyze` on it"
    );
    Ok(snapshot)
}

/// Answers from the document's latest text, so that typing does not make a command fail.
pub(super) async fn ask<T: Send + 'static>(
    shared: &Shared,
    uri: &Uri,
    question: impl Fn(&Snapshot) -> Answer<T> + Send + Sync + 'static,
) -> anyhow::Result<T> {
    open(shared, uri)?;
    match shared.ask(uri, None, question).await {
        Ok(answer) => Ok(answer),
        Err(Unanswered::Closed | Unanswered::Edited) => bail!(NOT_OPEN),
        Err(Unanswered::Panicked) => bail!("hfilens failed on this file; please report it"),
    }
}

/// With no host and no fabric there is nothing to show, and the first problem says why.
pub(super) fn ensure_read(report: &Report) -> anyhow::Result<()> {
    match (&report.hosts[..], &report.problems[..]) {
        ([], [problem, ..]) if report.fabrics.is_empty() => bail!("{problem}"),
        _ => Ok(()),
    }
}

pub(super) fn dated_style() -> Style {
    let mut style = Style::default();
    style.generated = Some(hfilens_store::now());
    style
}

/// Runs work that reads files or analyses, off the protocol's thread.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

pub(super) async fn tell(shared: &Shared, message: &str) {
    shared.client.show_message(MessageType::INFO, to_proto::message(message)).await;
}

/// False if the client cannot be asked to.
pub(super) async fn show(
    shared: &Shared,
    uri: Uri,
    selection: Option<Range>,
) -> anyhow::Result<bool> {
    if !shared.state().abilities.can_show_documents {
        return Ok(false);
    }
    let params = ShowDocumentParams { uri, external: None, take_focus: Some(true), selection };
    Ok(shared.client.show_document(params).await?)
}
