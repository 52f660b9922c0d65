//! Changes between samples.

use hfilens_engine::{Basis, Config, How, PortReport, Report, Status, diff};
use hfilens_testkit::Node;

use crate::{assert_close, dump, findings, port, rows};

fn compare(before: &str, after: &str) -> Report {
    diff(dump(before), dump(after), &Config::default())
}

/// One port, a minute apart by its uptime.
fn minute(before: &str, after: &str) -> PortReport {
    let sample = |uptime, counters: &str| {
        format!(
            "# uptime : {uptime} s\nUnit0:\nDcPrfClk 0\nPort0,1:\nLoopPkts 0\n{}\n",
            counters.replace(", ", "\n")
        )
    };
    compare(&sample(1000, before), &sample(1060, after)).hosts.remove(0).ports.remove(0)
}

fn change(port: &PortReport, counter: &str) -> Option<(How, Option<i128>)> {
    port.changes
        .as_ref()?
        .iter()
        .find(|change| change.counter == counter)
        .map(|change| (change.how, change.delta))
}

#[test]
fn each_kind_of_change_is_told_apart() {
    for (counter, before, after, expected) in [
        ("TxPkt", "5", "9", Some((How::Counted, Some(4)))),
        ("TxPkt", "5", "5", None),
        ("TxPkt", "1000000999", "1000000K", None),
        ("CceRcvAvInt", "4294967290", "4", Some((How::Wrapped, Some(10)))),
        ("RxICrcErr", "4294967290", "4", Some((How::Wrapped, Some(10)))),
        ("RcvOverflow", "5", "0", Some((How::Reset, None))),
        ("SDMAIdInt0", "4294967290", "4", Some((How::Reset, None))),
        ("TxFlowStall", "5", "9", Some((How::Ambiguous, None))),
        ("port_xmit_wait", "5", "4294967295", Some((How::Saturated, None))),
        ("port_xmit_wait", "4294967295", "5", Some((How::Reset, None))),
    ] {
        assert_eq!(
            change(&minute(&format!("{counter} {before}"), &format!("{counter} {after}")), counter),
            expected,
            "{counter} {before} {after}"
        );
    }
}

#[test]
fn a_level_may_fall() {
    let port = compare("outbound_pci_stalled_rd: 40\n", "outbound_pci_stalled_rd: 10\n")
        .hosts
        .remove(0)
        .ports
        .remove(0);
    assert_eq!(change(&port, "outbound_pci_stalled_rd"), Some((How::Gauge, Some(-30))));
}

#[test]
fn a_reboot_a_reload_and_a_clear_are_named() {
    let title = |port: &PortReport| port.findings[0].title;
    let reload = minute("TxPkt 900, CceRcvAvInt 4294967290", "TxPkt 3, CceRcvAvInt 4");
    assert_eq!(
        (title(&reload), change(&reload, "CceRcvAvInt")),
        ("driver reloaded", Some((How::Reset, None)))
    );
    let clear = minute("TxPkt 900, TxWait 800", "TxPkt 950, TxWait 3");
    assert_eq!(
        (title(&clear), change(&clear, "TxPkt"), clear.metrics.wait_seconds),
        ("counters cleared", Some((How::Counted, Some(50))), None)
    );

    // It has been up longer than before and has sent more, but not for as long as the time between.
    let sample = |day, uptime, packets| {
        format!(
            "# collected : 2026-04-{day} 09:00:00 UTC\n# uptime : {uptime} s\nPort0,1:\nTxPkt {packets}\n"
        )
    };
    let reboot =
        compare(&sample(10, 100, 5), &sample(20, 5000, 900)).hosts.remove(0).ports.remove(0);
    assert_eq!(
        (title(&reboot), reboot.metrics.tx_packets, reboot.status),
        ("host rebooted", None, Status::Note)
    );
}

#[test]
fn old_faults_are_left_out_and_new_ones_are_not() {
    assert_eq!(
        findings(&minute("SwLinkDown 40, RxRbufDataUncErr 1", "SwLinkDown 40, RxRbufDataUncErr 1")),
        ""
    );
    assert_eq!(findings(&minute("SwLinkDown 1", "SwLinkDown 2")), "warning link-stability");
    assert_eq!(
        findings(&minute("TxPkt 900, RxRbufDataUncErr 0", "TxPkt 3, RxRbufDataUncErr 1")),
        "error hardware-errors, note link-stability"
    );
    // What was counted between the first sample and the restart is lost, so a zero proves nothing about the interval.
    let restarted = minute("TxPkt 900, RxICrcErr 0, RxPkt 9", "TxPkt 3, RxICrcErr 0, RxPkt 10");
    assert_eq!((restarted.metrics.icrc_per_packet, change(&restarted, "RxICrcErr")), (None, None));
    // Under -z, a counter that has just left zero is only in the later sample.
    assert_eq!(
        findings(&minute("TxPkt 5", "TxPkt 9, RxRbufDataUncErr 1")),
        "error hardware-errors"
    );
}

