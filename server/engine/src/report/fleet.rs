//! The fleet as text: each condition once, however many hosts have it.

use hfilens_base::hosts::fold_to_paste;

use super::fleet_words::{action_lists, odd_lists};
use super::page::{Mark, Page};
use super::unjudged::{self, Rest};
use super::{cables, conditions, job, names, overview, ranking};
use crate::model::FLEET_TITLE;
use crate::verdict::Fleet;

pub(super) fn write(fleet: &Fleet, page: &mut dyn Page) {
    let report = &fleet.report;
    let mut fields = Vec::from_iter(fleet.job.as_ref().and_then(job::field));
    fields.extend(overview::fields(report, fleet.verdict()));
    page.title(FLEET_TITLE, &fields);
    job::write(fleet, page);
    cables::write(report, page);
    let all = conditions::all(report);
    conditions::write_actions(&all, page);

    let odd = odd_lists(fleet);
    if !odd.is_empty() {
        page.section("Hosts");
    }
    for list in odd {
        let hosts = names::shortened(fold_to_paste(&list.hosts));
        page.line(Mark::None, &format!("{}: {hosts}", list.title));
    }
    unjudged::write(report, Rest::InJson, page);
    conditions::write("Notes", all.iter().filter(|found| found.is_mere_note()), page);
    ranking::write(fleet, page);

    // The hosts to drain come last, where the eye and `tail` find them.
    for list in action_lists(fleet).iter().rev() {
        page.section(list.title);
        page.verbatim(&fold_to_paste(&list.hosts));
    }
}
