//! Which port sweeps next. A sweep asks every port of its fabric, so each fabric is swept once: by
//! the first host that can, after which every port that it found is done.

use super::census::Census;
use super::sweep::Sweep;
use crate::attachment::{FabricKind, Port};
use crate::failure::{Cause, Failure};
use crate::outcome::Outcome;

/// For each kind of fabric. What fails on this many ports will fail on the rest.
const MAX_FAILURES: usize = 3;
/// One for each rail of a large GPU node. More are subnets that each host has to itself.
const MAX_SWEEPS: usize = 8;

/// A port that a sweep could start from.
#[derive(Clone)]
pub(super) struct Candidate {
    /// Its host's place in the list.
    pub(super) place: usize,
    pub(super) host: String,
    pub(super) port: Port,
    /// A program that its host would need.
    lacks: Option<String>,
}

pub(super) struct Plan {
    /// The ports that no sweep has found, in the order in which to try them.
    waiting: Vec<Candidate>,
    /// The failures that no sweep has made up for.
    failed: Vec<Sweep>,
    /// The kind of each failure, made up for or not.
    kinds_of_failures: Vec<FabricKind>,
    successes: usize,
}

impl Plan {
    pub(super) fn new(hosts: &[Outcome]) -> Self {
        let (mut known, mut guessed) = (Vec::new(), Vec::new());
        for (place, outcome) in hosts.iter().enumerate() {
            let Some(attachment) = &outcome.attachment else { continue };
            let candidate = |port: Port| {
                let lacks = attachment.lacks(port.kind).map(str::to_owned);
                Candidate { place, host: outcome.host.clone(), port, lacks }
            };
            known.extend(attachment.ports.iter().cloned().map(candidate));
            // Where sysfs shows nothing, as under a simulator, the tools may still find a port.
            for kind in FabricKind::ALL {
                if !attachment.has_devices && attachment.lacks(kind).is_none() {
                    guessed.push(candidate(Port::any(kind)));
                }
            }
        }
        let waiting = if known.is_empty() { guessed } else { known };
        let failed = if waiting.is_empty() { why_no_port(hosts) } else { Vec::new() };
        Self { waiting, failed, kinds_of_failures: Vec::new(), successes: 0 }
    }

    pub(super) fn next(&mut self) -> Option<Candidate> {
        if self.successes >= MAX_SWEEPS {
            return None;
        }
        let place = self.waiting.iter().position(|candidate| {
            candidate.lacks.is_none() && !self.has_given_up(candidate.port.kind)
        })?;
        Some(self.waiting.remove(place))
    }

    fn has_given_up(&self, kind: FabricKind) -> bool {
        // From another host the fabric would be as slow and as large.
        let is_final = |failure: &Failure| {
            matches!(
                failure.cause,
                Cause::TimedOut | Cause::TooLarge | Cause::NotSaved | Cause::Cancelled
            )
        };
        let mut of_kind = self.failed.iter().filter(|sweep| sweep.kind == Some(kind));
        of_kind.any(|sweep| sweep.failure.as_ref().is_some_and(is_final))
            || self.kinds_of_failures.iter().filter(|&&failed| failed == kind).count()
                >= MAX_FAILURES
    }

    pub(super) fn succeeded(&mut self, from: &Port, found: &Census) {
        self.successes += 1;
        // A sweep that lacks its own port has other GUIDs than sysfs has. It is then taken for the
        // only fabric of its kind, or every host would sweep.
        let can_tell = from.guid.is_some_and(|own| found.has(own));
        // A port without a name is tried only when no host has listed any.
        let were_all_guesses = from.name.is_none();
        let is_done = |kind: Option<FabricKind>, guid: Option<u64>| {
            let is_elsewhere = can_tell && guid.is_some_and(|guid| !found.has(guid));
            were_all_guesses || (kind == Some(from.kind) && !is_elsewhere)
        };
        self.waiting.retain(|candidate| !is_done(Some(candidate.port.kind), candidate.port.guid));
        self.failed.retain(|sweep| !is_done(sweep.kind, sweep.port_guid));
    }

    pub(super) fn failed(&mut self, candidate: &Candidate, failure: Failure) {
        self.kinds_of_failures.push(candidate.port.kind);
        self.failed.push(failed_sweep(candidate, failure));
        // Most causes are the host's, so other hosts go before its other ports.
        self.waiting.sort_by_key(|other| other.place == candidate.place);
    }

    /// Every fabric that was not swept has a failure among these.
    pub(super) fn into_failures(mut self) -> Vec<Sweep> {
        for kind in FabricKind::ALL {
            let is_explained = self.failed.iter().any(|sweep| sweep.kind == Some(kind));
            let left = self.waiting.iter().find(|candidate| candidate.port.kind == kind);
            if !is_explained && let Some(candidate) = left {
                self.failed.push(failed_sweep(candidate, why_not_tried(candidate)));
            }
        }
        self.failed
    }
}

fn failed_sweep(candidate: &Candidate, failure: Failure) -> Sweep {
    Sweep { failure: Some(failure), ..Sweep::starting_at(&candidate.host, &candidate.port) }
}

fn why_not_tried(candidate: &Candidate) -> Failure {
    if let Some(program) = &candidate.lacks {
        return Failure::new(Cause::NoTools, &format!("{program} is not installed"));
    }
    let explanation = format!(
        "the hosts are on more than {MAX_SWEEPS} fabrics; collect this one's hosts on their own"
    );
    Failure::explained(Cause::Other, &explanation, "")
}

/// One failure, on the first host to answer, or else on the first of all.
fn why_no_port(hosts: &[Outcome]) -> Vec<Sweep> {
    let answered = hosts.iter().find(|outcome| outcome.attachment.is_some());
    let Some(outcome) = answered.or(hosts.first()) else { return Vec::new() };
    let failure = match (&outcome.attachment, &outcome.failure) {
        (Some(attachment), _) if attachment.has_devices => Failure::new(Cause::NoPort, ""),
        (Some(_), _) => Failure::new(Cause::NoTools, ""),
        (None, failure) => {
            let cause = failure.as_ref().map_or(Cause::Other, |failure| failure.cause);
            Failure::explained(cause, "no host answered; collect again once one does", "")
        }
    };
    vec![Sweep { host: outcome.host.clone(), failure: Some(failure), ..Sweep::default() }]
}
