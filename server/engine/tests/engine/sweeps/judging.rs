//! What one sweep says of a cable.

use hfilens_engine::{Blame, Fleet, Format, Style};

use super::infiniband::{Fabric, Port, port};
use super::support::{found, judged, judged_with, text};

fn with_errors(ports: &[(Port, &str)]) -> Fleet {
    judged(&[&Fabric::sound().ibnetdiscover(), &Fabric::sound().ibqueryerrors(ports)])
}

#[test]
fn a_cable_has_one_finding_with_its_direction() {
    let fleet = with_errors(&[
        (port("leaf1", 1), "SymbolErrorCounter 400"),
        (port("n5", 1), "PortRcvErrors 70"),
        (port("leaf2", 9), "SymbolErrorCounter 50 LinkErrorRecoveryCounter 20"),
        (port("spine", 2), "SymbolErrorCounter 60"),
    ]);
    assert_eq!((found(&fleet).len(), &fleet.drain[..]), (3, &["n1", "n5"].map(String::from)[..]));
    for line in [
        "Verdict : 3 of 8 cables need action",
        "CABLE n1 mlx5_0:1 → leaf1 port 1 errors at the switch's end",
        "CABLE leaf2 port 2 → n5 mlx5_0:1 errors at the host's end",
        "CABLE leaf2 port 9 ↔ spine port 2 errors both ways",
        "leaf1 port 1 counts symbol_error 400; n1 mlx5_0:1 counts none.",
    ] {
        assert_eq!(text(&fleet).matches(line).count(), 1, "{line} in {}", text(&fleet));
    }
    let lines = fleet.render(Format::Line, &Style::default());
    assert!(lines.contains("\n(fabric) warning ports=4 errors=0 warnings=1 "), "{lines}");
}

#[test]
fn echoes_reboots_and_waits_blame_no_cable() {
    let fleet = with_errors(&[
        (
            port("leaf1", 1),
            "LinkDownedCounter 3 PortXmitDiscards 9000 PortRcvSwitchRelayErrors 65535",
        ),
        (port("n2", 1), "PortRcvRemotePhysicalErrors 700 VL15Dropped 900 PortXmitWait 4000000000"),
        (port("leaf1", 3), "SymbolErrorCounter 10"),
        // It is down, and these are of a cable that was taken out.
        (port("leaf1", 7), "SymbolErrorCounter 65535 LinkDownedCounter 40"),
    ]);
    assert_eq!(fleet.verdict(), "no fault found in 8 cables");
    assert!(found(&fleet).is_empty() && text(&fleet).contains("earlier cable: leaf1 port 7"));
}

#[test]
fn many_drops_are_a_note_at_a_switch_and_a_warning_at_an_adapter() {
    let fleet = with_errors(&[
        (port("leaf1", 1), "LinkDownedCounter 40"),
        (port("n2", 1), "LinkDownedCounter 40"),
    ]);
    assert_eq!(
        found(&fleet),
        ["leaf1/1 n1 mlx5_0/1: note link-drops", "leaf1/2 n2 mlx5_0/1: warning link-drops"]
    );
}

#[test]
fn a_slow_link_is_a_warning_only_on_evidence() {
    let slow = |hosts: &[&'static str], rate| {
        hosts.iter().fold(Fabric::sound(), |fabric, &host| fabric.with_rate(port(host, 1), rate))
    };
    let verdicts = |topology: String| -> Vec<String> {
        found(&judged(&[&topology]))
            .iter()
            .map(|line| line.split_once(": ").unwrap().1.to_owned())
            .collect()
    };
    // Its model is known, and the rest of that model run faster.
    assert_eq!(verdicts(slow(&["n1"], "4xEDR").ibnetdiscover()), ["warning slower-than-peers"]);
    assert_eq!(verdicts(slow(&["n1"], "4xEDR").ibnetdiscover_ports()), ["note slower-than-peers"]);
    assert_eq!(
        verdicts(slow(&["n1"], "4xSDR").ibnetdiscover_ports()),
        ["warning slower-than-peers"]
    );
    let could_be_faster = slow(&["n1"], "4xEDR").iblinkinfo(true).replacen(
        "\"n1 mlx5_0\" ( )",
        "\"n1 mlx5_0\" (Could be 12X Could be 53.125 Gbps)",
        1,
    );
    assert_eq!(verdicts(could_be_faster), ["warning link-slowed"]);
    // Hosts on split cables, and a simulator's wish for twelve lanes.
    assert!(
        verdicts(slow(&["n1", "n2", "n3", "n4", "n5", "n6"], "2xHDR").ibnetdiscover()).is_empty()
    );
    assert!(
        verdicts(Fabric::sound().iblinkinfo(true).replace("\" ( )", "\" (Could be 12X )"))
            .is_empty()
    );
}

