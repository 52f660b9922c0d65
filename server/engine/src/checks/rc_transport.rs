//! ⑦ Loss and refusals on reliable connections.

use hfilens_base::text::{percent, ratio, whole};

use super::outcome::{Outcome, advice_for, graded, listed, named};
use super::{Check, Threshold, always};
use crate::analysis::{NAKS, PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "rc-transport",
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
    applies: always,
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

const OUTBOUND_RETRIES: [&str; 5] = [
    "local_ack_timeout_err",
    "packet_seq_err",
    "implied_nak_seq_err",
    "roce_adp_retrans",
    "roce_adp_retrans_to",
];
const INBOUND_RETRIES: [&str; 2] = ["out_of_sequence", "duplicate_request"];
const BROKEN_CONNECTIONS: [&str; 2] =
    ["req_transport_retries_exceeded", "req_rnr_retries_exceeded"];
const NOT_READY: [&str; 2] = ["out_of_buffer", "rnr_nak_retry_err"];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    if port.is_omni_path() {
        judge_naks(port, out);
        judge_losses(port, out);
        out.lacks("no RcAcks or NAK counters");
    } else {
        judge_retries(port, &OUTBOUND_RETRIES, port.metrics.tx_packets, "sent", out);
        judge_retries(port, &INBOUND_RETRIES, port.metrics.rx_packets, "received", out);
        judge_failures(port, out);
        out.lacks("no hw_counters; add `rdma statistic show`");
    }
}

fn judge_naks(port: &PortView<'_>, out: &mut Outcome) {
    let Some(naks) = port.counters.sum(&NAKS) else { return };
    let acks = port.counters.count("RcAcks");
    if (naks, acks) == (0.0, Some(0.0)) {
        return out
            .omit(|| "NAK rate: no data, nothing was sent over kernel RDMA connections".into());
    }
    let figures = || match (port.metrics.nak_rate, acks) {
        (Some(rate), Some(acks)) => {
            format!("{} NAKs / ({} RcAcks + NAKs) = {}", whole(naks), whole(acks), percent(rate))
        }
        _ => format!("{} NAKs, at an unknown rate: RcAcks is not here", whole(naks)),
    };
    let is_too_few = naks > 0.0 && naks < port.limit(&MIN_EVENTS);
    out.state(|| if is_too_few { format!("{}; too few to judge", figures()) } else { figures() });
    let limits = [
        (port.limit(&NOTE_NAK_RATE), Severity::Note),
        (port.limit(&WARNING_NAK_RATE), Severity::Warning),
    ];
    let severity = port.metrics.nak_rate.map_or(Some(Severity::Note), |rate| graded(rate, limits));
    let causes = port.counters.nonzero(&NAKS);
    if let (Some(severity), Some(&main), true) =
        (severity, causes.first(), naks >= port.limit(&MIN_EVENTS))
    {
        let cause = match main.name() {
            "SeqNak" => "packets lost on the way out",
            "RnrNak" => "a peer with no receive buffers",
            _ => "requests that a peer rejected",
        };
        let message = format!("{}; mostly {}: {cause}.", figures(), named(main));
        out.flag(severity, "many NAKs", message, advice_for(main), &causes);
    }
}

fn judge_losses(port: &PortView<'_>, out: &mut Outcome) {
    if let Some(gaps) = port.counters.get("RcSeqNak") {
        let rate = per(Some(gaps.count()), port.metrics.rx_packets).filter(|_| gaps.raw > 0);
        let figures = || {
            format!(
                "{}{}",
                named(gaps),
                rate.map(|rate| format!(" / RxPkt = {}", ratio(rate))).unwrap_or_default()
            )
        };
        out.state(|| if gaps.raw == 0 { "no inbound loss".into() } else { figures() });
        if gaps.count() >= port.limit(&MIN_EVENTS)
            && rate.is_some_and(|rate| rate >= port.limit(&WARNING_INBOUND_LOSS))
        {
            out.flag(
                Severity::Warning,
                "inbound packet loss",
                format!("{}: packets go missing on the way in.", figures()),
                advice_for(gaps),
                &[gaps],
            );
        }
    }
    if let Some(timeouts) = port.counters.get("RcTimeOut").filter(|timeouts| timeouts.raw > 0) {
        out.state(|| named(timeouts));
        if timeouts.count() >= port.limit(&MIN_EVENTS) {
            let message = format!("{}: peers did not answer in time.", named(timeouts));
            out.flag(Severity::Note, "timeouts", message, advice_for(timeouts), &[timeouts]);
        }
    }
}

fn judge_retries(
    port: &PortView<'_>,
    names: &[&str],
    packets: Option<f64>,
    verb: &str,
    out: &mut Outcome,
) {
    let Some(sum) = port.counters.sum(names) else { return };
    let retries = port.counters.nonzero(names);
    let Some(&main) = retries.first() else {
        return out.state(|| format!("no loss among packets {verb}"));
    };
    let rate = per(Some(sum), packets);
    let is_high = rate.is_some_and(|rate| rate >= port.limit(&WARNING_RETRY_RATE));
    let rate = rate.map_or_else(
        || "at an unknown rate: the packet count is not here".into(),
        |rate| format!("{} a packet {verb}", ratio(rate)),
    );
    let title = if verb == "sent" { "resends" } else { "inbound packet loss" };
    out.flag(
        if is_high { Severity::Warning } else { Severity::Note },
        title,
        format!("{}; {rate}.", listed(&retries)),
        advice_for(main),
        &retries,
    );
}

fn judge_failures(port: &PortView<'_>, out: &mut Outcome) {
    for broken in port.counters.nonzero(&BROKEN_CONNECTIONS) {
        let message = format!("{}: connections failed after every retry.", named(broken));
        out.flag(Severity::Warning, "retries exceeded", message, advice_for(broken), &[broken]);
    }
    if let not_ready @ &[main, ..] = &port.counters.nonzero(&NOT_READY)[..] {
        let message =
            format!("{}: messages came before a receive buffer was ready.", listed(not_ready));
        out.flag(Severity::Note, "receiver not ready", message, advice_for(main), not_ready);
    }
    for (failed, flushed) in
        [("req_cqe_error", "req_cqe_flush_error"), ("resp_cqe_error", "resp_cqe_flush_error")]
    {
        if let Some((failed, flushed)) =
            port.counters.get(failed).zip(port.counters.get(flushed)).filter(|(a, b)| a.raw > b.raw)
        {
            let rest = whole(failed.count() - flushed.count());
            let message = format!(
                "{} - {} = {rest} requests failed, other than at teardown.",
                named(failed),
                named(flushed)
            );
            out.flag(Severity::Note, "failed completions", message, advice_for(failed), &[failed]);
        }
    }
}
