//! What the fleet's text and its web page both say.

use rustc_hash::FxHashSet;

use super::overview::{self, Absent};
use crate::catalog::Blame;
use crate::checks::Cause;
use crate::verdict::{Fleet, HostReport, Status};

/// Hosts under one heading.
pub(super) struct HostList<'a> {
    pub(super) title: &'static str,
    pub(super) hosts: Vec<&'a str>,
}

impl Fleet {
    /// The outcome in one line, such as `2 of 512 ports need action; 1 host missing`.
    pub fn verdict(&self) -> String {
        overview::verdict(&self.report, Absent { missing: &self.missing, stale: &self.stale })
    }
}

/// The hosts that need action, apart by what to do about them.
pub(super) fn action_lists(fleet: &Fleet) -> Vec<HostList<'_>> {
    let drained: FxHashSet<_> = fleet.drain.iter().collect();
    let mut behind_a_root = FxHashSet::default();
    // On totals, such a host is only under suspicion, and so is not among those to drain.
    let mut slow_receivers = FxHashSet::default();
    for congestion in &fleet.report.congestion {
        behind_a_root.extend(congestion.victims.iter().filter_map(|victim| victim.host.as_ref()));
        if congestion.cause == Cause::SlowReceiver {
            slow_receivers.extend(&congestion.feeds.host);
        }
    }

    let mut waiting = Vec::new();
    let mut others = Vec::new();
    for host in fleet.report.hosts.iter().filter(|host| !drained.contains(&host.host)) {
        let is_troubled = host.status >= Status::Warning || behind_a_root.contains(&host.host);
        if slow_receivers.contains(&host.host) {
            others.push(host.host.as_str());
        } else if is_troubled && host.asked_from.is_none() {
            let list = if is_only_a_victim(host) { &mut waiting } else { &mut others };
            list.push(host.host.as_str());
        }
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
