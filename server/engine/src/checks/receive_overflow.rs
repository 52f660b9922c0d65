//! ⑫ Packets lost because a process did not empty its receive queue.

use hfilens_base::text::{ratio, whole};

use super::outcome::{Outcome, advice_for, listed};
use super::{Check, Threshold, once_a_unit};
use crate::analysis::{PortView, Severity, per};
use crate::model::Reading;

pub(super) static CHECK: Check = Check {
    name: "receive-overflow",
    title: "Receive Queue Overflow",
    formula: "RcvHdrOvr / RxPkt",
    measures: "Packets that found their receive context's queue full, for each packet that the unit received. CN5000 prints the same values under both ports; they are counted once.",
    matters: "The packets arrived intact and the host lost them, so they were sent again. It points to a process short of CPU time, not to the cable.",
    action: "Give each MPI rank a core of its own, keep other work off those cores, or raise the hfi1 module's rcvhdrcnt.",
    source: "The hfi1 driver reads one overflow register for each context, whatever the port.",
    thresholds: &[&WARNING_RATE],
    applies: once_a_unit,
    run,
};

static WARNING_RATE: Threshold = Threshold::ours(
    "warning-rate",
    1e-5,
    "Warning from this many overflows a packet received; any is a note.",
);

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let contexts = port.counters.nonzero(&["RcvHdrOvr{n}"]);
    let Some(&worst) = contexts.first() else {
        return match port.counters.each("RcvHdrOvr{n}").count() {
            0 => out.lacks("no RcvHdrOvr counters"),
            listed => out.state(|| {
                format!("no overflow in {}", hfilens_base::text::plural(listed, "receive context"))
            }),
        };
    };
    let lost: f64 = contexts.iter().map(Reading::count).sum();
    let received = port.metrics.rx_packets.map(|packets| packets + port.sibling_rx_packets);
    let rate = per(Some(lost), received);
    let figures = match rate.zip(received) {
        Some((rate, received)) => {
            format!("{} packets lost / {} received = {}", whole(lost), whole(received), ratio(rate))
        }
        None => format!("{} packets lost", whole(lost)),
    };
    let severity = if rate.is_some_and(|rate| rate >= port.limit(&WARNING_RATE)) {
        Severity::Warning
    } else {
        Severity::Note
    };
    out.flag(
        severity,
        "receive queue overflows",
        format!("{figures} ({}).", listed(&contexts)),
        advice_for(worst),
        &contexts,
    );
}
