//! The verdict on one port.

use std::sync::Arc;

use serde::Serialize;

use super::cable::CableEnd;
use super::status::Status;
use crate::catalog::{CheckName, Hardware};
use crate::checks::{CheckRun, Finding};
use crate::model::{CablePart, Guid, Link, Period, PortId};
use crate::window::{Basis, Elapsed, How, Metrics, Point};

/// The verdict on one port, or on counters that belong to no port.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PortReport {
    /// Such as `hfi1_0`, if the input names it.
    pub device: Option<String>,
    /// Its number, if the input gives it and it is at most 255. See `number`.
    #[serde(skip)]
    pub port: Option<u8>,
    /// Its number, if the input gives it.
    #[serde(rename = "port")]
    pub number: Option<u32>,
    /// Its GUID, if a tool printed it.
    pub guid: Option<Guid>,
    /// Its LID, if a tool printed it.
    pub lid: Option<u32>,
    /// What is at the other end of its cable, if that is known.
    pub far_end: Option<Box<CableEnd>>,
    /// That cable's length, model and serial number, if a fabric tool gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cable: Option<Arc<CablePart>>,
    /// The kind of adapter.
    pub hardware: Hardware,
    /// The worst finding's severity, or why there is none.
    pub status: Status,
    /// What the metrics rest on.
    pub basis: Basis,
    /// Its figures.
    pub metrics: Metrics,
    /// Worst first.
    pub findings: Vec<Finding>,
    /// The checks that the input had no data for.
    pub no_data: Vec<&'static str>,
    /// How many findings the configuration left out.
    pub suppressed: usize,
    /// In a comparison, how many warnings and errors of the totals were left out as older than it.
    pub older: usize,
    /// Over an interval, the counters of the port and its unit that changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// Its name in reports, such as `hfi1_0:1`.
    #[serde(skip)]
    pub label: String,
    /// The latest that tools said of its link.
    #[serde(skip)]
    pub link: Link,
    /// `None` for a port that is in no dump: one that is missing, or that only a fabric tool read.
    #[serde(skip)]
    pub(crate) id: Option<PortId>,
    #[serde(skip)]
    pub(crate) workings: Workings,
}

impl PortReport {
    /// A report with nothing judged yet.
    pub(crate) fn blank(
        label: String,
        device: Option<String>,
        number: Option<u32>,
        hardware: Hardware,
    ) -> Self {
        Self {
            device,
            port: number.and_then(|number| number.try_into().ok()),
            number,
            guid: None,
            lid: None,
            far_end: None,
            cable: None,
            hardware,
            status: Status::Unknown,
            basis: Basis::Total,
            metrics: Metrics::default(),
            findings: Vec::new(),
            no_data: Vec::new(),
            suppressed: 0,
            older: 0,
            changes: None,
            label,
            link: Link::default(),
            id: None,
            workings: Workings::default(),
        }
    }
}

/// How the verdict came about, for the reports that show it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Workings {
    /// The hardware is inferred from what is absent.
    pub(crate) is_guess: bool,
    /// The unit's counters were judged with this port.
    pub(crate) owns_unit: bool,
    /// A reboot or a driver reload lies in the interval.
    pub(crate) has_restarted: bool,
    /// Its reader has no command line to give a flag on.
    pub(crate) is_for_editor: bool,
    /// Only a fabric tool read it, so all that is known of it is its cable's verdict.
    pub(crate) is_swept: bool,
    /// The interval first, if there is one, then the totals.
    pub(crate) passes: Vec<Pass>,
    pub(crate) suppressed_checks: Vec<CheckName>,
    pub(crate) timeline: Vec<Point>,
    pub(crate) history: Option<Box<Sampled>>,
}

/// The dated samples of a port's history, or the sweeps of a fabric's.
#[derive(Clone, Debug)]
pub(crate) struct Sampled {
    pub(crate) period: Period,
    pub(crate) samples: usize,
    /// The steps with a reboot or a driver reload.
    pub(crate) restarts: Vec<Period>,
}

impl Workings {
    pub(crate) fn runs(&self) -> impl Iterator<Item = &CheckRun> {
        self.passes.iter().flat_map(|pass| &pass.runs)
    }
}

/// One run of the checks.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    pub(crate) basis: Basis,
    pub(crate) elapsed: Option<Elapsed>,
    /// The totals that the checks rest on. Empty in a brief analysis.
    pub(crate) table: Vec<TableRow>,
    pub(crate) runs: Vec<CheckRun>,
}

#[derive(Clone, Debug)]
pub(crate) struct TableRow {
    pub(crate) counter: String,
    pub(crate) value: u64,
    pub(crate) is_rounded: bool,
    pub(crate) meaning: String,
}

/// One counter's change over an interval.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The catalogue's name for it.
    pub counter: String,
    /// `None` when it cannot be known; `how` says why.
    pub delta: Option<i128>,
    /// How it came about.
    pub how: How,
    /// The change and its rate in words. Empty in a brief analysis.
    #[serde(skip)]
    pub(crate) meaning: String,
}
