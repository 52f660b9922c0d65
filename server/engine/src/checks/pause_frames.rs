//! ⑯ Ethernet flow control: who paused whom, and for how long.

use hfilens_base::text::{duration, percent};

use super::outcome::{Outcome, advice_for, listed};
use super::{Check, Threshold};
use crate::analysis::{Basis, PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "pause-frames",
    title: "Pause Frames",
    formula: "time paused / interval",
    measures: "Pause frames received and sent, and the longest time that any priority was paused.",
    matters: "Pauses keep a lossless priority from dropping packets, and a few are normal. Received pauses hold this host back; sent pauses mean that it cannot keep up, and spread the delay through the network.",
    action: "For received pauses, look for the slow receiver or congested link behind the switch. For sent pauses, check this host's PCIe link and memory bandwidth.",
    source: "The mlx5 driver's documentation of its ethtool counters; durations are in microseconds.",
    thresholds: &[&WARNING_SHARE],
    applies: |port| port.link.is_ethernet || SIDES.iter().any(|side| side.is_listed(port)),
    run,
};

static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-share",
    0.1,
    "Warning when pauses fill this share of an interval; any pause is a note.",
);

struct Side {
    frames: [&'static str; 3],
    durations: [&'static str; 2],
    title: &'static str,
    who: &'static str,
}

static SIDES: [Side; 2] = [
    Side {
        frames: ["rx_pause_ctrl_phy", "rx_global_pause", "rx_prio{n}_pause"],
        durations: ["rx_global_pause_duration", "rx_prio{n}_pause_duration"],
        title: "paused by the switch",
        who: "The switch paused this host",
    },
    Side {
        frames: ["tx_pause_ctrl_phy", "tx_global_pause", "tx_prio{n}_pause"],
        durations: ["tx_global_pause_duration", "tx_prio{n}_pause_duration"],
        title: "pausing the switch",
        who: "This host paused the switch",
    },
];

impl Side {
    fn is_listed(&self, port: &PortView<'_>) -> bool {
        self.frames
            .iter()
            .chain(&self.durations)
            .any(|name| port.counters.each(name).next().is_some())
    }
}

fn run(port: &PortView<'_>, out: &mut Outcome) {
    for side in SIDES.iter().filter(|side| side.is_listed(port)) {
        // Priorities are paused side by side, so their times do not add up.
        let longest = port.counters.nonzero(&side.durations).first().copied();
        let counters: Vec<_> =
            longest.into_iter().chain(port.counters.nonzero(&side.frames)).collect();
        let Some(&main) = counters.first() else {
            out.state(|| format!("never {}", side.title));
            continue;
        };
        let seconds = longest.and_then(|longest| port.seconds(longest));
        let share =
            per(seconds, port.metrics.elapsed_seconds).filter(|_| port.basis == Basis::Interval);
        let how_long =
            seconds.map(|seconds| format!(" for {}", duration(seconds))).unwrap_or_default();
        let of_interval =
            share.map(|share| format!(", {} of the interval", percent(share))).unwrap_or_default();
        let message = format!("{}{how_long}{of_interval} ({}).", side.who, listed(&counters));
        if share.is_some_and(|share| share >= port.limit(&WARNING_SHARE)) {
            out.flag(Severity::Warning, side.title, message, advice_for(main), &counters);
        } else {
            out.flag(
                Severity::Note,
                side.title,
                message,
                "Some pausing is normal. Compare two snapshots under load to see its share of the time.",
                &counters,
            );
        }
    }
    out.lacks("no pause counters; add `ethtool -S`");
}
