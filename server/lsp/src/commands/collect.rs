//! Collection. The client asks the questions and shows progress; everything is checked and done here.

use std::path::PathBuf;

use anyhow::ensure;
use hfilens_base::hosts::{HostName, fold};
use hfilens_collect::{Options, Pcc, Selection};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::notification::Notification;

use crate::state::Shared;
use crate::to_proto;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Request {
    hosts: String,
    exclude: String,
    /// Empty leaves it to the ssh configuration.
    user: String,
    folder: PathBuf,
    ssh_config: String,
    sudo: bool,
    pcc_device: Option<String>,
    pcc_script: String,
    arm: bool,
}

/// `{done, failed, total}`, after each host.
enum Progress {}

impl Notification for Progress {
    type Params = Value;
    const METHOD: &'static str = "hfilens/collectProgress";
}

impl Request {
    fn hosts(&self) -> anyhow::Result<Vec<HostName>> {
        Selection { hosts: &self.hosts, exclude: &self.exclude, ..Selection::default() }.resolve()
    }

    fn options(&self) -> Options {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Options {
            user: given(&self.user),
            ssh_config: given(&self.ssh_config).map(Into::into),
            sudo: self.sudo,
            pcc: self.pcc_device.clone().map(|device| Pcc {
                device,
                script: given(&self.pcc_script),
                arm: self.arm,
            }),
            ..Options::default()
        }
    }
}

pub(super) fn check_hosts(request: &Request) -> anyhow::Result<Value> {
    let hosts = request.hosts()?;
    Ok(json!({ "count": hosts.len(), "folded": fold(hosts.iter().map(HostName::as_str)) }))
}

pub(super) async fn mst_devices(request: &Request) -> anyhow::Result<Value> {
    Ok(hfilens_collect::mst_devices(&request.hosts()?, &request.options()).await?.into())
}

pub(super) async fn collect(shared: &Shared, request: &Request) -> anyhow::Result<Value> {
    let (hosts, options, settings) = (
        request.hosts()?,
        request.options(),
        shared.state().workspace.settings_for(Some(&request.folder)),
    );
    ensure!(request.folder.is_absolute(), "the folder must be a full path");
    let (client, total, mut done, mut failed) = (shared.client.clone(), hosts.len(), 0, 0);
    let on_done = move |outcome: &hfilens_collect::Outcome| {
        done += 1;
        failed += usize::from(outcome.failure.is_some());
        let (client, progress) =
            (client.clone(), json!({ "done": done, "failed": failed, "total": total }));
        tokio::spawn(async move { client.send_notification::<Progress>(progress).await });
    };
    let (folder, config) =
        (request.folder.clone(), settings.config_for(&request.folder).unwrap_or_default());
    // Cancelling the request drops this future. The task outlives it, to save the replies that have come.
    let (_cancel_on_drop, cancelled) = tokio::sync::oneshot::channel::<()>();
    let outcomes = tokio::spawn(async move {
        hfilens_collect::collect(
            &hosts,
            Some(folder),
            &options,
            &settings.catalog,
            &config,
            cancelled,
            on_done,
        )
        .await
    })
    .await??;
    let saved = outcomes.iter().filter_map(|outcome| {
        Some(json!({ "host": outcome.host, "uri": to_proto::uri(outcome.file.as_ref()?), "status": outcome.status }))
    });
    let failures = hfilens_collect::grouped_failures(&outcomes)
        .into_iter()
        .map(|shared| to_proto::message(&format!("{}: {}", shared.hosts, shared.message)));
    let retry = fold(
        outcomes
            .iter()
            .filter(|outcome| outcome.failure.is_some())
            .map(|outcome| outcome.host.as_str()),
    );
    Ok(
        json!({ "saved": saved.collect::<Vec<_>>(), "failures": failures.collect::<Vec<_>>(), "retry": retry }),
    )
}
