//! `fleet` on 10,000 two-adapter nodes, beside mawk summing the same text and `wc` only reading it;
//! their comparison with a day later; and their export.

use std::fs;
use std::io::Write;
use std::path::Path;

use hfilens_testkit::{interleaved, program, simulate};

use crate::measure::{Cost, costs, row};

const NODES: usize = 10_000;
/// pdsh's default: this many hosts print at once.
const FANOUT: usize = 32;
const DAY_S: u64 = 86_400;

/// Names another build of hfilens, which this one must equal or beat.
const EARLIER_BUILD: &str = "HFILENS_BASELINE";

pub(crate) fn run() {
    let Some(_) = program("mawk", "mawk") else { return };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let megabytes = write_inputs(folder.path()) / 1_000_000;

    let commands = [
        r#""$0" fleet all"#,
        "mawk '{s[$1]+=$2}' all/*",
        "wc -l all/*",
        r#""$0" fleet pdsh"#,
        r#""$0" fleet later --since all"#,
        r#""$0" fleet tenth"#,
    ];
    let [files, mawk, floor, one_file, since, tenth] = costs(folder.path(), 5, commands);
    let beside_mawk = |work: &str, cost: Cost, least_speed: f64| {
        let speed = mawk.seconds / cost.seconds;
        row(
            work,
            format!("{cost}: {speed:.1}× mawk"),
            format!("mawk: {:.2} s; `wc -l`, the floor: {:.2} s", mawk.seconds, floor.seconds),
            &format!("{least_speed}× mawk; 200 MB"),
            speed >= least_speed && cost.megabytes <= 200.0,
        );
    };
    beside_mawk(&format!("`fleet`, 10,000 dumps ({megabytes} MB)"), files, 4.0);
    beside_mawk("The same as one interleaved pdsh file", one_file, 2.5);

    let time = since.seconds / files.seconds;
    row(
        "`fleet --since`, 10,000 nodes",
        format!("{since}: {time:.1}× the time of `fleet`"),
        format!("`fleet`: {:.2} s", files.seconds),
        "2.5× the time of `fleet`; 300 MB",
        time <= 2.5 && since.megabytes <= 300.0,
    );
    let (time, memory) = (files.seconds / tenth.seconds, files.megabytes / tenth.megabytes);
    row(
        "From 1,000 to 10,000 dumps",
        format!("{time:.1}× the time, {memory:.1}× the memory"),
        String::new(),
        "11× each",
        time.max(memory) <= 11.0,
    );
    let [columns, mawk] =
        costs(folder.path(), 5, [r#""$0" fleet wide"#, "mawk '{s[$1]+=$2}' all/*"]);
    row(
        "`fleet`, the 10,000 dumps in two columns",
        format!("{columns}: {:.1}× mawk", mawk.seconds / columns.seconds),
        format!("mawk, one column: {:.2} s", mawk.seconds),
        "1× mawk; 200 MB",
        columns.seconds <= mawk.seconds && columns.megabytes <= 200.0,
    );
    let [export] = costs(folder.path(), 3, [r#""$0" export all --format prometheus"#]);
    let work = "`export --format prometheus`, 10,000 dumps";
    row(work, export.to_string(), String::new(), "300 MB", export.megabytes <= 300.0);
    if std::env::var_os(EARLIER_BUILD).is_some() {
        beside_earlier_build(folder.path());
    }
}

fn beside_earlier_build(folder: &Path) {
    for (work, input) in [("`fleet`, 10,000 dumps", "all"), ("The same as one pdsh file", "pdsh")] {
        let ours = format!(r#""$0" fleet {input}"#);
        let theirs = format!(r#""${EARLIER_BUILD}" fleet {input}"#);
        // Two builds differ by less than a busy spell does, so they get more rounds.
        let [ours, theirs] = costs(folder, 15, [&ours, &theirs]);
        let is_met = ours.seconds <= theirs.seconds && ours.megabytes <= theirs.megabytes;
        let baseline = format!("earlier build: {theirs}");
        row(work, ours.to_string(), baseline, "no slower, no more memory", is_met);
    }
}

/// Writes the folders `all`, `tenth`, `wide` and `later`, and the file `pdsh`. Returns the bytes in
/// `all`.
fn write_inputs(folder: &Path) -> usize {
    let [all, tenth, wide, later] = ["all", "tenth", "wide", "later"].map(|name| folder.join(name));
    for path in [&all, &tenth, &wide, &later] {
        fs::create_dir(path).unwrap();
    }
    let mut pdsh = fs::File::create(folder.join("pdsh")).unwrap();
    let mut running = Vec::new();
    let mut bytes = 0;
    for (number, (mut node, _)) in simulate(NODES, 211, 1).enumerate() {
        let (name, dump) = (format!("{}.hfi1stats", node.host), node.dump());
        bytes += dump.len();
        fs::write(all.join(&name), dump).unwrap();
        fs::write(wide.join(&name), node.header() + &node.in_columns(2)).unwrap();
        if number < NODES / 10 {
            fs::hard_link(all.join(&name), tenth.join(&name)).unwrap();
        }
        running.push((node.host.clone(), node.text()));
        if running.len() == FANOUT || number + 1 == NODES {
            pdsh.write_all(interleaved(&running, number as u64).as_bytes()).unwrap();
            running.clear();
        }
        node.run(DAY_S, number as u64);
        fs::write(later.join(&name), node.dump()).unwrap();
    }
    // Otherwise the kernel writes all this out while it is being measured.
    std::process::Command::new("sync").status().unwrap();
    bytes
}
