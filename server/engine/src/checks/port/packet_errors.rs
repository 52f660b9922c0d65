//! ⑥ Packets that were corrupt, malformed, refused or dropped.

use hfilens_base::text::{plural, ratio, whole};

use super::host_discards;
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::level::Whole;
use crate::checks::threshold::Threshold;
use crate::checks::unrated::{Graded, Unrated};
use crate::checks::words::{listed, named};
use crate::window::{PortView, Tally, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::PacketErrors,
    title: "Error Rates",
    formula: "errors / packets received",
    measures: "Corrupt packets for each packet received (RxICrcErr; on ConnectX, rx_icrc_encapsulated and port_rcv_errors), the vendor's error counts, the share of Ethernet frames that the host discarded (rx_discards_phy in the adapter's buffer, rx_out_of_buffer in the driver's ring), and every other length error, discard and drop.",
    matters: "A corrupt packet has failed end to end, after the link's own repairs. Its rate is not a bit error rate, and does not say which link on the path is at fault. Only port_rcv_errors does: it arises on this port's own link.",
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
        &WARNING_A_SECOND,
        &WARNING_IN_ALL,
        &host_discards::WARNING_SHARE,
        &host_discards::MIN_DISCARDS,
        &host_discards::A_SECOND,
        &host_discards::IN_ALL,
    ],
    on_unused_port: OnUnusedPort::Skip,
    applies: |_| true,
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

static WARNING_A_SECOND: Threshold = Threshold::ours(
    "warning-a-second",
    1.0,
    "With no count of packets: warning from this many corrupt ones a second…",
);
static WARNING_IN_ALL: Threshold =
    Threshold::ours("warning-count", 10_000.0, "…or, with no interval, this many in all.");

static UNRATED: Unrated = Unrated { a_second: &WARNING_A_SECOND, in_all: &WARNING_IN_ALL };

/// A packet that an earlier hop damaged is marked, and counted elsewhere.
const OWN_LINK: &str = "These arise on this port's own link. Clean and reseat both ends of the cable; if they go on, swap it.";

/// A count for which the vendor gives a limit.
struct Limited {
    role: Role,
    kind: FindingKind,
    limit: &'static Threshold,
}

static LIMITED: [Limited; 5] = [
    Limited {
        role: Role::ReceiveErrors,
        kind: FindingKind::ReceiveErrors,
        limit: &MAX_PORT_ERRORS,
    },
    Limited {
        role: Role::ConfigurationErrors,
        kind: FindingKind::LinkSettingsDisagree,
        limit: &MAX_PORT_ERRORS,
    },
    Limited {
        role: Role::BufferOverruns,
        kind: FindingKind::BufferOverruns,
        limit: &MAX_PORT_ERRORS,
    },
    Limited {
        role: Role::SendPartitionErrors,
        kind: FindingKind::SendsRefused,
        limit: &MAX_CONSTRAINT_ERRORS,
    },
    Limited {
        role: Role::ReceivePartitionErrors,
        kind: FindingKind::PacketsRefused,
        limit: &MAX_CONSTRAINT_ERRORS,
    },
];

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    judge_corrupt(port, Role::CorruptPackets, out);
    if !port.is_omni_path() {
        judge_corrupt(port, Role::MalformedPackets, out);
    } else if !port.counters.has(Role::ReceiveErrors) {
        // On hfi1, InfiniBand's file holds the receive errors, for which the vendor has a count.
        let same = Limited {
            role: Role::MalformedPackets,
            kind: FindingKind::ReceiveErrors,
            limit: &MAX_PORT_ERRORS,
        };
        judge_count(port, &same, out);
    }
    for limited in &LIMITED {
        judge_count(port, limited, out);
    }
    judge_software_drops(port, out);
    host_discards::judge(port, out);
    state_all(port, out);
    out.lacks("no error counters are here");
}

fn judge_corrupt(port: &PortView<'_>, role: Role, out: &mut Outcome<'_>) {
    let packets = port.metrics.rx_packets;
    if let (Some(errors), Some(packets)) = (port.counters.highest(role), packets) {
        out.gauge(FindingKind::CorruptPackets, errors, Whole::Packets(packets), &WARNING_RATE);
    }
    let counted = port.counters.nonzero(&[role]);
    let Some(&errors) = counted.first() else { return };
    let Graded { severity, figures } = match packets {
        Some(packets) if packets > 0.0 => grade_corrupt(errors.count(), packets, out),
        _ => UNRATED.grade(errors.count(), port, out),
    };
    let message = format!("{}{figures}.", named(errors));
    out.flag(Flag {
        kind: FindingKind::CorruptPackets,
        severity,
        cited: Cited::Readings(&counted),
        message,
        advice: if severity > Severity::Note && role == Role::MalformedPackets {
            Some(OWN_LINK)
        } else {
            None
        },
    });
}

