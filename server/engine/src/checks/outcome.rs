//! What a check says about one port.

use hfilens_base::text::{grouped, printable};
use itertools::Itertools;

use super::Check;
use crate::analysis::{Basis, CheckRun, Evidence, Finding, Severity};
use crate::model::{Quality, Reading};

pub(super) struct Outcome {
    run: CheckRun,
    basis: Basis,
    wants_lines: bool,
    findings: Vec<Finding>,
}

impl Outcome {
    pub(super) fn new(check: &'static Check, basis: Basis, wants_lines: bool) -> Self {
        Self {
            run: CheckRun { check, has_data: false, has_findings: false, lines: Vec::new() },
            basis,
            wants_lines,
            findings: Vec::new(),
        }
    }

    /// States figures, and so that the check had data. The text is made only if a report will print it.
    pub(super) fn state(&mut self, line: impl FnOnce() -> String) {
        self.run.has_data = true;
        self.add(Evidence::Judged, line);
    }

    /// Adds a line that is no evidence of health.
    pub(super) fn remark(&mut self, line: impl FnOnce() -> String) {
        self.add(Evidence::Aside, line);
    }

    /// Says that one of the check's figures cannot be had.
    pub(super) fn omit(&mut self, line: impl FnOnce() -> String) {
        self.add(Evidence::Missing, line);
    }

    fn add(&mut self, evidence: Evidence, line: impl FnOnce() -> String) {
        if self.wants_lines {
            self.run.lines.push((evidence, line()));
        }
    }

    /// Says what is missing, unless something else gave the check data.
    pub(super) fn lacks(&mut self, what: &str) {
        if !self.run.has_data {
            self.omit(|| format!("no data: {what}"));
        }
    }

    pub(super) fn flag(
        &mut self,
        severity: Severity,
        title: &'static str,
        message: String,
        advice: &str,
        counters: &[Reading<'_>],
    ) {
        self.flag_names(severity, title, message, advice, counters.iter().map(Reading::name));
    }

    pub(super) fn flag_names<'a>(
        &mut self,
        severity: Severity,
        title: &'static str,
        message: String,
        advice: &str,
        counters: impl IntoIterator<Item = &'a str>,
    ) {
        self.run.has_data = true;
        self.run.has_findings = true;
        self.findings.push(Finding {
            check: self.run.check.name,
            severity,
            basis: self.basis,
            title,
            message: printable(&message).into_owned(),
            advice: printable(advice).into_owned(),
            counters: counters.into_iter().map(str::to_owned).collect(),
        });
    }

    pub(super) fn finish(mut self, findings: &mut Vec<Finding>) -> CheckRun {
        findings.append(&mut self.findings);
        self.run
    }
}

/// The severity of the highest limit that `value` reaches.
pub(super) fn graded<const N: usize>(value: f64, limits: [(f64, Severity); N]) -> Option<Severity> {
    limits.into_iter().filter(|&(limit, _)| value >= limit).map(|(_, severity)| severity).max()
}

/// `RxICrcErr 381`.
pub(super) fn named(reading: Reading<'_>) -> String {
    let bound = if reading.quality == Quality::Saturated { "at least " } else { "" };
    format!("{} {bound}{}", reading.name(), grouped(reading.raw))
}

/// The first few readings by name and value.
pub(super) fn listed(readings: &[Reading<'_>]) -> String {
    const SHOWN: usize = 6;
    let more = (readings.len() > SHOWN).then(|| format!("{} more", readings.len() - SHOWN));
    readings.iter().take(SHOWN).copied().map(named).chain(more).join(", ")
}

/// The catalogue's advice for a counter, which users can rewrite.
pub(super) fn advice_for<'a>(reading: Reading<'a>) -> &'a str {
    reading.counter.entry.as_ref().map_or("", |entry| &entry.advice)
}
