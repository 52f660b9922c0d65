//! ② How packets are spread over the virtual lanes.

use hfilens_base::text::{percent, whole};
use itertools::Itertools;

use super::outcome::Outcome;
use super::{Check, Threshold, on_omni_path};
use crate::analysis::{PortView, Severity};

pub(super) static CHECK: Check = Check {
    name: "vl-share",
    title: "VL0 Traffic Share",
    formula: "TxPktVLn / all lanes",
    measures: "Each virtual lane's share of the packets sent. Lane 15 carries fabric management.",
    matters: "Without quality-of-service rules nearly everything is on lane 0. Fabric tools clear the lanes' counters but not TxPkt, so a sum far below TxPkt shows that TxWait and the error counters were cleared too.",
    action: "After a clear, read the totals as covering a shorter time, or compare two snapshots.",
    source: "The hfi1 driver's handler for the fabric manager's clear request.",
    thresholds: &[&CLEARED_BELOW],
    applies: on_omni_path,
    run,
};

static CLEARED_BELOW: Threshold = Threshold::ours(
    "cleared-below",
    0.9,
    "Note when the lanes add up to less than this share of TxPkt.",
);

/// Below this, `K` rounding and the time between reads can explain the gap.
const MIN_MISSING_PACKETS: f64 = 100_000.0;

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let lanes = || port.counters.each("TxPktVL{n}").filter(|lane| lane.raw > 0);
    let sum = port.counters.lane_sum("TxPktVL{n}");
    if port.metrics.vl0_share.is_some() {
        out.state(|| {
            let sum: f64 = lanes().map(|lane| lane.count()).sum();
            let share = |lane: crate::Reading<'_>| match lane.counter.index.unwrap_or(0) {
                15 => format!("VL15 {} (management)", percent(lane.count() / sum)),
                number => format!("VL{number} {}", percent(lane.count() / sum)),
            };
            lanes().sorted_by_key(|lane| lane.counter.index).map(share).join(", ")
        });
    } else if sum == Some(0.0) {
        out.state(|| "no packets on any lane".into());
    }
    if let (Some(sum), Some(all)) = (sum, port.counters.get("TxPkt"))
        && sum < port.limit(&CLEARED_BELOW) * all.count()
        && all.count() - sum >= MIN_MISSING_PACKETS
    {
        let message = format!(
            "The lanes hold {} of TxPkt's {} packets ({}): a fabric tool cleared this port's counters.",
            whole(sum),
            whole(all.count()),
            percent(sum / all.count())
        );
        let advice = "Waits and errors cover only the time since then. Compare two snapshots for true rates.";
        out.flag(Severity::Note, "counters cleared", message, advice, &[all]);
    }
    out.lacks("TxPktVL0 to TxPktVL15 are not all here");
}
