//! The exit status.

use hfilens_engine::{Finding, HostReport, Report, Severity};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Finding = 1,
    Failed = 2,
    Incomplete = 3,
}

impl Exit {
    pub(crate) fn of(report: &Report, fail_on: FailOn) -> Self {
        if fail_on.is_reached_by(report) {
            Self::Finding
        } else if !report.has_judged() {
            Self::Failed
        } else if !report.problems.is_empty() {
            Self::Incomplete
        } else {
            Self::Done
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum FailOn {
    Note,
    Warning,
    Error,
    /// A warning or error in a link or host itself: not congestion, and not one that is over
    Fault,
    Never,
}

impl FailOn {
    fn is_reached_by(self, report: &Report) -> bool {
        match self {
            Self::Note => report.worst().is_some(),
            Self::Warning => report.worst() >= Some(Severity::Warning),
            Self::Error => report.worst() >= Some(Severity::Error),
            Self::Fault => {
                let of_hosts = report.hosts.iter().flat_map(HostReport::findings);
                let of_cables = report.cables.iter().flat_map(|cable| &cable.findings);
                of_hosts.chain(of_cables).any(Finding::is_fault)
            }
            Self::Never => false,
        }
    }
}
