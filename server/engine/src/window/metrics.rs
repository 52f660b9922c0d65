//! The figures that reports publish for each port, and that checks judge.

use serde::Serialize;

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
