//! What two sweeps say of a cable.

use hfilens_engine::{Cause, Fleet, ProblemKind};

use super::infiniband::{Fabric, Port, port};
use super::support::{at, compared, found, judged, kinds, text};

fn recabled(later: &Fabric) -> Fleet {
    compared(&[&Fabric::sound().ibnetdiscover()], &[&later.ibnetdiscover_ports()])
}

fn sweep(minute: u32, fabric: &Fabric, ports: &[(Port, &str)]) -> String {
    at(minute, &(fabric.ibnetdiscover() + &fabric.ibqueryerrors(ports)))
}

fn recounted(earlier: &[(Port, &str)], later: &[(Port, &str)]) -> Fleet {
    compared(&[&sweep(0, &Fabric::sound(), earlier)], &[&sweep(10, &Fabric::sound(), later)])
}

#[test]
fn cables_are_gone_moved_or_slower() {
    let later = Fabric::sound()
        .without(port("n1", 1))
        .without(port("n2", 1))
        .with_cable(port("leaf2", 5), port("n2", 1))
        .with_rate(port("n6", 1), "4xEDR");
    let fleet = recabled(&later);
    assert_eq!(
        found(&fleet),
        [
            "leaf1/1 n1 mlx5_0/1: warning cable-gone",
            "leaf2/3 n6 mlx5_0/1: warning link-rate-fell",
            "leaf2/5 n2 mlx5_0/1: note cable-moved"
        ]
    );
    assert_eq!(
        (fleet.report.cables.len(), &fleet.drain[..]),
        (8, &["n1", "n6"].map(String::from)[..])
    );
    assert!(text(&fleet).contains("MOVED n2 mlx5_0:1 — leaf2 port 5 was in leaf1 port 2"));
}

#[test]
fn a_cable_between_switches_matters_when_it_goes_to_another_switch() {
    let without = || Fabric::sound().without(port("leaf1", 9));
    let beside = without().with_cable(port("leaf1", 9), port("spine", 5));
    assert_eq!(found(&recabled(&beside)), ["leaf1/9 spine/5: note cable-moved"]);
    let across = without().with_cable(port("leaf1", 9), port("leaf2", 8));
    assert_eq!(found(&recabled(&across)), ["leaf1/9 leaf2/8: warning cable-moved"]);
}

#[test]
fn a_new_adapter_is_no_lost_cable_and_a_lost_switch_is_named() {
    let earlier = Fabric::sound().ibnetdiscover();
    let fleet = compared(&[&earlier], &[&earlier.replace("aa00000000004", "bb00000000004")]);
    assert_eq!(found(&fleet), ["leaf1/1 n1 mlx5_0/1: note node-replaced"]);

    let dark = [9, 1, 2, 3]
        .iter()
        .fold(Fabric::sound(), |fabric, &number| fabric.without(port("leaf2", number)));
    let fleet = recabled(&dark);
    assert_eq!(found(&fleet).len(), 4);
    assert!(text(&fleet).contains("The whole of leaf2 is gone."));
}

#[test]
fn nothing_is_gone_from_a_topology_that_is_cut() {
    let whole = Fabric::sound().ibnetdiscover();
    let fleet = compared(&[&whole], &[&whole[..whole.find("leaf2:").unwrap()]]);
    assert!(found(&fleet).is_empty() && kinds(&fleet).contains(&ProblemKind::CutShort));
}

#[test]
fn errors_count_when_they_grow_or_can_no_longer_be_seen_to() {
    let [old, growing, few, stuck, cleared] =
        [("leaf1", 1), ("leaf1", 2), ("leaf1", 3), ("leaf2", 1), ("leaf2", 2)]
            .map(|(node, number)| port(node, number));
    let fleet = recounted(
        &[
            (old, "SymbolErrorCounter 900"),
            (stuck, "SymbolErrorCounter 65535"),
            (cleared, "SymbolErrorCounter 9000"),
        ],
        &[
            (old, "SymbolErrorCounter 900"),
            (growing, "SymbolErrorCounter 8"),
            (few, "SymbolErrorCounter 1"),
            (stuck, "SymbolErrorCounter 65535"),
            (cleared, "SymbolErrorCounter 30"),
        ],
    );
    assert_eq!(fleet.drain, ["n2", "n4", "n5"]);
    assert_eq!(fleet.verdict(), "3 of 8 cables need action; 1 older finding left out");
    assert!(found(&fleet).contains(&"leaf1/3 n3 mlx5_0/1: note cable-errors".into()));
}

#[test]
fn a_reboot_explains_a_drop_and_the_errors_of_coming_up() {
    let rebooted = [(port("leaf1", 1), "SymbolErrorCounter 40 LinkDownedCounter 2")];
    assert_eq!(found(&recounted(&[], &rebooted)), ["leaf1/1 n1 mlx5_0/1: note cable-errors"]);
    let flapped =
        [(port("leaf1", 1), "LinkDownedCounter 1"), (port("n1", 1), "LinkDownedCounter 1")];
    assert_eq!(found(&recounted(&[], &flapped)), ["leaf1/1 n1 mlx5_0/1: warning link-drops"]);
}

