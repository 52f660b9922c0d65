//! Sweeps one fabric after another, and saves each.

use std::pin::Pin;
use std::sync::Arc;

use hfilens_base::hosts::HostName;

use super::census::Census;
use super::files;
use super::plan::{Candidate, Plan};
use super::sweep::Sweep;
use super::tools::{Swept, compose};
use crate::failure::{Cause, Failure};
use crate::options::Options;
use crate::outcome::Outcome;
use crate::reply::Reply;
use crate::save::Saver;
use crate::script::{Script, Task};
use crate::transport::ask;

/// What all the sweeps of one collection share.
pub(crate) struct Sweeper<'a> {
    /// Empty for this machine.
    pub(crate) hosts: &'a [HostName],
    pub(crate) options: &'a Options,
    pub(crate) saver: Arc<Saver>,
}

impl Sweeper<'_> {
    /// `outcomes` are the hosts' own. `cancelled` must stay ready once it has been.
    pub(crate) async fn sweep_all(
        &self,
        outcomes: &[Outcome],
        mut cancelled: Pin<&mut impl Future>,
        mut on_start: impl FnMut(&str),
    ) -> anyhow::Result<Vec<Sweep>> {
        let mut plan = Plan::new(outcomes);
        let mut sweeps: Vec<Sweep> = Vec::new();
        let mut found: Vec<Census> = Vec::new();
        while let Some(candidate) = plan.next() {
            on_start(&candidate.host);
            let swept = match self.sweep(&candidate, cancelled.as_mut()).await? {
                Ok(swept) => swept,
                Err(failure) => {
                    plan.failed(&candidate, failure);
                    continue;
                }
            };
            let census = swept.census.clone();
            // A port that was down for a moment is missing from its own fabric's first sweep.
            if !found.iter().any(|earlier| earlier.is_of_same_fabric(&census)) {
                let number = 1 + sweeps.iter().filter(|sweep| sweep.host == candidate.host).count();
                match self.save(&candidate, number, swept).await? {
                    Ok(sweep) => sweeps.push(sweep),
                    Err(failure) => {
                        plan.failed(&candidate, failure);
                        continue;
                    }
                }
            }
            plan.succeeded(&candidate.port, &census);
            found.push(census);
        }
        sweeps.extend(plan.into_failures());

        if let Some(destination) = &self.saver.destination
            && let Err(error) =
                files::update_records(&destination.folder, outcomes, &sweeps, &found)
            && let Some(last) = sweeps.last_mut()
        {
            last.warnings.push(format!("the records of failed sweeps are out of date: {error:#}"));
        }
        Ok(sweeps)
    }

    async fn sweep(
        &self,
        candidate: &Candidate,
        cancelled: impl Future,
    ) -> anyhow::Result<Result<Swept, Failure>> {
        let script = Script::new(Task::Sweep(&candidate.port), self.options)?;
        let reply = tokio::select! {
            biased;
            _ = cancelled => Err(Failure::new(Cause::Cancelled, "")),
            reply = self.ask(candidate, &script) => reply,
        };
        let reply = match reply {
            Ok(reply) => reply,
            Err(failure) => return Ok(Err(in_a_sweeps_words(failure, &script))),
        };
        let Candidate { host, port, .. } = candidate.clone();
        Ok(tokio::task::spawn_blocking(move || compose(&host, &port, &reply)).await?)
    }

    async fn ask(&self, candidate: &Candidate, script: &Script) -> Result<Reply, Failure> {
        let host = self.hosts.get(candidate.place..=candidate.place).unwrap_or_default();
        let mut answer = Err(Failure::new(Cause::Other, ""));
        match ask(host, script, self.options, |_, reply| answer = reply).await {
            Ok(()) => answer,
            Err(error) => Err(Failure::new(Cause::Other, &format!("{error:#}"))),
        }
    }

    async fn save(
        &self,
        candidate: &Candidate,
        number: usize,
        swept: Swept,
    ) -> anyhow::Result<Result<Sweep, Failure>> {
        let mut sweep = Sweep::starting_at(&candidate.host, &candidate.port);
        let saver = self.saver.clone();
        let save = move || {
            match &saver.destination {
                None => sweep.text = Some(swept.text),
                Some(destination) => files::save(destination, &mut sweep, number, &swept)
                    .map_err(|error| Failure::new(Cause::NotSaved, &format!("{error:#}")))?,
            }
            Ok(sweep)
        };
        Ok(tokio::task::spawn_blocking(save).await?)
    }
}

/// The host has just given its dump, so the usual advice on a slow or large reply would mislead.
fn in_a_sweeps_words(failure: Failure, script: &Script) -> Failure {
    match failure.cause {
        Cause::TimedOut => Failure::explained(
            Cause::TimedOut,
            "timed out; look for switches that do not answer, or raise the fabric's timeout",
            &format!("after {} s", script.deadline.as_secs_f64()),
        ),
        Cause::TooLarge => Failure::explained(
            Cause::TooLarge,
            "the reply passed the limit of 64 MiB, compressed; run the tools on the host, and copy \
             their output",
            "",
        ),
        _ => failure,
    }
}
