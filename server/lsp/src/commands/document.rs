//! Commands on an open document. They work on its text as it is now, saved or not.

use std::sync::Arc;

use hfilens_engine::internal::{self, Recognition};
use hfilens_store::ReportKind;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::reports::write_and_show;
use super::support::{ask, blocking, ensure_read};
use crate::state::Shared;
use crate::{features, from_proto, to_proto};

/// Ends any comparison, so that the dump and the report beside it agree.
pub(super) async fn analyze(shared: &Arc<Shared>, uri: &Uri) -> anyhow::Result<Value> {
    shared.compare(uri, None);
    let report = ask(shared, uri, |snapshot| Ok(snapshot.analysis()?.full_report())).await?;
    ensure_read(&report)?;
    let report = write_and_show(shared, uri, report, ReportKind::Analysis).await?;
    Ok(json!({ "report": report }))
}

/// The document need not be open: this is how a client learns whether to open it as a dump.
pub(super) async fn recognize(shared: &Shared, uri: &Uri, text: String) -> anyhow::Result<Value> {
    let catalog = shared.state().workspace.catalog_at(from_proto::path(uri).as_deref());
    blocking(move || {
        Ok(match internal::recognize(&text, &catalog) {
            Recognition::Dump => json!({ "isDump": true, "refusal": null }),
            Recognition::FewCounters => json!({ "isDump": false, "refusal": null }),
            Recognition::NoCounters(reason) => {
                json!({ "isDump": false, "refusal": to_proto::message(&reason) })
            }
        })
    })
    .await
}

pub(super) async fn verdict(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    Ok(json!(ask(shared, uri, features::verdict::of).await?))
}
