//! Ports compared across hosts.

use std::collections::BTreeSet;

use hfilens_engine::{Catalog, Config, Fleet, Format, Judge, Reader, Severity, Style, resolve};
use hfilens_testkit::{Fault, Node, mlx5_sysfs, simulate};
use serde_json::Value;

use crate::fleet;

fn json(fleet: &Fleet) -> Value {
    serde_json::from_str(&fleet.render(Format::Json, &Style::default())).unwrap()
}

fn outliers(fleet: &Fleet) -> Vec<String> {
    json(fleet)["outliers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| format!("{} {}", found["host"], found["counter"]).replace('"', ""))
        .collect()
}

/// A host that has sent 10^12 words and received `received`.
fn host(number: usize, received: u64, wait: u64) -> String {
    format!(
        "# host : n{number}\nUnit0:\nDcPrfClk 0\nPort0,1:\nTxWords 1000000000K\nRxWords {received}\nTxWait {wait}\n"
    )
}

#[test]
fn every_planted_fault_in_1000_nodes_is_found_with_at_most_one_false_alarm() {
    let mut reader = Reader::new(&Catalog::default());
    let (mut hosts, mut planted) = (Vec::new(), Vec::new());
    for (node, fault) in simulate(1000, 25, 1) {
        reader.feed(node.dump().as_bytes());
        hosts.push(reader.finish_input("simulated"));
        planted.extend(fault.map(|fault| (node.host, fault)));
    }
    let fleet = Judge::new(&Config::default()).fleet(&resolve(hosts));
    // An alarm is a warning, an error or an outlier.
    let mut alarms = BTreeSet::new();
    for host in &fleet.report.hosts {
        for port in &host.ports {
            let serious = port.findings.iter().filter(|finding| finding.severity > Severity::Note);
            alarms.extend(serious.map(|finding| {
                (host.host.clone(), port.device.clone().unwrap(), finding.counters[0].clone())
            }));
        }
    }
    let field = |outlier: &Value, name: &str| outlier[name].as_str().unwrap().to_owned();
    alarms.extend(
        json(&fleet)["outliers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|found| (field(found, "host"), field(found, "device"), field(found, "counter"))),
    );

    assert_eq!(planted.len(), 40);
    for (host, fault) in planted {
        let counter = match fault {
            Fault::SlowLink => "TxWait",
            Fault::BadLane => "DcTotCrc",
            Fault::Drops => "PktDrop",
            Fault::Flapping => "SwLinkDown",
        };
        assert!(
            alarms.remove(&(host.clone(), "hfi1_1".into(), counter.into())),
            "{fault:?} on {host} was missed"
        );
    }
    assert!(alarms.len() <= 1, "false alarms: {alarms:?}");
    assert!(fleet.render(Format::Text, &Style::default()).lines().count() <= 60);
}

#[test]
fn an_outlier_needs_five_like_ports_and_a_material_count() {
    let with_peers = |peers: usize, received, wait| {
        outliers(&fleet(
            &((1..=peers).map(|n| host(n, 1 << 40, 1000)).collect::<String>()
                + &host(9, received, wait)),
        ))
    };
    assert_eq!(with_peers(4, 1 << 40, 50_000_000_000), ["n9 TxWait"]);
    assert_eq!(with_peers(3, 1 << 40, 50_000_000_000), [""; 0]);
    assert_eq!(with_peers(4, 1000, 50_000_000_000), [""; 0]);
    assert_eq!(with_peers(4, 1 << 40, 90_000_000), [""; 0]);
}

#[test]
fn a_mixed_fleet_compares_only_like_with_like() {
    let connectx = |number: usize, rate, ticks| {
        let files = mlx5_sysfs("mlx5_0", rate, 10_000_000_000, ticks)
            .into_iter()
            .map(|(path, value)| format!("{path}:{value}\n"));
        format!("# host : g{number}\n{}", files.collect::<String>())
    };
    let mut text: String =
        (1..=8).map(|number| connectx(number, 200, 1000) + &host(number, 1 << 40, 1000)).collect();
    text += &(connectx(9, 200, 4_000_000_000)
        + &connectx(10, 400, 4_000_000_000)
        + &connectx(11, 100, 1000));
    text += &Node::cn5000("c1", 1).with(0, "TxWait", 1 << 50).dump();
    let fleet = fleet(&text);
    assert_eq!(outliers(&fleet), ["g9 port_xmit_wait"]);
    assert!(
        fleet
            .render(Format::Text, &Style::default())
            .contains("g11 mlx5_0:1: slower than like ports")
    );
}

#[test]
fn a_shared_finding_is_stated_once_and_odd_hosts_are_listed() {
    let node = |number: usize, uptime, hour| {
        format!(
            "# host : n{number}\n# collected : 2026-04-26 {hour:02}:00:00 UTC\n# uptime : {uptime} s\nPort0,1:\nSwLinkDown 9\n"
        )
    };
    let text = (1..=6).map(|number| node(number, 900_000, 9)).collect::<String>()
        + &node(7, 300, 9)
        + &node(8, 900_000, 2)
        + "pdsh@head: n9: ssh exited with exit code 255\n";
    let fleet = fleet(&text);
    let rendered = fleet.render(Format::Text, &Style::default());
    assert_eq!(rendered.matches("link drops  (").count(), 1);
    insta::assert_snapshot!(rendered);
    assert_eq!(
        ["missing", "rebooted", "stale"].map(|list| json(&fleet)[list].to_string()),
        [r#"["n9"]"#, r#"["n7"]"#, r#"["n8"]"#]
    );
}

#[test]
fn a_host_that_only_waits_is_not_drained() {
    let mut waiting = Node::opa100("n1", 1, 1);
    Fault::SlowLink.plant(&mut waiting, 0, 1);
    waiting.wait(0, waiting.uptime_s as f64 / 4.0);
    let mut flapping = Node::opa100("n2", 1, 2);
    flapping.drop_link(0, 40);
    let fleet = fleet(&(waiting.dump() + &flapping.dump()));
    assert_eq!(fleet.needs_action, ["n1", "n2"]);
    assert_eq!(json(&fleet)["drain"], serde_json::json!(["n2"]));
    let finding = &json(&fleet)["hosts"][0]["ports"][0]["findings"][0];
    assert_eq!([&finding["kind"], &finding["blame"]], ["credit-starvation", "elsewhere"]);
    insta::assert_snapshot!(fleet.render(Format::Text, &Style::default()));
}

#[test]
fn the_fleets_limits_can_be_set() {
    let peers: String = (1..=4).map(|number| host(number, 1 << 40, 1000)).collect();
    let fabric = crate::fabric(&(peers + &host(9, 1 << 40, 50_000_000_000)));
    let count = |toml| Judge::new(&Config::from_toml(toml).unwrap()).fleet(&fabric).outliers.len();
    assert_eq!(count(""), 1);
    assert_eq!(count("[thresholds.fleet]\nmin-peers = 6"), 0);
    assert_eq!(count("[thresholds.fleet]\nmin-z = 100"), 0);
    assert_eq!(count("[thresholds.fleet.TxWait]\nmin-count = 1e11"), 0);
}

#[test]
fn a_group_shows_its_worst_member_and_names_every_port() {
    let text_of = |drops: &[u64]| {
        let mut text = String::new();
        for (number, drops) in (1..).zip(drops) {
            text += &format!("# host : n{number}\nPort{},1:\nSwLinkDown {drops}\n", number % 2);
        }
        fleet(&text).render(Format::Text, &Style::default())
    };
    let few = text_of(&[6, 53]);
    let (worst, other) = ("n2 hfi1_0:1: SwLinkDown 53", "n1 hfi1_1:1: SwLinkDown 6");
    assert!(few.find(worst).unwrap() < few.find(other).unwrap(), "{few}");
    let many = text_of(&[6, 53, 7, 8, 9]);
    assert!(many.contains("n[2,4] hfi1_0:1, n[1,3,5] hfi1_1:1 (5 ports): link drops"), "{many}");
    assert!(many.contains(&format!("worst, {worst}")), "{many}");
}

#[test]
fn the_worst_link_is_that_with_the_highest_rate_of_errors() {
    let link = |name, good: u64, errors| {
        format!("# host : {name}\nUnit0:\nDcGoodLTP {good}\nDcTotCrc {errors}\nPort0,1:\nTxPkt 5\n")
    };
    let text = link("old", 1 << 48, 9_000_000) + &link("new", 1 << 40, 1_000_000);
    let rendered = fleet(&text).render(Format::Text, &Style::default());
    let place = |words| rendered.find(words).unwrap();
    assert!(place("new hfi1_0:1: DcTotCrc") < place("old hfi1_0:1: DcTotCrc"), "{rendered}");
}

#[test]
fn the_ranking_leaves_out_noise_that_the_json_keeps() {
    let ranked = |waits: [u64; 5]| {
        let text: String = (1..).zip(waits).map(|(n, wait)| host(n, 1 << 40, wait)).collect();
        let fleet = fleet(&text);
        assert_eq!(fleet.top["TxWait"].len(), 5);
        let rendered = fleet.render(Format::Text, &Style::default());
        let rows = rendered.lines().filter(|line| line.starts_with("TxWait "));
        rows.map(|row| row.split_whitespace().nth(1).unwrap()).collect::<Vec<_>>().join(" ")
    };
    const LONG: u64 = 20_000_000_000;
    assert_eq!(ranked([1, 2, 3, 4, 5000]), "");
    assert_eq!(ranked([LONG; 5]), "");
    assert_eq!(ranked([LONG, LONG, 2 * LONG - 1000, 2 * LONG, LONG]), "n4");
    assert_eq!(ranked([LONG, 3 * LONG, LONG, 5 * LONG, LONG]), "n4 n2");
}
