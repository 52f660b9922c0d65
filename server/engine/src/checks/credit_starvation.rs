//! ④ Time lost with data to send and no credit.

use hfilens_base::text::{bit_rate, count, duration, percent, ratio, significant};

use super::outcome::{Outcome, named};
use super::{Check, Threshold};
use crate::analysis::{Basis, PortView, Severity, per};
use crate::model::{Quality, Reading};

pub(super) static CHECK: Check = Check {
    name: "credit-starvation",
    title: "Credit Starvation",
    formula: "time waiting / time waiting or sending",
    measures: "How long the port had data ready and no credit from the switch. On Omni-Path, waiting = TxWait × the clock period, and sending = bits sent / link rate. On ConnectX, lost bandwidth = change of port_xmit_wait × bytes a tick × 8 / seconds, and time stalled = lost bits / link rate; that is an estimate, and needs two samples.",
    matters: "It is bandwidth that the job asked for and did not get. It is not idle time, and not damage: the cause lies downstream of this port. Busy, healthy OPA100 nodes have ratios from 0.4% to 45%.",
    action: "Compare two snapshots taken during a job. If it still waits, look beyond this port: a slow or narrowed link, a busy receiver, or an oversubscribed route.",
    source: "The hfi1 driver reports TxWait as PortXmitWait, and the ratio is the fabric manager's. One byte a tick is NVIDIA's answer for ConnectX-6.",
    thresholds: &[&WARNING_SHARE, &WARNING_RATIO, &WARNING_SECONDS, &NOTE_RATIO, &NOTE_SECONDS],
    applies: |port| !port.link.is_ethernet,
    run,
};

static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-share",
    0.1,
    "Warning when waiting fills this share of the elapsed time.",
);
static WARNING_RATIO: Threshold =
    Threshold::ours("warning-ratio", 0.75, "With no elapsed time: warning from this ratio…");
static WARNING_SECONDS: Threshold =
    Threshold::ours("warning-seconds", 60.0, "…and this much waiting.");
static NOTE_RATIO: Threshold = Threshold::ours("note-ratio", 0.25, "Note from this ratio…");
static NOTE_SECONDS: Threshold = Threshold::ours("note-seconds", 1.0, "…and this much waiting.");

/// Where the rate is unknown, a loss that would starve even this link is worth a note.
const SLOWEST_LINK_GBPS: f64 = 10.0;

const LOOK_DOWNSTREAM: &str = "Look beyond this port: a slow or narrowed link, a busy receiver, or an oversubscribed route. `hfilens fleet` shows which ports wait most.";

fn run(port: &PortView<'_>, out: &mut Outcome) {
    match (port.wait(), port.counters.get("port_xmit_wait")) {
        (Some(wait), _) => judge_time(port, wait, out),
        (None, Some(ticks)) => judge_ticks(port, ticks, out),
        (None, None) if port.is_omni_path() => out.lacks("no TxWait"),
        (None, None) => out.lacks(
            "port_xmit_wait is missing, stuck or was reset; `perfquery -x` has a 64-bit copy",
        ),
    }
}

fn judge_time(port: &PortView<'_>, wait: Reading<'_>, out: &mut Outcome) {
    let metrics = &port.metrics;
    let Some(seconds) = metrics.wait_seconds else {
        return out.lacks("the adapter's clock is not known; give --hardware opa100 or cn5000");
    };
    let share = per(Some(seconds), port.wait_period.map(|period| period.seconds));
    let figures = || {
        let sending = port.send_seconds().zip(metrics.wait_ratio);
        let sending = sending
            .map(|(send, ratio)| format!(", {} sending: {}", duration(send), percent(ratio)));
        let of_elapsed = share
            .zip(port.wait_period)
            .map(|(share, elapsed)| format!("; {} of {}", percent(share), elapsed.describe()));
        format!(
            "{} waiting{}{}",
            duration(seconds),
            sending.unwrap_or_default(),
            of_elapsed.unwrap_or_default()
        )
    };
    out.state(|| if seconds == 0.0 { "never waited for credit".into() } else { figures() });
    if let Some(stall) = port.counters.get("TxFlowStall").filter(|stall| stall.raw > 0) {
        out.remark(|| {
            format!("{} is the same wait in 32 bits; it wraps, and is not used", named(stall))
        });
    }
    let reaches = |ratio, least| {
        seconds >= port.limit(least)
            && metrics.wait_ratio.is_some_and(|own| own >= port.limit(ratio))
    };
    let is_starved = share.map_or_else(
        || reaches(&WARNING_RATIO, &WARNING_SECONDS),
        |share| share >= port.limit(&WARNING_SHARE),
    );
    let (severity, title) = match seconds {
        0.0 => return,
        _ if is_starved => (Severity::Warning, "starved of credits"),
        _ if reaches(&NOTE_RATIO, &NOTE_SECONDS) => (Severity::Note, "waits often under load"),
        _ => return,
    };
    let advice = match (port.basis, severity) {
        (Basis::Total, Severity::Note) => "Compare two snapshots taken during a job.",
        (Basis::Total, _) => CHECK.action,
        (Basis::Interval, _) => LOOK_DOWNSTREAM,
    };
    let nanoseconds = seconds / wait.count() * 1e9;
    out.flag(
        severity,
        title,
        format!("{} × {nanoseconds:.3} ns = {}.", named(wait), figures()),
        advice,
        &[wait],
    );
}

