//! ConnectX and BlueField: their readers.

use hfilens_engine::{Config, Hardware, Quality, diff};
use hfilens_testkit::{pcc_query, perfquery_extended};

use crate::{dump, findings, port, problems, report, rows};

const IBSTATUS: &str = "Infiniband device 'mlx5_0' port 1 status:\n\tbase lid:\t 0x7\n\tstate:\t\t 4: ACTIVE\n\trate:\t\t 100 Gb/sec (2X HDR)\n";

fn mlx5(counters: &str) -> String {
    counters
        .split(", ")
        .map(|counter| {
            format!(
                "/sys/class/infiniband/mlx5_0/ports/1/counters/{}\n",
                counter.replacen(' ', ":", 1)
            )
        })
        .collect()
}

#[test]
fn a_stuck_counter_is_still_reported_between_samples() {
    let stuck = || dump(&mlx5("port_xmit_wait 4294967295, port_xmit_packets 9"));
    assert_eq!(
        findings(&diff(stuck(), stuck(), &Config::default()).hosts[0].ports[0]),
        "warning saturated-counter"
    );
}

#[test]
fn a_wide_reading_beats_a_stuck_one() {
    let text = format!(
        "{}{IBSTATUS}{}",
        mlx5("port_xmit_wait 4294967295, symbol_error 0"),
        perfquery_extended(8_000_000, 9_000_000_000)
    );
    let dump = dump(&text);
    let wait = dump.hosts[0].samples[0].devices[0].ports[0].readings.get("port_xmit_wait").unwrap();
    assert_eq!((wait.value(), wait.quality()), (Some(9_000_000_000), Quality::Exact));
    assert_eq!(findings(&port(&text)), "");
}

#[test]
fn outputs_merge_by_name_then_lid_then_by_being_alone() {
    let two = "CA 'mlx5_0'\n\tPort 1:\n\t\tState: Active\n\t\tBase lid: 3\nCA 'mlx5_1'\n\tPort 1:\n\t\tState: Active\n\t\tBase lid: 7\n";
    let query =
        |lid| format!("# Port counters: Lid {lid} port 1 (CapMask: 0x1000)\nPortXmitWait:....5\n");
    assert_eq!(
        rows(&format!("{two}$ perfquery -C mlx5_0\n{}", query(9))),
        ["n1 0 mlx5_0 1 port_xmit_wait 5"]
    );
    assert_eq!(rows(&format!("{two}{}", query(7))), ["n1 0 mlx5_1 1 port_xmit_wait 5"]);
    assert_eq!(rows(&format!("{two}{}", query(9))), ["n1 0 - 1 port_xmit_wait 5"]);
    assert_eq!(rows(&format!("{IBSTATUS}out_of_buffer: 2\n")), ["n1 0 mlx5_0 1 out_of_buffer 2"]);
    assert_eq!(
        rows(&(query(7) + &query(7))),
        ["n1 0 - 1 port_xmit_wait 5", "n1 1 - 1 port_xmit_wait 5"]
    );
    // Through -C, but of other nodes' ports.
    let remote =
        format!("$ perfquery -C mlx5_0 8 1\n{}$ perfquery -C mlx5_0 9 1\n{}", query(8), query(9));
    assert_eq!(rows(&remote), ["LID 8 0 - 1 port_xmit_wait 5", "LID 9 0 - 1 port_xmit_wait 5"]);
}

#[test]
fn what_was_not_read_is_unknown_not_zero() {
    assert_eq!(rows(&mlx5("symbol_error N/A (no PMA)")), ["n1 0 mlx5_0 1 symbol_error -"]);
    assert_eq!(
        rows("# Port counters: Lid 1 port 1 (CapMask: 0x0200)\nPortXmitWait:....0\n"),
        ["n1 0 - 1 port_xmit_wait -"]
    );
    let extended = "# Port extended counters: Lid 1 port 1 (CapMask: 0x5A00 CapMask2: 0x0000000)\nPortXmitPkts:..0\nLinkDownedCounter:..0\n";
    assert_eq!(rows(extended), ["n1 0 - 1 port_xmit_packets 0", "n1 0 - 1 link_downed -"]);
    assert!(!report(&mlx5("symbol_error N/A (no PMA)")).has_judged());
}

#[test]
fn rdma_statistic_reads_in_every_layout() {
    for text in [
        "link mlx5_0/1 out_of_buffer 4 np_cnp_sent 5 \n",
        "link mlx5_0/1 \n    out_of_buffer 4 \n    np_cnp_sent 5 \n",
        "link mlx5_0/1 \\    out_of_buffer 4 \\    np_cnp_sent 5 \n",
        "> link mlx5_0/1 out_of_buffer\n> 4 np_cnp_sent\n> 5\n> Thanks 2\n",
    ] {
        assert_eq!(
            rows(text),
            ["n1 0 mlx5_0 1 out_of_buffer 4", "n1 0 mlx5_0 1 np_cnp_sent 5"],
            "{text}"
        );
    }
}

#[test]
fn ethtool_keeps_rings_apart_and_tells_the_vendor_by_its_names() {
    let text = "$ ethtool -S eth2\nNIC statistics:\n     rx_packets: 9\n     rx0_packets: 4\n     rx_64_bytes_phy: 3\n     rx_crc_errors_phy: 0\n";
    assert_eq!(
        rows(text)[..3],
        ["n1 0 eth2 - rx_packets 9", "n1 0 eth2 - rx0_packets 4", "n1 0 eth2 - rx_64_bytes_phy 3"]
    );
    assert_eq!(port(text).hardware, Hardware::ConnectX);
    assert_eq!(
        report("NIC statistics:\n     rx_packets: 9\n").hosts[0].ports[0].hardware,
        Hardware::Unknown
    );
}

#[test]
fn the_pcc_scripts_errors_are_explained() {
    for (text, advice) in [
        (&pcc_query(&[])[..], "pcc_counters.sh set"),
        ("ERROR: Bad Device\n", "mst start"),
        ("Bad Request: choose 'set' or 'query'\n", "first argument"),
    ] {
        assert!(problems(text)[0].contains(advice), "{:?}", problems(text));
    }
}

#[test]
fn several_commands_on_a_line_name_a_device_only_if_they_agree() {
    let devices = |command: &str, second_lid: &str| {
        let output = perfquery_extended(8_000_000, 0);
        let ports =
            report(&format!("$ {command}\n{output}{}", output.replace("Lid 7", second_lid)))
                .hosts
                .remove(0)
                .ports;
        ports.into_iter().map(|port| port.device.unwrap_or("none".into())).collect::<Vec<_>>()
    };
    assert_eq!(
        devices("perfquery -x -C mlx5_0; sleep 10; perfquery -x -C mlx5_0", "Lid 7"),
        ["mlx5_0"]
    );
    assert_eq!(devices("perfquery -x -C mlx5_0;perfquery -x -C mlx5_1", "Lid 8"), ["none", "none"]);
}

#[test]
fn reading_one_counter_again_keeps_the_others() {
    let text = format!(
        "$ grep -r . .\n{}$ grep\n{}",
        mlx5("symbol_error 5000, port_xmit_wait 1"),
        mlx5("port_xmit_wait 1")
    );
    assert_eq!(findings(&port(&text)), "warning link-layer");
}

#[test]
fn an_active_port_whose_counters_are_all_unreadable_is_not_judged() {
    let report = report(&format!(
        "{IBSTATUS}{}",
        mlx5("symbol_error N/A (no PMA), link_downed N/A (no PMA)")
    ));
    assert!(!report.has_judged());
}