#[test]
fn a_host_is_like_the_others_whatever_its_case_and_domain() {
    let topology = Fabric::sound().with_rate(port("n1", 1), "4xEDR").ibnetdiscover();
    for name in ["N1", "n1.lan"] {
        let renamed = topology.replace("\"n1 ", &format!("\"{name} "));
        assert_eq!(judged(&[&renamed]).drain, [name]);
    }
}

#[test]
fn a_figure_about_other_links_is_true_of_all_that_it_counts() {
    let mixed = Fabric::sound().with_rate(port("n1", 1), "4xSDR").with_rate(port("n2", 1), "4xEDR");
    assert!(
        text(&judged(&[&mixed.ibnetdiscover()]))
            .contains("5 of 6 like links run at 100 Gb/s or more.")
    );
}

#[test]
fn a_link_that_does_not_come_up_is_named() {
    let links = Fabric::sound().iblinkinfo(false).replacen(
        "Down/ Polling",
        "Down/PortConfigurationTraining",
        1,
    );
    assert_eq!(found(&judged(&[&links])), ["leaf1/7: warning link-down"]);

    let links = Fabric::sound().iblinkinfo(false).replacen("Active", "Initialize", 1);
    let fleet = judged(&[&links]);
    assert_eq!(found(&fleet), ["leaf1/9 spine/1: warning port-not-active"]);
    assert!(
        fleet
            .report
            .cables
            .iter()
            .flat_map(|cable| &cable.findings)
            .all(|finding| finding.blame != Blame::Link)
    );
}

#[test]
fn settings_apply_to_cables() {
    let fabric = Fabric::sound();
    let errors = fabric.ibqueryerrors(&[(port("leaf1", 1), "SymbolErrorCounter 400")]);
    let files = [&fabric.ibnetdiscover()[..], &errors];
    assert!(
        found(&judged_with("[thresholds.cable-errors]\nmax-symbol-errors = 500", &files))
            .is_empty()
    );
    for node in ["n1", "leaf1"] {
        let fleet = judged_with(
            &format!("[[suppress]]\ncheck = \"cable-errors\"\nhosts = \"{node}\""),
            &files,
        );
        assert_eq!(
            (fleet.verdict(), fleet.drain),
            ("no fault found in 8 cables; 1 finding suppressed".into(), vec![])
        );
    }
    let fleet = judged_with("[[expect]]\nhosts = \"n[5-6]\"\nrate-gbps = 400", &files[..1]);
    assert_eq!(fleet.drain, ["n5", "n6"]);
}

#[test]
fn a_cable_is_held_to_expected_rates_as_its_hosts_port_is() {
    let topology = Fabric::sound().with_rate(port("n5", 1), "4xFDR").ibnetdiscover();
    let drained = |rates: &[&str]| {
        let rules =
            rates.iter().map(|rate| format!("[[expect]]\nhosts = 'n5'\nrate-gbps = {rate}\n"));
        judged_with(&rules.collect::<String>(), &[&topology]).drain
    };
    for rate in ["54.5", "56", "56.25"] {
        assert!(drained(&[rate]).is_empty(), "{rate}");
    }
    assert_eq!(drained(&["57"]), ["n5"]);
    assert_eq!(drained(&["56", "100"]), ["n5"]);
    assert_eq!(drained(&["100", "56"]), ["n5"]);
}

#[test]
fn the_technicians_list_has_both_ends_and_keeps_names_as_text() {
    let topology = Fabric::sound().with_rate(port("n1", 1), "1xHDR").ibnetdiscover();
    let csv = judged(&[&topology.replace("MF0;leaf1:MQM8700/U1", "=cmd, top")]).render_cable_csv();
    let [head, row] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(head.starts_with(
        "what,status,a_name,a_port,a_guid,a_host,b_name,b_port,b_guid,b_host,fault,next_step,"
    ));
    assert!(row.starts_with("cable,warning,\"'=cmd, top\",1,0x00aa000000000010,,n1 mlx5_0,1,0x00aa000000000040,n1,1 of 4 lanes,"), "{row}");
}
