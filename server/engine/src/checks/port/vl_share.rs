//! ② How packets are spread over the virtual lanes.

use hfilens_base::text::{percent, whole};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::Reading;
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::VlShare,
    title: "VL0 Traffic Share",
    formula: "TxPktVLn / all lanes",
    measures: "Each virtual lane's share of the packets sent. Lane 15 carries fabric management.",
    matters: "Without quality-of-service rules nearly everything is on lane 0. Fabric tools clear the lanes' counters but not TxPkt, so a sum far below TxPkt shows that TxWait and the error counters were cleared too.",
    action: "After a clear, read the totals as covering a shorter time, or compare two snapshots.",
    source: "The hfi1 driver's handler for the fabric manager's clear request.",
    thresholds: &[&CLEARED_BELOW, &MIN_MISSING_PACKETS],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.is_omni_path(),
    run,
};

static CLEARED_BELOW: Threshold = Threshold::ours(
    "cleared-below",
    0.9,
    "Note when the lanes add up to less than this share of TxPkt.",
);
static MIN_MISSING_PACKETS: Threshold = Threshold::ours(
    "min-missing-packets",
    100_000.0,
    "Ignore a smaller gap, which `K` rounding and the time between reads can explain.",
);

const MANAGEMENT_LANE: u32 = 15;

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let sum = port.counters.lane_sum(Role::LanePacketsSent);
    if port.metrics.vl0_share.is_some() {
        out.state(|| shares(port));
    } else if sum == Some(0.0) {
        out.state(|| "no packets on any lane".into());
    }
    if let (Some(sum), Some(all)) = (sum, port.counters.uncleared(Role::PacketsSent)) {
        judge_gap(sum, all, out);
    }
    out.lacks("TxPktVL0 to TxPktVL15 are not all here");
}

fn shares(port: &PortView<'_>) -> String {
    let mut lanes = port.counters.nonzero(&[Role::LanePacketsSent]);
    lanes.sort_by_key(|lane| lane.counter.index);
    let sum: f64 = lanes.iter().map(Reading::count).sum();
    let mut shares = Vec::new();
    for lane in lanes {
        let number = lane.counter.index.unwrap_or(0);
        let purpose = if number == MANAGEMENT_LANE { " (management)" } else { "" };
        shares.push(format!("VL{number} {}{purpose}", percent(lane.count() / sum)));
    }
    shares.join(", ")
}

fn judge_gap(on_lanes: f64, all: Reading<'_>, out: &mut Outcome<'_>) {
    let is_far_below = on_lanes < out.limit(&CLEARED_BELOW) * all.count();
    if !is_far_below || all.count() - on_lanes < out.limit(&MIN_MISSING_PACKETS) {
        return;
    }
    let message = format!(
        "The lanes hold {} of {}'s {} packets ({}): a fabric tool cleared this port's counters.",
        whole(on_lanes),
        all.name(),
        whole(all.count()),
        percent(on_lanes / all.count())
    );
    out.flag(Flag {
        kind: FindingKind::CountersCleared,
        severity: Severity::Note,
        cited: Cited::Readings(&[all]),
        message,
        advice: Some("Waits and errors cover only the time since then. Compare two snapshots for true rates."),
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{assert_close, check, lanes, opa, port};

    #[test]
    fn lanes_far_below_the_whole_show_a_clear() {
        assert_close(port(&opa(&lanes("TxPktVL", 750, 250))).metrics.vl0_share, 0.75);
        assert_eq!(port(&opa("TxPkt 1000, TxPktVL0 10, SwLinkDown 0")).metrics.vl0_share, None);
        check(
            "vl-share",
            &CHECK,
            &[
                (opa(&format!("TxPkt 4000000, {}", lanes("TxPktVL", 3_000_000, 1_000_000))), ""),
                (opa(&format!("TxPkt 4000000, {}", lanes("TxPktVL", 1_000_000, 0))), "note *"),
            ],
        );
    }
}
