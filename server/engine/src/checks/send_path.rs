//! ⑧ Waits inside the driver, before a packet reaches the link.

use hfilens_base::text::ratio;

use super::outcome::{Outcome, advice_for, listed, named};
use super::{Check, Threshold, on_omni_path};
use crate::analysis::{PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "send-path",
    title: "PIO & Driver Send Path",
    formula: "waits / packets sent",
    measures: "How often kernel senders slept in the driver (PioWait, PioDrain, TidWait, vTxWait, DmaWait), for each packet sent.",
    matters: "Frequent waits slow file systems and IP over the fabric. SendSched is normal under load, and the driver never counts KmemWait.",
    action: "Check first whether the link itself is waiting. If not, spread the load over more connections or send engines.",
    source: "Where the hfi1 driver increments each counter.",
    thresholds: &[&NOTE_RATE, &MIN_EVENTS],
    applies: on_omni_path,
    run,
};

static NOTE_RATE: Threshold =
    Threshold::ours("note-rate", 1e-3, "Note from this many waits a packet sent.");
static MIN_EVENTS: Threshold =
    Threshold::ours("min-events", 1000.0, "Ignore fewer waits than this.");

const WAITS: [&str; 5] = ["PioWait", "PioDrain", "TidWait", "vTxWait", "DmaWait"];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    if port.counters.sum(&WAITS).is_none() {
        return out.lacks("no PioWait, PioDrain, TidWait or DmaWait");
    }
    let waits = port.counters.nonzero(&WAITS);
    out.state(|| match per(port.counters.sum(&WAITS), port.metrics.tx_packets) {
        _ if waits.is_empty() => "no sender waited in the driver".into(),
        Some(rate) => format!("{}: {} a packet", listed(&waits), ratio(rate)),
        None => listed(&waits),
    });
    if let Some(yields) = port.counters.get("SendSched").filter(|yields| yields.raw > 0) {
        out.remark(|| format!("{}: normal under load", named(yields)));
    }
    out.omit(|| "KmemWait: no data, the driver never counts it".into());
    for &wait in waits.iter().filter(|wait| wait.count() >= port.limit(&MIN_EVENTS)) {
        if let Some(rate) = per(Some(wait.count()), port.metrics.tx_packets)
            .filter(|&rate| rate >= port.limit(&NOTE_RATE))
        {
            let message = format!("{} / packets sent = {}.", named(wait), ratio(rate));
            out.flag(
                Severity::Note,
                "senders wait in the driver",
                message,
                advice_for(wait),
                &[wait],
            );
        }
    }
}
