//! What ports are compared on across a fleet: a count, divided by the traffic that it goes with.

use super::view::{Basis, PortView};
use crate::catalog::Overflow;
use crate::model::Quality;

#[derive(Debug)]
pub(crate) struct Measure {
    /// Also the measure's name.
    pub(crate) counter: &'static str,
    pub(crate) check: &'static str,
    pub(crate) per: Per,
    /// An outlier must pass both minimums: below them, many times the median is still nothing.
    pub(crate) min_count: f64,
    pub(crate) min_rate: f64,
    /// From this rate an outlier is a warning, not a note.
    pub(crate) serious_rate: f64,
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

const fn measure(
    counter: &'static str,
    check: &'static str,
    per: Per,
    [min_count, min_rate, serious_rate]: [f64; 3],
) -> Measure {
    Measure { counter, check, per, min_count, min_rate, serious_rate }
}

pub(crate) static MEASURES: [Measure; 12] = [
    // On OPA100, 0.5 cycles a flit is as much waiting as sending.
    measure("TxWait", "credit-starvation", Per::FlitSent, [1e8, 0.01, 0.5]),
    measure("PktDrop", "packet-errors", Per::PacketReceived, [100.0, 1e-9, 1e-6]),
    measure("DcTotCrc", "link-layer", Per::LinkBit, [100.0, 1e-14, 1e-12]),
    measure("RxICrcErr", "packet-errors", Per::PacketReceived, [10.0, 1e-10, 1e-8]),
    measure("XmitDscd", "packet-errors", Per::PacketSent, [100.0, 1e-9, 1e-6]),
    measure("RcResend", "rc-ratios", Per::PacketSent, [100.0, 1e-7, 1e-4]),
    // The size of a tick is disputed, so waiting alone is never more than a note here.
    measure("port_xmit_wait", "credit-starvation", Per::PacketSent, [1e8, 1.0, f64::INFINITY]),
    measure("symbol_error", "link-layer", Per::PacketReceived, [10.0, 1e-12, 1e-9]),
    measure("port_rcv_errors", "packet-errors", Per::PacketReceived, [10.0, 1e-10, 1e-8]),
    measure("port_xmit_discards", "packet-errors", Per::PacketSent, [100.0, 1e-9, 1e-6]),
    measure("rx_crc_errors_phy", "link-layer", Per::FrameReceived, [10.0, 1e-10, 1e-6]),
    measure("out_of_sequence", "rc-transport", Per::PacketReceived, [100.0, 1e-8, 1e-6]),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measured {
    pub(crate) measure: &'static Measure,
    pub(crate) count: f64,
    pub(crate) rate: f64,
    /// The time that it cost, for a wait.
    pub(crate) seconds: Option<f64>,
}

pub(super) fn of(port: &PortView<'_>) -> Vec<Measured> {
    let measured = |measure: &'static Measure| {
        let reading = port
            .counters
            .get(measure.counter)
            .filter(|reading| reading.quality != Quality::Saturated)?;
        let may_have_wrapped =
            matches!(reading.counter.entry.as_ref()?.overflow, Overflow::Wraps | Overflow::Unknown);
        if may_have_wrapped && port.basis == Basis::Total {
            return None;
        }
        let whole = match measure.per {
            Per::FlitSent => port.metrics.tx_bytes.map(|bytes| bytes / 8.0),
            Per::PacketSent => port.metrics.tx_packets,
            Per::PacketReceived => port.metrics.rx_packets,
            Per::FrameReceived => port.counters.count("rx_packets_phy"),
            Per::LinkBit => port.link_bits(),
        };
        let rate = super::metrics::per(Some(reading.count()), whole)?;
        let seconds = port.metrics.wait_seconds.filter(|_| measure.check == "credit-starvation");
        Some(Measured { measure, count: reading.count(), rate, seconds })
    };
    MEASURES.iter().filter_map(measured).collect()
}
