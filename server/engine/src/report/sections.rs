//! The sections that the report of hosts and that of a fleet share.

use super::page::{Mark, Page};
use crate::model::Problem;
use crate::verdict::{CableReport, Report, Status};

pub(super) fn write_problems(problems: &[Problem], limit: usize, page: &mut dyn Page) {
    if problems.is_empty() {
        return;
    }
    page.section("Not read or not judged");
    for problem in problems.iter().take(limit) {
        page.line(Mark::Warning, &problem.to_string());
    }
    write_how_many_more(problems.len(), limit, "json", page);
}

/// The cables that have findings, worst first.
pub(super) fn write_cables(report: &Report, limit: usize, page: &mut dyn Page) {
    let cables = cables_with_findings(report);
    if cables.is_empty() {
        return;
    }
    page.section("Cables");
    for cable in cables.iter().take(limit) {
        page.item(cable.status.into(), &cable.label(), "");
        for finding in &cable.findings {
            page.detail(finding.severity.into(), &finding.message);
            page.advice(&finding.advice);
        }
    }
    write_how_many_more(cables.len(), limit, "html or json", page);
}

pub(super) fn cables_with_findings(report: &Report) -> Vec<&CableReport> {
    let mut cables: Vec<_> =
        report.cables.iter().filter(|cable| cable.status > Status::Ok).collect();
    cables.sort_by_key(|cable| std::cmp::Reverse(cable.status));
    cables
}

/// `formats` are those that have the whole list.
pub(super) fn write_how_many_more(length: usize, limit: usize, formats: &str, page: &mut dyn Page) {
    if length > limit {
        page.line(
            Mark::None,
            &format!("and {} more; --format {formats} lists all", length - limit),
        );
    }
}
