//! ⑪ Whether the link is up, whole, and stays so.

use super::outcome::{Outcome, advice_for, listed, named};
use super::{Check, Threshold, always};
use crate::analysis::{Basis, Finding, PortView, Severity};
use crate::catalog::Hardware;
use crate::model::LinkState;

pub(super) static CHECK: Check = Check {
    name: "link-stability",
    title: "Link Stability",
    formula: "drops, recoveries, state, width, quality",
    measures: "Link drops and recoveries; and, where `opainfo`, `ibstat` or sysfs is in the input, the link's state, width, speed and quality. Between two samples it also reports a reboot, a driver reload, a clear, a fall in the link's rate, and an OPA100 link that carried nothing at all.",
    matters: "Every drop interrupts running jobs, and on OPA100 it erases the error counts that would explain it. One drop from boot is normal. A port that never carried traffic is unused, not sick, unless its link shows errors or the host has no other.",
    action: "Rule out reboots and switch work. Then reseat the cable, and swap it to tell the cable from the port.",
    source: "The limits on drops and quality are those of the Omni-Path tools' opamon.conf.",
    thresholds: &[&MAX_DROPS, &MAX_DROPS_IN_INTERVAL, &MIN_QUALITY, &NOTE_RECOVERIES],
    applies: always,
    run,
};

static MAX_DROPS: Threshold =
    Threshold::vendors("max-drops", 3.0, "Warning above this many drops in all.");
static MAX_DROPS_IN_INTERVAL: Threshold = Threshold::ours(
    "max-drops-in-interval",
    0.0,
    "Warning above this many drops between two samples.",
);
static MIN_QUALITY: Threshold =
    Threshold::vendors("min-quality", 4.0, "Warning below this link quality, out of 5.");
static NOTE_RECOVERIES: Threshold = Threshold::ours(
    "note-recoveries",
    10.0,
    "Note from this many recoveries in all, or any between two samples.",
);

const DROPS: [&str; 4] = ["SwLinkDown", "Link Downed", "link_downed", "link_down_events_phy"];
const RECOVERIES: [&str; 4] =
    ["DcLinkSeqCrc", "DcReinitPeer", "Link Error Recovery", "link_error_recovery"];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    if !port.link.is_disabled {
        judge_state(port, out);
    }
    if port.link.state != Some(LinkState::Down) {
        judge_activity(port, out);
        judge_width_and_quality(port, out);
    }
    if let Some(drops) = port.counters.highest(&DROPS) {
        let (limit, when) = match port.basis {
            Basis::Total => (port.limit(&MAX_DROPS), ""),
            Basis::Interval => (port.limit(&MAX_DROPS_IN_INTERVAL), " between the samples"),
        };
        let is_flapping = drops.count() > limit;
        out.state(|| {
            format!(
                "{}{}",
                named(drops),
                if drops.raw > 0 && !is_flapping {
                    ": a few come with boots and recabling"
                } else {
                    ""
                }
            )
        });
        if is_flapping {
            let message =
                format!("{}{when} is above the limit of {limit} link drops.", named(drops));
            out.flag(
                Severity::Warning,
                "link drops",
                message,
                advice_for(drops),
                &port.counters.nonzero(&DROPS),
            );
        }
    }
    if let recoveries @ &[most, ..] = &port.counters.nonzero(&RECOVERIES)[..] {
        out.state(|| listed(recoveries));
        if port.basis == Basis::Interval || most.count() >= port.limit(&NOTE_RECOVERIES) {
            let message = format!("{}: the link retrained without going down.", listed(recoveries));
            out.flag(Severity::Note, "link recoveries", message, advice_for(most), recoveries);
        }
    }
    out.lacks(match port.hardware() {
        Hardware::Cn5000 => {
            "CN5000 does not count link drops in hfi1stats; add the output of `opainfo -o stats`"
        }
        _ => "no count of link drops, and no link state",
    });
}

fn judge_state(port: &PortView<'_>, out: &mut Outcome) {
    let (title, what, advice) = match port.link.state {
        None => return,
        Some(LinkState::Active) => return out.state(|| "the port is active".into()),
        Some(LinkState::Down) => (
            "link down",
            "The link is down",
            "Check the cable at both ends, and that the switch port is enabled.",
        ),
        Some(LinkState::Initializing) => (
            "port not active",
            "The link is up, but no fabric manager has activated the port",
            "Check that the fabric manager (opafm, opensm) is running and can reach this switch.",
        ),
    };
    let (severity, history) = match port.has_carried_traffic {
        Some(true) => (Severity::Warning, "it has carried traffic before"),
        _ => (Severity::Note, "the input does not say whether it was ever in use"),
    };
    out.flag_names(
        severity,
        title,
        format!("{what}; {history}."),
        advice,
        ["PortState", "PhysicalState"],
    );
}

