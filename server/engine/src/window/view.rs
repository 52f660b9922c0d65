//! All that a check may know about a port over one span of time.

use hfilens_base::text;
use serde::Serialize;

use super::counters::{Counters, best};
use super::metrics::Metrics;
use super::standing::Standing;
use super::traffic::{GIGABITS_PER_BYTE, RECEIVED, SENT, per, share_of_both};
use crate::catalog::{Hardware, Role};
use crate::model::{Link, Reading};

/// The three kinds of refusal on a reliable connection.
pub(crate) const NAKS: [Role; 3] = [Role::SequenceNaks, Role::NotReadyNaks, Role::OtherNaks];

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
    /// The time that these link transfer packets took, at `ltp_ns` each.
    pub(super) fn of_link_packets(packets: f64, ltp_ns: Option<f64>) -> Option<Self> {
        if packets <= 0.0 {
            return None;
        }
        Some(Self { seconds: packets * ltp_ns? * 1e-9, clock: Clock::LinkTime })
    }

    /// A sum is an estimate if either part is.
    pub(super) fn plus(self, more: Self) -> Self {
        let clock = if more.clock == Clock::LinkTime { more.clock } else { self.clock };
        Self { seconds: self.seconds + more.seconds, clock }
    }

    pub(crate) fn describe(self) -> String {
        let what = match self.clock {
            Clock::Interval => "",
            Clock::Uptime => " of uptime",
            Clock::LinkTime => " of link time (estimated)",
        };
        format!("{}{what}", text::duration(self.seconds))
    }
}

/// What set every counter back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Restart {
    /// Totals fell, and nothing says whether the host rebooted.
    Unexplained,
    DriverReload,
    Reboot,
}

pub(crate) struct PortView<'a> {
    pub(crate) counters: Counters<'a>,
    pub(crate) standing: &'a Standing<'a>,
    pub(crate) basis: Basis,
    pub(crate) elapsed: Option<Elapsed>,
    /// The time that the count of waiting covers, which after a clear is less.
    pub(crate) wait_period: Option<Elapsed>,
    /// The changes are watch mode's, where a line that was trimmed away looks like no change.
    pub(crate) is_watch: bool,
    pub(crate) restart: Option<Restart>,
    /// The counters that were set back in the interval.
    pub(crate) set_back: Vec<&'a str>,
    /// Packets received by the unit's other ports, which share its receive contexts.
    pub(crate) sibling_rx_packets: f64,
    pub(crate) metrics: Metrics,
}

impl<'a> PortView<'a> {
    pub(crate) fn new(
        standing: &'a Standing<'a>,
        counters: Counters<'a>,
        basis: Basis,
        elapsed: Option<Elapsed>,
    ) -> Self {
        let mut view = Self {
            counters,
            standing,
            basis,
            elapsed,
            wait_period: elapsed,
            is_watch: false,
            restart: None,
            set_back: Vec::new(),
            sibling_rx_packets: 0.0,
            metrics: Metrics::default(),
        };
        view.metrics = view.measure();
        view
    }

