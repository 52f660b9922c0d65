//! Commands on an open document. They work on its text as it is now, saved or not.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context as _;
use hfilens_engine::{Config, Format, Judge, Report};
use serde_json::{Value, json};
use tower_lsp_server::ls_types::{MessageType, ShowDocumentParams, Uri};

use super::support::{ask, blocking, dated_style, ensure_read, open};
use crate::snapshot::{Context, Snapshot};
use crate::state::Shared;
use crate::{from_proto, to_proto};

/// The earlier snapshots that are read to describe them.
const MAX_OFFERED: usize = 30;
/// Editors do not wrap by default, which would put the end of each piece of advice out of sight.
const REPORT_WIDTH: usize = 100;

pub(super) async fn analyze(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    let snapshot = open(shared, uri)?;
    let path = report_path(shared, &snapshot)?;
    let report = ask(shared, uri, |snapshot| Ok(snapshot.analysis()?.full_report())).await?;
    write_and_show(shared, report, path).await
}

/// With no `earlier` file, the newest earlier collection. `seconds` is for files without headers.
pub(super) async fn compare(
    shared: &Arc<Shared>,
    uri: &Uri,
    earlier: Option<Uri>,
    seconds: Option<f64>,
) -> anyhow::Result<Value> {
    let snapshot = open(shared, uri)?;
    let newest = || hfilens_store::earlier_snapshots(&from_proto::path(uri)?).into_iter().next();
    let earlier = earlier
        .as_ref()
        .map_or_else(newest, from_proto::path)
        .context("this file has no earlier snapshot; collect the host again first")?;
    let mut config = Config::clone(&snapshot.context.config);
    config.interval_s = seconds.filter(|&seconds| seconds > 0.0);
    let path = hfilens_store::report_path(
        &report_path(shared, &snapshot)?.with_extension("").with_extension("changes"),
    );
    let judging = config.clone();
    let work = move |snapshot: &Snapshot| {
        let baseline = hfilens_store::read_inputs(&earlier, &snapshot.context.catalog);
        Ok((snapshot.analysis()?.report_since(&baseline, &judging), baseline))
    };
    let (report, baseline) = ask(shared, uri, work).await?;
    let lacks_time = report
        .hosts
        .iter()
        .flat_map(|host| &host.ports)
        .all(|port| port.metrics.elapsed_seconds.is_none());
    let mut result = write_and_show(shared, report, path).await?;
    result["lacksTime"] = lacks_time.into();
    let current = open(shared, uri)?;
    shared.put(current.with_context(Context {
        baseline: Some(baseline.into()),
        config: Arc::new(config),
        ..current.context.clone()
    }));
    shared.refresh();
    Ok(result)
}

pub(super) async fn earlier_snapshots(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    let snapshot = open(shared, uri)?;
    let Some(path) = from_proto::path(uri) else { return Ok(json!([])) };
    blocking(move || {
        let files = hfilens_store::earlier_snapshots(&path);
        Ok(files
            .into_iter()
            .take(MAX_OFFERED)
            .map(|file| describe(file, &snapshot.context))
            .collect())
    })
    .await
}

fn describe(file: PathBuf, context: &Context) -> Value {
    let uri = to_proto::uri(&file);
    let loaded = hfilens_store::load(&[file], &context.catalog, &|_, _| ());
    let report = Judge::new(&context.config).brief().report(&loaded.fabric);
    json!({ "uri": uri, "collected": report.hosts.first().and_then(|host| host.collected.as_ref()) })
}

/// Beside the file. Untitled text has no folder, so its report goes to the workspace root, or a new temporary folder.
fn report_path(shared: &Shared, snapshot: &Snapshot) -> anyhow::Result<PathBuf> {
    let source = match from_proto::path(&snapshot.uri) {
        Some(path) => path,
        None => {
            let folder = shared
                .state()
                .workspace
                .roots
                .first()
                .cloned()
                .map_or_else(|| tempfile::tempdir().map(tempfile::TempDir::keep), Ok)?;
            folder.join(Path::new(&snapshot.source()).file_name().unwrap_or("untitled".as_ref()))
        }
    };
    Ok(hfilens_store::report_path(&source))
}

async fn write_and_show(shared: &Shared, report: Report, path: PathBuf) -> anyhow::Result<Value> {
    ensure_read(&report)?;
    let uri = to_proto::uri(&path).context("the report has no URI")?;
    let mut style = dated_style();
    style.width = Some(REPORT_WIDTH);
    let text = move || report.render_styled(Format::Text, &style);
    let written = path.clone();
    blocking(move || {
        hfilens_store::write_atomically(&written, |out| out.write_all(text().as_bytes()))
    })
    .await?;
    if shared.state().abilities.can_show_documents {
        shared
            .client
            .show_document(ShowDocumentParams {
                uri: uri.clone(),
                external: None,
                take_focus: Some(true),
                selection: None,
            })
            .await?;
    } else {
        shared
            .client
            .show_message(
                MessageType::INFO,
                to_proto::message(&format!("Wrote {}", path.display())),
            )
            .await;
    }
    Ok(json!({ "report": uri }))
}
