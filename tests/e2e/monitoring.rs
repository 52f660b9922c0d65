//! The Prometheus export, and the rules and systemd units in `contrib` that go with it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hfilens_testkit::{Node, Sysfs, mlx5_sysfs, program, script};

use crate::{HFILENS, Run, Scratch, example};

/// Prometheus adds this label to what it scrapes.
const SCRAPED: &str = "instance";

fn contrib(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("contrib").join(name)
}

/// A ConnectX port in sysfs, with some files changed.
fn connectx(host: &str, words: u64, changes: &[(&str, &str)]) -> String {
    let mut text = format!("# host : {host}\n# These values are made up.\n");
    for (path, value) in mlx5_sysfs("mlx5_0", 200, words, 7) {
        let changed = changes.iter().find(|(name, _)| path.ends_with(&format!("/{name}")));
        let value = changed.map_or(value.as_str(), |(_, value)| value);
        text += &format!("/sys/class/infiniband/{path}:{value}\n");
    }
    text
}

/// One host of each kind, and of each state that has series of its own.
fn hosts() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("dumps/opa", Node::opa100("opa", 2, 1).with(0, "SwLinkDown", 41).dump());
    scratch.write("dumps/ib", connectx("ib", 8_000_000, &[]));
    scratch.write("dumps/down", connectx("down", 8_000_000, &[("state", "1: DOWN")]));
    scratch.write("dumps/narrow", connectx("narrow", 8_000_000, &[("rate", "50 Gb/sec (1X HDR)")]));
    let full = [("symbol_error", "65535"), ("port_xmit_wait", "4294967295")];
    scratch.write("dumps/full", connectx("full", 8_000_000, &full));
    scratch.write(
        "dumps/roce",
        "# host : roce\n$ ethtool -S eth0\nNIC statistics:\n     rx_packets_phy: 9000\n     \
         rx_crc_errors_phy: 0\n     rx_prio3_pause_duration: 2500000\n",
    );
    scratch
}

fn export(scratch: &Scratch, arguments: &str) -> String {
    scratch.run(&format!("export {arguments} --format prometheus")).exits(0).stdout
}

fn series(metrics: &str) -> Vec<&str> {
    metrics.lines().filter(|line| !line.starts_with('#')).collect()
}

/// The value of the one series of a host's first port that has this name and these further labels.
fn value<'a>(metrics: &'a str, name: &str, host: &str, labels: &str) -> Option<&'a str> {
    let start = format!("hfilens_{name}{{host=\"{host}\"");
    let mut lines = metrics.lines();
    lines.find(|line| line.starts_with(&start) && line.contains(labels))?.rsplit(' ').next()
}

#[test]
fn links_and_blame_are_exported_and_what_is_unknown_is_not() {
    let metrics = export(&hosts(), "dumps --series key");
    for (name, host, labels, expected) in [
        ("link_up", "ib", "", Some("1")),
        ("link_rate_bytes_per_second", "ib", "", Some("25000000000")),
        ("link_lanes", "ib", "", Some("4")),
        ("link_lanes_enabled", "ib", "", None),
        ("link_degraded", "ib", "", Some("0")),
        ("port_faults", "ib", "", Some("0")),
        ("findings_by_blame", "ib", "blame=\"link\"", Some("0")),
        ("port_sent_bytes_total", "ib", "", Some("32000000")),
        ("port_received_bytes_total", "ib", "", Some("16000000")),
        ("port_wait_ticks_total", "ib", "", Some("7")),
        ("link_up", "down", "", Some("0")),
        ("link_rate_bytes_per_second", "down", "", None),
        ("findings_by_blame", "down", "blame=\"link\"", Some("1")),
        ("link_lanes", "narrow", "", Some("1")),
        ("link_degraded", "narrow", "", Some("1")),
        ("port_wait_ticks_total", "full", "", None),
        ("saturated", "full", "port_xmit_wait", Some("1")),
        ("link_up", "opa", "", None),
        ("port_faults", "opa", "", Some("1")),
        ("port_errors_total", "opa", "kind=\"link-drops\"", Some("41")),
        ("port_paused_seconds_total", "roce", "", Some("2.5")),
    ] {
        assert_eq!(value(&metrics, name, host, labels), expected, "{name} of {host}: {metrics}");
    }
}

#[test]
fn the_key_series_are_a_few_dozen_of_all() {
    let scratch = hosts();
    let (key, all) = (export(&scratch, "dumps/opa --series key"), export(&scratch, "dumps/opa"));
    let (key, all) = (series(&key), series(&all));
    assert!(key.len() <= 48 && all.len() > 1000, "{} of {}", key.len(), all.len());
    assert!(key.iter().all(|line| all.contains(line)));
    scratch.run("export dumps --series key").exits(2).says("add --format prometheus");
}

