//! The fleet as one self-contained page. The verdict is plain HTML, and a script draws the rest.

use std::collections::BTreeMap;

use askama::Template;
use hfilens_base::hosts::fold_to_paste;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::cables::{self, Job};
use super::data::{Data, RowNumbers};
use super::history::{self, Target, Timeline};
use crate::checks::Severity;
use crate::report::conditions::{self, Who};
use crate::report::coverage::Gap;
use crate::report::fleet_words::{action_lists, odd_lists};
use crate::report::job::{self, Account};
use crate::report::page::{Field, Mark};
use crate::report::style::Style;
use crate::report::{comparison, coverage, fabric_words, history_words, names, overview, ranking};
use crate::verdict::{Fleet, Ranked, Report, Row, Status};

/// Ports linked under one finding, worst first; a button shows them all in the table.
const MAX_LINKS: usize = 12;
/// A longer list of cables scrolls.
const MAX_SHORT_LIST: usize = 8;

/// The files share one scope. A file's constants can use only those of the files above it.
const SCRIPT: &str = concat!(
    include_str!("../../../templates/dom.js"),
    include_str!("../../../templates/data.js"),
    include_str!("../../../templates/hosts.js"),
    include_str!("../../../templates/labels.js"),
    include_str!("../../../templates/heat.js"),
    include_str!("../../../templates/plot.js"),
    include_str!("../../../templates/distribution.js"),
    include_str!("../../../templates/timeline.js"),
    include_str!("../../../templates/search.js"),
    include_str!("../../../templates/table.js"),
    include_str!("../../../templates/port.js"),
    include_str!("../../../templates/fabric.js"),
    include_str!("../../../templates/map-fold.js"),
    include_str!("../../../templates/map-layout.js"),
    include_str!("../../../templates/map-boxes.js"),
    include_str!("../../../templates/map-lines.js"),
    include_str!("../../../templates/map-details.js"),
    include_str!("../../../templates/map-search.js"),
    include_str!("../../../templates/map.js"),
    include_str!("../../../templates/work-sheet.js"),
    include_str!("../../../templates/state.js"),
    include_str!("../../../templates/fleet.js"),
);

