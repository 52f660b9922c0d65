//! ⑦ Loss and refusals on reliable connections.

use hfilens_base::text::{grouped, percent, ratio, whole};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::{listed, named};
use crate::window::{Direction, NAKS, PortView, RECEIVED, SENT, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::RcTransport,
    title: "RC Transport Health",
    formula: "NAKs / answers; losses / packets",
    measures: "On Omni-Path, NAKs = SeqNak + RnrNak + OtherNak, their rate = NAKs / (RcAcks + NAKs), and inbound loss = RcSeqNak / RxPkt. On ConnectX, timeouts, sequence errors and resends for each packet, broken connections, and completions that failed other than by being flushed.",
    matters: "Reliable connections carry file systems and IP over the fabric, and each loss stalls one. RcQacks are queued acknowledgements, not NAKs. MPI over PSM2 or OPX bypasses these counters.",
    action: "Sequence errors and timeouts mean lost packets: look at links and switches along the path. Not-ready and access errors come from the application.",
    source: "Where the hfi1 driver increments each counter, and NVIDIA's descriptions of hw_counters. No vendor gives a formula or a limit.",
    thresholds: &[
        &MIN_EVENTS,
        &NOTE_NAK_RATE,
        &WARNING_NAK_RATE,
        &WARNING_INBOUND_LOSS,
        &WARNING_RETRY_RATE,
    ],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| true,
    run,
};

static MIN_EVENTS: Threshold = Threshold::ours(
    "min-events",
    100.0,
    "Omni-Path: ignore fewer NAKs, losses or timeouts than this.",
);
static NOTE_NAK_RATE: Threshold =
    Threshold::ours("note-nak-rate", 1e-4, "Omni-Path: note from this NAK rate.");
static WARNING_NAK_RATE: Threshold =
    Threshold::ours("warning-nak-rate", 0.01, "Omni-Path: warning from this NAK rate.");
static WARNING_INBOUND_LOSS: Threshold = Threshold::ours(
    "warning-inbound-loss",
    1e-7,
    "Omni-Path: warning from this many sequence gaps a packet received.",
);
static WARNING_RETRY_RATE: Threshold = Threshold::ours(
    "warning-retry-rate",
    1e-6,
    "ConnectX: warning from this many timeouts, sequence errors and resends a packet; any is a note.",
);

/// ConnectX's signs of loss in one direction.
struct Retries {
    role: Role,
    direction: &'static Direction,
    kind: FindingKind,
}

static RETRIES: [Retries; 2] = [
    Retries { role: Role::OutboundRetries, direction: &SENT, kind: FindingKind::Resends },
    Retries { role: Role::InboundRetries, direction: &RECEIVED, kind: FindingKind::InboundLoss },
];

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if port.is_omni_path() {
        judge_naks(port, out);
        judge_gaps(port, out);
        judge_timeouts(port, out);
        return out.lacks("no RcAcks or NAK counters");
    }
    for retries in &RETRIES {
        judge_retries(port, retries, out);
    }
    judge_connections(port, out);
    judge_completions(port, Role::FailedRequests, Role::FlushedRequests, out);
    judge_completions(port, Role::FailedResponses, Role::FlushedResponses, out);
    out.lacks("no hw_counters; add `rdma statistic show`");
}

fn judge_naks(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(naks) = port.naks() else { return };
    let acks = port.counters.count(Role::Acks);
    if naks == 0.0 && acks == Some(0.0) {
        return out.omit("NAK rate: no data, nothing was sent over kernel RDMA connections");
    }
    let figures = || match (port.metrics.nak_rate, acks) {
        (Some(rate), Some(acks)) => {
            format!("{} NAKs / ({} RcAcks + NAKs) = {}", whole(naks), whole(acks), percent(rate))
        }
        _ => format!("{} NAKs, at an unknown rate: RcAcks is not here", whole(naks)),
    };
    let causes = port.counters.nonzero(&NAKS);
    let Some(&main) = causes.first() else { return out.state(figures) };
    if naks < out.limit(&MIN_EVENTS) {
        return out.state(|| format!("{}; too few to judge", figures()));
    }
    let severity = match port.metrics.nak_rate {
        Some(rate) if rate >= out.limit(&WARNING_NAK_RATE) => Severity::Warning,
        Some(rate) if rate < out.limit(&NOTE_NAK_RATE) => return out.state(figures),
        _ => Severity::Note,
    };
    out.state_of(&causes, figures);
    let cause = if main.counter.plays(Role::SequenceNaks) {
        "packets lost on the way out"
    } else if main.counter.plays(Role::NotReadyNaks) {
        "a peer with no receive buffers"
    } else {
        "requests that a peer rejected"
    };
    out.flag(Flag {
        kind: FindingKind::ManyNaks,
        severity,
        cited: Cited::Readings(&causes),
        message: format!("{}; mostly {}: {cause}.", figures(), named(main)),
        advice: None,
    });
}

fn judge_gaps(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(gaps) = port.counters.get(Role::InboundGaps) else { return };
    if gaps.raw == 0 {
        return out.state(|| "no inbound loss".into());
    }
    let Some(rate) = per(Some(gaps.count()), port.metrics.rx_packets) else {
        return out.state(|| named(gaps));
    };
    let figures = || format!("{} / RxPkt = {}", named(gaps), ratio(rate));
    out.state_of(&[gaps], figures);
    if gaps.count() >= out.limit(&MIN_EVENTS) && rate >= out.limit(&WARNING_INBOUND_LOSS) {
        out.flag(Flag {
            kind: FindingKind::InboundLoss,
            severity: Severity::Warning,
            cited: Cited::Readings(&[gaps]),
            message: format!("{}: packets go missing on the way in.", figures()),
            advice: None,
        });
    }
}

