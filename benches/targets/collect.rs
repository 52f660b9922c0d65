//! Collecting from 200 hosts on loopback, beside pdsh running the bare tool.

use hfilens_testkit::{SshFleet, program, simulate};

use crate::measure::{costs, row};

pub(crate) fn run() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("pdsh", "pdsh")) else { return };
    simulate(200, 211, 1).for_each(|(node, _)| drop(fleet.add_node(&node, "")));
    let (folder, config) = (tempfile::tempdir().unwrap(), fleet.config().display().to_string());
    let ours =
        format!(r#""$0" collect 'node[001-200]' --fanout 32 --ssh-config {config} --out dumps"#);
    let pdsh = format!(
        "PDSH_SSH_ARGS_APPEND='-F {config}' pdsh -S -R ssh -f 32 -w 'node[001-200]' hfi1stats -n 1 >pdsh.log"
    );
    let [ours, pdsh] = costs(folder.path(), 5, [&ours, &pdsh]);
    let baseline = format!("pdsh: {:.2} s", pdsh.seconds);
    row(
        "`collect`, 200 loopback hosts, fan-out 32",
        format!("{:.2} s", ours.seconds),
        baseline,
        "no longer than pdsh",
        ours.seconds <= pdsh.seconds,
    );
}
