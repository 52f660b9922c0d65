//! What users set in `hfilens.toml` and `counters_compiled.json`.

use hfilens_engine::{Catalog, Config, Format, Status, analyze, read};
use hfilens_testkit::{Node, pcc_query};
use serde_json::json;

use crate::dump;

#[test]
fn thresholds_and_suppressions_come_from_the_config() {
    let judged = |toml: &str| {
        analyze(
            &dump("Port0,1:\nSwLinkDown 9\nTxPkt 5\nRxICrcErr 0\n"),
            &Config::from_toml(toml).unwrap(),
        )
    };
    assert_eq!(
        judged("[thresholds.link-stability]\nmax-drops = 8").hosts[0].status,
        Status::Warning
    );
    assert_eq!(judged("[thresholds.link-stability]\nmax-drops = 9").hosts[0].status, Status::Ok);
    let suppressed = judged("[[suppress]]\ncheck = 'link-stability'\nhosts = 'n[1-4]'");
    assert_eq!(suppressed.hosts[0].status, Status::Ok);
    assert!(suppressed.render(Format::Text).contains("(11) Link Stability: suppressed"));
}

/// Made-up dumps with a finding on every kind of name: plain, numbered, aliased, cut and unknown.
fn sick_dumps() -> Vec<String> {
    let node = Node::opa100("n1", 1, 1)
        .with(0, "RcvHdrOvr19", 1 << 40)
        .with(0, "SwLinkDown", 9)
        .with(0, "RxRbufDataUncErr", 1);
    let unknown = format!("{:>20}{:>14}\n", "RxBrandNew3", 7);
    let with_unknown_names =
        node.text().replace("Unit0:\n", &format!("{unknown}Unit0:\n{unknown}"));
    let sysfs = node.sysfs_files().into_iter().map(|(path, value)| format!("{path}:{value}\n"));
    vec![
        with_unknown_names,
        sysfs.collect(),
        "# Port counters: Lid 1 port 1\nSymbolErrorCounter:....50\nLinkDownedCounter:....9\nNewCount:....1\n".into(),
        "NIC statistics:\n rx_packets_phy: 9\n rx3_packets: 4\n rx_crc_errors_phy: 5\n rx_new_phy: 1\n".into(),
        "hfi1_0:1\n PortState: Active\n Link Quality: 2 (Poor)\n".into(),
        pcc_query(&[("CNP_EVENT_WRED_DROP", 50), ("HANDLED_SXW_EVENTS", 100), ("NEW_PCC_COUNT", 1)]),
    ]
}

/// A catalogue that gives one field to each of the names.
fn catalog_with<'a>(field: &str, names: impl IntoIterator<Item = &'a str>) -> Catalog {
    let entries: Vec<_> =
        names.into_iter().map(|name| json!({ "name": name, field: "Ours." })).collect();
    Catalog::with_overrides(&json!({ "counters": entries }).to_string()).unwrap()
}

#[test]
fn describing_any_printed_name_changes_no_verdict() {
    for text in sick_dumps() {
        let verdicts = |catalog: &Catalog| {
            let mut report = analyze(&read(&text, "n1", catalog), &Config::default());
            assert!(report.hosts[0].status >= Status::Warning, "{text}");
            // One kind of note quotes the description.
            for finding in report.hosts[0].ports.iter_mut().flat_map(|port| &mut port.findings) {
                finding.message.clear();
            }
            report.render(Format::Json)
        };
        let words = text.split([' ', '\n', ':', '/', '.']);
        let names = words.filter(|word| word.len() > 4 && word.starts_with(char::is_alphabetic));
        assert_eq!(verdicts(&catalog_with("description", names)), verdicts(&Catalog::default()));
    }
}

#[test]
fn a_users_advice_is_the_advice_shown() {
    let mut texts = sick_dumps();
    texts.push("DcGoodLTP 1000000000K\nDcTotCrc 5000\nTxWait 9000000000K\nTxWords 5\n".into());
    texts.push(
        "symbol_error: 3\nrx_prio3_pause: 9\nnp_cnp_sent: 5\nport_xmit_wait: 4294967295\n".into(),
    );
    for text in texts {
        let findings = |catalog: &Catalog| {
            let report = analyze(&read(&text, "n1", catalog), &Config::default());
            report.hosts[0].findings().cloned().collect::<Vec<_>>()
        };
        for (place, built_in) in findings(&Catalog::default()).iter().enumerate() {
            let catalog = catalog_with("advice", [built_in.counters[0].as_str()]);
            assert_eq!(findings(&catalog)[place].advice, "Ours.", "{built_in:?}");
        }
    }
}

#[test]
fn a_users_own_counter_stays_in_its_section_and_plays_its_role() {
    let catalog = r#"{"counters": [
        {"name": "RxNewParityErr{n}", "family": "fatal-hardware"},
        {"name": "NewLinkDown", "roles": ["link-drops"]}
    ]}"#;
    let text = "Unit0:\nRxNewParityErr3 2\nDcTotCrc 0\nPort0,1:\nNewLinkDown 9\nTxPkt 5\n";
    let dump = read(text, "n1", &Catalog::with_overrides(catalog).unwrap());
    let ports = analyze(&dump, &Config::default()).hosts.remove(0).ports;
    let found: Vec<_> = ports.iter().map(crate::findings).collect();
    assert_eq!(found, ["error hardware-errors, warning link-stability"]);
}

#[test]
fn a_counter_with_a_scope_and_no_hardware_stays_under_its_port() {
    let catalog =
        r#"{"counters": [{"name": "LinkFlaps", "scope": "port", "roles": ["link-drops"]}]}"#;
    let text = "Port0,1:\nTxPkt 5\nLinkFlaps 12\nRxPkt 5\nPort1,1:\nTxPkt 5\nRxPkt 5\n";
    let dump = read(text, "n1", &Catalog::with_overrides(catalog).unwrap());
    let ports = analyze(&dump, &Config::default()).hosts.remove(0).ports;
    let found: Vec<_> = ports.iter().map(crate::findings).collect();
    assert_eq!(found, ["warning link-stability", ""]);
}
