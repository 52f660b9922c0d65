//! Sweeps beside hosts' own dumps.

use hfilens_engine::{Catalog, Config, Judge, ProblemKind, Status, read_input, resolve};

use super::infiniband::{Fabric, port};
use super::support::{found, inputs, judged, kinds, text};

fn dump(host: &str, device: &str, files: &[(&str, &str)]) -> String {
    let mut text = format!("# host : {host}\n");
    for (file, value) in
        [("state", "4: ACTIVE"), ("counters/port_rcv_packets", "900000")].iter().chain(files)
    {
        text += &format!("/sys/class/infiniband/{device}/ports/1/{file}:{value}\n");
    }
    text
}

fn gid(guid: usize) -> String {
    format!("fe80:0000:0000:0000:00aa:0000:0000:{:04x}", guid & 0xffff)
}

const BAD: (&str, &str) = ("counters/symbol_error", "700");
const CLEAN: (&str, &str) = ("counters/symbol_error", "0");

#[test]
fn a_hosts_finding_names_its_switch_and_its_cable_has_it() {
    let fleet = judged(&[&dump("N2.cluster", "mlx5_0", &[BAD]), &Fabric::sound().ibnetdiscover()]);
    let own = &fleet.report.hosts[0].ports[0];
    assert!(own.findings[0].message.ends_with("Its cable goes to leaf1 port 2."));
    assert_eq!(own.far_end.as_ref().map(|end| (&end.name[..], end.port)), Some(("leaf1", Some(2))));
    assert_eq!(found(&fleet), ["leaf1/2 n2 mlx5_0/1: warning symbol-errors"]);
    assert_eq!((fleet.report.hosts.len(), fleet.drain), (6, vec!["N2.cluster".to_owned()]));
}

#[test]
fn a_clean_host_is_drained_for_what_its_switch_counts() {
    let errors = Fabric::sound().ibqueryerrors(&[(port("leaf1", 2), "SymbolErrorCounter 400")]);
    let fleet =
        judged(&[&dump("n2", "mlx5_0", &[CLEAN]), &Fabric::sound().ibnetdiscover(), &errors]);
    assert_eq!(
        (fleet.report.hosts[0].status, &fleet.drain[..]),
        (Status::Warning, &["n2".to_owned()][..])
    );
    assert_eq!(text(&fleet).matches("counts symbol_error 400").count(), 1);
}

#[test]
fn a_fault_that_both_show_is_one_finding() {
    let errors = Fabric::sound().ibqueryerrors(&[(port("n2", 1), "SymbolErrorCounter 700")]);
    let fleet = judged(&[&dump("n2", "mlx5_0", &[BAD]), &Fabric::sound().ibnetdiscover(), &errors]);
    assert_eq!((found(&fleet).len(), fleet.report.hosts[0].findings().count()), (1, 1));
    assert_eq!(text(&fleet).matches("symbol_error 700").count(), 1);
}

#[test]
fn a_guid_outranks_a_name_and_a_conflict_is_a_problem() {
    let own_guid = gid(port("n2", 1).guid());
    let unnamed = Fabric::sound()
        .ibnetdiscover()
        .replace("n2 mlx5_0", "MT4123 ConnectX6 Mellanox Technologies");
    let fleet = judged(&[&dump("n2", "ibp1s0", &[BAD, ("gids/0", &own_guid)]), &unnamed]);
    assert_eq!((found(&fleet).len(), kinds(&fleet)), (1, vec![]));
    assert!(text(&fleet).contains("leaf1 port 2 → n2 ibp1s0:1"));

    for (host, guid, words) in
        [("n9", own_guid, "calls mlx5_0:1 `n2 mlx5_0`"), ("n2", gid(0x999), "has the GUID")]
    {
        let fleet = judged(&[
            &dump(host, "mlx5_0", &[CLEAN, ("gids/0", &guid)]),
            &Fabric::sound().ibnetdiscover(),
        ]);
        assert_eq!(kinds(&fleet), [ProblemKind::Ambiguous]);
        assert!(fleet.report.problems[0].message.contains(words), "{:?}", fleet.report.problems);
    }
}

#[test]
fn a_port_on_another_fabric_is_not_joined_for_its_lid() {
    let lid = format!("{:#x}", port("n2", 1).lid());
    let fleet =
        judged(&[&dump("n2", "mlx5_1", &[BAD, ("lid", &lid)]), &Fabric::sound().ibnetdiscover()]);
    assert_eq!((found(&fleet), kinds(&fleet)), (vec![], vec![]));
    assert_eq!(fleet.report.hosts[0].ports[0].far_end, None);
}

#[test]
fn a_hosts_only_port_is_joined_whatever_its_description_calls_it() {
    let topology = Fabric::sound().ibnetdiscover().replace("mlx5_0", "HCA-1");
    assert_eq!(found(&judged(&[&dump("n2", "mlx5_0", &[BAD]), &topology])).len(), 1);
}

#[test]
fn two_fabrics_are_judged_apart() {
    let storage = Fabric::sound()
        .ibnetdiscover()
        .replace("aa0", "bb0")
        .replace("HDR", "SDR")
        .replace("mlx5_0", "mlx5_1");
    let fleet = judged(&[&Fabric::sound().ibnetdiscover(), &storage]);
    assert_eq!(
        (fleet.report.fabrics.len(), fleet.report.cables.len(), fleet.report.hosts.len()),
        (2, 16, 6)
    );
    assert_eq!((found(&fleet), kinds(&fleet)), (vec![], vec![]));
}

#[test]
fn a_files_name_yields_to_the_host_that_has_its_guid() {
    let headless = dump("", "mlx5_0", &[BAD, ("gids/0", &gid(port("n2", 1).guid()))])
        .replace("# host : \n", "");
    for (file, problems) in [("stdin", 0), ("n3.txt", 1)] {
        let mut all = inputs("now", &[&Fabric::sound().ibnetdiscover()]);
        all.push(read_input(&headless, file, &Catalog::default()));
        let fleet = Judge::new(&Config::default()).fleet(&resolve(all));
        assert_eq!((fleet.drain, fleet.report.problems.len()), (vec!["n2".to_owned()], problems));
    }
}

#[test]
fn hosts_of_two_domains_stay_apart_and_a_rate_that_differs_is_a_conflict() {
    let topology = Fabric::sound().ibnetdiscover().replace("n1 ", "n1.a ").replace("n2 ", "n1.b ");
    let fleet =
        judged(&[&dump("n1.b", "mlx5_0", &[CLEAN, ("rate", "100 Gb/sec (4X EDR)")]), &topology]);
    assert_eq!((fleet.report.hosts.len(), kinds(&fleet)), (6, vec![ProblemKind::Ambiguous]));
    assert!(fleet.report.problems[0].message.starts_with("mlx5_0:1 runs at 100 Gb/s, and at 200"));
}

#[test]
fn what_perfquery_read_at_a_switch_is_of_that_cable_and_its_host() {
    let query = format!(
        "$ perfquery {lid} 2\n# Port counters: Lid {lid} port 2 (CapMask: 0x1200)\nSymbolErrorCounter:..............5000\nPortRcvPkts:.....................900000\n",
        lid = port("leaf1", 2).lid()
    );
    let fleet = judged(&[&query, &Fabric::sound().ibnetdiscover()]);
    assert_eq!((found(&fleet).len(), &fleet.drain[..]), (1, &["n2".to_owned()][..]));
    assert!(text(&fleet).contains("n2 mlx5_0:1 → leaf1 port 2 symbol errors at the switch's end"));
}
