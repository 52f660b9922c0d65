//! `collect --thin` and `--forget`.

use std::fs;

use hfilens_testkit::{Node, SshFleet};
use serde_json::json;

use crate::Scratch;
use crate::collect::collect;

/// Three made-up snapshots of one day long ago, and one of the next.
fn with_history() -> Scratch {
    let scratch = Scratch::new();
    for time in ["01T010000", "01T020000", "01T030000", "02T010000"] {
        scratch.write(&format!("dumps/.history/before-2020-01-{time}.000Z/n1.hfi1stats"), "old\n");
    }
    scratch
}

fn folders(scratch: &Scratch) -> usize {
    fs::read_dir(scratch.path("dumps/.history")).unwrap().count()
}

#[test]
fn a_collection_thins_the_history_only_when_asked() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let scratch = with_history();
    fleet.add_node(&Node::opa100("n1", 1, 1), "");
    collect(&scratch, &fleet, "n1").exits(0);
    assert_eq!(folders(&scratch), 4);
    collect(&scratch, &fleet, "n1 --thin 7")
        .exits(0)
        .prints("Collected 1 host")
        .prints("Deleted 2 earlier snapshots (8 B) from the history of dumps, and kept 3\n");
    assert_eq!(folders(&scratch), 3);
}

#[test]
fn thinning_needs_no_hosts() {
    let scratch = with_history();
    let run = scratch.run("collect --out dumps --forget 30 --format json").exits(0);
    assert_eq!(
        run.json()["thinned"],
        json!({ "deleted": 3, "bytes": 12, "kept": 1, "warnings": [] })
    );
    assert_eq!(scratch.read("dumps/.history/before-2020-01-02T010000.000Z/n1.hfi1stats"), "old\n");
}

#[test]
fn a_doubtful_request_deletes_nothing() {
    let scratch = with_history();
    scratch.run("collect --out dumps --thin 0").exits(2).says("whole number of days");
    scratch.run("collect --out dumps --thin 7 --forget 3").exits(2).says("more days");
    scratch.run("collect --out - --thin 7").exits(2).says("give --out a folder");
    scratch.run("collect --out dump --thin 7").exits(2).says("dump is no folder");
    scratch.run("collect --out dumps").exits(2).says("<HOSTS>");
    assert_eq!(folders(&scratch), 4);
}
