//! Joining inputs must never lose a fault in silence. Each sample is also judged as its own input
//! gave it, and a warning that it shows alone, and the joined verdict lacks, becomes a problem.

use std::collections::BTreeMap;

use hfilens_base::text::written;
use itertools::Itertools;

use super::subject::Subject;
use crate::catalog::CheckName;
use crate::checks::{self, Detail, Finding};
use crate::config::Config;
use crate::model::{Entry, Joined, Node, Problem, ProblemKind};
use crate::window::{History, Snapshot, Standing, Traffic};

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
    let is_one_input =
        sittings.keys().all(|&(_, source)| Some(source) == sittings.keys().next().map(|key| key.1));
    // Totals that only grow show nothing that the first of them and the steps since do not.
    let has_one_input_a_moment = sittings.keys().map(|&(moment, _)| moment).all_unique();
    if has_history && !has_set_back && has_one_input_a_moment && subject.history.is_uniform() {
        return overruled;
    }
    if is_one_input {
        // That input's last word is the verdict itself.
        sittings.pop_last();
    }

    let mut reported: Vec<_> =
        known.iter().filter(|found| found.was_serious()).map(|found| found.kind).collect();
    for ((moment, source), sitting) in sittings.into_iter().rev() {
        let of_unit = Joined::of(sitting.of_unit.iter().copied());
        let of_port = Joined::of(sitting.of_port.iter().copied());
        let snapshot = Snapshot::new(node, moment, of_unit, of_port);
        let standing = Standing {
            link: snapshot.link.clone(),
            highest_rate_gbps: None,
            traffic: Traffic::of(&snapshot.of_port, &node.catalog),
            speaks_for_idle_host: false,
            was_up: false,
            ..subject.standing.clone()
        };
        let view = standing.view_of_totals(&snapshot, None, siblings);
        for finding in checks::port::run(&view, &config.limits, Detail::Brief).findings {
            if !finding.is_serious() || reported.contains(&finding.kind) {
                continue;
            }
            reported.push(finding.kind);
            let sample = match snapshot.when.collected {
                Some(time) => format!("the sample of {}", written(time)),
                None => "this sample".into(),
            };
            let why = if has_set_back {
                "counters have been set back since"
            } else {
                "the host's other samples overrule it"
            };
            let message = format!(
                "{} had `{}` in {sample}, but that is not in the verdict, because {why}; make sure that it was mended. It was: {}",
                subject.label(),
                finding.title,
                finding.message
            );
            let first =
                sitting.of_unit.iter().chain(&sitting.of_port).map(|entry| entry.origin.line).min();
            overruled.push((finding.check_name, problem(node, source, first, message)));
        }
    }
    overruled
}

/// By moment and source.
fn sittings<'a>(subject: &Subject<'a>) -> BTreeMap<(usize, usize), Sitting<'a>> {
    let mut sittings: BTreeMap<_, Sitting<'a>> = BTreeMap::new();
    let is_judged = |entry: &&Entry| is_judged_total(subject.node, entry);
    for entry in subject.adapter.series.entries().iter().filter(is_judged) {
        sittings.entry((entry.moment, entry.source)).or_default().of_unit.push(entry);
    }
    for entry in subject.port.iter().flat_map(|port| port.series.entries()).filter(is_judged) {
        sittings.entry((entry.moment, entry.source)).or_default().of_port.push(entry);
    }
    sittings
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
