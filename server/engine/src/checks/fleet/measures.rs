//! What ports are compared on across a fleet: a count, divided by the traffic that it goes with.

use crate::catalog::{CheckName, Overflow, Role};
use crate::checks::threshold::Threshold;
use crate::model::Quality;
use crate::window::{FLIT_BYTES, PortView, per};

#[derive(Debug)]
pub(crate) struct Measure {
    /// Of a role's counters only this one is compared, since they differ in unit and in reach.
    pub(crate) counter: &'static str,
    role: Role,
    pub(crate) check: CheckName,
    pub(crate) per: Per,
    /// An outlier must pass both minimums: below them, many times the median is still nothing.
    pub(crate) min_count: Threshold,
    pub(crate) min_rate: Threshold,
    /// From this rate an outlier is a warning, not a note.
    pub(crate) serious_rate: Threshold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Per {
    FlitSent,
    PacketSent,
    PacketReceived,
    /// On a RoCE port, packets are RDMA's alone, and frames are all that crossed the wire.
    FrameReceived,
    LinkBit,
}

impl Per {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::FlitSent => "per flit sent",
            Self::PacketSent => "per packet sent",
            Self::PacketReceived => "per packet received",
            Self::FrameReceived => "per frame received",
            Self::LinkBit => "per bit",
        }
    }
}

const fn min_count(default: f64) -> Threshold {
    Threshold::ours("min-count", default, "An outlier has at least this count.")
}

const fn min_rate(default: f64) -> Threshold {
    Threshold::ours("min-rate", default, "An outlier has at least this rate.")
}

const fn serious_rate(default: f64) -> Threshold {
    Threshold::ours("serious-rate", default, "An outlier is a warning from this rate.")
}

pub(crate) static MEASURES: [Measure; 12] = [
    // On OPA100, 0.5 cycles a flit is as much waiting as sending.
    Measure {
        counter: "TxWait",
        role: Role::CreditWait,
        check: CheckName::CreditStarvation,
        per: Per::FlitSent,
        min_count: min_count(1e8),
        min_rate: min_rate(0.01),
        serious_rate: serious_rate(0.5),
    },
    Measure {
        counter: "PktDrop",
        role: Role::SoftwareDrops,
        check: CheckName::PacketErrors,
        per: Per::PacketReceived,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-9),
        serious_rate: serious_rate(1e-6),
    },
    Measure {
        counter: "DcTotCrc",
        role: Role::LinkCrcErrors,
        check: CheckName::LinkLayer,
        per: Per::LinkBit,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-14),
        serious_rate: serious_rate(1e-12),
    },
    Measure {
        counter: "RxICrcErr",
        role: Role::CorruptPackets,
        check: CheckName::PacketErrors,
        per: Per::PacketReceived,
        min_count: min_count(10.0),
        min_rate: min_rate(1e-10),
        serious_rate: serious_rate(1e-8),
    },
    Measure {
        counter: "XmitDscd",
        role: Role::SendDiscards,
        check: CheckName::PacketErrors,
        per: Per::PacketSent,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-9),
        serious_rate: serious_rate(1e-6),
    },
    Measure {
        counter: "RcResend",
        role: Role::Resends,
        check: CheckName::RcRatios,
        per: Per::PacketSent,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-7),
        serious_rate: serious_rate(1e-4),
    },
    // The size of a tick is disputed, so waiting alone is never more than a note here.
    Measure {
        counter: "port_xmit_wait",
        role: Role::CreditWaitTicks,
        check: CheckName::CreditStarvation,
        per: Per::PacketSent,
        min_count: min_count(1e8),
        min_rate: min_rate(1.0),
        serious_rate: serious_rate(f64::INFINITY),
    },
    Measure {
        counter: "symbol_error",
        role: Role::SymbolErrors,
        check: CheckName::LinkLayer,
        per: Per::PacketReceived,
        min_count: min_count(10.0),
        min_rate: min_rate(1e-12),
        serious_rate: serious_rate(1e-9),
    },
    Measure {
        counter: "port_rcv_errors",
        role: Role::MalformedPackets,
        check: CheckName::PacketErrors,
        per: Per::PacketReceived,
        min_count: min_count(10.0),
        min_rate: min_rate(1e-10),
        serious_rate: serious_rate(1e-8),
    },
    Measure {
        counter: "port_xmit_discards",
        role: Role::SendDiscards,
        check: CheckName::PacketErrors,
        per: Per::PacketSent,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-9),
        serious_rate: serious_rate(1e-6),
    },
    Measure {
        counter: "rx_crc_errors_phy",
        role: Role::FrameCrcErrors,
        check: CheckName::LinkLayer,
        per: Per::FrameReceived,
        min_count: min_count(10.0),
        min_rate: min_rate(1e-10),
        serious_rate: serious_rate(1e-6),
    },
    Measure {
        counter: "out_of_sequence",
        role: Role::OutOfSequence,
        check: CheckName::RcTransport,
        per: Per::PacketReceived,
        min_count: min_count(100.0),
        min_rate: min_rate(1e-8),
        serious_rate: serious_rate(1e-6),
    },
];

/// One port's figure on one measure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measured {
    pub(crate) measure: &'static Measure,
    pub(crate) count: f64,
    pub(crate) rate: f64,
    /// The time that it cost, for a wait.
    pub(crate) seconds: Option<f64>,
}

/// The port's figures on every measure that it has data for.
pub(crate) fn measure(port: &PortView<'_>) -> Vec<Measured> {
    MEASURES.iter().filter_map(|measure| measure.of(port)).collect()
}

impl Measure {
    /// Its index in [`MEASURES`].
    pub(super) fn place(&self) -> usize {
        MEASURES.element_offset(self).expect("every measure is listed")
    }

    pub(crate) fn thresholds(&self) -> [&Threshold; 3] {
        [&self.min_count, &self.min_rate, &self.serious_rate]
    }

    fn of(&'static self, port: &PortView<'_>) -> Option<Measured> {
        let reading = port.counters.each(self.role).find(|found| found.name() == self.counter)?;
        let overflow = reading.counter.entry.as_ref()?.overflow;
        let may_have_wrapped =
            !port.is_interval() && matches!(overflow, Overflow::Wraps | Overflow::Unknown);
        if may_have_wrapped || reading.quality == Quality::Saturated {
            return None;
        }
        let whole = match self.per {
            Per::FlitSent => port.metrics.tx_bytes.map(|bytes| bytes / FLIT_BYTES),
            Per::PacketSent => port.metrics.tx_packets,
            Per::PacketReceived => port.metrics.rx_packets,
            Per::FrameReceived => port.counters.count(Role::FramesReceived),
            Per::LinkBit => port.link_bits(),
        };
        let rate = per(Some(reading.count()), whole)?;
        let is_wait = self.check == CheckName::CreditStarvation;
        let seconds = if is_wait { port.metrics.wait_seconds } else { None };
        Some(Measured { measure: self, count: reading.count(), rate, seconds })
    }
}
