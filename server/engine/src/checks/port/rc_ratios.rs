//! ⑩ Ratios that describe reliable connections, and their resends.

use hfilens_base::text::{percent, ratio};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::named;
use crate::window::{PortView, per, share_of_both};

pub(super) static CHECK: Check = Check {
    name: CheckName::RcRatios,
    title: "RC Key Ratios",
    formula: "RcResend / TxPkt, and others",
    measures: "Packets sent for each acknowledgement; queued acknowledgements, RcQacks / (RcAcks + RcQacks); and RcResend, RcCrWait and DmaWait for each packet sent.",
    matters: "Only resends show a fault. TxPkt includes traffic that is never resent this way, so their true rate is at least the figure shown.",
    action: "Look for packet loss along the path, and for peers that hung or rebooted.",
    source: "Where the hfi1 driver increments each counter.",
    thresholds: &[&MIN_EVENTS, &NOTE_RESEND_RATE, &WARNING_RESEND_RATE],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.is_omni_path(),
    run,
};

static MIN_EVENTS: Threshold =
    Threshold::ours("min-events", 100.0, "Ignore fewer resends than this.");
static NOTE_RESEND_RATE: Threshold =
    Threshold::ours("note-resend-rate", 1e-6, "Note from this many resends a packet sent.");
static WARNING_RESEND_RATE: Threshold =
    Threshold::ours("warning-resend-rate", 1e-4, "Warning from this many resends a packet sent.");

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    judge_resends(port, out);

    let packets = port.metrics.tx_packets;
    let acks = port.counters.count(Role::Acks);
    if let Some(packets_per_ack) = per(packets, acks) {
        out.remark(|| format!("{} packets for each ACK", ratio(packets_per_ack)));
    }
    if let Some(share) = share_of_both(port.counters.count(Role::QueuedAcks), acks) {
        out.remark(|| format!("queued ACKs: {} (deferred, not refused)", percent(share)));
    }
    for wait in port.counters.nonzero(&[Role::ConnectionWaits]) {
        if let Some(rate) = per(Some(wait.count()), packets) {
            out.remark(|| format!("{} / TxPkt = {}", named(wait), ratio(rate)));
        }
    }
    out.lacks("no RcResend");
}

fn judge_resends(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(resends) = port.counters.get(Role::Resends) else { return };
    if resends.raw == 0 {
        return out.state(|| "no resends".into());
    }
    if resends.count() < out.limit(&MIN_EVENTS) {
        return out.state(|| format!("{}: too few to judge", named(resends)));
    }
    let rate = per(Some(resends.count()), port.metrics.tx_packets);
    let figures = || match rate {
        Some(rate) => format!("{} / TxPkt = {}", named(resends), ratio(rate)),
        None => format!("{}, at an unknown rate", named(resends)),
    };
    out.state_of(&[resends], figures);
    let severity = match rate {
        Some(rate) if rate >= out.limit(&WARNING_RESEND_RATE) => Severity::Warning,
        Some(rate) if rate < out.limit(&NOTE_RESEND_RATE) => return,
        _ => Severity::Note,
    };
    out.flag(Flag {
        kind: FindingKind::Resends,
        severity,
        cited: Cited::Readings(&[resends]),
        message: format!("{}.", figures()),
        advice: None,
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, opa};

    #[test]
    fn only_resends_are_a_fault() {
        check(
            "rc-ratios",
            &CHECK,
            &[
                (opa("TxPkt 1000000, RcResend 99, RcAcks 1000, RcQacks 3000, RcCrWait 10"), ""),
                (opa("TxPkt 50000000, RcResend 100"), "note *"),
                (opa("TxPkt 1000000, RcResend 100"), "warning *"),
            ],
        );
    }
}
