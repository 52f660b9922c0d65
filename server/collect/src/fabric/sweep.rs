//! What became of one sweep.

use std::path::PathBuf;

use serde::Serialize;

use super::text::SweepText;
use crate::attachment::{FabricKind, Port};
use crate::failure::Failure;
use crate::outcome::as_text;

/// What became of one sweep.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Sweep {
    /// Where it ran, or should have.
    pub host: String,
    /// `None` if no host said which fabric it is on.
    pub kind: Option<FabricKind>,
    /// Where it started, such as `mlx5_0:1`.
    pub port: Option<String>,
    /// Where it was saved.
    #[serde(serialize_with = "as_text")]
    pub file: Option<PathBuf>,
    /// Where the sweep that this replaced was kept.
    #[serde(serialize_with = "as_text")]
    pub earlier: Option<PathBuf>,
    /// Why there is none.
    pub failure: Option<Failure>,
    /// What else went wrong in the folder.
    pub warnings: Vec<String>,
    /// The sweep, when there is no folder to save it in.
    #[serde(skip)]
    pub text: Option<SweepText>,
    #[serde(skip)]
    pub(super) port_guid: Option<u64>,
}

impl Sweep {
    pub(super) fn starting_at(host: &str, port: &Port) -> Self {
        Self {
            host: host.into(),
            kind: Some(port.kind),
            port: port.name.clone(),
            port_guid: port.guid,
            ..Self::default()
        }
    }

    /// Such as `the InfiniBand fabric from n1 mlx5_0:1`.
    pub fn subject(&self) -> String {
        let kind = self.kind.map(|kind| format!("{} ", kind.name())).unwrap_or_default();
        let port = self.port.as_ref().map(|port| format!(" {port}")).unwrap_or_default();
        format!("the {kind}fabric from {}{port}", self.host)
    }

    /// Its failure and its warnings, each in full.
    pub fn complaints(&self) -> Vec<String> {
        let mut complaints = Vec::new();
        if let Some(failure) = &self.failure {
            complaints.push(format!("could not sweep {}: {}", self.subject(), failure.message));
        }
        complaints.extend(self.warnings.iter().cloned());
        complaints
    }
}
