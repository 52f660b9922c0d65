//! (20) The driver's own messages.

use itertools::Itertools;

use super::log_view::Log;
use super::logged_link;
use crate::catalog::CheckName;
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::{Event, LinkState};
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::KernelLog,
    title: "Kernel Log",
    formula: "the driver's messages",
    measures: "What hfi1 and mlx5 logged: a module's faults, failed training, link drops and their reasons, overheating, firmware failures and PCIe errors. A message that explains another finding of its port becomes a part of that finding, and so does the far end that hfi1 logs.",
    matters: "Counters say that something is wrong, and the log often says why. A module's fault is a warning until the link comes up again, the module is reinserted or the driver is reloaded; it becomes a note with age too, unless the link is still down. Overheating, a firmware failure and an uncorrected PCIe error are warnings until they are old. Failed training is a warning for as long as the link stays down. A message's age is known in a dump with `# collected` and `# uptime`, as a collected one has; otherwise it is taken as recent. A date without a zone is given 14 hours' grace.",
    action: "Each message has its own advice.",
    source: "The drivers of Linux 6.12, and Cornelis's for CN5000.",
    thresholds: &[&RECENT_SECONDS, &logged_link::MAX_DROPS],
    on_unused_port: OnUnusedPort::OnlyWarn,
    applies: |port| port.link().has_log(),
    run,
};

static RECENT_SECONDS: Threshold = Threshold::ours(
    "recent-seconds",
    86_400.0,
    "A message is old after this long. In a comparison, it is old if it is from before the earlier sample.",
);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Fault,
    /// It was a fault, and is mended or old.
    Over,
    /// It may explain a fault, and is none by itself.
    Remark,
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let standing = port.standing;
    // An adapter's messages are judged on one of its ports.
    let own = port
        .link()
        .messages()
        .iter()
        .filter(|found| standing.owns_unit || found.event.is_of_link());
    let recent_from = match (standing.compared_with, standing.collected) {
        (Some(earlier), _) => Some(earlier.as_second() as f64),
        (None, Some(now)) => Some(now.as_second() as f64 - out.limit(&RECENT_SECONDS)),
        (None, None) => None,
    };
    let log = Log { messages: own.collect(), recent_from };

    let places = (0..log.messages.len()).rev();
    for place in places.unique_by(|&place| (log.messages[place].entry, log.messages[place].event)) {
        judge_last_of_its_kind(port, &log, place, out);
    }
    logged_link::judge_drops(port, &log, out);
    // A tool's word on the port's state is later than the log's.
    if port.link().state.is_none() {
        logged_link::judge_last_state(port, &log, out);
    }
    // `pcie` judges a message about a limited PCIe link.
    if out.findings.is_empty() && log.messages.iter().all(|found| found.event != Event::PcieLimited)
    {
        out.state(|| "none of the driver's messages is a known fault".into());
    }
    out.run.has_data = true;
    if let Some(neighbour) = port.link().neighbour() {
        out.remark(|| format!("the far end is {neighbour}"));
    }
}

fn judge_last_of_its_kind(port: &PortView<'_>, log: &Log<'_>, place: usize, out: &mut Outcome<'_>) {
    let message = log.messages[place];
    let Some((kind, weight)) = weigh(port, log, place) else { return };
    let mut words = log.quote(message);
    if kind == FindingKind::ModuleFault && log.has_after(place, Event::LinkUp) {
        words += " The link has come up since.";
    }
    out.flag(Flag {
        kind,
        severity: if weight == Weight::Fault { Severity::Warning } else { Severity::Note },
        cited: Cited::Entry(message.entry),
        message: words,
        advice: None,
    });
    if let Some(finding) = out.findings.last_mut() {
        finding.is_past = !log.is_recent(message) && weight != Weight::Fault;
        if weight == Weight::Over {
            finding.advice = format!("Nothing for now. If it comes again: {}", finding.advice);
        }
    }
}

