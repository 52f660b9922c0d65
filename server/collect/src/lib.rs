//! Collects counters from nodes: over the system's `ssh`, through `clush`, or from this machine.

mod clush;
mod failure;
mod process;
mod reply;
mod script;
mod selection;
mod snapshot;
mod ssh;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::StreamExt;
use hfilens_base::hosts::HostName;
use hfilens_engine::{Catalog, Config, Status};
use serde::Serialize;

pub use crate::failure::{Cause, Failure};
use crate::reply::Reply;
use crate::script::{Script, Task};
pub use crate::selection::Selection;

/// How to reach the nodes, and what to ask of them.
#[derive(Clone, Debug)]
pub struct Options {
    /// How the hosts are reached.
    pub transport: Transport,
    /// `None` leaves it to the ssh configuration.
    pub user: Option<String>,
    /// In place of the user's own ssh configuration.
    pub ssh_config: Option<PathBuf>,
    /// Hosts at a time.
    pub fanout: usize,
    /// For each host, not counting the interval.
    pub timeout: Duration,
    /// Run the tools under `sudo -n`.
    pub sudo: bool,
    /// Take a second sample after this long.
    pub interval: Option<Duration>,
    /// Also query a device's PCC counters.
    pub pcc: Option<Pcc>,
}

impl Default for Options {
    fn default() -> Self {
        let timeout = Duration::from_secs(30);
        Self {
            transport: Transport::Ssh,
            user: None,
            ssh_config: None,
            fanout: 32,
            timeout,
            sudo: false,
            interval: None,
            pcc: None,
        }
    }
}

/// How the hosts are reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transport {
    /// One `ssh` a host.
    Ssh,
    /// One `clush` for all, with a gateway tree other than the site's if one is given.
    Clush(Option<PathBuf>),
    /// This machine.
    Local,
}

/// A query of programmable congestion control.
#[derive(Clone, Debug)]
pub struct Pcc {
    /// As `mst status -v` lists it.
    pub device: String,
    /// The node's own `pcc_counters.sh`, where its `PATH` does not have it.
    pub script: Option<String>,
    /// Run `set` first, which writes to the device.
    pub arm: bool,
}

/// What became of one host.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    /// As it was asked for.
    pub host: String,
    /// Where its dump was saved.
    pub file: Option<PathBuf>,
    /// Where the dump that this replaced was kept.
    pub earlier: Option<PathBuf>,
    /// Its verdict.
    pub status: Option<Status>,
    /// Why there is no dump.
    pub failure: Option<Failure>,
    /// What was asked for and is missing from the dump.
    pub warnings: Vec<String>,
    /// The dump, when there is no folder to save it in.
    #[serde(skip)]
    pub text: Option<String>,
}

