//! (12) Packets lost because a process did not empty its receive queue.

use hfilens_base::text::{plural, ratio, whole};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::listed;
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::ReceiveOverflow,
    title: "Receive Queue Overflow",
    formula: "RcvHdrOvr / RxPkt",
    measures: "Packets that found their receive context's queue full, for each packet that the unit received. CN5000 prints the same values under both ports; they are counted once.",
    matters: "The packets arrived intact and the host lost them, so they were sent again. It points to a process short of CPU time, not to the cable.",
    action: "Give each MPI rank a core of its own, keep other work off those cores, or raise the hfi1 module's rcvhdrcnt.",
    source: "The hfi1 driver reads one overflow register for each context, whatever the port.",
    thresholds: &[&WARNING_RATE],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.is_omni_path() && port.standing.owns_unit,
    run,
};

static WARNING_RATE: Threshold = Threshold::ours(
    "warning-rate",
    1e-5,
    "Warning from this many overflows a packet received; any is a note.",
);

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(lost) = port.counters.sum(Role::ReceiveOverflows) else {
        return out.lacks("no RcvHdrOvr counters");
    };
    if lost == 0.0 {
        return out.state(|| {
            let contexts = port.counters.each(Role::ReceiveOverflows).count();
            format!("no overflow in {}", plural(contexts, "receive context"))
        });
    }
    let received = port.metrics.rx_packets.map(|packets| packets + port.sibling_rx_packets);
    let rate = per(Some(lost), received);
    let mut figures = format!("{} packets lost", whole(lost));
    if let (Some(rate), Some(received)) = (rate, received) {
        figures += &format!(" / {} received = {}", whole(received), ratio(rate));
    }
    let is_serious = rate.is_some_and(|rate| rate >= out.limit(&WARNING_RATE));
    let contexts = port.counters.nonzero(&[Role::ReceiveOverflows]);
    out.flag(Flag {
        kind: FindingKind::ReceiveOverflow,
        severity: if is_serious { Severity::Warning } else { Severity::Note },
        cited: Cited::Readings(&contexts),
        message: format!("{figures} ({}).", listed(&contexts)),
        advice: None,
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, findings, opa, report};

    #[test]
    fn overflows_are_judged_once_a_unit() {
        check(
            "receive-overflow",
            &CHECK,
            &[
                (opa("RxPkt 1000000, RcvHdrOvr0 0"), ""),
                (opa("RxPkt 1000000, RcvHdrOvr3 9"), "note *"),
                (opa("RxPkt 1000000, RcvHdrOvr3 9, RcvHdrOvr4 2"), "warning *"),
            ],
        );
        let both =
            report("Port0,1:\nRxPkt 500000\nRcvHdrOvr3 9\nPort0,2:\nRxPkt 500000\nRcvHdrOvr3 9\n");
        assert_eq!(
            both.hosts[0].ports.iter().map(findings).collect::<Vec<_>>(),
            ["note receive-overflow", ""]
        );
    }
}
