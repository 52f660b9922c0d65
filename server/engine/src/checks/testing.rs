//! What the checks' tests share. All values are made up.

use super::check::Check;
use crate::{Catalog, Config, Dump, Format, PortReport, Report, analyze, read};

/// Asserts each dump's findings, in which `*` stands for the check's name, and snapshots the
/// check's part of each report.
#[track_caller]
pub(super) fn check(snapshot: &str, check: &Check, cases: &[(String, &str)]) {
    let mut shown = String::new();
    for (text, expected) in cases {
        assert_eq!(findings(&port(text)), expected.replace('*', check.name.as_str()), "{text}");
        let rendered = report(text).render(Format::Text);
        let below_title =
            rendered.lines().skip_while(|line| !line.starts_with(&check.name.number())).skip(1);
        for line in below_title.take_while(|line| line.starts_with("   ")) {
            shown += line;
            shown.push('\n');
        }
        shown.push('\n');
    }
    insta::with_settings!({ snapshot_path => "port/snapshots", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(snapshot, shown, snapshot);
    });
}

pub(super) fn dump(text: &str) -> Dump {
    read(text, "n1.txt", &Catalog::default())
}

pub(super) fn report(text: &str) -> Report {
    analyze(&dump(text), &Config::default())
}

/// The only port of a text that reads without a problem.
#[track_caller]
pub(super) fn port(text: &str) -> PortReport {
    let mut report = report(text);
    assert_eq!(report.problems, []);
    assert_eq!((report.hosts.len(), report.hosts[0].ports.len()), (1, 1));
    report.hosts.remove(0).ports.remove(0)
}

/// Such as `warning link-layer, note pcc`.
pub(super) fn findings(port: &PortReport) -> String {
    port.findings
        .iter()
        .map(|finding| format!("{} {}", finding.severity, finding.check))
        .collect::<Vec<_>>()
        .join(", ")
}

#[track_caller]
pub(super) fn assert_close(actual: Option<f64>, expected: f64) {
    assert!(
        actual.is_some_and(|actual| (actual - expected).abs() <= 0.005 * expected.abs()),
        "{actual:?} is not {expected}"
    );
}

/// An OPA100 port with these counters.
pub(super) fn opa(counters: &str) -> String {
    format!("Unit0:\nDcPrfClk 0\nPort0,1:\n{}\n", counters.replace(", ", "\n"))
}

/// All nine lanes of a counter, with the first two given.
pub(super) fn lanes(name: &str, first: u64, second: u64) -> String {
    let idle = [2, 3, 4, 5, 6, 7, 15].map(|lane| format!("{name}{lane} 0")).join(", ");
    format!("{name}0 {first}, {name}1 {second}, {idle}")
}

pub(super) const IBSTATUS: &str = "Infiniband device 'mlx5_0' port 1 status:\n\tbase lid:\t 0x7\n\tstate:\t\t 4: ACTIVE\n\trate:\t\t 100 Gb/sec (2X HDR)\n";

/// A ConnectX-6 at 200 Gb/s on InfiniBand.
pub(super) fn ibstat(device: &str, state: &str, physical: &str) -> String {
    format!(
        "CA '{device}'\n\tCA type: MT4123\n\tPort 1:\n\t\tState: {state}\n\t\tPhysical state: {physical}\n\t\tRate: 200\n\t\tLink layer: InfiniBand\n"
    )
}

/// An active link of four lanes, with more rows.
pub(super) fn mlxlink(speed: &str, rows: &str) -> String {
    format!(
        "Operational Info\n----------------\nState : Active\nSpeed : {speed}\nWidth : 4x\n{rows}\n"
    )
}

pub(super) fn mlx5(counters: &str) -> String {
    counters
        .split(", ")
        .map(|counter| {
            format!(
                "/sys/class/infiniband/mlx5_0/ports/1/counters/{}\n",
                counter.replacen(' ', ":", 1)
            )
        })
        .collect()
}

/// Two samples, ten seconds apart.
pub(super) fn ten_seconds(before: &str, after: &str) -> String {
    format!("# uptime : 100 s\n{before}# uptime : 110 s\n{after}")
}
