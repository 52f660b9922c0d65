//! What `hfilens check` must know of a report beyond its public fields: which findings tell of the
//! present, and which of the time since an earlier sample.

use jiff::Timestamp;

use crate::catalog::CheckName;
use crate::checks::{Finding, FindingKind};
use crate::config::Config;
use crate::model::{Event, Gap, Input, LinkState, Stamp, When};
use crate::verdict::{Change, PortReport};
use crate::window::{Basis, How};

/// A link counts a few drops or errors as it comes up.
const COUNTS_OF_A_BOOT: u64 = 3;

/// Whether the finding is of a condition that lasts, so that one sample shows it. Any other rests
/// on counts or messages, which may be weeks old.
pub fn holds_now(finding: &Finding, port: &PortReport) -> bool {
    match finding.kind {
        FindingKind::LinkDown
        | FindingKind::LinkNarrowed
        | FindingKind::LinkSlowed
        | FindingKind::PoorLinkQuality
        | FindingKind::NoPortInUse
        | FindingKind::PortNotActive
        | FindingKind::TrainingFailed
        | FindingKind::FirmwareComplaint
        | FindingKind::LightOutOfRange
        | FindingKind::ModuleTemperature
        | FindingKind::PcieSlowed
        | FindingKind::SlowerThanPeers
        | FindingKind::AdapterMissing
        | FindingKind::PortIdle
        | FindingKind::UnexpectedFirmware
        | FindingKind::UnexpectedRate => true,
        // The chip is not to be trusted until it has been restarted, which clears the count.
        FindingKind::HardwareFault => true,
        // The finding is of the log's last day, unless its messages cannot be dated.
        FindingKind::AdapterFailure => has_dated_failure_since_load(port),
        FindingKind::ModuleFault => port.link.state == Some(LinkState::Down),
        _ => false,
    }
}

fn has_dated_failure_since_load(port: &PortReport) -> bool {
    let latest_first = port.link.messages().iter().rev();
    let mut since_load = latest_first.take_while(|own| own.event != Event::DriverLoaded);
    since_load
        .any(|own| own.event == Event::AdapterFailure && matches!(own.stamp, Some(Stamp::Exact(_))))
}

/// Whether the finding rests on a count that went up between the port's samples.
pub fn has_grown(finding: &Finding, port: &PortReport) -> bool {
    if finding.basis != Basis::Interval {
        return false;
    }
    let went_up =
        |change: &Change| change.how != How::Gauge && change.delta.is_some_and(|delta| delta > 0);
    port.changes.iter().flatten().any(|change| finding.cites(&change.counter) && went_up(change))
}

/// One port, in reports on each of two samples alone.
#[derive(Clone, Copy, Debug)]
pub struct Totals<'a> {
    /// In the earlier sample.
    pub before: &'a PortReport,
    /// In the later one.
    pub after: &'a PortReport,
}

/// Whether a comparison's finding came about between its samples.
///
/// A comparison keeps an old total whose change it does not know, so as to hide nothing from a
/// person. A check that did so would fail for ever.
pub fn is_new(finding: &Finding, port: &PortReport, totals: Totals<'_>) -> bool {
    if has_grown(finding, port) || finding.kind == FindingKind::LinkSilent {
        return true;
    }
    if finding.check_name == CheckName::KernelLog {
        return is_new_in_log(finding, port, totals.before);
    }
    if finding.basis == Basis::Interval {
        return false;
    }
    if has_restarted(port) {
        return !has_outlived_restart(finding, totals);
    }
    let main = finding.counters.first();
    let change = port.changes.iter().flatten().find(|change| Some(&change.counter) == main);
    match change.map(|change| change.how) {
        Some(How::Reset) => true,
        Some(How::Saturated) => !like(finding, totals.before)
            .any(|old| old.evidence.first() == finding.evidence.first()),
        _ => false,
    }
}

/// The comparison has left out what is dated earlier, but takes the undated as recent.
fn is_new_in_log(finding: &Finding, port: &PortReport, before: &PortReport) -> bool {
    let mut messages = port.link.messages().iter();
    let is_datable =
        messages.all(|message| message.stamp.is_some_and(|stamp| stamp.latest().is_some()));
    let may_be_old = !before.link.has_log() && !is_datable;
    !may_be_old && !like(finding, before).any(|old| old.message == finding.message)
}

/// An adapter's firmware may keep counting through a reboot, traffic and all.
fn has_outlived_restart(finding: &Finding, Totals { before, after }: Totals<'_>) -> bool {
    let has_kept_counts = match (before.metrics.tx_bytes, after.metrics.tx_bytes) {
        (Some(earlier), Some(now)) => earlier > 0.0 && now >= earlier,
        _ => false,
    };
    let count = |found: &Finding| found.evidence.first().copied().unwrap_or(0);
    let is_the_same = |old: &Finding| {
        let more = count(finding).checked_sub(count(old));
        old.is_serious() && more.is_some_and(|more| more <= COUNTS_OF_A_BOOT)
    };
    has_kept_counts && like(finding, before).any(is_the_same)
}

/// The port's findings of the same kind.
fn like<'a>(finding: &Finding, port: &'a PortReport) -> impl Iterator<Item = &'a Finding> {
    port.findings.iter().filter(|other| other.kind == finding.kind)
}

/// Whether a reboot or a reload of the driver lies between the port's samples.
pub fn has_restarted(port: &PortReport) -> bool {
    port.workings.has_restarted
}

/// Whether it is a virtual function, which comes and goes with its guest.
pub fn is_virtual(port: &PortReport) -> bool {
    port.link.card().is_virtual
}

/// Whether it has a counter's value, which the output of `ibstat` or `dmesg` has not.
pub fn has_counters(input: &Input) -> bool {
    let mut readings = input.observations.iter().flat_map(|found| found.readings.iter());
    readings.any(|reading| reading.is_readable())
}

/// Whether `fuller` has the counters of a tool that gave `other` none.
pub fn has_more_tools(fuller: &Input, other: &Input) -> bool {
    let tools = |input: &Input| -> Vec<_> {
        let counting = input.observations.iter().filter(|found| !found.readings.is_empty());
        counting.map(|found| found.tool).collect()
    };
    let others = tools(other);
    tools(fuller).iter().any(|tool| !others.contains(tool))
}

/// Whether `config` hides what the check of this name finds on a host's device.
pub fn is_suppressed(config: &Config, check: &str, host: &str, device: Option<&str>) -> bool {
    check.parse().is_ok_and(|check| config.suppresses(check, host, device))
}

/// When a sample was taken, by the wall clock and by the host's uptime.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct SampleTime {
    /// The wall clock, which may be stepped.
    pub date: Timestamp,
    /// Seconds since the host booted.
    pub uptime_s: Option<f64>,
}

impl SampleTime {
    /// The seconds that passed until `later`, by the clock that is to be believed.
    pub fn seconds_until(self, later: Self) -> Option<f64> {
        Gap::between(self.when(), later.when()).seconds
    }

    /// When the host booted.
    pub fn boot(self) -> Option<Timestamp> {
        self.when().boot()
    }

    fn when(self) -> When {
        When { collected: Some(self.date), uptime_s: self.uptime_s, interval_s: None }
    }
}
