//! The bytes and packets of one direction, from whichever counters a port has.

use super::counters::{Counters, best};
use crate::catalog::{Role, Unit};
use crate::model::{Quality, Reading};

pub(crate) const FLIT_BYTES: f64 = 8.0;
pub(super) const GIGABITS_PER_BYTE: f64 = 8e-9;

pub(crate) struct Direction {
    pub(crate) verb: &'static str,
    data: Role,
    packets: Role,
    lane_flits: Role,
    lane_packets: Role,
}

pub(crate) const SENT: Direction = Direction {
    verb: "sent",
    data: Role::DataSent,
    packets: Role::PacketsSent,
    lane_flits: Role::LaneFlitsSent,
    lane_packets: Role::LanePacketsSent,
};

pub(crate) const RECEIVED: Direction = Direction {
    verb: "received",
    data: Role::DataReceived,
    packets: Role::PacketsReceived,
    lane_flits: Role::LaneFlitsReceived,
    lane_packets: Role::LanePacketsReceived,
};

/// A count of data and a count of packets that cover the same time.
pub(crate) struct DataAndPackets<'a> {
    pub(crate) data: Reading<'a>,
    pub(crate) packets: Reading<'a>,
}

impl Direction {
    pub(crate) fn bytes(&self, counters: &Counters<'_>) -> Option<f64> {
        let whole = counters.unstuck(self.data).and_then(|reading| counters.bytes(reading));
        whole.or_else(|| self.lane_bytes(counters))
    }

    pub(super) fn lane_bytes(&self, counters: &Counters<'_>) -> Option<f64> {
        Some(counters.lane_sum(self.lane_flits)? * FLIT_BYTES)
    }

    pub(crate) fn packets(&self, counters: &Counters<'_>) -> Option<f64> {
        match counters.unstuck(self.packets) {
            Some(reading) => Some(reading.count()),
            None => counters.lane_sum(self.lane_packets),
        }
    }

    /// The best data and packet counters that are both fit for a mean packet size.
    pub(crate) fn pair<'a>(&self, counters: &Counters<'a>) -> Option<DataAndPackets<'a>> {
        let packets_of = |data: Reading<'_>| {
            let name = data.counter.entry.as_ref()?.packets.as_deref()?;
            counters.each(self.packets).find(|&packets| packets.name() == name && is_fine(packets))
        };
        let paired = |&data: &Reading<'_>| is_fine(data) && packets_of(data).is_some();
        let data = best(counters.each(self.data).filter(paired))?;
        Some(DataAndPackets { data, packets: packets_of(data)? })
    }

    pub(crate) fn packet_bytes(&self, counters: &Counters<'_>) -> Option<f64> {
        if let Some(pair) = self.pair(counters) {
            return per(counters.bytes(pair.data), Some(pair.packets.count()));
        }
        if counters.unstuck(self.packets).is_some() {
            return None;
        }
        per(self.lane_bytes(counters), counters.lane_sum(self.lane_packets))
    }

    /// Whether anything ever went this way; a stuck counter certainly says so.
    pub(super) fn has_traffic(&self, counters: &Counters<'_>) -> Option<bool> {
        if !counters.has(self.packets) && !counters.has(self.data) {
            return Some(counters.lane_sum(self.lane_packets)? > 0.0);
        }
        let mut readings = counters.each(self.packets).chain(counters.each(self.data));
        Some(readings.any(|reading| reading.raw > 0))
    }
}

/// Rounding to thousands, or to megabytes, leaves nothing of a small value.
fn is_fine(reading: Reading<'_>) -> bool {
    match reading.quality {
        Quality::Saturated => false,
        _ if reading.counter.unit() == Unit::Megabytes => reading.raw >= 100,
        Quality::Rounded => reading.raw >= 100_000,
        _ => true,
    }
}

/// A ratio, unless a side is missing or there is nothing to divide by.
pub(crate) fn per(count: Option<f64>, whole: Option<f64>) -> Option<f64> {
    match (count, whole) {
        (Some(count), Some(whole)) if whole > 0.0 => Some(count / whole),
        _ => None,
    }
}

/// `part` as a share of itself and `rest` together.
pub(crate) fn share_of_both(part: Option<f64>, rest: Option<f64>) -> Option<f64> {
    per(part, Some(part? + rest?))
}
