//! What became of a collection: one message, and what the user can do next.

use hfilens_base::hosts::fold;
use hfilens_base::text::{excerpt_of, plural};
use hfilens_collect::{Cause, Options, Outcome, failures_in_brief, grouped_failures};
use hfilens_engine::Status;
use hfilens_store::SettingsFault;
use serde::Serialize;
use tower_lsp_server::ls_types::Uri;

use crate::to_proto;

const MAX_NAMES_CHARS: usize = 60;

#[derive(Serialize)]
pub(super) struct Collected {
    saved: Vec<Saved>,
    /// Each failure and warning in full, with its hosts.
    failures: Vec<String>,
    /// The hosts that failed, as a list.
    retry: String,
    /// The hosts whose PCC counters gave nothing, and that arming would help.
    unarmed: String,
    /// The field of the request that could cure a failure: `timeout` or `fanout`.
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
    pub(super) fn of(outcomes: &[Outcome], options: &Options, faults: &[SettingsFault]) -> Self {
        let mut saved = Vec::new();
        for outcome in outcomes {
            if let Some(uri) = outcome.file.as_deref().and_then(to_proto::uri) {
                saved.push(Saved { host: outcome.host.clone(), uri, status: outcome.status });
            }
        }
        let mut failures = Vec::new();
        let mut remedy = None;
        for shared in grouped_failures(outcomes) {
            failures.push(to_proto::message(&format!("{}: {}", shared.hosts, shared.message)));
            match shared.cause {
                Some(Cause::TimedOut) => remedy = Some("timeout"),
                Some(Cause::Dropped) => remedy = Some("fanout"),
                _ => {}
            }
        }
        let was_arming = options.pcc.as_ref().is_some_and(|pcc| pcc.arm);
        let maybe_armed = if was_arming { may_have_run(outcomes, options) } else { Vec::new() };
        Self {
            saved,
            failures,
            retry: fold(hosts(outcomes, |outcome| outcome.failure.is_some())),
            unarmed: fold(hosts(outcomes, |outcome| outcome.needs_arming && !was_arming)),
            remedy,
            summary: to_proto::message(&summary(outcomes, maybe_armed, faults)),
        }
    }
}

fn summary(outcomes: &[Outcome], maybe_armed: Vec<&str>, faults: &[SettingsFault]) -> String {
    let saved = hosts(outcomes, |outcome| outcome.failure.is_none()).len();
    let all = plural(outcomes.len(), "host");
    let mut sentences = Vec::new();
    if saved == outcomes.len() {
        sentences.push(format!("Collected {all}."));
    } else {
        sentences.push(format!("Collected {saved} of {all}."));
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
