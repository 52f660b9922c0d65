//! Advice fits the input, whichever counter it is about.

use hfilens_engine::internal::{Document, Terms};
use hfilens_engine::{Catalog, Config, Format};
use hfilens_testkit::perfquery_extended;

use crate::report;

/// Every counter of the catalogue, under the name that a listing gives it.
fn names() -> Vec<String> {
    let catalog: serde_json::Value =
        serde_json::from_str(include_str!("../../../../counters_compiled.json")).unwrap();
    let names =
        catalog["counters"].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap());
    names.filter(|name| !name.contains(['/', ':'])).map(|name| name.replace("{n}", "0")).collect()
}

fn listing(device: &str, name: &str, value: u64) -> String {
    format!("/sys/class/infiniband/{device}/ports/1/hw_counters/{name}:{value}\n")
}

#[test]
fn an_interval_is_never_asked_for_a_second_snapshot() {
    let mut findings = 0;
    for name in names() {
        for (device, before, after) in
            [("mlx5_0", 0, 2), ("mlx5_0", 2, 2), ("hfi1_0", 0, 2), ("hfi1_0", 2, 9000)]
        {
            let text = format!(
                "# uptime : 100 s\n{}# uptime : 110 s\n{}",
                listing(device, &name, before),
                listing(device, &name, after)
            );
            let report = report(&text);
            for finding in report.hosts.iter().flat_map(|host| host.findings()) {
                findings += 1;
                assert!(!finding.advice.contains("snapshot"), "{name}: {}", finding.advice);
            }
        }
    }
    assert!(findings > 500);
}

#[test]
fn an_ethernet_port_is_never_sent_to_perfquery() {
    for name in names() {
        for value in [15, 255, 65_535, 4_294_967_295] {
            let text = listing("mlx5_0", &name, value)
                + "/sys/class/infiniband/mlx5_0/ports/1/link_layer:Ethernet\n";
            assert!(!report(&text).render(Format::Text).contains("`perfquery"), "{name}");
        }
    }
    assert!(
        !report("NIC statistics:\n rx_packets_phy: 9\n").render(Format::Text).contains("perfquery")
    );
}

#[test]
fn a_command_that_was_just_run_is_not_advised() {
    let stuck = listing("mlx5_0", "symbol_error", 65_535) + &listing("mlx5_0", "port_xmit_wait", 9);
    let asks = |text: &str| report(text).render(Format::Text).contains("`perfquery -x`");
    assert!(asks(&stuck));
    let without_wide_errors =
        perfquery_extended(5, 0).replace("CapMask2: 0x0000002", "CapMask2: 0x0000000");
    assert!(!asks(&format!("{stuck}{without_wide_errors}")));
}

#[test]
fn the_editor_names_no_flag() {
    let waits =
        |device| listing(device, "port_xmit_wait", 5) + &listing(device, "port_xmit_wait", 900);
    for text in [waits("mlx5_0"), waits("ibp4s0"), "Port0,1:\nTxWait 900\n".into()] {
        let document = Document::new(
            [text.as_str()],
            "n1.txt",
            Terms::new(&Catalog::default(), &Config::default()),
        );
        assert!(report(&text).render(Format::Text).contains("give --"), "{text}");
        assert!(!document.full_report().render(Format::Text).contains(" --"), "{text}");
    }
}
