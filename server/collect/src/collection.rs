//! One collection: replies are saved as they come, while other hosts are still being asked.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use futures_util::{StreamExt, stream};
use hfilens_base::hosts::HostName;
use hfilens_engine::{Catalog, Config};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::failure::{Cause, Failure};
use crate::options::{Options, Transport};
use crate::outcome::Outcome;
use crate::reply::Reply;
use crate::save::Saver;
use crate::script::{Script, Task};
use crate::{clush, ssh};

/// Each save waits for the disk, which on a network file system takes longer than the node does.
const SAVES_AT_ONCE: usize = 16;

struct Answer {
    /// The host's place in the list.
    place: usize,
    reply: Result<Reply, Failure>,
}

/// Collects from each host into `folder`, calling `on_done` as each succeeds or fails.
/// The outcomes are in the order of `hosts`, which [`Transport::Local`] ignores.
///
/// Once `cancelled` is ready, every process is ended, the replies that have come are still saved,
/// and the other hosts fail. `folder` keeps a record of each failure until that host answers.
pub async fn collect(
    hosts: &[HostName],
    folder: Option<PathBuf>,
    options: &Options,
    catalog: &Catalog,
    config: &Config,
    cancelled: impl Future,
    on_done: impl FnMut(&Outcome),
) -> anyhow::Result<Vec<Outcome>> {
    let script = Script::new(Task::Counters, options)?;
    if let Some(folder) = &folder {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let hosts = if options.transport == Transport::Local { &[] } else { hosts };
    let (sender, answers) = mpsc::unbounded_channel();
    let (asked, outcomes) = tokio::join!(
        ask_until_cancelled(hosts, &script, options, cancelled, sender),
        save_all(hosts, answers, Saver::new(folder, catalog, config), on_done),
    );
    asked?;
    outcomes
}

/// Sends one answer for each host, also after an error that no host could get past.
async fn ask_until_cancelled(
    hosts: &[HostName],
    script: &Script,
    options: &Options,
    cancelled: impl Future,
    answers: UnboundedSender<Answer>,
) -> anyhow::Result<()> {
    let count = if options.transport == Transport::Local { 1 } else { hosts.len() };
    let mut unanswered: BTreeSet<_> = (0..count).collect();
    // A send fails only when saving has failed, and that error is the one to report.
    let on_reply = |place, reply| {
        unanswered.remove(&place);
        let _ = answers.send(Answer { place, reply });
    };
    let asked = tokio::select! {
        biased;
        _ = cancelled => Ok(()),
        asked = ask(hosts, script, options, on_reply) => asked,
    };
    let failure = match &asked {
        Ok(()) => Failure::new(Cause::Cancelled, ""),
        Err(error) => Failure::new(Cause::Other, &format!("{error:#}")),
    };
    for place in unanswered {
        let _ = answers.send(Answer { place, reply: Err(failure.clone()) });
    }
    asked
}

async fn ask(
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
            let ask_one = |place| async move {
                (place, ssh::fetch(Some(&hosts[place]), script, options).await)
            };
            let mut replies =
                stream::iter(0..hosts.len()).map(ask_one).buffer_unordered(options.fanout.max(1));
            while let Some((place, reply)) = replies.next().await {
                on_reply(place, reply?);
            }
        }
    }
    Ok(())
}

async fn save_all(
    hosts: &[HostName],
    mut answers: UnboundedReceiver<Answer>,
    saver: Saver,
    mut on_done: impl FnMut(&Outcome),
) -> anyhow::Result<Vec<Outcome>> {
    let saver = Arc::new(saver);
    let start_saving = |Answer { place, reply }| {
        let (saver, host) = (saver.clone(), hosts.get(place).cloned());
        tokio::task::spawn_blocking(move || (place, saver.save(host, reply)))
    };
    let mut saves = stream::poll_fn(|context| answers.poll_recv(context))
        .map(start_saving)
        .buffer_unordered(SAVES_AT_ONCE);

    let mut outcomes = Vec::new();
    while let Some(saved) = saves.next().await {
        let (place, outcome) = saved?;
        on_done(&outcome);
        outcomes.push((place, outcome));
    }
    outcomes.sort_by_key(|&(place, _)| place);
    Ok(outcomes.into_iter().map(|(_, outcome)| outcome).collect())
}
