//! Each check on the smallest dumps that show it, on both sides of its thresholds, with a snapshot of what users read.

use hfilens_engine::{Config, Format, Status, analyze};
use hfilens_testkit::Node;

use crate::{assert_close, dump, findings, port, report};

/// An OPA100 port with these counters.
fn opa(counters: &str) -> String {
    format!("Unit0:\nDcPrfClk 0\nPort0,1:\n{}\n", counters.replace(", ", "\n"))
}

/// All nine lanes of a counter, with the first two given.
fn lanes(name: &str, first: u64, second: u64) -> String {
    let idle = [2, 3, 4, 5, 6, 7, 15].map(|lane| format!("{name}{lane} 0")).join(", ");
    format!("{name}0 {first}, {name}1 {second}, {idle}")
}

/// Asserts each dump's findings, and snapshots the check's part of each report.
#[track_caller]
pub(crate) fn check(name: &str, number: char, cases: &[(String, &str)]) {
    let mut shown = String::new();
    for (text, expected) in cases {
        assert_eq!(findings(&port(text)), expected.replace('*', name), "{text}");
        let rendered = report(text).render(Format::Text);
        let lines = rendered
            .lines()
            .skip_while(|line| !line.starts_with(number))
            .skip(1)
            .take_while(|line| line.starts_with("   "));
        shown.extend(lines.flat_map(|line| [line, "\n"]).chain(["\n"]));
    }
    insta::assert_snapshot!(name, shown, name);
}

#[test]
fn packet_size() {
    assert_close(port(&opa("TxPkt 2000, TxWords 1000000")).metrics.avg_tx_packet_bytes, 2000.0);
    check(
        "packet-size",
        '①',
        &[
            (opa("TxPkt 2000, TxWords 1000000, RxPkt 2000, RxWords 50000"), ""),
            (opa("TxPkt 2000, TxWords 9000000"), "note *"),
            (opa("TxPkt 2, TxWords 9000"), ""),
            (opa("TxPkt 2000, SwLinkDown 0"), ""),
        ],
    );
}

#[test]
fn vl_share() {
    assert_close(port(&opa(&lanes("TxPktVL", 750, 250))).metrics.vl0_share, 0.75);
    assert_eq!(port(&opa("TxPkt 1000, TxPktVL0 10, SwLinkDown 0")).metrics.vl0_share, None);
    check(
        "vl-share",
        '②',
        &[
            (opa(&format!("TxPkt 4000000, {}", lanes("TxPktVL", 3_000_000, 1_000_000))), ""),
            (opa(&format!("TxPkt 4000000, {}", lanes("TxPktVL", 1_000_000, 0))), "note *"),
        ],
    );
}

#[test]
fn wait_attribution() {
    let flits = lanes("TxFlitVL", 990_000_000_000, 10_000_000_000);
    check(
        "wait-attribution",
        '③',
        &[
            (
                opa(&format!(
                    "TxWait 4000000K, {}, {flits}",
                    lanes("TxWaitVL", 3_960_000_000, 40_000_000)
                )),
                "",
            ),
            (
                opa(&format!(
                    "TxWait 4000000K, {}, {flits}",
                    lanes("TxWaitVL", 1_000_000_000, 3_000_000_000)
                )),
                "note *",
            ),
        ],
    );
}

#[test]
fn credit_starvation() {
    // 100 s of sending, and 1,000 s of link time.
    let (sending, link) = ("TxWords 312500000K", "DcGoodLTP 97656250K");
    let metrics = port(&opa(&format!("{sending}, {link}, TxWait 80515298K"))).metrics;
    assert_close(metrics.wait_seconds, 100.0);
    assert_close(metrics.wait_ratio, 0.5);
    assert_close(metrics.elapsed_seconds, 1000.0);
    check(
        "credit-starvation",
        '④',
        &[
            (opa(&format!("{sending}, {link}, TxWait 0")), ""),
            (opa(&format!("{sending}, {link}, TxWait 26000000K, TxFlowStall 230196224")), ""),
            (opa(&format!("{sending}, {link}, TxWait 80000000K")), "note *"),
            (opa(&format!("{sending}, {link}, TxWait 81000000K")), "warning *"),
            (opa(&format!("{sending}, TxWait 240000000K")), "note *"),
            (opa(&format!("{sending}, TxWait 243000000K")), "warning *"),
            (
                format!(
                    "# uptime : 100000 s\n{}",
                    opa(&format!("{sending}, {link}, TxWait 81000000K"))
                ),
                "note *",
            ),
        ],
    );
}

