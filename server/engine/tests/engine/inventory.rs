//! Hosts against like hosts, and against `[[expect]]`.

use hfilens_engine::{Config, Fleet, Judge, export_prometheus};

use crate::fabric;

/// A ConnectX-7 port's files: `400`, `400 28.36.1010`, `down` or `init`.
fn adapter(number: usize, port: &str) -> String {
    let (state, firmware) = port.split_once(' ').unwrap_or((port, "28.39.1002"));
    let (state, rate) = match state {
        "down" => ("1: DOWN", "10"),
        "init" => ("2: INIT", "400"),
        rate => ("4: ACTIVE", rate),
    };
    let files = [
        "hca_type:MT4129".to_owned(),
        format!("fw_ver:{firmware}"),
        format!("ports/1/state:{state}"),
        "ports/1/counters/port_xmit_data:0".to_owned(),
        "ports/1/counters/port_rcv_data:0".to_owned(),
        format!("ports/1/rate:{rate} Gb/sec (4X NDR)"),
    ];
    files.map(|file| format!("/sys/class/infiniband/mlx5_{number}/{file}\n")).concat()
}

fn host(name: &str, ports: &[&str]) -> String {
    let adapters: String =
        ports.iter().enumerate().map(|(number, port)| adapter(number, port)).collect();
    format!("# host : {name}\n{adapters}")
}

/// `gpu1` and so on.
fn hosts(count: usize, ports: &[&str]) -> String {
    (1..=count).map(|number| host(&format!("gpu{number}"), ports)).collect()
}

fn judged(text: &str, settings: &str) -> Fleet {
    Judge::new(&Config::from_toml(settings).unwrap()).fleet(&fabric(text))
}

/// Each finding as `host port severity title`.
fn found_with(text: &str, settings: &str) -> Vec<String> {
    let mut found = Vec::new();
    for host in judged(text, settings).report.hosts {
        for port in &host.ports {
            for finding in &port.findings {
                found.push(format!(
                    "{} {} {} {}",
                    host.host, port.label, finding.severity, finding.title
                ));
            }
        }
    }
    found
}

fn found(text: &str) -> Vec<String> {
    found_with(text, "")
}

const NONE: [&str; 0] = [];

#[test]
fn a_link_is_slow_when_four_in_five_of_its_model_are_faster() {
    let slow = host("gpu9", &["200"]);
    assert_eq!(
        found(&(hosts(4, &["400"]) + &slow)),
        ["gpu9 mlx5_0:1 warning slower than like ports"]
    );
    assert_eq!(found(&(hosts(3, &["400"]) + &slow)), NONE);
    assert_eq!(found(&(hosts(7, &["400"]) + &slow + &host("gpu8", &["200"]))), NONE);
    assert_eq!(
        found(&(hosts(4, &["400"]) + &slow.replace("MT4129", "MT4123"))),
        ["gpu9 mlx5_0:1 note slower than like ports"]
    );
    let message = judged(&(hosts(4, &["400"]) + &slow), "").report.hosts[4].ports[0].findings[0]
        .message
        .clone();
    assert_eq!(message, "4 of 5 ports of its model run at 400 Gb/s, and this link at 200.");
}

#[test]
fn on_one_host_only_a_quarter_of_the_others_rate_is_a_warning() {
    assert_eq!(found(&host("n1", &["400", "100"])), ["n1 mlx5_1:1 warning slower than like ports"]);
    assert_eq!(found(&host("n1", &["400", "200"])), ["n1 mlx5_1:1 note slower than like ports"]);
    let ethernet = "/sys/class/infiniband/mlx5_1/ports/1/link_layer:Ethernet\n";
    assert_eq!(found(&(host("n1", &["400", "25"]) + ethernet)), NONE);
}

