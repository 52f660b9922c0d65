//! Leaves out the hosts and the samples that the user did not ask about.

use hfilens_base::text::written;
use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::share::{Gathered, Share, all, date_of};
use crate::model::{Excerpt, NodeKind, Period, Problem, ProblemKind, Tool};

const UNDATED: &str =
    "left out, since no `# collected` header says whether it is of the time asked for";

/// `problems` loses those of what is left out.
pub(super) fn apply(excerpt: &Excerpt, nodes: &mut Vec<Gathered>, problems: &mut Vec<Problem>) {
    if excerpt.hosts.is_some() {
        nodes.retain(|node| {
            node.latest().kind == NodeKind::Switch || excerpt.has_host(&node.latest().name)
        });
        // A list in place of a name is a `clush -b` label, which any host may be under.
        let is_of_another = |host: &String| !excerpt.has_host(host) && !host.contains(['[', ',']);
        problems.retain(|problem| !problem.host.as_ref().is_some_and(is_of_another));
    }
    if !excerpt.has_times() {
        return;
    }
    let mut unused = sources(nodes);
    let mut own_problems = Vec::new();
    nodes.retain_mut(|node| narrow(excerpt, node, &mut own_problems));
    for source in sources(nodes) {
        unused.remove(&source);
    }
    problems.retain(|problem| !unused.contains(&problem.source));
    problems.append(&mut own_problems);
}

fn sources(nodes: &[Gathered]) -> FxHashSet<String> {
    nodes.iter().flat_map(|node| &node.shares).map(|share| share.source.clone()).collect()
}

/// Returns whether anything is left of the node.
fn narrow(excerpt: &Excerpt, node: &mut Gathered, problems: &mut Vec<Problem>) -> bool {
    for share in &node.shares {
        if share.observations.iter().any(|found| date_of(found).is_none()) {
            problems.push(share.problem(ProblemKind::Ambiguous, UNDATED));
        }
    }
    let periods = periods(excerpt, node);
    if periods.is_empty() {
        problems.extend(uncovered(excerpt, node));
        return false;
    }
    for share in &mut node.shares {
        share.observations.retain(|found| match (date_of(found), periods.get(&found.tool)) {
            (Some(time), Some(period)) => (period.from..=period.to).contains(&time),
            _ => false,
        });
    }
    node.shares.retain(|share| !share.observations.is_empty());
    node.is_excerpt = excerpt.is_job;
    true
}

/// One dated run of a tool. Two in one second are told apart by where they stand.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    tool: Tool,
    time: Timestamp,
    share: usize,
    stretch: u32,
}

/// The samples to keep, for each tool: those of one collection may be dated seconds apart.
fn periods(excerpt: &Excerpt, node: &Gathered) -> FxHashMap<Tool, Period> {
    let mut runs = Vec::new();
    for (share, Share { observations, .. }) in node.shares.iter().enumerate() {
        for found in observations {
            if let Some(time) = date_of(found) {
                runs.push(Run { tool: found.tool, time, share, stretch: found.origin.stretch });
            }
        }
    }
    runs.sort();
    runs.dedup();

    let mut periods = FxHashMap::default();
    for of_tool in runs.chunk_by(|a, b| a.tool == b.tool) {
        let times = of_tool.iter().map(|run| run.time).collect_vec();
        if let Some(cover) = excerpt.cover(&times) {
            periods.insert(
                of_tool[0].tool,
                Period { from: times[cover.first], to: times[cover.last] },
            );
        }
    }
    // A tool that ran once, within the others' samples, still says how the link was.
    if let Some(whole) = periods.values().copied().reduce(Period::with) {
        for &Run { tool, time, .. } in &runs {
            if (whole.from..=whole.to).contains(&time) {
                periods.entry(tool).or_insert(whole);
            }
        }
    }
    periods
}

fn uncovered(excerpt: &Excerpt, node: &Gathered) -> Option<Problem> {
    let dates = all(&node.shares).filter_map(date_of);
    let (first, last): (Timestamp, _) = dates.minmax().into_option()?;
    let message = if first == last && excerpt.is_job {
        format!(
            "it has one sample, of {}, and a job needs two, so what it lost here is unknown; \
             if this is an epilog's, have the prolog run on every node (PrologFlags=Alloc)",
            written(first)
        )
    } else {
        format!(
            "its samples, from {} to {}, do not cover the time asked for; check the times and their zone",
            written(first),
            written(last)
        )
    };
    Some(node.latest().problem(ProblemKind::NotCompared, message))
}
