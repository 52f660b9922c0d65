//! What `hfilens check` does when its state is old, broken, shared or out of reach.

use std::fs::{self, File};
use std::process::Stdio;

use hfilens_testkit::Node;

use crate::check::{Checked, check_text};
use crate::{Run, Scratch};

const STATE: &str = "state/n1.check.json";

/// Every release must read this state. Its values are made up.
const VERSION_1: &str = r##"{
  "hfilens_check": 1,
  "host": "n1",
  "faults": [
    {
      "port": "hfi1_0:1",
      "device": "hfi1_0",
      "check": "link-stability",
      "is_error": false,
      "title": "link drops",
      "advice": "Reseat the cable.",
      "until": "2026-04-26T01:00:00Z"
    }
  ],
  "ports": [
    { "port": "hfi1_0:1", "device": "hfi1_0", "rate_gbps": null },
    { "port": "hfi1_1:1", "device": "hfi1_1", "rate_gbps": 100.0 }
  ],
  "last": {
    "date": "2026-04-26T00:10:00Z",
    "uptime_s": 9600.0,
    "text": "# host : n1\n# collected : 2026-04-26 00:10:00 UTC\n# uptime : 9600 s\nUnit0:\n DcUnctblErr 1\nPort0,1:\n TxPkt 2000\n"
  },
  "older": {
    "date": "2026-04-26T00:00:00Z",
    "uptime_s": 9000.0,
    "text": "# host : n1\n# collected : 2026-04-26 00:00:00 UTC\n# uptime : 9000 s\nUnit0:\n DcUnctblErr 0\nPort0,1:\n TxPkt 1000\n"
  }
}"##;

#[test]
fn a_state_of_version_1_is_read() {
    let scratch = Scratch::new();
    scratch.write(STATE, VERSION_1);
    let dump = "# host : n1\n# collected : 2026-04-26 00:20:00 UTC\n# uptime : 10200 s\nUnit0:\n DcUnctblErr 2\nPort0,1:\n TxPkt 3000\n";
    let run = check_text(&scratch, dump, "").exits(1);
    assert!(!run.stdout.contains("present state"), "{}", run.stdout);
    let state: serde_json::Value = serde_json::from_str(&scratch.read(STATE)).unwrap();
    let titles: Vec<_> =
        state["faults"].as_array().unwrap().iter().map(|held| &held["title"]).collect();
    assert_eq!(titles, ["adapter missing", "uncorrectable link errors", "link drops"]);
}

#[test]
fn a_state_that_cannot_be_used_is_set_aside_aloud() {
    for (state, why) in [
        ("", "is damaged"),
        (&VERSION_1[..300], "is damaged"),
        (r#"{"hfilens_check": 1, "faults": 7}"#, "is damaged"),
        ("[1, 2]", "is not of hfilens"),
        (r#"{"hfilens_check": 2}"#, "is of a newer hfilens"),
        (&VERSION_1.replace(r#""host": "n1""#, r#""host": "n2""#), "is of another host"),
    ] {
        let mut checked = Checked::new();
        checked.scratch.write(STATE, state);
        checked.check("").exits(3).prints("present state").prints(why);
        assert_eq!(checked.scratch.read("state/n1.check.unread"), state);
        checked.add_bit_errors();
        checked.after(60).exits(1);
    }
}

#[test]
fn hosts_that_share_a_folder_are_not_compared() {
    let mut checked = Checked::started();
    let mut other = Node::opa100("../n2", 1, 2);
    other.drop_link(0, 40);
    check_text(&checked.scratch, &other.dump(), "").exits(0).prints("no earlier sample");
    checked.after(60).exits(0).prints("since the last run");
    assert_eq!(fs::read_dir(checked.scratch.path("state")).unwrap().count(), 4);
}

#[test]
fn without_a_folder_the_present_is_still_judged() {
    let mut checked = Checked::new();
    checked.scratch.write("state", "a file, which not even root can save into");
    checked.check("").exits(3).prints("present state").prints("Cannot save state/n1.check.json");
    checked.node.add(0, "CceCsrParityErr", 1);
    checked.after(60).exits(1).prints("Only the present state was judged");
}

#[test]
fn a_run_that_gets_no_lock_judges_and_leaves_the_fault_for_the_next() {
    let mut checked = Checked::started();
    let lock = File::open(checked.scratch.path("state/n1.check.lock")).unwrap();
    lock.lock().unwrap();
    let state = checked.scratch.read(STATE);
    checked.add_bit_errors();
    checked.after(60).exits(1).prints("another run has it locked");
    assert_eq!(checked.scratch.read(STATE), state);
    lock.unlock().unwrap();
    checked.after(60).exits(1).prints("bit errors");
}

#[test]
fn runs_at_once_all_tell_of_the_fault() {
    let mut checked = Checked::started();
    checked.add_bit_errors();
    let mut commands = Vec::new();
    for name in ["a", "b", "c", "d"] {
        checked.node.run(1, 1);
        checked.scratch.write(name, checked.node.dump());
        commands.push(checked.scratch.command(&format!("check {name} --state state")));
    }
    let runs: Vec<_> =
        commands.iter_mut().map(|run| run.stdout(Stdio::piped()).spawn().unwrap()).collect();
    for run in runs {
        Run::from(run.wait_with_output().unwrap()).exits(1).prints("bit errors");
    }
    checked.after(60).exits(1).prints("bit errors");
}
