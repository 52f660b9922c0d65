//! Makes each fabric of its sweeps.

use hfilens_base::text::plural;
use itertools::Itertools;
use jiff::Timestamp;

use super::comparison::{objection, shrinkage};
use super::swept::{Harvest, NodeNames, Side, Swept};
use super::{dumps, groups, omissions, rounds, sides, survey};
use crate::model::{Excerpt, Node, Problem, ProblemKind, Subnet};

const ONLY_NAMES: &str =
    "a node-name map has only names; give it beside the output of ibnetdiscover or ibqueryerrors";

pub(in crate::resolve) fn assemble(
    harvest: Harvest,
    excerpt: &Excerpt,
    nodes: &mut [Node],
    problems: &mut Vec<Problem>,
) -> Vec<Subnet> {
    let Harvest { sweeps, names, maps, is_comparison } = harvest;
    if sweeps.is_empty() {
        if nodes.is_empty() {
            for map in &maps {
                problems.push(Problem::of_kind(ProblemKind::NoCounters, map, ONLY_NAMES));
            }
        }
        return Vec::new();
    }
    let mut subnets = Vec::new();
    for mut group in groups::by_fabric(sweeps) {
        let times =
            if is_comparison { Vec::new() } else { rounds::within(excerpt, &mut group, problems) };
        if group.is_empty() {
            continue;
        }
        let Some(mut subnet) = subnet(&group, times, &names, is_comparison, problems) else {
            continue;
        };
        subnet.is_comparison |= excerpt.is_job && subnet.before.is_some();
        dumps::name_hosts(nodes, &subnet.now, problems);
        dumps::join(nodes, &mut subnet.now, problems);
        // A cable that is gone is only there, and hosts are not expected to agree with the past.
        for earlier in subnet.before.iter_mut().chain(&mut subnet.between) {
            dumps::join(nodes, earlier, &mut Vec::new());
        }
        subnets.push(subnet);
    }
    subnets
}

/// `times` are those of the rounds of its history, if it has one.
fn subnet(
    group: &[Swept],
    mut times: Vec<Timestamp>,
    names: &NodeNames,
    is_comparison: bool,
    problems: &mut Vec<Problem>,
) -> Option<Subnet> {
    let of_side = |side| sides::of(group.iter().filter(move |swept| swept.side == side));
    let (earlier, later) = (of_side(Side::Earlier), of_side(Side::Later));
    let Some(current) = later.last.last() else {
        let why = "this fabric is only on the earlier side; sweep it again";
        problems.push(not_compared(&group[0].source, why));
        return None;
    };
    let catalog = current.catalog.clone();
    let mut now = survey::of(later.last, names, problems);

    if !is_comparison && times.is_empty() && later.between > 0 {
        let runs = plural(later.between, "run");
        now.remarks.push(format!(
            "with no dates, each tool's first and last runs are compared, and not {runs} between them"
        ));
    }
    let first = match times.first() {
        Some(&time) => as_of(time, group),
        None if is_comparison => earlier.last,
        None => later.first,
    };
    let mut before = None;
    if !first.is_empty() {
        let mut survey = survey::of(first, names, problems);
        omissions::add_clean_ports(&mut survey, &now);
        match objection(&survey, &now) {
            Some(why) => problems.push(not_compared(now.source(), &why)),
            None => before = Some(survey),
        }
    } else if is_comparison {
        let why = "this fabric is only on the later side, so its totals are judged";
        problems.push(not_compared(now.source(), why));
    }
    if let Some(before) = &before
        && let Some(why) = shrinkage(before, &now)
    {
        now.has_whole_topology = false;
        problems.push(not_compared(now.source(), &why));
    }
    if before.is_none() {
        times.clear();
    }
    let is_comparison = is_comparison && before.is_some();
    let mut subnet = Subnet { now, before, between: Vec::new(), times, is_comparison, catalog };
    for &time in subnet.times.iter().skip(1).dropping_back(1) {
        // What is wrong with a sweep's text is a problem already, and its mismatches are history.
        subnet.between.push(survey::of(as_of(time, group), names, &mut Vec::new()));
    }
    make_steps_comparable(&mut subnet);
    Some(subnet)
}

/// The sweeps that said at that time how the fabric was.
fn as_of(time: Timestamp, group: &[Swept]) -> Vec<&Swept> {
    sides::of(group.iter().filter(|swept| swept.sweep.collected <= Some(time))).last
}

fn not_compared(source: &str, why: &str) -> Problem {
    Problem::of_kind(ProblemKind::NotCompared, source, format!("not compared: {why}"))
}

/// What holds between the first survey and the last must hold between neighbours too.
fn make_steps_comparable(subnet: &mut Subnet) {
    if subnet.times.is_empty() {
        return;
    }
    let earlier = subnet.before.iter_mut().chain(&mut subnet.between);
    let mut surveys = earlier.chain([&mut subnet.now]).collect_vec();
    for place in 1..surveys.len() {
        let [.., earlier, later] = &mut surveys[..=place] else { continue };
        // A port that was cleared after its repair is no longer listed.
        omissions::add_clean_ports(later, earlier);
        if shrinkage(earlier, later).is_some() {
            later.has_whole_topology = false;
        }
    }
    for place in (1..surveys.len()).rev() {
        let [.., earlier, later] = &mut surveys[..=place] else { continue };
        omissions::add_clean_ports(earlier, later);
    }
}
