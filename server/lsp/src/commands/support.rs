//! What several commands need.

use anyhow::bail;
use hfilens_engine::{Report, Style};

/// With no host there is nothing to show, and the first problem says why.
pub(super) fn ensure_read(report: &Report) -> anyhow::Result<()> {
    match (&report.hosts[..], &report.problems[..]) {
        ([], [problem, ..]) => bail!("{problem}"),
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
