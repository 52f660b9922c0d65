//! ⑤ Whether the port mostly sends or mostly receives.

use hfilens_base::text::{bit_rate, bytes, ratio};

use super::outcome::Outcome;
use super::{Check, always};
use crate::analysis::{PortView, Role, per};

pub(super) static CHECK: Check = Check {
    name: "traffic-asymmetry",
    title: "Traffic Asymmetry",
    formula: "sent / received",
    measures: "Sent over received, in bytes and in packets.",
    matters: "It gives the port's role, and is never a fault: storage servers and the two adapters of one node are often one-sided. A fleet compares a port only with others in the same role.",
    action: "Nothing, unless the role is not the one that you expect of this node.",
    source: "The traffic counters.",
    thresholds: &[],
    applies: always,
    run,
};

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let metrics = &port.metrics;
    if let (Some(sent), Some(received)) = (metrics.tx_bytes, metrics.rx_bytes) {
        out.state(|| {
            format!(
                "{} sent, {} received: {}",
                bytes(sent),
                bytes(received),
                Role::of(metrics).describe()
            )
        });
    }
    let ratios = [
        (per(metrics.tx_bytes, metrics.rx_bytes), "bytes"),
        (per(metrics.tx_packets, metrics.rx_packets), "packets"),
    ];
    if ratios.iter().any(|(ratio, _)| ratio.is_some()) {
        let known = ratios
            .into_iter()
            .filter_map(|(value, unit)| Some(format!("{} in {unit}", ratio(value?))));
        out.state(|| format!("sent / received: {}", itertools::join(known, ", ")));
    }
    if let (Some(sent), Some(received), Some(elapsed)) =
        (metrics.tx_gbps, metrics.rx_gbps, port.elapsed)
    {
        out.state(|| {
            format!(
                "on average {} out and {} in, over {}",
                bit_rate(sent),
                bit_rate(received),
                elapsed.describe()
            )
        });
    }
    out.lacks("traffic counts for both directions are needed");
}
