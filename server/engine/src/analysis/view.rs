//! All that a check may know about a port.

use hfilens_base::text;
use serde::Serialize;

use super::counters::Counters;
use super::metrics::{Metrics, SENT};
use crate::catalog::Hardware;
use crate::checks::Threshold;
use crate::config::Config;
use crate::model::{Link, Reading};

/// Omni-Path's count of waiting, as hfi1stats and opainfo name it.
pub(super) const WAITS: [&str; 2] = ["TxWait", "Xmit Wait"];

/// What a figure or finding rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// Counts since the driver was loaded or the counter cleared.
    Total,
    /// Changes between samples.
    Interval,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Elapsed {
    pub(crate) seconds: f64,
    pub(crate) clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Interval,
    Uptime,
    /// Counted link transfer packets, which assumes a whole link that stayed up.
    LinkTime,
}

impl Elapsed {
    pub(crate) fn describe(self) -> String {
        let what = match self.clock {
            Clock::Interval => "",
            Clock::Uptime => " of uptime",
            Clock::LinkTime => " of link time (estimated)",
        };
        format!("{}{what}", text::duration(self.seconds))
    }
}

pub(crate) struct PortView<'a> {
    pub(crate) counters: Counters<'a>,
    pub(crate) link: &'a Link,
    pub(crate) config: &'a Config,
    pub(crate) basis: Basis,
    pub(crate) elapsed: Option<Elapsed>,
    /// The time that the count of waiting covers, which after a clear is less.
    pub(crate) wait_period: Option<Elapsed>,
    /// The changes are watch mode's, where a line that was trimmed away looks like no change.
    pub(crate) is_watch: bool,
    /// The link's highest rate in any of several samples.
    pub(crate) earlier_rate_gbps: Option<f64>,
    /// Whether the port has ever sent or received, if that is known.
    pub(crate) has_carried_traffic: Option<bool>,
    /// A unit's counters are judged once, on its first port in use.
    pub(crate) owns_unit: bool,
    /// Packets received by the unit's other ports, which share its receive contexts.
    pub(crate) sibling_rx_packets: f64,
    pub(crate) metrics: Metrics,
}

impl<'a> PortView<'a> {
    pub(crate) fn hardware(&self) -> Hardware {
        self.counters.profile.hardware
    }

    pub(crate) fn is_omni_path(&self) -> bool {
        self.hardware().is_omni_path()
    }

    pub(crate) fn limit(&self, threshold: &'static Threshold) -> f64 {
        self.config.threshold(threshold)
    }

    /// The link's own rate where a tool gave it, or else that of a whole link of its kind.
    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        self.link.data_rate_gbps().or(self.counters.profile.rate_gbps)
    }

    pub(crate) fn seconds(&self, reading: Reading<'_>) -> Option<f64> {
        Some(
            reading.count()
                * self.counters.profile.seconds_per(reading.counter.unit(), self.rate_gbps())?,
        )
    }

    /// Omni-Path's count of waiting, preferring one that can be turned into time.
    pub(crate) fn wait(&self) -> Option<Reading<'a>> {
        let present = || WAITS.into_iter().filter_map(|name| self.counters.get(name));
        present().find(|&reading| self.seconds(reading).is_some()).or_else(|| present().next())
    }

    pub(crate) fn wait_seconds(&self) -> Option<f64> {
        match self.wait() {
            Some(reading) if reading.raw == 0 => Some(0.0),
            Some(reading) => self.seconds(reading),
            None => Some(self.lost_bytes()? * 8e-9 / self.rate_gbps()?),
        }
    }

    pub(crate) fn tick_bytes(&self) -> Option<f64> {
        self.config.tick_bytes.or(self.counters.profile.tick_bytes).filter(|_| !self.is_omni_path())
    }

    /// What `port_xmit_wait` says was not sent. Nobody knows when a total was last cleared, so only a change counts.
    pub(crate) fn lost_bytes(&self) -> Option<f64> {
        let ticks =
            self.counters.first(&["port_xmit_wait"]).filter(|_| self.basis == Basis::Interval)?;
        Some(ticks.count() * self.tick_bytes()?)
    }

    /// Time on the wire. A fabric tool's clear spares TxWords but not TxWait, so after one the lanes' flits are the match.
    pub(crate) fn send_seconds(&self) -> Option<f64> {
        let bytes = SENT.bytes(&self.counters)?;
        let since_clear = self.counters.lane_sum("TxFlitVL{n}").map(|flits| flits * 8.0);
        let bytes =
            since_clear.filter(|&flits| flits > 0.0 && flits < 0.9 * bytes).unwrap_or(bytes);
        Some(bytes * 8e-9 / self.rate_gbps()?)
    }

    /// Bits received on OPA100's link, idle ones included.
    pub(crate) fn link_bits(&self) -> Option<f64> {
        let (profile, errors) = (self.counters.profile, self.counters.count("DcTotCrc")?);
        let interval = self.elapsed.filter(|_| self.basis == Basis::Interval);
        let most =
            interval.zip(profile.ltp_ns).map(|(interval, ltp_ns)| interval.seconds * 1e9 / ltp_ns);
        // A read that failed gives 0, and so a change far beyond what the link can carry in the interval.
        let good = match self.counters.count("DcGoodLTP") {
            Some(good) if most.is_none_or(|most| good <= 2.0 * most) => good,
            _ => most.filter(|_| errors > 0.0)?,
        };
        (good > 0.0).then_some((good + errors) * profile.ltp_bits?)
    }
}

/// How long OPA100's link has been up, or was over an interval.
pub(super) fn link_time(counters: &Counters<'_>) -> Option<Elapsed> {
    let packets = counters.count("DcGoodLTP").filter(|&good| good > 0.0)?;
    Some(Elapsed { seconds: packets * counters.profile.ltp_ns? * 1e-9, clock: Clock::LinkTime })
}
