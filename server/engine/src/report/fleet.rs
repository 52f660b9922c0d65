//! The fleet on one screen, however many hosts it has.

use hfilens_base::hosts::fold_to_paste;

use super::comparison;
use super::fleet_words::{action_lists, odd_lists, scope, shortened, top_lists, who};
use super::page::{Mark, Page};
use super::sections::{self, write_how_many_more};
use crate::model::FLEET_TITLE;
use crate::verdict::{Fleet, Shared};

/// What fits a screen. The HTML page and the JSON hold the rest.
const MAX_ACTIONS: usize = 6;
const MAX_ROWS: usize = 4;
const MAX_PROBLEMS: usize = 2;
const WHOLE_FORMATS: &str = "html or json";

pub(super) fn write(fleet: &Fleet, page: &mut dyn Page) {
    let mut fields = comparison::fields(&fleet.report.hosts);
    fields.extend([("Hosts", scope(fleet)), ("Verdict", fleet.verdict())]);
    let unchecked = fleet.mostly_unchecked();
    if !unchecked.is_empty() {
        fields.push(("No data", unchecked.join(", ")));
    }
    page.title(FLEET_TITLE, &fields);

    let (actions, notes): (Vec<_>, Vec<_>) =
        fleet.shared_findings().into_iter().partition(|shared| shared.finding.is_serious());
    write_actions(fleet, &actions, page);
    sections::write_cables(&fleet.report, MAX_ROWS, page);
    write_notes(fleet, &notes, page);
    write_outliers(fleet, page);
    write_top(fleet, page);

    let odd = odd_lists(fleet);
    if !odd.is_empty() {
        page.section("Hosts");
    }
    for list in odd {
        page.line(
            Mark::None,
            &format!("{}: {}", list.title, shortened(fold_to_paste(&list.hosts))),
        );
    }
    sections::write_problems(&fleet.report.problems, MAX_PROBLEMS, page);
    // The hosts to drain come last, where the eye and `tail` find them.
    for list in action_lists(fleet).iter().rev() {
        page.section(list.title);
        page.verbatim(&fold_to_paste(&list.hosts));
    }
}

fn write_actions(fleet: &Fleet, actions: &[Shared<'_>], page: &mut dyn Page) {
    if !actions.is_empty() {
        page.section("Needs action");
    }
    for shared in actions.iter().take(MAX_ACTIONS) {
        let finding = shared.finding;
        page.item(
            finding.severity.into(),
            &format!("{}: {}", who(fleet, shared), finding.title),
            finding.check,
        );
        if let [first, _, ..] = shared.ports[..] {
            page.detail(
                Mark::None,
                &format!("on {}: {}", fleet.report.hosts[first.host].host, finding.message),
            );
        } else {
            page.detail(Mark::None, &finding.message);
        }
        page.advice(&finding.advice);
    }
    write_how_many_more(actions.len(), MAX_ACTIONS, WHOLE_FORMATS, page);
}

fn write_notes(fleet: &Fleet, notes: &[Shared<'_>], page: &mut dyn Page) {
    if !notes.is_empty() {
        page.section("Notes");
    }
    for shared in notes.iter().take(MAX_ROWS) {
        let finding = shared.finding;
        page.line(
            Mark::Note,
            &format!("{}: {} ({})", who(fleet, shared), finding.title, finding.check),
        );
    }
    write_how_many_more(notes.len(), MAX_ROWS, WHOLE_FORMATS, page);
}

fn write_outliers(fleet: &Fleet, page: &mut dyn Page) {
    if !fleet.outliers.is_empty() {
        page.section("Outliers among like ports");
    }
    for outlier in fleet.outliers.iter().take(MAX_ROWS) {
        let port = fleet.report.name_of(outlier.row);
        page.line(outlier.severity.into(), &format!("{port}: {}", outlier.place.describe()));
    }
    write_how_many_more(fleet.outliers.len(), MAX_ROWS, WHOLE_FORMATS, page);
}

fn write_top(fleet: &Fleet, page: &mut dyn Page) {
    const HEAD: [&str; 4] = ["Counter", "1st, 4th", "2nd, 5th", "3rd"];
    let mut rows = Vec::new();
    for ranked in top_lists(fleet) {
        // Only a counter's first row has its name.
        let mut name = ranked[0].counter;
        for ports in ranked.chunks(HEAD.len() - 1) {
            let mut row = vec![std::mem::take(&mut name).to_owned()];
            for port in ports {
                let place = &port.place;
                row.push(format!(
                    "{} {} ({})",
                    fleet.report.name_of(port.row),
                    place.impact(),
                    place.against_peers("")
                ));
            }
            row.resize(HEAD.len(), String::new());
            rows.push(row);
        }
    }
    if !rows.is_empty() {
        page.section("Top five by impact (× the median rate of like ports)");
        page.table(&HEAD, &rows);
    }
}
