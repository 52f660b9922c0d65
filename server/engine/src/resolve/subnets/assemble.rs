//! Makes each fabric of its sweeps, and refuses a comparison that cannot be made.

use hfilens_base::text::{grouped, plural, written};
use itertools::Itertools;
use jiff::Timestamp;

use super::swept::{Harvest, NodeNames, Side, Swept};
use super::{dumps, groups, omissions, rounds, sides, survey};
use crate::catalog::Kind;
use crate::model::{Excerpt, Node, Problem, ProblemKind, Subnet, Survey};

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
            problems.extend(
                maps.iter().map(|map| Problem::of_kind(ProblemKind::NoCounters, map, ONLY_NAMES)),
            );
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
    let not_compared = |source: &str, why: &str| {
        Problem::of_kind(ProblemKind::NotCompared, source, format!("not compared: {why}"))
    };
    let Some(newest) = later.last.last() else {
        let why = "this fabric is only on the earlier side; sweep it again";
        problems.push(not_compared(&group[0].source, why));
        return None;
    };
    let catalog = newest.catalog.clone();
    let mut now = survey::of(later.last, names, problems);

    let first = if is_comparison { earlier.last } else { later.first };
    if !is_comparison && times.is_empty() && later.between > 0 {
        let runs = plural(later.between, "run");
        now.remarks.push(format!(
            "with no dates, each tool's first and last runs are compared, and not {runs} between them"
        ));
    }
    let as_of = |time| {
        let until_then = group.iter().filter(|swept| swept.sweep.collected <= Some(time));
        sides::of(until_then).last
    };
    let first = times.first().map_or(first, |&time| as_of(time));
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
        subnet.between.push(survey::of(as_of(time), names, &mut Vec::new()));
    }
    make_steps_comparable(&mut subnet);
    Some(subnet)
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

/// Filtered output can look whole, and a whole cluster must not be drained on its word.
fn shrinkage(before: &Survey, now: &Survey) -> Option<String> {
    let links = |survey: &Survey| survey.ports.iter().filter(|port| port.far.is_some()).count() / 2;
    if !now.has_whole_topology || 2 * links(now) >= links(before) {
        return None;
    }
    Some(format!(
        "it has {}, against {} in {}, so the others are not called gone; it is filtered, or most of \
         the fabric is cut off from the host that swept it",
        plural(links(now), "link"),
        grouped(links(before) as u64),
        before.source()
    ))
}

fn objection(before: &Survey, now: &Survey) -> Option<String> {
    let source = before.source();
    if let (Some(first), Some(second)) = (before.collected, now.collected)
        && first > second
    {
        return Some(format!(
            "earlier and later are swapped: this is from {}, and {source} from {}; compare them the \
             other way round",
            written(second),
            written(first)
        ));
    }
    let tally = Tally::of(before, now);
    let is_of_one_time = before.collected == now.collected;
    if is_of_one_time && tally.same > 0 && tally.risen + tally.fallen == 0 && tally.has_traffic {
        return Some(format!(
            "every count is the same as in {source}, so its totals are judged; sweep the fabric again"
        ));
    }
    // A clear sets counts back to zero, and never to a little below what they were.
    if before.collected.is_none()
        && tally.slipped > 0
        && tally.risen == 0
        && 2 * tally.slipped > tally.fallen
    {
        return Some(format!(
            "counts are a little lower than in {source}, and none is higher, so earlier and later \
             look swapped; compare them the other way round"
        ));
    }
    None
}

/// How the counts that were above zero have moved.
#[derive(Default)]
struct Tally {
    same: usize,
    risen: usize,
    fallen: usize,
    /// Those that have fallen by less than half.
    slipped: usize,
    /// Some count is of a kind that no running fabric leaves as it is.
    has_traffic: bool,
}

impl Tally {
    fn of(before: &Survey, now: &Survey) -> Self {
        let mut tally = Self::default();
        for port in &now.ports {
            let Some(earlier) = before.find(&port.id) else { continue };
            for pair in before.ports[earlier].readings.pairs(&port.readings) {
                let (first, second) = (pair.before.raw, pair.after.raw);
                tally.same += usize::from(first == second && first > 0);
                tally.risen += usize::from(second > first);
                tally.fallen += usize::from(second < first);
                tally.slipped += usize::from(second < first && second > first / 2);
                tally.has_traffic |= first > 0 && pair.after.counter.kind() == Some(Kind::Traffic);
            }
            // One rise settles both questions.
            if tally.risen > 0 {
                break;
            }
        }
        tally
    }
}