fn grade_corrupt(errors: f64, packets: f64, out: &Outcome<'_>) -> Graded {
    let rate = errors / packets;
    let is_past_error_rate = rate >= out.limit(&ERROR_RATE);
    let severity = if is_past_error_rate && errors >= out.limit(&ERROR_MIN_EVENTS) {
        Severity::Error
    } else if is_past_error_rate || rate >= out.limit(&WARNING_RATE) {
        Severity::Warning
    } else {
        Severity::Note
    };
    let figures = format!(" / {} packets received = {} a packet", whole(packets), ratio(rate));
    Graded { severity, figures }
}

fn judge_count(port: &PortView<'_>, limited: &Limited, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.highest(limited.role) else { return };
    let limit = out.limit(limited.limit);
    if errors.count() > limit {
        out.flag(Flag {
            kind: limited.kind,
            severity: Severity::Warning,
            cited: Cited::Readings(&port.counters.nonzero(&[limited.role])),
            message: format!("{} is above the limit of {limit}.", named(errors)),
            advice: None,
        });
    }
}

fn judge_software_drops(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(drops) = port.counters.get(Role::SoftwareDrops) else { return };
    let rate = per(Some(drops.count()), port.metrics.rx_packets);
    let is_rare = rate.is_some_and(|rate| rate < out.limit(&NOTE_DROP_RATE));
    if is_rare || drops.count() < out.limit(&NOTE_DROPS) {
        return out.state(|| format!("{}: a few are normal", named(drops)));
    }
    let mut figures = named(drops);
    if let Some(rate) = rate {
        figures += &format!(", {} a packet received", ratio(rate));
    }
    out.flag(Flag {
        kind: FindingKind::SoftwareDrops,
        severity: Severity::Note,
        cited: Cited::Readings(&[drops]),
        message: format!("{figures}: the driver discards kernel RDMA packets."),
        advice: None,
    });
}

/// Lists the counters that the catalogue gives to this check.
fn state_all(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Tally { mut watched, mut counted } = port.counters.of_check(CHECK.name);
    // Those have a line of their own.
    let drops = port.counters.each(Role::SoftwareDrops);
    watched -= drops.filter(|drops| drops.counter.check() == Some(CHECK.name)).count();
    counted.retain(|reading| !reading.counter.plays(Role::SoftwareDrops));
    if !counted.is_empty() {
        out.state_of(&counted, || listed(&counted));
    } else if watched > 0 {
        out.state(|| format!("no errors, discards or drops in {}", plural(watched, "counter")));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, opa, ten_seconds};

    #[test]
    fn errors_are_judged_by_rate_or_by_count() {
        check(
            "packet-errors",
            &CHECK,
            &[
                (opa("RxPkt 1000000K, RxICrcErr 0, PktDrop 18"), ""),
                (opa("RxPkt 1000000K, RxICrcErr 9"), "note *"),
                (opa("RxPkt 1000000K, RxICrcErr 10"), "warning *"),
                (opa("RxPkt 1000000K, RxICrcErr 1000"), "error *"),
                (opa("RxPkt 500000, RxICrcErr 4"), "warning *"),
                (opa("RxICrcErr 9999"), "note *"),
                (opa("RxICrcErr 10000"), "warning *"),
                (ten_seconds(&opa("RxICrcErr 0"), &opa("RxICrcErr 9")), "note *"),
                (ten_seconds(&opa("RxICrcErr 0"), &opa("RxICrcErr 10")), "warning *, note *"),
                (opa("DcRecvErr 1"), "note *"),
                (opa("DcRecvErr 2"), "warning *"),
                (opa("RcvCstrErr 10"), "note *"),
                (opa("RcvCstrErr 11"), "warning *"),
                (opa("RxPkt 1000000K, PktDrop 100"), "note *"),
                (opa("XmitDscd 4"), "note *"),
            ],
        );
    }
}
