//! A made-up Omni-Path fabric, as the vendor's own tools print it.

use std::collections::BTreeSet;
use std::process::Command;

use hfilens_testkit::FabricFault::{self, BothWays, LostLane, SlowHost, SwitchEnd, Unplugged};
use hfilens_testkit::{End, MadeUpFabric, program};
use serde_json::Value;

use crate::{Run, Scratch};

const HOSTS: usize = 24;
const DAY_S: u64 = 86_400;

#[test]
fn a_snapshot_shows_all_five_faults() {
    let Some(printed) = Printed::by("opareport", "-o snapshot") else { return };
    printed.shows("healthy", &[]);
    printed.shows("healthy --since yesterday", &[]);
    printed.shows("faulty", &[SwitchEnd, BothWays, LostLane, SlowHost]);
    let report = printed.shows("faulty --since yesterday", &FabricFault::ALL);
    // The slow host is drained, but neither the hosts that wait for it nor a switch.
    assert_eq!(report["drain"], serde_json::json!(["node03", "node05", "node07", "node12"]));
}

#[test]
fn a_list_of_links_shows_only_what_is_gone() {
    let Some(printed) = Printed::by("opareport", "-o links -d 4") else { return };
    printed.shows("healthy --since yesterday", &[]);
    // Its rate still reads 100g after a lane is lost.
    printed.shows("faulty", &[]);
    let report = printed.shows("faulty --since yesterday", &[Unplugged]);
    assert_eq!(report["cables"].as_array().unwrap().len(), 40);
}

#[test]
fn a_list_of_errors_shows_the_two_damaged_cables() {
    let Some(printed) = Printed::by("opareport", "-o errors") else { return };
    printed.shows("healthy", &[]);
    printed.shows("faulty", &[SwitchEnd, BothWays]);
}

#[test]
fn a_list_of_slow_links_shows_the_lost_lane() {
    let Some(printed) = Printed::by("opareport", "-o slowlinks") else { return };
    printed.shows("healthy", &[]);
    printed.shows("faulty", &[LostLane]);
}

#[test]
fn a_table_of_counters_shows_all_five_faults() {
    let Some(printed) = Printed::by("opaextractperf2", "") else { return };
    printed.shows("healthy", &[]);
    printed.shows("healthy --since yesterday", &[]);
    printed.shows("faulty", &[SwitchEnd, BothWays, LostLane, SlowHost]);
    printed.shows("faulty --since yesterday", &FabricFault::ALL);
}

/// One tool's output for the fabric `yesterday`, and for today's, both `healthy` and `faulty`.
struct Printed {
    scratch: Scratch,
    fabric: MadeUpFabric,
}

/// Where a report points.
#[derive(Debug, Default, PartialEq)]
struct Places {
    bad_cables: BTreeSet<BTreeSet<End>>,
    roots: BTreeSet<End>,
}

impl Printed {
    fn by(tool: &str, options: &str) -> Option<Self> {
        let tool = program(tool, "opa-fastfabric")?;
        let (scratch, fabric) = (Scratch::new(), MadeUpFabric::healthy(HOSTS, 1));
        for (name, sample) in [
            ("yesterday", fabric.at(0)),
            ("healthy", fabric.at(DAY_S)),
            ("faulty", fabric.clone().with(&FabricFault::ALL).at(DAY_S)),
        ] {
            let snapshot = scratch.write("made-up.xml", sample.snapshot());
            let mut command = Command::new(&tool);
            command.args(["-q", "-X"]).arg(snapshot).args(options.split_whitespace());
            scratch.write(name, Run::of(&mut command).exits(0).stdout);
        }
        Some(Self { scratch, fabric })
    }

    /// Holds that `fleet` finds these faults in `input`, and nothing else. Returns its report.
    #[track_caller]
    fn shows(&self, input: &str, faults: &[FabricFault]) -> Value {
        let run = self.scratch.run(&format!("fleet {input} --format json --fail-on never"));
        let report = run.exits(0).json();
        assert_eq!(report["problems"], serde_json::json!([]), "in {input}");
        assert_eq!(found(&report), self.planted(faults), "in {input}");
        report
    }

    fn planted(&self, faults: &[FabricFault]) -> Places {
        let mut places = Places::default();
        for &fault in faults {
            let [lower, upper] = self.fabric.cable_of(fault);
            if fault == SlowHost {
                places.roots.insert(upper);
            } else {
                places.bad_cables.insert([lower, upper].into());
            }
        }
        places
    }
}

fn found(report: &Value) -> Places {
    let mut places = Places::default();
    for cable in report["cables"].as_array().unwrap() {
        // A cable where congestion starts needs action too, but that is counted among the roots.
        let mut findings = cable["findings"].as_array().unwrap().iter();
        if findings
            .any(|finding| finding["severity"] != "note" && finding["kind"] != "congestion-root")
        {
            let ends = cable["ends"].as_array().unwrap();
            places.bad_cables.insert(ends.iter().map(End::from_json).collect());
        }
    }
    for tree in report["congestion"].as_array().unwrap() {
        places.roots.insert(End::from_json(&tree["root"]));
    }
    places
}
