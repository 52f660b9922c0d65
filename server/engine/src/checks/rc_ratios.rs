//! ⑩ Ratios that describe reliable connections, and their resends.

use hfilens_base::text::{percent, ratio};

use super::outcome::{Outcome, advice_for, graded, named};
use super::{Check, Threshold, on_omni_path};
use crate::analysis::{PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "rc-ratios",
    title: "RC Key Ratios",
    formula: "RcResend / TxPkt, and others",
    measures: "Packets sent for each acknowledgement; queued acknowledgements, RcQacks / (RcAcks + RcQacks); and RcResend, RcCrWait and DmaWait for each packet sent.",
    matters: "Only resends show a fault. TxPkt includes traffic that is never resent this way, so their true rate is at least the figure shown.",
    action: "Look for packet loss along the path, and for peers that hung or rebooted.",
    source: "Where the hfi1 driver increments each counter.",
    thresholds: &[&MIN_EVENTS, &NOTE_RESEND_RATE, &WARNING_RESEND_RATE],
    applies: on_omni_path,
    run,
};

static MIN_EVENTS: Threshold =
    Threshold::ours("min-events", 100.0, "Ignore fewer resends than this.");
static NOTE_RESEND_RATE: Threshold =
    Threshold::ours("note-resend-rate", 1e-6, "Note from this many resends a packet sent.");
static WARNING_RESEND_RATE: Threshold =
    Threshold::ours("warning-resend-rate", 1e-4, "Warning from this many resends a packet sent.");

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let (counters, packets) = (&port.counters, port.metrics.tx_packets);
    if let Some(resends) = counters.get("RcResend") {
        let rate = per(Some(resends.count()), packets);
        let figures = || match rate {
            _ if resends.raw == 0 => "no resends".into(),
            _ if resends.count() < port.limit(&MIN_EVENTS) => {
                format!("{}: too few to judge", named(resends))
            }
            Some(rate) => format!("{} / TxPkt = {}", named(resends), ratio(rate)),
            None => format!("{}, at an unknown rate", named(resends)),
        };
        out.state(figures);
        let limits = [
            (port.limit(&NOTE_RESEND_RATE), Severity::Note),
            (port.limit(&WARNING_RESEND_RATE), Severity::Warning),
        ];
        let severity = rate.map_or(Some(Severity::Note), |rate| graded(rate, limits));
        if let Some(severity) =
            severity.filter(|_| resends.raw > 0 && resends.count() >= port.limit(&MIN_EVENTS))
        {
            out.flag(
                severity,
                "resends",
                format!("{}.", figures()),
                advice_for(resends),
                &[resends],
            );
        }
    }
    let (acks, queued) = (counters.count("RcAcks"), counters.count("RcQacks"));
    if let Some(packets_per_ack) = per(packets, acks) {
        out.remark(|| format!("{} packets for each ACK", ratio(packets_per_ack)));
    }
    if let Some(share) = per(queued, acks.zip(queued).map(|(acks, queued)| acks + queued)) {
        out.remark(|| format!("queued ACKs: {} (deferred, not refused)", percent(share)));
    }
    for wait in counters.nonzero(&["RcCrWait", "DmaWait"]) {
        if let Some(rate) = per(Some(wait.count()), packets) {
            out.remark(|| format!("{} / TxPkt = {}", named(wait), ratio(rate)));
        }
    }
    out.lacks("no RcResend");
}
