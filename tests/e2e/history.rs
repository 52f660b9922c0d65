//! `fleet` on many collections: the morning report, and a job's.

use hfilens_testkit::{Node, Story, script, week_of_fleet};
use serde_json::{Value, json};

use crate::{Run, Scratch, example};

const LAST_DAY: &str = "--from 2026-05-02T09:00:00Z --to 2026-05-03T09:00:00Z";

/// Calls `write` with each day, host and dump of the made-up week.
fn each_dump(mut write: impl FnMut(usize, &str, String)) {
    for (place, story) in Story::ALL.into_iter().enumerate() {
        let host = format!("node{:02}", place + 1);
        for (day, sample) in story.week(&host).iter().enumerate() {
            write(day, &host, sample.dump());
        }
    }
}

/// The report without the names of its files.
fn verdicts(run: Run) -> Value {
    let mut report = run.exits(0).json();
    for host in report["hosts"].as_array_mut().unwrap() {
        host["source"].take();
        host["other_sources"].take();
    }
    report
}

fn week() -> Scratch {
    let scratch = Scratch::new();
    each_dump(|day, host, dump| drop(scratch.write(&format!("week/{day}/{host}.hfi1stats"), dump)));
    scratch
}

#[test]
fn a_history_gives_one_report_however_it_is_filed() {
    let scratch = week();
    scratch.write("whole.txt", format!("$ cat *\n{}", week_of_fleet().concat()));
    each_dump(|day, host, dump| {
        let folder = if day == 7 { "kept".into() } else { format!("kept/.history/before-{day}") };
        scratch.write(&format!("{folder}/{host}.hfi1stats"), &dump);
        // One day of one host is in a form that has to be read whole.
        let start = if (day, host) == (3, "node03") { "\u{feff}" } else { "" };
        scratch.write(&format!("mixed/{host}-{day}.txt"), format!("{start}{dump}"));
    });
    let expected = verdicts(scratch.run("fleet whole.txt --format json"));
    assert_eq!(expected["drain"], json!(["node02", "node04"]));
    let daily_files = example("history").display().to_string();
    for input in ["week", "kept --history", "mixed", &daily_files] {
        assert_eq!(
            verdicts(scratch.run(&format!("fleet {input} --format json"))),
            expected,
            "{input}"
        );
    }

    // The totals alone still blame the cable that was mended.
    let today = scratch.run("fleet kept --format json").json();
    assert!(today["drain"].as_array().unwrap().contains(&json!("node06")));
    let one = scratch.run("fleet kept/node06.hfi1stats --history --fail-on fault");
    one.exits(0).prints("link drops [fixed]");
    // A host whose dump was deleted is retired, and its history does not bring it back.
    std::fs::remove_file(scratch.path("kept/node02.hfi1stats")).unwrap();
    assert_eq!(
        scratch.run("fleet kept --history --format json").json()["drain"],
        json!(["node04"])
    );
}

#[test]
fn what_is_wrong_within_a_days_file_has_its_line() {
    let scratch = Scratch::new();
    let mut days = week_of_fleet();
    let last_host = days[5].rfind("TxPkt ").unwrap();
    days[5].insert_str(last_host, "TxPkt 12x4\n");
    let line = days[5][..last_host].matches('\n').count() + 1;
    for (day, text) in days.iter().enumerate() {
        scratch.write(&format!("days/{day}.hfi1stats"), text);
    }
    let [by_host, whole] = ["fleet", "analyze"].map(|command| {
        scratch.run(&format!("{command} days --format json")).exits(3).json()["problems"].take()
    });
    assert_eq!((&by_host[0]["line"], &by_host[0]["host"]), (&json!(line), &json!("node08")));
    assert_eq!(by_host, whole);
}

#[test]
fn each_hosts_own_settings_apply_to_its_history() {
    let scratch = week();
    scratch.write("week/hfilens.toml", "[thresholds.link-layer]\nwarning-ber = 1e-10\n");
    assert_eq!(
        scratch.run("fleet week --format json").json()["hosts"][1]["ports"][0]["findings"][0]["kind"],
        "outlier"
    );
    scratch.write("week/hfilens.toml", "[thresholds.history]\nnope = 1\n");
    scratch.run("fleet week").exits(2).says("hfilens.toml:2");
}