fn judge_ticks(port: &PortView<'_>, ticks: Reading<'_>, out: &mut Outcome) {
    let metrics = &port.metrics;
    if ticks.quality == Quality::Saturated {
        return out.lacks("port_xmit_wait is stuck at its ceiling, so there is no estimate");
    }
    let rates = || {
        let a_second = per(Some(ticks.count()), metrics.elapsed_seconds)
            .filter(|_| port.basis == Basis::Interval);
        let a_second = a_second.map(|rate| format!(", {} ticks a second", count(rate)));
        let a_packet = per(Some(ticks.count()), metrics.tx_packets)
            .map(|rate| format!(", {} ticks a packet", ratio(rate)));
        format!("{}{}{}", named(ticks), a_second.unwrap_or_default(), a_packet.unwrap_or_default())
    };
    let cost = || {
        let of_link = per(metrics.lost_gbps, port.rate_gbps()).zip(port.rate_gbps());
        let pieces = [
            metrics.lost_gbps.map(|gbps| format!("{} lost", bit_rate(gbps))),
            of_link
                .map(|(share, gbps)| format!("{} of the {} link", percent(share), bit_rate(gbps))),
            metrics.wait_seconds.map(|seconds| format!("{} stalled", duration(seconds))),
        ];
        let bytes = port.tick_bytes().unwrap_or_default();
        format!(
            "{} (an estimate, at {} B a tick)",
            itertools::join(pieces.into_iter().flatten(), ", "),
            significant(bytes)
        )
    };
    let has_estimate = metrics.lost_gbps.or(metrics.wait_seconds).is_some();
    let share = per(metrics.lost_gbps, port.rate_gbps());
    if port.basis == Basis::Interval && ticks.raw > 0 && share.is_none() {
        out.lacks("how much of the link this cost is not known");
        if has_estimate {
            out.remark(cost);
        }
        out.remark(rates);
    } else {
        if has_estimate {
            out.state(cost);
        }
        out.state(rates);
    }
    match (port.basis, port.tick_bytes()) {
        _ if ticks.raw == 0 || port.is_omni_path() => {}
        (Basis::Total, _) => {
            out.remark(|| "for lost bandwidth, compare two snapshots taken during a job".into())
        }
        (_, None) => {
            out.remark(|| "for lost bandwidth, give --hardware connectx or --tick-bytes".into())
        }
        _ if metrics.lost_gbps.is_none() => {
            out.remark(|| "for lost bandwidth, give --seconds".into())
        }
        _ if metrics.wait_seconds.is_none() => out.remark(|| {
            "for time stalled, add the output of `ibstatus`, which has the link's rate".into()
        }),
        _ => {}
    }
    if !port.link.has_wide_wait {
        out.remark(|| "only the 32-bit counter of sysfs or plain perfquery is here; it sticks after 0.34 s of full stall at 100 Gb/s, so add `perfquery -x`".into());
    }
    // A share of exactly the limit must not be lost to rounding.
    let reaches_limit =
        |share: f64| share > 0.0 && share >= port.limit(&WARNING_SHARE) * (1.0 - 1e-9);
    let (severity, title, advice) = match (share, metrics.lost_gbps) {
        (Some(share), _) if reaches_limit(share) => {
            (Severity::Warning, "starved of credits", LOOK_DOWNSTREAM)
        }
        (None, Some(lost)) if reaches_limit(lost / SLOWEST_LINK_GBPS) => (
            Severity::Note,
            "bandwidth lost to waiting",
            "Add the output of `ibstatus`, to see what share of the link that is.",
        ),
        _ => return,
    };
    out.flag(severity, title, format!("{}: {}.", rates(), cost()), advice, &[ticks]);
}
