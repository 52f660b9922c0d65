//! What became of each host.

use std::collections::BTreeMap;
use std::path::PathBuf;

use hfilens_base::hosts::fold;
use hfilens_base::text::{excerpt_of, plural};
use hfilens_engine::Status;
use serde::{Serialize, Serializer};

use crate::attachment::Attachment;
use crate::failure::{Cause, Failure};

/// What became of one host.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    /// As it was asked for.
    pub host: String,
    /// Where its dump was saved.
    #[serde(serialize_with = "as_text")]
    pub file: Option<PathBuf>,
    /// Where the dump that this replaced was kept.
    #[serde(serialize_with = "as_text")]
    pub earlier: Option<PathBuf>,
    /// Its verdict.
    pub status: Option<Status>,
    /// Why there is no dump.
    pub failure: Option<Failure>,
    /// What was asked for and is missing from the dump.
    pub warnings: Vec<String>,
    /// Its PCC counters gave nothing, because they are not armed.
    #[serde(skip)]
    pub needs_arming: bool,
    /// The dump, when there is no folder to save it in.
    #[serde(skip)]
    pub text: Option<String>,
    /// Which fabrics it could sweep, if it answered.
    #[serde(skip)]
    pub(crate) attachment: Option<Attachment>,
}

/// JSON cannot hold a path that is not UTF-8, so its other bytes become U+FFFD.
pub(crate) fn as_text<S: Serializer>(
    path: &Option<PathBuf>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    path.as_ref().map(|path| path.to_string_lossy()).serialize(serializer)
}

/// A failure or a warning, and the hosts that share it.
#[derive(Clone, Debug)]
pub struct SharedFailure {
    /// Folded, as in `d[001-004]`.
    pub hosts: String,
    /// As the first of them gave it.
    pub message: String,
    /// `None` for a warning.
    pub cause: Option<Cause>,
}

/// Each failure and warning once.
pub fn grouped_failures(outcomes: &[Outcome]) -> Vec<SharedFailure> {
    struct Group<'a> {
        hosts: Vec<&'a str>,
        message: &'a str,
    }
    let mut groups = BTreeMap::new();
    for outcome in outcomes {
        let mut add = |cause: Option<Cause>, message| {
            // A known cause differs from host to host only in the name that ssh quotes.
            let detail = match cause {
                None | Some(Cause::Other | Cause::NotSaved | Cause::NoDriver) => message,
                Some(_) => "",
            };
            let group =
                groups.entry((cause, detail)).or_insert(Group { hosts: Vec::new(), message });
            group.hosts.push(&outcome.host);
        };
        if let Some(failure) = &outcome.failure {
            add(Some(failure.cause), &failure.message);
        }
        for warning in &outcome.warnings {
            add(None, warning);
        }
    }
    let mut shared = Vec::new();
    for ((cause, _), Group { hosts, message }) in groups {
        shared.push(SharedFailure { hosts: fold(hosts), message: message.into(), cause });
    }
    shared
}

/// The same in a few hundred characters, however many hosts there are. Failures come first.
pub fn failures_in_brief(outcomes: &[Outcome]) -> String {
    const MAX_CAUSES: usize = 3;
    const MAX_HOSTS_CHARS: usize = 60;
    const MAX_MESSAGE_CHARS: usize = 170;
    let mut groups = grouped_failures(outcomes);
    groups.sort_by_key(|group| group.cause.is_none());
    let mut causes = Vec::new();
    for SharedFailure { hosts, message, .. } in groups.iter().take(MAX_CAUSES) {
        let hosts = excerpt_of(hosts, MAX_HOSTS_CHARS);
        causes.push(format!("{hosts}: {}", excerpt_of(message, MAX_MESSAGE_CHARS)));
    }
    if groups.len() > MAX_CAUSES {
        causes.push(format!("and {}", plural(groups.len() - MAX_CAUSES, "other cause")));
    }
    causes.join(" • ")
}
