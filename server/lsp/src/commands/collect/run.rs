//! Running a collection, and stopping it.

use std::sync::Arc;

use hfilens_collect::{Collection, Event};
use hfilens_engine::Status;
use hfilens_engine::internal::Excerpt;
use hfilens_store::{Earlier, Overrides, Settings};
use serde_json::{Value, json};
use tokio::sync::{Notify, oneshot};

use super::outcome::Collected;
use super::progress::{Progress, Tally};
use super::request::{Request, check_folder};
use crate::commands::support::blocking;
use crate::history::MAX_SNAPSHOTS;
use crate::state::Shared;
use crate::workspace::LocalSettings;

pub(crate) async fn mst_devices(request: &Request) -> anyhow::Result<Value> {
    Ok(hfilens_collect::mst_devices(&request.hosts()?, &request.options()?).await?.into())
}

pub(crate) async fn collect(shared: &Arc<Shared>, request: Request) -> anyhow::Result<Value> {
    let hosts = request.hosts()?;
    let options = request.options()?;
    // Before any host is asked, since asking may arm a device.
    check_folder(&request.folder)?;
    let Request { id, folder, .. } = request;
    let LocalSettings { catalog, config, faults } = shared.settings_at(&folder);

    let stop = Arc::new(Notify::new());
    if let Some(id) = &id {
        shared.state().collections.insert(id.clone(), stop.clone());
    }
    // Cancelling the request drops this future. The task outlives it, to save the replies that have
    // come.
    let (_is_wanted, dropped) = oneshot::channel::<()>();
    let ended = async move {
        tokio::select! {
            _ = dropped => {}
            () = stop.notified() => {}
        }
    };

    let shared = shared.clone();
    let task = tokio::spawn(async move {
        let mut tally = Tally::new(id.clone(), &hosts);
        // A client that gives no id expects one notification for each host, and no more.
        if id.is_some() {
            send(&shared, tally.progress());
        }
        let on_event = |event: Event<'_>| {
            tally.add(event);
            send(&shared, tally.progress());
        };
        let folder = Some(folder);
        let collection =
            hfilens_collect::collect(&hosts, folder, &options, &catalog, &config, ended, on_event)
                .await;
        if let Some(id) = &id {
            shared.state().collections.remove(id);
        }
        let mut collection = collection?;
        if faults.is_empty() {
            let settings = Settings { catalog, overrides: Overrides::default() };
            collection = blocking(move || Ok(with_histories(collection, &settings))).await?;
        }
        let dumps = collection.hosts.iter().filter_map(|outcome| outcome.file.as_deref());
        let sweeps = collection.sweeps.iter().filter_map(|sweep| sweep.file.as_deref());
        shared.end_comparisons_of(&dumps.chain(sweeps).collect());
        Ok(json!(Collected::of(&collection, &options, &faults)))
    });
    task.await?
}

/// A host's totals may be of a fault that is long mended, which its dump will show as fixed.
fn with_histories(mut collection: Collection, settings: &Settings) -> Collection {
    for outcome in &mut collection.hosts {
        let (Some(file), Some(_)) = (&outcome.file, &outcome.earlier) else { continue };
        if outcome.status < Some(Status::Warning) {
            continue;
        }
        let mut paths = hfilens_store::earlier_snapshots(file);
        paths.truncate(MAX_SNAPSHOTS);
        paths.push(file.clone());
        let request = hfilens_store::Request {
            paths: &paths,
            earlier: Earlier::LeftOut,
            excerpt: &Excerpt::default(),
        };
        if let Ok(judged) = hfilens_store::judge_fleet(request, settings, &|_, _| ()) {
            outcome.status = judged.fleet.report.hosts.iter().map(|host| host.status).max();
        }
    }
    collection
}

/// Unlike cancelling its request, this leaves the collection to say what became of each host.
pub(crate) fn stop(shared: &Shared, id: &str) -> Value {
    if let Some(stop) = shared.state().collections.get(id) {
        stop.notify_one();
    }
    Value::Null
}

fn send(shared: &Shared, progress: Progress) {
    let client = shared.client.clone();
    tokio::spawn(async move { client.send_notification::<Progress>(progress).await });
}
