//! Commands on an open document. They work on its text as it is now, saved or not.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context as _;
use hfilens_engine::{Config, Judge};
use hfilens_store::ReportKind;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::reports::write_and_show;
use super::support::{ask, blocking, ensure_read, open};
use crate::snapshot::{Context, Snapshot};
use crate::state::Shared;
use crate::{from_proto, to_proto};

/// The earlier snapshots that are read to describe them.
const MAX_OFFERED: usize = 30;

pub(super) async fn analyze(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    let snapshot = open(shared, uri)?;
    let report = ask(shared, uri, |snapshot| Ok(snapshot.analysis()?.full_report())).await?;
    ensure_read(&report)?;
    let report = write_and_show(shared, &snapshot, report, ReportKind::Analysis).await?;
    Ok(json!({ "report": report }))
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
    ensure_read(&report)?;
    let report = write_and_show(shared, &snapshot, report, ReportKind::Changes).await?;
    let result = json!({ "report": report, "lacksTime": lacks_time });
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