/// `None` for a message that makes no finding here.
fn weigh(port: &PortView<'_>, log: &Log<'_>, place: usize) -> Option<(FindingKind, Weight)> {
    let message = log.messages[place];
    let has_come_up = log.has_after(place, Event::LinkUp);
    let state = port.link().state;
    let if_recent = if log.is_recent(message) { Weight::Fault } else { Weight::Over };
    let weighed = match message.event {
        Event::ModuleFault
            if has_come_up
                || log.has_after(place, Event::ModuleInserted)
                || log.has_after(place, Event::DriverLoaded) =>
        {
            (FindingKind::ModuleFault, Weight::Over)
        }
        // The driver says it once, and the module stays off.
        Event::ModuleFault if state == Some(LinkState::Down) => {
            (FindingKind::ModuleFault, Weight::Fault)
        }
        Event::ModuleFault => (FindingKind::ModuleFault, if_recent),
        // Training fails for as long as the far end boots.
        Event::TrainingFailed
            if has_come_up || state == Some(LinkState::Active) || port.standing.is_shelved() =>
        {
            return None;
        }
        Event::TrainingFailed => (FindingKind::TrainingFailed, Weight::Fault),
        Event::DownReason => (FindingKind::LinkDownReason, Weight::Remark),
        Event::LinkError => (FindingKind::LinkErrorsLogged, Weight::Remark),
        Event::Overheated => (FindingKind::AdapterOverheated, if_recent),
        Event::AdapterFailure => (FindingKind::AdapterFailure, if_recent),
        Event::Remark => (FindingKind::DriverComplaint, Weight::Remark),
        Event::PcieCorrected => (FindingKind::PcieErrors, Weight::Remark),
        Event::PcieUncorrected => (FindingKind::PcieErrors, if_recent),
        Event::DriverLoaded
        | Event::PcieWhole
        | Event::LinkInit
        | Event::LinkUp
        | Event::LinkDown
        | Event::ModuleInserted
        | Event::ModuleRemoved
        | Event::PcieLimited => return None,
    };
    Some(weighed)
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::check;

    fn mlx5_log(messages: &[&str]) -> String {
        messages
            .iter()
            .map(|text| format!("[ 1000.500000] mlx5_core 0000:03:00.0 eth0: {text}\n"))
            .collect()
    }

    fn dated(time: &str, text: &str) -> String {
        format!("{time} mlx5_core 0000:03:00.0: {text}\n")
    }

    fn hfi1_log(messages: &[&str]) -> String {
        messages.iter().map(|text| format!("hfi1 0000:05:00.0: hfi1_0: {text}\n")).collect()
    }

    #[test]
    fn a_fault_is_a_warning_until_it_is_mended_or_old() {
        let hot = "Port module event[error]: module 0, Cable error, High Temperature";
        let failed = "poll_health:825:(pid 0): Fatal error 1 detected";
        let at =
            |uptime: u32| format!("# collected : 2026-04-20 07:00:00 UTC\n# uptime : {uptime} s\n");
        let up = "set_link_state: current ARMED, new ACTIVE";
        check(
            "kernel-log",
            &CHECK,
            &[
                (
                    mlx5_log(&[
                        "Port module event: module 0, Cable plugged",
                        "Link down",
                        "Link up",
                    ]),
                    "",
                ),
                (mlx5_log(&[hot, hot]), "warning *"),
                (mlx5_log(&[hot, "Link up"]), "note *"),
                (at(87_400) + &mlx5_log(&[failed]), "warning *"),
                (at(87_401) + &mlx5_log(&[failed]), "note *"),
                // The node's zone may be 14 hours from UTC.
                (at(9) + &dated("[Sat Apr 18 17:00:00 2026]", failed), "warning *"),
                (at(9) + &dated("[Sat Apr 18 16:59:59 2026]", failed), "note *"),
                (at(9) + &dated("Apr 20 09:00:00", failed), "warning *"),
                (at(9) + &dated("Dec  5 09:00:00", failed), "note *"),
                (
                    mlx5_log(&["PCIe Bus Error: severity=Correctable, type=Physical Layer"]),
                    "note *",
                ),
                (mlx5_log(&["PCIe Bus Error: severity=Uncorrectable (Fatal)"]), "warning *"),
                (hfi1_log(&["Link error: Failed LNI(polling)"]), "warning *"),
                (hfi1_log(&["Link error: Failed LNI(polling)", up]), ""),
                (hfi1_log(&["SDMA (3) engine error: 0x21 state s50_HwHaltWait"]), "note *"),
                (
                    hfi1_log(&["Critical temperature reached! Forcing device into freeze mode!"]),
                    "warning *",
                ),
            ],
        );
    }

    #[test]
    fn drops_are_counted_where_no_counter_has_them() {
        let flaps =
            |times| mlx5_log(&["Link up"]) + &mlx5_log(&["Link down", "Link up"]).repeat(times);
        check(
            "kernel-log-drops",
            &CHECK,
            &[
                (flaps(3), ""),
                (flaps(4), "warning *"),
                (
                    flaps(4) + "$ ethtool -S eth0\nlink_down_events_phy: 4\n",
                    "warning link-stability",
                ),
                (mlx5_log(&["firmware version: 20.39.1002", "Link down", "Link up"]).repeat(5), ""),
                (mlx5_log(&["Cable unplugged"]), "note *"),
                (mlx5_log(&["Cable plugged", "Cable unplugged"]), "warning *"),
                (mlx5_log(&["Cable plugged", "Cable unplugged", "Cable plugged"]), ""),
                (
                    hfi1_log(&[
                        "8051 firmware version 1.27.0",
                        "set_link_state: current GOING_UP, new INIT (LINKUP)",
                    ]),
                    "warning *",
                ),
                (
                    hfi1_log(&["8051 firmware version 1.27.0", "QSFP not responding, giving up"]),
                    "warning *",
                ),
                (
                    hfi1_log(&["QSFP not responding, giving up", "8051 firmware version 1.27.0"]),
                    "note *",
                ),
                (
                    mlx5_log(&["mlx5_init_one failed with error code -110"])
                        + "mlx5_core: probe of 0000:03:00.0 failed with error -110\n",
                    "warning *",
                ),
                (dated("Apr 20 07:00:09", "Link up") + &dated("Apr 20 07:00:05", "Link down"), ""),
                (mlx5_log(&["Link down"]), "note *"),
                (mlx5_log(&["Link up", "Link down"]), "warning *"),
            ],
        );
    }
}
