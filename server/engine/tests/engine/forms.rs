//! The forms in which Omni-Path counters arrive, one small example of each.

use hfilens_engine::{Config, Hardware, Quality, analyze};
use hfilens_testkit::Node;

use crate::{assert_close, dump, findings, fleet, port, problems, report, rows};

#[test]
fn names_may_hold_spaces_and_end_in_numbers() {
    let text = "Unit2:\n Pio Reserved 31             7   SDmaTa             1\nCce LATriggered 1000000K Tx Egress Reserved 2 3\n";
    let names = [
        "Pio Reserved 31 7",
        "SDmaTailOutOfBoundsErr 1",
        "Cce LATriggered 1000000000",
        "Tx Egress Reserved 2 3",
    ];
    assert_eq!(rows(text), names.map(|name| format!("n1 0 hfi1_2 - {name}")));
}

#[test]
fn unknown_names_are_kept_and_prose_is_not() {
    let text = "See ticket 4711\nPort0,1:\nTxPkt 5\nRxBrandNew 6\nRx New Bit 3             7\nRack 12\nThe TxWait was 9\nmax_size: 3\nssh to port 22\n";
    assert_eq!(
        rows(text),
        ["n1 0 hfi1_0 1 TxPkt 5", "n1 0 hfi1_0 1 RxBrandNew 6", "n1 0 hfi1_0 1 Rx New Bit 3 7"]
    );
    assert_eq!(problems(text), [""; 0]);
    assert_eq!(rows("TxWait is about 5\nSubject: TxWait 7 times higher\nPID 12\n"), [""; 0]);
}

#[test]
fn a_remark_after_a_counter_is_passed_over() {
    assert_eq!(
        rows("Port0,1:\n  TxWait            12   <-- look here\n"),
        ["n1 0 hfi1_0 1 TxWait 12"]
    );
}

#[test]
fn a_damaged_line_is_reported_and_never_read_as_a_number() {
    for (line, cause) in [
        ("TxWait 12x4", "is not a whole number"),
        ("TxWait 1,234", "is not a whole number"),
        ("TxWait 1.2E+11", "is not a whole number"),
        ("TxWait -4", "is not a whole number"),
        ("TxWait 12 345", "cannot be read"),
        ("TxWait", "has no value"),
        ("TxWait 18446744073709551616", "64 bits"),
        ("TxWait 18446744073709552K", "64 bits"),
        ("TxPkt 6", "appears twice"),
    ] {
        let text = format!("Port0,1:\nTxPkt 5\n{line}\nRxPkt 5\n");
        let [problem] = &problems(&text)[..] else { panic!("{line}: {:?}", problems(&text)) };
        assert!(problem.starts_with("n1.txt:3: ") && problem.contains(cause), "{problem}");
        assert!(rows(&text).iter().all(|row| row.ends_with(" 5") || row.ends_with(" -")), "{line}");
    }
}

#[test]
fn a_dump_cut_anywhere_gives_no_wrong_value_and_says_so() {
    let node = Node::opa100("n1", 1, 1);
    for text in [node.text(), node.json()] {
        let whole = rows(&text);
        let (from, to) = (text.find("TxWords").unwrap() - 20, text.find("TxWait").unwrap() + 30);
        for end in (from..to).chain([2000, 9000]) {
            let cut = &text[..end];
            assert!(
                rows(cut).iter().all(|row| whole.contains(row) || row.ends_with(" -")),
                "{}",
                &cut[end - 40..]
            );
            assert!(
                problems(cut).iter().any(|problem| problem.contains("cut short")),
                "{}",
                &cut[end - 40..]
            );
        }
        assert_eq!(problems(text.trim_end()), [""; 0]);
    }
}

#[test]
fn lines_picked_by_grep_keep_two_ports_apart() {
    let report = report("DcTotCrc 0\nSwLinkDown 1\nDcTotCrc 0\nSwLinkDown 9\n");
    assert_eq!(
        report.hosts[0].ports.iter().map(findings).collect::<Vec<_>>(),
        ["", "warning link-stability"]
    );
    assert_eq!(
        rows("a/n2.hfi1stats:   TxWait 5\nn3.hfi1stats:TxWait 6\n"),
        ["n2 0 - - TxWait 5", "n3 0 - - TxWait 6"]
    );
    assert_eq!(rows("482:   TxWait 5\n"), ["n1 0 - - TxWait 5"]);
    assert_eq!(
        rows("SDmaHaltErr 16\nPort1,1:\nTxPkt 5\n"),
        ["n1 0 hfi1_1 - SDmaHaltErr 16", "n1 0 hfi1_1 1 TxPkt 5"]
    );
}

