//! What became of a collection: one message, and what the user can do next.

use hfilens_base::hosts::fold;
use hfilens_base::text::{excerpt_of, plural};
use hfilens_collect::{
    Cause, Collection, Options, Outcome, SharedFailure, Sweep, failures_in_brief, grouped_failures,
};
use hfilens_engine::Status;
use hfilens_store::SettingsFault;
use serde::Serialize;
use tower_lsp_server::ls_types::Uri;

use crate::to_proto;

const MAX_NAMES_CHARS: usize = 60;
const MAX_COMPLAINT_CHARS: usize = 300;

#[derive(Serialize)]
pub(super) struct Collected {
    saved: Vec<Saved>,
    /// The file of each fabric that was swept.
    sweeps: Vec<Uri>,
    /// Whether a fabric was not swept. Another try needs all of the hosts, and not only `retry`.
    unswept: bool,
    /// Each failure and warning in full, with its hosts.
    failures: Vec<String>,
    /// The hosts that failed, as a list.
    retry: String,
    /// The hosts whose PCC counters gave nothing, and that arming would help.
    unarmed: String,
    /// The field of the request that could cure a failure: `timeout`, `fanout` or `fabricTimeout`.
    remedy: Option<&'static str>,
    summary: String,
}

#[derive(Serialize)]
struct Saved {
    host: String,
    uri: Uri,
    status: Option<Status>,
}

impl Collected {
    pub(super) fn of(collection: &Collection, options: &Options, faults: &[SettingsFault]) -> Self {
        let Collection { hosts: outcomes, sweeps } = collection;
        let mut saved = Vec::new();
        for outcome in outcomes {
            if let Some(uri) = outcome.file.as_deref().and_then(to_proto::uri) {
                saved.push(Saved { host: outcome.host.clone(), uri, status: outcome.status });
            }
        }
        let mut failures = Vec::new();
        let shared_failures = grouped_failures(outcomes);
        for SharedFailure { hosts, message, .. } in &shared_failures {
            failures.push(to_proto::message(&format!("{hosts}: {message}")));
        }
        for complaint in sweeps.iter().flat_map(Sweep::complaints) {
            failures.push(to_proto::message(&complaint));
        }
        let was_arming = options.pcc.as_ref().is_some_and(|pcc| pcc.arm);
        let maybe_armed = if was_arming { may_have_run(outcomes, options) } else { Vec::new() };
        Self {
            saved,
            sweeps: sweeps.iter().filter_map(|sweep| to_proto::uri(sweep.file.as_ref()?)).collect(),
            unswept: sweeps.iter().any(|sweep| sweep.failure.is_some()),
            failures,
            retry: fold(hosts(outcomes, |outcome| outcome.failure.is_some())),
            unarmed: fold(hosts(outcomes, |outcome| outcome.needs_arming && !was_arming)),
            remedy: remedy(&shared_failures, sweeps),
            summary: to_proto::message(&summary(collection, maybe_armed, faults)),
        }
    }
}

/// Of several, the last. A sweep's comes after the hosts'.
fn remedy(failures: &[SharedFailure], sweeps: &[Sweep]) -> Option<&'static str> {
    let mut remedy = None;
    for failure in failures {
        match failure.cause {
            Some(Cause::TimedOut) => remedy = Some("timeout"),
            Some(Cause::Dropped) => remedy = Some("fanout"),
            _ => {}
        }
    }
    for sweep in sweeps {
        let cause = sweep.failure.as_ref().map(|failure| failure.cause);
        // Without a kind it never started, and the timeout was its host's.
        if cause == Some(Cause::TimedOut) && sweep.kind.is_some() {
            remedy = Some("fabricTimeout");
        }
    }
    remedy
}

fn summary(collection: &Collection, maybe_armed: Vec<&str>, faults: &[SettingsFault]) -> String {
    let Collection { hosts: outcomes, sweeps } = collection;
    let saved = hosts(outcomes, |outcome| outcome.failure.is_none()).len();
    let all = plural(outcomes.len(), "host");
    let mut sentences = Vec::new();
    if saved == outcomes.len() {
        sentences.push(format!("Collected {all}."));
    } else {
        sentences.push(format!("Collected {saved} of {all}."));
    }
    let swept: Vec<_> = sweeps.iter().filter(|sweep| sweep.failure.is_none()).collect();
    match &swept[..] {
        [] => {}
        [only] => sentences.push(format!("Swept {}.", only.subject())),
        several => sentences.push(format!("Swept {} fabrics.", several.len())),
    }
    let sick = hosts(outcomes, |outcome| outcome.status >= Some(Status::Warning));
    let unjudged = hosts(outcomes, |outcome| outcome.status == Some(Status::Unknown));
    for (what, hosts) in [
        ("Needs attention", sick),
        ("Not judged", unjudged),
        ("PCC may be armed, though no reply came", maybe_armed),
    ] {
        if !hosts.is_empty() {
            sentences.push(format!("{what}: {}.", excerpt_of(&fold(hosts), MAX_NAMES_CHARS)));
        }
    }
    if !faults.is_empty() {
        sentences.push("Your settings are broken, and were not applied.".into());
    }
    let causes = failures_in_brief(outcomes);
    if !causes.is_empty() {
        sentences.push(format!("• {causes}"));
    }
    if let Some(complaint) = sweeps.iter().flat_map(Sweep::complaints).next() {
        sentences.push(format!("• {}", excerpt_of(&complaint, MAX_COMPLAINT_CHARS)));
    }
    sentences.join(" ")
}

/// The hosts that failed in a way that leaves open how far their script came.
fn may_have_run<'a>(outcomes: &'a [Outcome], options: &Options) -> Vec<&'a str> {
    // Hosts are asked in order, so of those that were cancelled only the first had been.
    let mut under_way = options.fanout.max(1);
    let mut hosts = Vec::new();
    for outcome in outcomes {
        match outcome.failure.as_ref().map(|failure| failure.cause) {
            Some(Cause::TimedOut | Cause::CutShort) => {}
            Some(Cause::Cancelled) if under_way > 0 => under_way -= 1,
            _ => continue,
        }
        hosts.push(outcome.host.as_str());
    }
    hosts
}

fn hosts(outcomes: &[Outcome], is_wanted: impl Fn(&Outcome) -> bool) -> Vec<&str> {
    let wanted = outcomes.iter().filter(|outcome| is_wanted(outcome));
    wanted.map(|outcome| outcome.host.as_str()).collect()
}
