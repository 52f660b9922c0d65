//! Findings as the page's data has them, since thousands of ports and cables share a few texts.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::checks::{Finding, FindingKind, Severity};
use crate::report::findings::is_news;
use crate::verdict::{HostReport, Report};

pub(super) struct Topics<'a> {
    pub(super) all: Vec<Topic<'a>>,
    numbers: FxHashMap<Topic<'a>, usize>,
}

impl<'a> Topics<'a> {
    pub(super) fn of(report: &'a Report) -> Self {
        let of_hosts = report.hosts.iter().flat_map(HostReport::findings);
        let of_cables = report.cables.iter().flat_map(|cable| &cable.findings);
        let all: Vec<_> = of_hosts.chain(of_cables).map(Topic::of).unique().collect();
        Self { numbers: all.iter().copied().zip(0..).collect(), all }
    }

    /// The findings must be of the same report.
    pub(super) fn shorten(&self, findings: &'a [Finding]) -> Vec<ShortFinding<'a>> {
        let mut short = Vec::new();
        for finding in findings {
            let topic = self.numbers[&Topic::of(finding)];
            short.push(ShortFinding { topic, message: &finding.message });
        }
        short
    }
}

/// What a finding has in common with others like it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Topic<'a> {
    severity: Severity,
    check: &'static str,
    kind: FindingKind,
    title: &'static str,
    /// In a history, such as `new`.
    state: Option<&'static str>,
    /// It has a row on the timeline.
    is_news: bool,
    advice: &'a str,
    counters: &'a [String],
}

impl<'a> Topic<'a> {
    fn of(finding: &'a Finding) -> Self {
        Self {
            severity: finding.severity,
            check: finding.check,
            kind: finding.kind,
            title: finding.title,
            state: finding.state_word(),
            is_news: is_news(finding),
            advice: &finding.advice,
            counters: &finding.counters,
        }
    }
}

#[derive(Serialize)]
pub(super) struct ShortFinding<'a> {
    /// An index into the topics.
    topic: usize,
    message: &'a str,
}
