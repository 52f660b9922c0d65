//! (18) The adapter's link to the host.

use hfilens_base::text::{bit_rate, plural};

use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::listed;
use crate::model::{Event, Message, Reading};
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::Pcie,
    title: "PCIe Link",
    formula: "speed and width / the adapter's best",
    measures: "The PCIe link's speed and width against what the adapter can do, from sysfs or the kernel log; and on ConnectX, its signal errors and the seconds in which it stalled.",
    matters: "Every packet crosses this link too. A narrow or stalled one caps the network's rate, and makes the adapter discard packets or pause the switch.",
    action: "Reseat the card, and check the slot's width, its generation and the BIOS's settings for it. If the slot is slower by design, suppress `pcie` for these hosts.",
    source: "The kernel's PCI core, and the mlx5 driver's documentation of its ethtool counters.",
    thresholds: &[&WARNING_SIGNAL_ERRORS, &NOTE_STALLED_PERCENT],
    on_unused_port: OnUnusedPort::Skip,
    applies,
    run,
};

static WARNING_SIGNAL_ERRORS: Threshold = Threshold::ours(
    "warning-signal-errors",
    100.0,
    "Warning from this many signal errors between two samples; any is a note.",
);
static NOTE_STALLED_PERCENT: Threshold = Threshold::vendors(
    "note-stalled-percent",
    30.0,
    "Note when the link was stalled for this percentage of the last second.",
);

const COUNTERS: [Role; 3] = [Role::PcieSignalErrors, Role::PcieStalls, Role::PcieStalledShare];

fn applies(port: &PortView<'_>) -> bool {
    has_width(port) || COUNTERS.iter().any(|&role| port.counters.has(role))
}

/// A virtual function has no link of its own, and an adapter's is judged on one of its ports.
fn has_width(port: &PortView<'_>) -> bool {
    let card = port.link().card();
    let is_known = card.pcie != Default::default() || logged_limit(port).is_some();
    is_known && port.standing.owns_unit && !card.is_virtual
}

fn logged_limit<'a>(port: &PortView<'a>) -> Option<&'a Message> {
    // mlx5 logs the limit after its firmware, and hfi1 before.
    let starts_anew =
        |event| event == Event::PcieWhole || event == Event::DriverLoaded && !port.is_omni_path();
    let mut since =
        port.link().messages().iter().rev().take_while(|message| !starts_anew(message.event));
    since.find(|message| message.event == Event::PcieLimited)
}

/// What holds the adapter back, for a finding about its effects.
pub(super) fn bottleneck(port: &PortView<'_>) -> Option<String> {
    let card = port.link().card();
    if let Some(stalls) = port.counters.nonzero(&[Role::PcieStalls]).first() {
        Some(format!("PCIe was stalled in {}", plural(stalls.raw as usize, "second")))
    } else if card.pcie.is_below(card.best_pcie) || logged_limit(port).is_some() {
        Some("PCIe runs below what the adapter can do".into())
    } else {
        None
    }
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if has_width(port) {
        judge_width(port, out);
    }
    judge_signal(port, out);
    judge_stalls(port, out);
    out.lacks("no max_link_speed and max_link_width to compare with");
}

fn judge_width(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let card = port.link().card();
    let (now, best) = (card.pcie, card.best_pcie);
    let (cited, message) = if now.is_below(best) {
        let mut message = format!("PCIe runs at {now}, where the adapter can do {best}");
        if let (Some(carried), Some(needed)) =
            (now.data_rate_gbps(), port.link().running_rate_gbps())
        {
            message +=
                &format!(": at most {} for a link of {}", bit_rate(carried), bit_rate(needed));
        }
        let (is_narrower, is_slower) = (now.lanes < best.lanes, now.speed_gts < best.speed_gts);
        let roles: &[Role] = if is_narrower && is_slower {
            &[Role::PcieWidth, Role::PcieSpeed]
        } else if is_narrower {
            &[Role::PcieWidth]
        } else {
            &[Role::PcieSpeed]
        };
        (Cited::Roles(roles), format!("{message}."))
    } else if let Some(limit) = logged_limit(port) {
        // sysfs shows only the adapter's own link, and the kernel also looks at the bridges above.
        (Cited::Entry(limit.entry), format!("The kernel logged `{}`.", limit.text))
    } else {
        if best != Default::default() {
            out.state(|| format!("{now}: the most that the adapter can do"));
        }
        return;
    };
    let advice = Some(CHECK.action);
    out.flag(Flag {
        kind: FindingKind::PcieSlowed,
        severity: Severity::Warning,
        cited,
        message,
        advice,
    });
}

