//! Commands, flags and exit statuses.

use std::io::Read;
use std::process::{Command, Stdio};

use hfilens_testkit::{Node, program, simulate};

use crate::{HFILENS, Run, Scratch, example};

const FLAPPING: &str = "Port0,1:\nTxPkt 5\nSwLinkDown 9\n";
const FINE: &str = "Port0,1:\nTxPkt 5\nSwLinkDown 1\n";

#[test]
fn the_examples_show_what_their_names_say() {
    for (arguments, words) in [
        ("analyze opa100-bad-cable.hfi1stats", "lane 2"),
        ("analyze cn5000.hfi1stats", "CN5000"),
        ("analyze connectx.ibstats", "24 Gb/s lost, 12% of the 200 Gb/s link, 1.2 s stalled"),
        ("analyze bluefield.pcc", "events lost from the queue"),
        ("diff before.hfi1stats after.hfi1stats", "starved of credits"),
        ("fleet fleet", "(do not drain) ──\nnode12\n\n── Hosts to drain"),
        ("fleet fleet", "\nnode[03,09]\n"),
        ("analyze connectx-hot-module.ibstats", "High Temperature"),
        ("fleet fabric/yesterday.xml", "no fault found in 30 cables"),
        ("fleet fabric/today.xml --since fabric/yesterday.xml", "\nnode[03,05,07,12]\n"),
        ("fleet fabric/infiniband.ibstats", "3 of 30 cables need action"),
        ("fleet rack", "\ngpu[02,05,07]\n"),
    ] {
        Run::of(Scratch::new().command(arguments).current_dir(example(""))).exits(0).prints(words);
    }
}

#[test]
fn the_exit_status_tells_findings_from_failures() {
    let scratch = Scratch::new();
    scratch.write("fine", FINE);
    scratch.write("flapping", FLAPPING);
    scratch.write("broken", "Unit0:\nRxRbufDataUncErr 1\n");
    scratch.write("prose", "nothing here\n");
    scratch.write("waiting", "# uptime : 100 s\nUnit0:\nDcPrfClk 0\nPort0,1:\nTxWait 80000000K\n");
    for (arguments, status) in [
        ("fine flapping", 0),
        ("flapping --fail-on warning", 1),
        ("flapping --fail-on fault", 1),
        ("waiting --fail-on warning", 1),
        ("waiting --fail-on fault", 0),
        ("waiting absent --fail-on fault", 3),
        ("broken", 1),
        ("broken --fail-on never", 0),
        ("broken absent", 1),
        ("fine absent", 3),
        ("fine prose", 3),
        ("prose", 2),
        ("fine --tick-bytes 0", 2),
    ] {
        scratch.run(&format!("analyze {arguments}")).exits(status);
    }
    assert_eq!(scratch.run("analyze prose").says("prose: no counters").stdout, "");
}

#[test]
fn reports_are_written_beside_their_sources_and_never_over_them() {
    let scratch = Scratch::new();
    scratch.write("dumps/n1.hfi1stats", FLAPPING);
    scratch.write("dumps/hfi1stats.n2", FINE);
    scratch.run("analyze dumps --write").exits(0);
    assert!(scratch.read("dumps/n1.analyzed.txt").contains("link drops"));
    assert!(!scratch.read("dumps/hfi1stats.n2.analyzed.txt").contains("link drops"));
    assert_eq!(scratch.run("analyze dumps --format line").exits(0).statuses(), "n2 ok, n1 warning");
    scratch.run("analyze dumps/n1.hfi1stats -o dumps/n1.hfi1stats").exits(2).says("is an input");
    assert_eq!(scratch.read("dumps/n1.hfi1stats"), FLAPPING);
}