fn judge_timeouts(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(timeouts) = port.counters.get(Role::Timeouts) else { return };
    if timeouts.raw == 0 {
        return;
    }
    out.state_of(&[timeouts], || named(timeouts));
    if timeouts.count() >= out.limit(&MIN_EVENTS) {
        out.flag(Flag {
            kind: FindingKind::Timeouts,
            severity: Severity::Note,
            cited: Cited::Readings(&[timeouts]),
            message: format!("{}: peers did not answer in time.", named(timeouts)),
            advice: None,
        });
    }
}

fn judge_retries(port: &PortView<'_>, retries: &Retries, out: &mut Outcome<'_>) {
    let Some(sum) = port.counters.sum(retries.role) else { return };
    let verb = retries.direction.verb;
    if sum == 0.0 {
        return out.state(|| format!("no loss among packets {verb}"));
    }
    let rate = per(Some(sum), retries.direction.packets(&port.counters));
    let is_high = rate.is_some_and(|rate| rate >= out.limit(&WARNING_RETRY_RATE));
    let rate = match rate {
        Some(rate) => format!("{} a packet {verb}", ratio(rate)),
        None => "at an unknown rate: the packet count is not here".into(),
    };
    let cited = port.counters.nonzero(&[retries.role]);
    out.flag(Flag {
        kind: retries.kind,
        severity: if is_high { Severity::Warning } else { Severity::Note },
        cited: Cited::Readings(&cited),
        message: format!("{}; {rate}.", listed(&cited)),
        advice: None,
    });
}

fn judge_connections(port: &PortView<'_>, out: &mut Outcome<'_>) {
    for broken in port.counters.nonzero(&[Role::BrokenConnections]) {
        out.flag(Flag {
            kind: FindingKind::RetriesExceeded,
            severity: Severity::Warning,
            cited: Cited::Readings(&[broken]),
            message: format!("{}: connections failed after every retry.", named(broken)),
            advice: None,
        });
    }
    let not_ready = port.counters.nonzero(&[Role::ReceiverNotReady]);
    if !not_ready.is_empty() {
        out.flag(Flag {
            kind: FindingKind::ReceiverNotReady,
            severity: Severity::Note,
            cited: Cited::Readings(&not_ready),
            message: format!(
                "{}: messages came before a receive buffer was ready.",
                listed(&not_ready)
            ),
            advice: None,
        });
    }
}

/// Teardown flushes whatever is under way, and counts that as failed too.
fn judge_completions(port: &PortView<'_>, failed: Role, flushed: Role, out: &mut Outcome<'_>) {
    let (Some(failed), Some(flushed)) = (port.counters.get(failed), port.counters.get(flushed))
    else {
        return;
    };
    if failed.raw > flushed.raw {
        let rest = grouped(failed.raw - flushed.raw);
        out.flag(Flag {
            kind: FindingKind::FailedCompletions,
            severity: Severity::Note,
            cited: Cited::Readings(&[failed]),
            message: format!(
                "{} - {} = {rest} requests failed, other than at teardown.",
                named(failed),
                named(flushed)
            ),
            advice: None,
        });
    }
}

#[cfg(test)]
mod tests {

    use super::CHECK;
    use crate::checks::testing::{assert_close, check, mlx5, opa, port};

    #[test]
    fn omni_path_is_judged_on_naks_gaps_and_timeouts() {
        assert_close(
            port(&opa("RcAcks 900, SeqNak 60, RnrNak 40, RcQacks 5000")).metrics.nak_rate,
            0.1,
        );
        assert_eq!(port(&opa("RcAcks 0, SeqNak 0, RcSeqNak 0")).metrics.nak_rate, None);
        check(
            "rc-transport",
            &CHECK,
            &[
                (opa("RcAcks 0, SeqNak 0, RcSeqNak 0, RcQacks 5000"), ""),
                (opa("RcAcks 1, SeqNak 99"), ""),
                (opa("RcAcks 500000, RnrNak 100"), "note *"),
                (opa("RcAcks 900, SeqNak 60, RnrNak 40"), "warning *"),
                (opa("RxPkt 1100000K, RcSeqNak 100"), ""),
                (opa("RxPkt 900000000, RcSeqNak 100"), "warning *"),
                (opa("RcTimeOut 100"), "note *"),
            ],
        );
    }

    #[test]
    fn connectx_is_judged_on_retries_and_failures() {
        check(
            "rc-transport-connectx",
            &CHECK,
            &[
                (mlx5("port_xmit_packets 9000000, local_ack_timeout_err 8"), "note rc-transport"),
                (
                    mlx5("port_xmit_packets 9000000, local_ack_timeout_err 8, packet_seq_err 2"),
                    "warning rc-transport",
                ),
                (mlx5("req_transport_retries_exceeded 1"), "warning rc-transport"),
                (mlx5("out_of_sequence 0, resp_cqe_error 70, resp_cqe_flush_error 70"), ""),
                (
                    mlx5("resp_cqe_error 75, resp_cqe_flush_error 70, resp_remote_access_errors 5"),
                    "note rc-transport, note rc-transport",
                ),
            ],
        );
    }
}
