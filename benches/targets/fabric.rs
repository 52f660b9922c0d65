//! `fleet` on an Omni-Path snapshot, beside opareport listing the errors in the same file.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use hfilens_testkit::{FabricFault, MadeUpFabric, program};

use crate::measure::{costs, row};

const LEAST_SPEED: f64 = 3.0;

pub(crate) fn run() {
    let Some(opareport) = program("opareport", "opa-fastfabric") else { return };
    for (hosts, in_words, most_megabytes) in [(2_000, "2,000", 60.0), (10_000, "10,000", 300.0)] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let megabytes = write_snapshot(folder.path(), hosts, &opareport) / 1_000_000;
        // The planted faults are there to be judged, and must not fail the command.
        let ours = r#""$0" fleet snapshot.xml --fail-on never"#;
        let theirs = format!("'{}' -q -X snapshot.xml -o errors", opareport.display());
        let [ours, theirs] = costs(folder.path(), 5, [ours, &theirs]);
        let speed = theirs.seconds / ours.seconds;
        row(
            &format!("`fleet`, a fabric snapshot of {in_words} hosts ({megabytes} MB)"),
            format!("{ours}: {speed:.1}× opareport"),
            format!("`opareport -o errors`: {theirs}"),
            &format!("{LEAST_SPEED}× opareport; {most_megabytes} MB"),
            speed >= LEAST_SPEED && ours.megabytes <= most_megabytes,
        );
    }
}

/// Has opareport write `snapshot.xml`, so that it has every element of a real one. Returns its bytes.
fn write_snapshot(folder: &Path, hosts: usize, opareport: &Path) -> u64 {
    let (made_up, snapshot) = (folder.join("made-up.xml"), folder.join("snapshot.xml"));
    let mut out = BufWriter::new(File::create(&made_up).unwrap());
    let fabric = MadeUpFabric::healthy(hosts, 1).with(&FabricFault::ALL);
    fabric.at(86_400).write_snapshot(&mut out).unwrap();
    out.flush().unwrap();

    let file = File::create(&snapshot).unwrap();
    let mut command = Command::new(opareport);
    command.args(["-q", "-o", "snapshot", "-X"]).arg(&made_up).stdout(file.try_clone().unwrap());
    assert!(command.status().unwrap().success(), "opareport refused the made-up snapshot");
    fs::remove_file(made_up).unwrap();
    // Otherwise the kernel writes it out while it is being measured.
    file.sync_all().unwrap();
    file.metadata().unwrap().len()
}