#[test]
fn after_a_dump_of_nonzero_counters_a_new_one_started_at_zero() {
    let nonzero = |rest: &str| format!("Unit0:\nIntr 5\nCceRcvAvInt 5\nPort0,1:\nTxPkt 5\n{rest}");
    let port = compare(&nonzero("RxPkt 900000000\n"), &nonzero("RxPkt 900001000\nRxICrcErr 9\n"))
        .hosts
        .remove(0)
        .ports
        .remove(0);
    assert_eq!(
        (change(&port, "RxICrcErr"), findings(&port)),
        (Some((How::Counted, Some(9))), "error packet-errors".into())
    );
    let whole_later = compare(&nonzero(""), &nonzero("RxICrcErr 9\nRxLenErr 0\n"));
    assert_eq!(change(&whole_later.hosts[0].ports[0], "RxICrcErr"), Some((How::Counted, Some(9))));
}

#[test]
fn a_link_that_went_down_between_the_samples_is_a_warning() {
    let before = "hfi1_0:1\n PortState: Active\n Xmit Data: 900 MB Pkts: 900000\n";
    let after = "hfi1_0:1\n PhysicalState: Offline\n OfflineDisabledReason: No Loc Media\n";
    assert_eq!(compare(before, after).hosts[0].ports[0].findings[0].title, "link down");
    assert_eq!(compare(before, after).hosts[0].status, Status::Warning);
}

#[test]
fn the_interval_comes_from_the_headers_then_the_option_then_the_link() {
    let before = Node::opa100("n1", 1, 1);
    let mut after = before.clone();
    after.run(60, 2);
    let seconds = |before: &str, after: &str, given| {
        let mut config = Config::default();
        config.interval_s = given;
        diff(dump(before), dump(after), &config).hosts[0].ports[0].metrics.elapsed_seconds
    };
    assert_eq!(seconds(&before.dump(), &after.dump(), Some(7.0)), Some(60.0));
    assert_eq!(seconds(&before.text(), &after.text(), Some(7.0)), Some(7.0));
    assert_close(seconds(&before.text(), &after.text(), None), 60.0);
    assert_eq!(seconds("Port0,2:\nTxPkt 5\n", "Port0,2:\nTxPkt 9\n", None), None);

    for (first, second) in [(after.dump(), before.dump()), (after.text(), before.text())] {
        let swapped = compare(&first, &second);
        assert!(!swapped.has_judged() && swapped.problems[0].message.contains("swapped"));
    }
}

#[test]
fn hosts_and_ports_on_one_side_are_named() {
    let hosts = |names: &[&str]| {
        names
            .iter()
            .map(|name| format!("# host : {name}\nPort0,1:\nTxPkt 5\nSwLinkDown 0\n"))
            .collect::<String>()
    };
    let report = compare(&hosts(&["a", "b.lan", "gone"]), &hosts(&["a.lan", "b", "new"]));
    assert_eq!(
        report.hosts.iter().map(|host| host.host.as_str()).collect::<Vec<_>>(),
        ["a.lan", "b", "new"]
    );
    assert_eq!(report.hosts[2].ports[0].basis, Basis::Total);
    assert_eq!(
        report.problems.iter().map(|problem| problem.host.as_deref().unwrap()).collect::<Vec<_>>(),
        ["new", "gone"]
    );
    let vanished = compare(&Node::opa100("n1", 2, 1).text(), &Node::opa100("n1", 1, 1).text());
    assert!(vanished.problems[0].message.contains("hfi1_1 port 1 is only in the earlier sample"));
}

#[test]
fn a_watch_is_summed_and_its_totals_still_count() {
    let text = "CtxtsOpen 9\nUnit0:\nDcPrfClk 0\nPort0,1:\nTxWords 5\nTxWait 5\nSwLinkDown 9\n\
                +2 seconds:\nCtxtsOpen -3\n+2 seconds:\nPort0,1:\nTxWords 1000\n+5 seconds:\nPort0,1:\nTxWords 500\n";
    let port = port(text);
    assert_eq!(
        (port.basis, port.metrics.elapsed_seconds, port.metrics.tx_bytes),
        (Basis::Interval, Some(5.0), Some(6000.0))
    );
    assert_eq!((port.metrics.wait_seconds, port.findings[0].basis), (Some(0.0), Basis::Total));
    assert!(rows(text).contains(&"n1 1 - - CtxtsOpen -3".to_owned()));
    assert_eq!(
        dump(text).hosts[0].samples.iter().map(|sample| sample.interval_s).collect::<Vec<_>>(),
        [None, Some(2.0), Some(3.0)]
    );
    assert_eq!(
        findings(&crate::port("+1 seconds:\nPort0,1:\nSwLinkDown 1\n")),
        "warning link-stability"
    );
}

