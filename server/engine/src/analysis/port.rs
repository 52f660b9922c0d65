//! Judges one port: on its totals, on its interval, or on both.

use hfilens_base::text;
use itertools::Itertools;

use super::delta::Delta;
use super::detect::Detection;
use super::interval::{History, Interval};
use super::meaning::Scale;
use super::result::{Pass, Point, PortDetail, PortReport, Status};
use super::{Job, set_back};
use crate::catalog::{CheckName, Kind, Profile, Role};
use crate::checks::port::Checked;
use crate::checks::{self, Detail, Finding, Severity};
use crate::model::{Device, LinkState, Port, Quality, Reading};
use crate::window::{Basis, Clock, Counters, Elapsed, Metrics, PortView, Standing, per};

/// One port, and what its place in its unit says about it.
pub(super) struct Subject<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) device: &'a Device,
    /// `None` for a device whose counters belong to no port.
    pub(super) port: Option<&'a Port>,
    pub(super) detection: Detection,
    pub(super) standing: Standing<'a>,
}

impl<'a> Subject<'a> {
    pub(super) fn is_unused(&self) -> bool {
        self.standing.is_unused()
    }

    /// It lists counters, and none has a value. That its link is up says nothing of them.
    fn is_unreadable(&self) -> bool {
        let of_port = self.port.into_iter().flat_map(|port| port.readings.iter());
        of_port.map(|reading| reading.quality == Quality::Unreadable).all_equal_value() == Ok(true)
    }

    /// `uptime_s` is the host's; `has_totals` is false for a watch that printed only changes.
    pub(super) fn judge(
        &self,
        history: &History<'a>,
        uptime_s: Option<f64>,
        has_totals: bool,
    ) -> PortReport {
        let number = self.port.map(|port| port.number);
        let steps = history.steps(self.device.key(), number, self.profile());
        let interval = history
            .whole(&steps, [Some(&self.device.readings), self.port.map(|port| &port.readings)]);
        let interval = interval
            .filter(|interval| !interval.of_port.is_empty() || !interval.of_unit.is_empty());
        let mut report = self.blank_report();
        if has_totals {
            let view = self.totals_view(uptime_s, interval.as_ref());
            self.run(&view, &mut report);
        }
        if let Some(interval) = &interval {
            // After a restart, all of the totals lie within the interval.
            if self.job.only_changes && interval.restart.is_none() {
                keep_what_the_interval_cannot_show(&mut report, interval);
            }
            let view = self.interval_view(interval, history);
            self.run(&view, &mut report);
            if interval.restart.is_some() {
                report.inner.passes[0]
                    .checks
                    .retain(|run| run.has_data || run.check.name == CheckName::LinkStability);
            }
            for stretch in set_back::stretches(&steps, history) {
                let judged = checks::port::run(
                    &self.step_view(&stretch, 0.0),
                    &self.job.config.limits,
                    Detail::Brief,
                );
                set_back::add_lost_faults(judged, interval, &mut report);
            }

            let changed = interval.of_unit.iter().chain(&interval.of_port);
            report.changes = Some(self.job.changes(changed, self.scale(), interval.seconds));
            report.inner.restart = interval.restart;
            report.inner.series = self.series(&steps, history.is_watch.then_some(&view.metrics));
        }
        self.conclude(report)
    }

