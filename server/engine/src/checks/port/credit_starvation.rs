//! ④ Time lost with data to send and no credit.

use hfilens_base::text::{bit_rate, count, duration, percent, ratio, significant};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::named;
use crate::model::{Quality, Reading};
use crate::window::{Basis, PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::CreditStarvation,
    title: "Credit Starvation",
    formula: "time waiting / time waiting or sending",
    measures: "How long the port had data ready and no credit from the switch. On Omni-Path, waiting = TxWait × the clock period, and sending = bits sent / link rate. On ConnectX, lost bandwidth = change of port_xmit_wait × bytes a tick × 8 / seconds, and time stalled = lost bits / link rate; that is an estimate, and needs two samples.",
    matters: "It is bandwidth that the job asked for and did not get. It is not idle time, and not damage: the cause lies downstream of this port. Busy, healthy OPA100 nodes have ratios from 0.4% to 45%.",
    action: "Compare two snapshots taken during a job. If it still waits, look beyond this port: a slow or narrowed link, a busy receiver, or an oversubscribed route.",
    source: "The hfi1 driver reports TxWait as PortXmitWait, and the ratio is the fabric manager's. One byte a tick is NVIDIA's answer for ConnectX-6.",
    thresholds: &[
        &WARNING_SHARE,
        &WARNING_RATIO,
        &WARNING_SECONDS,
        &NOTE_RATIO,
        &NOTE_SECONDS,
        &SLOWEST_LINK_GBPS,
    ],
    on_unused_port: OnUnusedPort::Skip,
    applies,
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
static SLOWEST_LINK_GBPS: Threshold = Threshold::ours(
    "slowest-link-gbps",
    10.0,
    "Where the link's rate is unknown, note a loss that would starve a link of this rate.",
);

const LOOK_DOWNSTREAM: &str =
    "Look beyond this port: a slow or narrowed link, a busy receiver, or an oversubscribed route.";

/// Ethernet has no credits. `ethtool` lists some of its counters for IP over InfiniBand too.
fn applies(port: &PortView<'_>) -> bool {
    !port.link().is_ethernet && (!port.is_ethernet() || port.counters.has(Role::CreditWaitTicks))
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if let Some(wait) = port.wait() {
        judge_time(port, wait, out);
    } else if let Some(ticks) = port.counters.get(Role::CreditWaitTicks) {
        judge_ticks(port, ticks, out);
    } else if port.is_omni_path() {
        out.lacks("no TxWait");
    } else if port.link().was_asked_for_wide {
        out.lacks("port_xmit_wait is missing, stuck or was reset");
    } else {
        out.lacks(
            "port_xmit_wait is missing, stuck or was reset; on InfiniBand, `perfquery -x` has a 64-bit copy",
        );
    }
}

fn judge_time(port: &PortView<'_>, wait: Reading<'_>, out: &mut Outcome<'_>) {
    let Some(seconds) = port.metrics.wait_seconds else {
        return out.lacks(if port.standing.is_for_editor {
            "the adapter's clock is not known; set `hardware` in hfilens.toml"
        } else {
            "the adapter's clock is not known; give --hardware opa100 or cn5000"
        });
    };
    if seconds == 0.0 {
        out.state(|| "never waited for credit".into());
    } else {
        out.state_of(&[wait], || time_figures(port, seconds));
    }
    if let Some(narrow) = port.counters.get(Role::NarrowCreditWait)
        && narrow.raw > 0
    {
        out.remark(|| {
            format!("{} is the same wait in 32 bits; it wraps, and is not used", named(narrow))
        });
    }

    let Some(severity) = grade_time(port, seconds, out) else { return };
    let kind = match severity {
        Severity::Note => FindingKind::FrequentWaits,
        _ => FindingKind::CreditStarvation,
    };
    let advice = match (port.basis, severity) {
        (Basis::Total, Severity::Note) => "Compare two snapshots taken during a job.",
        (Basis::Total, _) => CHECK.action,
        (Basis::Interval, _) => LOOK_DOWNSTREAM,
    };
    let nanoseconds = seconds / wait.count() * 1e9;
    let flag = Flag {
        kind,
        severity,
        cited: Cited::Readings(&[wait]),
        message: format!(
            "{} × {nanoseconds:.3} ns = {}.",
            named(wait),
            time_figures(port, seconds)
        ),
        advice: Some(advice),
    };
    if port.is_interval() { out.flag(flag) } else { out.flag_unconfirmed(flag, LOOK_DOWNSTREAM) }
}

fn grade_time(port: &PortView<'_>, seconds: f64, out: &Outcome<'_>) -> Option<Severity> {
    if seconds == 0.0 {
        return None;
    }
    let reaches = |least_ratio, least_seconds| {
        seconds >= out.limit(least_seconds)
            && port.metrics.wait_ratio.is_some_and(|ratio| ratio >= out.limit(least_ratio))
    };
    let is_starved = match share_of_period(port, seconds) {
        Some(share) => share >= out.limit(&WARNING_SHARE),
        None => reaches(&WARNING_RATIO, &WARNING_SECONDS),
    };
    if is_starved {
        Some(Severity::Warning)
    } else if reaches(&NOTE_RATIO, &NOTE_SECONDS) {
        Some(Severity::Note)
    } else {
        None
    }
}

fn share_of_period(port: &PortView<'_>, seconds: f64) -> Option<f64> {
    per(Some(seconds), Some(port.wait_period?.seconds))
}

/// `100 s waiting, 100 s sending: 50%; 10% of 16.7 min of uptime`.
fn time_figures(port: &PortView<'_>, seconds: f64) -> String {
    let mut text = format!("{} waiting", duration(seconds));
    if let (Some(sending), Some(ratio)) = (port.send_seconds(), port.metrics.wait_ratio) {
        text += &format!(", {} sending: {}", duration(sending), percent(ratio));
    }
    if let (Some(share), Some(period)) = (share_of_period(port, seconds), port.wait_period) {
        text += &format!("; {} of {}", percent(share), period.describe());
    }
    text
}

fn judge_ticks(port: &PortView<'_>, ticks: Reading<'_>, out: &mut Outcome<'_>) {
    if ticks.quality == Quality::Saturated {
        return out.lacks("port_xmit_wait is stuck at its ceiling, so there is no estimate");
    }
    state_ticks(port, ticks, out);

    // A share of exactly the limit must not be lost to rounding.
    let limit = out.limit(&WARNING_SHARE) * (1.0 - 1e-9);
    let is_starved = |share: f64| share > 0.0 && share >= limit;
    let (kind, severity, advice) = match (lost_share(port), port.metrics.lost_gbps) {
        (Some(share), _) if is_starved(share) => {
            (FindingKind::CreditStarvation, Severity::Warning, LOOK_DOWNSTREAM)
        }
        (None, Some(lost)) if is_starved(lost / out.limit(&SLOWEST_LINK_GBPS)) => (
            FindingKind::BandwidthLost,
            Severity::Note,
            "Add the output of `ibstatus`, to see what share of the link that is.",
        ),
        _ => return,
    };
    out.flag(Flag {
        kind,
        severity,
        cited: Cited::Readings(&[ticks]),
        message: format!("{}: {}.", tick_rates(port, ticks), cost(port)),
        advice: Some(advice),
    });
}

/// The share of the link's rate that was lost.
fn lost_share(port: &PortView<'_>) -> Option<f64> {
    per(port.metrics.lost_gbps, port.rate_gbps())
}

/// Waiting of unknown cost is shown, and is no evidence of health.
fn state_ticks(port: &PortView<'_>, ticks: Reading<'_>, out: &mut Outcome<'_>) {
    let has_estimate = port.metrics.lost_gbps.is_some() || port.metrics.wait_seconds.is_some();
    if port.is_interval() && ticks.raw > 0 && lost_share(port).is_none() {
        out.lacks("how much of the link this cost is not known");
        if has_estimate {
            out.remark_of(&[ticks], || cost(port));
        }
        out.remark_of(&[ticks], || tick_rates(port, ticks));
    } else {
        if has_estimate {
            out.state_of(&[ticks], || cost(port));
        }
        out.state_of(&[ticks], || tick_rates(port, ticks));
    }
    if let Some(hint) = what_the_estimate_lacks(port)
        && ticks.raw > 0
    {
        out.remark(|| hint.into());
    }
    if !port.link().has_wide_wait && !port.link().was_asked_for_wide {
        out.remark(|| "only the 32-bit counter of sysfs or plain perfquery is here; it sticks after 0.34 s of full stall at 100 Gb/s, so add `perfquery -x`".into());
    }
}

fn what_the_estimate_lacks(port: &PortView<'_>) -> Option<&'static str> {
    if port.is_omni_path() {
        None
    } else if !port.is_interval() {
        Some("for lost bandwidth, compare two snapshots taken during a job")
    } else if port.tick_bytes().is_none() && port.standing.is_for_editor {
        Some("for lost bandwidth, set `hardware` or `tick-bytes` in hfilens.toml")
    } else if port.tick_bytes().is_none() {
        Some("for lost bandwidth, give --hardware connectx or --tick-bytes")
    } else if port.metrics.lost_gbps.is_none() && port.standing.is_for_editor {
        Some("for lost bandwidth, each sample needs a `# collected` or `# uptime` header")
    } else if port.metrics.lost_gbps.is_none() {
        Some("for lost bandwidth, give --seconds")
    } else if port.metrics.wait_seconds.is_none() {
        Some("for time stalled, add the output of `ibstatus`, which has the link's rate")
    } else {
        None
    }
}

fn tick_rates(port: &PortView<'_>, ticks: Reading<'_>) -> String {
    let mut text = named(ticks);
    if let Some(rate) = per(Some(ticks.count()), port.metrics.elapsed_seconds)
        && port.is_interval()
    {
        text += &format!(", {} ticks a second", count(rate));
    }
    if let Some(rate) = per(Some(ticks.count()), port.metrics.tx_packets) {
        text += &format!(", {} ticks a packet", ratio(rate));
    }
    text
}

fn cost(port: &PortView<'_>) -> String {
    let mut pieces = Vec::new();
    if let Some(lost) = port.metrics.lost_gbps {
        pieces.push(format!("{} lost", bit_rate(lost)));
        if let Some(rate) = port.rate_gbps() {
            pieces.push(format!("{} of the {} link", percent(lost / rate), bit_rate(rate)));
        }
    }
    if let Some(seconds) = port.metrics.wait_seconds {
        pieces.push(format!("{} stalled", duration(seconds)));
    }
    let bytes = significant(port.tick_bytes().unwrap_or_default());
    format!("{} (an estimate, at {bytes} B a tick)", pieces.join(", "))
}

#[cfg(test)]
mod tests {
    use hfilens_testkit::perfquery_extended;

    use super::CHECK;
    use crate::checks::testing::{
        IBSTATUS, assert_close, check, dump, lanes, mlx5, opa, port, ten_seconds,
    };
    use crate::{Config, analyze};

    #[test]
    fn omni_path_is_judged_on_its_time_waiting() {
        // 100 s of sending, and 1,000 s of link time.
        let (sending, link) = ("TxWords 312500000K", "DcGoodLTP 97656250K");
        let metrics = port(&opa(&format!("{sending}, {link}, TxWait 80515298K"))).metrics;
        assert_close(metrics.wait_seconds, 100.0);
        assert_close(metrics.wait_ratio, 0.5);
        assert_close(metrics.elapsed_seconds, 1000.0);
        check(
            "credit-starvation",
            &CHECK,
            &[
                (opa(&format!("{sending}, {link}, TxWait 0")), ""),
                (opa(&format!("{sending}, {link}, TxWait 26000000K, TxFlowStall 230196224")), ""),
                (opa(&format!("{sending}, {link}, TxWait 80000000K")), "note *"),
                (opa(&format!("{sending}, {link}, TxWait 81000000K")), "warning *"),
                (opa(&format!("{sending}, TxWait 240000000K")), "note *"),
                (opa(&format!("{sending}, TxWait 243000000K")), "warning *"),
                (
                    format!(
                        "# uptime : 100000 s\n{}",
                        opa(&format!("{sending}, {link}, TxWait 81000000K"))
                    ),
                    "note *",
                ),
            ],
        );
    }

    #[test]
    fn the_wait_ratio_uses_traffic_since_the_same_clear() {
        let cleared = opa(&format!(
            "TxWords 9000000000K, TxWait 80515298K, {}",
            lanes("TxFlitVL", 156_250_000_000, 0)
        ));
        assert_close(port(&cleared).metrics.wait_ratio, 0.5);
    }

    #[test]
    fn waiting_becomes_lost_bandwidth() {
        let sample =
            |ticks| format!("{IBSTATUS}{}", perfquery_extended(4_000_000_000 + ticks / 5, ticks));
        let text = ten_seconds(&sample(0), &sample(12_500_000_000));
        let metrics = port(&text).metrics;
        assert_close(metrics.lost_gbps, 10.0);
        assert_close(metrics.wait_seconds, 1.0);
        let config = Config::from_toml("tick-bytes = 8").unwrap();
        assert_close(analyze(&dump(&text), &config).hosts[0].ports[0].metrics.lost_gbps, 80.0);
        check(
            "credit-starvation-connectx",
            &CHECK,
            &[
                (ten_seconds(&sample(0), &sample(12_000_000_000)), ""),
                (text, "warning *"),
                (mlx5("port_xmit_wait 900, port_xmit_packets 90"), ""),
                (
                    ten_seconds(&mlx5("port_xmit_wait 0"), &mlx5("port_xmit_wait 2500000000")),
                    "note *",
                ),
            ],
        );
    }

    #[test]
    fn there_is_no_estimate_from_totals_a_stuck_counter_or_another_vendor() {
        let lost = |text: &str| {
            analyze(&dump(text), &Config::from_toml("tick-bytes = 1").unwrap()).hosts[0].ports[0]
                .metrics
                .lost_gbps
        };
        let pair = |before, after| {
            ten_seconds(
                &mlx5(&format!("port_xmit_wait {before}")),
                &mlx5(&format!("port_xmit_wait {after}")),
            )
        };
        assert_close(lost(&pair(0_u32, 1_250_000_000)), 1.0);
        assert_eq!(lost(&pair(0, u32::MAX)), None);
        assert_eq!(lost(&pair(0, 1_250_000_000).replace("mlx5", "hfi1")), None);
        assert_eq!(lost(&format!("# uptime : 9 s\n{}", mlx5("port_xmit_wait 900"))), None);
    }
}
