//! (11) Whether the link is up, whole, and stays so.

use super::{link_speed, link_state};
use crate::catalog::{CheckName, Hardware, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::{listed, named};
use crate::model::LinkState;
use crate::window::{Basis, PortView, Restart, Traffic};

pub(super) static CHECK: Check = Check {
    name: CheckName::LinkStability,
    title: "Link Stability",
    formula: "drops, recoveries, state, width, quality",
    measures: "Link drops and recoveries; and, where a tool gives them, the link's state, width, speed and quality. A link is too slow if it has lost lanes or runs InfiniBand at 1X; and, unless most like hosts share its rate, if nearly all ports of its model are faster or it is far below like ports (the limits are under `[thresholds.fleet]`). Any other lower rate is a note, since splitter cables and mixed generations are by design. Between two samples it also reports a reboot, a driver reload, a clear, a fall in the link's rate, and an OPA100 link that carried nothing at all.",
    matters: "Every drop interrupts running jobs, and on OPA100 it erases the error counts that would explain it. One drop from boot is normal. A port that is down and never carried traffic is unused, not sick, unless its link shows errors, the host has no other, like hosts use it or `[[expect]]` asks for it. So is a disabled one, except on Ethernet, where mlx5 calls any lost carrier that.",
    action: "Rule out reboots and switch work. Then reseat the cable, and swap it to tell the cable from the port.",
    source: "The limits on drops and quality are those of the Omni-Path tools' opamon.conf.",
    thresholds: &[
        &MAX_DROPS,
        &MAX_DROPS_IN_INTERVAL,
        &MIN_QUALITY,
        &NOTE_RECOVERIES,
        &link_speed::NOTE_RATE_SHARE,
    ],
    on_unused_port: OnUnusedPort::OnlyWarn,
    applies: |_| true,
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

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    // Old counts on a spare port that is disabled or has no cable are only history.
    let link = port.link();
    if port.standing.is_shelved() && (link.is_disabled || link.is_uncabled) && !port.is_interval() {
        return;
    }
    link_state::judge(port, out);
    if port.link().state != Some(LinkState::Down) {
        judge_activity(port, out);
        link_speed::judge(port, out);
        judge_quality(port, out);
    }
    judge_drops(port, out);
    judge_recoveries(port, out);
    out.lacks(match port.hardware() {
        Hardware::Cn5000 => {
            "CN5000 does not count link drops in hfi1stats; add the output of `opainfo -o stats`"
        }
        _ => "no count of link drops, and no link state",
    });
    note_set_back(port, out);
}

/// OPA100's link carries packets of its own all the time, also when it is idle.
fn judge_activity(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if !port.is_interval() || port.is_watch || port.standing.traffic != Traffic::Carried {
        return;
    }
    let Some(good) = port.counters.get(Role::GoodLinkPackets) else { return };
    if good.raw > 0 || port.metrics.tx_packets != Some(0.0) || port.metrics.rx_packets != Some(0.0)
    {
        return;
    }
    let (severity, when) = match port.elapsed {
        Some(elapsed) => {
            (Severity::Warning, format!("in {}: the link was not running", elapsed.describe()))
        }
        None => (
            Severity::Note,
            "between the samples: the link was not running, or they are one snapshot".into(),
        ),
    };
    out.flag(Flag {
        kind: FindingKind::LinkSilent,
        severity,
        cited: Cited::Readings(&[good]),
        message: format!("{} and the packet counts did not move {when}.", good.name()),
        advice: Some("Run `opainfo` on the node. If the link is down, check the cable at both ends and the switch port."),
    });
}

fn judge_quality(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(quality) = port.link().quality else { return };
    out.state(|| format!("link quality {quality} of 5"));
    let limit = out.limit(&MIN_QUALITY);
    if f64::from(quality) >= limit {
        return;
    }
    let advice = match quality {
        3.. => "Reseat the cable in the next maintenance window; swap it if that does not help.",
        2 => "Reseat the cable soon; swap it if that does not help.",
        _ => "Reseat the cable now; swap it if that does not help.",
    };
    out.flag(Flag {
        kind: FindingKind::PoorLinkQuality,
        severity: Severity::Warning,
        cited: Cited::Roles(&[Role::LinkQuality]),
        message: format!("Link quality is {quality} of 5, below {limit}."),
        advice: Some(advice),
    });
}

fn judge_drops(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(drops) = port.counters.highest(Role::LinkDrops) else { return };
    let (limit, when) = match port.basis {
        Basis::Total => (out.limit(&MAX_DROPS), ""),
        Basis::Interval => (out.limit(&MAX_DROPS_IN_INTERVAL), " between the samples"),
    };
    if drops.count() > limit {
        out.state_of(&[drops], || named(drops));
        out.flag(Flag {
            kind: FindingKind::LinkDrops,
            severity: Severity::Warning,
            cited: Cited::Readings(&port.counters.nonzero(&[Role::LinkDrops])),
            message: format!("{}{when} is above the limit of {limit} link drops.", named(drops)),
            advice: None,
        });
    } else if drops.raw > 0 {
        out.state(|| format!("{}: a few come with boots and recabling", named(drops)));
    } else {
        out.state(|| named(drops));
    }
}

fn judge_recoveries(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let recoveries = port.counters.nonzero(&[Role::LinkRecoveries]);
    let Some(most) = recoveries.first() else { return };
    out.state_of(&recoveries, || listed(&recoveries));
    if port.is_interval() || most.count() >= out.limit(&NOTE_RECOVERIES) {
        out.flag(Flag {
            kind: FindingKind::LinkRecoveries,
            severity: Severity::Note,
            cited: Cited::Readings(&recoveries),
            message: format!("{}: the link retrained without going down.", listed(&recoveries)),
            advice: None,
        });
    }
}

/// Names the reboot, driver reload or clear that leaves changes unknown.
fn note_set_back(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let most_named = if port.restart.is_some() { 1 } else { 4 };
    let (first, others) = port.set_back.split_at(port.set_back.len().min(most_named));
    let (kind, cause) = match port.restart {
        Some(Restart::Reboot) => (FindingKind::HostRebooted, "The host rebooted between the samples".to_owned()),
        Some(Restart::DriverReload) => (
            FindingKind::DriverReloaded,
            "The host stayed up but every total fell: its driver was reloaded".to_owned(),
        ),
        Some(Restart::Unexplained) => (
            FindingKind::CountersRestarted,
            "Every total fell: the host rebooted, its driver was reloaded, or the samples are swapped".to_owned(),
        ),
        None if first.is_empty() => return,
        None => {
            let mut names = first.join(", ");
            if !others.is_empty() {
                names += &format!(" and {} more", others.len());
            }
            let why = "a fabric tool cleared them, or the link came up anew";
            (FindingKind::CountersCleared, format!("{names} fell without a restart: {why}"))
        }
    };
    out.flag(Flag {
        kind,
        severity: Severity::Note,
        cited: Cited::Names(first),
        message: format!("{cause}, so the changes are unknown."),
        advice: Some(
            "If that was not planned, find out why. Then compare two snapshots taken after it.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::Status;
    use crate::checks::testing::{
        IBSTATUS, assert_close, check, findings, mlx5, opa, port, report, ten_seconds,
    };

    #[test]
    fn drops_state_width_and_quality_are_judged() {
        let opainfo = |state: &str, sending: u8, quality: u8| {
            format!(
                "hfi1_0:1   PortGID:0xfe80:1\n   PortState:     {state}\n   LinkSpeed      Act: 25Gb   En: 25Gb\n   LinkWidth      Act: 4   En: 4\n   \
             LinkWidthDnGrd ActTx: {sending}  Rx: 4   En: 3,4\n   Xmit Data:  9000 MB Pkts:  9000000\n   Link Quality: {quality} (Word)\n"
            )
        };
        let down = "hfi1_0:1   PortGUID:0x1\n   PhysicalState: Polling\n";
        check(
            "link-stability",
            &CHECK,
            &[
                (opa("SwLinkDown 3"), ""),
                (opa("SwLinkDown 4"), "warning *"),
                (opa("DcLinkSeqCrc 10"), "note *"),
                (opainfo("Active", 4, 4), ""),
                (opainfo("Active", 4, 3), "warning *"),
                (opainfo("Active", 3, 5), "warning *"),
                (opainfo("Init", 4, 5), "warning *"),
                (down.into(), "warning *"),
                (opa("TxPkt 9, RxPkt 9") + down, "warning *"),
                ("Port0,2:\nTxPkt 5\nRxPkt 5\nSwLinkDown 0\n".into(), ""),
            ],
        );
        // At 75 Gb/s, 100 s of waiting stand against 133 s of sending.
        assert_close(
            port(&(opa("TxWords 312500000K, TxWait 80515298K") + &opainfo("Active", 3, 5)))
                .metrics
                .wait_ratio,
            3.0 / 7.0,
        );
    }

    #[test]
    fn an_unused_port_is_no_fault_unless_it_is_the_only_one() {
        let statuses = |text: &str| {
            report(text).hosts[0].ports.iter().map(|port| port.status).collect::<Vec<_>>()
        };
        let uncabled = "hfi1_1:1   PortGUID:0x1\n   PhysicalState: Offline\n   OfflineDisabledReason: No Loc Media\n";
        assert_eq!(statuses(&(opa("TxPkt 9, RxPkt 9") + uncabled)), [Status::Ok, Status::Unused]);
        assert_eq!(findings(&port(&opa("TxPkt 0, RxPkt 0"))), "warning link-stability");
    }

    #[test]
    fn a_link_whose_rate_fell_between_samples_is_a_warning() {
        let sample =
            |rate| format!("{}{}", IBSTATUS.replace("100 Gb", rate), mlx5("link_downed 0"));
        assert_eq!(
            port(&ten_seconds(&sample("100 Gb"), &sample("50 Gb"))).findings[0].title,
            "link rate fell"
        );
        assert_eq!(findings(&port(&ten_seconds(&sample("50 Gb"), &sample("100 Gb")))), "");
    }
}
