//! What it means that ibqueryerrors does not list a counter, or a port.

use hfilens_base::text::{grouped, plural};
use rustc_hash::FxHashSet;

use super::identities::Placed;
use super::swept::Swept;
use crate::model::{Problem, ProblemKind, Survey, SweptPort, Unlisted};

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
        survey.unlisted = Some(Unlisted { zeros: sweep.omitted.clone(), nodes_checked: checked });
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

/// Without a topology, a sweep names only the ports that had errors then. It has checked those of
/// `other` too, unless it was of fewer nodes than a few that are off explain.
pub(super) fn add_clean_ports(survey: &mut Survey, other: &Survey) {
    let (Some(own), Some(theirs)) = (survey.unlisted.clone(), &other.unlisted) else { return };
    if survey.has_whole_topology || 10 * own.nodes_checked < 9 * theirs.nodes_checked {
        return;
    }
    for port in other.ports.iter().filter(|port| port.id.guid().is_some()) {
        if survey.find(&port.id).is_none() {
            let place = survey.ports.len();
            survey.by_guid.extend(port.id.guids().map(|guid| ((guid, port.id.number), place)));
            let (id, names, readings) = (port.id.clone(), port.names.clone(), own.zeros.clone());
            survey.ports.push(SweptPort { id, names, readings, ..SweptPort::default() });
        }
    }
}

/// At least this many. Only its description says that two ports' GUIDs are of one adapter.
fn node_count(survey: &Survey) -> usize {
    let mut guids = FxHashSet::default();
    let mut descriptions = FxHashSet::default();
    for port in &survey.ports {
        if port.id.node_guid.is_some() || port.is_switch() {
            guids.extend(port.id.guid());
        } else {
            descriptions.extend(port.id.description.as_deref());
        }
    }
    guids.len() + descriptions.len()
}
