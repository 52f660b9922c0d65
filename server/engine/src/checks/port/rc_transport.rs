//! ⑦ Loss and refusals on reliable connections.

use hfilens_base::text::{grouped, percent, ratio, whole};
use itertools::Itertools;

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::unrated::{Graded, Unrated};
use crate::checks::words::{listed, named};
use crate::model::Reading;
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
        &TIMEOUTS_A_SECOND,
        &TIMEOUTS_IN_ALL,
        &RETRIES_A_SECOND,
        &RETRIES_IN_ALL,
    ],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| true,
    run,
};

static MIN_EVENTS: Threshold = Threshold::ours(
    "min-events",
    100.0,
    "Omni-Path: ignore fewer NAKs than this, and fewer losses or timeouts where packets are counted.",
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

static TIMEOUTS_A_SECOND: Threshold = Threshold::ours(
    "warning-timeouts-a-second",
    1.0,
    "With no count of packets: warning from this many timeouts a second…",
);
static TIMEOUTS_IN_ALL: Threshold =
    Threshold::ours("warning-timeouts", 1e5, "…or, with no interval, this many in all.");
static RETRIES_A_SECOND: Threshold = Threshold::ours(
    "warning-retries-a-second",
    100.0,
    "With no count of packets: warning from this many sequence errors and resends a second…",
);
static RETRIES_IN_ALL: Threshold =
    Threshold::ours("warning-retries", 1e7, "…or, with no interval, this many in all.");

/// Each timeout stalls a connection for far longer than a resend does.
static UNRATED_TIMEOUTS: Unrated =
    Unrated { a_second: &TIMEOUTS_A_SECOND, in_all: &TIMEOUTS_IN_ALL };
static UNRATED_RETRIES: Unrated = Unrated { a_second: &RETRIES_A_SECOND, in_all: &RETRIES_IN_ALL };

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
        let Graded { severity, figures } = UNRATED_RETRIES.grade(gaps.count(), port, out);
        if severity == Severity::Note {
            return out.state(|| named(gaps));
        }
        return out.flag(Flag {
            kind: FindingKind::InboundLoss,
            severity,
            cited: Cited::Readings(&[gaps]),
            message: format!("{}{figures}: packets go missing on the way in.", named(gaps)),
            advice: None,
        });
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
    let severity = match port.metrics.tx_packets {
        Some(packets) if packets > 0.0 => Severity::Note,
        _ => UNRATED_TIMEOUTS.grade(timeouts.count(), port, out).severity,
    };
    if severity > Severity::Note || timeouts.count() >= out.limit(&MIN_EVENTS) {
        out.flag(Flag {
            kind: FindingKind::Timeouts,
            severity,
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
        // A counter that is absent may be the one that shows the loss.
        let zeros =
            port.counters.each(retries.role).sorted_by_key(|zero| zero.counter.preference());
        return out.state(|| format!("packets {verb}: {}", listed(&zeros.collect::<Vec<_>>())));
    }
    let cited = port.counters.nonzero(&[retries.role]);
    let Graded { severity, figures } =
        match per(Some(sum), retries.direction.packets(&port.counters)) {
            Some(rate) => {
                let figures = format!("; {} a packet {verb}", ratio(rate));
                Graded::against(rate, out.limit(&WARNING_RETRY_RATE), figures)
            }
            None => grade_unrated(port, &cited, out),
        };
    out.flag(Flag {
        kind: retries.kind,
        severity,
        cited: Cited::Readings(&cited),
        message: format!("{}{figures}.", listed(&cited)),
        advice: None,
    });
}

/// By the timeouts among them, unless all together are worse.
fn grade_unrated(port: &PortView<'_>, retries: &[Reading<'_>], out: &Outcome<'_>) -> Graded {
    let all = UNRATED_RETRIES.grade(retries.iter().map(Reading::count).sum(), port, out);
    let Some(timeouts) = retries.iter().find(|found| found.counter.plays(Role::AckTimeouts)) else {
        return all;
    };
    let Graded { severity, figures } = UNRATED_TIMEOUTS.grade(timeouts.count(), port, out);
    if severity < all.severity {
        return all;
    }
    if retries.len() == 1 {
        return Graded { severity, figures };
    }
    Graded { severity, figures: format!(". That is {} timeouts{figures}", grouped(timeouts.raw)) }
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
    use crate::checks::testing::{assert_close, check, mlx5, opa, port, ten_seconds};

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
    fn losses_with_no_packet_count_are_judged_on_their_number() {
        let grown = |form: fn(&str) -> String, name: &str, by: u32| {
            ten_seconds(&form(&format!("{name} 0")), &form(&format!("{name} {by}")))
        };
        check(
            "rc-transport-unrated",
            &CHECK,
            &[
                (mlx5("duplicate_request 0"), ""),
                (mlx5("local_ack_timeout_err 99999"), "note *"),
                (mlx5("local_ack_timeout_err 100000"), "warning *"),
                (mlx5("out_of_sequence 9999999"), "note *"),
                (mlx5("out_of_sequence 10000000"), "warning *"),
                (grown(mlx5, "local_ack_timeout_err", 9), "note *"),
                (grown(mlx5, "local_ack_timeout_err", 10), "warning *, note *"),
                (grown(mlx5, "packet_seq_err", 999), "note *"),
                (grown(mlx5, "packet_seq_err", 1000), "warning *, note *"),
                (grown(opa, "RcTimeOut", 9), ""),
                (grown(opa, "RcTimeOut", 10), "warning *"),
                (grown(opa, "RcSeqNak", 999), ""),
                (grown(opa, "RcSeqNak", 1000), "warning *"),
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
