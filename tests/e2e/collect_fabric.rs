//! `collect --fabric` over ssh, with stand-ins for the fabric's tools.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hfilens_testkit::{
    Node, SshFleet, Sysfs, add_infiniband_port, add_infiniband_tools, program, script,
};

use crate::collect::{collect, command, has_clients, is_running, saved};
use crate::{Run, Scratch, eventually};

/// What the tools say to a user who may not open `/dev/infiniband/umad0`.
const NOT_ROOT: &str =
    "echo \"ibwarn: [7] mad_rpc_open_port: can't open UMAD port (mlx5_0:1)\" >&2; exit 255";
pub(crate) const HANGS: &str = "echo $$ >\"$NODE/pid\"; exec sleep 120";

/// `nN`, on port N of the first fabric's switch.
pub(crate) fn add_host(fleet: &SshFleet, number: u64) -> PathBuf {
    let node = fleet.add_host(&format!("n{number}"), "");
    add_infiniband_port(&node, 0, 1, number);
    add_infiniband_tools(&node);
    node
}

fn calls(node: &Path) -> String {
    fs::read_to_string(node.join("sweep.log")).unwrap_or_default()
}

/// Each sweep's host, and its cause of failure or else its port.
fn sweeps(run: &Run) -> String {
    let mut sweeps = Vec::new();
    for sweep in run.json()["sweeps"].as_array().unwrap() {
        let result = sweep["failure"]["cause"].as_str().or(sweep["port"].as_str());
        sweeps.push(format!("{} {}", sweep["host"].as_str().unwrap(), result.unwrap()));
    }
    sweeps.join(", ")
}

#[test]
fn many_hosts_sweep_their_fabric_once_and_only_read() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2, 3].map(|number| add_host(&fleet, number)));
    collect(&scratch, &fleet, "n[1-3]").exits(0);
    assert_eq!(saved(&scratch), "n1 n2 n3");

    let tool = "cat \"$NODE/iblinkinfo.mlx5_0\"; echo 'ibwarn: [7] a remark' >&2";
    script(
        &nodes[0].join("bin/iblinkinfo"),
        &format!("echo \"iblinkinfo $*\" >>\"$NODE/sweep.log\"; {tool}"),
    );
    collect(&scratch, &fleet, "n[1-3] --fabric")
        .exits(0)
        .prints("Swept the InfiniBand fabric from n1 mlx5_0:1 into dumps/n1.fabric.txt");
    assert_eq!(saved(&scratch), ".history n1.fabric.txt n1 n2 n3");
    let commands = "ibnetdiscover -C mlx5_0 -P 1\n\
                    iblinkinfo -l -C mlx5_0 -P 1\n\
                    ibqueryerrors --threshold-file /dev/null -C mlx5_0 -P 1\n\
                    ibqueryerrors --counters --threshold-file /dev/null -C mlx5_0 -P 1\n";
    assert_eq!(nodes.each_ref().map(|node| calls(node)), [commands, "", ""]);

    let text = scratch.read("dumps/n1.fabric.txt");
    assert!(text.starts_with("# host        : n1\n# collected   : 20"), "{text}");
    assert!(commands.lines().all(|command| text.contains(&format!("\n# {command}\n"))), "{text}");
    assert!(text.contains("( )\n\nibwarn: [7] a remark\n\n# ibqueryerrors"), "{text}");
    let verdict = scratch.run("fleet dumps --format json --fail-on fault").exits(1).json();
    assert_eq!(verdict["drain"], serde_json::json!(["n2"]));
}

#[test]
fn another_host_takes_over_and_the_older_sweep_goes_into_the_history() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2].map(|number| add_host(&fleet, number)));
    collect(&scratch, &fleet, "n1,n2 --fabric").exits(0);
    let first = scratch.read("dumps/n1.fabric.txt");
    scratch.write("dumps/monday.fabric.txt", &first);

    // On most clusters `sh` is bash.
    let Some(bash) = program("bash", "bash") else { return };
    std::os::unix::fs::symlink(bash, nodes[1].join("bin/sh")).unwrap();
    script(&nodes[0].join("bin/ibnetdiscover"), NOT_ROOT);
    let run = collect(&scratch, &fleet, "n1,n2 --fabric --format json").exits(0);
    assert_eq!(sweeps(&run), "n2 mlx5_0:1");
    assert_eq!(saved(&scratch), ".history monday.fabric.txt n1 n2.fabric.txt n2");
    let summary = run.json();
    let kept = |entry: &serde_json::Value| PathBuf::from(entry["earlier"].as_str().unwrap());
    let (sweep, dump) = (kept(&summary["sweeps"][0]), kept(&summary["hosts"][0]));
    assert_eq!(sweep, dump.with_file_name("n1.fabric.txt"));
    assert_eq!(scratch.read(sweep.to_str().unwrap()), first);
}