#[test]
fn short_lines_that_are_together_as_long_as_a_row_are_not_taken_for_one() {
    let row = |name: &str, value: &str| format!("{name:>8}{value:>14}\n");
    let whole = format!("Port0,1:\n{}{}", row("TxPkt", "5"), row("RxPkt", "6"));
    assert_eq!(rows(&format!("{whole}{}", row("\n", "7"))), rows(&whole));
    let broken = format!("{whole}Port1,1:\n{}{}", row("TxPkt", "5"), row("RxPkt", "\n7"));
    assert_eq!(rows(&broken)[3], "n1 0 hfi1_1 1 RxPkt -");
}

#[test]
fn hardware_is_told_by_evidence() {
    for (text, hardware) in [
        ("Unit0:\nDcGoodLTP 5\nPort0,1:\nRxICrcErr 0\nRxPkeyMismatch 0\n", Hardware::Opa100),
        ("Port0,1:\nRxDroppedPkt 0\n", Hardware::Opa100),
        ("Port0,1:\nRxDroppedPkt9B 0\n", Hardware::Cn5000),
        ("Port0,2:\nSwLinkDown 1\n", Hardware::Cn5000),
        ("Unit0:\nIntr 5\nCceRcvAvInt 5\nPort0,1:\nTxPkt 5\nRxPkt 5\n", Hardware::Cn5000),
        ("Port0,1:\nTxPkt 5\nRxPkt 5\nRxPkeyMismatch 0\n", Hardware::Hfi1),
    ] {
        assert_eq!(port(text).hardware, hardware, "{text}");
    }
}