#[test]
fn a_job_is_told_what_each_of_its_hosts_lost() {
    let scratch = week();
    let report =
        scratch.run(&format!("fleet week --hosts node[01,06-07] {LAST_DAY} --format json"));
    let report = report.exits(0).json();
    let (job, worst) = (&report["job"], &report["job"]["hosts"][0]);
    assert_eq!((&job["run_seconds"], &worst["host"]), (&json!(86_400.0), &json!("node07")));
    let share = worst["stalled_share"].as_f64().unwrap();
    assert!((0.3..0.37).contains(&share), "{share}");
    let each = job["hosts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|host| host["stalled_seconds"].as_f64().unwrap());
    assert_eq!(job["stalled_share"], each.sum::<f64>() / (3.0 * 86_400.0));
    // The drops of node06 are from before the job.
    assert_eq!((&report["drain"], &report["needs_action"]), (&json!([]), &json!(["node07"])));

    let answer = |hosts: &str| scratch.run(&format!("fleet week --hosts {hosts} {LAST_DAY}"));
    answer("node07").exits(0).prints("Yes: the network held it up");
    answer("node07 --format html").exits(0).prints("<td>node07</td><td>7.38 h</td><td>24 h</td>");
    answer("node04").exits(0).prints("At fault: node04 hfi1_0:1, bit errors on the link");
    answer("node01,node99")
        .exits(3)
        .prints("Not in what was measured")
        .prints("Not measured: node99");
}

#[test]
fn times_are_taken_as_slurm_prints_them() {
    let scratch = week();
    let job = |zone: &str, times: &str| {
        let mut command = scratch.command(&format!("fleet week --format json {times}"));
        Run::of(command.env("TZ", zone)).exits(0).json()["job"].take()
    };
    let expected = job("UTC0", LAST_DAY);
    for (zone, times) in [
        ("UTC0", "--from 1777712400 --to 1777798800"),
        ("CET-1CEST,M3.5.0,M10.5.0/3", "--from 2026-05-02T11:00:00 --to 2026-05-03T11:00:00"),
        ("JST-9", "--from 2026-05-02T04:00:00-05:00 --to Unknown"),
    ] {
        assert_eq!(job(zone, times), expected, "{times}");
    }
    for (times, cause) in [
        ("--from Unknown", "has not started"),
        ("--from yesterday", "is not a time"),
        ("--to 20260426", "write a day as"),
        ("--from 2026-05-03T09:00:00Z --to 2026-05-02T09:00:00Z", "--from is after --to"),
        ("--from 2027-01-01T00:00:00Z", "do not cover the time asked for"),
        ("--hosts n[9-1]", "backwards"),
    ] {
        scratch.run(&format!("fleet week {times}")).exits(2).says(cause);
    }
}

#[test]
fn a_host_with_one_sample_leaves_a_job_incomplete() {
    let scratch = Scratch::new();
    for host in ["n1", "n2"] {
        let mut node = Node::opa100(host, 1, 1).with(0, "SwLinkDown", 40);
        if host == "n1" {
            scratch.write("job/start/n1.hfi1stats", node.dump());
        }
        node.run(600, 1);
        scratch.write(&format!("job/end/{host}.hfi1stats"), node.dump());
    }
    let run = scratch.run("fleet job --job --fail-on fault").exits(3);
    run.prints("Not measured: n2").says("n2: it has one sample");
}

#[test]
fn the_drain_commands_give_a_shell_only_what_they_show() {
    let scratch = Scratch::new();
    let sick = Node::opa100("n1", 1, 1).with(0, "SwLinkDown", 40).text();
    for (file, host) in
        ["n1.example.org", "ALL", "n2';touch${IFS}ran;'", "n[3-9]"].iter().enumerate()
    {
        scratch.write(&format!("dumps/{file}.txt"), format!("# host : {host}\n{sick}"));
    }
    scratch.write("dumps/$(touch ran).txt", &sick);
    scratch.write("commands", scratch.run("fleet dumps --format slurm").stdout);
    script(&scratch.write("bin/scontrol", ""), r#"printf '%s|' "$@" >>called"#);

    let path = format!("{}:/usr/bin:/bin", scratch.path("bin").display());
    let mut shell = std::process::Command::new("sh");
    Run::of(shell.arg("commands").current_dir(scratch.path("")).env("PATH", path)).exits(0);
    assert_eq!(
        scratch.read("called"),
        "update|nodename=n1|state=drain|reason=hfilens: hfi1_0:1 link drops|"
    );
    assert!(!scratch.path("ran").exists());
    assert!(scratch.read("commands").contains("# ALL means every node"));
}
