//! ① The mean packet size.

use hfilens_base::text::{grouped, whole};

use super::outcome::Outcome;
use super::{Check, Threshold, always};
use crate::analysis::{PortView, RECEIVED, SENT, Severity};

pub(super) static CHECK: Check = Check {
    name: "packet-size",
    title: "Avg Packet Size",
    formula: "bytes / packets",
    measures: "The mean size of the packets sent and received. On Omni-Path that is TxWords × 4 / TxPkt, and the same for RxWords.",
    matters: "It describes the workload: small packets are bound by latency, large ones by bandwidth. A size that no packet can have means that the two counters do not cover the same time.",
    action: "Nothing, unless the size is impossible; then compare two snapshots instead of reading totals.",
    source: "The hfi1 driver reads these counters from registers that count 4-byte words; on real nodes there are 2 words for each 8-byte flit.",
    thresholds: &[&MIN_BYTES, &MAX_BYTES],
    applies: always,
    run,
};

static MIN_BYTES: Threshold = Threshold::ours("min-bytes", 16.0, "Note below this mean size.");
static MAX_BYTES: Threshold = Threshold::ours(
    "max-bytes",
    10_500.0,
    "Note above this mean size (the largest MTU is 10,240).",
);

/// The two counters are read a moment apart, which spoils the mean of fewer packets.
const MIN_PACKETS: u64 = 1000;

fn run(port: &PortView<'_>, out: &mut Outcome) {
    for (direction, verb) in [(&SENT, "sent"), (&RECEIVED, "received")] {
        let Some(size) = direction.packet_bytes(&port.counters) else {
            if direction.packets(&port.counters) == Some(0.0) {
                out.state(|| format!("nothing {verb}"));
            }
            continue;
        };
        let mix = match size {
            ..256.0 => "small messages",
            ..3000.0 => "mid-sized messages",
            _ => "bulk transfers",
        };
        let is_possible = (port.limit(&MIN_BYTES)..=port.limit(&MAX_BYTES)).contains(&size);
        out.state(|| {
            format!(
                "{} bytes/packet {verb}: {}",
                whole(size),
                if is_possible { mix } else { "not a reliable figure" }
            )
        });
        if let Some((data, packets)) = direction
            .pair(&port.counters)
            .filter(|(_, packets)| !is_possible && packets.raw >= MIN_PACKETS)
        {
            let message = format!(
                "{} {} over {} {} gives {} bytes a packet, which no packet can be.",
                data.name(),
                grouped(data.raw),
                packets.name(),
                grouped(packets.raw),
                whole(size)
            );
            let advice = "One of the two was cleared or copied wrongly. Take two new snapshots and compare them.";
            out.flag(Severity::Note, "impossible packet size", message, advice, &[data, packets]);
        }
    }
    out.lacks("no matching data and packet counts");
}
