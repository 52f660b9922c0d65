//! What one run leaves for the next. It is a stored format: fields may be added, with defaults,
//! and any other change needs a new `VERSION`.

use anyhow::{bail, ensure};
use hfilens_engine::internal::SampleTime;
use serde::{Deserialize, Serialize};

use super::fault::Held;
use super::known_ports::KnownPort;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    hfilens_check: u64,
    /// `None` for dumps that do not name their host.
    pub(super) host: Option<String>,
    /// The worst first.
    pub(super) faults: Vec<Held>,
    pub(super) ports: Vec<KnownPort>,
    /// The last run's sample.
    pub(super) last: Option<Baseline>,
    /// An older one, which shows errors that are too few for any one short interval.
    pub(super) older: Option<Baseline>,
}

/// A dump is kept as its text, so that both sides of a comparison are read by the same release.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Baseline {
    #[serde(flatten)]
    pub(super) time: SampleTime,
    pub(super) text: String,
}

impl State {
    pub(super) fn new(host: Option<&str>) -> Self {
        Self {
            hfilens_check: VERSION,
            host: host.map(str::to_owned),
            faults: Vec::new(),
            ports: Vec::new(),
            last: None,
            older: None,
        }
    }

    /// The error completes "The state …".
    pub(super) fn parse(json: &[u8]) -> anyhow::Result<Self> {
        let Ok(value) = serde_json::from_slice::<serde_json::Value>(json) else {
            bail!("is damaged");
        };
        let Some(version) = value["hfilens_check"].as_u64() else { bail!("is not of hfilens") };
        ensure!(version <= VERSION, "is of a newer hfilens");
        serde_json::from_value(value).or_else(|_| bail!("is damaged"))
    }
}