/// Collects from each host into `folder`, calling `on_done` as each succeeds or fails.
/// The outcomes are in the order of `hosts`, which [`Transport::Local`] ignores.
///
/// Once `cancelled` is ready, every process is ended, the replies that have come are still saved, and the other hosts fail.
pub async fn collect(
    hosts: &[HostName],
    folder: Option<PathBuf>,
    options: &Options,
    catalog: &Catalog,
    config: &Config,
    cancelled: impl Future,
    mut on_done: impl FnMut(&Outcome),
) -> anyhow::Result<Vec<Outcome>> {
    let script = Script::new(Task::Counters, options)?;
    if let Some(folder) = &folder {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let destination = folder.map(|folder| (hfilens_store::history_folder(&folder), folder));
    let (sender, mut replies) = tokio::sync::mpsc::unbounded_channel();
    let fetching = async {
        let sender = sender;
        let places = if options.transport == Transport::Local { 0..1 } else { 0..hosts.len() };
        let mut unanswered: BTreeSet<_> = places.collect();
        let on_reply = |place, reply| {
            unanswered.remove(&place);
            drop(sender.send((place, reply)));
        };
        tokio::select! {
            biased;
            _ = cancelled => {}
            fetched = fetch(hosts, &script, options, on_reply) => return fetched,
        }
        unanswered
            .into_iter()
            .for_each(|place| drop(sender.send((place, Err(Failure::new(Cause::Cancelled, ""))))));
        Ok(())
    };
    let saving = async {
        /// Each save waits for the disk, which on a network file system takes longer than the node does.
        const SAVES_AT_ONCE: usize = 16;
        let save_one = |(place, reply): (usize, _)| {
            let host = hosts.get(place).filter(|_| options.transport != Transport::Local).cloned();
            let (destination, catalog, config) =
                (destination.clone(), catalog.clone(), config.clone());
            tokio::task::spawn_blocking(move || {
                (place, save(host, reply, destination, &catalog, &config))
            })
        };
        let replies = futures_util::stream::poll_fn(|context| replies.poll_recv(context));
        let (mut saves, mut outcomes) =
            (replies.map(save_one).buffer_unordered(SAVES_AT_ONCE), Vec::new());
        while let Some(saved) = saves.next().await {
            let (place, outcome) = saved?;
            on_done(&outcome);
            outcomes.push((place, outcome));
        }
        outcomes.sort_by_key(|&(place, _)| place);
        anyhow::Ok(outcomes.into_iter().map(|(_, outcome)| outcome).collect())
    };
    tokio::try_join!(fetching, saving).map(|((), outcomes)| outcomes)
}

/// The devices that `mst status -v` lists on a host.
pub async fn mst_devices(host: &HostName, options: &Options) -> anyhow::Result<Vec<String>> {
    let reply = ssh::fetch(Some(host), &Script::new(Task::MstDevices, options)?, options).await?;
    let reply = reply.map_err(|failure| anyhow::anyhow!("{host}: {}", failure.message))?;
    let words = reply
        .samples
        .iter()
        .flat_map(|sample| &sample.sections)
        .flat_map(|section| section.output.split_whitespace());
    let devices: Vec<_> =
        words.filter(|word| word.starts_with("/dev/mst/")).map(str::to_owned).collect();
    ensure!(
        !devices.is_empty(),
        "{host}: `mst status -v` lists no device; install the MFT tools and run `mst start` as root"
    );
    Ok(devices)
}

/// The failures, with the hosts that share one folded into a list: `(hosts, message)`.
pub fn grouped_failures(outcomes: &[Outcome]) -> Vec<(String, String)> {
    let mut groups: BTreeMap<_, (Vec<&str>, &str)> = BTreeMap::new();
    for outcome in outcomes {
        let failure = outcome.failure.iter().map(|failure| (Some(failure.cause), &failure.message));
        for (cause, message) in
            failure.chain(outcome.warnings.iter().map(|warning| (None, warning)))
        {
            // A known cause differs from host to host only in the name that ssh quotes.
            let detail =
                matches!(cause, None | Some(Cause::Other | Cause::NotSaved | Cause::NoDriver))
                    .then_some(message);
            groups.entry((cause, detail)).or_insert((Vec::new(), message)).0.push(&outcome.host);
        }
    }
    groups
        .into_values()
        .map(|(hosts, message)| (hfilens_base::hosts::fold(hosts), message.to_owned()))
        .collect()
}

async fn fetch(
    hosts: &[HostName],
    script: &Script,
    options: &Options,
    mut on_reply: impl FnMut(usize, Result<Reply, Failure>),
) -> anyhow::Result<()> {
    match &options.transport {
        Transport::Local => on_reply(0, ssh::fetch(None, script, options).await?),
        Transport::Clush(topology) => {
            clush::fetch(hosts, topology.as_deref(), script, options, on_reply).await?
        }
        Transport::Ssh => {
            let fetch_one = |place| async move {
                (place, ssh::fetch(Some(&hosts[place]), script, options).await)
            };
            let mut replies = futures_util::stream::iter(0..hosts.len())
                .map(fetch_one)
                .buffer_unordered(options.fanout.max(1));
            while let Some((place, reply)) = replies.next().await {
                on_reply(place, reply?);
            }
        }
    }
    Ok(())
}

/// `destination` is the history folder and the folder itself. Without a host, the reply names it.
fn save(
    host: Option<HostName>,
    reply: Result<Reply, Failure>,
    destination: Option<(PathBuf, PathBuf)>,
    catalog: &Catalog,
    config: &Config,
) -> Outcome {
    let own_name = || hfilens_base::hosts::expand(&reply.as_ref().ok()?.hostname).ok()?.pop();
    let host = host.or_else(own_name).map_or_else(|| "localhost".to_owned(), String::from);
    let mut outcome = Outcome {
        host,
        file: None,
        earlier: None,
        status: None,
        failure: None,
        warnings: Vec::new(),
        text: None,
    };
    let saved = reply
        .and_then(|reply| snapshot::compose(&outcome.host, &reply, catalog, config))
        .and_then(|snapshot| {
            match destination {
                Some((history, folder)) => {
                    let file = folder.join(format!("{}.hfi1stats", outcome.host));
                    let kept = hfilens_store::save_snapshot(&file, &snapshot.text, &history);
                    outcome.earlier =
                        kept.map_err(|error| Failure::new(Cause::NotSaved, &format!("{error:#}")))?;
                    outcome.file = Some(file);
                }
                None => outcome.text = Some(snapshot.text),
            }
            (outcome.status, outcome.warnings) = (Some(snapshot.status), snapshot.warnings);
            Ok(())
        });
    outcome.failure = saved.err();
    outcome
}
