//! Each InfiniBand tool's forms, what is wrapped around them, and what is missing from them.

use hfilens_engine::{ProblemKind, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::infiniband::{Fabric, port};
use super::support::{ends, found, judged, kinds, text};

const FOUND: [&str; 2] =
    ["leaf1/2 n2 mlx5_0/1: warning cable-errors", "leaf2/1 n4 mlx5_0/1: warning link-narrowed"];

fn faulty() -> Fabric {
    Fabric::sound().with_rate(port("n4", 1), "1xHDR")
}

fn errors() -> String {
    let counters =
        "SymbolErrorCounter 900 LinkErrorRecoveryCounter 2 PortRcvErrors 31 PortXmitWait 77000";
    faulty().ibqueryerrors(&[(port("n1", 1), "PortXmitWait 5"), (port("leaf1", 2), counters)])
}

fn topologies() -> [String; 4] {
    let fabric = faulty();
    [
        fabric.ibnetdiscover(),
        fabric.ibnetdiscover_ports(),
        fabric.iblinkinfo(false),
        fabric.iblinkinfo(true),
    ]
}

#[test]
fn every_topology_gives_the_same_cables_and_so_do_all_together() {
    let all = topologies();
    for topology in all.iter().chain([&all.concat()]) {
        let fleet = judged(&[topology, &errors()]);
        assert_eq!(
            (found(&fleet), kinds(&fleet)),
            (FOUND.map(String::from).to_vec(), vec![]),
            "{topology}"
        );
        assert_eq!((fleet.report.cables.len(), fleet.report.hosts.len()), (8, 6));
        assert_eq!(fleet.drain, ["n2", "n4"]);
    }
}

#[test]
fn the_wrappers_apply_to_every_tool() {
    let prefixed =
        |prefix: &str, text: &str| text.lines().map(|line| format!("{prefix}{line}\n")).collect();
    let wrapped = |text: &str| {
        let text = text.replace('\t', "    ");
        let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(80));
        pieces.map(|piece| format!("{}\n", str::from_utf8(piece).unwrap())).collect::<String>()
    };
    for topology in topologies() {
        let plain = topology + &errors();
        let mut forms: Vec<String> = [
            "sm1: ",
            "> ",
            "[0] ",
            "3: ",
            "2026-03-01T10:00:00Z ",
            "Mar  1 10:00:00 sm1 cron[7]: ",
        ]
        .map(|prefix| prefixed(prefix, &plain))
        .to_vec();
        forms.extend([
            plain.replace('\t', ""),
            plain.replace('\n', "\x1b[0m\r\n"),
            wrapped(&plain),
            wrapped(&prefixed("sm1: ", &plain)),
            format!("See below.\n[root@sm1 ~]# cat saved\n{plain}[root@sm1 ~]# \n"),
        ]);
        for form in forms {
            let fleet = judged(&[&form]);
            assert_eq!(
                (found(&fleet), kinds(&fleet)),
                (FOUND.map(String::from).to_vec(), vec![]),
                "{form}"
            );
            assert_eq!((fleet.report.hosts.len(), fleet.missing), (6, vec![]));
        }
    }
}

#[test]
fn a_topology_says_that_only_rates_were_judged() {
    let fleet = judged(&[&Fabric::sound().ibnetdiscover()]);
    assert_eq!(fleet.verdict(), "no fault found in 8 cables; only rates were judged");
    assert!(fleet.report.cables.iter().all(|cable| cable.no_data == ["cable-errors"]));
}

