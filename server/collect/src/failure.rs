//! Why a host gave no dump or no sweep, in words that say what to do.

use std::time::Duration;

use hfilens_base::ssh::SshError;
use hfilens_base::text::printable;
use serde::Serialize;

use crate::reply::Missing;

/// Of what a tool said.
const MAX_EVIDENCE_CHARS: usize = 200;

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
    NoPort,
    NoTools,
    NoManager,
    CutShort,
    TooLarge,
    NotSaved,
    Cancelled,
    Other,
}

impl From<SshError> for Cause {
    fn from(error: SshError) -> Self {
        match error {
            SshError::NoSuchHost => Self::NoSuchHost,
            SshError::Refused => Self::Refused,
            SshError::Unreachable => Self::Unreachable,
            SshError::KeyChanged => Self::KeyChanged,
            SshError::KeyUnknown => Self::KeyUnknown,
            SshError::PermissionDenied => Self::PermissionDenied,
            SshError::Dropped => Self::Dropped,
            SshError::TimedOut => Self::TimedOut,
        }
    }
}

impl Cause {
    /// As JSON spells it.
    pub(crate) fn name(self) -> String {
        serde_plain::to_string(&self).unwrap_or_default()
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::NoSuchHost => SshError::NoSuchHost.explanation(),
            Self::Refused => SshError::Refused.explanation(),
            Self::Unreachable => SshError::Unreachable.explanation(),
            Self::KeyChanged => SshError::KeyChanged.explanation(),
            Self::KeyUnknown => SshError::KeyUnknown.explanation(),
            Self::PermissionDenied => SshError::PermissionDenied.explanation(),
            Self::Dropped => SshError::Dropped.explanation(),
            Self::TimedOut => SshError::TimedOut.explanation(),
            Self::NoDriver => {
                "no driver: no hfi1 or mlx5 counters were found; check that the adapter's driver is loaded"
            }
            Self::NoPort => {
                "no InfiniBand or Omni-Path port is up; collect from a host that is on the fabric"
            }
            Self::NoTools => {
                "a sweep's tools are missing; install infiniband-diags for InfiniBand or \
                 opa-fastfabric for Omni-Path, or add a host that has them"
            }
            Self::NoManager => {
                "the fabric's manager did not answer; check that opensm, opafm or a switch's own \
                 manager is running"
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

/// Why a host gave no dump, or no sweep.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// For programs.
    pub cause: Cause,
    /// For people: the cause, the next step, and what the tool said.
    pub message: String,
}

impl Failure {
    pub(crate) fn new(cause: Cause, evidence: &str) -> Self {
        Self::explained(cause, cause.explanation(), evidence)
    }

    /// For a cause whose usual advice does not fit.
    pub(crate) fn explained(cause: Cause, explanation: &str, evidence: &str) -> Self {
        let evidence: String =
            printable(evidence.trim()).chars().take(MAX_EVIDENCE_CHARS).collect();
        let evidence = if evidence.is_empty() { evidence } else { format!(" [{evidence}]") };
        Self { cause, message: format!("{explanation}{evidence}") }
    }

    pub(crate) fn timed_out(after: Duration) -> Self {
        Self::new(Cause::TimedOut, &format!("after {} s", after.as_secs_f64()))
    }

    /// From the standard error of a connection that gave no whole reply.
    pub(crate) fn diagnose(missing: Missing, stderr: &[u8]) -> Self {
        let stderr = String::from_utf8_lossy(stderr);
        let errors = stderr.lines().filter_map(|line| Some((SshError::in_stderr(line)?, line)));
        let last_line = stderr.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        match (missing, errors.min_by_key(|&(error, _)| error)) {
            (Missing::NeverBegan, Some((error, line))) => Self::new(error.into(), line),
            (Missing::NeverBegan, None) => Self::new(Cause::Other, last_line),
            (Missing::NeverEnded, Some((SshError::TimedOut, line))) => {
                Self::new(Cause::TimedOut, line)
            }
            (Missing::NeverEnded, _) => Self::new(Cause::CutShort, last_line),
        }
    }

    /// How long to wait before another try. Only a connection shed before login is tried again:
    /// nothing has run yet.
    pub(crate) fn retry_after(&self, tries: u32) -> Option<Duration> {
        const MAX_TRIES: u32 = 6;
        if self.cause != Cause::Dropped || tries >= MAX_TRIES {
            return None;
        }
        // Hosts that were shed together must not all come back together.
        let jitter = 0.5 + fastrand::f64();
        Some(Duration::from_secs_f64(0.1 * 2_f64.powi(tries as i32) * jitter))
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