fn judge_signal(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.sum(Role::PcieSignalErrors) else { return };
    if errors == 0.0 {
        return out.state(|| "no signal errors".into());
    }
    let counted = port.counters.nonzero(&[Role::PcieSignalErrors]);
    let is_serious = port.is_interval() && errors >= out.limit(&WARNING_SIGNAL_ERRORS);
    let origin =
        if port.is_interval() { "" } else { " A count that stays the same dates from boot." };
    out.flag(Flag {
        kind: FindingKind::PcieErrors,
        severity: if is_serious { Severity::Warning } else { Severity::Note },
        cited: Cited::Readings(&counted),
        message: format!("{}: the PCIe link retrained after errors.{origin}", listed(&counted)),
        advice: None,
    });
}

fn judge_stalls(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let seconds = port.counters.nonzero(&[Role::PcieStalls]);
    if !seconds.is_empty() {
        let meaning = "seconds in which PCIe was stalled for over 30% of the time";
        return note_stalls(&seconds, meaning, out);
    }
    // The change of a level says nothing.
    if !port.is_interval()
        && let Some(share) = port.counters.highest(Role::PcieStalledShare)
        && share.count() >= out.limit(&NOTE_STALLED_PERCENT)
    {
        let meaning = "the percentage of the last second in which PCIe was stalled";
        return note_stalls(&[share], meaning, out);
    }
    if port.counters.has(Role::PcieStalls) {
        out.state(|| "no stalls".into());
    }
}

fn note_stalls(cited: &[Reading<'_>], meaning: &str, out: &mut Outcome<'_>) {
    out.flag(Flag {
        kind: FindingKind::PcieStalls,
        severity: Severity::Note,
        cited: Cited::Readings(cited),
        message: format!("{}: {meaning}.", listed(cited)),
        advice: None,
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{IBSTATUS, check, mlx5, ten_seconds};

    #[test]
    fn a_link_below_the_adapters_best_is_a_warning() {
        let slot = |speed: &str, lanes: u8| {
            let folder = "/sys/class/infiniband/mlx5_0/device";
            format!(
                "{IBSTATUS}{folder}/uevent:PCI_SLOT_NAME=0000:03:00.0\n{folder}/current_link_speed:{speed}\n{folder}/max_link_speed:16.0 GT/s PCIe\n\
                 {folder}/current_link_width:{lanes}\n{folder}/max_link_width:16\n"
            )
        };
        let limited = "63.008 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x8 link at 0000:02:01.0";
        let (hfi1, mlx5) = ("hfi1 0000:05:00.0:", "mlx5_core 0000:03:00.0:");
        check(
            "pcie-width",
            &CHECK,
            &[
                (slot("16.0 GT/s PCIe", 16), ""),
                (slot("16.0 GT/s PCIe", 8), "warning *"),
                (slot("8.0 GT/s PCIe", 16), "warning *"),
                (slot("Unknown", 0), ""),
                (format!("{mlx5} {limited}\n{mlx5} firmware version: 20.39.1002\n"), ""),
                (
                    format!(
                        "{mlx5} firmware version: 20.39.1002\n{mlx5} 0.000 Gb/s available PCIe bandwidth, limited by Unknown x0 link\n"
                    ),
                    "",
                ),
                (
                    slot("16.0 GT/s PCIe", 16) + &format!("mlx5_core 0000:03:00.0: {limited}\n"),
                    "warning *",
                ),
                (
                    format!(
                        "{hfi1} {limited}\n{hfi1} hfi1_0: new speed and width: PCIe,8000MHz,x16\n"
                    ),
                    "",
                ),
                (
                    format!(
                        "{hfi1} {limited}\n{hfi1} hfi1_0: new speed and width: PCIe,8000MHz,x8\n"
                    ),
                    "warning *",
                ),
            ],
        );
    }

    #[test]
    fn signal_errors_and_stalls_are_notes_until_they_grow() {
        let errors = |count: u32| mlx5(&format!("tx_pci_signal_integrity {count}"));
        check(
            "pcie-counters",
            &CHECK,
            &[
                (mlx5("tx_pci_signal_integrity 0, outbound_pci_stalled_rd_events 0"), ""),
                (errors(5000), "note *"),
                (ten_seconds(&errors(0), &errors(99)), "note *"),
                (ten_seconds(&errors(0), &errors(100)), "warning *, note *"),
                (mlx5("outbound_pci_stalled_wr_events 1"), "note *"),
                (mlx5("outbound_pci_stalled_wr 29, outbound_pci_stalled_wr_events 0"), ""),
                (mlx5("outbound_pci_stalled_wr 30"), "note *"),
            ],
        );
    }
}
