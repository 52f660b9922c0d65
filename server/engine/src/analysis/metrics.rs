//! The figures that reports publish for each port, and that checks judge.

use serde::Serialize;

use super::counters::Counters;
use super::view::{Basis, PortView};
use crate::catalog::Unit;
use crate::model::{Quality, Reading};

/// A port's figures. Each is `None` when the input cannot give it. Shares are fractions.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Metrics {
    /// Bytes sent, headers included.
    pub tx_bytes: Option<f64>,
    /// Bytes received, headers included.
    pub rx_bytes: Option<f64>,
    /// Packets sent.
    pub tx_packets: Option<f64>,
    /// Packets received.
    pub rx_packets: Option<f64>,
    /// The mean size of a packet sent.
    pub avg_tx_packet_bytes: Option<f64>,
    /// The share of packets sent on virtual lane 0.
    pub vl0_share: Option<f64>,
    /// Time with data to send and no credit. An estimate on ConnectX.
    pub wait_seconds: Option<f64>,
    /// Time waiting, over time waiting or sending.
    pub wait_ratio: Option<f64>,
    /// The interval; for totals, the uptime or else OPA100's link time.
    pub elapsed_seconds: Option<f64>,
    /// The mean sending rate.
    pub tx_gbps: Option<f64>,
    /// The mean receiving rate.
    pub rx_gbps: Option<f64>,
    /// The bandwidth lost to waiting over an interval. An estimate on ConnectX.
    pub lost_gbps: Option<f64>,
    /// Corrupt packets for each packet received.
    pub icrc_per_packet: Option<f64>,
    /// The least bit error rate that explains the link's CRC errors.
    pub bit_error_rate: Option<f64>,
    /// NAKs over all answers on reliable connections.
    pub nak_rate: Option<f64>,
}

/// The counters of one direction, best first. Data and packets in the same place are cleared together.
pub(crate) struct Direction {
    data: [&'static str; 6],
    packets: [&'static str; 6],
    lane_flits: &'static str,
    lane_packets: &'static str,
}

pub(crate) const SENT: Direction = Direction {
    data: ["TxWords", "Xmit Data", "port_xmit_data", "DcXmitFlits", "Xmit Data MB", "tx_bytes_phy"],
    packets: [
        "TxPkt",
        "Xmit Pkts",
        "port_xmit_packets",
        "DcXmitPkts",
        "Xmit Pkts",
        "tx_packets_phy",
    ],
    lane_flits: "TxFlitVL{n}",
    lane_packets: "TxPktVL{n}",
};

pub(crate) const RECEIVED: Direction = Direction {
    data: ["RxWords", "Rcv Data", "port_rcv_data", "DcRcvFlits", "Recv Data MB", "rx_bytes_phy"],
    packets: ["RxPkt", "Rcv Pkts", "port_rcv_packets", "DcRcvPkts", "Rcv Pkts", "rx_packets_phy"],
    lane_flits: "DcRxFlitVl{n}",
    lane_packets: "DcRxPktVl{n}",
};

pub(crate) const NAKS: [&str; 3] = ["SeqNak", "RnrNak", "OtherNak"];
pub(crate) const CORRUPT_PACKETS: [&str; 2] = ["RxICrcErr", "rx_icrc_encapsulated"];

impl Direction {
    pub(crate) fn bytes(&self, counters: &Counters<'_>) -> Option<f64> {
        let whole = counters.first(&self.data).and_then(|reading| counters.bytes(reading));
        whole.or_else(|| Some(counters.lane_sum(self.lane_flits)? * 8.0))
    }

    pub(crate) fn packets(&self, counters: &Counters<'_>) -> Option<f64> {
        counters
            .first(&self.packets)
            .map(|reading| reading.count())
            .or_else(|| counters.lane_sum(self.lane_packets))
    }

    /// The first data and packet counters that are both fit for a mean packet size.
    pub(crate) fn pair<'a>(&self, counters: &Counters<'a>) -> Option<(Reading<'a>, Reading<'a>)> {
        // Rounding to thousands, or to megabytes, leaves nothing of a small value.
        let is_coarse = |reading: &Reading<'_>| match reading.counter.unit() {
            Unit::Megabytes => reading.raw < 100,
            _ => reading.quality == Quality::Rounded && reading.raw < 100_000,
        };
        let fit = |name| counters.first(&[name]).filter(|reading| !is_coarse(reading));
        self.data.iter().zip(self.packets).find_map(|(&data, packets)| fit(data).zip(fit(packets)))
    }