#[test]
fn the_host_is_named_by_label_then_header_then_prompt() {
    let host = |text: &str| {
        dump(text).hosts.iter().map(|host| host.name.clone()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(host("n2: # host : n3\nn2: TxPkt 5\n"), "n2");
    assert_eq!(host("----------\nn[2-3] (2)\n----------\n# host : n9\nTxPkt 5\n"), "n2 n3");
    assert_eq!(host("n[08-09],x: TxPkt 5\n"), "n08 n09 x");
    assert_eq!(
        host("[root@head ~]# cat dump\n# host : n3\nTxPkt 5\n# host : n4\nTxPkt 5\n"),
        "n3 n4"
    );
    assert_eq!(host("me@head:~$ ssh -p 22 -i key root@n5 hfi1stats\nTxPkt 5\n"), "n5");
    assert_eq!(
        host("(base) [me@n6 tmp]$ sudo hfi1stats\nTxPkt 5\nn7:~ # hfi1stats\nTxPkt 5\n"),
        "n6 n7"
    );
    assert_eq!(host("PS C:\\> ssh n8 hfi1stats\nTxPkt 5\n"), "n8");
    assert_eq!(host("==> a/n2.hfi1stats <==\nTxPkt 5\n\n==> n3.hfi1stats <==\nTxPkt 5\n"), "n2 n3");
    assert_eq!(host("Subject: help\nnote: see below\nTxPkt 5\n"), "n1");
}

#[test]
fn a_host_may_be_named_like_a_word_or_a_program() {
    let row = "TxPkt             5";
    for host in ["head", "gpu_a", "Login"] {
        let expected = ["n1", host].map(|host| format!("{host} 0 - - TxPkt 5"));
        assert_eq!(rows(&format!("n1: {row}\n{host}: {row}\n")), expected);
        assert_eq!(
            rows(&format!(
                "----------\nn1\n----------\n{row}\n----------\n{host}\n----------\n{row}\n"
            )),
            expected
        );
    }
    assert_eq!(
        rows("==> n2.txt <==\nTxPkt 5\nn3.log:TxPkt 6\n"),
        ["n2 0 - - TxPkt 5", "n3 0 - - TxPkt 6"]
    );
}

#[test]
fn other_commands_in_a_paste_are_no_problem_but_unnamed_hosts_are() {
    let dump = Node::opa100("n1", 1, 1).text();
    assert_eq!(
        problems(&format!(
            "$ hfi1stats\n{dump}$ ifconfig\nib0: flags=4163 mtu 2044\n$ hfi1stats | grep TxWait\nTxWait 5\n"
        )),
        [""; 0]
    );
    assert!(
        problems(&format!("$ for h in n1 n2; do ssh $h hfi1stats; done\n{dump}{dump}"))[0]
            .contains("which host printed what")
    );
}

#[test]
fn a_port_asked_for_by_its_lid_is_not_taken_for_the_local_one() {
    let status = |lid, drops| {
        format!("$ opapmaquery -o getportstatus -l {lid}\nPort Number 1\n  Link Downed {drops}\n")
    };
    let perfquery = "$ perfquery 17 1\n# Port counters: Lid 17 port 1 (CapMask: 0x5A00)\nLinkDownedCounter:....9\n";
    let fleet = fleet(&format!(
        "Port0,1:\nSwLinkDown 1\n{}{}{perfquery}",
        status("5", 9),
        status("0x6", 0)
    ));
    let hosts = fleet.report.hosts.iter();
    let found: Vec<_> =
        hosts.map(|host| format!("{}: {}", host.host, findings(&host.ports[0]))).collect();
    assert_eq!(
        found,
        ["LID 5: warning link-stability", "LID 6: ", "LID 17: warning link-stability", "n1: "]
    );
    assert_eq!(fleet.report.hosts[0].asked_from.as_deref(), Some("n1"));
    assert!(fleet.drain.is_empty() && fleet.needs_action.is_empty());
}

#[test]
fn hosts_that_failed_are_named_once_each() {
    let text = "n1: TxPkt 5\nn2: ssh: connect to host 10.0.0.2 port 22: No route to host\npdsh@head: n2: ssh exited with exit code 255\n\
                clush: n[3-4] (2): exited with exit code 1\nn5: Killed\nn6: TxPkt 5\npdsh@head: n6: command timeout\n";
    let failed: Vec<_> = dump(text)
        .problems
        .into_iter()
        .map(|problem| (problem.host.unwrap(), problem.line.unwrap()))
        .collect();
    assert_eq!(
        failed,
        [("n2", 2), ("n3", 4), ("n4", 4), ("n5", 5), ("n6", 7)]
            .map(|(host, line)| (host.to_owned(), line))
    );
}

#[test]
fn json_numbers_its_ports_by_their_order_even_when_it_is_invalid() {
    let text = "{\n\"units\" : {\n\"unit0\" : {\n\"unit1\" : {\n\"port_cntrs\" : {\n\"port_cntrs\" : {\n\"  TxPkt\": 1000000000,\n\"  RxPkt\": 5000,\n}\n";
    assert_eq!(rows(text), ["n1 0 hfi1_1 2 TxPkt 1000000000", "n1 0 hfi1_1 2 RxPkt 5000"]);
    assert_eq!(rows(&text.replace('\n', "")), rows(text));
    let qualities: Vec<_> = dump(text).hosts[0].samples[0].devices[0].ports[0]
        .readings
        .iter()
        .map(|reading| reading.quality())
        .collect();
    assert_eq!(qualities, [Quality::Rounded, Quality::Exact]);
}

#[test]
fn sysfs_reads_however_it_is_listed() {
    for text in [
        "TxPkt:5\nTxFlowStall,32:6\ngrep: RxPkt: Invalid argument\nlifespan:10\n",
        "./TxPkt:5\n./TxFlowStall,32:6\ngrep: ./RxPkt: Invalid argument\n",
        "TxPkt: 5\nTxFlowStall,32: 6\ncat: RxPkt: Invalid argument\nRxPkt:\n",
        "==> TxPkt <==\n5\n\n==> RxPkt <==\nhead: error reading 'RxPkt': Invalid argument\n\n==> TxFlowStall,32 <==\n6\n",
        "==> RxPkt <==\n\n==> TxPkt <==\n5\n\n==> TxFlowStall,32 <==\n6",
        "::::::::::::::\nRxPkt\n::::::::::::::\n::::::::::::::\nTxPkt\n::::::::::::::\n5\n::::::::::::::\nTxFlowStall,32\n::::::::::::::\n6\n",
        "=== ./TxPkt ===\n5\n=== ./TxFlowStall,32 ===\n6\n=== ./RxPkt ===\n",
    ] {
        let text = format!("$ cd /sys/class/infiniband/hfi1_3/ports/2/hw_counters\n$ list\n{text}");
        assert_eq!(
            rows(&text),
            ["TxFlowStall 6", "TxPkt 5", "RxPkt -"].map(|row| format!("n1 0 hfi1_3 2 {row}")),
            "{text}"
        );
        assert_eq!(problems(&text), [""; 0]);
    }
}

#[test]
fn infiniband_named_data_is_8_bytes_on_hfi1_and_4_elsewhere() {
    let text = "/sys/devices/pci0000:00/0000:03:00.0/infiniband/hfi1_0/ports/1/counters/port_xmit_data:1000\nhfi1_0/ports/1/counters/link_downed:0\n";
    assert_close(port(text).metrics.tx_bytes, 8000.0);
    assert_close(port(&text.replace("hfi1", "mlx5")).metrics.tx_bytes, 4000.0);
}

#[test]
fn port_status_joins_the_dump_and_gives_cn5000_its_link_drops() {
    let status = "Port Number             2\n    VL Select Mask      0x00000001\n    Performance: Transmit\n        Xmit Data      8 MB (1000000 Flits)\n    \
                  Errors: Signal Integrity\n        Link Qual Indicator      5 (Excellent)\n        Link Downed      7\n        Exc. Buffer Overrun    0\n\n        \
                  VL Number    0\n            Performance: Transmit\n                 Xmit Data      7 MB (875000 Flits)\n";
    for lead in ["$ opapmaquery -o getportstatus\n", "hfi1_0:2\n"] {
        let text = format!("{}{lead}{status}", Node::cn5000("n1", 2).text());
        assert!(findings(&report(&text).hosts[0].ports[1]).starts_with("warning link-stability"));
        assert!(
            ["Xmit Data 1000000", "VL0 Xmit Data 875000"]
                .iter()
                .all(|row| rows(&text).contains(&format!("n1 0 hfi1_0 2 {row}")))
        );
    }
}

#[test]
fn text_without_counters_is_never_healthy() {
    for text in [
        "",
        "hello\n",
        "Unit0:\n",
        "# host : n1\n",
        "KernIntr 5\n",
        "hfi1stats: /sys/kernel/debug/hfi1 mountpoint not found\n",
    ] {
        let report = report(text);
        assert!(!report.has_judged() && !report.problems.is_empty(), "{text}");
    }
    let own_report = report(&Node::opa100("n1", 1, 1).text()).render(hfilens_engine::Format::Text);
    assert!(problems(&own_report)[0].contains("this is a report"));
}

#[test]
fn limits_are_named() {
    let overlong = format!("TxPkt 5\n{}\nRxPkt x\nRxPkt 6\n", "x".repeat((1 << 20) + 1));
    assert!(problems(&overlong)[0].contains(":2: n1: the line is longer than the limit of 1 MiB"));
    assert_eq!(rows(&overlong), ["n1 0 - - TxPkt 5", "n1 0 - - RxPkt 6"]);
    assert!(problems("a[1-60000]: TxPkt 5\nb[1-60000]: TxPkt 5\n")[0].contains("100,000 hosts"));
    assert!(
        problems(&"TxPkt 1\n".repeat(5000))[0]
            .contains(":4097: the input has more than the limit of 4,096 ports")
    );
    let ports: String = (0..5000).map(|port| format!("Port0,{port}:\nTxPkt 1\n")).collect();
    assert!(problems(&ports)[0].contains("more than the limit of 4,096 ports"));
    assert!(problems(&"a[1-90000]: Port0,1:\n".repeat(6))[0].contains("500,000 sections"));
    assert!(problems("a[1-999999999]: TxPkt 5\n")[0].contains("100,000 hosts"));
    assert_eq!(
        problems(&format!("Port0,1:\n{}", "TxPkt x\n".repeat(500))).last().unwrap(),
        "n1.txt: 400 more lines could not be read"
    );
}

#[test]
fn ansible_names_its_hosts_and_its_failures() {
    let text = "n2 | CHANGED | rc=0 >>\nTxPkt 5\nn3 | UNREACHABLE! => {\n    \"changed\": false\n}\n\
                n4 | FAILED | rc=2 >>\n[Errno 2] No such file\nn5 | SUCCESS | rc=0 >>\nTxPkt 6\n";
    assert_eq!(rows(text), ["n2 0 - - TxPkt 5", "n5 0 - - TxPkt 6"]);
    assert_eq!(
        dump(text).problems.into_iter().map(|problem| problem.host.unwrap()).collect::<Vec<_>>(),
        ["n3", "n4"]
    );
}

#[test]
fn dumps_that_nothing_tells_apart_are_reported_when_one_could_hide_another() {
    let (sick, well) = ("Port0,1:\nSwLinkDown 90\n", "Port0,1:\nSwLinkDown 1\n");
    let ethtool = |errors| format!("NIC statistics:\n     rx_crc_errors_phy: {errors}\n");
    for text in [
        format!("{sick}{well}"),
        format!("=== n1 ===\n{sick}=== n2 ===\n{well}"),
        format!("{}{}", ethtool(90), ethtool(0)),
    ] {
        assert!(problems(&text)[0].contains("nothing names another host or adapter"), "{text}");
    }
    assert!(
        problems(&format!("$ ssh n1 hfi1stats; ssh n2 hfi1stats\n{well}{sick}"))[0]
            .contains("which host")
    );
    for text in [
        format!("{well}{sick}"),
        format!("$ hfi1stats\n{sick}$ hfi1stats\n{well}"),
        format!("# host : n1\n{sick}{well}"),
        format!("$ ssh n1 hfi1stats; ssh n1 opainfo\n{sick}"),
    ] {
        assert_eq!(problems(&text), [""; 0], "{text}");
    }
}

#[test]
fn assumed_hardware_settles_only_what_the_dump_leaves_open() {
    let config = Config::from_toml("hardware = 'cn5000'").unwrap();
    let hardware = |text| analyze(&dump(text), &config).hosts[0].ports[0].hardware;
    assert_eq!(
        ["TxPkt 5\n", "DcGoodLTP 5\n", "rx_crc_errors_phy: 0\n"].map(hardware),
        [Hardware::Cn5000, Hardware::Opa100, Hardware::ConnectX]
    );
}
