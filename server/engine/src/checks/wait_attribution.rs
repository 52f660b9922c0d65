//! ③ Which virtual lane does the waiting.

use hfilens_base::text::percent;
use itertools::Itertools;

use super::outcome::Outcome;
use super::{Check, Threshold, on_omni_path};
use crate::analysis::{PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "wait-attribution",
    title: "Wait Attribution",
    formula: "TxWaitVLn / TxWait",
    measures: "Each virtual lane's share of the waiting, against its share of the flits sent.",
    matters: "A lane that waits far more than it sends has too little buffer or bandwidth assigned, or its traffic goes to one blocked receiver.",
    action: "Review that lane's share in the fabric manager's quality-of-service settings.",
    source: "The hfi1 driver. On real nodes the lanes add up to 99.9% of TxWait, not to all of it.",
    thresholds: &[&NOTE_FACTOR, &MIN_SHARE, &MIN_SECONDS],
    applies: on_omni_path,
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

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let counters = &port.counters;
    let lanes = || counters.nonzero(&["TxWaitVL{n}"]).into_iter();
    let wait = match counters.count("TxWait") {
        Some(0.0) => return out.state(|| "no waiting".into()),
        Some(wait) if counters.each("TxWaitVL{n}").next().is_some() => wait,
        _ => return out.lacks("TxWait and TxWaitVL are not both here"),
    };
    out.state(|| {
        let shares = lanes()
            .map(|lane| {
                format!("VL{} {}", lane.counter.index.unwrap_or(0), percent(lane.count() / wait))
            })
            .join(", ");
        if shares.is_empty() {
            "no lane has any of the waiting".into()
        } else {
            shares + " of the waiting"
        }
    });
    for lane in lanes() {
        let flits =
            counters.each("TxFlitVL{n}").find(|flits| flits.counter.index == lane.counter.index);
        let Some(flit_share) =
            per(flits.map(|flits| flits.count()), counters.lane_sum("TxFlitVL{n}"))
        else {
            continue;
        };
        let wait_share = lane.count() / wait;
        let is_long = port.seconds(lane).is_some_and(|seconds| seconds >= port.limit(&MIN_SECONDS));
        if is_long
            && wait_share >= port.limit(&MIN_SHARE)
            && wait_share >= port.limit(&NOTE_FACTOR) * flit_share
        {
            let number = lane.counter.index.unwrap_or(0);
            let message = format!(
                "VL{number} has {} of the waiting and {} of the flits sent.",
                percent(wait_share),
                percent(flit_share)
            );
            out.flag(Severity::Note, "one lane waits", message, CHECK.action, &[lane]);
        }
    }
}
