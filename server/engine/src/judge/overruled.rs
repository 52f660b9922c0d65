//! Joining inputs must never lose a fault in silence. Each sample is also judged as its own input
//! gave it, and a warning that it shows alone, and the joined verdict lacks, becomes a problem.

use std::collections::BTreeMap;

use hfilens_base::text::written;
use itertools::Itertools;

use super::subject::Subject;
use crate::catalog::CheckName;
use crate::checks::{self, Detail, Finding, FindingKind};
use crate::config::Config;
use crate::model::{Entry, Joined, Node, Problem, ProblemKind};
use crate::window::{History, Snapshot, Standing, Traffic};

/// Indexes into a node's moments and sources. The earlier moment sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Occasion {
    moment: usize,
    source: usize,
}

/// What one input says of a port at one moment.
#[derive(Default)]
struct Sitting<'a> {
    of_unit: Vec<&'a Entry>,
    of_port: Vec<&'a Entry>,
}

#[derive(Clone, Copy)]
pub(super) struct Circumstances {
    pub(super) has_set_back: bool,
    /// Each of the port's steps has been judged.
    pub(super) has_history: bool,
}

/// `known` are the port's findings on all its samples together.
pub(super) fn samples(
    subject: &Subject<'_>,
    siblings: &[&History],
    config: &Config,
    known: &[&Finding],
    Circumstances { has_set_back, has_history }: Circumstances,
) -> Vec<(CheckName, Problem)> {
    let node = subject.node;
    let mut overruled = Vec::new();
    if node.judged_moments().len() < 2 && node.sources.len() < 2 {
        return overruled;
    }
    let mut sittings = sittings(subject);
    // Totals that only grow show nothing that the first of them and the steps since do not.
    let has_one_input_a_moment = sittings.keys().map(|occasion| occasion.moment).all_unique();
    if has_history && !has_set_back && has_one_input_a_moment && subject.history.is_uniform() {
        return overruled;
    }
    // The last word of an only input is the verdict itself.
    if sittings.keys().map(|occasion| occasion.source).all_equal() {
        sittings.pop_last();
    }

    let why = if has_set_back {
        "counters have been set back since"
    } else {
        "the host's other samples overrule it"
    };
    let mut reported = Reported::of(known);
    for (Occasion { moment, source }, sitting) in sittings.into_iter().rev() {
        let snapshot = sitting.snapshot(node, moment);
        for finding in findings_alone(&snapshot, subject, siblings, config) {
            if !reported.admit(&finding) {
                continue;
            }
            let sample = match snapshot.when.collected {
                Some(time) => format!("the sample of {}", written(time)),
                None => "this sample".into(),
            };
            let message = format!(
                "{} had `{}` in {sample}, but that is not in the verdict, because {why}; make sure that it was mended. It was: {}",
                subject.label(),
                finding.title,
                finding.message
            );
            overruled
                .push((finding.check_name, problem(node, source, sitting.first_line(), message)));
        }
    }
    overruled
}

/// What the sample shows, with nothing known of the port's others.
fn findings_alone(
    snapshot: &Snapshot,
    subject: &Subject<'_>,
    siblings: &[&History],
    config: &Config,
) -> Vec<Finding> {
    let standing = Standing {
        link: snapshot.link.clone(),
        highest_rate_gbps: None,
        traffic: Traffic::of(&snapshot.of_port, &subject.node.catalog),
        speaks_for_idle_host: false,
        was_up: false,
        ..subject.standing.clone()
    };
    let view = standing.view_of_totals(snapshot, None, siblings);
    checks::port::run(&view, &config.limits, Detail::Brief).findings
}

fn sittings<'a>(subject: &Subject<'a>) -> BTreeMap<Occasion, Sitting<'a>> {
    let mut sittings: BTreeMap<_, Sitting<'a>> = BTreeMap::new();
    let is_judged = |entry: &&Entry| is_judged_total(subject.node, entry);
    let occasion = |entry: &Entry| Occasion { moment: entry.moment, source: entry.source };
    for entry in subject.adapter.series.entries().iter().filter(is_judged) {
        sittings.entry(occasion(entry)).or_default().of_unit.push(entry);
    }
    for entry in subject.port.iter().flat_map(|port| port.series.entries()).filter(is_judged) {
        sittings.entry(occasion(entry)).or_default().of_port.push(entry);
    }
    sittings
}

impl Sitting<'_> {
    fn snapshot(&self, node: &Node, moment: usize) -> Snapshot {
        let of_unit = Joined::of(self.of_unit.iter().copied());
        let of_port = Joined::of(self.of_port.iter().copied());
        Snapshot::new(node, moment, of_unit, of_port)
    }

    fn first_line(&self) -> Option<u32> {
        self.of_unit.iter().chain(&self.of_port).map(|entry| entry.origin.line).min()
    }
}

/// The kinds of fault that a port's findings or problems already tell of.
pub(super) struct Reported(Vec<FindingKind>);

impl Reported {
    pub(super) fn of(known: &[&Finding]) -> Self {
        Self(known.iter().filter(|found| found.was_serious()).map(|found| found.kind).collect())
    }

    /// Whether it is a warning or an error of a new kind, which from now on counts as told.
    pub(super) fn admit(&mut self, finding: &Finding) -> bool {
        let is_news = finding.is_serious() && !self.0.contains(&finding.kind);
        if is_news {
            self.0.push(finding.kind);
        }
        is_news
    }
}

pub(super) fn is_judged_total(node: &Node, entry: &Entry) -> bool {
    entry.moment >= node.baseline && !node.moments[entry.moment].when.is_tick()
}

pub(super) fn problem(node: &Node, source: usize, line: Option<u32>, message: String) -> Problem {
    let mut problem = Problem::of_kind(ProblemKind::Superseded, &node.sources[source], message)
        .on_host(&node.name);
    problem.line = line.filter(|&line| line > 0).map(|line| line as usize);
    problem
}