    pub(crate) fn link(&self) -> &'a Link {
        &self.standing.link
    }

    pub(crate) fn hardware(&self) -> Hardware {
        self.counters.profile.hardware
    }

    pub(crate) fn is_omni_path(&self) -> bool {
        self.hardware().is_omni_path()
    }

    /// Whether a tool says so, or it has counters that only Ethernet has.
    pub(crate) fn is_ethernet(&self) -> bool {
        self.link().is_ethernet
            || self.counters.has(Role::FramesReceived)
            || self.counters.has(Role::FrameCrcErrors)
    }

    pub(crate) fn is_interval(&self) -> bool {
        self.basis == Basis::Interval
    }

    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        self.standing.rate_gbps()
    }

    pub(crate) fn seconds(&self, reading: Reading<'_>) -> Option<f64> {
        let each = self.counters.profile.seconds_per(reading.counter.unit(), self.rate_gbps())?;
        Some(reading.count() * each)
    }

    /// Omni-Path's count of waiting, preferring one that can be turned into time.
    pub(crate) fn wait(&self) -> Option<Reading<'a>> {
        let waits = self.counters.each(Role::CreditWait);
        let timed = best(waits.filter(|&wait| self.seconds(wait).is_some()));
        timed.or_else(|| self.counters.get(Role::CreditWait))
    }

    /// Bytes not sent in one tick of waiting. Omni-Path has no ticks.
    pub(crate) fn tick_bytes(&self) -> Option<f64> {
        if self.is_omni_path() {
            return None;
        }
        self.standing.tick_bytes.or(self.counters.profile.tick_bytes)
    }

    /// Time on the wire. A fabric tool's clear spares the count of data but not that of waiting,
    /// so after one the lanes' flits are the match.
    pub(crate) fn send_seconds(&self) -> Option<f64> {
        let mut bytes = SENT.bytes(&self.counters)?;
        if let Some(since_clear) = SENT.lane_bytes(&self.counters)
            && since_clear > 0.0
            && since_clear < 0.9 * bytes
        {
            bytes = since_clear;
        }
        Some(bytes * GIGABITS_PER_BYTE / self.rate_gbps()?)
    }

    /// Bits received on OPA100's link, idle ones included.
    pub(crate) fn link_bits(&self) -> Option<f64> {
        let profile = self.counters.profile;
        let errors = self.counters.count(Role::LinkCrcErrors)?;
        let room = match (self.elapsed, profile.ltp_ns) {
            (Some(elapsed), Some(ltp_ns)) if self.is_interval() => {
                Some(elapsed.seconds * 1e9 / ltp_ns)
            }
            _ => None,
        };
        // A read that failed gives 0, and so a change far beyond what the interval has room for.
        let good = match self.counters.count(Role::GoodLinkPackets) {
            Some(good) if room.is_none_or(|room| good <= 2.0 * room) => good,
            _ if errors > 0.0 => room?,
            _ => return None,
        };
        if good == 0.0 {
            return None;
        }
        Some((good + errors) * profile.ltp_bits?)
    }

    /// The refusals of all kinds, if any kind is counted.
    pub(crate) fn naks(&self) -> Option<f64> {
        NAKS.iter().filter_map(|&role| self.counters.sum(role)).reduce(|a, b| a + b)
    }

    fn measure(&self) -> Metrics {
        let counters = &self.counters;
        let elapsed_seconds = self.elapsed.map(|elapsed| elapsed.seconds);
        let gbps = |bytes: Option<f64>| per(Some(bytes? * GIGABITS_PER_BYTE), elapsed_seconds);
        let tx_bytes = SENT.bytes(counters);
        let rx_bytes = RECEIVED.bytes(counters);
        let rx_packets = RECEIVED.packets(counters);
        let wait_seconds = self.wait_seconds();
        let corrupt = counters.highest(Role::CorruptPackets).map(|reading| reading.count());
        Metrics {
            tx_bytes,
            rx_bytes,
            tx_packets: SENT.packets(counters),
            rx_packets,
            avg_tx_packet_bytes: SENT.packet_bytes(counters),
            vl0_share: self.vl0_share(),
            wait_seconds,
            wait_ratio: share_of_both(wait_seconds, self.send_seconds()),
            elapsed_seconds,
            tx_gbps: gbps(tx_bytes),
            rx_gbps: gbps(rx_bytes),
            lost_gbps: gbps(self.lost_bytes(wait_seconds)),
            icrc_per_packet: per(corrupt, rx_packets),
            bit_error_rate: per(counters.count(Role::LinkCrcErrors), self.link_bits()),
            nak_rate: share_of_both(self.naks(), counters.count(Role::Acks)),
        }
    }

    fn wait_seconds(&self) -> Option<f64> {
        match self.wait() {
            Some(wait) if wait.raw == 0 => Some(0.0),
            Some(wait) => self.seconds(wait),
            None => Some(self.bytes_of_ticks()? * GIGABITS_PER_BYTE / self.rate_gbps()?),
        }
    }

    /// Nobody knows when a total of ticks was last cleared, so only a change counts.
    fn bytes_of_ticks(&self) -> Option<f64> {
        if !self.is_interval() {
            return None;
        }
        Some(self.counters.unstuck(Role::CreditWaitTicks)?.count() * self.tick_bytes()?)
    }

    /// What would have been sent in an interval's time of waiting.
    fn lost_bytes(&self, wait_seconds: Option<f64>) -> Option<f64> {
        if !self.is_interval() {
            return None;
        }
        self.bytes_of_ticks()
            .or_else(|| Some(wait_seconds? * self.rate_gbps()? / GIGABITS_PER_BYTE))
    }

    fn vl0_share(&self) -> Option<f64> {
        let counters = &self.counters;
        let lane_0 = counters.lane(Role::LanePacketsSent, 0)?;
        let listed = counters.sum(Role::LanePacketsSent)?;
        let has_all_lanes = counters.lane_sum(Role::LanePacketsSent).is_some();
        // Under `-z` the idle lanes are absent; the rest then still add up to all the packets.
        let all = counters.uncleared(Role::PacketsSent);
        let adds_up = all.is_some_and(|all| listed >= 0.99 * all.count());
        if !has_all_lanes && !adds_up {
            return None;
        }
        per(Some(lane_0.count()), Some(listed))
    }
}