#[test]
fn promtool_accepts_both_exports_of_hosts_and_of_a_fabric() {
    let Some(promtool) = program("promtool", "prometheus") else { return };
    let scratch = hosts();
    for name in ["cn5000.hfi1stats", "fabric/today.xml"] {
        scratch.write(&format!("dumps/{name}"), fs::read(example(name)).unwrap());
    }
    for choice in ["key", "all"] {
        let metrics = export(&scratch, &format!("dumps dumps/fabric --series {choice}"));
        let names: BTreeSet<_> =
            series(&metrics).iter().map(|line| line.rsplit_once(' ').unwrap().0).collect();
        assert_eq!(names.len(), series(&metrics).len(), "a series stands twice");
        let file = fs::File::open(scratch.write("metrics", &metrics)).unwrap();
        let checked = Run::of(Command::new(&promtool).args(["check", "metrics"]).stdin(file));
        assert_eq!(checked.exits(0).stderr, "");
    }
}

#[test]
fn the_rules_pass_their_tests_and_each_alert_has_one() {
    let Some(promtool) = program("promtool", "prometheus") else { return };
    let tests = contrib("prometheus/hfilens.rules.test.yml");
    Run::of(Command::new(promtool).args(["test", "rules"]).arg(&tests)).exits(0);
    let (rules, tests) = (rules(), fs::read_to_string(tests).unwrap());
    for alert in rules.split("- alert: ").skip(1) {
        let name = alert.lines().next().unwrap();
        assert!(tests.contains(&format!("alertname=\"{name}\"")), "{name} has no test");
        assert!(alert.contains("description: "), "{name} does not say what to do");
    }
}

/// Without their comments.
fn rules() -> String {
    let text = fs::read_to_string(contrib("prometheus/hfilens.rules.yml")).unwrap();
    text.lines().filter(|line| !line.trim().starts_with('#')).collect::<Vec<_>>().join("\n")
}

/// What follows each `opening`, for as long as it is a name.
fn names_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    text.split(opening).skip(1).filter_map(move |rest| rest.split(is_end).next())
}

#[test]
fn the_key_series_have_every_metric_and_label_that_the_rules_use() {
    let metrics = export(&hosts(), "dumps --series key");
    let rules = rules().replace("hfilens:port_errors:increase15m", "hfilens_port_errors_total");
    for rule in rules.split("      - ").skip(1) {
        let mut used = Vec::new();
        for (name, rest) in names_after(rule, "hfilens_").zip(rule.split("hfilens_").skip(1)) {
            let is_of_it =
                |line: &&str| line.split(['{', ' ']).next() == Some(&format!("hfilens_{name}"));
            let lines: Vec<_> = metrics.lines().filter(is_of_it).collect();
            assert!(!lines.is_empty(), "hfilens_{name} is not exported");
            if let Some(selector) = rest[name.len()..].strip_prefix('{') {
                let (label, values) =
                    selector.split_once("\"}").unwrap().0.split_once('=').unwrap();
                for value in values.trim_start_matches(['~', '"']).split('|') {
                    let pair = format!("{label}=\"{value}\"");
                    assert!(lines.iter().any(|line| line.contains(&pair)), "{name} lacks {pair}");
                }
            }
            used.extend(lines);
        }
        let mut labels: Vec<_> = names_after(rule, "$labels.").collect();
        for opening in [" on (", " without (", " ignoring ("] {
            for rest in rule.split(opening).skip(1) {
                labels.extend(rest.split_once(')').unwrap().0.split(", "));
            }
        }
        for label in labels.into_iter().filter(|&label| label != SCRAPED) {
            let pair = format!("{label}=\"");
            assert!(used.iter().any(|line| line.contains(&pair)), "no {label} in {rule}");
        }
    }
}

#[test]
fn systemd_accepts_the_units() {
    let Some(analyze) = program("systemd-analyze", "systemd") else { return };
    let units = fs::read_dir(contrib("systemd")).unwrap().map(|unit| unit.unwrap().path());
    let verified = Run::of(Command::new(analyze).arg("verify").args(units)).exits(0);
    assert!(!verified.stderr.contains("hfilens"), "{}", verified.stderr);
}

#[test]
fn the_export_units_command_replaces_the_file_also_when_the_adapter_is_gone() {
    let scratch = Scratch::new();
    Sysfs::of(&scratch.path("")).add_connectx("mlx5_0", "0000:17:00.0");
    // No tool of the machine that runs the tests may be asked about the made-up port.
    fs::create_dir(scratch.path("bin")).unwrap();
    for tool in ["perfquery", "opainfo", "hfi1stats"] {
        script(&scratch.path("bin").join(tool), "exit 1");
    }
    std::os::unix::fs::symlink(HFILENS, scratch.path("bin/hfilens")).unwrap();
    let unit = fs::read_to_string(contrib("systemd/hfilens-export.service")).unwrap();
    let line = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let mut service = Command::new("sh");
    service
        .args(["-c", line])
        .current_dir(scratch.path(""))
        .env("PATH", format!("{}:/usr/bin:/bin", scratch.path("bin").display()))
        .env("HFILENS_SYSFS", scratch.path("sys/class/infiniband"))
        .env("TEXTFILE", scratch.path("hfilens.prom"));

    Run::of(&mut service).exits(0);
    let metrics = scratch.read("hfilens.prom");
    assert!(metrics.contains("\nhfilens_link_up{") && metrics.contains("\nhfilens_problems 0\n"));
    fs::remove_dir_all(scratch.path("sys")).unwrap();
    Run::of(&mut service).exits(2);
    assert_eq!(series(&scratch.read("hfilens.prom")), ["hfilens_problems 1"]);
}
