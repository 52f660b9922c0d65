//! ③ Which virtual lane does the waiting.

use hfilens_base::text::percent;

use crate::catalog::{CheckName, Role, Unit};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::Reading;
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::WaitAttribution,
    title: "Wait Attribution",
    formula: "TxWaitVLn / TxWait",
    measures: "Each virtual lane's share of the waiting, against its share of the flits sent.",
    matters: "A lane that waits far more than it sends has too little buffer or bandwidth assigned, or its traffic goes to one blocked receiver.",
    action: "Review that lane's share in the fabric manager's quality-of-service settings.",
    source: "The hfi1 driver. On real nodes the lanes add up to 99.9% of TxWait, not to all of it.",
    thresholds: &[&NOTE_FACTOR, &MIN_SHARE, &MIN_SECONDS],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.is_omni_path(),
    run,
};

static NOTE_FACTOR: Threshold = Threshold::ours(
    "note-factor",
    10.0,
    "Note when a lane's share of the waiting is this many times its share of the flits.",
);
static MIN_SHARE: Threshold =
    Threshold::ours("min-share", 0.1, "Ignore a lane with less than this share of the waiting.");
static MIN_SECONDS: Threshold =
    Threshold::ours("min-seconds", 1.0, "Ignore a lane that waited less than this.");

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    // The lanes count clock cycles, so a wait in another unit is not their whole.
    let mut waits = port.counters.each(Role::CreditWait);
    let wait = match waits.find(|wait| wait.counter.unit() == Unit::Cycles) {
        Some(wait) if wait.raw == 0 => return out.state(|| "no waiting".into()),
        Some(wait) if port.counters.has(Role::LaneCreditWait) => wait.count(),
        _ => return out.lacks("TxWait and TxWaitVL are not both here"),
    };
    let lanes = port.counters.nonzero(&[Role::LaneCreditWait]);
    out.state(|| shares(&lanes, wait));
    for &lane in &lanes {
        judge_lane(port, lane, lane.count() / wait, out);
    }
}

fn shares(lanes: &[Reading<'_>], wait: f64) -> String {
    if lanes.is_empty() {
        return "no lane has any of the waiting".into();
    }
    let mut shares = Vec::new();
    for lane in lanes {
        let number = lane.counter.index.unwrap_or(0);
        shares.push(format!("VL{number} {}", percent(lane.count() / wait)));
    }
    format!("{} of the waiting", shares.join(", "))
}

fn judge_lane(port: &PortView<'_>, lane: Reading<'_>, wait_share: f64, out: &mut Outcome<'_>) {
    let number = lane.counter.index.unwrap_or(0);
    let flits = port.counters.lane(Role::LaneFlitsSent, number).map(|flits| flits.count());
    let Some(flit_share) = per(flits, port.counters.lane_sum(Role::LaneFlitsSent)) else { return };
    let is_long = port.seconds(lane).is_some_and(|seconds| seconds >= out.limit(&MIN_SECONDS));
    let is_out_of_step = wait_share >= out.limit(&NOTE_FACTOR) * flit_share;
    if is_long && is_out_of_step && wait_share >= out.limit(&MIN_SHARE) {
        let (waiting, sent) = (percent(wait_share), percent(flit_share));
        out.flag(Flag {
            kind: FindingKind::OneLaneWaits,
            severity: Severity::Note,
            cited: Cited::Readings(&[lane]),
            message: format!(
                "VL{number} has {waiting} of the waiting and {sent} of the flits sent."
            ),
            advice: Some(CHECK.action),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, lanes, opa};

    #[test]
    fn a_lane_that_waits_more_than_it_sends_is_a_note() {
        let flits = lanes("TxFlitVL", 990_000_000_000, 10_000_000_000);
        check(
            "wait-attribution",
            &CHECK,
            &[
                (
                    opa(&format!(
                        "TxWait 4000000K, {}, {flits}",
                        lanes("TxWaitVL", 3_960_000_000, 40_000_000)
                    )),
                    "",
                ),
                (
                    opa(&format!(
                        "TxWait 4000000K, {}, {flits}",
                        lanes("TxWaitVL", 1_000_000_000, 3_000_000_000)
                    )),
                    "note *",
                ),
            ],
        );
    }
}