#[test]
fn a_cut_after_any_line_is_a_problem_unless_nothing_is_lost() {
    for whole in topologies().into_iter().chain([errors()]) {
        let lines: Vec<_> = whole.split_inclusive('\n').collect();
        for kept in 0..lines.len() {
            let fleet = judged(&[&lines[..kept].concat()]);
            // With its switches alone, iblinkinfo still has every link.
            let is_whole = whole.contains("==(") && fleet.report.cables.len() == 8;
            assert!(!fleet.report.problems.is_empty() || is_whole, "{kept} of {whole}");
        }
    }
    let cut = Fabric::sound().ibnetdiscover();
    let fleet = judged(&[&cut[..cut.find("Ca\t").unwrap()]]);
    assert!(fleet.verdict().starts_with("incomplete; "), "{}", fleet.verdict());
}

#[test]
fn what_ibqueryerrors_leaves_out_is_zero_only_under_a_whole_footer() {
    let (topology, clean) = (Fabric::sound().ibnetdiscover(), Fabric::sound().ibqueryerrors(&[]));
    let is_known = |errors: &str| {
        let fleet = judged(&[&topology, errors]);
        fleet.report.cables.iter().all(|cable| cable.no_data.is_empty())
    };
    assert!(is_known(&clean));
    assert!(is_known(&clean.replace("Suppressed:", "Suppressed: PortXmitWait")));
    for doubtful in [
        clean.replace("Thresholds: ", "Thresholds: [SymbolErrorCounter = 10]"),
        clean.replace("Suppressed:", "Suppressed: PortRcvErrors"),
        clean.replace("## Suppressed:", "##          2 PMA query failures\n## Suppressed:"),
        clean.replace("9 nodes", "3 nodes"),
        clean.replace("## Suppressed:\n", ""),
        format!("$ ibqueryerrors --switch\n{clean}"),
    ] {
        assert!(!is_known(&doubtful), "{doubtful}");
        assert_ne!(judged(&[&topology, &doubtful]).verdict(), "no fault found in 8 cables");
    }
}

#[test]
fn a_switchs_total_its_details_and_its_rounded_figures_are_not_counted() {
    let text = "Errors for 0xaa000000000010 \"leaf1\"
   GUID 0xaa000000000010 port ALL: [SymbolErrorCounter == 65535]
   GUID 0xaa000000000010 port 0: [SymbolErrorCounter == 65535]
   GUID 0xaa000000000010 port 1: [SymbolErrorCounter == 65535 (63.999K)] [PortInactiveDiscards == 9]
   GUID 0xaa000000000010 port 2: [SymbolErrorCounter == 65535]
";
    let fleet = judged(&[text]);
    let messages: Vec<_> =
        fleet.report.cables.iter().map(|cable| &cable.findings[0].message).collect();
    assert_eq!(
        messages,
        [
            "leaf1 port 1 counts symbol_error 65,535.",
            "leaf1 port 2 counts symbol_error at least 65,535."
        ]
    );
    assert_eq!(
        crate::rows(text),
        ["leaf1 0 - 1 symbol_error 65535", "leaf1 0 - 2 symbol_error 65535"]
    );
}

#[test]
fn a_fabric_without_a_manager_is_never_healthy() {
    let waiting = Fabric::sound().iblinkinfo(false).replace("Active", "Initialize");
    let silent = "[root@sm1 ~]# ibqueryerrors\n[root@sm1 ~]# \n";
    let warned = "ibwarn: [7] sa_get_handle: No SM/SA found on port (null):0\n";
    for output in [&waiting, silent, warned] {
        let fleet = judged(&[output]);
        assert!(!fleet.report.has_judged() && fleet.drain.is_empty() && fleet.missing.is_empty());
        assert!(
            fleet.report.problems[0].message.contains("manager"),
            "{:?}",
            fleet.report.problems
        );
    }
    let fleet = judged(&[&format!(
        "$ ibnetdiscover > saved\n$ cat saved\n{}",
        Fabric::sound().ibnetdiscover()
    )]);
    assert_eq!(kinds(&fleet), []);
}

