//! Makes a problem of each recorded failure, unless what was read shows that the host has answered
//! since.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use hfilens_base::hosts::{from_path, natural_key, short, short_key};
use hfilens_base::text::{printable, written};
use hfilens_engine::internal::Excerpt;
use hfilens_engine::{Dump, Fabric, Host, Problem, ProblemKind};

use crate::failure_record::FailureRecord;

/// A record, and where it was read.
#[derive(Clone)]
pub(crate) struct Uncollected {
    pub(crate) source: String,
    pub(crate) record: FailureRecord,
}

/// `baseline` holds the records of the earlier side of a comparison. They matter only for hosts of
/// which the later side says nothing.
pub(crate) fn add_problems(
    fabric: &mut Fabric,
    mut baseline: Vec<Uncollected>,
    mut latest: Vec<Uncollected>,
) {
    // A host's dump settles nothing about its fabric, and a comparison needs both sides' sweeps.
    for side in [&mut baseline, &mut latest] {
        for sweep in side.extract_if(.., |failure| failure.record.is_of_a_sweep()) {
            fabric.problems.push(sweep.problem(None));
        }
    }
    if baseline.is_empty() && latest.is_empty() {
        return;
    }
    let dump = Dump::from(&*fabric);
    let hosts = Hosts::of(&dump);

    let mut failures = latest_of_each_host(baseline);
    failures.retain(|_, failure| hosts.named(&failure.record.host).is_none());
    failures.extend(latest_of_each_host(latest));
    let mut failures: Vec<_> = failures.into_values().collect();
    failures.sort_by_cached_key(|failure| natural_key(&failure.record.host));

    for failure in failures {
        match hosts.named(&failure.record.host) {
            Some(host) if failure.is_settled_by(host) => {}
            host => fabric.problems.push(failure.problem(host)),
        }
    }
}

fn latest_of_each_host(mut failures: Vec<Uncollected>) -> BTreeMap<String, Uncollected> {
    failures.sort_by_key(|failure| failure.record.time);
    let mut latest = BTreeMap::new();
    for failure in failures {
        latest.insert(failure.record.host.to_lowercase(), failure);
    }
    latest
}

impl Uncollected {
    /// Whether it bears on the hosts and the time that were asked about.
    pub(crate) fn is_within(&self, excerpt: &Excerpt) -> bool {
        let is_of_its_hosts = self.record.is_of_a_sweep() || excerpt.has_host(&self.record.host);
        is_of_its_hosts && excerpt.to.is_none_or(|to| self.record.time <= to)
    }

    fn is_settled_by(&self, host: &Host) -> bool {
        // Saving this very file would have deleted the record, so it is the older of the two,
        // however far ahead its node's clock was.
        let is_beside = Path::new(&host.source).parent() == Path::new(&self.source).parent();
        if is_beside && from_path(&host.source) == self.record.host {
            return false;
        }
        let failed = Some(self.record.time.as_second());
        host.samples.iter().any(|sample| sample.collected_unix_s() > failed)
    }

    /// `older` is what was read of the host from before the failure.
    pub(crate) fn problem(&self, older: Option<&Host>) -> Problem {
        let FailureRecord { host, time, message, .. } = &self.record;
        if self.record.is_of_a_sweep() {
            let message = format!(
                "the fabric was not swept from {} at {}, so any sweep of it here is older: \
                 {message}; this file stays until the fabric is swept or you delete it",
                printable(host),
                written(*time)
            );
            // The host itself is not missing, so the problem is of none.
            return Problem::of_kind(ProblemKind::NotCollected, &self.source, message);
        }
        let consequence = if older.is_some() { ", so its figures are from before" } else { "" };
        let message = format!(
            "not collected at {}{consequence}: {message}; this file stays until the host answers \
             or you delete it",
            written(*time)
        );
        let mut problem = Problem::of_kind(ProblemKind::NotCollected, &self.source, message);
        // A dump may give the host's fuller name, and reports must not show it as two hosts.
        problem.host = Some(printable(older.map_or(host, |older| &older.name)).into_owned());
        problem
    }
}

/// The hosts that were read, by their short names in lower case.
struct Hosts<'a>(HashMap<String, Vec<&'a Host>>);

impl<'a> Hosts<'a> {
    fn of(dump: &'a Dump) -> Self {
        let mut hosts: HashMap<_, Vec<_>> = HashMap::new();
        for host in &dump.hosts {
            hosts.entry(short_key(&host.name)).or_default().push(host);
        }
        Self(hosts)
    }

    /// `n1` is `n1.lan` if there is one such host, but `n1.a` is never `n1.b`.
    fn named(&self, name: &str) -> Option<&'a Host> {
        let alike = self.0.get(&short_key(name))?;
        let is_short = |name| short(name) == name;
        match alike[..] {
            [only] if is_short(name) || is_short(&only.name) => Some(only),
            _ => alike.iter().copied().find(|host| host.name.eq_ignore_ascii_case(name)),
        }
    }
}
