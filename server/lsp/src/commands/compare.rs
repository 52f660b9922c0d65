//! Comparing an open document with an earlier snapshot.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context as _;
use hfilens_engine::{Config, Judge, internal};
use hfilens_store::ReportKind;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::reports::write_and_show;
use super::support::{ask, blocking, ensure_read, open};
use crate::comparison::{Comparison, HeldText};
use crate::snapshot::Context;
use crate::state::Shared;
use crate::{from_proto, to_proto};

/// The earlier snapshots that are read to describe them.
const MAX_OFFERED: usize = 30;

/// With no `earlier` file, the newest earlier collection. `seconds` is for files without headers.
pub(super) async fn compare(
    shared: &Arc<Shared>,
    uri: &Uri,
    earlier: Option<Uri>,
    seconds: Option<f64>,
) -> anyhow::Result<Value> {
    let catalog = open(shared, uri)?.context.catalog.clone();
    let earlier = earlier
        .or_else(|| newest_earlier_snapshot(uri))
        .context("this file has no earlier snapshot; collect the host again first")?;
    let text = held_text(shared, &earlier, uri).await?;
    let comparison = Comparison::new(earlier, text).over(seconds);

    let earlier = comparison.clone();
    blocking(move || {
        let fabric = hfilens_engine::resolve(earlier.inputs(&catalog).to_vec());
        if fabric.is_empty() {
            let report = Judge::new(&Config::default()).brief().report(&fabric);
            ensure_read(&report).context("there is nothing to compare with")?;
        }
        Ok(())
    })
    .await?;
    show(shared, uri, comparison).await
}

/// The report of the comparison that the dump is showing. The earlier file is not read again, since
/// it may have changed, and the report must give the verdict that was clicked.
pub(super) async fn show_changes(
    shared: &Arc<Shared>,
    uri: &Uri,
    seconds: Option<f64>,
) -> anyhow::Result<Value> {
    let comparison = open(shared, uri)?.context.comparison.clone();
    let comparison = comparison.context("this file is not being compared; run Compare first")?;
    show(shared, uri, comparison.over(seconds)).await
}

/// In the dump and in its report.
async fn show(shared: &Arc<Shared>, uri: &Uri, comparison: Comparison) -> anyhow::Result<Value> {
    let tried = comparison.clone();
    let report = ask(shared, uri, move |snapshot| {
        let context = snapshot.context.with_comparison(Some(tried.clone()));
        Ok(snapshot.analysis()?.report_since(tried.inputs(&context.catalog), &context.config))
    })
    .await?;
    ensure_read(&report)?;
    let lacks_time = internal::lacks_time(&report);

    shared.compare(uri, Some(comparison));
    let report = write_and_show(shared, uri, report, ReportKind::Changes).await?;
    Ok(json!({ "report": report, "lacksTime": lacks_time }))
}

/// An earlier snapshot that is open counts as the user sees it, saved or not. To compare a file with
/// itself is to compare it with what is saved now.
async fn held_text(
    shared: &Shared,
    earlier: &Uri,
    later: &Uri,
) -> anyhow::Result<Option<HeldText>> {
    let source = from_proto::name(earlier);
    if source == from_proto::name(later) {
        return blocking(move || {
            let text = hfilens_store::read_text(source.as_ref())?.into();
            Ok(Some(HeldText { source: format!("{source} (as saved)"), text }))
        })
        .await;
    }
    Ok(shared.snapshot(earlier).map(|snapshot| HeldText { source, text: snapshot.text.clone() }))
}

fn newest_earlier_snapshot(uri: &Uri) -> Option<Uri> {
    to_proto::uri(hfilens_store::earlier_snapshots(&from_proto::path(uri)?).first()?)
}

pub(super) async fn earlier_snapshots(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    let snapshot = open(shared, uri)?;
    let Some(path) = from_proto::path(uri) else { return Ok(json!([])) };
    blocking(move || {
        let mut offered = Vec::new();
        for file in hfilens_store::earlier_snapshots(&path).into_iter().take(MAX_OFFERED) {
            offered.push(describe(file, &snapshot.context));
        }
        Ok(offered.into())
    })
    .await
}

fn describe(file: PathBuf, context: &Context) -> Value {
    let uri = to_proto::uri(&file);
    let loaded = hfilens_store::load(&[file], &context.catalog, &|_, _| ());
    let report = Judge::new(&context.config).brief().report(&loaded.fabric);
    json!({ "uri": uri, "collected": report.hosts.first().and_then(|host| host.collected.as_ref()) })
}
