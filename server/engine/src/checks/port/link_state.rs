//! Part of (11): a port that is not active, and why.

use crate::catalog::Role;
use crate::checks::check::{Cited, Flag, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::model::{Diagnosis, Link, LinkState};
use crate::window::{PortView, Traffic};

pub(super) const ADVICE_FOR_ETHERNET: &str = "Check that the interface (`ip link`) and the switch port are enabled, with the same speed and FEC mode. Then check the cable at both ends.";
const ONLY_PORT: &str = "the input shows no other such port that works";

pub(super) fn judge(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    if link.state == Some(LinkState::Active) {
        return out.state(|| "the port is active".into());
    }
    if port.standing.is_unused() && !port.standing.speaks_for_idle_host {
        return note_spare(port, out);
    }
    if link.is_switched_off() {
        flag_disabled(port, out);
    } else if link.awaits_manager() {
        flag_awaiting(port, out);
    } else if link.state == Some(LinkState::Down) || link.is_uncabled {
        flag_down(port, out);
    } else if port.standing.speaks_for_idle_host {
        out.flag(Flag {
            kind: FindingKind::NoPortInUse,
            severity: Severity::Warning,
            cited: Cited::Roles(&[Role::PacketsSent, Role::LinkState]),
            message: "Every port of this host is disabled, uncabled, or has never sent or received.".into(),
            advice: Some("Check the cable, the switch port and the fabric manager. In a virtual machine the port's counters read zero: read them on the host."),
        });
    }
}

/// `ibstat` and `mlxlink` count no traffic, so they cannot show that a port was never used.
fn note_spare(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    let is_looking = link.state == Some(LinkState::Down)
        && !link.is_disabled
        && !link.is_uncabled
        && !link.card().is_virtual;
    if is_looking && port.standing.traffic == Traffic::Unknown {
        out.flag(Flag {
            kind: FindingKind::LinkDown,
            severity: Severity::Note,
            cited: Cited::Roles(&[Role::LinkState]),
            message: format!(
                "The link is down; the input does not say whether it was ever in use.{}",
                complaint(link)
            ),
            advice: Some(&format!(
                "Nothing, if it is a spare. Otherwise: {}",
                advice_for_down(link)
            )),
        });
    }
}

fn complaint(link: &Link) -> String {
    match link.diagnosis().and_then(Diagnosis::complaint) {
        Some(complaint) => format!(" The firmware says {complaint}."),
        None => String::new(),
    }
}

fn flag_disabled(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let advice = if port.is_omni_path() {
        "Unless it was disabled on purpose, enable it with `opaportconfig enable`."
    } else {
        "Unless it was disabled on purpose, check its cable first: ConnectX disables a port that has none, or one that it does not support. Then enable it with `ibportstate`, or reload the driver."
    };
    warn(FindingKind::NoPortInUse, format!("The port is disabled, and {ONLY_PORT}."), advice, out);
}

fn flag_awaiting(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let advice = if port.link().card().is_virtual {
        "This is a virtual function. Check that the subnet manager has virtualisation on (`virt_enabled 2` for opensm), and that the function has a GUID and the policy `Follow` on its host. Leave the cable alone."
    } else if port.is_omni_path() {
        "Check that the fabric manager (opafm) is running, and has not quarantined this port. Leave the cable alone."
    } else {
        "Check that a subnet manager (opensm, UFM or a switch's own) runs on this fabric, and read its log for this port. Leave the cable alone."
    };
    let message = "The physical link is up, but the subnet manager has not made the port active.";
    warn(FindingKind::PortNotActive, message.into(), advice, out);
}

fn flag_down(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    let history = match port.standing.traffic {
        Traffic::Carried => "it has carried traffic before",
        _ if port.standing.was_up => "it was up before",
        _ if port.standing.speaks_for_idle_host => ONLY_PORT,
        _ => "something answers at the other end",
    };
    let mut message = format!("The link is down{}; {history}.", manner(link));
    message += &complaint(link);
    warn(FindingKind::LinkDown, message, advice_for_down(link), out);
}

fn manner(link: &Link) -> &'static str {
    if link.is_uncabled {
        ", with no cable plugged in"
    } else if link.is_training {
        ", and stuck in training"
    } else {
        ""
    }
}

pub(in crate::checks) fn advice_for_down(link: &Link) -> &'static str {
    if link.is_uncabled {
        "Plug the cable in, or reseat it until it latches."
    } else if link.is_training {
        "The two ends see each other. Reseat the cable at both ends, then swap it; check that both ports allow the same speed."
    } else if link.is_ethernet {
        ADVICE_FOR_ETHERNET
    } else {
        "Check the cable at both ends, and that the switch port is enabled."
    }
}