#[test]
fn brief_gives_a_few_lines_a_port_and_still_saves_the_full_report() {
    let scratch = Scratch::new();
    scratch.write("before", FINE);
    scratch.write("n1", FLAPPING);
    for command in ["analyze n1 --write", "analyze n1 --format markdown", "diff before n1"] {
        let run = scratch.run(&format!("{command} --brief --fail-on warning")).exits(1);
        let text = run.prints("hfi1_0:1: link drops").prints("reseat").stdout;
        assert!(text.lines().count() <= 20 && !text.contains("Sanity Checks"), "{text}");
    }
    assert!(scratch.read("n1.analyzed.txt").contains("Avg Packet Size  (bytes / packets)\n   "));
    scratch.run("analyze n1 --brief --format json").exits(2).says("--brief shortens text");
    scratch.run("analyze n1 --seconds 2e9").exits(2).says("a number below 1,000,000,000");
    scratch.run("watch --local --every 2e9").exits(2).says("a number below 1,000,000,000");
}

#[test]
fn each_input_is_judged_under_the_nearest_config() {
    let scratch = Scratch::new();
    scratch.write("lax/hfilens.toml", "\u{feff}[thresholds.link-stability]\r\nmax-drops = 20\r\n");
    scratch.write("lax/rack/n1", FLAPPING);
    scratch.write("n2", FLAPPING);
    assert_eq!(scratch.run("analyze lax/rack/n1 n2 --format line").statuses(), "n1 ok, n2 warning");
    assert_eq!(
        scratch.run("analyze n2 --format line --config lax/hfilens.toml").statuses(),
        "n2 ok"
    );
    scratch.write("hfilens.toml", "\n[thresholds.link-stabilty]\n");
    scratch.run("analyze n2").exits(2).says("hfilens.toml:2: there is no check `link-stabilty`");
}

#[test]
fn a_users_catalogue_takes_effect_and_a_broken_one_does_not() {
    let scratch = Scratch::new();
    scratch.write("n1", "Unit0:\nRxBrandNewErr 1\nRxRbufDataUncErr 0\n");
    scratch.write(
        "mine.json",
        r#"{"counters": [{"name": "RxBrandNewErr", "family": "fatal-hardware", "description": "Ours."}]}"#,
    );
    scratch.run("analyze n1").exits(0);
    scratch.run("analyze n1 --catalog mine.json").exits(1);
    scratch.run("explain RxBrandNewErr --catalog mine.json").exits(0).prints("Ours.");
    scratch.write("counters_compiled.json", "{\n\"counters\": [,]\n}");
    scratch
        .run("explain TxWait")
        .exits(0)
        .prints("credit")
        .says("counters_compiled.json:2: ")
        .says("built-in");
    scratch.run("explain TxWait --catalog absent.json").exits(2);
}

#[test]
fn explain_offers_near_names() {
    let scratch = Scratch::new();
    scratch.run("explain Pio Reserved 31").exits(0).prints("unused status bit");
    scratch.run("explain TxWiat").exits(2).says("did you mean TxWait");
}

#[test]
fn explain_takes_several_names_with_or_without_spaces() {
    let scratch = Scratch::new();
    let each = ["TxWait", "Link Qual Indicator", "link-layer"];
    let alone = each.map(|name| Run::of(scratch.command("explain").arg(name)).exits(0).stdout);
    let all = alone.join("\n---\n\n");
    assert_eq!(Run::of(scratch.command("explain").args(each)).exits(0).stdout, all);
    assert_eq!(scratch.run("explain TxWait Link Qual Indicator link-layer").exits(0).stdout, all);

    let mixed = scratch.run("explain TxWiat Qqq TxWait Link Qual Indicatr").exits(2);
    assert_eq!((&mixed.stdout, mixed.stderr.lines().count()), (&alone[0], 3), "{}", mixed.stderr);
    mixed
        .says("named TxWiat; did you mean TxWait")
        .says("named Qqq\n")
        .says("named Link Qual Indicatr; did you mean Link Qual Indicator");
}

