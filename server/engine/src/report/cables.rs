//! The cables to look at, one to a line: on screen, and as CSV for whoever goes to the rack.

use std::cmp::Reverse;

use hfilens_base::hosts::natural_key;
use hfilens_base::text::grouped;
use itertools::Itertools;

use super::export::inert;
use super::page::{Mark, Page};
use crate::verdict::{CableReport, Headline, Report};

/// More would push the rest of the answer off the first screen.
const MAX_CABLES: usize = 20;
const MAX_ROOTS: usize = 5;

const COLUMNS: [&str; 19] = [
    "what",
    "status",
    "a_name",
    "a_port",
    "a_guid",
    "a_host",
    "b_name",
    "b_port",
    "b_guid",
    "b_host",
    "fault",
    "next_step",
    "rate_gbps",
    "length_m",
    "medium",
    "vendor",
    "part_number",
    "serial",
    "details",
];

/// A cable, and what its line says.
pub(super) struct Listed<'a> {
    /// Its place in the report.
    pub(super) index: usize,
    pub(super) cable: &'a CableReport,
    pub(super) headline: &'a Headline,
}

/// Those that need someone's hands, or have moved: the worst first, and then by name.
pub(super) fn listed(report: &Report) -> Vec<Listed<'_>> {
    let mut all = Vec::new();
    for (index, cable) in report.cables.iter().enumerate() {
        if let Some(headline) = &cable.headline {
            all.push(Listed { index, cable, headline });
        }
    }
    all.sort_by_cached_key(|Listed { cable, headline, .. }| {
        (Reverse(cable.status), headline.tag, natural_key(&cable.label()))
    });
    all
}

/// Those that end at no host: between switches, or with an end that is not known.
pub(super) fn without_a_host(report: &Report) -> impl Iterator<Item = &CableReport> {
    report.cables.iter().filter(|cable| cable.ends.iter().all(|end| end.host.is_none()))
}

pub(super) fn write(report: &Report, page: &mut dyn Page) {
    let cables = listed(report);
    let mut rows = Vec::new();
    for Listed { cable, headline, .. } in cables.iter().take(MAX_CABLES) {
        let mut why = headline.gist.clone();
        let part = cable.part.as_ref().map(|part| part.brief()).unwrap_or_default();
        if !part.is_empty() {
            why += &format!("; {part}");
        }
        rows.push(vec![headline.tag.word().to_owned(), headline.route.clone(), why]);
    }
    for congestion in report.congestion.iter().take(MAX_ROOTS) {
        let place = format!("starts at {}", congestion.route());
        rows.push(vec!["CONGESTION".to_owned(), place, congestion.gist.clone()]);
    }
    if rows.is_empty() {
        return;
    }
    page.section("In the fabric");
    page.table(&["What", "Where", "Why"], &rows);
    if cables.len() > MAX_CABLES {
        let more = grouped((cables.len() - MAX_CABLES) as u64);
        let text = format!("and {more} more cables; `hfilens fleet --format csv` lists all");
        page.line(Mark::None, &text);
    }
    if report.congestion.len() > MAX_ROOTS {
        let more = grouped((report.congestion.len() - MAX_ROOTS) as u64);
        let text = format!("and {more} more roots of congestion; --format json lists all");
        page.line(Mark::None, &text);
    }
}

pub(super) fn csv(report: &Report) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS).expect("memory takes any row");
    for cable in listed(report) {
        let cells = csv_row(&cable).into_iter().map(|cell| inert(cell.into()).into_owned());
        writer.write_record(cells).expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn csv_row(Listed { cable, headline, .. }: &Listed<'_>) -> Vec<String> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let mut row = vec![headline.tag.word().to_lowercase(), cable.status.to_string()];
    for end in [cable.ends.first(), cable.ends.get(1)] {
        row.extend([
            cell(end.map(|end| &end.name)),
            cell(end.and_then(|end| end.port)),
            cell(end.and_then(|end| end.guid)),
            cell(end.and_then(|end| end.host.as_ref())),
        ]);
    }
    let part = cable.part.as_deref().cloned().unwrap_or_default();
    row.extend([
        headline.gist.clone(),
        headline.advice.clone(),
        cell(cable.rate_gbps),
        cell(part.length_m),
        cell(part.medium),
        cell(part.vendor),
        cell(part.part_number),
        cell(part.serial),
        cable.findings.iter().map(|finding| &finding.message).join(" "),
    ]);
    row
}
