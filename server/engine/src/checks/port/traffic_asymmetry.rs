//! ⑤ Whether the port mostly sends or mostly receives.

use hfilens_base::text::{bit_rate, bytes, ratio};

use crate::catalog::CheckName;
use crate::checks::check::{Check, OnUnusedPort, Outcome};
use crate::checks::threshold::{Limits, Threshold};
use crate::window::{Metrics, PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::TrafficAsymmetry,
    title: "Traffic Asymmetry",
    formula: "sent / received",
    measures: "Sent over received, in bytes and in packets.",
    matters: "It gives the port's role, and is never a fault: storage servers and the two adapters of one node are often one-sided. A fleet compares a port only with others in the same role.",
    action: "Nothing, unless the role is not the one that you expect of this node.",
    source: "The traffic counters.",
    thresholds: &[&ONE_SIDED],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| true,
    run,
};

static ONE_SIDED: Threshold = Threshold::ours(
    "one-sided",
    100.0,
    "A port mostly sends, or mostly receives, above this many times the other way's bytes.",
);

/// Which way a port's bytes mostly go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Flow {
    Idle,
    Receiver,
    Both,
    Sender,
}

impl Flow {
    pub(crate) fn of(metrics: &Metrics, limits: &Limits) -> Self {
        let (Some(sent), Some(received)) = (metrics.tx_bytes, metrics.rx_bytes) else {
            return Self::Both;
        };
        let factor = limits.get(&ONE_SIDED);
        if sent == 0.0 && received == 0.0 {
            Self::Idle
        } else if sent > factor * received {
            Self::Sender
        } else if received > factor * sent {
            Self::Receiver
        } else {
            Self::Both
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

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let metrics = &port.metrics;
    if let (Some(sent), Some(received)) = (metrics.tx_bytes, metrics.rx_bytes) {
        let flow = Flow::of(metrics, out.limits).describe();
        out.state(|| format!("{} sent, {} received: {flow}", bytes(sent), bytes(received)));
    }
    let in_bytes = per(metrics.tx_bytes, metrics.rx_bytes);
    let in_packets = per(metrics.tx_packets, metrics.rx_packets);
    if in_bytes.is_some() || in_packets.is_some() {
        out.state(|| {
            let mut ratios = Vec::new();
            ratios.extend(in_bytes.map(|value| format!("{} in bytes", ratio(value))));
            ratios.extend(in_packets.map(|value| format!("{} in packets", ratio(value))));
            format!("sent / received: {}", ratios.join(", "))
        });
    }
    if let (Some(sent), Some(received), Some(elapsed)) =
        (metrics.tx_gbps, metrics.rx_gbps, port.elapsed)
    {
        out.state(|| {
            let (sent, received) = (bit_rate(sent), bit_rate(received));
            format!("on average {sent} out and {received} in, over {}", elapsed.describe())
        });
    }
    out.lacks("traffic counts for both directions are needed");
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, opa};

    #[test]
    fn one_sided_traffic_is_described_and_is_no_fault() {
        check(
            "traffic-asymmetry",
            &CHECK,
            &[
                (opa("TxPkt 100, TxWords 5000, RxPkt 50, RxWords 2500"), ""),
                (opa("TxWords 5000, RxWords 900000"), ""),
                (opa("TxWords 900000, RxWords 5000"), ""),
            ],
        );
    }
}
