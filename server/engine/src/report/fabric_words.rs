//! What a report says of whole fabrics: their size, their verdict, and how much was not judged.

use hfilens_base::text::{duration, grouped, plural, written};
use itertools::Itertools;
use jiff::Timestamp;

use super::page::Field;
use crate::catalog::CheckName;
use crate::model::{ProblemKind, SweepTool};
use crate::verdict::{CableReport, FabricReport, Report, Status};
use crate::window::Basis;

/// Cables that were not judged are named up to this many.
const MAX_NAMED: usize = 3;

fn swept(report: &Report) -> impl Iterator<Item = &CableReport> {
    report.cables.iter().filter(|cable| cable.is_swept)
}

pub(super) fn fields(report: &Report) -> Vec<Field> {
    let mut fields = sides(report);
    fields.extend(scope(report).map(|scope| ("Fabric", scope)));
    fields
}

/// The files that each fabric was read from, and their times.
pub(super) fn sides(report: &Report) -> Vec<Field> {
    let mut fields = Vec::new();
    for fabric in &report.fabrics {
        match &fabric.earlier {
            Some(earlier) => fields.extend([
                ("Before", side(&earlier.sources, earlier.collected)),
                ("After", side(&fabric.sources, fabric.collected)),
            ]),
            None => fields.push(("Source", side(&fabric.sources, fabric.collected))),
        }
    }
    fields
}

fn side(sources: &[String], collected: Option<Timestamp>) -> String {
    let files = match sources {
        [first, others @ ..] if others.len() > 1 => {
            format!("{first} and {}", plural(others.len(), "other file"))
        }
        _ => sources.join(" and "),
    };
    format!("{files}, {}", collected.map_or("undated".into(), written))
}

/// `6 switches, 24 hosts, 41 cables, judged on totals`.
pub(super) fn scope(report: &Report) -> Option<String> {
    let basis = basis(report)?;
    let switches = match report.fabrics.iter().map(|fabric| fabric.switches).sum() {
        1 => "1 switch".to_owned(),
        count => format!("{} switches", grouped(count as u64)),
    };
    let ends = swept(report).flat_map(|cable| &cable.ends);
    let hosts = plural(ends.filter_map(|end| end.host.as_ref()).unique().count(), "host");
    let listed = if report.fabrics.iter().all(|fabric| fabric.is_whole) { "" } else { " listed" };
    Some(format!(
        "{switches}, {hosts}, {}{listed}, judged on {basis}",
        plural(swept(report).count(), "cable")
    ))
}

/// `totals`, or `changes over 10 min`; `None` without a fabric.
pub(super) fn basis(report: &Report) -> Option<String> {
    let of = |fabric: &FabricReport| match (fabric.basis, fabric.elapsed_seconds) {
        (Basis::Total, _) if has_only_rates(report) && report.has_judged() => "rates".to_owned(),
        (Basis::Total, _) => "totals".to_owned(),
        (Basis::Interval, Some(seconds)) => format!("changes over {}", duration(seconds)),
        (Basis::Interval, None) => "changes over an unknown time".to_owned(),
    };
    if report.fabrics.is_empty() {
        None
    } else {
        Some(report.fabrics.iter().map(of).unique().join(" and "))
    }
}

/// Whether no tool has said anything of errors.
pub(super) fn has_only_rates(report: &Report) -> bool {
    let has_counted = |cable: &CableReport| {
        cable.has_error_counts()
            || cable.findings.iter().any(|finding| finding.check_name == CheckName::CableErrors)
    };
    screens(report).all(|tool| tool == SweepTool::SlowLinks) && !swept(report).any(has_counted)
}

fn screens(report: &Report) -> impl Iterator<Item = SweepTool> {
    report.fabrics.iter().flat_map(|fabric| &fabric.screened_by).copied().unique()
}

/// Whether some of what a tool printed, or should have printed, is lost.
fn is_incomplete(report: &Report) -> bool {
    report.problems.iter().any(|problem| {
        let is_a_loss = matches!(
            problem.kind,
            ProblemKind::CutShort
                | ProblemKind::Failed
                | ProblemKind::Unreadable
                | ProblemKind::Limit
        );
        is_a_loss && problem.host.is_none()
    })
}

/// What to add to the input, for a part of the verdict that InfiniBand has from `tool`.
fn remedy(report: &Report, tool: &str) -> String {
    if report.fabrics.iter().all(|fabric| fabric.is_omni_path) {
        "give `opareport -o snapshot -s`".into()
    } else {
        format!("add the output of `{tool}`")
    }
}