#[test]
fn ports_are_told_apart_by_guid_and_only_a_hosts_own_name_is_drained() {
    let factory = "MT4123 ConnectX6 Mellanox Technologies";
    let mut topology = faulty()
        .with_rate(port("n5", 1), "1xHDR")
        .with_rate(port("n1", 1), "1xHDR")
        .ibnetdiscover();
    for (host, name) in [
        ("n4", factory),
        ("n5", factory),
        ("n1", "localhost HCA-1"),
        ("n6", "Mellanox Technologies Aggregation Node"),
    ] {
        topology = topology.replace(&format!("{host} mlx5_0"), name);
    }
    let fleet = judged(&[&topology]);
    assert_eq!((fleet.report.cables.len(), found(&fleet).len(), fleet.drain.len()), (7, 3, 0));
    assert!(
        text(&fleet)
            .contains("CABLE adapter 0x00aa000000000070 port 1 — leaf2 port 1 1 of 4 lanes")
    );

    let map = "# rack 2\n0x00aa000000000070 \"gpu7 mlx5_2\"\n0xaa000000000070 \"other\"\n0xaa000000000020 \"top # of rack\"\n";
    let fleet = judged(&[map, &topology]);
    assert_eq!(fleet.drain, ["gpu7"]);
    assert!(fleet.report.cables.iter().any(|cable| ends(cable) == "top/1 gpu7 mlx5_2/1"));
    assert_eq!(kinds(&judged(&[map])), [ProblemKind::NoCounters]);
}

#[test]
fn tools_that_disagree_are_a_problem_and_hide_no_fault() {
    let moved = Fabric::sound().without(port("n1", 1)).with_cable(port("leaf2", 5), port("n1", 1));
    let fleet = judged(&[&Fabric::sound().ibnetdiscover(), &moved.iblinkinfo(true)]);
    assert!(
        fleet.report.problems[0]
            .message
            .starts_with("n1 mlx5_0:1 is cabled to leaf2 port 5 here, and cabled to leaf1 port 1")
    );

    let fleet = judged(&[&Fabric::sound().ibnetdiscover(), &faulty().iblinkinfo(true)]);
    assert_eq!(found(&fleet), FOUND[1..]);
    assert!(kinds(&fleet).contains(&ProblemKind::Ambiguous));

    let fleet = judged(&[
        &faulty().ibnetdiscover(),
        &errors().replace("900", "3").replace("31", "0"),
        &errors(),
    ]);
    assert_eq!(
        (found(&fleet), kinds(&fleet)),
        (FOUND.map(String::from).to_vec(), vec![ProblemKind::Ambiguous])
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(13), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_line_never_turns_a_bad_cable_into_a_sound_one(form in 0..4_usize, start in 0..4000_usize, length in 1..60_usize) {
        let whole = topologies()[form].clone() + &errors();
        let start = start % whole.len();
        let line_end = start + whole[start..].find('\n').unwrap();
        // From somewhere in a line to its end, as when a paste loses the ends of long lines.
        let damaged = format!("{}{}", &whole[..line_end.saturating_sub(length).max(start)], &whole[line_end..]);
        let fleet = judged(&[&damaged]);
        let bad = fleet.report.cables.iter().filter(|cable| cable.status == Status::Warning).count();
        prop_assert!(bad == 2 || !fleet.report.problems.is_empty(), "{damaged}");
    }
}

#[test]
fn a_list_that_has_less_than_its_footer_counts_is_a_problem() {
    let whole = errors();
    let without_its_top = &whole[whole.find("\n## Summary").unwrap()..];
    let without_values = "Links with errors > threshold Summary\n100g 0x11 1 FI n1 hfi1_0\n<-> 0x22 5 SW edge\n9 of 9 Links Checked, 1 Errors found\n";
    for list in [without_its_top, without_values] {
        assert_eq!(kinds(&judged(&[list])), [ProblemKind::CutShort], "{list}");
    }
    let fleet = judged(&[&Fabric::sound().ibnetdiscover(), without_its_top]);
    assert!(fleet.report.cables.iter().all(|cable| cable.no_data == ["cable-errors"]));
}
