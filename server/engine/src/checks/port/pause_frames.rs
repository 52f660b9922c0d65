//! (16) Ethernet flow control: who paused whom, and for how long.

use hfilens_base::text::{duration, percent};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::listed;
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::PauseFrames,
    title: "Pause Frames",
    formula: "time paused / interval",
    measures: "Pause frames received and sent, and the longest time that any priority was paused.",
    matters: "Pauses keep a lossless priority from dropping packets, and a few are normal. Received pauses hold this host back; sent pauses mean that it cannot keep up, and spread the delay through the network.",
    action: "For received pauses, look for the slow receiver or congested link behind the switch. For sent pauses, check this host's PCIe link and memory bandwidth.",
    source: "The mlx5 driver's documentation of its ethtool counters; durations are in microseconds.",
    thresholds: &[&WARNING_SHARE],
    on_unused_port: OnUnusedPort::Skip,
    applies,
    run,
};

static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-share",
    0.1,
    "Warning when pauses fill this share of an interval; any pause is a note.",
);

struct Side {
    frames: Role,
    time: Role,
    kind: FindingKind,
    who: &'static str,
}

static SIDES: [Side; 2] = [
    Side {
        frames: Role::PausesReceived,
        time: Role::TimePaused,
        kind: FindingKind::PausedBySwitch,
        who: "The switch paused this host",
    },
    Side {
        frames: Role::PausesSent,
        time: Role::TimePausing,
        kind: FindingKind::PausingSwitch,
        who: "This host paused the switch",
    },
];

impl Side {
    fn is_listed(&self, port: &PortView<'_>) -> bool {
        port.counters.has(self.frames) || port.counters.has(self.time)
    }
}

fn applies(port: &PortView<'_>) -> bool {
    port.link().is_ethernet || SIDES.iter().any(|side| side.is_listed(port))
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    for side in &SIDES {
        if side.is_listed(port) {
            judge(port, side, out);
        }
    }
    out.lacks("no pause counters; add `ethtool -S`");
}

fn judge(port: &PortView<'_>, side: &Side, out: &mut Outcome<'_>) {
    // Priorities are paused side by side, so their times do not add up.
    let longest = port.counters.nonzero(&[side.time]).first().copied();
    let mut cited = Vec::from_iter(longest);
    cited.extend(port.counters.nonzero(&[side.frames]));
    if cited.is_empty() {
        return out.state(|| format!("never {}", side.kind.title()));
    }

    let seconds = longest.and_then(|longest| port.seconds(longest));
    let share = if port.is_interval() { per(seconds, port.metrics.elapsed_seconds) } else { None };
    let mut what = side.who.to_owned();
    if let Some(seconds) = seconds {
        what += &format!(" for {}", duration(seconds));
    }
    if let Some(share) = share {
        what += &format!(", {} of the interval", percent(share));
    }
    let (severity, advice) = match share {
        Some(share) if share >= out.limit(&WARNING_SHARE) => (Severity::Warning, None),
        _ => (
            Severity::Note,
            Some(
                "Some pausing is normal. Compare two snapshots under load to see its share of the time.",
            ),
        ),
    };
    let flag = Flag {
        kind: side.kind,
        severity,
        cited: Cited::Readings(&cited),
        message: format!("{what} ({}).", listed(&cited)),
        advice,
    };
    let when_growing = format!(
        "Nothing for now: some pausing is normal. Act if it fills {} of the time under load.",
        percent(out.limit(&WARNING_SHARE))
    );
    out.flag_unconfirmed(flag, &when_growing);
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, mlx5, ten_seconds};

    #[test]
    fn pauses_are_judged_on_their_share_of_an_interval() {
        let paused = |microseconds: u32| {
            mlx5(&format!(
                "rx_prio3_pause 9, rx_prio3_pause_duration {microseconds}, tx_pause_ctrl_phy 0"
            ))
        };
        check(
            "pause-frames",
            &CHECK,
            &[
                (paused(5000), "note *"),
                (ten_seconds(&paused(0), &paused(900_000)), "note *, note *"),
                (ten_seconds(&paused(0), &paused(1_100_000)), "warning *, note *"),
            ],
        );
    }
}