    fn profile(&self) -> &'a Profile {
        self.job.host.catalog.profile(self.detection.hardware)
    }

    fn scale(&self) -> Scale<'a> {
        Scale {
            profile: self.profile(),
            rate_gbps: self.standing.link.data_rate_gbps().or(self.profile().rate_gbps),
        }
    }

    fn counters(
        &self,
        of_unit: impl Iterator<Item = Reading<'a>>,
        of_port: impl Iterator<Item = Reading<'a>>,
    ) -> Counters<'a> {
        let of_unit = of_unit.take(if self.standing.owns_unit { usize::MAX } else { 0 });
        Counters::new(self.profile(), of_port.chain(of_unit))
    }

    fn view(
        &self,
        counters: Counters<'a>,
        basis: Basis,
        elapsed: Option<Elapsed>,
        sibling_rx_packets: f64,
    ) -> PortView<'_> {
        PortView { sibling_rx_packets, ..PortView::new(&self.standing, counters, basis, elapsed) }
    }

    fn siblings(&self) -> impl Iterator<Item = &'a Port> {
        self.device.ports.iter().filter(|other| {
            self.standing.owns_unit && self.port.is_some_and(|port| port.number != other.number)
        })
    }

    fn totals_view(&self, uptime_s: Option<f64>, interval: Option<&Interval<'a>>) -> PortView<'_> {
        let counters = self.counters(
            self.device.readings.iter(),
            self.port.into_iter().flat_map(|port| port.readings.iter()),
        );
        let uptime = uptime_s
            .filter(|&seconds| seconds > 0.0)
            .map(|seconds| Elapsed { seconds, clock: Clock::Uptime });
        let since_boot = uptime.or_else(|| {
            let packets = counters.count(Role::GoodLinkPackets).filter(|&good| good > 0.0)?;
            Some(Elapsed {
                seconds: packets * counters.profile.ltp_ns? * 1e-9,
                clock: Clock::LinkTime,
            })
        });
        let (elapsed, wait_period) = set_back::periods(since_boot, interval);
        let siblings = self
            .siblings()
            .filter_map(|port| port.readings.get("RxPkt"))
            .map(|reading| reading.count())
            .sum();
        PortView { wait_period, ..self.view(counters, Basis::Total, elapsed, siblings) }
    }

    fn step_view(&self, step: &Interval<'a>, sibling_rx_packets: f64) -> PortView<'_> {
        let counters = self.counters(
            step.of_unit.iter().map(Delta::reading),
            step.of_port.iter().map(Delta::reading),
        );
        let clock = if step.is_estimate { Clock::LinkTime } else { Clock::Interval };
        self.view(
            counters,
            Basis::Interval,
            step.seconds.map(|seconds| Elapsed { seconds, clock }),
            sibling_rx_packets,
        )
    }

    fn interval_view(&self, interval: &Interval<'a>, history: &History<'a>) -> PortView<'_> {
        let steps = self
            .siblings()
            .flat_map(|port| history.steps(self.device.key(), Some(port.number), self.profile()));
        let received =
            steps.flat_map(|step| step.of_port).filter(|delta| delta.counter.name == "RxPkt");
        let received = received.filter_map(|delta| delta.amount).sum::<i128>() as f64;
        let set_back = interval
            .deltas()
            .filter(|delta| delta.is_set_back())
            .map(|delta| delta.counter.name.as_str())
            .collect();
        PortView {
            is_watch: history.is_watch,
            restart: interval.restart,
            set_back,
            ..self.step_view(interval, received)
        }
    }

    /// The later pass gives the report its metrics, and comes first in it.
    fn run(&self, view: &PortView<'_>, report: &mut PortReport) {
        let is_full = self.job.detail == Detail::Full;
        let Checked { runs: checks, findings } =
            checks::port::run(view, &self.job.config.limits, self.job.detail);
        report.findings.retain(|earlier| findings.iter().all(|later| !later.repeats(earlier)));
        report.findings.splice(0..0, findings);
        report.basis = view.basis;
        report.metrics = view.metrics.clone();
        report.inner.measures = checks::fleet::measure(view);
        let table = if is_full && view.basis == Basis::Total {
            self.table(view, &report.findings)
        } else {
            Vec::new()
        };
        report
            .inner
            .passes
            .insert(0, Pass { basis: view.basis, elapsed: view.elapsed, table, checks });
    }

    /// The counters that the checks rest on, and every error.
    fn table(&self, view: &PortView<'_>, findings: &[Finding]) -> Vec<[String; 4]> {
        let is_shown = |reading: &Reading<'_>| {
            let is_whole = reading.counter.index.is_none();
            let is_cited = findings
                .iter()
                .any(|finding| finding.counters.iter().any(|name| name == reading.name()));
            let is_link_block_copy = reading.name().starts_with("Dc");
            match reading.counter.kind() {
                _ if is_cited || matches!(reading.name(), "TxWait" | "DcGoodLTP") => true,
                _ if reading.raw == 0 => false,
                Some(Kind::Traffic) => {
                    is_whole && !is_link_block_copy || reading.name() == "TxPktVL0"
                }
                Some(Kind::Congestion | Kind::Retry) => is_whole,
                _ => false,
            }
        };
        let row = |reading: Reading<'_>| {
            let printed = if reading.quality == Quality::Rounded {
                format!("{}K", reading.raw / 1000)
            } else {
                reading.raw.to_string()
            };
            [
                reading.name().to_owned(),
                printed,
                text::grouped(reading.raw),
                self.scale().meaning(reading).unwrap_or_default(),
            ]
        };
        view.counters.all().filter(is_shown).map(row).collect()
    }

    /// `watched` are the metrics of a whole watch, whose ticks leave out what did not change.
    fn series(&self, steps: &[Interval<'a>], watched: Option<&Metrics>) -> Vec<Point> {
        /// More than a plot has room for are averaged.
        const MAX_POINTS: usize = 120;
        if steps.len() < 2 || steps.iter().any(|step| step.seconds.is_none()) {
            return Vec::new();
        }
        let mut at = 0.0;
        let point = |steps: &[Interval<'a>]| {
            let metrics: Vec<_> =
                steps.iter().map(|step| self.step_view(step, 0.0).metrics).collect();
            let seconds: f64 = steps.iter().filter_map(|step| step.seconds).sum();
            let rate = |of: fn(&Metrics) -> Option<f64>| {
                per(
                    metrics
                        .iter()
                        .map(|metrics| of(metrics).or(watched.and_then(of).map(|_| 0.0)))
                        .sum(),
                    Some(seconds),
                )
            };
            at += seconds;
            let gbps = |bytes_per_second| bytes_per_second * 8e-9;
            Point {
                at,
                tx_gbps: rate(|m| m.tx_bytes).map(gbps),
                rx_gbps: rate(|m| m.rx_bytes).map(gbps),
                waiting: rate(|m| m.wait_seconds),
            }
        };
        steps.chunks(steps.len().div_ceil(MAX_POINTS)).map(point).collect()
    }

    fn blank_report(&self) -> PortReport {
        let number = self.port.and_then(|port| port.number);
        let device = match (&self.device.name, &self.device.alias) {
            (Some(name), _) => name.clone(),
            (None, Some(alias)) if alias.starts_with('#') => format!("unnamed {alias}"),
            (None, alias) => alias.clone().unwrap_or_else(|| "unnamed".into()),
        };
        PortReport {
            device: self.device.name.clone(),
            port: number,
            hardware: self.detection.hardware,
            status: Status::Unknown,
            basis: Basis::Total,
            metrics: Metrics::default(),
            findings: Vec::new(),
            no_data: Vec::new(),
            suppressed: 0,
            changes: None,
            inner: PortDetail {
                device_key: self.device.key().to_owned(),
                label: number.map_or(device.clone(), |number| format!("{device}:{number}")),
                hardware_title: if self.job.detail == Detail::Full {
                    self.hardware_title()
                } else {
                    String::new()
                },
                link: self.standing.link.clone(),
                owns_unit: self.standing.owns_unit,
                ..PortDetail::default()
            },
        }
    }

    fn hardware_title(&self) -> String {
        let guess = if self.detection.is_guess { "probably " } else { "" };
        let rate =
            self.scale().rate_gbps.filter(|_| self.standing.link.state != Some(LinkState::Down));
        let speed = match rate {
            Some(gbps) if self.detection.hardware.is_omni_path() => {
                format!(" ({} ns/flit, {gbps}G)", text::significant(64.0 / gbps))
            }
            Some(gbps) => format!(" ({gbps}G)"),
            None => String::new(),
        };
        format!("{guess}{}{speed}", text::printable(&self.profile().title))
    }

    fn conclude(&self, mut report: PortReport) -> PortReport {
        let found = report.findings.len();
        report.findings.retain(|finding| {
            !self.job.config.suppresses(
                finding.check_name,
                &self.job.host.name,
                report.device.as_deref(),
            )
        });
        report.suppressed = found - report.findings.len();
        report.findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        let runs = || report.inner.passes.iter().flat_map(|pass| &pass.checks);
        let lacks_data =
            |name: &&str| runs().all(|run| run.check.name.as_str() != *name || !run.has_data);
        report.no_data = runs()
            .filter(|run| !run.has_data)
            .map(|run| run.check.name.as_str())
            .filter(lacks_data)
            .unique()
            .collect();
        report.status = match report.findings.first().map(|finding| finding.severity) {
            None | Some(Severity::Note) if self.is_unused() => Status::Unused,
            Some(severity) => severity.into(),
            None if runs().any(|run| run.has_data) && !self.is_unreadable() => Status::Ok,
            None => Status::Unknown,
        };
        report
    }
}

/// A comparison leaves old history out, but not a fault in a counter whose change is unknown:
/// one that was cleared, is stuck, or is missing from the earlier sample.
fn keep_what_the_interval_cannot_show(report: &mut PortReport, interval: &Interval<'_>) {
    report.findings.retain(|finding| !interval.knows_change_of(finding));
    for pass in &mut report.inner.passes {
        pass.table.clear();
        pass.checks.retain(|run| {
            report.findings.iter().any(|finding| finding.check_name == run.check.name)
        });
    }
    report.inner.passes.retain(|pass| !pass.checks.is_empty());
}
