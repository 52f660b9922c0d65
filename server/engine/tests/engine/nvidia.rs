//! ConnectX and BlueField: their readers, and the checks as they apply there.

use hfilens_engine::{Config, Format, Hardware, Quality, Status, analyze, diff};
use hfilens_testkit::{pcc_query, perfquery_extended};

use crate::checks::check;
use crate::{assert_close, dump, findings, port, problems, report, rows};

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

/// Two samples, ten seconds apart.
fn ten_seconds(before: &str, after: &str) -> String {
    format!("# uptime : 100 s\n{before}# uptime : 110 s\n{after}")
}

#[test]
fn waiting_becomes_lost_bandwidth() {
    let sample =
        |ticks| format!("{IBSTATUS}{}", perfquery_extended(4_000_000_000 + ticks / 5, ticks));
    let text = ten_seconds(&sample(0), &sample(12_500_000_000));
    let metrics = port(&text).metrics;
    assert_close(metrics.lost_gbps, 10.0);
    assert_close(metrics.wait_seconds, 1.0);
    let config = Config::from_toml("tick-bytes = 8").unwrap();
    assert_close(analyze(&dump(&text), &config).hosts[0].ports[0].metrics.lost_gbps, 80.0);
    check(
        "credit-starvation-connectx",
        '④',
        &[
            (ten_seconds(&sample(0), &sample(12_000_000_000)), ""),
            (text, "warning credit-starvation"),
            (mlx5("port_xmit_wait 900, port_xmit_packets 90"), ""),
            (
                ten_seconds(&mlx5("port_xmit_wait 0"), &mlx5("port_xmit_wait 2500000000")),
                "note credit-starvation",
            ),
        ],
    );
}