fn warn(kind: FindingKind, message: String, advice: &str, out: &mut Outcome<'_>) {
    let cited = Cited::Roles(&[Role::LinkState]);
    out.flag(Flag { kind, severity: Severity::Warning, cited, message, advice: Some(advice) });
}

#[cfg(test)]
mod tests {
    use crate::checks::port::link_stability::CHECK;
    use crate::checks::testing::{check, findings, ibstat, mlx5, report};
    use crate::{Blame, FindingKind, Status};

    #[test]
    fn a_hosts_only_port_must_be_active() {
        check(
            "link-state",
            &CHECK,
            &[
                (ibstat("mlx5_0", "Active", "LinkUp"), ""),
                (
                    ibstat("mlx5_0", "Active", "LinkUp")
                        + &mlx5("port_xmit_data 0, port_rcv_data 0"),
                    "",
                ),
                (ibstat("mlx5_0", "Down", "Polling"), "warning *"),
                (ibstat("mlx5_0", "Down", "PortConfigurationTraining"), "warning *"),
                (ibstat("mlx5_0", "Down", "Disabled"), "warning *"),
                (
                    ibstat("mlx5_0", "Down", "Disabled").replace("InfiniBand", "Ethernet"),
                    "warning *",
                ),
                (ibstat("mlx5_0", "Initializing", "LinkUp"), "warning *"),
                (ibstat("mlx5_0", "Down", "LinkUp").replace("MT4123", "MT4124"), "warning *"),
            ],
        );
    }

    #[test]
    fn beside_a_working_port_only_one_that_was_used_or_is_cabled_is_a_fault() {
        let status = |port: String, traffic: u8| {
            let counters = mlx5(&format!("port_xmit_data {traffic}, port_rcv_data 0"));
            let text = port + &counters + &ibstat("mlx5_1", "Active", "LinkUp");
            report(&text).hosts[0].ports[0].status
        };
        let with = |state, physical| ibstat("mlx5_0", state, physical);
        assert_eq!(status(with("Down", "Polling"), 0), Status::Unused);
        assert_eq!(status(with("Down", "Polling"), 1), Status::Warning);
        assert_eq!(status(with("Down", "Disabled"), 1), Status::Unused);
        let on_ethernet = || with("Down", "Disabled").replace("InfiniBand", "Ethernet");
        assert_eq!(status(on_ethernet(), 0), Status::Unused);
        assert_eq!(status(on_ethernet(), 1), Status::Warning);
        assert_eq!(status(with("Initializing", "LinkUp"), 0), Status::Warning);
        assert_eq!(status(with("Down", "LinkUp"), 0), Status::Warning);
        assert_eq!(status(with("Down", "LinkUp").replace("MT4123", "MT4124"), 0), Status::Unused);
    }

    #[test]
    fn a_port_without_counts_of_traffic_is_judged_on_what_else_is_known() {
        let first = |text: String| findings(&report(&text).hosts[0].ports[0]);
        let (up, down) =
            (ibstat("mlx5_0", "Active", "LinkUp"), ibstat("mlx5_0", "Down", "Polling"));
        let other = ibstat("mlx5_1", "Active", "LinkUp");
        let warning = "warning link-stability";
        assert_eq!(first(format!("{down}{other}")), "note link-stability");
        assert_eq!(first(format!("{up}{other}{down}{other}")), warning);
        assert_eq!(first(format!("{down}{}", other.replace("InfiniBand", "Ethernet"))), warning);
        assert_eq!(
            first(down.replace("Polling", "Disabled") + &other.replace("InfiniBand", "Ethernet")),
            ""
        );
        let asked = |rows: &str| format!("{other}$ mlxlink -d mlx5_0\nState : Polling\n{rows}\n");
        assert_eq!(first(asked("Status Opcode : 2")), "note link-stability");
        assert_eq!(first(asked("Status Opcode : 15")), warning);
        assert_eq!(
            first(asked("Link Down Counter : 4")),
            "warning link-stability, note link-stability"
        );
        assert_eq!(first(asked("Status Opcode : 1024\nLink Down Counter : 4")), "");
        assert_eq!(first(asked("Rx Power Current [dBm] : -40 [-9..3]")), "note link-stability");
        assert_eq!(
            first(asked("Temperature [C] : 96 [0..80]")),
            "warning signal, note link-stability"
        );
    }

    #[test]
    fn a_host_with_no_working_port_is_told_of_the_one_most_likely_cabled() {
        let text = ibstat("mlx5_0", "Down", "Disabled") + &ibstat("mlx5_1", "Down", "Polling");
        let ports = report(&text).hosts.remove(0).ports;
        assert_eq!(ports[0].status, Status::Unused);
        let finding = &ports[1].findings[0];
        assert_eq!((finding.kind, finding.blame), (FindingKind::LinkDown, Blame::Link));
    }
}