#[test]
fn the_wait_ratio_uses_traffic_since_the_same_clear() {
    let cleared = opa(&format!(
        "TxWords 9000000000K, TxWait 80515298K, {}",
        lanes("TxFlitVL", 156_250_000_000, 0)
    ));
    assert_close(port(&cleared).metrics.wait_ratio, 0.5);
}

#[test]
fn traffic_asymmetry() {
    check(
        "traffic-asymmetry",
        '⑤',
        &[
            (opa("TxPkt 100, TxWords 5000, RxPkt 50, RxWords 2500"), ""),
            (opa("TxWords 5000, RxWords 900000"), ""),
            (opa("TxWords 900000, RxWords 5000"), ""),
        ],
    );
}

#[test]
fn packet_errors() {
    check(
        "packet-errors",
        '⑥',
        &[
            (opa("RxPkt 1000000K, RxICrcErr 0, PktDrop 18"), ""),
            (opa("RxPkt 1000000K, RxICrcErr 9"), "note *"),
            (opa("RxPkt 1000000K, RxICrcErr 10"), "warning *"),
            (opa("RxPkt 1000000K, RxICrcErr 1000"), "error *"),
            (opa("RxPkt 500000, RxICrcErr 4"), "warning *"),
            (opa("RxICrcErr 1000"), "note *"),
            (opa("DcRecvErr 1"), "note *"),
            (opa("DcRecvErr 2"), "warning *"),
            (opa("RcvCstrErr 10"), "note *"),
            (opa("RcvCstrErr 11"), "warning *"),
            (opa("RxPkt 1000000K, PktDrop 100"), "note *"),
            (opa("XmitDscd 4"), "note *"),
        ],
    );
}

#[test]
fn rc_transport() {
    assert_close(
        port(&opa("RcAcks 900, SeqNak 60, RnrNak 40, RcQacks 5000")).metrics.nak_rate,
        0.1,
    );
    assert_eq!(port(&opa("RcAcks 0, SeqNak 0, RcSeqNak 0")).metrics.nak_rate, None);
    check(
        "rc-transport",
        '⑦',
        &[
            (opa("RcAcks 0, SeqNak 0, RcSeqNak 0, RcQacks 5000"), ""),
            (opa("RcAcks 1, SeqNak 99"), ""),
            (opa("RcAcks 500000, RnrNak 100"), "note *"),
            (opa("RcAcks 900, SeqNak 60, RnrNak 40"), "warning *"),
            (opa("RxPkt 1100000K, RcSeqNak 100"), ""),
            (opa("RxPkt 900000000, RcSeqNak 100"), "warning *"),
            (opa("RcTimeOut 100"), "note *"),
        ],
    );
}

#[test]
fn send_path() {
    check(
        "send-path",
        '⑧',
        &[
            (opa("TxPkt 1000000, PioWait 0, KmemWait 0"), ""),
            (opa("TxPkt 1000000, PioDrain 467, SendSched 900000"), ""),
            (opa("TxPkt 1000000, DmaWait 5000"), "note *"),
        ],
    );
    assert!(port(&opa("TxPkt 5, KmemWait 0, SwLinkDown 0")).no_data.contains(&"send-path"));
}

#[test]
fn link_layer() {
    // 1.056e15 bits.
    let link = "DcGoodLTP 1000000000K";
    assert_close(port(&opa(&format!("{link}, DcTotCrc 1056"))).metrics.bit_error_rate, 1e-12);
    check(
        "link-layer",
        '⑨',
        &[
            (
                opa(&format!("{link}, DcTotCrc 0, DcAccLTP 999999998K, DcRxReplay 0, DcRcvFcn 0")),
                "",
            ),
            (opa(&format!("{link}, DcTotCrc 1000, DcRxReplay 990")), ""),
            (opa(&format!("{link}, DcTotCrc 1100, DcCrcLn0 200, DcCrcLn3 900")), "warning *"),
            (
                opa(&format!("{link}, DcTotCrc 1100000, DcCrcLn0 600000, DcCrcLn3 500000")),
                "error *",
            ),
            (opa("DcGoodLTP 97656250, DcTotCrc 1"), ""),
            (opa("DcUnctblErr 2"), "warning *"),
            ("Port0,2:\nTxPkt 5\nRxPkt 5\n".into(), ""),
        ],
    );
}

#[test]
fn rc_ratios() {
    check(
        "rc-ratios",
        '⑩',
        &[
            (opa("TxPkt 1000000, RcResend 99, RcAcks 1000, RcQacks 3000, RcCrWait 10"), ""),
            (opa("TxPkt 50000000, RcResend 100"), "note *"),
            (opa("TxPkt 1000000, RcResend 100"), "warning *"),
        ],
    );
}

