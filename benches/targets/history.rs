//! `fleet` on thirty daily collections of 1,000 two-adapter nodes, beside three and beside mawk.

use std::fs;
use std::path::Path;

use hfilens_testkit::{program, simulate};

use crate::measure::{Cost, costs, row};

const NODES: usize = 1000;
const DAYS: u64 = 30;
const FEW_DAYS: u64 = 3;
const DAY_S: u64 = 86_400;
/// In a day, a bit error rate of 3e-11.
const BAD_CABLE_ERRORS: u64 = 264_000;

pub(crate) fn run() {
    let Some(_) = program("mawk", "mawk") else { return };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    write_inputs(folder.path());

    let commands = [
        "mawk '{s[$1]+=$2}' month/*/*",
        r#""$0" fleet month"#,
        r#""$0" fleet few"#,
        r#""$0" fleet month-joined"#,
        r#""$0" fleet few-joined"#,
    ];
    let [mawk, month, few, month_joined, few_joined] = costs(folder.path(), 3, commands);
    let beside = |work: &str, all: Cost, few: Cost| {
        let (speed, memory) = (mawk.seconds / all.seconds, all.megabytes / few.megabytes);
        row(
            work,
            format!("{all}: {speed:.1}× mawk, {memory:.1}× the memory of three"),
            format!("mawk: {:.2} s; three collections: {few}", mawk.seconds),
            "1× mawk; 2× the memory of three",
            speed >= 1.0 && memory <= 2.0,
        );
    };
    beside("`fleet`, 30 daily collections of 1,000 nodes", month, few);
    beside("The same with each day in one file", month_joined, few_joined);
}

/// Writes `month` and `few`, with a folder a day, and the same again with a file a day.
fn write_inputs(folder: &Path) {
    let mut nodes: Vec<_> = simulate(NODES, 211, 1).collect();
    for day in 0..DAYS {
        let mut joined = String::new();
        for (number, (node, fault)) in (0..).zip(&mut nodes) {
            // A few hosts reboot each day, and a few cables are bad.
            if (number + day) % 100 == 0 {
                node.reboot(0);
            }
            node.run(DAY_S, number * DAYS + day);
            if fault.is_some() {
                node.add(1, "DcTotCrc", BAD_CABLE_ERRORS);
            }
            let dump = node.dump();
            write(folder, day, &format!("/{day}/{}.hfi1stats", node.host), &dump);
            joined += &dump;
        }
        write(folder, day, &format!("-joined/{day}.hfi1stats"), &joined);
    }
    // Otherwise the kernel writes all this out while it is being measured.
    std::process::Command::new("sync").status().unwrap();
}

/// `ending` is what follows `month`, or `few`, in the file's path.
fn write(folder: &Path, day: u64, ending: &str, text: &str) {
    let [file, link] = ["month", "few"].map(|start| folder.join(format!("{start}{ending}")));
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    if day < FEW_DAYS {
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        fs::hard_link(file, link).unwrap();
    }
}
