//! Draws up a fleet's lists of hosts.

use hfilens_base::hosts::natural_key;
use rustc_hash::FxHashSet;

use crate::checks::fleet::{REBOOTED_SHARE, STALE_SECONDS, median};
use crate::checks::{Finding, Limits};
use crate::model::ProblemKind;
use crate::verdict::{HostReport, Report, Status};

/// See the fields of [`Fleet`](crate::Fleet).
#[derive(Default)]
pub(super) struct HostLists {
    pub(super) needs_action: Vec<String>,
    pub(super) drain: Vec<String>,
    pub(super) rebooted: Vec<String>,
    pub(super) stale: Vec<String>,
    pub(super) missing: Vec<String>,
}

impl HostLists {
    /// `limits` has one for each host that has a dump. Those come first in the report.
    pub(super) fn of(report: &Report, limits: &[&Limits]) -> Self {
        let clocks = Clocks::of(report);
        let default_limits = Limits::default();
        let mut lists = Self { missing: missing_hosts(report), ..Self::default() };
        for (place, host) in report.hosts.iter().enumerate() {
            // A node that is known only by its LID is no host to act on.
            if host.asked_from.is_some() {
                continue;
            }
            let limits = match limits.get(place) {
                Some(&own) if !host.is_swept => own,
                _ => &default_limits,
            };
            if host.status >= Status::Warning {
                add(host, &mut lists.needs_action);
            }
            if host.findings().any(Finding::is_fault) {
                add(host, &mut lists.drain);
            }
            if clocks.has_rebooted(host, limits) {
                add(host, &mut lists.rebooted);
            }
            if clocks.is_stale(host, limits) {
                add(host, &mut lists.stale);
            }
        }
        lists
    }
}

/// A host whose inputs could not be joined stands twice in a row in the report.
fn add(host: &HostReport, list: &mut Vec<String>) {
    if list.last() != Some(&host.host) {
        list.push(host.host.clone());
    }
}

/// What a host's clocks are compared with, in seconds.
struct Clocks {
    median_uptime: f64,
    median_collected: f64,
    last_collected: f64,
}

impl Clocks {
    fn of(report: &Report) -> Self {
        let uptimes = report.hosts.iter().filter_map(|host| host.uptime_s);
        let collected: Vec<_> = report.dumped_hosts().iter().filter_map(collected_s).collect();
        Self {
            median_uptime: median(uptimes).unwrap_or(0.0),
            last_collected: collected.iter().copied().fold(0.0, f64::max),
            median_collected: median(collected).unwrap_or(0.0),
        }
    }

    fn has_rebooted(&self, host: &HostReport, limits: &Limits) -> bool {
        let short_uptime = self.median_uptime * limits.get(&REBOOTED_SHARE);
        host.ports.iter().any(|port| port.workings.has_restarted)
            || host.uptime_s.is_some_and(|own| own < short_uptime)
    }

    fn is_stale(&self, host: &HostReport, limits: &Limits) -> bool {
        if host.is_swept {
            return false;
        }
        let Some(own) = collected_s(host) else { return false };
        let limit = limits.get(&STALE_SECONDS);
        // A history shows that collections have gone on, even if most hosts have stopped.
        self.median_collected - own > limit
            || usual_step_s(host).is_some_and(|step| self.last_collected - own > limit + 2.0 * step)
    }
}

fn collected_s(host: &HostReport) -> Option<f64> {
    host.collected_at.map(|time| time.as_second() as f64)
}

fn usual_step_s(host: &HostReport) -> Option<f64> {
    let history = host.ports.iter().find_map(|port| port.workings.history.as_ref())?;
    Some(history.period.seconds() / (history.samples - 1) as f64)
}

fn missing_hosts(report: &Report) -> Vec<String> {
    let is_present =
        |host: &&HostReport| host.status != Status::Unknown || host.asked_from.is_some();
    let present: FxHashSet<_> =
        report.dumped_hosts().iter().filter(is_present).map(|host| host.host.as_str()).collect();
    let mut missing = Vec::new();
    for problem in &report.problems {
        let Some(host) = problem.host.as_deref() else { continue };
        let has_not_answered = problem.kind == ProblemKind::NotCollected || !present.contains(host);
        // A list in place of a name is a `clush -b` label, whose hosts did answer.
        if has_not_answered && !host.contains(['[', ',']) {
            missing.push(host.to_owned());
        }
    }
    missing.sort_by_cached_key(|host| (natural_key(host), host.clone()));
    missing.dedup();
    missing
}
