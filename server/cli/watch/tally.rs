//! One port's ticks added up, in room that does not grow with their number.

use std::collections::{BTreeMap, BTreeSet};

use hfilens_engine::{Finding, FindingKind, PortReport, Status};

use super::row::Row;

pub(super) struct Tally {
    /// As the latest tick had it.
    pub(super) port: PortReport,
    pub(super) ticks: u64,
    /// The worst of any tick, and of the whole watch.
    pub(super) status: Status,
    /// In Gb/s.
    pub(super) sent: Level,
    /// In Gb/s.
    pub(super) received: Level,
    /// As a share of the time.
    pub(super) waiting: Level,
    /// By counter, the sum of the changes that are known.
    pub(super) errors: BTreeMap<String, i128>,
    /// The ticks in which some errors may have gone uncounted.
    pub(super) uncounted_ticks: u64,
    /// The checks that lacked data in some tick.
    pub(super) no_data: BTreeSet<&'static str>,
    /// The warnings and errors that its totals had before the watch, and that no tick shows.
    pub(super) older: usize,
    findings: BTreeMap<FindingKind, Seen>,
}

/// A condition, at its worst and then its latest.
pub(super) struct Seen {
    pub(super) finding: Finding,
    /// Zero for one that shows only over the whole watch.
    pub(super) ticks: u64,
}

/// A rate, over the ticks in which it was known.
#[derive(Default)]
pub(super) struct Level {
    pub(super) ticks: u64,
    pub(super) peak: Option<f64>,
    seconds: f64,
    /// Each rate times its tick's seconds, so that a long tick weighs more.
    sum: f64,
}

impl Tally {
    pub(super) fn new(port: &PortReport) -> Self {
        Self {
            port: port.clone(),
            ticks: 0,
            status: port.status,
            sent: Level::default(),
            received: Level::default(),
            waiting: Level::default(),
            errors: BTreeMap::new(),
            uncounted_ticks: 0,
            no_data: BTreeSet::new(),
            older: port.older,
            findings: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.port.clone_from(&row.port);
        self.ticks += 1;
        self.status = self.status.max(row.port.status);
        if let Some(seconds) = row.metrics.elapsed_seconds {
            self.sent.add(row.metrics.tx_gbps, seconds);
            self.received.add(row.metrics.rx_gbps, seconds);
            self.waiting.add(row.wait_share(), seconds);
        }
        for change in &row.errors {
            if let Some(delta) = change.delta {
                *self.errors.entry(change.counter.clone()).or_default() += delta;
            }
        }
        if !row.has_counted_errors || row.errors.iter().any(|change| change.delta.is_none()) {
            self.uncounted_ticks += 1;
        }
        self.no_data.extend(&row.port.no_data);

        // A condition can stand twice in a tick: in its totals, and in its changes.
        let mut counted = BTreeSet::new();
        for finding in &row.port.findings {
            let seen = self.seen(finding);
            let is_first = counted.insert(finding.kind);
            seen.ticks += u64::from(is_first);
            if is_first && finding.severity >= seen.finding.severity {
                seen.finding.clone_from(finding);
            }
        }
    }

    /// Adds what only the whole watch shows, such as errors too rare to give a rate in any one tick.
    pub(super) fn add_whole(&mut self, port: &PortReport) {
        for finding in &port.findings {
            self.status = self.status.max(port.status);
            let seen = self.seen(finding);
            if finding.severity > seen.finding.severity {
                *seen = Seen { finding: finding.clone(), ticks: 0 };
            }
        }
    }

    /// Worst first.
    pub(super) fn findings(&self) -> Vec<&Seen> {
        let mut findings: Vec<_> = self.findings.values().collect();
        findings.sort_by_key(|seen| std::cmp::Reverse(seen.finding.severity));
        findings
    }

    fn seen(&mut self, finding: &Finding) -> &mut Seen {
        let unseen = || Seen { finding: finding.clone(), ticks: 0 };
        self.findings.entry(finding.kind).or_insert_with(unseen)
    }
}

impl Level {
    pub(super) fn mean(&self) -> Option<f64> {
        Some(self.total()? / self.seconds)
    }

    /// For a share of the time, that time in seconds.
    pub(super) fn total(&self) -> Option<f64> {
        if self.ticks == 0 { None } else { Some(self.sum) }
    }

    fn add(&mut self, rate: Option<f64>, seconds: f64) {
        let Some(rate) = rate else { return };
        self.ticks += 1;
        self.seconds += seconds;
        self.sum += rate * seconds;
        self.peak = Some(self.peak.unwrap_or(rate).max(rate));
    }
}