#[test]
fn drop_port1_changes_the_file_only_when_asked() {
    let scratch = Scratch::new();
    let text = Node::cn5000("n1", 1).dump();
    scratch.write("n1", &text);
    let dropped = scratch.run("drop-port1 n1").exits(0).stdout;
    assert!(
        !dropped.contains("Port0,1:") && dropped.contains("Port0,2:") && scratch.read("n1") == text
    );
    scratch.run("drop-port1 n1 --in-place").exits(0).says("removed port 1 of hfi1_0");
    assert!(scratch.read("n1") == dropped);
    scratch.run("drop-port1 n1").exits(2).says("no port 1");
}

#[test]
fn colour_is_for_terminals_and_a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    scratch.write("n1", FLAPPING);
    let has_colour = |variables: &[(&str, &str)]| {
        Run::of(scratch.command("analyze n1").envs(variables.iter().copied()))
            .stdout
            .contains('\x1b')
    };
    assert!(
        !has_colour(&[])
            && has_colour(&[("CLICOLOR_FORCE", "1")])
            && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );

    let mut export = scratch
        .command("export")
        .arg(example("fleet"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    export.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = export.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn text_is_wrapped_for_a_terminal_and_not_for_pipes_or_files() {
    const ADVICE: &str = "then reseat the cable, and swap it if the drops go on.";
    let Some(terminal) = program("script", "bsdutils") else { return };
    let scratch = Scratch::new();
    scratch.write("n1", FLAPPING);
    scratch.run("analyze n1").prints(ADVICE);

    let line = format!(
        "stty cols 70 rows 24; '{HFILENS}' analyze n1 --write; '{HFILENS}' analyze n1 -o saved"
    );
    let mut on_a_terminal = Command::new(terminal);
    on_a_terminal.args(["-qec", &line, "/dev/null"]).current_dir(scratch.path(""));
    let shown = Run::of(on_a_terminal.env("NO_COLOR", "1").stdin(Stdio::null())).prints("reseat");
    assert!(shown.stdout.lines().all(|line| line.chars().count() <= 70), "{}", shown.stdout);
    assert!(scratch.read("saved").contains(ADVICE));
    assert!(scratch.read("n1.analyzed.txt").contains(ADVICE));
}

#[test]
fn export_gives_the_same_rows_as_csv_and_json() {
    let scratch = Scratch::new();
    scratch.write("n1", "# collected : 2026-04-26 09:15:03 UTC\nPort0,1:\nTxWords 1000000K\n");
    let csv = "host,sample,interval_s,device,port,counter,value,quality,collected,guid,lid\nn1,0,,hfi1_0,1,TxWords,1000000000,rounded,2026-04-26T09:15:03Z,,\n";
    assert_eq!(scratch.run("export n1 --format csv").stdout, csv);
    let row = serde_json::json!({ "host": "n1", "sample": 0, "interval_s": null, "device": "hfi1_0", "port": 1, "counter": "TxWords",
        "value": 1_000_000_000, "quality": "rounded", "collected": "2026-04-26T09:15:03Z", "guid": null, "lid": null });
    assert_eq!(scratch.run("export n1 --format json").json()["readings"][0], row);
}

#[test]
fn fleet_since_ranks_changes_and_names_missing_hosts() {
    let scratch = Scratch::new();
    for (mut node, _) in simulate(8, 2, 1) {
        scratch.write(&format!("before/{}", node.host), node.dump());
        node.run(600, node.uptime_s);
        node.add(0, "PktDrop", if node.host == "node05" { 500_000 } else { 0 });
        if node.host != "node07" {
            scratch.write(&format!("after/{}", node.host), node.dump());
        }
    }
    let fleet = scratch.run("fleet after --since before --format json").exits(3).json();
    assert_eq!(
        [&fleet["needs_action"], &fleet["missing"]].map(ToString::to_string),
        [r#"["node05"]"#, r#"["node07"]"#]
    );
    assert_eq!(fleet["top"]["PktDrop"][0]["host"], "node05");
    assert_eq!(
        scratch.run("diff before after --format json").json()["hosts"].as_array().unwrap().len(),
        7
    );
    // Given both folders, each host is one host with two samples.
    assert_eq!(
        scratch.run("fleet before after --format json").json()["hosts"].as_array().unwrap().len(),
        8
    );
}

#[test]
fn a_comparison_names_both_files_and_both_times() {
    let scratch = Scratch::new();
    for (folder, hour) in [("old", 10), ("new", 11)] {
        for host in 1..=2 {
            let header = format!("# collected : 2026-04-26 {hour}:00:0{host} UTC\n");
            scratch.write(&format!("{folder}/n{host}"), header + FINE);
        }
    }
    scratch
        .run("diff old/n1 new/n1")
        .prints("Before   : old/n1, 2026-04-26 10:00:01 UTC\n")
        .prints("After    : new/n1, 2026-04-26 11:00:01 UTC\n");
    for command in ["diff old new", "fleet new --since old", "fleet new --since old --format html"]
    {
        scratch.run(command).prints("old/").prints("2026-04-26 10:00:02 UTC").prints("new/");
    }
    scratch
        .run("fleet new --since old")
        .prints("Before   : 2 files in old/, 2026-04-26 10:00:01 UTC to 2026-04-26 10:00:02 UTC\n")
        .prints("After    : 2 files in new/, 2026-04-26 11:00:01 UTC to 2026-04-26 11:00:02 UTC\n");
    assert_eq!(
        scratch.run("diff old/n1 new/n1 --format json").json()["hosts"][0]["earlier"],
        serde_json::json!({ "source": "old/n1", "collected": "2026-04-26T10:00:01Z", "uptime_s": null })
    );
}

#[test]
fn a_comparison_of_two_hosts_warns_unless_only_the_files_name_them() {
    let scratch = Scratch::new();
    scratch.write("before", FINE);
    scratch.write("after", FINE);
    for host in ["n1", "N1.a", "n1.b", "n2"] {
        scratch.write(&format!("{host}.txt"), format!("# host : {host}\n{FINE}"));
    }
    for pair in ["before after", "before n2.txt", "n1.txt after", "n1.txt N1.a.txt"] {
        assert_eq!(scratch.run(&format!("diff {pair}")).exits(0).prints(", undated").stderr, "");
    }
    let warning = "n2.txt: n2: the hosts differ: n1.txt is of n1";
    scratch.run("diff n1.txt n2.txt").exits(3).says(warning).prints(warning);
    scratch.run("fleet n2.txt --since n1.txt").exits(3).prints(warning);
    scratch.write("n2.txt", format!("# host : n2\n{FLAPPING}"));
    let text = scratch.run("diff n1.txt n2.txt").stdout;
    assert!(text.find(warning).unwrap() < text.find("Needs action").unwrap(), "{text}");
    scratch.run("diff N1.a.txt n1.b.txt").exits(3).says("the hosts differ");
}

#[test]
fn promtool_accepts_the_prometheus_export() {
    let Some(promtool) = program("promtool", "prometheus") else { return };
    let scratch = Scratch::new();
    scratch.write("odd", "# host : a\"b\\c} 1\nTxWait 5\nSwLinkDown 9\nTxWait 6\n");
    let mut export = scratch.command("export odd --format prometheus -o metrics");
    Run::of(
        export.args(
            ["opa100-bad-cable.hfi1stats", "cn5000.hfi1stats", "connectx.ibstats", "bluefield.pcc"]
                .map(example),
        ),
    )
    .exits(0);
    let checked = Run::of(
        Command::new(promtool)
            .args(["check", "metrics"])
            .stdin(std::fs::File::open(scratch.path("metrics")).unwrap()),
    );
    assert_eq!(checked.exits(0).stderr, "");

    let metrics = scratch.read("metrics");
    let series: Vec<_> = metrics
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.rsplit_once(' ').unwrap().0)
        .collect();
    assert_eq!(series.iter().collect::<std::collections::HashSet<_>>().len(), series.len());
    assert!(metrics.contains(
        r#"hfilens_bytes_total{host="gpu01",device="mlx5_0",port="1",counter="port_xmit_data"} 3760000000000"#
    ));
    assert!(metrics.contains(r#"hfilens_port_status{host="a\"b\\c} 1",status="warning"} 1"#));
}
