//! What a check is, and what it says about one port.

use hfilens_base::text::printable;

use super::finding::{Finding, Severity};
use super::kind::FindingKind;
use super::level::{Level, Whole};
use super::threshold::{Limits, Threshold};
use crate::catalog::{Blame, Catalog, CheckName, Entry, Role};
use crate::model::Reading;
use crate::window::{Basis, PortView};

#[derive(Debug)]
pub(crate) struct Check {
    pub(crate) name: CheckName,
    pub(crate) title: &'static str,
    /// Shown beside the title.
    pub(crate) formula: &'static str,
    pub(crate) measures: &'static str,
    pub(crate) matters: &'static str,
    pub(crate) action: &'static str,
    pub(crate) source: &'static str,
    pub(crate) thresholds: &'static [&'static Threshold],
    pub(super) on_unused_port: OnUnusedPort,
    pub(super) applies: fn(&PortView<'_>) -> bool,
    pub(super) run: fn(&PortView<'_>, &mut Outcome<'_>),
}

/// What the checks of cables have in common: none of them runs on a host's port.
pub(super) const OF_CABLES: Check = Check {
    name: CheckName::CableErrors,
    title: "",
    formula: "",
    measures: "",
    matters: "",
    action: "",
    source: "",
    thresholds: &[],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| false,
    run: |_, _| {},
};

impl Check {
    /// `⑨ Link-Layer Health`.
    pub(crate) fn heading(&self) -> String {
        format!("{} {}", self.name.number(), self.title)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnUnusedPort {
    Skip,
    /// A cable that has been bad since boot lets no traffic through. A note that the link is down stays too.
    OnlyWarn,
    Run,
}

/// How much of a report's text to prepare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Findings and metrics.
    Brief,
    /// Also the tables and each check's figures, for the text and Markdown reports.
    Full,
}

/// How one check went on one port.
#[derive(Clone, Debug)]
pub(crate) struct CheckRun {
    pub(crate) check: &'static Check,
    pub(crate) has_data: bool,
    /// Its figures in words. Empty in a brief analysis.
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) evidence: Evidence,
    pub(crate) text: String,
    /// The counters whose figures it gives. Findings that cite them all make the line needless.
    pub(crate) counters: Vec<String>,
}

/// What a line of a check says about health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Judged,
    Aside,
    Missing,
}

/// A finding as a check gives it.
pub(super) struct Flag<'a> {
    pub(super) kind: FindingKind,
    pub(super) severity: Severity,
    pub(super) cited: Cited<'a>,
    pub(super) message: String,
    /// `None` takes the catalogue's advice for the main counter.
    pub(super) advice: Option<&'a str>,
}

/// What a finding rests on, the main thing first.
pub(super) enum Cited<'a> {
    Readings(&'a [Reading<'a>]),
    /// Whatever plays these roles, such as the link's state.
    Roles(&'a [Role]),
    /// One fact or kernel message, by its name in the catalogue.
    Entry(&'a str),
    /// Counters that are only named. The finding is not about what they count.
    Names(&'a [&'a str]),
}

impl Flag<'_> {
    pub(super) fn into_finding(self, check: CheckName, basis: Basis, catalog: &Catalog) -> Finding {
        let mut counters: Vec<String> = Vec::new();
        let mut entries: Vec<&Entry> = Vec::new();
        let resolved;
        let mut evidence = Vec::new();
        match self.cited {
            Cited::Readings(readings) => {
                for reading in readings {
                    counters.push(reading.name().to_owned());
                    entries.extend(reading.counter.entry.as_deref());
                    evidence.push(reading.raw);
                }
            }
            Cited::Roles(roles) => {
                entries.extend(roles.iter().flat_map(|&role| catalog.playing(role)));
                counters.extend(entries.iter().map(|entry| entry.name.clone()));
            }
            Cited::Entry(name) => {
                resolved = catalog.resolve(name);
                counters.push(resolved.name.clone());
                entries.extend(resolved.entry.as_deref());
            }
            Cited::Names(names) => counters.extend(names.iter().map(|&name| name.to_owned())),
        }

        let main = entries.first();
        let users = entries.iter().find(|entry| entry.has_users_advice);
        let (advice, when_growing) = match (users, self.advice, main) {
            (Some(users), _, _) => (users.advice.as_str(), None),
            (None, Some(own), _) => (own, None),
            (None, None, Some(main)) => (main.advice.as_str(), main.advice_when_growing.as_deref()),
            (None, None, None) => ("", None),
        };
        Finding {
            check: check.as_str(),
            kind: self.kind,
            severity: self.severity,
            blame: self.kind.blame().or(main.map(|entry| entry.blame)).unwrap_or(Blame::None),
            basis,
            title: self.kind.title(),
            message: printable(&self.message).into_owned(),
            advice: printable(advice).into_owned(),
            counters,
            course: None,
            check_name: check,
            evidence,
            is_past: false,
            is_copy: false,
            advice_when_growing: when_growing.map(|advice| printable(advice).into_owned()),
        }
    }
}

