//! One collection: replies are saved as they come, while other hosts are still being asked.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use futures_util::future::maybe_done;
use futures_util::{StreamExt, stream};
use hfilens_base::hosts::HostName;
use hfilens_engine::{Catalog, Config};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::fabric::{Sweep, Sweeper};
use crate::failure::{Cause, Failure};
use crate::options::{Options, Transport};
use crate::outcome::Outcome;
use crate::reply::Reply;
use crate::save::Saver;
use crate::script::{Script, Task};
use crate::transport::ask;

/// Each save waits for the disk, which on a network file system takes longer than the node does.
const SAVES_AT_ONCE: usize = 16;

struct Answer {
    /// The host's place in the list.
    place: usize,
    reply: Result<Reply, Failure>,
}

/// What a collection gave.
#[derive(Debug)]
pub struct Collection {
    /// In the order in which they were given.
    pub hosts: Vec<Outcome>,
    /// Each fabric that was swept, and each failed try at one that was not.
    pub sweeps: Vec<Sweep>,
}

/// How far a collection has come.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A host has succeeded or failed.
    Done(&'a Outcome),
    /// All hosts are done, and this one starts to sweep a fabric.
    Sweeping(&'a str),
}

/// Collects from each host into `folder`, and then sweeps their fabrics if `options` says so.
/// [`Transport::Local`] ignores `hosts`.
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
    mut on_event: impl FnMut(Event<'_>),
) -> anyhow::Result<Collection> {
    let script = Script::new(Task::Counters, options)?;
    if let Some(folder) = &folder {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let hosts =
        if options.transport == Transport::Local { options.own_name.as_slice() } else { hosts };
    let (sender, answers) = mpsc::unbounded_channel();
    let saver = Arc::new(Saver::new(folder, catalog, config));
    // Once ready it stays so, for the sweeps too.
    let mut cancelled = std::pin::pin!(maybe_done(cancelled));
    let (asked, outcomes) = tokio::join!(
        ask_until_cancelled(hosts, &script, options, cancelled.as_mut(), sender),
        save_all(hosts, answers, &saver, |outcome| on_event(Event::Done(outcome))),
    );
    let mut collection = Collection { hosts: outcomes?, sweeps: Vec::new() };
    // Also after an error, which must leave a record that the fabric was not swept.
    if options.fabric {
        let sweeper = Sweeper { hosts, options, saver };
        let on_start = |host: &str| on_event(Event::Sweeping(host));
        collection.sweeps = sweeper.sweep_all(&collection.hosts, cancelled, on_start).await?;
    }
    asked?;
    Ok(collection)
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

async fn save_all(
    hosts: &[HostName],
    mut answers: UnboundedReceiver<Answer>,
    saver: &Arc<Saver>,
    mut on_done: impl FnMut(&Outcome),
) -> anyhow::Result<Vec<Outcome>> {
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
