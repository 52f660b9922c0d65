//! `fleet` on 10,000 two-adapter nodes, beside mawk summing the same text.

use std::fs;
use std::io::Write;

use hfilens_testkit::{interleaved, program, simulate};

use crate::measure::{Cost, costs, row};

const NODES: usize = 10_000;
/// pdsh's default: this many hosts print at once.
const FANOUT: usize = 32;

pub(crate) fn run() {
    let Some(_) = program("mawk", "mawk") else { return };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = |name: &str| folder.path().join(name);
    ["all", "tenth"].iter().for_each(|name| fs::create_dir(path(name)).unwrap());
    let (mut pdsh, mut running) = (fs::File::create(path("pdsh")).unwrap(), Vec::new());
    for (number, (node, _)) in simulate(NODES, 211, 1).enumerate() {
        let name = format!("{}.hfi1stats", node.host);
        fs::write(path("all").join(&name), node.dump()).unwrap();
        if number < NODES / 10 {
            fs::hard_link(path("all").join(&name), path("tenth").join(&name)).unwrap();
        }
        running.push((node.host.clone(), node.text()));
        if running.len() == FANOUT || number + 1 == NODES {
            pdsh.write_all(interleaved(&std::mem::take(&mut running), number as u64).as_bytes())
                .unwrap();
        }
    }
    // Otherwise the kernel writes all this out while it is being measured.
    std::process::Command::new("sync").status().unwrap();

    let commands = [
        r#""$0" fleet all"#,
        "mawk '{s[$1]+=$2}' all/*",
        r#""$0" fleet pdsh"#,
        r#""$0" fleet tenth"#,
    ];
    let [files, mawk, one_file, tenth] = costs(folder.path(), 5, commands);
    let show = |cost: Cost| {
        format!(
            "{:.2} s, {:.0} MB: {:.1}× mawk",
            cost.seconds,
            cost.megabytes,
            mawk.seconds / cost.seconds
        )
    };
    let is_within =
        |cost: Cost, speed: f64| mawk.seconds / cost.seconds >= speed && cost.megabytes <= 300.0;
    let baseline = || format!("mawk: {:.2} s", mawk.seconds);
    let megabytes = fs::read_dir(path("all"))
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum::<u64>()
        / 1_000_000;
    row(
        &format!("`fleet`, 10,000 dumps ({megabytes} MB)"),
        show(files),
        baseline(),
        "2× mawk, aiming for 4×; 300 MB",
        is_within(files, 2.0),
    );
    row(
        "The same as one interleaved pdsh file",
        show(one_file),
        baseline(),
        "1× mawk; 300 MB",
        is_within(one_file, 1.0),
    );
    let (time, memory) = (files.seconds / tenth.seconds, files.megabytes / tenth.megabytes);
    row(
        "From 1,000 to 10,000 dumps",
        format!("{time:.1}× the time, {memory:.1}× the memory"),
        String::new(),
        "11× each",
        time.max(memory) <= 11.0,
    );
}
