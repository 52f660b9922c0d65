//! ① The mean packet size.

use hfilens_base::text::whole;

use crate::catalog::CheckName;
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::named;
use crate::window::{Direction, PortView, RECEIVED, SENT};

pub(super) static CHECK: Check = Check {
    name: CheckName::PacketSize,
    title: "Avg Packet Size",
    formula: "bytes / packets",
    measures: "The mean size of the packets sent and received. On Omni-Path that is TxWords × 4 / TxPkt, and the same for RxWords.",
    matters: "It describes the workload: small packets are bound by latency, large ones by bandwidth. A size that no packet can have means that the two counters do not cover the same time.",
    action: "Nothing, unless the size is impossible; then compare two snapshots instead of reading totals.",
    source: "The hfi1 driver reads these counters from registers that count 4-byte words; on real nodes there are 2 words for each 8-byte flit.",
    thresholds: &[&MIN_BYTES, &MAX_BYTES, &MIN_PACKETS],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| true,
    run,
};

static MIN_BYTES: Threshold = Threshold::ours("min-bytes", 16.0, "Note below this mean size.");
static MAX_BYTES: Threshold = Threshold::ours(
    "max-bytes",
    10_500.0,
    "Note above this mean size (the largest MTU is 10,240).",
);
static MIN_PACKETS: Threshold = Threshold::ours(
    "min-packets",
    1000.0,
    "Ignore fewer packets than this: the two counters are read a moment apart.",
);

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    judge(port, &SENT, out);
    judge(port, &RECEIVED, out);
    out.lacks("no matching data and packet counts");
}

fn judge(port: &PortView<'_>, direction: &Direction, out: &mut Outcome<'_>) {
    let verb = direction.verb;
    let Some(size) = direction.packet_bytes(&port.counters) else {
        if direction.packets(&port.counters) == Some(0.0) {
            out.state(|| format!("nothing {verb}"));
        }
        return;
    };
    let is_possible = (out.limit(&MIN_BYTES)..=out.limit(&MAX_BYTES)).contains(&size);
    let mix = match size {
        _ if !is_possible => "not a reliable figure",
        ..256.0 => "small messages",
        ..3000.0 => "mid-sized messages",
        _ => "bulk transfers",
    };
    out.state(|| format!("{} bytes/packet {verb}: {mix}", whole(size)));
    if is_possible {
        return;
    }

    let Some(pair) = direction.pair(&port.counters) else { return };
    if pair.packets.count() >= out.limit(&MIN_PACKETS) {
        let (data, packets, size) = (named(pair.data), named(pair.packets), whole(size));
        out.flag(Flag {
            kind: FindingKind::ImpossiblePacketSize,
            severity: Severity::Note,
            cited: Cited::Readings(&[pair.data, pair.packets]),
            message: format!("{data} over {packets} gives {size} bytes a packet, which no packet can be."),
            advice: Some("One of the two was cleared or copied wrongly. Take two new snapshots and compare them."),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{assert_close, check, opa, port};

    #[test]
    fn a_size_that_no_packet_can_have_is_a_note() {
        assert_close(port(&opa("TxPkt 2000, TxWords 1000000")).metrics.avg_tx_packet_bytes, 2000.0);
        check(
            "packet-size",
            &CHECK,
            &[
                (opa("TxPkt 2000, TxWords 1000000, RxPkt 2000, RxWords 50000"), ""),
                (opa("TxPkt 2000, TxWords 9000000"), "note *"),
                (opa("TxPkt 2, TxWords 9000"), ""),
                (opa("TxPkt 2000, SwLinkDown 0"), ""),
            ],
        );
    }
}
