//! The exit status.

use hfilens_engine::{Report, Severity};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Finding = 1,
    Failed = 2,
    Incomplete = 3,
}

impl Exit {
    pub(crate) fn of(report: &Report, fail_on: FailOn) -> Self {
        match report.worst() {
            Some(worst) if fail_on.is_reached_by(worst) => Self::Finding,
            _ if !report.has_judged() => Self::Failed,
            _ if !report.problems.is_empty() => Self::Incomplete,
            _ => Self::Done,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum FailOn {
    Note,
    Warning,
    Error,
    Never,
}

impl FailOn {
    fn is_reached_by(self, worst: Severity) -> bool {
        match self {
            Self::Note => true,
            Self::Warning => worst >= Severity::Warning,
            Self::Error => worst >= Severity::Error,
            Self::Never => false,
        }
    }
}
