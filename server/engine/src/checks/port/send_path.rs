//! ⑧ Waits inside the driver, before a packet reaches the link.

use hfilens_base::text::ratio;

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::{listed, named};
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::SendPath,
    title: "PIO & Driver Send Path",
    formula: "waits / packets sent",
    measures: "How often kernel senders slept in the driver (PioWait, PioDrain, TidWait, vTxWait, DmaWait), for each packet sent.",
    matters: "Frequent waits slow file systems and IP over the fabric. SendSched is normal under load, and the driver never counts KmemWait.",
    action: "Check first whether the link itself is waiting. If not, spread the load over more connections or send engines.",
    source: "Where the hfi1 driver increments each counter.",
    thresholds: &[&NOTE_RATE, &MIN_EVENTS],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.is_omni_path(),
    run,
};

static NOTE_RATE: Threshold =
    Threshold::ours("note-rate", 1e-3, "Note from this many waits a packet sent.");
static MIN_EVENTS: Threshold =
    Threshold::ours("min-events", 1000.0, "Ignore fewer waits than this.");

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(sum) = port.counters.sum(Role::DriverWaits) else {
        return out.lacks("no PioWait, PioDrain, TidWait or DmaWait");
    };
    let packets = port.metrics.tx_packets;
    let waits = port.counters.nonzero(&[Role::DriverWaits]);
    out.state(|| match per(Some(sum), packets) {
        _ if waits.is_empty() => "no sender waited in the driver".into(),
        Some(rate) => format!("{}: {} a packet", listed(&waits), ratio(rate)),
        None => listed(&waits),
    });
    if let Some(yields) = port.counters.get(Role::SendYields)
        && yields.raw > 0
    {
        out.remark(|| format!("{}: normal under load", named(yields)));
    }
    out.omit("KmemWait: no data, the driver never counts it");

    for &wait in &waits {
        let Some(rate) = per(Some(wait.count()), packets) else { continue };
        if wait.count() >= out.limit(&MIN_EVENTS) && rate >= out.limit(&NOTE_RATE) {
            out.flag(Flag {
                kind: FindingKind::DriverWaits,
                severity: Severity::Note,
                cited: Cited::Readings(&[wait]),
                message: format!("{} / packets sent = {}.", named(wait), ratio(rate)),
                advice: None,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, opa, port};

    #[test]
    fn frequent_waits_are_a_note() {
        check(
            "send-path",
            &CHECK,
            &[
                (opa("TxPkt 1000000, PioWait 0, KmemWait 0"), ""),
                (opa("TxPkt 1000000, PioDrain 467, SendSched 900000"), ""),
                (opa("TxPkt 1000000, DmaWait 5000"), "note *"),
            ],
        );
        assert!(port(&opa("TxPkt 5, KmemWait 0, SwLinkDown 0")).no_data.contains(&"send-path"));
    }
}
