//! Collecting from 200 hosts on loopback, beside pdsh running the same script, and the bare tool.

use std::fs;
use std::path::Path;
use std::process::Command;

use hfilens_testkit::{SshFleet, program, script, simulate};

use crate::measure::{HFILENS, costs, row};

const HOSTS: usize = 200;

pub(crate) fn run() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("pdsh", "pdsh")) else { return };
    for (node, _) in simulate(HOSTS, 211, 1) {
        fleet.add_node(&node, "");
    }
    let folder = tempfile::tempdir().unwrap();
    let node_script = folder.path().join("node-script");
    save_node_script(folder.path(), &node_script);

    let config = fleet.config().display().to_string();
    let hosts = format!("'node[001-{HOSTS}]'");
    let ours = format!(r#""$0" collect {hosts} --fanout 32 --ssh-config {config} --out dumps"#);
    let pdsh = format!("PDSH_SSH_ARGS_APPEND='-F {config}' pdsh -S -R ssh -f 32 -w {hosts}");
    // pdsh has no standard input to send it on, so each host reads it from the disk that they share.
    let same = format!("{pdsh} sh {} >same.log", node_script.display());
    let bare = format!("{pdsh} hfi1stats -n 1 >bare.log");
    let [ours, same, bare] = costs(folder.path(), 5, [&ours, &same, &bare]);

    let log = fs::read_to_string(folder.path().join("same.log")).unwrap();
    let ended = log.lines().filter(|line| line.ends_with(" end")).count();
    assert_eq!(ended, HOSTS, "pdsh did not run the whole script on every host");
    row(
        "`collect`, 200 loopback hosts, fan-out 32",
        format!("{:.2} s", ours.seconds),
        format!(
            "pdsh, the same script: {:.2} s; only `hfi1stats`: {:.2} s",
            same.seconds, bare.seconds
        ),
        "no longer than pdsh with the same script",
        ours.seconds <= same.seconds,
    );
}

/// Has a stand-in for ssh keep what `collect` sends to a node.
fn save_node_script(folder: &Path, file: &Path) {
    script(&folder.join("ssh"), &format!("exec /bin/cat >{}", file.display()));
    let mut collect = Command::new(HFILENS);
    collect.args(["collect", "node001", "--out", "nothing"]).current_dir(folder);
    collect.env("PATH", folder).output().unwrap();
}