/// OPA100's link carries packets of its own all the time, also when it is idle.
fn judge_activity(port: &PortView<'_>, out: &mut Outcome) {
    let packets = (port.metrics.tx_packets, port.metrics.rx_packets);
    let is_silent =
        port.basis == Basis::Interval && !port.is_watch && packets == (Some(0.0), Some(0.0));
    let Some(good) = port.counters.get("DcGoodLTP").filter(|good| is_silent && good.raw == 0)
    else {
        return;
    };
    let (severity, when) = match port.elapsed {
        _ if port.has_carried_traffic != Some(true) => return,
        Some(elapsed) => {
            (Severity::Warning, format!("in {}: the link was not running", elapsed.describe()))
        }
        None => (
            Severity::Note,
            "between the samples: the link was not running, or they are one snapshot".into(),
        ),
    };
    let advice = "Run `opainfo` on the node. If the link is down, check the cable at both ends and the switch port.";
    out.flag(
        severity,
        "link silent",
        format!("DcGoodLTP and the packet counts did not move {when}."),
        advice,
        &[good],
    );
}

fn judge_width_and_quality(port: &PortView<'_>, out: &mut Outcome) {
    let is_narrowed = port.link.lanes.is_some_and(|(working, allowed)| working < allowed);
    let rates = port.earlier_rate_gbps.zip(port.link.rate_gbps);
    if let Some((earlier, now)) = rates.filter(|(earlier, now)| now < earlier && !is_narrowed) {
        let message =
            format!("The link runs at {now} Gb/s, and ran at {earlier} in an earlier sample.");
        let advice = "Unless the change was planned, reseat the cable and restart the link; then swap the cable.";
        out.flag_names(Severity::Warning, "link rate fell", message, advice, ["rate"]);
    }
    if let Some((working, allowed)) = port.link.lanes {
        out.state(|| format!("{working} of {allowed} lanes at work"));
        if is_narrowed {
            let message = format!("The link runs on {working} of its {allowed} lanes.");
            let advice = "Reseat the cable and restart the link (`opaportconfig bounce`); if a lane stays off, swap the cable.";
            out.flag_names(
                Severity::Warning,
                "link narrowed",
                message,
                advice,
                ["LinkWidthDnGrd", "LinkWidth"],
            );
        }
    }
    if let Some((speed, allowed)) = port.link.lane_gbps.filter(|(speed, allowed)| speed < allowed) {
        let message = format!("Each lane runs at {speed} Gb/s, though {allowed} is enabled.");
        let advice = "If the switch and the cable are made for the higher speed, reseat the cable and restart the link.";
        out.flag_names(Severity::Note, "link slowed", message, advice, ["LinkSpeed"]);
    }
    if let Some(quality) = port.link.quality {
        out.state(|| format!("link quality {quality} of 5"));
        if f64::from(quality) < port.limit(&MIN_QUALITY) {
            let advice = match quality {
                3.. => {
                    "Reseat the cable in the next maintenance window; swap it if that does not help."
                }
                2 => "Reseat the cable soon; swap it if that does not help.",
                _ => "Reseat the cable now; swap it if that does not help.",
            };
            let message =
                format!("Link quality is {quality} of 5, below {}.", port.limit(&MIN_QUALITY));
            out.flag_names(
                Severity::Warning,
                "poor link quality",
                message,
                advice,
                ["Link Quality"],
            );
        }
    }
}

/// For a host whose ports are all unused.
pub(crate) fn no_port_in_use(basis: Basis) -> Finding {
    Finding {
        check: CHECK.name,
        severity: Severity::Warning,
        basis,
        title: "no port in use",
        message: "Every port of this host is disabled, uncabled, or has never sent or received.".into(),
        advice: "Check the cable, the switch port and the fabric manager. In a virtual machine the port's counters read zero: read them on the host.".into(),
        counters: ["TxPkt", "port_xmit_packets", "PortState", "PhysicalState"].map(String::from).into(),
    }
}
