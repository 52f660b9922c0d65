//! Which host and port an output is of.

use hfilens_engine::Guid;

use crate::{fleet, port, problems, report, rows};

#[test]
fn each_tool_gives_the_guid() {
    let gid = "fe80:0000:0000:0000:0002:c903:00aa:0161";
    let folder = "/sys/class/infiniband/mlx5_0/ports/1";
    for text in [
        "CA 'mlx5_0'\n\tNode GUID: 0x0002c90300aa0160\n\tPort 1:\n\t\tState: Active\n\t\tPort GUID: 0x0002c90300aa0161\n".into(),
        format!("Infiniband device 'mlx5_0' port 1 status:\n\tdefault gid:\t {gid}\n\tstate:\t 4: ACTIVE\n"),
        "hfi1_0:1   PortGID:0xfe80000000000000:0002c90300aa0161\n   PortState:     Active\n".into(),
        format!("{folder}/gids/0:{gid}\n{folder}/gids/1:{}\n{folder}/counters/link_downed:0\n", gid.replace("61", "62")),
    ] {
        assert_eq!(port(&text).guid, Some(Guid(0x0002_c903_00aa_0161)), "{text}");
    }
}

#[test]
fn a_command_without_a_prompt_names_its_device() {
    let text = "ethtool -S eth0 | grep crc\n     rx_crc_errors_phy: 0\nsudo ethtool -S eth1|grep crc\n     rx_crc_errors_phy: 500\n";
    assert_eq!(
        rows(text),
        ["n1 0 eth0 - rx_crc_errors_phy 0", "n1 0 eth1 - rx_crc_errors_phy 500"]
    );
    let prose = "$ ethtool -S eth0\n  rx_crc_errors_phy: 0\nethtool also shows this:\n  rx_discards_phy: 4\n";
    assert_eq!(rows(prose)[1], "n1 0 eth0 - rx_discards_phy 4");
}

#[test]
fn a_loop_over_devices_gives_ports_and_not_samples() {
    let listed = "NIC statistics:\n     rx_crc_errors_phy: 9\n     rx_discards_phy: 1\n";
    let picked = "     rx_crc_errors_phy: 9\n     rx_discards_phy: 1\n";
    for (command, output) in [
        ("for i in eth0 eth1; do ethtool -S $i; done", listed),
        ("$ for i in eth0 eth1; do ethtool -S $i | grep _phy; done", picked),
        ("$ ethtool -S eth0; ethtool -S eth1", listed),
        (
            "$ for d in mlx5_0 mlx5_1; do perfquery -C $d | grep Symbol; done",
            "SymbolErrorCounter:....9\n",
        ),
    ] {
        let text = format!("{command}\n{output}{}", output.replace('9', "2"));
        assert_eq!(problems(&text), [""; 0]);
        let labels: Vec<_> =
            report(&text).hosts.remove(0).ports.into_iter().map(|port| port.label).collect();
        assert_eq!(labels, ["unnamed #1", "unnamed #2"], "{command}");
    }
}

#[test]
fn the_host_that_asked_is_never_drained_for_another_port() {
    let output = "# Port counters: Lid 12 port 3 (CapMask: 0x1300)\nLinkDownedCounter:....40\n";
    for command in [
        "$ perfquery 12 3",
        "perfquery -C mlx5_0 0xc 3",
        "$ perfquery -G 0x0002c90300b00100 3",
        "$ for l in 12; do perfquery $l 3; done",
        "",
    ] {
        let fleet = fleet(&format!("{command}\n{output}"));
        let host = &fleet.report.hosts[0];
        assert_eq!(
            (host.host.as_str(), host.ports[0].lid, host.ports[0].number),
            ("LID 12", Some(12), Some(3)),
            "{command}"
        );
        assert_eq!((fleet.verdict().as_str(), fleet.drain.len()), ("1 of 1 port needs action", 0));
    }
    assert_eq!(
        rows("$ perfquery 12 3 | grep Down\nLinkDownedCounter:....40\n"),
        ["LID 12 0 - 3 link_downed 40"]
    );
    assert_eq!(fleet(&format!("$ perfquery -t 100 -P 3 2>&1\n{output}")).drain, ["n1"]);
}

#[test]
fn a_port_asked_for_by_lid_goes_to_the_host_that_has_that_lid() {
    let text = "[root@n2 ~]# ibstat\nCA 'mlx5_1'\n\tPort 1:\n\t\tState: Active\n\t\tBase lid: 12\n\
        [root@login ~]# perfquery 12 1\n# Port counters: Lid 12 port 1\nLinkDownedCounter:....40\n";
    assert_eq!(rows(text), ["n2 0 mlx5_1 1 link_downed 40"]);
    assert_eq!(fleet(text).drain, ["n2"]);
}

#[test]
fn ports_above_255_stand_apart() {
    let line = |port, drops| {
        format!("/sys/class/infiniband/mlx5_0/ports/{port}/counters/link_downed:{drops}\n")
    };
    let text = [line(1, 90), line(256, 0), line(257, 0)].concat();
    let ports = report(&text).hosts.remove(0).ports;
    let numbers: Vec<_> =
        ports.iter().map(|port| (port.port, port.number, port.findings.len())).collect();
    assert_eq!(numbers, [(Some(1), Some(1), 1), (None, Some(256), 0), (None, Some(257), 0)]);
    assert_eq!(crate::dump(&text).hosts[0].samples[0].devices[0].ports[2].wide_number(), Some(257));
}

#[test]
fn the_drivers_statistics_under_each_adapter_are_no_second_sample() {
    let unit = |unit| {
        let folder = format!("/sys/class/infiniband/hfi1_{unit}");
        format!(
            "{folder}/hw_counters/DRIVER_KernIntr:{}\n{folder}/ports/1/hw_counters/SwLinkDown:41\n",
            900 + unit
        )
    };
    let host = report(&(unit(0) + &unit(1))).hosts.remove(0);
    assert_eq!(
        host.ports.iter().map(crate::findings).collect::<Vec<_>>(),
        ["warning link-stability"; 2]
    );
    assert!(host.driver_changes.is_none());
}
