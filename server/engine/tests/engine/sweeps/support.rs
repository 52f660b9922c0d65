//! Ways to judge several files, and to say in a line what was found.

use hfilens_engine::{
    CableReport, Catalog, Config, Fleet, Format, Input, Judge, ProblemKind, Style, read_input,
    resolve, resolve_since,
};

pub(super) fn inputs(folder: &str, files: &[&str]) -> Vec<Input> {
    let read = |(place, text): (usize, &&str)| {
        read_input(text, &format!("{folder}/{place}.txt"), &Catalog::default())
    };
    files.iter().enumerate().map(read).collect()
}

pub(super) fn judged(files: &[&str]) -> Fleet {
    judged_with("", files)
}

pub(super) fn judged_with(settings: &str, files: &[&str]) -> Fleet {
    Judge::new(&Config::from_toml(settings).unwrap()).fleet(&resolve(inputs("now", files)))
}

pub(super) fn compared(earlier: &[&str], later: &[&str]) -> Fleet {
    Judge::new(&Config::default())
        .fleet(&resolve_since(inputs("then", earlier), inputs("now", later)))
}

pub(super) fn ends(cable: &CableReport) -> String {
    let ends = cable.ends.iter().map(|end| format!("{}/{}", end.name, end.port.unwrap()));
    ends.collect::<Vec<_>>().join(" ")
}

/// Each finding of a cable, as `leaf1/1 n1 mlx5_0/1: warning cable-errors`.
pub(super) fn found(fleet: &Fleet) -> Vec<String> {
    let mut found = Vec::new();
    for cable in &fleet.report.cables {
        for finding in &cable.findings {
            let kind = serde_json::to_value(finding.kind).unwrap();
            found.push(format!("{}: {} {}", ends(cable), finding.severity, kind.as_str().unwrap()));
        }
    }
    found.sort();
    found
}

pub(super) fn kinds(fleet: &Fleet) -> Vec<ProblemKind> {
    fleet.report.problems.iter().map(|problem| problem.kind).collect()
}

/// The report, with one space between its words.
pub(super) fn text(fleet: &Fleet) -> String {
    let text = fleet.render(Format::Text, &Style::default());
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text below a header that dates it, so many minutes into a day.
pub(super) fn at(minute: u32, text: &str) -> String {
    format!("# collected : 2026-03-01 {:02}:{:02}:00 UTC\n{text}", minute / 60, minute % 60)
}