#[test]
fn dated_sweeps_in_one_folder_are_an_interval_in_any_order() {
    let counted = [(port("leaf1", 2), "SymbolErrorCounter 8")];
    let (first, second) = (
        sweep(0, &Fabric::sound(), &[]),
        sweep(10, &Fabric::sound().without(port("n6", 1)), &counted),
    );
    for files in [&[&first[..], &second][..], &[&second, &first], &[&format!("{first}{second}")]] {
        let fleet = judged(files);
        assert_eq!((kinds(&fleet), fleet.drain), (vec![], ["n2", "n6"].map(String::from).to_vec()));
        assert_eq!(fleet.report.fabrics[0].elapsed_seconds, Some(600.0));
    }
}

#[test]
fn a_comparison_that_cannot_be_made_judges_the_totals_and_says_so() {
    let bad = |minute| {
        sweep(
            minute,
            &Fabric::sound(),
            &[(port("leaf1", 1), "SymbolErrorCounter 900 PortXmitData 5")],
        )
    };
    let elsewhere = sweep(0, &Fabric::sound(), &[]).replace("aa0", "bb0");
    for (earlier, why) in
        [(bad(20), "swapped"), (bad(10), "every count is the same"), (elsewhere, "only on the")]
    {
        let fleet = compared(&[&earlier], &[&bad(10)]);
        assert_eq!(fleet.drain, ["n1"]);
        assert!(fleet.report.problems[0].message.contains(why), "{:?}", fleet.report.problems);
    }
}

#[test]
fn waiting_is_traced_to_a_slow_link_that_hardly_waits_itself() {
    let fabric = Fabric::sound().with_rate(port("n6", 1), "4xSDR");
    // In ten minutes, 4X SDR carries 150 billion words.
    let held_up = "PortXmitWait 900000000000 PortXmitData 147000000000";
    let later = [
        (port("n1", 1), held_up),
        (port("leaf1", 9), held_up),
        (port("spine", 2), held_up),
        (port("leaf2", 3), "PortXmitWait 40 PortXmitData 147000000000"),
    ];
    let earlier = later.map(|(port, _)| (port, "PortXmitData 1"));
    let fleet = compared(&[&sweep(0, &fabric, &earlier)], &[&sweep(10, &fabric, &later)]);
    let [tree] = &fleet.report.congestion[..] else { panic!("{:?}", fleet.report.congestion) };
    assert_eq!(
        (&tree.root.name[..], tree.root.port, tree.cause),
        ("leaf2", Some(3), Cause::SlowLink)
    );
    let victims: Vec<_> = tree.victims.iter().map(|victim| &victim.name).collect();
    assert_eq!(victims, ["spine", "leaf1", "n1 mlx5_0"]);
    assert_eq!(fleet.drain, ["n6"]);
    assert!(text(&fleet).contains("(do not drain) ── n1 "));
}

#[test]
fn a_filtered_topology_drains_nobody() {
    let whole = Fabric::sound().iblinkinfo(true);
    for words in ["n2 mlx5_0", "Down/"] {
        let picked: String =
            whole.split_inclusive('\n').filter(|line| line.contains(words)).collect();
        let fleet = compared(&[&whole], &[&picked]);
        assert!(fleet.drain.is_empty() && !fleet.report.problems.is_empty(), "{picked}");
    }
}

#[test]
fn one_restart_does_not_excuse_every_drop_or_any_damaged_packet() {
    let flapping =
        [(port("leaf1", 1), "LinkDownedCounter 200"), (port("n1", 1), "LinkDownedCounter 199")];
    let fleet = recounted(&[(port("n1", 1), "PortXmitWait 9000")], &flapping);
    assert_eq!(found(&fleet), ["leaf1/1 n1 mlx5_0/1: warning link-drops"]);
    let fleet = recounted(&[], &[(port("leaf1", 1), "PortRcvErrors 900 LinkDownedCounter 1")]);
    assert_eq!(fleet.verdict(), "1 of 8 cables needs action");
}

#[test]
fn a_port_that_an_earlier_list_of_errors_lacks_was_clean_then() {
    let fabric = Fabric::sound();
    let later = fabric.ibqueryerrors(&[(port("leaf1", 1), "SymbolErrorCounter 9")]);
    let earlier = fabric.ibqueryerrors(&[]);
    assert_eq!(found(&compared(&[&earlier], &[&later])), ["leaf1/1: warning cable-errors"]);
    assert_eq!(compared(&[&earlier], &[&later, &fabric.ibnetdiscover()]).drain, ["n1"]);
}

#[test]
fn a_spare_part_need_not_have_the_old_name() {
    let earlier = Fabric::sound().ibnetdiscover();
    for (guid, old, new) in [
        ("aa00000000004", "n1 mlx5_0", "n1 HCA-1"),
        ("aa00000000004", "n1 mlx5_0", "MT4123 ConnectX6 Mellanox Technologies"),
        ("aa00000000002", "MF0;leaf2:MQM8700/U1", "Quantum Mellanox Technologies"),
    ] {
        let later = earlier.replace(guid, "bb00000000009").replace(old, new);
        let found = found(&compared(&[&earlier], &[&later]));
        assert!(
            !found.is_empty() && found.iter().all(|line| line.ends_with("note node-replaced")),
            "{found:?}"
        );
    }
    let later = earlier.replace("aa00000000004", "bb00000000009").replace("n1 ", "n9 ");
    assert_eq!(compared(&[&earlier], &[&later]).drain, ["n1"]);
}
