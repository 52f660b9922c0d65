//! Runs the checks on every port of a host, on totals and on changes.

mod delta;
pub(crate) mod detect;
mod diff;
mod interval;
mod meaning;
mod port;
mod result;
mod set_back;

use std::borrow::Cow;

use self::delta::Delta;
pub use self::delta::How;
pub use self::diff::pair_hosts;
use self::interval::History;
pub(crate) use self::meaning::Scale;
use self::port::Subject;
pub use self::result::{Change, HostReport, PortReport, Report, Status, report_of};
pub(crate) use self::result::{Pass, Point};
use crate::catalog::Hardware;
use crate::checks::Detail;
use crate::config::Config;
use crate::model::{Device, Dump, Host, LinkState, Problem, Sample};
use crate::window::{Standing, Traffic};

/// Checks every host. A host with several samples is judged on its last totals and on its changes.
pub fn analyze(dump: &Dump, config: &Config) -> Report {
    report_of(
        dump.hosts.iter().map(|host| judge(host, config, Detail::Full)).collect(),
        dump.problems.clone(),
    )
}

/// Checks what changed on each host from `before` to `after`.
pub fn diff(before: Dump, after: Dump, config: &Config) -> Report {
    let paired = pair_hosts(before, after);
    report_of(
        paired.hosts.iter().map(|host| judge_changes(host, config, Detail::Full)).collect(),
        paired.problems,
    )
}

/// One host's share of [`analyze`].
pub fn judge(host: &Host, config: &Config, detail: Detail) -> HostReport {
    Job { host, config, detail, only_changes: false }.run()
}

/// One host's share of [`diff`], after [`pair_hosts`].
pub fn judge_changes(host: &Host, config: &Config, detail: Detail) -> HostReport {
    Job { host, config, detail, only_changes: true }.run()
}

struct Job<'a> {
    host: &'a Host,
    config: &'a Config,
    detail: Detail,
    only_changes: bool,
}

