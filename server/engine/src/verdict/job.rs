//! What a job lost to the network.

use jiff::Timestamp;
use serde::Serialize;

use super::report::Row;

/// The time that a job's hosts were stalled, against the time that it ran.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct JobReport {
    /// As it was asked for, or else that of the first sample.
    pub(crate) from: Option<Timestamp>,
    pub(crate) to: Option<Timestamp>,
    /// From its start to its end.
    pub run_seconds: Option<f64>,
    /// The sum over the hosts that were measured.
    pub stalled_seconds: Option<f64>,
    /// That, over the sum of the time that their samples span.
    pub stalled_share: Option<f64>,
    /// Those with samples, the most stalled first.
    pub hosts: Vec<JobHost>,
}

/// What one host lost.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct JobHost {
    /// Its name.
    pub host: String,
    /// The time over which it was measured, which may be longer than the job, or shorter.
    pub covered_seconds: Option<f64>,
    /// The part of the job that lies outside its samples.
    pub missed_seconds: Option<f64>,
    /// The time that its worst port had data to send and no credit. `None` if that was not read.
    pub stalled_seconds: Option<f64>,
    /// That, over `covered_seconds`.
    pub stalled_share: Option<f64>,
    /// That port, or else its first.
    #[serde(skip)]
    pub(crate) row: Row,
}
