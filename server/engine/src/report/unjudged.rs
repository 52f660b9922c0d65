//! The section that says what was not read, and which ports had little or nothing to judge.

use std::collections::BTreeMap;

use hfilens_base::hosts::fold;
use itertools::Itertools;

use super::coverage::{self, Gap};
use super::page::{Mark, Page};
use super::{fabric_words, names};
use crate::model::Problem;
use crate::verdict::{Report, Row, Status};

const TITLE: &str = "Not read or not judged";
/// More would push the rest of the answer off the first screen.
const MAX_PROBLEMS: usize = 5;

/// Where the problems that do not fit are to be found.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    /// The report calls [`write_rest`] at its end.
    Below,
    InJson,
}

pub(super) fn write(report: &Report, rest: Rest, page: &mut dyn Page) {
    let gaps = gaps(report);
    let of_fabrics = fabric_words::gaps(report);
    if report.problems.is_empty() && gaps.is_empty() && of_fabrics.is_empty() {
        return;
    }
    page.section(TITLE);
    let (first, others) = split(&report.problems);
    for problem in first {
        page.line(Mark::Warning, &problem.to_string());
    }
    if !others.is_empty() {
        page.line(Mark::None, &how_many_more(others, rest));
    }
    for gap in of_fabrics {
        page.line(Mark::NoData, &gap);
    }
    for (gap, rows) in gaps {
        page.line(Mark::NoData, &format!("{}: {gap}", names::folded(report, &rows)));
    }
}

pub(super) fn write_rest(report: &Report, page: &mut dyn Page) {
    let (_, others) = split(&report.problems);
    if !others.is_empty() {
        page.section(&format!("{TITLE}, continued"));
    }
    for problem in others {
        page.line(Mark::Warning, &problem.to_string());
    }
}

fn split(problems: &[Problem]) -> (&[Problem], &[Problem]) {
    problems.split_at(problems.len().min(MAX_PROBLEMS))
}

fn how_many_more(problems: &[Problem], rest: Rest) -> String {
    let mut text = format!("and {} more", problems.len());
    let hosts: Option<Vec<_>> = problems.iter().map(|problem| problem.host.as_deref()).collect();
    if let Some(hosts) = hosts {
        text += &format!(", on {}", names::shortened(fold(hosts.into_iter().unique())));
    }
    match rest {
        Rest::Below => text + "; see the end of this report",
        Rest::InJson => text + "; --format json lists all",
    }
}

/// The ports of which each thing is to be said. One host has room to name its checks without data.
fn gaps(report: &Report) -> BTreeMap<String, Vec<Row>> {
    let mut gaps: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (row, port) in report.dumped_ports() {
        let host = &report.hosts[row.host];
        // A problem says so of a host that was not judged at all.
        if host.status == Status::Unknown || port.status == Status::Unused {
            continue;
        }
        let text = match Gap::of(host, port) {
            None | Some(Gap::MostlyUnchecked) if report.dumped_hosts().len() == 1 => {
                coverage::missing_data(port)
            }
            Some(gap) => Some(gap.describe().to_owned()),
            None => None,
        };
        if let Some(text) = text {
            gaps.entry(text).or_default().push(row);
        }
    }
    gaps
}
