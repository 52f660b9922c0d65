//! A port's rates step by step, for a plot.

use serde::Serialize;

use super::metrics::Metrics;
use super::stretch::Stretch;
use super::traffic::{GIGABITS_PER_BYTE, per};

/// More steps than a plot has room for are averaged.
const MAX_POINTS: usize = 120;

/// The rates over one step, or over a few together.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Point {
    /// Seconds from the first sample to the end of the step.
    at: f64,
    tx_gbps: Option<f64>,
    rx_gbps: Option<f64>,
    /// The share of the step spent waiting.
    waiting: Option<f64>,
}

/// Empty unless there are several steps, all of known length. `whole` are the stretch's own figures,
/// and `of_steps` those of each step.
pub(crate) fn timeline(stretch: &Stretch<'_>, whole: &Metrics, of_steps: &[Metrics]) -> Vec<Point> {
    if stretch.steps.is_empty() || stretch.whole.elapsed.is_none() {
        return Vec::new();
    }
    let together = stretch.steps.len().div_ceil(MAX_POINTS);
    let mut points = Vec::with_capacity(stretch.steps.len().div_ceil(together));
    let mut at = 0.0;
    for (steps, metrics) in stretch.steps.chunks(together).zip(of_steps.chunks(together)) {
        let seconds: f64 = steps.iter().filter_map(|step| step.seconds()).sum();
        let a_second = |figure: fn(&Metrics) -> Option<f64>| {
            // A tick leaves out what did not change.
            let if_absent =
                if stretch.whole.is_watch && figure(whole).is_some() { Some(0.0) } else { None };
            per(metrics.iter().map(|step| figure(step).or(if_absent)).sum(), Some(seconds))
        };
        at += seconds;
        points.push(Point {
            at,
            tx_gbps: a_second(|step| step.tx_bytes).map(|bytes| bytes * GIGABITS_PER_BYTE),
            rx_gbps: a_second(|step| step.rx_bytes).map(|bytes| bytes * GIGABITS_PER_BYTE),
            waiting: a_second(|step| step.wait_seconds),
        });
    }
    points
}
