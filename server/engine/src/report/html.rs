//! The fleet as one self-contained page. The verdict is plain HTML, and a script draws the rest.

use askama::Template;
use hfilens_base::hosts::fold_to_paste;

use super::comparison;
use super::fleet_words::{action_lists, odd_lists, scope, top_lists, who};
use super::html_data::{Data, RowNumbers};
use super::page::{Field, Mark};
use super::sections::cables_with_findings;
use super::style::Style;
use crate::checks::{Finding, Severity};
use crate::verdict::{Fleet, Ranked, Row, Shared};

/// Ports linked under one finding; the table has them all.
const MAX_LINKS: usize = 12;

#[derive(Template)]
#[template(path = "fleet.html")]
struct FleetPage<'a> {
    css: &'static str,
    script: &'static str,
    scope: String,
    sides: Vec<Field>,
    verdict: String,
    generated: &'a str,
    unchecked: String,
    conditions: Vec<Condition<'a>>,
    outliers: Vec<Standing>,
    top: Vec<(&'static str, Vec<Standing>)>,
    host_lists: Vec<(&'static str, String)>,
    problems: Vec<String>,
    data: Data<'a>,
}

struct Condition<'a> {
    severity: Severity,
    symbol: &'static str,
    title: &'static str,
    check: &'static str,
    who: String,
    example: String,
    advice: &'a str,
    links: Vec<Link>,
}

impl<'a> Condition<'a> {
    fn new(finding: &'a Finding, who: String) -> Self {
        Self {
            severity: finding.severity,
            symbol: Mark::from(finding.severity).symbol(),
            title: finding.title,
            check: finding.check,
            who,
            example: finding.message.clone(),
            advice: &finding.advice,
            links: Vec::new(),
        }
    }
}

struct Link {
    row: usize,
    name: String,
    counter: String,
}

struct Standing {
    link: Link,
    symbol: &'static str,
    text: String,
}

pub(super) fn render(fleet: &Fleet, style: &Style) -> String {
    let parts = Parts { fleet, numbers: RowNumbers::of(&fleet.report) };
    let mut conditions: Vec<_> =
        fleet.shared_findings().iter().map(|shared| parts.condition(shared)).collect();
    for cable in cables_with_findings(&fleet.report) {
        conditions
            .extend(cable.findings.iter().map(|finding| Condition::new(finding, cable.label())));
    }
    conditions.sort_by_key(|condition| std::cmp::Reverse(condition.severity));
    let lists = action_lists(fleet).into_iter().chain(odd_lists(fleet));

    let page = FleetPage {
        css: include_str!("../../templates/fleet.css"),
        script: include_str!("../../templates/fleet.js"),
        scope: scope(fleet),
        sides: comparison::fields(&fleet.report.hosts),
        verdict: fleet.verdict(),
        generated: style.generated.as_deref().unwrap_or_default(),
        unchecked: fleet.mostly_unchecked().join(", "),
        conditions,
        outliers: fleet.outliers.iter().map(|outlier| parts.outlier(outlier)).collect(),
        top: top_lists(fleet).map(|ranked| (ranked[0].counter, parts.ranking(ranked))).collect(),
        host_lists: lists.map(|list| (list.title, fold_to_paste(&list.hosts))).collect(),
        problems: fleet.report.problems.iter().map(ToString::to_string).collect(),
        data: Data::of(fleet, &parts.numbers),
    };
    page.render().expect("the page's values all display")
}

/// Makes the parts of the page that link to the table's rows.
struct Parts<'a> {
    fleet: &'a Fleet,
    numbers: RowNumbers,
}

impl<'a> Parts<'a> {
    fn link(&self, row: Row, counter: &str) -> Link {
        Link {
            row: self.numbers.get(row),
            name: self.fleet.report.name_of(row),
            counter: counter.to_owned(),
        }
    }

    fn condition(&self, shared: &Shared<'a>) -> Condition<'a> {
        let mut condition = Condition::new(shared.finding, who(self.fleet, shared));
        if let [first, _, ..] = shared.ports[..] {
            condition.example =
                format!("On {}: {}", self.fleet.report.hosts[first.host].host, condition.example);
        }
        let counter = shared.finding.counters.first().map_or("", String::as_str);
        condition.links =
            shared.ports.iter().take(MAX_LINKS).map(|&row| self.link(row, counter)).collect();
        condition
    }

    fn outlier(&self, outlier: &Ranked) -> Standing {
        Standing {
            link: self.link(outlier.row, outlier.counter),
            symbol: Mark::from(outlier.severity).symbol(),
            text: outlier.place.describe(),
        }
    }

    fn ranking(&self, ranked: &[Ranked]) -> Vec<Standing> {
        let mut standings = Vec::new();
        for port in ranked {
            let text =
                format!("{} ({})", port.place.impact(), port.place.against_peers(" the median"));
            standings.push(Standing { link: self.link(port.row, port.counter), symbol: "", text });
        }
        standings
    }
}
