//! Gathers the findings that say the same thing, so that hundreds of ports take a few lines.

use std::collections::BTreeMap;

use hfilens_base::text::plural;
use itertools::Itertools;

use super::findings::{self, Place, is_news};
use super::names;
use super::page::{Mark, Page};
use super::weight::Weight;
use crate::checks::{Finding, FindingKind, Severity, State};
use crate::verdict::{CableReport, Report, Row};

/// Up to this many cases each show their figures. Of more, only the worst does.
const MAX_SHOWN_CASES: usize = 3;
/// A longer list of ports gets a line of its own, so that it does not bury the title.
const MAX_LEAD_CHARS: usize = 50;
/// Cables' names do not fold as hosts' do, and JSON has them all.
const MAX_NAMED_CABLES: usize = 10;

/// One condition, wherever it was found.
pub(super) struct Condition<'a> {
    report: &'a Report,
    /// Worst first; never empty.
    cases: Vec<Case<'a>>,
}

struct Case<'a> {
    finding: &'a Finding,
    place: Place,
    weight: Weight,
}

/// Findings stand together only where one next step is right for them all.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    severity: Severity,
    state: Option<&'static str>,
    check: &'a str,
    kind: FindingKind,
    advice: &'a str,
    /// For the kinds that any counter can have, since the counts of two cannot be ranked.
    counter: Option<&'a String>,
    is_of_switch: bool,
}

impl<'a> Key<'a> {
    fn of(case: &Case<'a>) -> Self {
        let finding = case.finding;
        Self {
            severity: finding.severity,
            state: finding.state_word(),
            check: finding.check,
            kind: finding.kind,
            advice: &finding.advice,
            counter: match finding.kind {
                FindingKind::Outlier | FindingKind::ErrorsCounted => finding.counters.first(),
                _ => None,
            },
            is_of_switch: matches!(case.place, Place::Cable(_)),
        }
    }
}

/// Every finding of the report, worst first. Among equals a port's own fault comes before what it
/// suffers from others, then what is new, and then the rarest, which points at a port.
pub(super) fn all(report: &Report) -> Vec<Condition<'_>> {
    let mut cases = Vec::new();
    for (place, finding) in findings::all(report) {
        let weight = match place {
            Place::Port(row) => Weight::of(finding, Some(report.port(row))),
            Place::Cable(_) => Weight::of(finding, None),
        };
        cases.push(Case { finding, place, weight });
    }
    cases.sort_by(|a, b| b.weight.compare(&a.weight));

    let mut groups: BTreeMap<Key<'_>, Vec<Case<'_>>> = BTreeMap::new();
    for case in cases {
        groups.entry(Key::of(&case)).or_default().push(case);
    }
    let mut all: Vec<_> = groups.into_values().map(|cases| Condition { report, cases }).collect();
    all.sort_by_key(|condition| {
        let worst = condition.worst();
        let state = worst.course.as_ref().map(|course| course.state);
        (worst.worst_first(), state, condition.cases.len())
    });
    all
}

/// The warnings and errors, and then what is a note only for now, or only by now.
pub(super) fn write_actions(all: &[Condition<'_>], page: &mut dyn Page) {
    write("Needs action", all.iter().filter(|found| found.is_serious()), page);
    write("Getting worse", all.iter().filter(|found| found.is_news_of(State::Rising)), page);
    write("Fixed", all.iter().filter(|found| found.is_news_of(State::Fixed)), page);
}

/// A section of these conditions, if there are any.
pub(super) fn write<'a>(
    title: &str,
    conditions: impl IntoIterator<Item = &'a Condition<'a>>,
    page: &mut dyn Page,
) {
    for (place, condition) in conditions.into_iter().enumerate() {
        if place == 0 {
            page.section(title);
        }
        let worst = condition.worst();
        let Who { lead, roster } = condition.who();
        page.item(
            worst.severity.into(),
            &format!("{lead}: {}", worst.title_and_state()),
            worst.check,
        );
        for figures in condition.figures() {
            page.detail(Mark::None, &figures);
        }
        page.advice(&worst.advice);
        if let Some(roster) = roster {
            page.detail(Mark::None, &roster);
        }
    }
}

