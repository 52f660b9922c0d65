//! The engine through its public interface. All values are made up.

mod advice;
mod cables;
mod congestion;
mod fleet;
mod forms;
mod generated;
mod history;
mod identity;
mod inventory;
mod joining;
mod kernel_log;
mod nvidia;
mod pastes;
mod properties;
mod released;
mod reports;
mod settings;
mod shortcuts;
mod stored;
mod sweeps;
mod time;
mod tools;
mod unread;

use hfilens_engine::{
    Catalog, Config, Dump, Fabric, Fleet, Judge, PortReport, Report, read, read_input, resolve,
};

fn dump(text: &str) -> Dump {
    read(text, "n1.txt", &Catalog::default())
}

fn fabric(text: &str) -> Fabric {
    resolve(vec![read_input(text, "n1.txt", &Catalog::default())])
}

fn fleet(text: &str) -> Fleet {
    Judge::new(&Config::default()).fleet(&fabric(text))
}

fn report(text: &str) -> Report {
    Judge::new(&Config::default()).report(&fabric(text))
}

/// The only port of a text that reads without a problem.
#[track_caller]
fn port(text: &str) -> PortReport {
    let mut report = report(text);
    assert_eq!(report.problems, []);
    assert_eq!((report.hosts.len(), report.hosts[0].ports.len()), (1, 1));
    report.hosts.remove(0).ports.remove(0)
}

/// Such as `warning link-layer, note pcc`.
fn findings(port: &PortReport) -> String {
    port.findings
        .iter()
        .map(|finding| format!("{} {}", finding.severity, finding.check))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Each reading as `host sample device port counter value`, with `-` for what is absent.
fn rows(text: &str) -> Vec<String> {
    let mut csv = Vec::new();
    hfilens_engine::export_csv(&fabric(text), &mut csv).unwrap();
    let row = |line: &str| {
        let cells: Vec<_> =
            line.split(',').map(|cell| if cell.is_empty() { "-" } else { cell }).collect();
        [0, 1, 3, 4, 5, 6].map(|column| cells[column]).join(" ")
    };
    String::from_utf8(csv).unwrap().lines().skip(1).map(row).collect()
}

fn problems(text: &str) -> Vec<String> {
    dump(text).problems.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_close(actual: Option<f64>, expected: f64) {
    assert!(
        actual.is_some_and(|actual| (actual - expected).abs() <= 0.005 * expected.abs()),
        "{actual:?} is not {expected}"
    );
}
