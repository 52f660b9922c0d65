//! Several inputs of one host, and the property that joining them loses no fault in silence.

use std::collections::BTreeSet;

use hfilens_engine::{
    Catalog, Config, FindingKind, Input, Judge, ProblemKind, Report, Severity, Status, read_input,
    resolve, resolve_since,
};
use proptest::prelude::*;
use proptest::{option, sample};

use crate::properties::seeded;

fn inputs(files: &[String]) -> Vec<Input> {
    let read = |(place, text): (usize, &String)| {
        read_input(text, &format!("file{place}.txt"), &Catalog::default())
    };
    files.iter().enumerate().map(read).collect()
}

fn judged(inputs: Vec<Input>) -> Report {
    Judge::new(&Config::default()).report(&resolve(inputs))
}

fn header(host: &str, second: Option<u64>, uptime_s: Option<u64>) -> String {
    let mut header = format!("# host : {host}\n");
    if let Some(second) = second {
        let (hour, minute, second) = (9 + second / 3600, second / 60 % 60, second % 60);
        header += &format!("# collected : 2026-04-26 {hour:02}:{minute:02}:{second:02} UTC\n");
    }
    if let Some(uptime_s) = uptime_s {
        header += &format!("# uptime : {uptime_s} s\n");
    }
    header
}

fn hfi1stats(packets: u64, drops: u64, fatal: u64) -> String {
    format!(
        "Unit0:\nDcPrfClk 0\nRxRbufDataUncErr {fatal}\nPort0,1:\nTxPkt {packets}\nRxPkt {packets}\nSwLinkDown {drops}\n"
    )
}

fn opainfo(quality: u64) -> String {
    format!(
        "hfi1_0:1   PortGID:0xfe80000000000000:0011750101aa0001\n   PortState: Active\n   Link Quality: {quality} (Grade)\n"
    )
}

#[test]
fn files_of_different_tools_all_count_whatever_their_dates() {
    for second in [Some(0), Some(1), Some(3600), None] {
        let mut files = [
            header("n1", Some(0), None) + &hfi1stats(1000, 0, 1),
            header("n1", second, None) + &opainfo(2),
        ];
        for _ in 0..2 {
            files.reverse();
            let report = judged(inputs(&files));
            assert_eq!((report.hosts.len(), &report.problems[..]), (1, &[][..]));
            let findings = crate::findings(&report.hosts[0].ports[0]);
            assert_eq!(findings, "error hardware-errors, warning link-stability");
        }
    }
}

#[test]
fn a_sick_port_is_kept_among_thousands_of_readings() {
    let mut listing = header("n1", Some(0), None);
    for port in 1..=1500 {
        for name in ["link_downed", "symbol_error", "port_rcv_errors", "link_error_recovery"] {
            let value = if (port, name) == (1400, "link_downed") { 90 } else { 0 };
            listing +=
                &format!("/sys/class/infiniband/mlx5_0/ports/{port}/counters/{name}:{value}\n");
        }
    }
    let report = judged(inputs(&[listing, header("n1", Some(0), None) + &hfi1stats(9, 0, 0)]));
    let sick = report.hosts[0].ports.iter().filter(|port| port.status == Status::Warning);
    assert_eq!(sick.map(|port| port.number).collect::<Vec<_>>(), [Some(1400)]);
}

#[test]
fn samples_are_put_in_order_by_uptime_then_by_date_then_by_their_counts() {
    let clocks = [
        [(Some(0), Some(5000)), (Some(60), Some(5060))],
        [(Some(0), None), (Some(60), None)],
        [(None, Some(5000)), (None, Some(5060))],
        [(None, None), (None, None)],
        // The wall clock was stepped back.
        [(Some(600), Some(5000)), (Some(0), Some(5060))],
    ];
    for [first, second] in clocks {
        let earlier = header("n1", first.0, first.1) + &hfi1stats(1_000_000, 0, 0);
        let later = header("n1", second.0, second.1) + &hfi1stats(1_001_000, 2, 0);
        for text in [format!("{earlier}{later}"), format!("{later}{earlier}")] {
            let port = crate::port(&text);
            assert_eq!(crate::findings(&port), "warning link-stability", "{text}");
            assert_eq!(port.metrics.tx_packets, Some(1000.0), "{text}");
            if first.1.is_some() {
                assert_eq!(port.metrics.elapsed_seconds, Some(60.0), "{text}");
            }
        }
    }
}

