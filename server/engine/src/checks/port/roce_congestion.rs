//! (15) RoCE's congestion marks and notices.

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::{listed, named};
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::RoceCongestion,
    title: "RoCE Congestion",
    formula: "ECN marks and notices",
    measures: "Packets that arrived marked and notices sent (congestion on the way to this host), and notices obeyed or ignored (congestion on the way from it).",
    matters: "Marks and notices are congestion control at work. Packets out of sequence beside them mean that it acts too late to prevent loss; ignored notices mean that it is off.",
    action: "Check the switches' ECN thresholds and PFC for the RoCE priority, and that every host reacts to notices.",
    source: "NVIDIA's descriptions of hw_counters.",
    thresholds: &[&MAX_OUT_OF_SEQUENCE],
    on_unused_port: OnUnusedPort::Skip,
    applies,
    run,
};

static MAX_OUT_OF_SEQUENCE: Threshold = Threshold::ours(
    "max-out-of-sequence",
    100.0,
    "Warning when out_of_sequence is above this beside marks or notices.",
);

struct Side {
    signs: Role,
    /// "To" or "from" this host.
    way: &'static str,
    advice: &'static str,
}

static SIDES: [Side; 2] = [
    Side {
        signs: Role::InboundCongestion,
        way: "to",
        advice: "Normal when many senders share one receiver. Act if out_of_sequence grows too.",
    },
    Side {
        signs: Role::OutboundCongestion,
        way: "from",
        advice: "This host is being slowed. If that hurts, find the busy receiver or link.",
    },
];

fn applies(port: &PortView<'_>) -> bool {
    port.link().is_ethernet
        || port.counters.has(Role::IgnoredNotices)
        || SIDES.iter().any(|side| port.counters.has(side.signs))
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    for side in &SIDES {
        if port.counters.has(side.signs) {
            judge(port, side, out);
        }
    }
    if let Some(ignored) = port.counters.get(Role::IgnoredNotices)
        && ignored.raw > 0
    {
        out.flag(Flag {
            kind: FindingKind::NoticesIgnored,
            severity: Severity::Warning,
            cited: Cited::Readings(&[ignored]),
            message: format!("{}: this host does not slow down when told to.", named(ignored)),
            advice: None,
        });
    }
    out.lacks("no np_ or rp_ counters; add `rdma statistic show`");
}

fn judge(port: &PortView<'_>, side: &Side, out: &mut Outcome<'_>) {
    let way = side.way;
    let mut signs = port.counters.nonzero(&[side.signs]);
    if signs.is_empty() {
        return out.state(|| format!("no congestion signalled on the way {way} this host"));
    }
    let congestion = format!("{}: congestion on the way {way} this host", listed(&signs));
    match port.counters.get(Role::OutOfSequence) {
        Some(loss) if loss.count() > out.limit(&MAX_OUT_OF_SEQUENCE) => {
            signs.push(loss);
            out.flag(Flag {
                kind: FindingKind::CongestionWithLoss,
                severity: Severity::Warning,
                cited: Cited::Readings(&signs),
                message: format!("{congestion}, and packets are lost too ({}).", named(loss)),
                advice: Some(CHECK.action),
            });
        }
        _ => out.flag(Flag {
            kind: FindingKind::CongestionSignalled,
            severity: Severity::Note,
            cited: Cited::Readings(&signs),
            message: format!("{congestion}."),
            advice: Some(side.advice),
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, mlx5};

    #[test]
    fn congestion_is_a_warning_only_with_loss() {
        check(
            "roce-congestion",
            &CHECK,
            &[
                (mlx5("np_cnp_sent 0, rp_cnp_handled 0"), ""),
                (mlx5("np_cnp_sent 50, rp_cnp_handled 7"), "note *, note *"),
                (mlx5("np_cnp_sent 50, out_of_sequence 101"), "warning *, note rc-transport"),
                (mlx5("rp_cnp_ignored 1"), "warning *"),
            ],
        );
    }
}