#[test]
fn so_is_a_quarter_of_the_same_ports_rate_on_half_of_the_like_hosts() {
    let drained = |rate| {
        judged(&(hosts(2, &["400"]) + &host("gpu8", &[rate]) + &host("gpu9", &[rate])), "")
            .drain
            .len()
    };
    assert_eq!([drained("100"), drained("200")], [2, 0]);
    let older_card = host("gpu9", &["100"]).replace("MT4129", "MT4119");
    assert_eq!(found(&(hosts(2, &["400"]) + &older_card)), NONE);
}

#[test]
fn two_ports_of_a_host_at_one_rate_are_cabled_so_unless_that_is_very_low() {
    let drained = |rate| judged(&host("n1", &["400", "400", "400", rate, rate]), "").drain.len();
    assert_eq!([drained("100"), drained("56")], [0, 1]);
}

#[test]
fn a_missing_adapter_is_named_by_its_address_where_the_names_have_shifted() {
    let with_buses = |name: &str, buses: &[u8]| {
        let mut text = host(name, &vec!["400"; buses.len()]);
        for (number, bus) in buses.iter().enumerate() {
            text += &format!(
                "/sys/class/infiniband/mlx5_{number}/device/uevent:PCI_SLOT_NAME=0000:{bus:02x}:00.0\n"
            );
        }
        text
    };
    let whole: String =
        (2..=5).map(|number| with_buses(&format!("gpu{number}"), &[3, 4])).collect();
    assert_eq!(
        found(&(with_buses("gpu1", &[4]) + &whole)),
        ["gpu1 0000:03:00.0:1 warning adapter missing"]
    );
}

#[test]
fn ethernet_for_management_does_not_count_as_an_expected_port() {
    let settings = "[[expect]]\nports = 1\nrate-gbps = 400";
    let ethernet = "/sys/class/infiniband/mlx5_1/ports/1/link_layer:Ethernet\n";
    assert_eq!(found_with(&(host("n1", &["400", "25"]) + ethernet), settings), NONE);
    assert_eq!(
        found_with(&(host("n1", &["down", "25"]) + ethernet), settings),
        ["n1 mlx5_0:1 warning link down"]
    );
}

#[test]
fn a_port_that_is_slow_on_every_like_host_is_cabled_so() {
    let with_storage =
        |count| judged(&hosts(count, &["400", "400", "400", "400", "100"]), "").drain.len();
    assert_eq!([with_storage(2), with_storage(3)], [2, 0]);
}

#[test]
fn a_port_is_lacking_when_four_in_five_like_hosts_use_it() {
    let whole = |count| hosts(count, &["400", "400"]);
    let short = host("gpu9", &["400"]);
    assert_eq!(found(&(whole(4) + &short)), ["gpu9 mlx5_1:1 warning adapter missing"]);
    assert_eq!(judged(&(whole(4) + &short), "").drain, ["gpu9"]);
    assert_eq!(
        found(&(whole(4) + &host("gpu9", &["400", "down"]))),
        ["gpu9 mlx5_1:1 warning link down"]
    );
    assert_eq!(found(&(whole(3) + &short)), NONE);
    assert_eq!(found(&(whole(7) + &short + &host("gpu8", &["400"]))), NONE);
}

#[test]
fn a_host_of_another_kind_or_half_read_lacks_nothing() {
    let whole = hosts(8, &["400", "400"]);
    assert_eq!(found(&(whole.clone() + &host("login1", &["400"]))), NONE);
    assert_eq!(found(&(whole.clone() + &host("gpu9", &["400", "down", "400"]))), NONE);
    let failed = "ibpanic: [7] main: stat of IB device 'mlx5_1' failed\n";
    assert_eq!(found(&(whole.clone() + &host("gpu9", &["400"]) + failed)), NONE);
    assert_eq!(
        found_with(&(whole + &host("gpu9", &["400"])), "[[expect]]\nhosts = 'gpu9'\nports = 1"),
        NONE
    );
}

#[test]
fn a_missing_adapter_is_exported() {
    let mut text = Vec::new();
    let fabric = fabric(&(hosts(4, &["400", "400"]) + &host("gpu9", &["400"])));
    export_prometheus(&fabric, &Judge::new(&Config::default()), &mut text).unwrap();
    let line = r#"hfilens_port_status{host="gpu9",device="mlx5_1",port="1",status="warning"} 1"#;
    assert!(String::from_utf8(text).unwrap().contains(line));
}