const STYLE: &str = concat!(
    include_str!("../../../templates/fleet.css"),
    include_str!("../../../templates/fabric.css"),
    include_str!("../../../templates/history.css")
);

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
    /// What a batch job lost.
    account: Option<Account>,
    job_columns: [&'static str; 5],
    /// What a technician has to do.
    jobs: Vec<Job<'a>>,
    is_list_long: bool,
    timeline: Option<Timeline<'a>>,
    /// Some port is compared with others on its last day, and not on all of its samples.
    has_port_history: bool,
    has_map: bool,
    has_only_rates: bool,
    /// Checks of ports, and comparisons between them, need hosts' own dumps.
    has_dumps: bool,
    conditions: Vec<Condition<'a>>,
    outliers: Vec<Standing>,
    /// What to say if there are none.
    no_outliers: String,
    top: Vec<(&'static str, Vec<Standing>)>,
    host_lists: Vec<(&'static str, String)>,
    has_missing_hosts: bool,
    has_switch_findings: bool,
    problems: Vec<String>,
    data: Data<'a>,
}

struct Condition<'a> {
    /// Tells it from the others, on a newer page too.
    key: String,
    severity: Severity,
    symbol: &'static str,
    /// With its state, in a history.
    title: String,
    check: &'static str,
    who: String,
    figures: Vec<String>,
    roster: Option<String>,
    advice: &'a str,
    links: Vec<Link>,
    /// How many ports have no link.
    unlinked: usize,
    /// The number of each port's row, with commas between.
    rows: String,
    /// The first of the cables that have it.
    cables: Vec<CableLink>,
}

struct CableLink {
    index: usize,
    route: String,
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

pub(in crate::report) fn render(fleet: &Fleet, style: &Style) -> String {
    let parts = Parts { fleet, numbers: RowNumbers::of(&fleet.report) };
    let lists = action_lists(fleet).into_iter().chain(odd_lists(fleet));
    let conditions = conditions::all(&fleet.report);
    let jobs = cables::jobs(&fleet.report);
    let data = Data::of(fleet, &parts.numbers, &jobs);
    let mut sides = Vec::from_iter(fleet.job.as_ref().and_then(job::field));
    sides.extend(comparison::fields(&fleet.report.hosts));
    sides.extend(fabric_words::sides(&fleet.report));
    sides.extend(history_words::fields(&fleet.report));

    let page = FleetPage {
        css: STYLE,
        script: SCRIPT,
        scope: overview::scope(&fleet.report),
        sides,
        verdict: fleet.verdict(),
        generated: style.generated.as_deref().unwrap_or_default(),
        unchecked: coverage::mostly_unchecked(&fleet.report).join(", "),
        account: job::account(fleet),
        job_columns: job::COLUMNS,
        is_list_long: jobs.len() > MAX_SHORT_LIST,
        jobs,
        timeline: history::of(&fleet.report, &parts.numbers),
        has_port_history: ranking::is_of_the_last_day(fleet),
        has_map: data.map.is_some(),
        has_only_rates: fabric_words::has_judged_only_rates(&fleet.report),
        has_dumps: overview::has_dumps(&fleet.report),
        conditions: conditions.iter().map(|found| parts.condition(found)).collect(),
        outliers: fleet.outliers.iter().map(|outlier| parts.outlier(outlier)).collect(),
        no_outliers: no_outliers(fleet),
        top: ranking::lists(fleet)
            .iter()
            .map(|ranked| (ranked[0].counter, parts.ranking(ranked)))
            .collect(),
        host_lists: lists.map(|list| (list.title, fold_to_paste(&list.hosts))).collect(),
        has_missing_hosts: !fleet.missing.is_empty(),
        has_switch_findings: conditions.iter().any(conditions::Condition::is_of_switches),
        problems: unjudged(&fleet.report),
        data,
    };
    page.render().expect("the page's values all display")
}

/// That no port stands out is said only of the ports that were compared.
fn no_outliers(fleet: &Fleet) -> String {
    let mut compared = FxHashSet::default();
    for member in fleet.groups.iter().flat_map(|group| &group.members) {
        if member.has_enough_peers {
            compared.insert(member.peer);
        }
    }
    if compared.is_empty() {
        return "No rates were compared: too few like ports have the counters.".to_owned();
    }
    let mut text = format!("No port stands out among the {} compared", compared.len());
    if fleet.report.ports().any(|(_, port)| port.suppressed > 0) {
        text += ", leaving aside what is suppressed";
    }
    text + "."
}

/// The input's problems, then the ports that had little or nothing to judge.
fn unjudged(report: &Report) -> Vec<String> {
    let mut gaps: BTreeMap<Gap, Vec<Row>> = BTreeMap::new();
    for (row, port) in report.ports() {
        let host = &report.hosts[row.host];
        // A problem says so of a host that was not judged at all.
        if host.status != Status::Unknown
            && let Some(gap) = Gap::of(host, port)
        {
            gaps.entry(gap).or_default().push(row);
        }
    }
    let mut lines: Vec<_> = report.problems.iter().map(ToString::to_string).collect();
    lines.extend(fabric_words::gaps(report));
    for (gap, rows) in gaps {
        lines.push(format!("{}: {}", names::folded(report, &rows), gap.describe()));
    }
    lines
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
            name: names::port(&self.fleet.report, row),
            counter: counter.to_owned(),
        }
    }

    fn condition(&self, found: &conditions::Condition<'a>) -> Condition<'a> {
        let worst = found.worst();
        let Who { lead, mut roster } = found.who();
        let counter = worst.counters.first().map_or("", String::as_str);
        let rows = found.rows();
        // A click selects the whole roster to paste, so it has nothing but names.
        if roster.is_some() && !found.is_of_switches() {
            roster = Some(names::folded(&self.fleet.report, &rows));
        }
        let title = worst.title_and_state();
        Condition {
            key: format!("{} {title} {counter} {}", worst.severity, worst.advice),
            severity: worst.severity,
            symbol: Mark::from(worst.severity).symbol(),
            title,
            check: worst.check,
            who: lead,
            figures: found.figures(),
            roster,
            advice: &worst.advice,
            links: rows.iter().take(MAX_LINKS).map(|&row| self.link(row, counter)).collect(),
            unlinked: rows.len().saturating_sub(MAX_LINKS),
            rows: rows.iter().map(|&row| self.numbers.get(row)).join(","),
            cables: found.cables().into_iter().take(MAX_LINKS).map(|at| self.cable(at)).collect(),
        }
    }

    fn cable(&self, index: usize) -> CableLink {
        CableLink { index, route: self.fleet.report.cables[index].route() }
    }

    fn outlier(&self, outlier: &Ranked) -> Standing {
        Standing {
            link: self.link(outlier.row, outlier.counter),
            symbol: Mark::from(outlier.severity).symbol(),
            text: outlier.place.describe(),
        }
    }

    fn ranking(&self, ranked: &[&Ranked]) -> Vec<Standing> {
        let mut standings = Vec::new();
        for port in ranked {
            let text =
                format!("{} ({})", port.place.impact(), port.place.against_peers(" the median"));
            standings.push(Standing { link: self.link(port.row, port.counter), symbol: "", text });
        }
        standings
    }
}
