//! What collections leave in a folder: records of failed hosts, and every earlier snapshot.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use hfilens_testkit::{LspClient, Node, SshFleet, script};
use serde_json::{Value, json};

use crate::collect::{collect, saved};
use crate::files::tgz;
use crate::{Run, Scratch};

/// A record as the first release to write them does, which every later one must read.
fn record(host: &str, time: &str) -> String {
    format!(
        r#"{{
  "hfilens_failure": 1,
  "host": "{host}",
  "time": "{time}",
  "cause": "unreachable",
  "message": "unreachable; check that the node is up"
}}
"#
    )
}

/// A healthy host's dump.
fn dump(host: &str, collected: &str) -> String {
    format!("# host : {host}\n# collected : {collected} UTC\n{}", Node::opa100(host, 1, 1).text())
}

/// The hosts whose failure a command reports.
fn failed_hosts(scratch: &Scratch, arguments: &str) -> Vec<Value> {
    let report = scratch.run(&format!("{arguments} --format json")).json();
    let problems = report["problems"].as_array().unwrap().iter();
    let failures = problems.filter(|problem| problem["kind"] == "not-collected");
    failures.map(|problem| problem["host"].clone()).collect()
}

/// `collect --local` of a machine whose one counter has this value.
fn collect_here(scratch: &Scratch, value: u32) -> Command {
    let sysfs = format!("sysfs{value}");
    scratch.write(&format!("{sysfs}/mlx5_0/ports/1/counters/port_xmit_data"), format!("{value}\n"));
    let mut command = scratch.command("collect --local --out dumps");
    command.env("HFILENS_SYSFS", scratch.path(&sysfs)).stdout(Stdio::null());
    command
}

#[test]
fn a_host_that_failed_is_named_by_every_command_until_it_answers() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let scratch = Scratch::new();
    fleet.add_node(&Node::opa100("n1", 1, 1), "");
    fleet.add_host("n2", "");
    collect(&scratch, &fleet, "n1,n2").exits(3);
    // A collection that does not ask the host leaves its record.
    collect(&scratch, &fleet, "n1").exits(0);

    let stored: Value = serde_json::from_str(&scratch.read("dumps/n2.failed")).unwrap();
    assert_eq!(stored["hfilens_failure"], 1);
    assert_eq!(stored["cause"], "no-driver");
    let time = stored["time"].as_str().unwrap().replace('T', " ").replace('Z', " UTC");
    let words = format!("dumps/n2.failed: n2: not collected at {time}: no driver");
    for command in ["fleet dumps", "analyze dumps", "export dumps"] {
        scratch.run(command).exits(3).says(&words).says("check that the adapter's driver");
    }
    assert_eq!(scratch.run("fleet dumps --format json").json()["missing"], json!(["n2"]));
    scratch.run("analyze dumps --format line").prints("\nn2 unknown ");

    let mut editor = LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), json!({}));
    let folder = LspClient::uri(&scratch.path("dumps"));
    let request = json!({ "command": "hfilens.fleet", "arguments": [folder] });
    let page = editor.ask("workspace/executeCommand", request)["html"].to_string();
    assert!(page.contains("1 host missing") && page.contains("no driver"), "{page}");
    editor.shut_down();

    fleet.add_node(&Node::opa100("n2", 1, 2), "");
    collect(&scratch, &fleet, "n2").exits(0);
    assert_eq!(saved(&scratch), ".history n1 n2");
    scratch.run("fleet dumps").exits(0);
}

#[test]
fn an_older_dump_does_not_hide_that_its_host_has_failed() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, node) = (Scratch::new(), fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    script(&node.join("bin/hostname"), "echo n1.cluster.example");
    // This node's clock is years ahead, so its old dump looks later than the failure.
    script(&node.join("bin/date"), "echo 4000000000");
    collect(&scratch, &fleet, "n1").exits(0);
    fs::write(node.join("dump"), "").unwrap();
    collect(&scratch, &fleet, "n1").exits(2);

    scratch.run("fleet dumps").exits(3).says("so its figures are from before");
    assert_eq!(failed_hosts(&scratch, "fleet dumps"), ["n1.cluster.example"]);
}

#[test]
fn a_collection_that_could_not_start_is_recorded_for_every_host() {
    let scratch = Scratch::new();
    Run::of(scratch.command("collect n1,n2 --out dumps").env("PATH", scratch.path("empty")))
        .exits(2)
        .says("cannot run ssh");
    assert_eq!(saved(&scratch), "n1.failed n2.failed");
    let run = scratch.run("fleet dumps").exits(2).says("cannot run ssh");
    assert!(!run.stderr.contains("no counter dumps"), "{}", run.stderr);
}

