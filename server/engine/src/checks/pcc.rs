//! ⑰ The diagnostic counters of programmable congestion control.

use hfilens_base::text::{percent, whole};

use super::outcome::{Outcome, advice_for, listed, named};
use super::{Check, Threshold};
use crate::analysis::{PortView, Severity, per};
use crate::model::Reading;

pub(super) static CHECK: Check = Check {
    name: "pcc",
    title: "Programmable Congestion Control",
    formula: "lost / handled; dropped / generated",
    measures: "Congestion notices; events lost from the congestion-control queue, over those handled; and round-trip probes dropped, over those generated.",
    matters: "Lost events and probes are not lost data, but the algorithm steers worse without them. All zeros means that no such events were seen, which is no fault.",
    action: "Make the congestion-control program cheaper per event, or lower its event and probe rates.",
    source: "NVIDIA's documentation of the DOCA PCC counter tool. Several meanings are known only from the names.",
    thresholds: &[&WARNING_SHARE],
    applies: |port| port.counters.all().any(is_pcc),
    run,
};

static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-share",
    0.01,
    "Warning when lost events or dropped probes reach this share; any is a note.",
);

const LOST_EVENTS: [&str; 6] = [
    "SX_EVENT_WRED_DROP",
    "SX_RTT_EVENT_WRED_DROP",
    "ACK_EVENT_WRED_DROP",
    "NACK_EVENT_WRED_DROP",
    "CNP_EVENT_WRED_DROP",
    "RTT_EVENT_WRED_DROP",
];
const HANDLED_EVENTS: [&str; 2] = ["HANDLED_SXW_EVENTS", "HANDLED_RXT_EVENTS"];
const DROPPED_PROBES: [&str; 4] =
    ["DROP_RTT_PORT0_REQ", "DROP_RTT_PORT1_REQ", "DROP_RTT_PORT0_RES", "DROP_RTT_PORT1_RES"];
const GENERATED_PROBES: [&str; 4] =
    ["RTT_GEN_PORT0_REQ", "RTT_GEN_PORT1_REQ", "RTT_GEN_PORT0_RES", "RTT_GEN_PORT1_RES"];

fn is_pcc(reading: Reading<'_>) -> bool {
    reading.counter.entry.as_ref().is_some_and(|entry| entry.check.as_deref() == Some(CHECK.name))
}

/// PCC counters belong to no port, so the checks of a port have nothing to miss there.
pub(super) fn is_all_there_is(port: &PortView<'_>) -> bool {
    let mut known =
        port.counters.all().filter(|reading| reading.counter.entry.is_some()).peekable();
    known.peek().is_some() && known.all(is_pcc)
}

fn run(port: &PortView<'_>, out: &mut Outcome) {
    if port.counters.all().filter(|&reading| is_pcc(reading)).all(|reading| reading.raw == 0) {
        return out.state(|| "all zero: no such events were seen, which is no fault".into());
    }
    match port.counters.get("PCC_CNP_COUNT") {
        Some(notices) if notices.raw > 0 => {
            let message = format!("{}: congestion was signalled.", named(notices));
            out.flag(
                Severity::Note,
                "congestion notices",
                message,
                advice_for(notices),
                &[notices],
            );
        }
        Some(_) => out.state(|| "no congestion notices".into()),
        None => {}
    }
    let losses = [
        (&LOST_EVENTS[..], &HANDLED_EVENTS[..], "events lost from the queue", "handled"),
        (&DROPPED_PROBES[..], &GENERATED_PROBES[..], "round-trip probes dropped", "generated"),
    ];
    for (lost, all, title, verb) in losses {
        let Some(sum) = port.counters.sum(lost) else { continue };
        let counters = port.counters.nonzero(lost);
        let Some(&main) = counters.first() else {
            out.state(|| format!("no {title}"));
            continue;
        };
        let all = port.counters.sum(all);
        let share = per(Some(sum), all);
        let figures = share
            .zip(all)
            .map(|(share, all)| format!(" / {} {verb} = {}", whole(all), percent(share)));
        let message = format!(
            "{} {title}{} ({}).",
            whole(sum),
            figures.unwrap_or_default(),
            listed(&counters)
        );
        if all == Some(0.0) || share.is_some_and(|share| share >= port.limit(&WARNING_SHARE)) {
            out.flag(Severity::Warning, title, message, advice_for(main), &counters);
        } else {
            out.flag(
                Severity::Note,
                title,
                message,
                "Nothing yet. Query again under load to see whether the share grows.",
                &counters,
            );
        }
    }
    out.lacks("no counts of notices, lost events or dropped probes");
}
