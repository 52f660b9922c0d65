//! "No port in use" is a finding about a whole host, which any other input can overrule. Then it
//! becomes a problem, as a port's own findings do in `overruled`.

use itertools::Itertools;

use super::overruled::{is_judged_total, problem};
use super::subject::Subject;
use crate::catalog::CheckName;
use crate::checks::FindingKind;
use crate::model::{Entry, Joined, Node, NodeKind, Problem};
use crate::window::{Traffic, Usage};

/// One tool's word on one port.
#[derive(Clone, Copy)]
struct Said<'a> {
    /// An index into the subjects; `None` if the port's adapter has no name.
    port: Option<usize>,
    source: &'a str,
    entry: &'a Entry,
    traffic: Traffic,
}

pub(super) fn overruled(node: &Node, subjects: &[Subject<'_>]) -> Option<(CheckName, Problem)> {
    let is_idle_now = subjects.iter().any(|subject| subject.standing.speaks_for_idle_host);
    if node.sources.len() < 2 || node.kind != NodeKind::Host || is_idle_now {
        return None;
    }
    let mut all = Vec::new();
    for (place, subject) in subjects.iter().enumerate() {
        let entries = subject.port.iter().flat_map(|port| port.series.entries());
        for entry in entries.filter(|entry| is_judged_total(node, entry)) {
            all.push(Said {
                port: subject.adapter.name.name().and(Some(place)),
                source: &node.sources[entry.source],
                entry,
                traffic: Traffic::of(&entry.readings, &node.catalog),
            });
        }
    }
    all.sort_by_key(|said| said.source);

    // Each input that shows no traffic, and then all of those together.
    let mut quiet: Vec<_> = all.chunk_by(|a, b| a.source == b.source).collect();
    quiet.retain(|input| input.iter().all(|said| said.traffic != Traffic::Carried));
    let together = quiet.concat();
    let idle = quiet.into_iter().chain([&together[..]]).find(|said| is_idle(node, said))?;
    let message = format!(
        "this input has `{}`, but that is not in the verdict, because the host's other inputs \
         have a port that may be; make sure that its link is up",
        FindingKind::NoPortInUse.title()
    );
    Some((CheckName::LinkStability, problem(node, idle.first()?.entry.source, None, message)))
}

fn is_idle(node: &Node, all: &[Said<'_>]) -> bool {
    let mut ports = all.iter().copied().into_group_map_by(|said| said.port);
    // With fewer ports to choose from, these may have been taken for one that has a name.
    let nameless = ports.remove(&None).unwrap_or_default();
    let is_unused = |own: &[Said<'_>]| {
        let all = || own.iter().chain(&nameless);
        let joined = Joined::of(all().map(|said| said.entry));
        let mut traffic = Traffic::of(&joined.readings, &node.catalog);
        for said in all() {
            traffic = traffic.max(said.traffic);
        }
        Usage::of(&joined.link, traffic) == Usage::Unused
    };
    if ports.is_empty() {
        return is_unused(&[]);
    }
    ports.values().all(|own| is_unused(own))
}