#[test]
fn firmware_unlike_the_models_is_a_note_that_names_both() {
    let old = host("gpu9", &["400 28.36.1010"]);
    let text = hosts(2, &["400"]) + &old;
    assert_eq!(found(&text), ["gpu9 mlx5_0:1 note firmware differs"]);
    let message = judged(&text, "").report.hosts[2].ports[0].findings[0].message.clone();
    assert!(message.contains("28.36.1010") && message.contains("28.39.1002"));
    assert_eq!(found(&(hosts(2, &["400"]) + &old.replace("MT4129", "MT4131"))), NONE);
}

#[test]
fn each_shortfall_is_named_with_what_was_expected() {
    let settings = "[[expect]]\nports = 2\nrate-gbps = 400\nfirmware = '28.39.1002'";
    for (ports, expected, words) in [
        (&["400", "200"][..], "mlx5_1:1 warning rate not as expected", "200 Gb/s; 400 expected"),
        (&["400", "800"], "mlx5_1:1 note rate not as expected", "800 Gb/s; 400 expected"),
        (
            &["400", "400 28.36.1010"],
            "mlx5_1:1 warning firmware not as expected",
            "28.36.1010; 28.39.1002 expected",
        ),
        (&["400", "down"], "mlx5_1:1 warning link down", "1 active port; 2 expected"),
        (&["400", "init", "down"], "mlx5_1:1 warning port not active", "1 active port; 2 expected"),
        (&["400", "down", "down"], "missing port warning link down", "mlx5_1:1, mlx5_2:1"),
        (&["400"], "missing port warning adapter missing", "1 active port; 2 expected"),
        (
            &["400", "400", "400"],
            "mlx5_2:1 note more ports than expected",
            "3 active ports; 2 expected",
        ),
    ] {
        let text = host("n1", ports);
        assert_eq!(found_with(&text, settings), [format!("n1 {expected}")]);
        let report = judged(&text, settings).report;
        assert!(
            report.hosts[0].findings().all(|finding| finding.message.contains(words)),
            "{words}"
        );
    }
    assert_eq!(found_with(&host("n1", &["400", "400", "down"]), settings), NONE);
}

#[test]
fn a_rate_is_as_expected_to_half_a_percent_with_or_without_its_line_code() {
    let drained = |rate, wanted| {
        judged(&host("n1", &[rate]), &format!("[[expect]]\nrate-gbps = {wanted}")).drain.len()
    };
    assert_eq!([drained("400", "402"), drained("400", "403")], [0, 1]);
    assert_eq!([drained("56", "56"), drained("56", "54.5"), drained("56", "57")], [0, 0, 1]);
}

#[test]
fn an_expectation_holds_only_for_its_hosts_and_devices() {
    let settings =
        "[[expect]]\nhosts = 'N[1-2]'\ndevices = 'mlx5_[0-1]'\nports = 2\nrate-gbps = 400";
    let text = host("n1.lan", &["400", "400", "200"])
        + &host("n2", &["200", "400"])
        + &host("io1", &["200"]);
    assert_eq!(judged(&text, settings).drain, ["n2"]);
}

#[test]
fn what_cannot_be_checked_does_not_pass() {
    let settings =
        "[[expect]]\nhosts = 'n[1-3]'\nrate-gbps = 400\n[[expect]]\nhosts = 'io[1-9]'\nports = 1";
    let fleet = judged(
        &(host("n1", &["400"]) + "# host : n2\nPort0,1:\nTxPkt 5\nSwLinkDown 0\n"),
        settings,
    );
    assert_eq!(fleet.missing, ["n3"]);
    assert_eq!(fleet.report.problems.len(), 2);
    assert!(
        fleet.report.problems[0].to_string().contains("n2: [[expect]] was not checked in full")
    );
}
