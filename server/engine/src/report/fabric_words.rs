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
    let listed = if is_whole(report) { "" } else { " listed" };
    Some(format!(
        "{switches}, {hosts}, {}{listed}, judged on {basis}",
        plural(swept(report).count(), "cable")
    ))
}

/// `totals`, or `changes over 10 min`; `None` without a fabric.
pub(super) fn basis(report: &Report) -> Option<String> {
    if report.fabrics.is_empty() {
        return None;
    }
    let of = |fabric: &FabricReport| match (fabric.basis, fabric.elapsed_seconds) {
        (Basis::Total, _) if has_judged_only_rates(report) => "rates".to_owned(),
        (Basis::Total, _) => "totals".to_owned(),
        (Basis::Interval, Some(seconds)) => format!("changes over {}", duration(seconds)),
        (Basis::Interval, None) => "changes over an unknown time".to_owned(),
    };
    Some(report.fabrics.iter().map(of).unique().join(" and "))
}

pub(super) fn has_judged_only_rates(report: &Report) -> bool {
    has_only_rates(report) && report.has_judged()
}

/// Whether no tool has said anything of errors.
fn has_only_rates(report: &Report) -> bool {
    let has_counted = |cable: &CableReport| {
        cable.has_error_counts()
            || cable.findings.iter().any(|finding| finding.check_name == CheckName::CableErrors)
    };
    screens(report).all(|tool| tool == SweepTool::SlowLinks) && !swept(report).any(has_counted)
}

/// The tools that looked at every link, and listed only the bad ones.
fn screens(report: &Report) -> impl Iterator<Item = SweepTool> {
    report.fabrics.iter().flat_map(|fabric| &fabric.screened_by).copied().unique()
}

fn was_screened(report: &Report) -> bool {
    screens(report).next().is_some()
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
    let tally = Tally::of(report);
    let mut clauses = vec![outcome(report, &tally)];
    if !report.congestion.is_empty() {
        clauses.push(format!("congestion starts at {}", plural(report.congestion.len(), "link")));
    }
    clauses.extend(counters_left_out(report, &tally));
    clauses.extend(cables_left_out(report, &tally));
    clauses
}

/// How many of the swept cables came out each way.
#[derive(Default)]
struct Tally {
    judged: usize,
    unjudged: usize,
    bad: usize,
    /// Nothing was found, but their errors were not read.
    sound_in_rate: usize,
}

impl Tally {
    fn of(report: &Report) -> Self {
        let mut tally = Self::default();
        for cable in swept(report) {
            if cable.status == Status::Unknown {
                tally.unjudged += 1;
            } else {
                tally.judged += 1;
            }
            if cable.needs_hands() {
                tally.bad += 1;
            }
            if cable.status == Status::Ok && !cable.has_error_counts() {
                tally.sound_in_rate += 1;
            }
        }
        tally
    }
}

fn outcome(report: &Report, tally: &Tally) -> String {
    if tally.bad > 0 {
        let verb = if tally.bad == 1 { "needs" } else { "need" };
        if !is_whole(report) {
            return format!("{} {verb} action", plural(tally.bad, "cable"));
        }
        let all = plural(tally.judged + tally.unjudged, "cable");
        return format!("{} of {all} {verb} action", grouped(tally.bad as u64));
    }
    let no_fault =
        if is_incomplete(report) { "incomplete; no fault found" } else { "no fault found" };
    if !is_whole(report) && was_screened(report) {
        let tools = screens(report).map(SweepTool::command).join(" and ");
        format!("{no_fault} in the lists of {tools}")
    } else if tally.judged == 0 {
        "no cable could be judged".to_owned()
    } else {
        format!("{no_fault} in {}", plural(tally.judged, "cable"))
    }
}

fn counters_left_out(report: &Report, tally: &Tally) -> Option<String> {
    if (tally.judged > 0 || was_screened(report)) && has_only_rates(report) {
        Some("only rates were judged".into())
    } else if !is_whole(report) {
        None
    } else if tally.judged > 0 && !swept(report).any(CableReport::has_error_counts) {
        Some("only the counters that the tools list were judged".into())
    } else if tally.sound_in_rate > 0 {
        Some(format!("only the rates of {} were judged", plural(tally.sound_in_rate, "cable")))
    } else {
        None
    }
}

fn cables_left_out(report: &Report, tally: &Tally) -> Option<String> {
    if is_whole(report) && tally.unjudged > 0 && tally.judged > 0 {
        Some(format!("{} not judged", plural(tally.unjudged, "cable")))
    } else if !is_whole(report) && !was_screened(report) {
        Some("only a part of the fabric was read".into())
    } else {
        None
    }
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
    is_whole(report) && swept(report).all(|cable| cable.no_data.is_empty())
}

/// A line for each thing that could not be judged, though nothing is wrong with the input.
pub(super) fn gaps(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if report.fabrics.is_empty() {
        return lines;
    }
    let unjudged = swept(report).filter(|cable| cable.status == Status::Unknown).collect_vec();
    if has_only_rates(report) && swept(report).count() > unjudged.len() {
        lines.push(format!(
            "only rates were judged: for errors, {}",
            remedy(report, "ibqueryerrors")
        ));
    } else if is_whole(report) && !unjudged.is_empty() {
        let mut names = unjudged.iter().take(MAX_NAMED).map(|cable| cable.label()).join(", ");
        if unjudged.len() > MAX_NAMED {
            names += &format!(" and {} more", unjudged.len() - MAX_NAMED);
        }
        lines.push(format!("{names}: one end or both gave no counters"));
    }
    if !is_whole(report) {
        lines.push(format!(
            "no tool listed every link: for the whole fabric, with its rates and congestion, {}",
            remedy(report, "ibnetdiscover")
        ));
    }
    lines.extend(report.fabrics.iter().flat_map(|fabric| &fabric.remarks).unique().cloned());
    lines
}

fn swept(report: &Report) -> impl Iterator<Item = &CableReport> {
    report.cables.iter().filter(|cable| cable.is_swept)
}

/// Whether some tool listed every link of each fabric.
fn is_whole(report: &Report) -> bool {
    report.fabrics.iter().all(|fabric| fabric.is_whole)
}
