//! What holds for a whole fabric: how much of it was read, and where its waiting starts.

use jiff::Timestamp;
use serde::Serialize;

use super::cable::CableEnd;
use super::port::Sampled;
use crate::checks::{Cause, Severity};
use crate::model::SweepTool;
use crate::window::Basis;

/// One fabric that fabric tools have read. Its cables are among the report's.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FabricReport {
    /// The inputs that it was read from.
    pub sources: Vec<String>,
    /// How many switches they name.
    pub switches: usize,
    /// What its counters are judged on.
    pub basis: Basis,
    /// The time between its two sweeps, if that is known.
    pub elapsed_seconds: Option<f64>,
    /// What the input does not let be judged, though nothing is wrong with it.
    pub remarks: Vec<String>,
    /// How many findings the configuration left out.
    pub suppressed: usize,
    /// In a comparison, how many cables' errors were left out as older than it.
    pub older: usize,
    pub(crate) collected: Option<Timestamp>,
    #[serde(skip)]
    pub(crate) earlier: Option<EarlierSweep>,
    #[serde(skip)]
    pub(crate) history: Option<Sampled>,
    /// A tool listed every link.
    #[serde(skip)]
    pub(crate) is_whole: bool,
    /// The tools that list only what is wrong, and ran to their end.
    #[serde(skip)]
    pub(crate) screened_by: Vec<SweepTool>,
    #[serde(skip)]
    pub(crate) is_omni_path: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct EarlierSweep {
    pub(crate) sources: Vec<String>,
    pub(crate) collected: Option<Timestamp>,
}

/// Waiting that starts at one link and spreads upstream. This is an inference from counters.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Congestion {
    /// The sending port of that link. The link's cable has the finding.
    pub root: CableEnd,
    /// The port at its other end.
    pub feeds: CableEnd,
    /// Why it starts there.
    pub cause: Cause,
    /// A note on totals, which do not say when the waiting was.
    pub severity: Severity,
    /// The same switch's other full links to switches, as when its uplinks are too few.
    pub also_full: Vec<CableEnd>,
    /// The ports that wait behind it, the nearest first.
    pub victims: Vec<CableEnd>,
    /// `28 ports wait behind it; do not drain them`.
    #[serde(skip)]
    pub(crate) gist: String,
}

impl Congestion {
    /// `edge01 port 3 → node03 hfi1_0:1`.
    pub(crate) fn route(&self) -> String {
        format!("{} → {}", self.root.label(), self.feeds.label())
    }
}
