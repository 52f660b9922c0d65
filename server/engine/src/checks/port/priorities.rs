//! (21) Which Ethernet priority carries the traffic.

use hfilens_base::text::{bytes, percent};
use itertools::Itertools;

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::Priorities,
    title: "Traffic by Priority",
    formula: "one priority's bytes / all",
    measures: "Each Ethernet priority's share of the bytes, and which priorities have flow control (PFC): the driver lists pause counters only for those.",
    matters: "RoCE is lossless only on a priority with PFC. Traffic that is not marked goes on priority 0, whatever the switches are set up for.",
    action: "Mark RDMA traffic for the lossless priority: set the traffic class in the application (such as `NCCL_IB_TC`) or with `cma_roce_tos`, and check that adapter and switch trust the same field (`mlnx_qos`).",
    source: "The mlx5 driver's ethtool counters.",
    thresholds: &[&MIN_LOSSLESS_SHARE],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| BYTES.iter().any(|&role| port.counters.has(role)),
    run,
};

static MIN_LOSSLESS_SHARE: Threshold = Threshold::ours(
    "min-lossless-share",
    0.5,
    "Note when the priorities with PFC carry less than this share of the RDMA bytes.",
);

const BYTES: [Role; 2] = [Role::PriorityBytesReceived, Role::PriorityBytesSent];

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    for (role, verb) in BYTES.into_iter().zip(["received", "sent"]) {
        match port.counters.sum(role) {
            Some(0.0) => out.state(|| format!("nothing {verb}")),
            Some(all) => {
                out.state(|| format!("{} {verb}: {}", bytes(all), shares(port, role, all)))
            }
            None => {}
        }
    }
    let pauses = port.counters.each(Role::PausesReceived);
    let lossless: Vec<_> = pauses.filter_map(|pauses| pauses.counter.index).sorted().collect();
    if !lossless.is_empty() {
        judge_lossless(port, &lossless, out);
    }
}

fn shares(port: &PortView<'_>, role: Role, all: f64) -> String {
    let mut shares = Vec::new();
    for priority in port.counters.nonzero(&[role]) {
        let number = priority.counter.index.unwrap_or(0);
        shares.push(format!("{} on priority {number}", percent(priority.count() / all)));
    }
    shares.join(", ")
}

fn judge_lossless(port: &PortView<'_>, lossless: &[u32], out: &mut Outcome<'_>) {
    let numbers = lossless.iter().join(", ");
    out.remark(|| format!("PFC is on for priority {numbers}"));
    let mut protected = 0.0;
    for role in BYTES {
        for &number in lossless {
            // A count that grep left out is not zero.
            let Some(carried) = port.counters.lane(role, number) else { return };
            protected += carried.count();
        }
    }
    let rdma = port.counters.sum(Role::RdmaBytes).unwrap_or(0.0);
    let busiest = port.counters.nonzero(&BYTES);
    if let Some(most) = busiest.first()
        && protected < rdma * out.limit(&MIN_LOSSLESS_SHARE)
    {
        out.flag(Flag {
            kind: FindingKind::RdmaWithoutPfc,
            severity: Severity::Note,
            cited: Cited::Readings(&busiest[..1]),
            message: format!(
                "RDMA moved {}, but priority {numbers}, which has PFC, carried {}. Most traffic is on priority {}.",
                bytes(rdma),
                bytes(protected),
                most.counter.index.unwrap_or(0)
            ),
            advice: Some(CHECK.action),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, mlx5};

    #[test]
    fn rdma_outside_the_lossless_priority_is_a_note() {
        let with_pfc = |protected: u32| {
            mlx5(&format!(
                "rx_vport_rdma_unicast_bytes 1000, rx_prio0_bytes 900, rx_prio3_bytes {protected}, \
                 tx_prio3_bytes 0, rx_prio3_pause 0"
            ))
        };
        check(
            "priorities",
            &CHECK,
            &[
                (
                    mlx5(
                        "rx_vport_rdma_unicast_bytes 1000, rx_prio0_bytes 3000, rx_prio5_bytes 1000",
                    ),
                    "",
                ),
                (with_pfc(500), ""),
                (with_pfc(499), "note *"),
            ],
        );
    }
}
