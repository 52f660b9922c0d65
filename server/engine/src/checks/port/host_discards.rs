//! Part of ⑥: Ethernet frames that arrived whole, and that the host had no room for.

use hfilens_base::text::{percent, whole};

use super::pcie;
use crate::catalog::Role;
use crate::checks::check::{Cited, Flag, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::level::Whole;
use crate::checks::threshold::Threshold;
use crate::checks::unrated::{Graded, Unrated};
use crate::checks::words::named;
use crate::model::Reading;
use crate::window::PortView;

pub(super) static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-discard-share",
    1e-4,
    "Warning when the host discards this share of the frames received; any is a note.",
);
pub(super) static MIN_DISCARDS: Threshold =
    Threshold::ours("min-discards", 100.0, "Fewer discards than this are at most a note.");
pub(super) static A_SECOND: Threshold = Threshold::ours(
    "warning-discards-a-second",
    100.0,
    "With no count of frames: warning from this many discards a second…",
);
pub(super) static IN_ALL: Threshold =
    Threshold::ours("warning-discards", 1e6, "…or, with no interval, this many in all.");

static UNRATED: Unrated = Unrated { a_second: &A_SECOND, in_all: &IN_ALL };

pub(super) fn judge(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let by_priority = port.counters.nonzero(&[Role::PriorityDiscards]);
    // grep may have left only the priorities' counts.
    let in_buffer = port.counters.get(Role::BufferDiscards).or(by_priority.first().copied());
    if let Some(discards) = in_buffer
        && discards.raw > 0
    {
        let mut cited = vec![discards];
        cited.extend(by_priority.iter().filter(|part| part.name() != discards.name()));
        let mut cause = String::from("The adapter's buffer was full");
        if let Some(number) = by_priority.first().and_then(|most| most.counter.index) {
            cause += &format!(", most of all for priority {number}");
        }
        cause.push('.');
        if let Some(bottleneck) = pcie::bottleneck(port) {
            cause += &format!(" {bottleneck}, which would explain it.");
        }
        flag(port, FindingKind::AdapterBufferFull, &cited, &cause, out);
    }
    let in_ring = port.counters.nonzero(&[Role::RingDiscards]);
    if !in_ring.is_empty() {
        flag(
            port,
            FindingKind::ReceiveRingFull,
            &in_ring,
            "The driver's receive ring was full.",
            out,
        );
    }
}

fn flag(
    port: &PortView<'_>,
    kind: FindingKind,
    cited: &[Reading<'_>],
    cause: &str,
    out: &mut Outcome<'_>,
) {
    let discards = cited[0];
    let frames = port.counters.count(Role::FramesReceived);
    if let Some(frames) = frames {
        out.gauge(kind, discards, Whole::Frames(frames), &WARNING_SHARE);
    }
    let Graded { mut severity, figures } = match frames {
        Some(frames) if frames > 0.0 => {
            let share = discards.count() / frames;
            let figures =
                format!(" / {} frames received = {} discarded", whole(frames), percent(share));
            Graded::against(share, out.limit(&WARNING_SHARE), figures)
        }
        _ => UNRATED.grade(discards.count(), port, out),
    };
    if discards.count() < out.limit(&MIN_DISCARDS) {
        severity = Severity::Note;
    }
    out.flag(Flag {
        kind,
        severity,
        cited: Cited::Readings(cited),
        message: format!("{}{figures}. {cause}", named(discards)),
        advice: None,
    });
}

#[cfg(test)]
mod tests {
    use crate::checks::port::packet_errors::CHECK;
    use crate::checks::testing::{check, mlx5, port, ten_seconds};

    #[test]
    fn discards_are_judged_on_their_share_or_else_on_their_number() {
        let of =
            |frames: u64, counters: &str| mlx5(&format!("rx_packets_phy {frames}, {counters}"));
        let grown = |by: u64| {
            ten_seconds(&mlx5("rx_discards_phy 0"), &mlx5(&format!("rx_discards_phy {by}")))
        };
        check(
            "host-discards",
            &CHECK,
            &[
                (of(10_000_000, "rx_discards_phy 0, rx_out_of_buffer 0"), ""),
                (of(10_000_000, "rx_discards_phy 999"), "note *"),
                (of(10_000_000, "rx_discards_phy 1000, rx_prio3_discards 1000"), "warning *"),
                (of(10_000_000, "rx_out_of_buffer 1000"), "warning *"),
                (of(1000, "rx_discards_phy 99"), "note *"),
                (of(1000, "rx_discards_phy 100"), "warning *"),
                (mlx5("rx_discards_phy 999999"), "note *"),
                (mlx5("rx_prio3_buf_discard 1000000"), "warning *"),
                (grown(999), "note *"),
                (grown(1000), "warning *, note *"),
            ],
        );
    }

    #[test]
    fn a_stalled_pcie_link_is_named_as_the_cause() {
        let text =
            mlx5("rx_packets_phy 1000, rx_discards_phy 500, outbound_pci_stalled_wr_events 9");
        assert!(port(&text).findings[0].message.contains("PCIe was stalled in 9 seconds"));
    }
}
