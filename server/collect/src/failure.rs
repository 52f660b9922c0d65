//! Why a host gave no dump, in words that say what to do.

use std::time::Duration;

use hfilens_base::text::printable;
use serde::Serialize;

use crate::reply::Missing;

/// The kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "`Cause::explanation` says it")]
pub enum Cause {
    NoSuchHost,
    Refused,
    Unreachable,
    KeyChanged,
    KeyUnknown,
    PermissionDenied,
    Dropped,
    TimedOut,
    NoDriver,
    CutShort,
    TooLarge,
    NotSaved,
    Cancelled,
    Other,
}

/// Words in ssh's or clush's errors, most telling first: behind a jump host, every failure ends in "Connection closed".
const SIGNS: [(&str, Cause); 17] = [
    ("IDENTIFICATION HAS CHANGED", Cause::KeyChanged),
    ("has changed and you have requested strict checking", Cause::KeyChanged),
    ("Host key verification failed", Cause::KeyUnknown),
    ("Could not resolve hostname", Cause::NoSuchHost),
    ("Name or service not known", Cause::NoSuchHost),
    ("Connection refused", Cause::Refused),
    ("No route to host", Cause::Unreachable),
    ("Network is unreachable", Cause::Unreachable),
    ("Permission denied (", Cause::PermissionDenied),
    ("Too many authentication failures", Cause::PermissionDenied),
    ("Access denied", Cause::PermissionDenied),
    ("timed out", Cause::TimedOut),
    ("command timeout", Cause::TimedOut),
    ("exchange_identification", Cause::Dropped),
    ("Connection closed by", Cause::Dropped),
    ("Connection reset by", Cause::Dropped),
    ("Session open refused by peer", Cause::Dropped),
];

impl Cause {
    fn explanation(self) -> &'static str {
        match self {
            Self::NoSuchHost => "no such host; check the name, or add it to your ssh config",
            Self::Refused => "connection refused; check that the node is up and runs sshd",
            Self::Unreachable => "unreachable; check that the node is up",
            Self::KeyChanged => {
                "host key changed; if the node was reinstalled, remove the old key with `ssh-keygen -R`"
            }
            Self::KeyUnknown => "host key not known; connect once with ssh to check and accept it",
            Self::PermissionDenied => {
                "permission denied; check the user, and that your key or agent is loaded"
            }
            Self::Dropped => {
                "connection dropped before login, on every try; lower the fan-out, or raise MaxStartups on the jump host"
            }
            Self::TimedOut => "timed out; check whether the node is hung, or raise the timeout",
            Self::NoDriver => {
                "no driver: no hfi1 or mlx5 counters were found; check that the adapter's driver is loaded"
            }
            Self::CutShort => "the reply was cut short; collect again",
            Self::TooLarge => {
                "the reply passed the limit of 64 MiB; check what the login scripts and tools print"
            }
            Self::NotSaved => "not saved",
            Self::Cancelled => "cancelled before the reply came; collect again",
            Self::Other => "no reply; check that `ssh HOST sh` works",
        }
    }
}

/// Why a host gave no dump.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// For programs.
    pub cause: Cause,
    /// For people: the cause, the next step, and what the tool said.
    pub message: String,
}

impl Failure {
    pub(crate) fn new(cause: Cause, evidence: &str) -> Self {
        let evidence: String = printable(evidence.trim()).chars().take(200).collect();
        let evidence = if evidence.is_empty() { evidence } else { format!(" [{evidence}]") };
        Self { cause, message: format!("{}{evidence}", cause.explanation()) }
    }

    pub(crate) fn diagnose(missing: Missing, stderr: &[u8]) -> Self {
        let stderr = String::from_utf8_lossy(stderr);
        let find = |&(words, cause): &(&str, Cause)| {
            Some((cause, stderr.lines().find(|line| line.contains(words))?))
        };
        let last_line = stderr.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        match (missing, SIGNS.iter().find_map(find)) {
            (Missing::NeverBegan, Some((cause, line)))
            | (_, Some((cause @ Cause::TimedOut, line))) => Self::new(cause, line),
            (Missing::NeverBegan, None) => Self::new(Cause::Other, last_line),
            (Missing::NeverEnded, _) => Self::new(Cause::CutShort, last_line),
        }
    }

    /// How long to wait before another try. Only a connection shed before login is tried again: nothing has run yet.
    pub(crate) fn retry_after(&self, tries: u32) -> Option<Duration> {
        const MAX_TRIES: u32 = 6;
        let seconds = 0.1 * 2_f64.powi(tries as i32) * (0.5 + fastrand::f64());
        (self.cause == Cause::Dropped && tries < MAX_TRIES)
            .then(|| Duration::from_secs_f64(seconds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_cause_behind_a_jump_host_wins() {
        let closed = "stdio forwarding failed\nkex_exchange_identification: Connection closed by remote host\n";
        for (stderr, cause) in [
            (
                "ssh: Could not resolve hostname n1: Name or service not known\n".to_owned(),
                Cause::NoSuchHost,
            ),
            (
                format!(
                    "channel 0: open failed: connect failed: Name or service not known\n{closed}"
                ),
                Cause::NoSuchHost,
            ),
            (
                format!("channel 0: open failed: connect failed: No route to host\n{closed}"),
                Cause::Unreachable,
            ),
            (closed.to_owned(), Cause::Dropped),
            ("This account is currently not available.\n".to_owned(), Cause::Other),
        ] {
            assert_eq!(
                Failure::diagnose(Missing::NeverBegan, stderr.as_bytes()).cause,
                cause,
                "{stderr}"
            );
        }
    }
}