#[test]
fn a_fault_that_a_reboot_has_wiped_out_is_a_finding_with_dates_and_else_a_problem() {
    let samples = |first, second| {
        [
            header("n1", first, Some(5000)) + &hfi1stats(1_000_000, 0, 1),
            header("n1", second, Some(100)) + &hfi1stats(50, 0, 0),
        ]
    };
    let dated = judged(inputs(&samples(Some(0), Some(3600))));
    assert_eq!(dated.problems, []);
    assert_eq!(
        crate::findings(&dated.hosts[0].ports[0]),
        "error hardware-errors, note link-stability"
    );

    let undated = judged(inputs(&[samples(None, None).concat()]));
    let kinds: Vec<_> = undated.problems.iter().map(|problem| problem.kind).collect();
    assert_eq!(kinds, [ProblemKind::Superseded, ProblemKind::Ambiguous]);
}

#[test]
fn an_adapter_is_missing_unless_a_sample_lists_it_when_or_after_it_was_missed() {
    let opa = "/sys/class/infiniband/hfi1_0/ports/1/hw_counters/TxPkt:50\n";
    let connectx = "/sys/class/infiniband/mlx5_0/ports/1/counters/port_rcv_packets:0\n";
    let is_missing_with_hfi1stats_at = |second| {
        let report = judged(inputs(&[
            header("n1", Some(0), None) + opa + connectx,
            header("n1", Some(7200), None) + connectx,
            header("n1", Some(second), None) + &hfi1stats(60, 0, 0),
        ]));
        warnings(&report).iter().any(|warning| warning.kind == FindingKind::AdapterMissing)
    };
    assert_eq!([3600, 7200, 10_800].map(is_missing_with_hfi1stats_at), [true, false, false]);
}

/// One tool's output under its own header. Few values, so that hosts, ports and times often clash.
fn any_sample() -> impl Strategy<Value = String> {
    let host = sample::select(&["n1", "n1", "n1", "N1", "n2"][..]);
    let second = option::weighted(0.7, sample::select(&[0, 1, 60, 3600][..]));
    let uptime_s = option::of(sample::select(&[100, 5000, 5060, 8600][..]));
    let packets = sample::select(&[0, 50, 1_000_000, 1_001_000, 9_000_000_000][..]);
    let faults = sample::select(&[0, 0, 1, 40][..]);
    (host, second, uptime_s, 0..7, packets, faults).prop_map(
        |(host, second, uptime_s, tool, packets, faults)| {
            let sysfs = |folder: &str, traffic: &str, fault: &str| {
                let folder = format!("/sys/class/infiniband/{folder}");
                format!("{folder}/{traffic}:{packets}\n{folder}/{fault}:{faults}\n")
            };
            let output = match tool {
                0 => hfi1stats(packets, faults, 0),
                1 => hfi1stats(packets, 0, faults),
                2 => opainfo(if faults > 0 { 2 } else { 5 }),
                3 => sysfs("hfi1_0/ports/1/hw_counters", "TxPkt", "SwLinkDown"),
                4 => sysfs("mlx5_0/ports/1/counters", "port_rcv_packets", "link_downed"),
                5 => format!("# Port counters: Lid 4 port 1\nLinkDownedCounter:....{faults}\nPortRcvPkts:....{}\n", packets % 4_000_000_000),
                _ => format!("NIC statistics:\n rx_packets_phy: {packets}\n rx_crc_errors_phy: {faults}\n"),
            };
            header(host, second, uptime_s) + &output
        },
    )
}