#[test]
fn a_failed_sweep_is_recorded_until_any_host_sweeps_that_fabric() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2].map(|number| add_host(&fleet, number)));
    let elsewhere = fleet.add_host("other", "");
    add_infiniband_port(&elsewhere, 1, 2, 3);
    add_infiniband_tools(&elsewhere);
    collect(&scratch, &fleet, "n1 --fabric").exits(0);
    let old = scratch.read("dumps/n1.fabric.txt");

    for (tool, cause, advice) in [
        (NOT_ROOT, "permission-denied", "collect as root, or with sudo"),
        ("exit 0", "no-manager", "check that opensm"),
        ("head -n 2 \"$NODE/ibqueryerrors.mlx5_0\"; exit 1", "other", "run it on the host"),
        (HANGS, "timed-out", "raise the fabric's timeout"),
    ] {
        script(&nodes[0].join("bin/ibqueryerrors"), tool);
        let run = collect(&scratch, &fleet, "n1 --fabric --fabric-timeout 5 --format json");
        assert_eq!(sweeps(&run.exits(3).says(advice)), format!("n1 {cause}"));
        assert_eq!(scratch.read("dumps/n1.fabric.txt"), old);
        let verdict = scratch.run("fleet dumps --fail-on never").exits(3).says(advice);
        assert!(!verdict.stdout.contains("missing"), "{}", verdict.stdout);
    }
    eventually("the hung tool ends", || !is_running(&nodes[0]));

    for arguments in ["n1", "other --fabric"] {
        collect(&scratch, &fleet, arguments).exits(0);
        assert!(saved(&scratch).contains("n1.fabric.failed n1.fabric.txt"), "{arguments}");
    }
    collect(&scratch, &fleet, "n2 --fabric").exits(0);
    assert_eq!(saved(&scratch), ".history n1 n2.fabric.txt n2 other.fabric.txt other");
}

#[test]
fn what_fails_on_three_hosts_is_not_tried_on_the_rest() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2, 3, 4].map(|number| add_host(&fleet, number)));
    for node in &nodes {
        script(&node.join("bin/ibnetdiscover"), NOT_ROOT);
    }
    let run = collect(&scratch, &fleet, "n[1-4] --fabric --format json").exits(3);
    assert_eq!(sweeps(&run), "n1 permission-denied, n2 permission-denied, n3 permission-denied");
    assert_eq!(calls(&nodes[3]), "");
}

#[test]
fn a_host_that_cannot_sweep_says_why() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let scratch = Scratch::new();
    fleet.add_faulty_hosts();
    Sysfs::of(&add_host(&fleet, 1)).set_port("mlx5_0", "link_layer", "Ethernet");
    let run = collect(&scratch, &fleet, "n1 --fabric --format json").exits(3);
    assert_eq!(sweeps(&run), "n1 no-port");
    let run = collect(&scratch, &fleet, "refusing --fabric --format json").exits(2);
    assert_eq!(sweeps(&run.says("no host answered")), "refusing refused");

    // The machine that runs the tests may have the real tools, so the host's shell is made to miss one.
    let bare = add_host(&fleet, 2);
    script(&bare.join("bin/sh"), "sed 's/have \"$program\"/have \"no-$program\"/' | /bin/sh -s");
    let run = collect(&scratch, &fleet, "n2 --fabric --format json").exits(3);
    assert_eq!(sweeps(&run.says("install infiniband-diags")), "n2 no-tools");
    add_host(&fleet, 3);
    let run = collect(&scratch, &fleet, "n2,n3 --fabric --format json").exits(0);
    assert_eq!(sweeps(&run), "n3 mlx5_0:1");
    assert_eq!(calls(&bare), "");
    assert_eq!(saved(&scratch), ".history n1 n2 n3.fabric.txt n3 refusing.failed");
}

