//! The verdict on the whole text, and the one above each port.

use std::cmp::Reverse;

use hfilens_base::text::excerpt_of;
use rustc_hash::FxHashSet;

use super::document::{Company, Document};
use super::spots::{Spot, Subject};
use crate::catalog::Scope;
use crate::read::Span;
use crate::report::{
    Mark, basis, has_gap, is_all_judged, opening_verdict, port_summary, port_verdict, tally,
};
use crate::verdict::{Row, Status};
use crate::window::Basis;

/// A problem's message is a whole sentence, and a pointer has to share its line with others.
const MAX_PROBLEM_CHARS: usize = 60;

/// The verdict on the whole text.
#[derive(Debug)]
pub struct Verdict {
    /// The worst finding's. Short of a warning, it is unknown while anything is unread, or
    /// a port is hardly judged.
    pub status: Status,
    /// As the report opens with it; in a history, with how many findings are new, fixed and so on.
    pub text: String,
    /// What follows "judged": `on totals`, `on changes over 60 s`, or `with 7 earlier snapshots
    /// since` a day. It also says which snapshots were left out.
    pub basis: String,
    /// It is on changes, and nothing says over how long.
    pub lacks_time: bool,
}

/// The way to a warning, an error or a problem.
#[derive(Debug)]
pub struct Pointer {
    /// Where it is underlined.
    pub spans: (Span, Span),
    /// Unknown for a problem.
    pub status: Status,
    /// Its port and its title.
    pub label: String,
    /// What to do next.
    pub detail: String,
}

/// The text after the mark that reports give this status.
pub fn marked(status: Status, text: &str) -> String {
    format!("{}{text}", Mark::from(status).symbol())
}

impl Document {
    /// The verdict on every port together.
    pub fn verdict(&self) -> Verdict {
        let report = &self.report;
        let mut text = opening_verdict(report);
        if let Some(tally) = tally(report) {
            text += &format!(" · {tally}");
        }
        let lacks_time = basis::lacks_time(report);
        Verdict { status: self.status(), text, basis: self.basis(), lacks_time }
    }

    fn status(&self) -> Status {
        let report = &self.report;
        let is_whole = report.problems.is_empty()
            && is_all_judged(report)
            && !report.ports().any(|(row, port)| has_gap(&report.hosts[row.host], port));
        let of_cables = report.cables.iter().map(|cable| cable.status);
        match report.hosts.iter().map(|host| host.status).chain(of_cables).max() {
            Some(worst) if worst >= Status::Warning => worst,
            // Notes are what healthy nodes have.
            Some(Status::Note) if is_whole => Status::Ok,
            Some(worst) if is_whole => worst,
            _ => Status::Unknown,
        }
    }

    fn basis(&self) -> String {
        let on_what = format!("on {}", basis::of_report(&self.report));
        let Company::History(joining) = &self.company else { return on_what };
        let mut basis = match joining.used_in_words() {
            Some(snapshots) => format!("with {snapshots}"),
            None => on_what,
        };
        if let Some(left_out) = joining.left_out_in_words() {
            basis += &format!(" (snapshots left out: {left_out})");
        }
        basis
    }

    /// To each warning and error, worst first, and then to each problem.
    pub fn pointers(&self) -> Vec<Pointer> {
        let mut pointers: Vec<_> = self.spots.serious().map(|spot| self.pointer(spot)).collect();
        pointers.sort_by_key(|pointer| Reverse(pointer.status));
        pointers
    }

    fn pointer(&self, spot: &Spot) -> Pointer {
        let (place, finding) = match spot.subject {
            Subject::Finding(id, _) => (self.port_name(id.row), self.finding(id)),
            Subject::Cable { id, .. } => {
                (self.report.cables[id.cable].route(), self.fabric_text().finding(id))
            }
            Subject::Problem(index) => {
                let detail = self.problem_in_words(&self.report.problems[index]);
                let label = excerpt_of(&detail, MAX_PROBLEM_CHARS);
                return Pointer { spans: spot.spans, status: Status::Unknown, label, detail };
            }
        };
        Pointer {
            spans: spot.spans,
            status: spot.severity.into(),
            label: format!("{place}: {}", finding.title_and_state()),
            detail: finding.advice.clone(),
        }
    }

    /// Each port's verdict, at its first section in its latest sample. A unit repeats it, being
    /// hundreds of lines above. A switch with bad cables has one too.
    pub fn port_verdicts(&self) -> Vec<(Span, String)> {
        let mut best_first = Vec::new();
        for (section, place) in self.places.iter().enumerate() {
            if let Some(place) = place {
                best_first.push((section, place));
            }
        }
        best_first.sort_by_key(|(_, place)| (place.is_tick, Reverse(place.sample)));
        let counters = self.map.cells.iter().filter(|cell| cell.reading().is_some());
        let with_counters: FxHashSet<_> = counters.map(|cell| cell.section).collect();

        let mut shown = FxHashSet::default();
        let mut verdicts = self.fabric_text().switch_verdicts();
        for (section, place) in best_first {
            let Some(row) = place.row else { continue };
            // An adapter's model and firmware stand right beside its port, and need no second
            // verdict.
            let is_beside_its_port = place.scope == Scope::Unit
                && !with_counters.contains(&section)
                && self.report.port(row).number.is_some();
            if !is_beside_its_port && shown.insert((row, place.scope)) {
                verdicts.push((self.map.sections[section].start, self.port_line(row)));
            }
        }
        verdicts.sort();
        verdicts
    }

    fn port_line(&self, row: Row) -> String {
        let port = self.report.port(row);
        let status =
            if has_gap(&self.report.hosts[row.host], port) { Status::Unknown } else { port.status };
        let mut text = marked(status, &format!("{}: {}", self.port_name(row), port_verdict(port)));
        if port.status == Status::Unused {
            return text;
        }
        if port.basis == Basis::Interval {
            text += &format!(" · over {}", basis::time(port));
        }
        let summary = port_summary(port);
        if !summary.is_empty() {
            text += &format!(" · {summary}");
        }
        text
    }

    fn port_name(&self, row: Row) -> String {
        if self.needs_host_name(row) {
            self.report.name_of(row)
        } else {
            self.report.port(row).label.clone()
        }
    }
}
