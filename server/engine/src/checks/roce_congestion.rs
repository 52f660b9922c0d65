//! ⑮ RoCE's congestion marks and notices.

use super::outcome::{Outcome, advice_for, listed, named};
use super::{Check, Threshold};
use crate::analysis::{PortView, Severity};

pub(super) static CHECK: Check = Check {
    name: "roce-congestion",
    title: "RoCE Congestion",
    formula: "ECN marks and notices",
    measures: "Packets that arrived marked and notices sent (congestion on the way to this host), and notices obeyed or ignored (congestion on the way from it).",
    matters: "Marks and notices are congestion control at work. Packets out of sequence beside them mean that it acts too late to prevent loss; ignored notices mean that it is off.",
    action: "Check the switches' ECN thresholds and PFC for the RoCE priority, and that every host reacts to notices.",
    source: "NVIDIA's descriptions of hw_counters.",
    thresholds: &[&MAX_OUT_OF_SEQUENCE],
    applies: |port| {
        port.link.is_ethernet
            || [&INBOUND[..], &OUTBOUND, &["rp_cnp_ignored"]]
                .iter()
                .any(|names| port.counters.sum(names).is_some())
    },
    run,
};

static MAX_OUT_OF_SEQUENCE: Threshold = Threshold::ours(
    "max-out-of-sequence",
    100.0,
    "Warning when out_of_sequence is above this beside marks or notices.",
);

const INBOUND: [&str; 4] =
    ["np_ecn_marked_roce_packets", "np_cnp_sent", "cc_rx_ce_pkts", "cc_tx_cnp_pkts"];
const OUTBOUND: [&str; 2] = ["rp_cnp_handled", "cc_rx_cnp_pkts"];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let counters = &port.counters;
    let loss = counters
        .get("out_of_sequence")
        .filter(|loss| loss.count() > port.limit(&MAX_OUT_OF_SEQUENCE));
    let sides = [
        (
            &INBOUND[..],
            "to",
            "Normal when many senders share one receiver. Act if out_of_sequence grows too.",
        ),
        (
            &OUTBOUND[..],
            "from",
            "This host is being slowed. If that hurts, find the busy receiver or link.",
        ),
    ];
    for (names, way, advice) in sides {
        let mut signs = counters.nonzero(names);
        if signs.is_empty() {
            if counters.sum(names).is_some() {
                out.state(|| format!("no congestion signalled on the way {way} this host"));
            }
            continue;
        }
        let message = format!("{}: congestion on the way {way} this host", listed(&signs));
        if let Some(loss) = loss {
            signs.push(loss);
            let message = format!("{message}, and packets are lost too ({}).", named(loss));
            out.flag(Severity::Warning, "congestion with loss", message, CHECK.action, &signs);
        } else {
            out.flag(Severity::Note, "congestion signalled", format!("{message}."), advice, &signs);
        }
    }
    if let Some(ignored) = counters.get("rp_cnp_ignored").filter(|ignored| ignored.raw > 0) {
        let message = format!("{}: this host does not slow down when told to.", named(ignored));
        out.flag(
            Severity::Warning,
            "congestion notices ignored",
            message,
            advice_for(ignored),
            &[ignored],
        );
    }
    out.lacks("no np_ or rp_ counters; add `rdma statistic show`");
}