/// What the verdict says of the fabrics, the main thing first.
pub(super) fn clauses(report: &Report) -> Vec<String> {
    if report.fabrics.is_empty() {
        return Vec::new();
    }
    let all = swept(report).count();
    let unjudged = swept(report).filter(|cable| cable.status == Status::Unknown).count();
    let bad = swept(report).filter(|cable| cable.needs_hands()).count();
    let is_whole = report.fabrics.iter().all(|fabric| fabric.is_whole);
    let was_screened = screens(report).next().is_some();
    let no_fault =
        if is_incomplete(report) { "incomplete; no fault found" } else { "no fault found" };
    let is_by_rate_alone =
        |cable: &&CableReport| cable.status == Status::Ok && !cable.has_error_counts();
    let by_rate_alone = swept(report).filter(is_by_rate_alone).count();
    let verb = if bad == 1 { "needs" } else { "need" };

    let mut clauses = vec![match bad {
        0 if !is_whole && was_screened => format!(
            "{no_fault} in the lists of {}",
            screens(report).map(SweepTool::command).join(" and ")
        ),
        0 if all == unjudged => "no cable could be judged".to_owned(),
        0 => format!("{no_fault} in {}", plural(all - unjudged, "cable")),
        _ if is_whole => {
            format!("{} of {} {verb} action", grouped(bad as u64), plural(all, "cable"))
        }
        _ => format!("{} {verb} action", plural(bad, "cable")),
    }];
    if !report.congestion.is_empty() {
        clauses.push(format!("congestion starts at {}", plural(report.congestion.len(), "link")));
    }
    if (all > unjudged || was_screened) && has_only_rates(report) {
        clauses.push("only rates were judged".into());
    } else if is_whole && all > unjudged && !swept(report).any(CableReport::has_error_counts) {
        clauses.push("only the counters that the tools list were judged".into());
    } else if is_whole && by_rate_alone > 0 {
        clauses.push(format!("only the rates of {} were judged", plural(by_rate_alone, "cable")));
    }
    if is_whole && unjudged > 0 && all > unjudged {
        clauses.push(format!("{} not judged", plural(unjudged, "cable")));
    } else if !is_whole && !was_screened {
        clauses.push("only a part of the fabric was read".into());
    }
    clauses
}

/// One cable's verdict in a few words.
pub(crate) fn cable_verdict(cable: &CableReport) -> String {
    if let Some(headline) = &cable.headline {
        return headline.gist.clone();
    }
    match (&cable.findings[..], &cable.no_data[..]) {
        ([_, ..], _) => cable.findings.iter().map(|finding| finding.title).unique().join(", "),
        _ if cable.status == Status::Unknown => {
            "not judged: an end's counters were not read".into()
        }
        (_, []) => "no fault found".into(),
        _ if cable.has_error_counts() => "no errors; its rate is not known".into(),
        _ => "no fault found in its rate; its errors were not read".into(),
    }
}

/// Whether every cable had its rate and both its ends' counters read.
pub(crate) fn is_all_judged(report: &Report) -> bool {
    report.fabrics.iter().all(|fabric| fabric.is_whole)
        && swept(report).all(|cable| cable.no_data.is_empty())
}

/// A line for each thing that could not be judged, though nothing is wrong with the input.
pub(super) fn gaps(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if report.fabrics.is_empty() {
        return lines;
    }
    let is_whole = report.fabrics.iter().all(|fabric| fabric.is_whole);
    let unjudged = swept(report).filter(|cable| cable.status == Status::Unknown).collect_vec();
    if has_only_rates(report) && swept(report).count() > unjudged.len() {
        lines.push(format!(
            "only rates were judged: for errors, {}",
            remedy(report, "ibqueryerrors")
        ));
    } else if is_whole && !unjudged.is_empty() {
        let mut names = unjudged.iter().take(MAX_NAMED).map(|cable| cable.label()).join(", ");
        if unjudged.len() > MAX_NAMED {
            names += &format!(" and {} more", unjudged.len() - MAX_NAMED);
        }
        lines.push(format!("{names}: one end or both gave no counters"));
    }
    if !is_whole {
        lines.push(format!(
            "no tool listed every link: for the whole fabric, with its rates and congestion, {}",
            remedy(report, "ibnetdiscover")
        ));
    }
    lines.extend(report.fabrics.iter().flat_map(|fabric| &fabric.remarks).unique().cloned());
    lines
}
