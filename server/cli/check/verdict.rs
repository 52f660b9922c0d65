//! What a run comes to, as one line and an exit status.

use hfilens_base::text::{duration, excerpt_of, plural, printable, written};
use jiff::Timestamp;

use super::fault::{Fault, Held};
use crate::exit::Exit;

/// A drain reason is read in a column of `sinfo -R`.
const MAX_ADVICE_CHARS: usize = 150;
const MAX_TROUBLE_CHARS: usize = 240;
const MAX_HOST_CHARS: usize = 64;
const MAX_LISTED: usize = 3;

pub(super) struct Verdict {
    pub(super) host: String,
    pub(super) scope: Scope,
    /// The worst first.
    pub(super) faults: Vec<Held>,
    /// When the last of them stops failing the check, if any outlasts this run.
    pub(super) held_until: Option<Timestamp>,
    /// Findings whose cause is not on this node.
    pub(super) elsewhere: Vec<Fault>,
    /// The checks and ports that had no data.
    pub(super) unjudged: Vec<String>,
    /// The counters that are full.
    pub(super) stuck: Vec<String>,
    /// What could not be read or saved.
    pub(super) troubles: Vec<String>,
    /// After `--reset`, how many faults it let go of.
    pub(super) released: Option<usize>,
}

/// What the run could judge.
pub(super) enum Scope {
    /// No counters, for this reason.
    Nothing(String),
    /// Only the present state, for this reason.
    Present(&'static str),
    SinceLastRun {
        seconds: Option<f64>,
    },
    SinceRestart,
}

impl Verdict {
    pub(super) fn new(host: &str, scope: Scope) -> Self {
        Self {
            host: host.into(),
            scope,
            faults: Vec::new(),
            held_until: None,
            elsewhere: Vec::new(),
            unjudged: Vec::new(),
            stuck: Vec::new(),
            troubles: Vec::new(),
            released: None,
        }
    }

    pub(super) fn unjudged(host: &str, cause: String) -> Self {
        Self::new(host, Scope::Nothing(cause))
    }

    pub(super) fn exit(&self) -> Exit {
        if !self.faults.is_empty() {
            Exit::Finding
        } else if matches!(self.scope, Scope::Nothing(_)) {
            Exit::Failed
        } else if !self.troubles.is_empty() {
            Exit::Incomplete
        } else {
            Exit::Done
        }
    }

    /// `HOST WORD`, and then sentences.
    pub(super) fn line(&self) -> String {
        let word = match self.exit() {
            Exit::Done => "ok",
            Exit::Finding => "fault",
            Exit::Failed => "unknown",
            Exit::Incomplete => "incomplete",
        };
        let mut sentences =
            if self.faults.is_empty() { self.of_no_fault() } else { self.of_faults() };
        if let Some((first, others)) = self.elsewhere.split_first() {
            sentences.push(format!(
                "Caused elsewhere: {} {}{}",
                first.port,
                first.title,
                and_more(others)
            ));
        }
        if let Some((first, others)) = self.troubles.split_first() {
            let first = excerpt_of(first, MAX_TROUBLE_CHARS);
            sentences.push(format!("Problem: {}{}", first.trim_end_matches('.'), and_more(others)));
        }
        if let Some(released) = self.released {
            sentences.push(format!("Reset: released {}", plural(released, "fault")));
        }
        let host = excerpt_of(&self.host, MAX_HOST_CHARS).replace(' ', "_");
        printable(&format!("{host} {word} {}.", sentences.join(". "))).into_owned()
    }

    fn of_no_fault(&self) -> Vec<String> {
        let mut sentences = vec![match &self.scope {
            Scope::Nothing(cause) => return vec![of_nothing(cause)],
            Scope::Present(why) => {
                format!("No fault found in the present state; counts were not judged, as {why}")
            }
            Scope::SinceLastRun { seconds: Some(seconds) } => {
                format!("No fault found in the {} since the last run", duration(*seconds))
            }
            Scope::SinceLastRun { seconds: None } => "No fault found since the last run".into(),
            Scope::SinceRestart => "No fault found since the counters restarted".into(),
        }];
        if !self.unjudged.is_empty() {
            sentences.push(format!("No data for {}", listed(&self.unjudged)));
        }
        if !self.stuck.is_empty() {
            sentences.push(format!("Stuck, and to be cleared: {}", listed(&self.stuck)));
        }
        sentences
    }

    fn of_faults(&self) -> Vec<String> {
        let Some((Held { fault, .. }, others)) = self.faults.split_first() else {
            return Vec::new();
        };
        let mut sentences = vec![
            format!("{} {}{}", fault.port, fault.title, and_more(others)),
            first_steps(&fault.advice),
        ];
        if let Some(until) = self.held_until {
            sentences.push(format!("Held until {}", written(until)));
        }
        match &self.scope {
            Scope::Nothing(cause) => sentences.push(of_nothing(cause)),
            Scope::Present(_) => sentences.push("Only the present state was judged".into()),
            Scope::SinceLastRun { .. } | Scope::SinceRestart => {}
        }
        sentences
    }
}

fn of_nothing(cause: &str) -> String {
    format!(
        "No counters were judged: {}",
        excerpt_of(cause, MAX_TROUBLE_CHARS).trim_end_matches('.')
    )
}

/// As many whole sentences as fit, and one at least.
fn first_steps(advice: &str) -> String {
    let mut steps = String::new();
    for sentence in advice.split_inclusive(". ") {
        if !steps.is_empty() && steps.len() + sentence.len() > MAX_ADVICE_CHARS {
            break;
        }
        steps += sentence;
    }
    steps.trim_end_matches(['.', ' ']).into()
}

fn and_more<T>(others: &[T]) -> String {
    if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) }
}

fn listed(names: &[String]) -> String {
    let (first, others) = names.split_at(names.len().min(MAX_LISTED));
    first.join(", ") + &and_more(others)
}
