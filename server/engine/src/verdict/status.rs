//! A port's, host's or cable's state in one word.

use std::fmt;

use serde::Serialize;

use crate::checks::Severity;

/// A port's, host's or cable's state, least pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It never sent or received, or is switched off.
    Unused,
    /// No check had data.
    Unknown,
    /// No finding.
    Ok,
    /// Notes only.
    Note,
    /// At least one warning.
    Warning,
    /// At least one error.
    Error,
}

impl From<Severity> for Status {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Note => Self::Note,
            Severity::Warning => Self::Warning,
            Severity::Error => Self::Error,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unused => "unused",
            Self::Unknown => "unknown",
            Self::Ok => "ok",
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}
