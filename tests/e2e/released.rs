//! Scripts written against the first release: its flags, its fields, and a file that it collected.
//! They must keep passing: add to them, and never edit what is there.

use std::path::Path;

use serde_json::Value;

use crate::{Run, Scratch, example};

const SETTINGS: &str = "--catalog --config --hardware --tick-bytes";
const OUTPUT: &str = "-o, --output --ascii";

#[test]
fn every_command_has_its_flags_and_their_values() {
    let judging = format!("{SETTINGS} {OUTPUT} --seconds --fail-on note warning error never");
    for (command, words) in [
        ("analyze", format!("{judging} --write --format text markdown json line")),
        ("diff", format!("{judging} --format text markdown json line")),
        ("fleet", format!("{judging} --since --format text markdown json html")),
        ("export", format!("{SETTINGS} {OUTPUT} --format csv json prometheus")),
        ("explain", format!("{OUTPUT} --catalog")),
        ("drop-port1", format!("{SETTINGS} {OUTPUT} --in-place")),
        ("completions", "bash elvish fish powershell zsh".into()),
        (
            "collect",
            format!(
                "{SETTINGS} --out --hosts-file --exclude --local --user --ssh-config --fanout \
                 --timeout --sudo --via ssh clush --topology --interval --pcc --pcc-script --arm \
                 --format text json"
            ),
        ),
    ] {
        let help = Scratch::new().run(&format!("{command} --help")).exits(0).stdout;
        let listed: Vec<_> =
            help.split_whitespace().map(|word| word.trim_matches([':', ',', ']'])).collect();
        for word in words.split(' ') {
            assert!(listed.contains(&word.trim_end_matches(',')), "{command} lacks {word}");
        }
    }
    Scratch::new().run("lsp --stdio --help").exits(0);
    Scratch::new().run("man .").exits(0);
}

#[track_caller]
fn has(object: &Value, fields: &str) {
    for field in fields.split_whitespace() {
        assert!(object.get(field).is_some(), "{field} is not in {object}");
    }
}

fn json(arguments: &str) -> Value {
    let mut command = Scratch::new().command(&format!("{arguments} --format json"));
    Run::of(command.current_dir(example(""))).json()
}

#[test]
fn reports_have_every_field() {
    let changes = json("diff before.hfi1stats after.hfi1stats");
    let (totals, fleet) = (json("analyze fleet absent"), json("fleet fleet"));
    for report in [&changes, &totals, &fleet] {
        assert_eq!(report["schema"], 1);
        has(report, "hosts problems");
        has(&report["hosts"][0], "host source collected uptime_s status ports");
        let port = &report["hosts"][0]["ports"][0];
        has(port, "device port hardware status basis metrics findings no_data suppressed");
        has(
            &port["metrics"],
            "tx_bytes rx_bytes tx_packets rx_packets avg_tx_packet_bytes vl0_share wait_seconds
             wait_ratio elapsed_seconds tx_gbps rx_gbps lost_gbps icrc_per_packet bit_error_rate
             nak_rate",
        );
    }
    let host = &changes["hosts"][0];
    has(&host["driver_changes"][0], "counter delta how");
    has(&host["ports"][0]["changes"][0], "counter delta how");
    has(&host["ports"][0]["findings"][0], "check severity basis title message advice counters");
    has(&totals["problems"][0], "source line host message");
    has(&fleet, "needs_action missing rebooted stale");
    for ranked in [&fleet["outliers"][0], &fleet["top"]["TxWait"][0]] {
        has(ranked, "host device port counter rate peer_median peers");
    }
    assert_eq!(fleet["needs_action"], serde_json::json!(["node03", "node09", "node12"]));
}

#[test]
fn exports_and_summaries_have_every_field() {
    let export = json("export before.hfi1stats");
    has(&export, "schema problems");
    has(
        &export["readings"][0],
        "host sample interval_s device port counter value quality collected",
    );

    let scratch = Scratch::new();
    let mut collect = scratch.command("collect --local --out dumps --format json");
    let summary = Run::of(collect.env("HFILENS_SYSFS", scratch.path("none"))).json();
    assert_eq!(summary["schema"], 1);
    has(&summary["hosts"][0], "host file earlier status warnings failure");
    has(&summary["hosts"][0]["failure"], "cause message");

    scratch.write("n1", "Port0,1:\nTxPkt 5\nSwLinkDown 9\n");
    scratch.run("analyze n1 --format line").prints(
        "n1 warning ports=1 errors=0 warnings=1 notes=0 problems=0 no_data=12 suppressed=0 hfi1_0:1 ",
    );
}

/// The values are made up. The first release collected the dump, and exported the CSV from it.
#[test]
fn a_collected_file_opens_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("server/engine/tests/stored");
    let run = |arguments: &str| {
        let mut command = Scratch::new().command(arguments);
        Run::of(command.arg("collected-format-1.hfi1stats").current_dir(&stored)).exits(0)
    };
    let released = std::fs::read_to_string(stored.join("collected-format-1.csv")).unwrap();
    let exported = run("export").stdout;
    assert_eq!(exported.lines().count(), released.lines().count());
    for (now, then) in exported.lines().zip(released.lines()) {
        // Columns are only ever added at the end.
        assert!(format!("{now},").starts_with(&format!("{then},")), "{now} was {then}");
    }
    run("analyze --format line").prints("made-up1 warning ports=4 errors=0 warnings=1 notes=1 ");

    let metrics = run("export --format prometheus").stdout;
    for series in [
        r#"bytes_total{host="made-up1",device="hfi1_0",port="1",counter="TxWords"} 4002000000"#,
        r#"packets_total{host="made-up1",device="hfi1_0",port="1",counter="TxPkt"} 2001000"#,
        r#"events_total{host="made-up1",counter="KernIntr"} 501"#,
        r#"port_status{host="made-up1",device="mlx5_1",port="1",status="warning"} 1"#,
        r#"findings{host="made-up1",device="mlx5_1",port="1",check="link-layer",severity="warning"} 1"#,
        r#"collected_timestamp_seconds{host="made-up1"} "#,
        "problems 0",
    ] {
        assert!(metrics.contains(&format!("\nhfilens_{series}")), "{series}");
    }
}