impl Job<'_> {
    fn run(&self) -> HostReport {
        // A pair's samples are each whole already, so nothing may be carried from one into the other.
        let totals = if self.only_changes {
            self.host.samples.last().map(Cow::Borrowed)
        } else {
            self.host.latest()
        };
        let has_totals = totals.is_some();
        let sample = totals.unwrap_or_else(|| Cow::Owned(self.host.everything_listed()));
        let history = History::new(&self.host.samples, self.config.interval_s);
        let mut subjects: Vec<_> = sample
            .devices
            .iter()
            .flat_map(|device| self.subjects(device, &history, has_totals))
            .collect();
        if subjects.iter().all(|subject| subject.port.is_none() || subject.is_unused())
            && let Some(first) = subjects.iter_mut().find(|subject| subject.port.is_some())
        {
            first.standing.speaks_for_idle_host = true;
        }
        let ports: Vec<_> = subjects
            .iter()
            .map(|subject| subject.judge(&history, sample.uptime_s, has_totals))
            .collect();

        let status = ports.iter().map(|port| port.status).max().unwrap_or(Status::Unknown);
        let mut problems = self.vanished_ports(&sample);
        if status == Status::Unknown {
            problems.push(Problem::of_host(
                self.host,
                "no check has data here: the values are unreadable, or none of them bears on health",
            ));
        }
        let scale = Scale { profile: self.host.catalog.profile(Hardware::Hfi1), rate_gbps: None };
        let driver = history
            .whole(&history.driver_steps(), [None, None])
            .filter(|interval| !interval.of_unit.is_empty());
        HostReport {
            host: self.host.name.clone(),
            source: self.host.source.clone(),
            collected: sample.collected.map(|time| time.to_string()),
            uptime_s: sample.uptime_s,
            status,
            driver_changes: driver
                .map(|interval| self.changes(interval.of_unit.iter(), scale, interval.seconds)),
            ports,
            collected_unix_s: sample.collected_unix_s(),
            catalog: self.host.catalog.clone(),
            looks_filtered: has_totals && sample.looks_filtered(),
            problems,
        }
    }

    fn subjects<'s>(
        &'s self,
        device: &'s Device,
        history: &History<'_>,
        has_totals: bool,
    ) -> Vec<Subject<'s>> {
        let mut detection = detect::detect(device, self.config.hardware);
        // Watch mode lists only what changed, so what it leaves out is no evidence.
        if detection.is_guess && !has_totals {
            detection = detect::Detection { hardware: Hardware::Hfi1, is_guess: false };
        }
        let catalog = &self.host.catalog;
        let subject = |port: Option<&'s crate::Port>| {
            let mut standing = Standing {
                catalog,
                profile: catalog.profile(detection.hardware),
                tick_bytes: self.config.tick_bytes,
                link: port.map(|port| port.link.clone()).unwrap_or_default(),
                highest_rate_gbps: None,
                traffic: port.map_or(Traffic::Unknown, |port| Traffic::of(&port.readings, catalog)),
                owns_unit: false,
                speaks_for_idle_host: false,
            };
            for earlier in
                port.iter().flat_map(|port| history.appearances(device.key(), port.number))
            {
                if Traffic::of(&earlier.readings, catalog) == Traffic::Carried {
                    standing.traffic = Traffic::Carried;
                }
                if earlier.link.state != Some(LinkState::Down)
                    && earlier.link.rate_gbps > standing.highest_rate_gbps
                {
                    standing.highest_rate_gbps = earlier.link.rate_gbps;
                }
            }
            Subject { job: self, device, port, detection, standing }
        };
        let mut subjects: Vec<_> = device.ports.iter().map(Some).map(subject).collect();
        if subjects.is_empty() {
            subjects.push(subject(None));
        }
        let owner = subjects.iter_mut().min_by_key(|subject| {
            (subject.is_unused(), subject.standing.traffic == Traffic::Unknown)
        });
        owner.into_iter().for_each(|owner| owner.standing.owns_unit = true);
        subjects
    }

    /// An adapter that drops off the bus leaves no counters behind to complain.
    fn vanished_ports(&self, latest: &Sample) -> Vec<Problem> {
        let mut totals = self.host.samples.iter().filter(|sample| sample.interval_s.is_none());
        let Some(first) = totals.next().filter(|_| totals.next().is_some()) else {
            return Vec::new();
        };
        let only_in = |sample: &Sample, other: &Sample, side: &str| -> Vec<Problem> {
            let others: rustc_hash::FxHashSet<_> = other
                .devices
                .iter()
                .flat_map(|device| device.ports.iter().map(|port| (device.key(), port.number)))
                .collect();
            let ports = sample
                .devices
                .iter()
                .flat_map(|device| device.ports.iter().map(move |port| (device, port)));
            ports
                .filter(|(device, port)| !others.contains(&(device.key(), port.number)))
                .filter(|(_, port)| has_carried_traffic(self.host, port) == Some(true))
                .map(|(device, port)| {
                    let name = itertools::join([device.key().to_owned()].into_iter().chain(port.number.map(|n| format!("port {n}"))), " ");
                    Problem::of_host(self.host, format!("{name} is only in the {side} sample, so its changes are unknown; check that the adapter is present"))
                })
                .collect()
        };
        let appeared = if self.only_changes { only_in(latest, first, "later") } else { Vec::new() };
        [only_in(first, latest, "earlier"), appeared].concat()
    }

    fn changes<'d>(
        &self,
        deltas: impl Iterator<Item = &'d Delta<'d>>,
        scale: Scale<'_>,
        seconds: Option<f64>,
    ) -> Vec<Change> {
        let change = |delta: &Delta<'_>| Change {
            counter: delta.counter.name.clone(),
            delta: delta.amount,
            how: delta.how,
            meaning: if self.detail == Detail::Full {
                scale.change(delta, seconds)
            } else {
                String::new()
            },
        };
        deltas.filter(|delta| delta.amount != Some(0) && !delta.is_idle).map(change).collect()
    }
}

/// Whether the port has ever sent or received, if its counters tell.
pub(crate) fn has_carried_traffic(host: &Host, port: &crate::Port) -> Option<bool> {
    match Traffic::of(&port.readings, &host.catalog) {
        Traffic::Unknown => None,
        traffic => Some(traffic == Traffic::Carried),
    }
}
