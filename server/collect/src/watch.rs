//! Samples hosts again and again, all at once, over one connection each.

use std::time::Duration;

use anyhow::ensure;
use futures_util::future::try_join_all;
use hfilens_base::hosts::HostName;
use hfilens_engine::{Catalog, Config, Input, Reader};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep, timeout};

use crate::failure::Failure;
use crate::options::{Options, Transport};
use crate::reply::Reply;
use crate::save::own_name;
use crate::script::{Script, Task};
use crate::session::Session;
use crate::snapshot;

/// Each host takes an ssh process, and four open files, for as long as the watch lasts.
const MAX_HOSTS: usize = 512;
/// By default sshd sheds connections above 10 pending logins, and a jump host sees all of ours.
const LOGINS_AT_ONCE: usize = 8;
/// A login that takes longer is most likely to a dead host, which must not hold up the others.
const LOGIN_PATIENCE: Duration = Duration::from_secs(3);

/// What to watch, and how.
#[derive(Clone, Copy, Debug)]
pub struct Watch<'a> {
    /// [`Transport::Local`] ignores them. Any other transport is taken for [`Transport::Ssh`].
    pub hosts: &'a [HostName],
    /// How to log in, and how long a sample may take.
    pub options: &'a Options,
    /// When to sample.
    pub pace: Pace,
    /// For reading the samples.
    pub catalog: &'a Catalog,
    /// For telling whether a sample has anything to judge.
    pub config: &'a Config,
}

/// When a host is sampled.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The time from one sample's start to the next one's.
    pub every: Duration,
    /// How many samples follow the first. `None` goes on until the watch is dropped.
    pub ticks: Option<u64>,
}

/// Something that happened to one host.
#[derive(Debug)]
pub struct Word {
    /// The host's place in [`Watch::names`].
    pub place: usize,
    /// What happened.
    pub news: News,
}

/// What can happen to a host.
#[derive(Debug)]
pub enum News {
    /// It gave a sample.
    Sample {
        /// Its counters.
        input: Input,
        /// What is missing from them.
        warnings: Vec<String>,
    },
    /// It answered without counters, as while its driver is reloaded. It will be asked again.
    Gap(Failure),
    /// It is no longer watched.
    Lost(Failure),
}

impl Watch<'_> {
    /// The hosts' names; under [`Transport::Local`], this machine's.
    pub fn names(&self) -> Vec<String> {
        match (&self.options.transport, &self.options.own_name) {
            (Transport::Local, Some(name)) => vec![name.as_str().into()],
            (Transport::Local, None) => vec![own_name(None)],
            _ => self.hosts.iter().map(|host| host.as_str().into()).collect(),
        }
    }

    /// Refuses what cannot be watched, before any connection is made.
    pub fn check(&self) -> anyhow::Result<()> {
        ensure!(
            self.hosts.len() <= MAX_HOSTS,
            "at most {MAX_HOSTS} hosts can be watched at once, and these are {}; name fewer, or \
             run `hfilens collect --interval S` and then `hfilens fleet`",
            self.hosts.len()
        );
        Script::new(Task::Watch, self.options).map(drop)
    }

    /// Runs until every host has had its ticks or is lost. Dropping it ends every process, here and
    /// on the hosts. While `words` is full, hosts are not asked.
    pub async fn run(&self, words: Sender<Word>) -> anyhow::Result<()> {
        self.check()?;
        allow_open_files();
        let quick = Options { is_quick: true, interval: None, ..self.options.clone() };
        let script = Script::new(Task::Watch, &quick)?;
        let logins = Semaphore::new(LOGINS_AT_ONCE);
        let mut followers = Vec::new();
        for (place, name) in self.names().into_iter().enumerate() {
            let follower = Follower { watch: self, place, name, words: &words };
            followers.push(follower.follow(&script, &logins));
        }
        try_join_all(followers).await.map(drop)
    }
}

/// Watches one host.
struct Follower<'a> {
    watch: &'a Watch<'a>,
    place: usize,
    name: String,
    words: &'a Sender<Word>,
}

impl Follower<'_> {
    async fn follow(self, script: &Script, logins: &Semaphore) -> anyhow::Result<()> {
        let ending = match self.log_in(script, logins).await? {
            Ok(session) => self.take_samples(session).await,
            Err(failure) => Err(failure),
        };
        if let Err(failure) = ending {
            self.tell(News::Lost(failure)).await;
        }
        Ok(())
    }

    async fn log_in<'s>(
        &self,
        script: &'s Script,
        logins: &Semaphore,
    ) -> anyhow::Result<Result<Session<'s>, Failure>> {
        let Watch { hosts, options, .. } = self.watch;
        let host = if options.transport == Transport::Local { None } else { hosts.get(self.place) };
        let mut tries = 0;
        loop {
            let turn = logins.acquire().await?;
            let mut opening = std::pin::pin!(Session::open(host, script, options));
            let in_turn = timeout(LOGIN_PATIENCE, &mut opening).await;
            drop(turn);
            let opened = match in_turn {
                Ok(opened) => opened?,
                Err(_) => opening.await?,
            };
            tries += 1;
            match opened.as_ref().err().and_then(|failure| failure.retry_after(tries)) {
                Some(pause) => sleep(pause).await,
                None => return Ok(opened),
            }
        }
    }

    async fn take_samples(&self, mut session: Session<'_>) -> Result<(), Failure> {
        let Pace { every, ticks } = self.watch.pace;
        let mut due = Instant::now();
        let first = self.read(&session.sample().await?)?;
        self.tell(first).await;
        for _ in 0..ticks.unwrap_or(u64::MAX) {
            due = next_due(due, every, Instant::now());
            session.idle_until(due).await?;
            let reply = session.sample().await?;
            self.tell(self.read(&reply).unwrap_or_else(News::Gap)).await;
        }
        Ok(())
    }

    fn read(&self, reply: &Reply) -> Result<News, Failure> {
        let Watch { catalog, config, .. } = self.watch;
        let mut reader = Reader::new(catalog);
        let snapshot = snapshot::compose(&self.name, reply, &mut reader, catalog, config)?;
        let input = snapshot::read(&snapshot.text, &self.name, &mut reader);
        Ok(News::Sample { input, warnings: snapshot.warnings })
    }

    async fn tell(&self, news: News) {
        // Whoever stops listening also drops the watch.
        let _ = self.words.send(Word { place: self.place, news }).await;
    }
}

/// The first beat after `last` that is not yet past. Catching up on missed ones would give ticks
/// too short to measure.
fn next_due(last: Instant, every: Duration, now: Instant) -> Instant {
    let beats = now.duration_since(last).div_duration_f64(every).floor() + 1.0;
    last + every.mul_f64(beats)
}

/// The usual soft limit of 1,024 is enough for only half of [`MAX_HOSTS`].
#[cfg(unix)]
fn allow_open_files() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    const WANTED: u64 = 8 * MAX_HOSTS as u64;
    let mut limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < WANTED) {
        limit.current = Some(limit.maximum.unwrap_or(WANTED).min(WANTED));
        // If it stays too low, starting ssh fails and says why.
        let _ = setrlimit(Resource::Nofile, limit);
    }
}

#[cfg(not(unix))]
fn allow_open_files() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tools_time_does_not_shift_the_beat() {
        let (start, every) = (Instant::now(), Duration::from_secs(2));
        for (took_ms, due_s) in [(0, 2), (700, 2), (1999, 2), (2001, 4), (9000, 10)] {
            let due = next_due(start, every, start + Duration::from_millis(took_ms));
            assert_eq!(due - start, Duration::from_secs(due_s), "{took_ms}");
        }
    }
}