/// Where a condition was found.
pub(super) struct Who {
    /// Short enough to stand before the title.
    pub(super) lead: String,
    /// Every name, if neither the lead nor the figures give them all.
    pub(super) roster: Option<String>,
}

impl<'a> Condition<'a> {
    pub(super) fn worst(&self) -> &'a Finding {
        self.cases[0].finding
    }

    fn is_serious(&self) -> bool {
        self.worst().is_serious()
    }

    fn is_news_of(&self, state: State) -> bool {
        let worst = self.worst();
        is_news(worst) && worst.course.as_ref().is_some_and(|course| course.state == state)
    }

    /// Whether it is a note that never was more, and is not on its way to more.
    pub(super) fn is_mere_note(&self) -> bool {
        !self.is_serious() && !is_news(self.worst())
    }

    /// Whether it was found on cables or switches, which have no part of their own in a report.
    pub(super) fn is_of_switches(&self) -> bool {
        matches!(self.cases[0].place, Place::Cable(_))
    }

    /// The hosts' ports that have it, worst first.
    pub(super) fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for place in self.places() {
            if let Place::Port(row) = place {
                rows.push(row);
            }
        }
        rows
    }

    /// The cables that have it, worst first, by their places in the report.
    pub(super) fn cables(&self) -> Vec<usize> {
        let mut cables = Vec::new();
        for place in self.places() {
            if let Place::Cable(index) = place {
                cables.push(index);
            }
        }
        cables
    }

    pub(super) fn who(&self) -> Who {
        let places = self.places();
        if let [only] = places[..] {
            return Who { lead: self.name(only), roster: None };
        }
        let (count, names) = if self.is_of_switches() {
            let mut names =
                places.iter().take(MAX_NAMED_CABLES).map(|&place| self.name(place)).join(", ");
            if places.len() > MAX_NAMED_CABLES {
                names += ", …";
            }
            (plural(places.len(), "cable"), names)
        } else {
            (plural(places.len(), "port"), names::folded(self.report, &self.rows()))
        };
        if names.chars().count() <= MAX_LEAD_CHARS {
            Who { lead: format!("{names} ({count})"), roster: None }
        } else if self.cases.len() <= MAX_SHOWN_CASES {
            Who { lead: count, roster: None }
        } else {
            Who { roster: Some(format!("all {count}: {names}")), lead: count }
        }
    }

    /// The message of each case, or of the worst.
    pub(super) fn figures(&self) -> Vec<String> {
        let (first, last) = (&self.cases[0], &self.cases[self.cases.len() - 1]);
        if self.cases.iter().all(|case| case.place == first.place) {
            // The lead names the one place.
            return self.cases.iter().map(|case| case.finding.message.clone()).collect();
        }
        if self.cases.len() <= MAX_SHOWN_CASES {
            return self.cases.iter().map(|case| self.message_with_place(case)).collect();
        }
        let which =
            if first.weight.compare(&last.weight).is_gt() { "worst" } else { "for example" };
        vec![format!("{which}, {}", self.message_with_place(first))]
    }

    fn message_with_place(&self, case: &Case<'_>) -> String {
        if let Place::Cable(index) = case.place
            && names_an_end(case.finding, &self.report.cables[index])
        {
            return case.finding.message.clone();
        }
        format!("{}: {}", self.name(case.place), case.finding.message)
    }

    fn places(&self) -> Vec<Place> {
        self.cases.iter().map(|case| case.place).unique().collect()
    }

    fn name(&self, place: Place) -> String {
        match place {
            Place::Port(row) => names::port(self.report, row),
            Place::Cable(index) => self.report.cables[index].route(),
        }
    }
}

fn names_an_end(finding: &Finding, cable: &CableReport) -> bool {
    let message = finding.message.trim_start_matches("At ");
    cable.ends.iter().any(|end| message.starts_with(&end.label()))
}