#[test]
fn there_is_no_estimate_from_totals_a_stuck_counter_or_another_vendor() {
    let lost = |text: &str| {
        analyze(&dump(text), &Config::from_toml("tick-bytes = 1").unwrap()).hosts[0].ports[0]
            .metrics
            .lost_gbps
    };
    let pair = |before, after| {
        ten_seconds(
            &mlx5(&format!("port_xmit_wait {before}")),
            &mlx5(&format!("port_xmit_wait {after}")),
        )
    };
    assert_close(lost(&pair(0_u32, 1_250_000_000)), 1.0);
    assert_eq!(lost(&pair(0, u32::MAX)), None);
    assert_eq!(lost(&pair(0, 1_250_000_000).replace("mlx5", "hfi1")), None);
    assert_eq!(lost(&format!("# uptime : 9 s\n{}", mlx5("port_xmit_wait 900"))), None);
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
    assert_eq!(
        report(&format!(
            "$ perfquery -C mlx5_0 8 1\n{}$ perfquery -C mlx5_0 9 1\n{}",
            query(8),
            query(9)
        ))
        .hosts[0]
            .ports
            .len(),
        2
    );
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
fn link_layer() {
    let lanes = "rx_corrected_bits_phy 1000, rx_err_lane_0_phy 100, rx_err_lane_1_phy 900";
    check(
        "link-layer-connectx",
        '⑨',
        &[
            (mlx5(lanes), "note link-layer"),
            (
                mlx5(&format!("{lanes}, rx_packets_phy 1000000, rx_crc_errors_phy 1")),
                "warning link-layer",
            ),
            (mlx5("rx_packets_phy 2000000, rx_crc_errors_phy 1"), "note link-layer"),
            (mlx5("symbol_error 10"), "note link-layer"),
            (mlx5("symbol_error 11"), "warning link-layer"),
            (
                ten_seconds(&mlx5("symbol_error 0"), &mlx5("symbol_error 1")),
                "warning link-layer, note link-layer",
            ),
        ],
    );
}

#[test]
fn rc_transport() {
    check(
        "rc-transport-connectx",
        '⑦',
        &[
            (mlx5("port_xmit_packets 9000000, local_ack_timeout_err 8"), "note rc-transport"),
            (
                mlx5("port_xmit_packets 9000000, local_ack_timeout_err 8, packet_seq_err 2"),
                "warning rc-transport",
            ),
            (mlx5("req_transport_retries_exceeded 1"), "warning rc-transport"),
            (mlx5("out_of_sequence 0, resp_cqe_error 70, resp_cqe_flush_error 70"), ""),
            (
                mlx5("resp_cqe_error 75, resp_cqe_flush_error 70, resp_remote_access_errors 5"),
                "note rc-transport, note rc-transport",
            ),
        ],
    );
}

#[test]
fn saturated_counter() {
    check(
        "saturated-counter",
        '⑭',
        &[
            (mlx5("port_xmit_wait 4294967294"), ""),
            (mlx5("port_xmit_wait 4294967295"), "warning *"),
            (mlx5("local_link_integrity_errors 15").replace("mlx5", "hfi1"), "note *"),
        ],
    );
}

#[test]
fn roce_congestion() {
    check(
        "roce-congestion",
        '⑮',
        &[
            (mlx5("np_cnp_sent 0, rp_cnp_handled 0"), ""),
            (mlx5("np_cnp_sent 50, rp_cnp_handled 7"), "note *, note *"),
            (mlx5("np_cnp_sent 50, out_of_sequence 101"), "warning *, note rc-transport"),
            (mlx5("rp_cnp_ignored 1"), "warning *"),
        ],
    );
}

#[test]
fn pause_frames() {
    let paused = |microseconds: u32| {
        mlx5(&format!(
            "rx_prio3_pause 9, rx_prio3_pause_duration {microseconds}, tx_pause_ctrl_phy 0"
        ))
    };
    check(
        "pause-frames",
        '⑯',
        &[
            (paused(5000), "note *"),
            (ten_seconds(&paused(0), &paused(900_000)), "note *, note *"),
            (ten_seconds(&paused(0), &paused(1_100_000)), "warning *, note *"),
        ],
    );
}

#[test]
fn pcc() {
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
        '⑰',
        &[
            (pcc_query(&[("PCC_CNP_COUNT", 0), ("HANDLED_SXW_EVENTS", 0)]), ""),
            (pcc_query(&[("PCC_CNP_COUNT", 0x12000)]), "note *"),
            (query(9, 0), "note *"),
            (query(10, 5), "warning *, warning *"),
        ],
    );
    assert_eq!(rows("0a07,0000,00c0ffee,0000000000000100\n"), ["n1 0 - - PCC_CNP_COUNT 256"]);
    assert!(report(&query(0, 0)).render(Format::Text).contains("healthy"));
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

#[test]
fn a_link_whose_rate_fell_between_samples_is_a_warning() {
    let sample = |rate| format!("{}{}", IBSTATUS.replace("100 Gb", rate), mlx5("link_downed 0"));
    assert_eq!(
        port(&ten_seconds(&sample("100 Gb"), &sample("50 Gb"))).findings[0].title,
        "link rate fell"
    );
    assert_eq!(findings(&port(&ten_seconds(&sample("50 Gb"), &sample("100 Gb")))), "");
}

#[test]
fn a_bad_cable_is_reported_on_a_port_that_carried_nothing_unless_the_link_is_off() {
    let status = |text: &str| {
        report(&format!("{text}{}", mlx5("port_rcv_data 9").replace("mlx5_0", "mlx5_1"))).hosts[0]
            .ports[0]
            .status
    };
    let idle = |errors| mlx5(&format!("port_xmit_data 0, port_rcv_data 0, symbol_error {errors}"));
    assert_eq!([status(&idle(5000)), status(&idle(3))], [Status::Warning, Status::Unused]);
    assert_eq!(
        status(&format!("{}{}", IBSTATUS.replace("4: ACTIVE", "1: DOWN"), idle(5000))),
        Status::Unused
    );
}