#[test]
fn this_machine_ends_its_own_record() {
    let scratch = Scratch::new();
    script(&scratch.write("bin/hfi1stats", ""), "exec sleep 60");
    let path = format!("{}:/usr/bin:/bin", scratch.path("bin").display());
    Run::of(collect_here(&scratch, 1).args(["--timeout", "1"]).env("PATH", path)).exits(2);
    let record = saved(&scratch);
    Run::of(&mut collect_here(&scratch, 1)).exits(0);
    assert_eq!(saved(&scratch) + ".failed", record);
}

#[test]
fn a_record_goes_with_its_dumps_into_an_archive_or_a_list_of_files() {
    let scratch = Scratch::new();
    let (n1, n2) = (dump("n1", "2026-04-26 09:00:00"), record("n2", "2026-04-26T09:00:05Z"));
    scratch
        .write("d.tgz", tgz(&[("d/n1.hfi1stats", n1.as_bytes()), ("d/n2.failed", n2.as_bytes())]));
    scratch.write("n1.hfi1stats", n1);
    scratch.write("n2.failed", n2);
    for paths in ["d.tgz", "n1.hfi1stats n2.failed"] {
        scratch
            .run(&format!("fleet {paths}"))
            .exits(3)
            .prints("Missing: n2")
            .says("n2: not collected at 2026-04-26 09:00:05 UTC: unreachable");
    }
}

#[test]
fn only_a_later_dump_settles_a_failure_in_another_folder() {
    let scratch = Scratch::new();
    for (folder, day) in [("mon", 20), ("tue", 21)] {
        scratch.write(
            &format!("{folder}/n1.hfi1stats"),
            dump("n1", &format!("2026-04-{day} 09:00:00")),
        );
        scratch.write(
            &format!("{folder}/dead.failed"),
            record("dead", &format!("2026-04-{day}T09:00:00Z")),
        );
    }
    scratch.write("mon/back.failed", record("back", "2026-04-20T09:00:00Z"));
    scratch.write("tue/back.hfi1stats", dump("back.lan", "2026-04-21 09:00:00"));
    scratch.write("mon/lost.hfi1stats", dump("lost", "2026-04-20 09:00:00"));
    scratch.write("tue/lost.failed", record("lost", "2026-04-21T09:00:00Z"));
    scratch.write("mon/unasked.failed", record("unasked", "2026-04-20T09:00:00Z"));

    for command in ["fleet mon tue", "fleet tue mon", "fleet tue --since mon", "diff mon tue"] {
        assert_eq!(failed_hosts(&scratch, command), ["dead", "lost", "unasked"], "{command}");
        scratch.run(command).exits(3).says("dead: not collected at 2026-04-21");
    }
}

#[test]
fn a_record_that_cannot_be_understood_still_names_its_host() {
    let scratch = Scratch::new();
    scratch.write("d/n1.hfi1stats", dump("n1", "2026-04-26 09:00:00"));
    scratch.write("d/n2.failed", record("n2", "2026-04-26T09:00:05Z").replace(": 1,", ": 2,"));
    scratch.write("d/n3.failed", "{\"hfilens_failure\": 1, \"ho");
    scratch.run("fleet d").exits(3).prints("Missing: n[2-3]").says("from a later hfilens");
}

#[test]
fn another_programs_file_with_a_records_name_is_left_alone() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, notes) = (Scratch::new(), "It failed in March.\n");
    scratch.write("dumps/n1.failed", notes);
    fleet.add_host("n1", "");
    collect(&scratch, &fleet, "n1").exits(2).says("the failure was not recorded");
    fleet.add_node(&Node::opa100("n1", 1, 1), "");
    collect(&scratch, &fleet, "n1").exits(0);
    assert_eq!(scratch.read("dumps/n1.failed"), notes);
    scratch.run("fleet dumps").exits(0);
}

#[test]
fn collections_at_once_keep_every_snapshot() {
    let scratch = Scratch::new();
    for round in 0..10_u32 {
        let start = |value: u32| collect_here(&scratch, round * 3 + value).spawn().unwrap();
        for mut collection in [0, 1, 2].map(start) {
            assert!(collection.wait().unwrap().success());
        }
    }
    let mut folders = vec![scratch.path("dumps")];
    for kept in fs::read_dir(scratch.path("dumps/.history")).unwrap() {
        folders.push(kept.unwrap().path());
    }
    let name = saved(&scratch).replace(".history ", "") + ".hfi1stats";
    let mut values = BTreeSet::new();
    for folder in folders {
        let text = fs::read_to_string(folder.join(&name)).unwrap();
        let (_, value) = text.split_once("port_xmit_data:").unwrap();
        values.insert(value.trim().parse::<u32>().unwrap());
    }
    assert_eq!(values, (0..30).collect());
}