/// Takes down what one check says about one port.
pub(super) struct Outcome<'a> {
    pub(super) run: CheckRun,
    pub(super) findings: Vec<Finding>,
    pub(super) levels: Vec<Level>,
    port: &'a PortView<'a>,
    pub(super) limits: &'a Limits,
    detail: Detail,
}

impl<'a> Outcome<'a> {
    pub(super) fn new(
        check: &'static Check,
        port: &'a PortView<'a>,
        limits: &'a Limits,
        detail: Detail,
    ) -> Self {
        let run = CheckRun { check, has_data: false, lines: Vec::new() };
        Self { run, findings: Vec::new(), levels: Vec::new(), port, limits, detail }
    }

    pub(super) fn limit(&self, threshold: &'static Threshold) -> f64 {
        self.limits.get(threshold)
    }

    /// States figures, and so that the check had data. The text is made only if it will be printed.
    pub(super) fn state(&mut self, text: impl FnOnce() -> String) {
        self.state_of(&[], text);
    }

    /// As `state`, for figures that a finding about these readings would give again.
    pub(super) fn state_of(&mut self, readings: &[Reading<'_>], text: impl FnOnce() -> String) {
        self.run.has_data = true;
        self.add(Evidence::Judged, readings, text);
    }

    /// Adds a line that is no evidence of health.
    pub(super) fn remark(&mut self, text: impl FnOnce() -> String) {
        self.remark_of(&[], text);
    }

    pub(super) fn remark_of(&mut self, readings: &[Reading<'_>], text: impl FnOnce() -> String) {
        self.add(Evidence::Aside, readings, text);
    }

    /// Says that one of the check's figures cannot be had.
    pub(super) fn omit(&mut self, text: &str) {
        self.add(Evidence::Missing, &[], || text.to_owned());
    }

    /// Says what is missing, unless something else gave the check data.
    pub(super) fn lacks(&mut self, what: &str) {
        if !self.run.has_data {
            self.add(Evidence::Missing, &[], || format!("no data: {what}"));
        }
    }

    pub(super) fn flag(&mut self, flag: Flag<'_>) {
        self.run.has_data = true;
        let (basis, catalog) = (self.port.basis, self.port.standing.catalog);
        self.findings.push(flag.into_finding(self.run.check.name, basis, catalog));
    }

    /// Takes down how near an interval's errors are to the rate from which they are a warning.
    pub(super) fn gauge(
        &mut self,
        kind: FindingKind,
        errors: Reading<'_>,
        whole: Whole,
        warning: &'static Threshold,
    ) {
        if self.port.is_interval() && whole.amount() > 0.0 {
            self.levels.push(Level {
                check: self.run.check.name,
                kind,
                counter: errors.counter.clone(),
                count: errors.count(),
                whole,
                limit: self.limit(warning),
            });
        }
    }

    /// As `flag`, for advice that asks for a second snapshot. The input may turn out to have one.
    pub(super) fn flag_unconfirmed(&mut self, flag: Flag<'_>, when_growing: &str) {
        let own = flag.advice;
        self.flag(flag);
        // A user's own advice stays.
        if let Some(finding) = self.findings.last_mut()
            && own == Some(&finding.advice)
        {
            finding.advice_when_growing = Some(when_growing.to_owned());
        }
    }

    fn add(&mut self, evidence: Evidence, readings: &[Reading<'_>], text: impl FnOnce() -> String) {
        if self.detail == Detail::Full {
            let counters = readings.iter().map(|reading| reading.name().to_owned()).collect();
            self.run.lines.push(Line { evidence, text: text(), counters });
        }
    }
}
