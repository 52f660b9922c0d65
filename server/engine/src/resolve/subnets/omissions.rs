//! What it means that ibqueryerrors does not list a counter, or a port.

use hfilens_base::text::{grouped, plural};
use itertools::Itertools;

use super::identities::Placed;
use super::swept::Swept;
use crate::model::{Problem, ProblemKind, Survey};

/// `placed` are the ports that the sweep lists.
pub(super) fn fill_in(
    swept: &Swept,
    placed: &[Placed],
    survey: &mut Survey,
    problems: &mut Vec<Problem>,
) {
    let sweep = &swept.sweep;
    if sweep.omitted.is_empty() {
        return;
    }
    let (checked, nodes) = (sweep.checked.unwrap_or(0), node_count(survey));
    if sweep.is_whole && checked >= nodes {
        for port in &mut survey.ports {
            port.readings.absorb(&sweep.omitted);
        }
        return;
    }
    for listed in placed {
        survey.ports[listed.port].readings.absorb(&sweep.omitted);
    }
    if sweep.is_whole {
        let message = format!(
            "ibqueryerrors checked {} of the fabric's {}, so a port that it does not list may have \
             errors; run it on the whole fabric, and list the topology at the same time",
            grouped(checked as u64),
            plural(nodes, "node")
        );
        problems.push(swept.problem(ProblemKind::NotJudged, sweep.line, message));
    }
}

/// At least this many. Only its description says that two ports' GUIDs are of one adapter.
fn node_count(survey: &Survey) -> usize {
    let nodes = survey.ports.iter().map(|port| match port.id.node_guid {
        None if !port.is_switch() => (None, port.id.description.as_deref()),
        _ => (port.id.guid(), None),
    });
    nodes.filter(|node| *node != (None, None)).unique().count()
}