#[test]
fn several_samples_catch_wraps_that_two_would_miss() {
    let sample = |(uptime, value): (u32, u64)| {
        format!("# uptime : {uptime} s\nPort0,1:\nSwLinkDown 0\nRxICrcErr 0\nCceRcvAvInt {value}\n")
    };
    let text: String =
        [(0, 4_000_000_000), (1000, 100), (2000, 4_100_000_000), (3000, 200)].map(sample).concat();
    assert_eq!(
        change(&port(&text), "CceRcvAvInt"),
        Some((How::Wrapped, Some(2 * (1 << 32) + 200 - 4_000_000_000)))
    );
}

#[test]
fn totals_after_a_watch_are_not_changes() {
    let dump = Node::opa100("n1", 1, 1).text();
    let watch = format!("{dump}+1 seconds:\nPort0,1:\nTxWords 1000\n");
    for after in [
        dump.clone(),
        "^C\n$ hfi1stats | grep TxWait\nTxWait 900000000000\n".into(),
        "Port0,1:\nTxWords 900000000\n".into(),
        "hfi1_0:1\n PortState: Active\n Xmit Data: 900 MB Pkts: 900000\n".into(),
    ] {
        let samples = crate::dump(&format!("{watch}{after}")).hosts.remove(0).samples;
        assert_eq!(
            samples.iter().map(|sample| sample.interval_s).collect::<Vec<_>>(),
            [None, Some(1.0), None],
            "{after}"
        );
    }
    let twice = port(&watch.repeat(2));
    assert_eq!((twice.metrics.elapsed_seconds, twice.metrics.tx_bytes), (Some(2.0), Some(8000.0)));
    assert!(twice.status < Status::Warning);
}

#[test]
fn a_clear_is_not_taken_for_a_wrap() {
    let watched = port("+1 seconds:\nPort0,1:\nSwLinkDown 4294967K\nTxPkt 5\nRxICrcErr 0\n");
    assert_eq!(
        (change(&watched, "SwLinkDown"), watched.status),
        (Some((How::Reset, None)), Status::Note)
    );
    let cleared = minute("TxWait 900, RxICrcErr 4294967290", "TxWait 3, RxICrcErr 4");
    assert_eq!(change(&cleared, "RxICrcErr"), Some((How::Reset, None)));
}

#[test]
fn a_fault_before_a_clear_or_a_reboot_is_kept() {
    let samples = |samples: [(u32, u32, u32); 3]| {
        let sample = |(uptime, packets, drops)| {
            format!("# uptime : {uptime} s\nPort0,1:\nTxPkt {packets}\nSwLinkDown {drops}\n")
        };
        findings(&port(&samples.map(sample).concat()))
    };
    assert_eq!(
        samples([(100, 5, 1), (160, 6, 2), (220, 7, 0)]),
        "warning link-stability, note link-stability"
    );
    assert_eq!(
        samples([(100, 5, 1), (160, 6, 2), (20, 1, 1)]),
        "warning link-stability, note link-stability"
    );
    assert_eq!(samples([(100, 5, 1), (160, 6, 1), (220, 7, 0)]), "note link-stability");
}

#[test]
fn waiting_since_a_clear_is_set_against_the_interval() {
    // 10 s of OPA100's 1.242 ns cycles: 1% of the uptime, and a sixth of the minute.
    let port = minute("TxPkt 5, TxWait 900000000000", "TxPkt 9, TxWait 8050000000");
    assert_eq!(findings(&port), "warning credit-starvation, note link-stability");
}

#[test]
fn a_snapshot_is_not_compared_with_itself() {
    let dump = Node::opa100("n1", 1, 1).dump();
    let report = compare(&dump, &dump);
    assert!(!report.has_judged() && report.problems[0].message.contains("the same snapshot"));
}

#[test]
fn a_link_that_carried_nothing_at_all_was_not_running() {
    let idle = |link_packets| format!("TxPkt 5, RxPkt 5, DcGoodLTP {link_packets}");
    assert_eq!(minute(&idle(900_u64), &idle(900)).findings[0].title, "link silent");
    assert_eq!(findings(&minute(&idle(900), &idle(5_859_375_900))), "");
    assert_eq!(
        findings(&port(
            "Port0,1:\nTxPkt 5\nRxPkt 5\nDcGoodLTP 9\n+1 seconds:\nPort0,1:\nLoopPkts 1\n"
        )),
        ""
    );
}

#[test]
fn the_interval_bounds_the_bits_when_their_count_is_unusable() {
    // A minute holds 60 s / 10.24 ns link packets of 1,056 bits.
    for (before, after) in [("0", "440000000000K"), ("440000000000K", "5")] {
        let port = minute(
            &format!("DcTotCrc 0, DcGoodLTP {before}"),
            &format!("DcTotCrc 100000, DcGoodLTP {after}"),
        );
        assert_close(port.metrics.bit_error_rate, 1.616e-8);
    }
}
