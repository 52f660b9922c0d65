//! One port's part of a report: its values in human units, its checks, and a summary.

use hfilens_base::text::{grouped, plural};
use itertools::Itertools;

use super::page::{Mark, Page};
use super::words::port_verdict;
use super::{names, summary};
use crate::checks::{self, Check, CheckRun, Evidence, Finding};
use crate::verdict::{Change, Pass, PortReport, Status, TableRow, Workings};
use crate::window::{Basis, How};

/// Of the counters that were reset, this many are named.
const MAX_RESET_NAMES: usize = 8;

pub(super) fn write(port: &PortReport, page: &mut dyn Page) {
    if port.status == Status::Unused {
        page.prose(&format!("{}:", title(port)), &port_verdict(port));
        for finding in &port.findings {
            write_lone_finding(finding, page);
        }
        return;
    }
    page.heading(&title(port));
    let passes = &port.workings.passes;
    if passes.is_empty() {
        page.section("1. Normalized Units");
        page.line(Mark::NoData, "no data: no counters were read");
        page.section("2. Sanity Checks");
    }
    for pass in passes {
        let heading = format!("1. Normalized Units{}", scope(pass, &port.workings));
        if pass.basis == Basis::Interval {
            page.section(&heading);
            write_changes(port.changes.as_deref().unwrap_or_default(), page);
        } else if !pass.table.is_empty() || passes.len() == 1 {
            page.section(&heading);
            write_totals(&pass.table, page);
        }
    }
    for pass in passes {
        page.section(&format!("2. Sanity Checks{}", scope(pass, &port.workings)));
        for run in &pass.runs {
            write_check(run, pass.basis, port, page);
        }
    }
    write_findings_without_a_run(port, page);
    page.section("3. Summary");
    summary::write(port, page);
}

/// Its figures, and what to do.
pub(super) fn write_finding(finding: &Finding, page: &mut dyn Page) {
    page.detail(finding.severity.into(), &finding.message);
    page.advice(&finding.advice);
}

fn title(port: &PortReport) -> String {
    let label = &port.label;
    let unit = port.device.as_deref().and_then(|name| name.strip_prefix("hfi1_"));
    let name = match (unit, port.number) {
        (Some(unit), Some(number)) => format!("Unit {unit}, Port {number} ({label})"),
        (Some(unit), None) => format!("Unit {unit} ({label})"),
        (None, _) => label.clone(),
    };
    name + &names::far_end(port)
}

fn scope(pass: &Pass, workings: &Workings) -> String {
    match (pass.basis, pass.elapsed) {
        (Basis::Interval, Some(elapsed)) => format!(": changes over {}", elapsed.describe()),
        (Basis::Interval, None) if workings.is_for_editor => {
            ": changes over an unknown time".into()
        }
        (Basis::Interval, None) => ": changes over an unknown time (give --seconds)".into(),
        (Basis::Total, _) if workings.passes.len() > 1 => ": totals".into(),
        (Basis::Total, _) => String::new(),
    }
}

fn write_totals(table: &[TableRow], page: &mut dyn Page) {
    if table.is_empty() {
        return page.line(Mark::NoData, "no data: no traffic or wait counters");
    }
    let mut rows = Vec::new();
    for row in table {
        let printed =
            if row.is_rounded { format!("{}K", row.value / 1000) } else { row.value.to_string() };
        rows.push(vec![row.counter.clone(), printed, grouped(row.value), row.meaning.clone()]);
    }
    page.table(&["Counter", "Raw", "Actual Value", "Meaning"], &rows);
    if table.iter().any(|row| row.is_rounded) {
        page.line(Mark::None, "Note: K suffix = ×1,000; the tool drops the last three digits");
    }
}

fn write_changes(changes: &[Change], page: &mut dyn Page) {
    if changes.is_empty() {
        return page.line(Mark::None, "no counter changed");
    }
    let mut rows = Vec::new();
    let mut reset = Vec::new();
    for change in changes {
        if change.how == How::Reset {
            reset.push(change.counter.as_str());
        } else {
            let delta = change.delta.map_or("?".into(), grouped);
            rows.push(vec![change.counter.clone(), delta, change.meaning.clone()]);
        }
    }
    if !rows.is_empty() {
        page.table(&["Counter", "Change", "Meaning"], &rows);
    }
    if !reset.is_empty() {
        let mut names = reset.iter().take(MAX_RESET_NAMES).join(", ");
        if reset.len() > MAX_RESET_NAMES {
            names += ", …";
        }
        page.line(Mark::Note, &format!("{} reset: {names}", plural(reset.len(), "counter")));
    }
}

fn write_check(run: &CheckRun, basis: Basis, port: &PortReport, page: &mut dyn Page) {
    let check = run.check;
    let is_own = |finding: &&Finding| finding.check_name == check.name && finding.basis == basis;
    let findings: Vec<_> = port.findings.iter().filter(is_own).collect();
    let is_suppressed =
        findings.is_empty() && port.workings.suppressed_checks.contains(&check.name);

    write_title(check, page);
    // A check that has passed gets one tick, on the first line that it judged.
    let mut owes_a_tick = findings.is_empty() && !is_suppressed;
    for line in &run.lines {
        let is_cited = |name: &String| findings.iter().any(|finding| finding.cites(name));
        // A finding below gives the same figures.
        if !line.counters.is_empty() && line.counters.iter().all(is_cited) {
            continue;
        }
        let mark = match line.evidence {
            Evidence::Missing => Mark::NoData,
            Evidence::Judged if owes_a_tick => {
                owes_a_tick = false;
                Mark::Ok
            }
            _ => Mark::None,
        };
        page.detail(mark, &line.text);
    }
    for finding in findings {
        write_finding(finding, page);
    }
    if is_suppressed {
        page.detail(Mark::NoData, "a finding is suppressed by hfilens.toml");
    }
}

/// Such a finding comes from a fleet's comparison, or from samples that only one tool took.
fn write_findings_without_a_run(port: &PortReport, page: &mut dyn Page) {
    for finding in &port.findings {
        let mut passes = port.workings.passes.iter().filter(|pass| pass.basis == finding.basis);
        if !passes.any(|pass| pass.runs.iter().any(|run| run.check.name == finding.check_name)) {
            write_lone_finding(finding, page);
        }
    }
}

fn write_lone_finding(finding: &Finding, page: &mut dyn Page) {
    match checks::named(finding.check) {
        Some(check) => write_title(check, page),
        None => page.item(Mark::None, finding.title, finding.check),
    }
    write_finding(finding, page);
}

fn write_title(check: &Check, page: &mut dyn Page) {
    page.item(Mark::None, &check.heading(), check.formula);
}
