//! One watched host: each sample is judged against the one before.

use hfilens_collect::Failure;
use hfilens_engine::{Catalog, Input, Judge, PortReport, Report, resolve_since};

use super::row::Row;
use super::tally::Tally;
use crate::exit::{Exit, FailOn};

/// A message may hold a figure that differs in every tick.
const MAX_WARNINGS: usize = 25;

/// What every host is judged by.
pub(super) struct Rules<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) catalog: &'a Catalog,
    pub(super) fail_on: FailOn,
}

#[derive(Default)]
pub(super) struct Host {
    pub(super) name: String,
    /// With those in which it gave no counters.
    pub(super) ticks: u64,
    pub(super) ports: Vec<Tally>,
    /// Why it is no longer watched.
    pub(super) failure: Option<Failure>,
    /// What could not be read or judged, each once.
    pub(super) warnings: Vec<String>,
    /// Some check had data.
    pub(super) was_judged: bool,
    /// Some finding reached `--fail-on`.
    pub(super) has_failing_finding: bool,
    first: Option<Input>,
    latest: Option<Input>,
}

/// What a host's sample says beside the one before.
pub(super) struct Tick {
    /// The node's clock, as RFC 3339.
    pub(super) collected: Option<String>,
    pub(super) uptime_s: Option<f64>,
    pub(super) rows: Vec<Row>,
}

impl Host {
    pub(super) fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// The first sample gives no tick.
    pub(super) fn add_sample(&mut self, input: Input, rules: &Rules<'_>) -> Option<Tick> {
        let Some(before) = self.latest.replace(input.clone()) else {
            self.first = Some(input);
            return None;
        };
        self.ticks += 1;
        let report = self.judge(before, input, rules);
        for problem in &report.problems {
            self.warn(&problem.message);
        }
        let mut tick = Tick { collected: None, uptime_s: None, rows: Vec::new() };
        for judged in report.hosts {
            tick.collected = judged.collected;
            tick.uptime_s = judged.uptime_s;
            tick.rows.extend(judged.ports.into_iter().map(|port| Row::new(port, rules.catalog)));
        }
        for row in &tick.rows {
            match self.tally_of(&row.port) {
                Some(tally) => tally.add(row),
                None => {
                    let mut tally = Tally::new(&row.port);
                    tally.add(row);
                    self.ports.push(tally);
                }
            }
        }
        Some(tick)
    }

    pub(super) fn warn(&mut self, message: &str) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.iter().any(|told| told == message) {
            self.warnings.push(message.into());
        }
    }

    /// Judges the first sample against the last.
    pub(super) fn finish(&mut self, rules: &Rules<'_>) {
        let (Some(first), Some(last)) = (self.first.take(), self.latest.take()) else { return };
        if self.ports.iter().all(|tally| tally.ticks < 2) {
            return;
        }
        let report = self.judge(first, last, rules);
        for port in report.hosts.iter().flat_map(|judged| &judged.ports) {
            if let Some(tally) = self.tally_of(port) {
                tally.add_whole(port);
            }
        }
    }

    fn tally_of(&mut self, port: &PortReport) -> Option<&mut Tally> {
        self.ports.iter_mut().find(|tally| tally.port.label == port.label)
    }

    fn judge(&mut self, before: Input, after: Input, rules: &Rules<'_>) -> Report {
        let report = rules.judge.report(&resolve_since(vec![before], vec![after]));
        self.was_judged |= report.has_judged();
        self.has_failing_finding |= Exit::of(&report, rules.fail_on) == Exit::Finding;
        report
    }
}
