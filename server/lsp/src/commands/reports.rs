//! Writing a report and showing it, and the way back from a report to its dump.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use hfilens_engine::{Format, Report};
use hfilens_store::ReportKind;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::support::{blocking, dated_style, show, tell};
use crate::state::Shared;
use crate::{from_proto, to_proto};

/// Editors do not wrap by default, which would put the end of each piece of advice out of sight.
const REPORT_WIDTH: usize = 100;

pub(super) async fn write_and_show(
    shared: &Shared,
    dump: &Uri,
    report: Report,
    kind: ReportKind,
) -> anyhow::Result<Uri> {
    let mut style = dated_style();
    style.width = Some(REPORT_WIDTH);
    let text: Arc<str> =
        blocking(move || Ok(report.render_styled(Format::Text, &style))).await?.into();

    let source = PathBuf::from(from_proto::name(dump));
    let name = source.file_name().unwrap_or("untitled".as_ref());
    // Untitled text has no folder, so its report goes to the first root.
    let in_root = shared.state().workspace.roots.first().map(|root| root.join(name));
    let mut written = None;
    let mut obstacle = None;
    if let Some(place) = from_proto::path(dump).or(in_root) {
        match write_beside(place, kind, text.clone()).await {
            Ok(path) => written = Some(path),
            Err(error) => obstacle = Some(error),
        }
    }
    let path = match written {
        Some(path) => path,
        None => write_beside(spare_folder(shared, dump)?.join(name), kind, text).await?,
    };
    shared.state().reported_dumps.insert(path.clone(), dump.clone());

    let uri = to_proto::uri(&path).context("the report has no URI")?;
    let is_shown = show(shared, uri.clone(), None).await?;
    // VS Code gives up a pending refresh when the dump loses the focus, which would leave its old
    // verdict beside the new report.
    shared.refresh_lenses();
    if let Some(error) = obstacle {
        let message =
            format!("The report is in a temporary folder, as {}: {error:#}.", path.display());
        tell(shared, &message).await;
    } else if !is_shown {
        tell(shared, &format!("Wrote {}", path.display())).await;
    }
    Ok(uri)
}

async fn write_beside(
    source: PathBuf,
    kind: ReportKind,
    text: Arc<str>,
) -> anyhow::Result<PathBuf> {
    blocking(move || {
        let path = hfilens_store::report_path(&source, kind);
        hfilens_store::write_atomically(&path, |out| out.write_all(text.as_bytes()))?;
        Ok(path)
    })
    .await
}

/// Each dump keeps its own, so that its report keeps one tab.
fn spare_folder(shared: &Shared, dump: &Uri) -> anyhow::Result<PathBuf> {
    if let Some(folder) = shared.state().spare_folders.get(dump)
        && folder.is_dir()
    {
        return Ok(folder.clone());
    }
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?.keep();
    shared.state().spare_folders.insert(dump.clone(), folder.clone());
    Ok(folder)
}

/// The URI of the dump that a report is of.
pub(super) async fn dump_of(shared: &Shared, report: &Uri) -> anyhow::Result<Value> {
    const UNKNOWN: &str =
        "this report's dump is not beside it; open the dump, and run the command there";
    let path = from_proto::path(report).context(UNKNOWN)?;
    let known = shared.state().reported_dumps.get(&path).cloned();
    if let Some(dump) = known {
        let is_there = shared.snapshot(&dump).is_some()
            || from_proto::path(&dump).as_deref().is_some_and(Path::is_file);
        if is_there {
            return Ok(json!(dump));
        }
    }
    let sources = blocking(move || Ok(hfilens_store::sources_of_report(&path))).await?;
    Ok(json!(to_proto::uri(sources.first().context(UNKNOWN)?)))
}
