//! What could not be read or judged.

use std::fmt;

use hfilens_base::text::printable;
use serde::Serialize;

/// Something that could not be read or judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The input that it concerns.
    pub source: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The host that it concerns.
    pub host: Option<String>,
    /// What sort of problem it is.
    pub kind: ProblemKind,
    /// The cause, and what to do.
    pub message: String,
}

/// The sorts of problem. In JSON each is spelled like `cut-short`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemKind {
    /// A file, a line or a value cannot be read.
    Unreadable,
    /// The input is not a dump: it has no counters, or is a report.
    NoCounters,
    /// A dump ends before its last counters.
    CutShort,
    /// A host or a tool printed an error in place of counters.
    Failed,
    /// A host's last collection failed, so any counters of it are from before.
    NotCollected,
    /// It is the output of a tool, or in a form, that is not read.
    NotRead,
    /// The input is past a limit.
    Limit,
    /// Nothing says which host, port or time some counters are of.
    Ambiguous,
    /// A host or a port could not be compared with an earlier sample.
    NotCompared,
    /// No check had data.
    NotJudged,
    /// One sample shows a warning or an error that the others overrule.
    Superseded,
}

impl Problem {
    /// A whole input that cannot be read.
    pub fn new(source: impl Into<String>, message: impl AsRef<str>) -> Self {
        Self::of_kind(ProblemKind::Unreadable, source, message)
    }

    /// Any problem with a whole input.
    pub fn of_kind(kind: ProblemKind, source: impl Into<String>, message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref()).into_owned();
        Self { source: source.into(), line: None, host: None, kind, message }
    }

    pub(crate) fn on_host(self, host: &str) -> Self {
        Self { host: Some(host.to_owned()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.source))?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        // A host that nothing else names is called after its input, as `stdin` is.
        if let Some(host) = &self.host
            && *host != self.source
        {
            write!(f, ": {}", printable(host))?;
        }
        write!(f, ": {}", self.message)
    }
}