    pub(crate) fn packet_bytes(&self, counters: &Counters<'_>) -> Option<f64> {
        match self.pair(counters) {
            Some((data, packets)) => per(counters.bytes(data), Some(packets.count())),
            None => per(
                counters.lane_sum(self.lane_flits).map(|flits| flits * 8.0),
                counters.lane_sum(self.lane_packets),
            )
            .filter(|_| counters.first(&self.packets).is_none()),
        }
    }

    /// Whether anything ever went this way; a stuck counter certainly says so.
    pub(crate) fn has_traffic(&self, counters: &Counters<'_>) -> Option<bool> {
        let whole = counters.highest(&self.packets).into_iter().chain(counters.highest(&self.data));
        whole
            .map(|reading| reading.raw > 0)
            .reduce(|a, b| a || b)
            .or_else(|| Some(self.packets(counters)? > 0.0))
    }
}

/// A ratio, unless a side is missing or there is nothing to divide by.
pub(crate) fn per(count: Option<f64>, whole: Option<f64>) -> Option<f64> {
    Some(count? / whole.filter(|&whole| whole > 0.0)?)
}

impl Metrics {
    pub(super) fn of(port: &PortView<'_>) -> Self {
        let counters = &port.counters;
        let elapsed_seconds = port.elapsed.map(|elapsed| elapsed.seconds);
        let (tx_bytes, rx_bytes) = (SENT.bytes(counters), RECEIVED.bytes(counters));
        let rx_packets = RECEIVED.packets(counters);
        let gbps = |bytes: Option<f64>| per(bytes.map(|bytes| bytes * 8e-9), elapsed_seconds);
        let wait_seconds = port.wait_seconds();
        let lost_bytes =
            port.lost_bytes().or_else(|| Some(wait_seconds? * port.rate_gbps()? / 8e-9));
        let naks = counters.sum(&NAKS);
        Self {
            tx_bytes,
            rx_bytes,
            tx_packets: SENT.packets(counters),
            rx_packets,
            avg_tx_packet_bytes: SENT.packet_bytes(counters),
            vl0_share: vl0_share(counters),
            wait_seconds,
            wait_ratio: per(
                wait_seconds,
                wait_seconds.zip(port.send_seconds()).map(|(wait, send)| wait + send),
            ),
            elapsed_seconds,
            tx_gbps: gbps(tx_bytes),
            rx_gbps: gbps(rx_bytes),
            lost_gbps: gbps(lost_bytes).filter(|_| port.basis == Basis::Interval),
            icrc_per_packet: per(
                counters.highest(&CORRUPT_PACKETS).map(|reading| reading.count()),
                rx_packets,
            ),
            bit_error_rate: per(counters.count("DcTotCrc"), port.link_bits()),
            nak_rate: per(naks, naks.zip(counters.count("RcAcks")).map(|(naks, acks)| naks + acks)),
        }
    }
}

/// Under `-z` the idle lanes are absent; the rest then still add up to TxPkt.
fn vl0_share(counters: &Counters<'_>) -> Option<f64> {
    let listed: f64 = counters.each("TxPktVL{n}").map(|reading| reading.count()).sum();
    let adds_up = counters.count("TxPkt").is_some_and(|packets| listed >= 0.99 * packets);
    let lane_0 = counters.each("TxPktVL{n}").find(|reading| reading.counter.index == Some(0));
    per(
        lane_0.map(|reading| reading.count()),
        counters.lane_sum("TxPktVL{n}").or(adds_up.then_some(listed)),
    )
}

/// Which way a port's bytes mostly go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Role {
    Idle,
    Receiver,
    Both,
    Sender,
}

impl Role {
    /// One way has this many times the other's bytes.
    const ONE_SIDED: f64 = 100.0;

    pub(crate) fn of(metrics: &Metrics) -> Self {
        match (metrics.tx_bytes, metrics.rx_bytes) {
            (Some(0.0), Some(0.0)) => Self::Idle,
            (Some(sent), Some(received)) if sent > Self::ONE_SIDED * received => Self::Sender,
            (Some(sent), Some(received)) if received > Self::ONE_SIDED * sent => Self::Receiver,
            _ => Self::Both,
        }
    }

    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Receiver => "mostly receives",
            Self::Both => "sends and receives",
            Self::Sender => "mostly sends",
        }
    }
}