fn any_files() -> impl Strategy<Value = Vec<String>> {
    let file = prop::collection::vec(any_sample(), 1..3).prop_map(|samples| samples.concat());
    prop::collection::vec(file, 2..5)
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Warning {
    host: String,
    kind: FindingKind,
    title: String,
}

fn warnings(report: &Report) -> BTreeSet<Warning> {
    let mut warnings = BTreeSet::new();
    for host in &report.hosts {
        for found in host.ports.iter().flat_map(|port| &port.findings) {
            if found.severity >= Severity::Warning {
                let host = host.host.to_lowercase();
                warnings.insert(Warning { host, kind: found.kind, title: found.title.to_string() });
            }
        }
    }
    warnings
}

/// The warnings of `before` that `after` neither has nor explains.
fn lost(before: &Report, after: &Report) -> Vec<Warning> {
    let is_explained = |warning: &Warning| {
        after.problems.iter().any(|problem| {
            let says_why = match problem.kind {
                ProblemKind::Superseded => problem.message.contains(&warning.title),
                ProblemKind::Ambiguous | ProblemKind::NotCompared => true,
                _ => false,
            };
            says_why
                && problem.host.as_ref().is_some_and(|host| host.to_lowercase() == warning.host)
        })
    };
    let kept = warnings(after);
    warnings(before)
        .into_iter()
        .filter(|found| !kept.contains(found) && !is_explained(found))
        .collect()
}

/// `lost`, but for an adapter that was missing: a sample from then or later may rightly list it.
fn lost_by_adding(added: &[String], before: &Report, after: &Report) -> Vec<Warning> {
    let findings = before.hosts.iter().flat_map(|host| &host.ports).flat_map(|port| &port.findings);
    let missing = findings.filter(|found| found.kind == FindingKind::AdapterMissing);
    let courses = missing.filter_map(|found| found.course.as_ref());
    let mut lost = lost(before, after);
    if let Some(second) = courses.map(|course| course.first_seen_unix_s()).min() {
        let time = jiff::Timestamp::from_second(second).unwrap();
        let first_missed = time.strftime("%F %T UTC").to_string();
        let is_earlier = |sample: &str| {
            let date = sample.lines().find_map(|line| line.strip_prefix("# collected : "));
            date.is_some_and(|date| date < first_missed.as_str())
        };
        if !added.concat().split("# host").skip(1).all(is_earlier) {
            lost.retain(|warning| warning.kind != FindingKind::AdapterMissing);
        }
    }
    lost
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn adding_a_file_removes_no_warning_in_silence(files in any_files()) {
        let all = inputs(&files);
        let together = judged(all.clone());
        for place in 0..all.len() {
            let mut others = all.clone();
            let alone = others.remove(place);
            let mut other_files = files.clone();
            let file = other_files.remove(place);
            prop_assert_eq!(lost_by_adding(&other_files, &judged(vec![alone]), &together), []);
            prop_assert_eq!(lost_by_adding(&[file], &judged(others), &together), []);
        }
    }

    #[test]
    fn the_order_of_files_changes_no_warning(files in any_files(), turn in 1..4_usize) {
        let mut all = inputs(&files);
        let expected = warnings(&judged(all.clone()));
        all.reverse();
        prop_assert_eq!(&warnings(&judged(all.clone())), &expected);
        all.rotate_left(turn % files.len());
        prop_assert_eq!(&warnings(&judged(all)), &expected);
    }

    #[test]
    fn reordering_samples_removes_no_warning_in_silence(
        (samples, shuffled) in prop::collection::vec(any_sample(), 2..5)
            .prop_flat_map(|samples| (Just(samples.clone()), Just(samples).prop_shuffle()))
    ) {
        let [before, after] = [samples, shuffled].map(|samples| judged(inputs(&[samples.concat()])));
        prop_assert_eq!(lost(&before, &after), []);
    }

    #[test]
    fn another_command_removes_no_warning_in_silence(files in any_files()) {
        let config = Config::default();
        let (judge, all) = (Judge::new(&config), inputs(&files));
        let fabric = resolve(all.clone());
        let analysed = judge.report(&fabric);
        prop_assert_eq!(lost(&analysed, &judge.fleet(&fabric).report), []);
        prop_assert_eq!(lost(&analysed, &judge.clone().brief().report(&fabric)), []);

        // A comparison is asked for what is new, and says how many findings are older.
        let (earlier, later) = all.split_at(1);
        let compared = judge.report(&resolve_since(earlier.to_vec(), later.to_vec()));
        let mut unexplained = lost(&judged(later.to_vec()), &compared);
        for host in compared.hosts.iter().filter(|host| host.ports.iter().any(|port| port.older > 0)) {
            unexplained.retain(|warning| warning.host != host.host.to_lowercase());
        }
        prop_assert_eq!(unexplained, []);
    }
}