#[test]
fn link_stability() {
    let opainfo = |state: &str, sending: u8, quality: u8| {
        format!(
            "hfi1_0:1   PortGID:0xfe80:1\n   PortState:     {state}\n   LinkSpeed      Act: 25Gb   En: 25Gb\n   LinkWidth      Act: 4   En: 4\n   \
             LinkWidthDnGrd ActTx: {sending}  Rx: 4   En: 3,4\n   Xmit Data:  9000 MB Pkts:  9000000\n   Link Quality: {quality} (Word)\n"
        )
    };
    let down = "hfi1_0:1   PortGUID:0x1\n   PhysicalState: Polling\n";
    check(
        "link-stability",
        '⑪',
        &[
            (opa("SwLinkDown 3"), ""),
            (opa("SwLinkDown 4"), "warning *"),
            (opa("DcLinkSeqCrc 10"), "note *"),
            (opainfo("Active", 4, 4), ""),
            (opainfo("Active", 4, 3), "warning *"),
            (opainfo("Active", 3, 5), "warning *"),
            (opainfo("Init", 4, 5), "warning *"),
            (down.into(), "note *"),
            (opa("TxPkt 9, RxPkt 9") + down, "warning *"),
            ("Port0,2:\nTxPkt 5\nRxPkt 5\nSwLinkDown 0\n".into(), ""),
        ],
    );
    // At 75 Gb/s, 100 s of waiting stand against 133 s of sending.
    assert_close(
        port(&(opa("TxWords 312500000K, TxWait 80515298K") + &opainfo("Active", 3, 5)))
            .metrics
            .wait_ratio,
        3.0 / 7.0,
    );
}

#[test]
fn an_unused_port_is_no_fault_unless_it_is_the_only_one() {
    let statuses =
        |text: &str| report(text).hosts[0].ports.iter().map(|port| port.status).collect::<Vec<_>>();
    let uncabled = "hfi1_1:1   PortGUID:0x1\n   PhysicalState: Offline\n   OfflineDisabledReason: No Loc Media\n";
    assert_eq!(statuses(&(opa("TxPkt 9, RxPkt 9") + uncabled)), [Status::Ok, Status::Unused]);
    assert_eq!(findings(&port(&opa("TxPkt 0, RxPkt 0"))), "warning link-stability");
}

#[test]
fn receive_overflow() {
    check(
        "receive-overflow",
        '⑫',
        &[
            (opa("RxPkt 1000000, RcvHdrOvr0 0"), ""),
            (opa("RxPkt 1000000, RcvHdrOvr3 9"), "note *"),
            (opa("RxPkt 1000000, RcvHdrOvr3 9, RcvHdrOvr4 2"), "warning *"),
        ],
    );
    let both =
        report("Port0,1:\nRxPkt 500000\nRcvHdrOvr3 9\nPort0,2:\nRxPkt 500000\nRcvHdrOvr3 9\n");
    assert_eq!(
        both.hosts[0].ports.iter().map(findings).collect::<Vec<_>>(),
        ["note receive-overflow", ""]
    );
}

#[test]
fn hardware_errors() {
    check(
        "hardware-errors",
        '⑬',
        &[
            (opa("RxRbufDataUncErr 0, SDmaHaltErr 16, SDMAErrCt0 1, CceErrInt 16"), ""),
            (opa("RxRbufDataCorErr 3"), "note *"),
            (opa("PioWriteOverflowErr 3"), "note *"),
            (opa("RxRbufDataUncErr 1"), "error *"),
            ("Unit0:\nCceCsrParityErr 0\nPort0,2:\nTxPkt 5\nRxPkt 5\n".into(), ""),
        ],
    );
}

#[test]
fn a_units_fault_goes_on_its_first_port_in_use() {
    let ports =
        report(&Node::cn5000("n1", 1).with(0, "RxRbufDataUncErr", 1).text()).hosts.remove(0).ports;
    assert_eq!([ports[0].status, ports[1].status], [Status::Unused, Status::Error]);
}

#[test]
fn thresholds_and_suppressions_come_from_the_config() {
    let judged =
        |toml: &str| analyze(&dump(&opa("SwLinkDown 9")), &Config::from_toml(toml).unwrap());
    assert_eq!(
        judged("[thresholds.link-stability]\nmax-drops = 8").hosts[0].status,
        Status::Warning
    );
    assert_eq!(judged("[thresholds.link-stability]\nmax-drops = 9").hosts[0].status, Status::Ok);
    let suppressed = judged("[[suppress]]\ncheck = 'link-stability'\nhosts = 'n[1-4]'");
    assert_eq!(suppressed.hosts[0].status, Status::Ok);
    assert!(suppressed.render(Format::Text).contains("⑪ Link Stability: suppressed"));
}
