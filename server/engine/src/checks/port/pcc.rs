//! (17) The diagnostic counters of programmable congestion control.

use hfilens_base::text::{percent, whole};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::{listed, named};
use crate::model::Reading;
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::Pcc,
    title: "Programmable Congestion Control",
    formula: "lost / handled; dropped / generated",
    measures: "Congestion notices; events lost from the congestion-control queue, over those handled; and round-trip probes dropped, over those generated.",
    matters: "Lost events and probes are not lost data, but the algorithm steers worse without them. All zeros means that no such events were seen, which is no fault.",
    action: "Make the congestion-control program cheaper per event, or lower its event and probe rates.",
    source: "NVIDIA's documentation of the DOCA PCC counter tool. Several meanings are known only from the names.",
    thresholds: &[&WARNING_SHARE],
    on_unused_port: OnUnusedPort::Skip,
    applies,
    run,
};

static WARNING_SHARE: Threshold = Threshold::ours(
    "warning-share",
    0.01,
    "Warning when lost events or dropped probes reach this share; any is a note.",
);

/// What was lost, against what it is a share of.
struct Loss {
    lost: Role,
    all: Role,
    verb: &'static str,
    kind: FindingKind,
}

static LOSSES: [Loss; 2] = [
    Loss {
        lost: Role::PccEventsLost,
        all: Role::PccEventsHandled,
        verb: "handled",
        kind: FindingKind::PccEventsLost,
    },
    Loss {
        lost: Role::PccProbesDropped,
        all: Role::PccProbesGenerated,
        verb: "generated",
        kind: FindingKind::PccProbesDropped,
    },
];

fn is_pcc(reading: &Reading<'_>) -> bool {
    reading.counter.check() == Some(CheckName::Pcc)
}

fn applies(port: &PortView<'_>) -> bool {
    port.counters.of_check(CheckName::Pcc).watched > 0
}

/// PCC counters belong to no port, so the checks of a port have nothing to miss there.
pub(super) fn is_all_there_is(port: &PortView<'_>) -> bool {
    let mut placed = port.counters.all().filter(|reading| reading.counter.scope().is_some());
    placed.all(|reading| is_pcc(&reading)) && applies(port)
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if port.counters.of_check(CheckName::Pcc).counted.is_empty() {
        return out.state(|| "all zero: no such events were seen, which is no fault".into());
    }
    judge_notices(port, out);
    for loss in &LOSSES {
        judge_loss(port, loss, out);
    }
    out.lacks("no counts of notices, lost events or dropped probes");
}

fn judge_notices(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(notices) = port.counters.get(Role::PccNotices) else { return };
    if notices.raw == 0 {
        return out.state(|| "no congestion notices".into());
    }
    out.flag(Flag {
        kind: FindingKind::PccNotices,
        severity: Severity::Note,
        cited: Cited::Readings(&[notices]),
        message: format!("{}: congestion was signalled.", named(notices)),
        advice: None,
    });
}

fn judge_loss(port: &PortView<'_>, loss: &Loss, out: &mut Outcome<'_>) {
    let Some(lost) = port.counters.sum(loss.lost) else { return };
    if lost == 0.0 {
        return out.state(|| format!("no {}", loss.kind.title()));
    }
    let all = port.counters.sum(loss.all);
    let share = per(Some(lost), all);
    let mut figures = format!("{} {}", whole(lost), loss.kind.title());
    if let (Some(share), Some(all)) = (share, all) {
        figures += &format!(" / {} {} = {}", whole(all), loss.verb, percent(share));
    }
    let is_serious =
        all == Some(0.0) || share.is_some_and(|share| share >= out.limit(&WARNING_SHARE));
    let (severity, advice) = if is_serious {
        (Severity::Warning, None)
    } else {
        (
            Severity::Note,
            Some("Nothing yet. Query again under load to see whether the share grows."),
        )
    };
    let cited = port.counters.nonzero(&[loss.lost]);
    out.flag(Flag {
        kind: loss.kind,
        severity,
        cited: Cited::Readings(&cited),
        message: format!("{figures} ({}).", listed(&cited)),
        advice,
    });
}

#[cfg(test)]
mod tests {
    use hfilens_testkit::pcc_query;

    use super::CHECK;
    use crate::Format;
    use crate::checks::testing::{check, port, report};

    #[test]
    fn losses_are_judged_on_their_share() {
        let query = |lost, dropped| {
            pcc_query(&[
                ("CNP_EVENT_WRED_DROP", lost),
                ("HANDLED_SXW_EVENTS", 1000),
                ("DROP_RTT_PORT0_REQ", dropped),
                ("RTT_GEN_PORT0_REQ", 500),
            ])
        };
        check(
            "pcc",
            &CHECK,
            &[
                (pcc_query(&[("PCC_CNP_COUNT", 0), ("HANDLED_SXW_EVENTS", 0)]), ""),
                (pcc_query(&[("PCC_CNP_COUNT", 0x12000)]), "note *"),
                (query(9, 0), "note *"),
                (query(10, 5), "warning *, warning *"),
            ],
        );
        assert_eq!(port("0a07,0000,00c0ffee,0000000000000100\n").findings[0].evidence, [256]);
        assert!(report(&query(0, 0)).render(Format::Text).contains("healthy"));
    }
}
