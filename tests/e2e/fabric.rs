//! Fabric tools' output as files, folders and bundles, through each command.

use std::fs;

use crate::files::tgz;
use crate::{Scratch, example};

fn with_examples() -> Scratch {
    let scratch = Scratch::new();
    for name in ["yesterday.xml", "today.xml", "infiniband.ibstats"] {
        scratch.write(name, fs::read(example("fabric").join(name)).unwrap());
    }
    scratch
}

#[test]
fn every_command_takes_a_fabric() {
    let scratch = with_examples();
    scratch.run("analyze today.xml --fail-on fault").exits(1).prints("3 of 4 lanes");
    scratch.run("diff yesterday.xml today.xml --format markdown").exits(0).prints("| GONE |");
    scratch.run("analyze today.xml --format line").prints("\nnode07 warning ports=1 ");
    scratch.run("export today.xml").exits(0).prints("\nedge02,0,,,1,Link Error Recovery,");
    scratch
        .run("export today.xml --format prometheus")
        .prints("hfilens_cable_status{status=\"warning\",a=\"edge02 port 1\"");
    scratch.run("fleet today.xml").prints("no present fault of their own ──────\nnode03\n");
    let list = scratch.run("fleet today.xml --since yesterday.xml --format csv").exits(0).stdout;
    assert_eq!(list.lines().count(), 5, "{list}");
    scratch.run("analyze today.xml --write").exits(0);
    assert!(scratch.read("today.xml.analyzed.txt").contains("core01 port 2 ↔ edge01 port 47"));
}

#[test]
fn a_captures_snapshots_are_read_and_a_lost_one_is_reported() {
    let scratch = with_examples();
    let snapshot = scratch.read("today.xml");
    let capture = |snapshot: &str| {
        tgz(&[
            ("tmp/capture7/hfi1stats", b"Unit0:\nPort0,1:\n  TxPkt 9000\n  SwLinkDown 0\n"),
            ("tmp/capture7/os_version", b"Linux node07 5.14.0 x86_64\n"),
            ("tmp/capture7/fabric/1_1/snapshot.xml", snapshot.as_bytes()),
            ("tmp/capture7/fabric/1_1/fabric_comps", b"Component Summary\n"),
        ])
    };
    scratch.write("whole.tgz", capture(&snapshot));
    let report = scratch.run("fleet whole.tgz --format json").exits(0).json();
    let own = &report["hosts"][0];
    assert_eq!((&own["host"], &own["status"]), (&"node07".into(), &"warning".into()));
    assert_eq!(own["ports"][0]["far_end"]["name"], "edge02");

    scratch.write("empty.tgz", capture(""));
    scratch.run("fleet empty.tgz").exits(3).says("snapshot.xml");
}

#[test]
fn a_tools_empty_answer_in_a_folder_is_a_problem() {
    let scratch = with_examples();
    let whole = scratch.read("infiniband.ibstats");
    scratch.write("sweep/topology.txt", whole.split("$ ibqueryerrors").next().unwrap());
    scratch.write("sweep/ibqueryerrors.err", "");
    scratch.run("fleet sweep").exits(0).prints("only rates were judged");
    scratch.write("sweep/ibqueryerrors.txt", "");
    scratch.run("fleet sweep").exits(3).says("has no manager");
}
