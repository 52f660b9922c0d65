//! A fault as the check tells and keeps it.

use hfilens_engine::{Finding, PortReport, Severity};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Fault {
    /// Such as `hfi1_0:1`.
    pub(super) port: String,
    /// With `check`, what a suppression goes by.
    pub(super) device: Option<String>,
    pub(super) check: String,
    pub(super) is_error: bool,
    pub(super) title: String,
    pub(super) advice: String,
}

impl Fault {
    pub(super) fn of(finding: &Finding, port: &PortReport) -> Self {
        Self {
            port: port.label.clone(),
            device: port.device.clone(),
            check: finding.check.into(),
            is_error: finding.severity == Severity::Error,
            title: finding.title.into(),
            advice: finding.advice.clone(),
        }
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.port == other.port && self.title == other.title
    }
}

/// A fault that goes on failing the check for a time, so that its node does not flap.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Held {
    #[serde(flatten)]
    pub(super) fault: Fault,
    pub(super) until: Timestamp,
}
