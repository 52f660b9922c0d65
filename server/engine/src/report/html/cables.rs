//! The page's list for whoever goes to the rack: the cables to look at, then where waiting starts.

use hfilens_base::text::significant;
use itertools::Itertools;

use crate::checks::{FindingKind, Severity};
use crate::report::cables::{self, Listed};
use crate::report::page::Mark;
use crate::verdict::{CableEnd, CableReport, Congestion, Report};

pub(super) struct Job<'a> {
    /// What the map marks it with: `3` for a cable, `C1` for congestion.
    pub(super) number: String,
    /// Its cable's place in the report.
    pub(super) cable: usize,
    /// For congestion, its place in the report.
    pub(super) root: Option<usize>,
    pub(super) what: &'static str,
    pub(super) severity: Severity,
    pub(super) ends: Vec<End>,
    /// What stands between the two ends: an arrow the way in which it is bad, or a dash.
    pub(super) sign: &'static str,
    pub(super) fault: &'a str,
    pub(super) advice: &'a str,
    /// Lines with its rate and length, its model and its serial number, as far as they are known.
    pub(super) part: Vec<String>,
}

pub(super) struct End {
    pub(super) label: String,
    pub(super) guid: String,
}

impl Job<'_> {
    pub(super) fn symbol(&self) -> &'static str {
        Mark::from(self.severity).symbol()
    }
}

pub(super) fn jobs(report: &Report) -> Vec<Job<'_>> {
    let mut jobs = Vec::new();
    for Listed { index, cable, headline } in cables::listed(report) {
        let mut ends: Vec<_> = cable.ends.iter().map(end).collect();
        if headline.is_reversed {
            ends.reverse();
        }
        jobs.push(Job {
            number: (jobs.len() + 1).to_string(),
            cable: index,
            root: None,
            what: headline.tag.word(),
            severity: cable.findings.first().map_or(Severity::Note, |worst| worst.severity),
            ends,
            sign: headline.sign,
            fault: &headline.gist,
            advice: &headline.advice,
            part: part(cable),
        });
    }
    for (place, congestion) in report.congestion.iter().enumerate() {
        jobs.extend(of_congestion(place, congestion, report));
    }
    jobs
}

fn of_congestion<'a>(
    place: usize,
    congestion: &'a Congestion,
    report: &'a Report,
) -> Option<Job<'a>> {
    let has_root = |cable: &CableReport| cable.is_up && cable.ends.contains(&congestion.root);
    let index = report.cables.iter().position(has_root)?;
    let cable = &report.cables[index];
    let finding = cable.findings.iter().find(|found| found.kind == FindingKind::CongestionRoot);
    Some(Job {
        number: format!("C{}", place + 1),
        cable: index,
        root: Some(place),
        what: "CONGESTION",
        severity: congestion.severity,
        ends: vec![end(&congestion.root), end(&congestion.feeds)],
        sign: "→",
        fault: &congestion.gist,
        advice: finding.map_or("", |finding| &finding.advice),
        part: part(cable),
    })
}

fn end(end: &CableEnd) -> End {
    End { label: end.label(), guid: end.guid.map(|guid| guid.to_string()).unwrap_or_default() }
}

fn part(cable: &CableReport) -> Vec<String> {
    let mut part = cable.part.as_deref().cloned().unwrap_or_default();
    let serial = part.serial.take();
    let rate = cable.rate_gbps.map(|gbps| format!("{} Gb/s", significant(gbps)));
    let build = [part.brief(), rate.unwrap_or_default()];
    let mut lines = vec![
        build.iter().filter(|piece| !piece.is_empty()).join(", "),
        [part.vendor, part.part_number].iter().flatten().join(" "),
    ];
    lines.extend(serial.map(|serial| format!("serial {serial}")));
    lines.retain(|line| !line.is_empty());
    lines
}
