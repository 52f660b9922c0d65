//! The Fleet Overview, and the way from it back to a counter.

use anyhow::{Context, bail};
use hfilens_engine::internal::Excerpt;
use hfilens_store::{Earlier, Overrides, Request, Settings};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::support::{ask, blocking, dated_style, ensure_read};
use crate::state::Shared;
use crate::workspace::LocalSettings;
use crate::{from_proto, to_proto};

/// What the page says was clicked.
#[derive(Deserialize)]
pub(super) struct Target {
    host: String,
    /// Such as `hfi1_0:1`.
    port: String,
    counter: Option<String>,
}

pub(super) async fn overview(shared: &Shared, folder: &Uri) -> anyhow::Result<Value> {
    let path = from_proto::path(folder).context("Fleet Overview needs a folder on disk")?;
    let LocalSettings { catalog, faults, .. } = shared.settings_at(&path);
    // As on the command line: a page on the wrong thresholds would be passed around as right.
    if let Some(fault) = faults.first() {
        bail!("{fault}");
    }
    let settings = Settings { catalog, overrides: Overrides::default() };
    blocking(move || {
        let request =
            Request { paths: &[path], earlier: Earlier::Read, excerpt: &Excerpt::default() };
        let fleet = hfilens_store::judge_fleet(request, &settings, &|_, _| ())?.fleet;
        ensure_read(&fleet.report)?;
        Ok(json!({ "html": fleet.render_html(&dated_style()) }))
    })
    .await
}

/// The range of a port's counter in an open document, or null.
pub(super) async fn locate(shared: &Shared, uri: &Uri, target: Target) -> anyhow::Result<Value> {
    ask(shared, uri, move |snapshot| {
        let Target { host, port, counter } = &target;
        let span = snapshot.analysis()?.locate(host, port, counter.as_deref());
        Ok(json!(span.map(|span| to_proto::range(&snapshot.text, span))))
    })
    .await
}
