//! The last part of a port's report: what was found, and what could not be looked at.

use hfilens_base::text::plural;
use itertools::Itertools;

use super::coverage;
use super::page::{Mark, Page};
use crate::checks::{self, Finding};
use crate::verdict::PortReport;

pub(super) fn write(port: &PortReport, page: &mut dyn Page) {
    // The findings are worst first, so each check stands at its worst one.
    for worst in port.findings.iter().unique_by(|finding| finding.check) {
        let own = port.findings.iter().filter(|finding| finding.check == worst.check);
        let titles = own.map(Finding::title_and_state).unique().join(", ");
        page.line(worst.severity.into(), &format!("{}: {titles}", title(worst.check)));
    }
    let suppressed = &port.workings.suppressed_checks;
    let with_data = coverage::checks_with_data(port);
    if port.findings.is_empty() && suppressed.is_empty() {
        match with_data {
            0 => page.line(Mark::NoData, "no check had data"),
            _ => page.line(Mark::Ok, &format!("no finding in {}", plural(with_data, "check"))),
        }
    }
    for check in suppressed.iter().unique() {
        page.line(Mark::NoData, &format!("{}: suppressed", title(check.as_str())));
    }
    for check in &port.no_data {
        page.line(Mark::NoData, &format!("{}: no data", title(check)));
    }
    if let Some(text) = older(port) {
        page.line(Mark::Note, &text);
    }
}

/// What a comparison left out, and how to see it.
pub(super) fn older(port: &PortReport) -> Option<String> {
    if port.older == 0 {
        return None;
    }
    Some(format!(
        "{} from before this interval left out; `hfilens analyze` on the later file shows all",
        plural(port.older, "finding")
    ))
}

/// `⑨ Link-Layer Health`, or the bare name of a check that is not run on a port.
fn title(name: &str) -> String {
    match checks::named(name) {
        Some(check) => check.heading(),
        None => name.to_owned(),
    }
}