#[test]
fn each_fabric_of_a_host_gets_a_file() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2].map(|number| add_host(&fleet, number)));
    add_infiniband_port(&nodes[0], 1, 2, 1);
    add_infiniband_port(&nodes[1], 1, 2, 2);
    let run = collect(&scratch, &fleet, "n1,n2 --fabric --format json").exits(0);
    assert_eq!(sweeps(&run), "n1 mlx5_0:1, n1 mlx5_1:1");
    assert_eq!(saved(&scratch), "n1.fabric-2.txt n1.fabric.txt n1 n2");
    let verdict = scratch.run("fleet dumps --format json --fail-on never").exits(0).json();
    assert_eq!(verdict["cables"].as_array().unwrap().len(), 8);
}

#[test]
fn an_interval_gives_two_sweeps_through_clush_and_sudo() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("clush", "clustershell")) else {
        return;
    };
    let (scratch, node) = (Scratch::new(), add_host(&fleet, 1));
    fleet.add_sudo(&node);
    let arguments = "n1 --fabric --via clush --sudo --interval 1 --out -";
    let run = Run::of(&mut command(&scratch, &fleet, arguments)).exits(0);
    assert_eq!(run.stdout.matches("\n# fabric      : InfiniBand, from mlx5_0:1\n").count(), 2);
    assert_eq!(run.stdout.matches("[SymbolErrorCounter == 4100]").count(), 2);
    let as_root = fs::read_to_string(node.join("sudo.log")).unwrap();
    assert_eq!(as_root.matches("ibqueryerrors --").count(), 4, "{as_root}");
}

#[test]
fn an_omni_path_snapshot_past_the_limit_on_a_reply_is_saved_compressed() {
    const LINE: &str =
        "<!-- A made-up line, which takes the place of the ports of a large fabric. -->";
    const LINES: usize = 900_000;
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, host) = (Scratch::new(), Node::opa100("n1", 1, 1));
    let node = fleet.add_node(&host, "");
    Sysfs::of(&node).add_omni_path("hfi1_0", "0000:3b:00.0", &host, 0);
    script(&node.join("bin/opainfo"), "exit 1");
    let start =
        format!("echo \"$*\" >>\"$NODE/sweep.log\"; echo '<Snapshot>'; yes '{LINE}' | head -n");

    script(&node.join("bin/opareport"), &format!("{start} 3"));
    collect(&scratch, &fleet, "n1 --fabric").exits(3).says("did not finish");
    script(&node.join("bin/opareport"), &format!("{start} {LINES}; echo '</Snapshot>'"));
    collect(&scratch, &fleet, "n1 --fabric").exits(0);
    assert_eq!(calls(&node), "-o snapshot -s -q\n".repeat(2));
    assert_eq!(saved(&scratch), ".history n1.fabric.txt.gz n1");

    let mut text = String::new();
    let file = fs::File::open(scratch.path("dumps/n1.fabric.txt.gz")).unwrap();
    flate2::read::MultiGzDecoder::new(file).read_to_string(&mut text).unwrap();
    let (header, snapshot) = text.split_once("\n# opareport -o snapshot -s -q\n").unwrap();
    assert!(header.contains("# fabric      : Omni-Path, from hfi1_0:1\n"), "{header}");
    assert!(snapshot.len() > 64 << 20);
    assert!(snapshot == format!("<Snapshot>\n{}</Snapshot>\n", format!("{LINE}\n").repeat(LINES)));
}

#[test]
fn an_interrupt_ends_the_sweep_and_keeps_the_dumps() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, nodes) = (Scratch::new(), [1, 2].map(|number| add_host(&fleet, number)));
    script(&nodes[0].join("bin/iblinkinfo"), HANGS);
    let mut command = command(&scratch, &fleet, "n1,n2 --fabric --out dumps --format json");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the sweep starts", || is_running(&nodes[0]));
    Run::of(Command::new("kill").args(["-INT", &child.id().to_string()])).exits(0);

    assert_eq!(sweeps(&Run::from(child.wait_with_output().unwrap()).exits(3)), "n1 cancelled");
    assert_eq!(saved(&scratch), "n1.fabric.failed n1 n2");
    eventually("both ends stop", || !is_running(&nodes[0]) && !has_clients(&fleet));
    assert_eq!(calls(&nodes[1]), "");
}
