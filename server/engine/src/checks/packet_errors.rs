//! ⑥ Packets that were corrupt, malformed, refused or dropped.

use hfilens_base::text::{ratio, whole};

use super::outcome::{Outcome, advice_for, graded, listed, named};
use super::{Check, Threshold, always};
use crate::analysis::{CORRUPT_PACKETS, PortView, Severity, per};

pub(super) static CHECK: Check = Check {
    name: "packet-errors",
    title: "Error Rates",
    formula: "errors / packets received",
    measures: "Corrupt packets for each packet received (RxICrcErr; on ConnectX, rx_icrc_encapsulated and port_rcv_errors), the vendor's error counts, and every other length error, discard and drop.",
    matters: "A corrupt packet has failed end to end, after the link's own repairs. Its rate is not a bit error rate, and does not say which link on the path is at fault.",
    action: "Compare two snapshots to see whether it is current. Then check this link's quality, and look for the bad link with `opareport -o errors` or `ibqueryerrors`.",
    source: "The counts are the limits of the Omni-Path tools' opamon.conf; they are applied to InfiniBand's counters of the same meaning too.",
    thresholds: &[
        &WARNING_RATE,
        &ERROR_RATE,
        &ERROR_MIN_EVENTS,
        &MAX_PORT_ERRORS,
        &MAX_CONSTRAINT_ERRORS,
        &NOTE_DROPS,
        &NOTE_DROP_RATE,
    ],
    applies: always,
    run,
};

static WARNING_RATE: Threshold = Threshold::ours(
    "warning-rate",
    1e-8,
    "Warning from this many corrupt packets a packet; any is a note.",
);
static ERROR_RATE: Threshold =
    Threshold::ours("error-rate", 1e-6, "Error from this many corrupt packets a packet.");
static ERROR_MIN_EVENTS: Threshold = Threshold::ours(
    "error-min-events",
    5.0,
    "Fewer corrupt packets than this are at most a warning.",
);
static MAX_PORT_ERRORS: Threshold = Threshold::vendors(
    "max-port-errors",
    1.0,
    "Warning above this many receive errors, configuration errors or buffer overruns.",
);
static MAX_CONSTRAINT_ERRORS: Threshold = Threshold::vendors(
    "max-constraint-errors",
    10.0,
    "Warning above this many partition violations.",
);
static NOTE_DROPS: Threshold = Threshold::ours(
    "note-drops",
    100.0,
    "Note from this many packets dropped in software (PktDrop)…",
);
static NOTE_DROP_RATE: Threshold =
    Threshold::ours("note-drop-rate", 1e-9, "…and this many a packet received.");

/// Each tool's name for one count, a title, and its limit.
static LIMITED: [(&[&str], &str, &Threshold); 5] = [
    (&["DcRecvErr", "Rcv Errors"], "receive errors", &MAX_PORT_ERRORS),
    (&["DcFmCfgErr", "FM Config Errors"], "link settings disagree", &MAX_PORT_ERRORS),
    (
        &["RcvOverflow", "Exc. Buffer Overrun", "excessive_buffer_overrun_errors"],
        "input buffer overruns",
        &MAX_PORT_ERRORS,
    ),
    (
        &["XmitCstrErr", "Xmit Constraint", "port_xmit_constraint_errors"],
        "sends refused by partition",
        &MAX_CONSTRAINT_ERRORS,
    ),
    (
        &["RcvCstrErr", "Rcv Constraint", "port_rcv_constraint_errors"],
        "packets refused by partition",
        &MAX_CONSTRAINT_ERRORS,
    ),
];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    judge_corrupt(port, &CORRUPT_PACKETS, out);
    // On hfi1 this file is DcRecvErr, for which the vendor has a count.
    if port.is_omni_path() && port.counters.get("DcRecvErr").is_none() {
        judge_count(port, &["port_rcv_errors"], "receive errors", &MAX_PORT_ERRORS, out);
    } else if !port.is_omni_path() {
        judge_corrupt(port, &["port_rcv_errors"], out);
    }
    for (names, title, limit) in LIMITED {
        judge_count(port, names, title, limit, out);
    }
    judge_drops(port, out);
    let mut others = port.counters.all().filter(|reading| {
        reading
            .counter
            .entry
            .as_ref()
            .is_some_and(|entry| entry.check.as_deref() == Some(CHECK.name))
            && reading.name() != "PktDrop"
    });
    if let Some(first) = others.next() {
        out.state(|| {
            let all: Vec<_> = [first].into_iter().chain(others).collect();
            let nonzero: Vec<_> = all.iter().copied().filter(|reading| reading.raw > 0).collect();
            let zeros = all.len() - nonzero.len();
            if nonzero.is_empty() {
                format!(
                    "no errors, discards or drops in {}",
                    hfilens_base::text::plural(zeros, "counter")
                )
            } else {
                listed(&nonzero)
            }
        });
    }
    out.lacks("no error counters are here");
}

fn judge_corrupt(port: &PortView<'_>, names: &[&str], out: &mut Outcome) {
    let Some(errors) = port.counters.highest(names).filter(|errors| errors.raw > 0) else { return };
    let rate = per(Some(errors.count()), port.metrics.rx_packets);
    let limits = [
        (port.limit(&WARNING_RATE), Severity::Warning),
        (port.limit(&ERROR_RATE), Severity::Error),
    ];
    let message = match rate.zip(port.metrics.rx_packets) {
        Some((rate, packets)) => {
            format!(
                "{} / {} packets received = {} a packet.",
                named(errors),
                whole(packets),
                ratio(rate)
            )
        }
        None => format!("{}, of an unknown number of packets received.", named(errors)),
    };
    let severity = rate.and_then(|rate| graded(rate, limits)).unwrap_or(Severity::Note);
    let at_most = if errors.count() < port.limit(&ERROR_MIN_EVENTS) {
        Severity::Warning
    } else {
        Severity::Error
    };
    out.flag(
        severity.min(at_most),
        "corrupt packets",
        message,
        advice_for(errors),
        &port.counters.nonzero(names),
    );
}

fn judge_count(
    port: &PortView<'_>,
    names: &[&str],
    title: &'static str,
    limit: &'static Threshold,
    out: &mut Outcome,
) {
    if let Some(errors) =
        port.counters.highest(names).filter(|errors| errors.count() > port.limit(limit))
    {
        let message = format!("{} is above the limit of {}.", named(errors), port.limit(limit));
        out.flag(
            Severity::Warning,
            title,
            message,
            advice_for(errors),
            &port.counters.nonzero(names),
        );
    }
}

fn judge_drops(port: &PortView<'_>, out: &mut Outcome) {
    let Some(drops) = port.counters.get("PktDrop") else { return };
    let rate = per(Some(drops.count()), port.metrics.rx_packets);
    if drops.count() >= port.limit(&NOTE_DROPS)
        && rate.is_none_or(|rate| rate >= port.limit(&NOTE_DROP_RATE))
    {
        let rate =
            rate.map(|rate| format!(", {} a packet received", ratio(rate))).unwrap_or_default();
        let message = format!("{}{rate}: the driver discards kernel RDMA packets.", named(drops));
        out.flag(
            Severity::Note,
            "packets dropped in software",
            message,
            advice_for(drops),
            &[drops],
        );
    } else {
        out.state(|| format!("{}: a few are normal", named(drops)));
    }
}
