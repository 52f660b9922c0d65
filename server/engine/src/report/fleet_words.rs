//! What the fleet's text and its web page both say.

use hfilens_base::hosts::fold;
use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::catalog::Blame;
use crate::checks::fleet::MEASURES;
use crate::verdict::{Fleet, HostReport, Ranked, Shared, Status};
use crate::window::Basis;

const MAX_LIST_CHARS: usize = 90;

/// Hosts under one heading.
pub(super) struct HostList<'a> {
    pub(super) title: &'static str,
    pub(super) hosts: Vec<&'a str>,
}

impl Fleet {
    /// The outcome in one line, such as `2 of 512 ports need action; 1 host missing`.
    pub fn verdict(&self) -> String {
        let by_status = self.report.ports().counts_by(|(_, port)| port.status);
        let count = |status| by_status.get(&status).copied().unwrap_or(0);
        let sick = count(Status::Error) + count(Status::Warning);
        let judged = sick + count(Status::Ok) + count(Status::Note);
        let bad_cables =
            self.report.cables.iter().filter(|cable| cable.status >= Status::Warning).count();

        let mut clauses = Vec::new();
        match sick {
            0 if bad_cables > 0 => {}
            0 if !self.report.has_judged() || judged == 0 && self.report.cables.is_empty() => {
                clauses.push("nothing could be judged".to_owned())
            }
            0 if judged == 0 => clauses
                .push(format!("no fault found in {}", plural(self.report.cables.len(), "cable"))),
            0 => clauses.push(format!("no fault found in {}", plural(judged, "port"))),
            1 => clauses.push(format!("1 of {} needs action", plural(judged, "port"))),
            _ => clauses.push(format!("{sick} of {} need action", plural(judged, "port"))),
        }
        for (number, noun, what) in [
            (bad_cables, "cable", "to look at"),
            (count(Status::Unknown), "port", "not judged"),
            (self.missing.len(), "host", "missing"),
            (self.stale.len(), "host", "stale"),
            (self.report.ports().map(|(_, port)| port.older).sum(), "older finding", "left out"),
            (self.other_problems(), "problem", "in the input"),
        ] {
            if number > 0 {
                clauses.push(format!("{} {what}", plural(number, noun)));
            }
        }
        clauses.join("; ")
    }

    /// How many problems are not about a host that is missing.
    fn other_problems(&self) -> usize {
        let missing: FxHashSet<_> = self.missing.iter().collect();
        let problems = self.report.problems.iter();
        problems
            .filter(|problem| !problem.host.as_ref().is_some_and(|host| missing.contains(host)))
            .count()
    }
}

pub(super) fn scope(fleet: &Fleet) -> String {
    let has = |basis| fleet.report.ports().any(|(_, port)| port.basis == basis);
    let basis = match (has(Basis::Total), has(Basis::Interval)) {
        (_, false) => "totals",
        (false, true) => "changes",
        (true, true) => "changes where there are two samples, else totals",
    };
    format!("{}, judged on {basis}", plural(fleet.report.hosts.len(), "host"))
}

/// One port by name, or many as a folded list of hosts.
pub(super) fn who(fleet: &Fleet, shared: &Shared<'_>) -> String {
    let report = &fleet.report;
    if let [only] = shared.ports[..] {
        return report.name_of(only);
    }
    let hosts: Vec<_> =
        shared.ports.iter().map(|row| report.hosts[row.host].host.as_str()).dedup().collect();
    let ports = plural(shared.ports.len(), "port");
    if hosts.len() == report.hosts.len() && hosts.len() > 1 {
        format!("every host ({ports})")
    } else {
        format!("{} ({ports})", shortened(fold(hosts)))
    }
}

/// The hosts that need action, apart by what to do about them.
pub(super) fn action_lists(fleet: &Fleet) -> Vec<HostList<'_>> {
    let drained: FxHashSet<_> = fleet.drain.iter().collect();
    let mut waiting = Vec::new();
    let mut others = Vec::new();
    for host in &fleet.report.hosts {
        if host.status < Status::Warning
            || host.asked_from.is_some()
            || drained.contains(&host.host)
        {
            continue;
        }
        let list = if is_only_a_victim(host) { &mut waiting } else { &mut others };
        list.push(host.host.as_str());
    }
    non_empty([
        HostList { title: "Hosts to drain", hosts: names(&fleet.drain) },
        HostList {
            title: "Hosts that only wait, or see a fault elsewhere (do not drain)",
            hosts: waiting,
        },
        HostList { title: "Hosts to look at, with no present fault of their own", hosts: others },
    ])
}

fn is_only_a_victim(host: &HostReport) -> bool {
    host.findings()
        .filter(|finding| finding.is_serious())
        .all(|finding| finding.blame == Blame::Elsewhere)
}

/// The hosts that are not as the rest.
pub(super) fn odd_lists(fleet: &Fleet) -> Vec<HostList<'_>> {
    non_empty([
        HostList { title: "Missing", hosts: names(&fleet.missing) },
        HostList { title: "Rebooted or reloaded", hosts: names(&fleet.rebooted) },
        HostList { title: "Stale dumps", hosts: names(&fleet.stale) },
    ])
}

fn names(hosts: &[String]) -> Vec<&str> {
    hosts.iter().map(String::as_str).collect()
}

fn non_empty(lists: [HostList<'_>; 3]) -> Vec<HostList<'_>> {
    lists.into_iter().filter(|list| !list.hosts.is_empty()).collect()
}

/// In the order of the measures, leaving out those that are zero everywhere.
pub(super) fn top_lists(fleet: &Fleet) -> impl Iterator<Item = &[Ranked]> {
    let lists = MEASURES.iter().filter_map(|measure| fleet.top.get(measure.counter));
    lists.map(Vec::as_slice).filter(|ranked| !ranked.is_empty())
}

pub(super) fn shortened(list: String) -> String {
    match list.char_indices().nth(MAX_LIST_CHARS) {
        Some((end, _)) => format!("{}…", &list[..end]),
        None => list,
    }
}
