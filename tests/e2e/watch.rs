//! Watching hosts of a real sshd on loopback, and this machine with a made-up sysfs.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use hfilens_testkit::{Node, SshFleet, Sysfs, script};
use serde_json::{Value, json};

use crate::collect::{has_clients, is_running};
use crate::{Run, Scratch, eventually};

fn command(scratch: &Scratch, fleet: &SshFleet, arguments: &str) -> Command {
    let mut command = scratch.command(&format!("watch {arguments} --every 0.2 --ssh-config"));
    command.arg(fleet.config());
    command
}

fn watch(fleet: &SshFleet, arguments: &str) -> Run {
    Run::of(&mut command(&Scratch::new(), fleet, arguments))
}

/// A host whose `hfi1stats` prints each of `samples` in turn, and then runs `afterwards`.
fn add_changing(fleet: &SshFleet, samples: &[Node], afterwards: &str) -> PathBuf {
    let folder = fleet.add_node(&samples[0], "");
    for (number, sample) in samples.iter().enumerate() {
        fs::write(folder.join(format!("dump{number}")), sample.text()).unwrap();
    }
    fs::write(folder.join("logins"), "").unwrap();
    let body = format!(
        "dump=$NODE/dump$(wc -l <\"$NODE/logins\")\necho \"$SSH_CONNECTION\" >>\"$NODE/logins\"\n\
         [ -e \"$dump\" ] && exec cat \"$dump\"\n{afterwards}"
    );
    script(&folder.join("bin/hfi1stats"), &body);
    folder
}

/// In each step it sends 4 GB, receives 2 GB, waits for 1.242 ms, and then `change` is made.
fn steps(host: &str, count: usize, change: impl Fn(usize, &mut Node)) -> Vec<Node> {
    let mut samples = vec![Node::opa100(host, 1, 1)];
    for step in 1..=count {
        let mut node = samples[step - 1].clone();
        node.add(0, "TxWords", 1_000_000_000);
        node.add(0, "DcXmitFlits", 500_000_000);
        node.add(0, "TxPkt", 1_000_000);
        node.add(0, "RxWords", 500_000_000);
        node.add(0, "DcRcvFlits", 250_000_000);
        node.add(0, "TxWait", 1_000_000);
        node.add(0, "DcGoodLTP", 10_000_000);
        change(step, &mut node);
        samples.push(node);
    }
    samples
}

fn objects(run: &Run, kind: &str) -> Vec<Value> {
    let all = run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|object| object["type"] == kind).collect()
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    let found = found.as_f64().unwrap();
    assert!((found / expected - 1.0).abs() < 1e-6, "{found} is not {expected}");
}

/// Whether any process of the host's logins is left.
fn has_processes(node: &Path) -> bool {
    let mark = format!("NODE={}\0", node.display());
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut settings = processes.flat_map(|process| fs::read(process.path().join("environ")));
    settings.any(|settings| String::from_utf8_lossy(&settings).contains(&mark))
}

/// A watch that is running, with its output in a pipe.
struct Live {
    child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Live {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { stdout: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// The next line that has these words.
    #[track_caller]
    fn line_with(&mut self, words: &str) -> String {
        let mut lines = (&mut self.stdout).lines().take(200).map(Result::unwrap);
        lines.find(|line| line.contains(words)).expect(words)
    }

    fn end_with(mut self, signal: &str) -> Run {
        let kill = format!("kill -{signal} {}", self.child.id());
        Run::of(Command::new("sh").args(["-c", &kill])).exits(0);
        let mut stdout = String::new();
        self.stdout.read_to_string(&mut stdout).unwrap();
        Run { stdout, ..self.child.wait_with_output().unwrap().into() }
    }
}

#[test]
fn each_tick_has_its_own_figures_over_one_login_a_host() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let errors = |step, node: &mut Node| node.add(0, "DcTotCrc", step as u64 - 1);
    let nodes = ["n1", "n2"].map(|host| add_changing(&fleet, &steps(host, 3, errors), "exit 1"));
    let run = watch(&fleet, "n[1-2] --count 3 --format json").exits(0);
    for node in nodes {
        let logins = fs::read_to_string(node.join("logins")).unwrap();
        let logins: Vec<_> = logins.lines().collect();
        assert_eq!(logins, [logins[0]; 4]);
        eventually("nothing is left on the node", || !has_processes(&node));
    }

    let mut rows = objects(&run, "tick");
    assert_eq!(rows.len(), 6);
    rows.retain(|row| row["host"] == "n2");
    let seconds = |row: &Value| row["metrics"]["elapsed_seconds"].as_f64().unwrap();
    for row in &rows {
        assert_close(&row["metrics"]["tx_gbps"], 32.0 / seconds(row));
        assert_close(&row["metrics"]["rx_gbps"], 16.0 / seconds(row));
        assert_close(&row["wait_share"], 1.242e-3 / seconds(row));
    }
    assert_close(&rows[2]["uptime_s"], rows[1]["uptime_s"].as_f64().unwrap() + seconds(&rows[2]));
    assert_eq!(rows[0]["errors"], json!([]));
    assert_eq!(rows[2]["errors"], json!([{ "counter": "DcTotCrc", "delta": 2, "how": "counted" }]));

    let port = &objects(&run, "summary")[0]["hosts"][1]["ports"][0];
    assert_close(&port["mean_tx_gbps"], 96.0 / rows.iter().map(seconds).sum::<f64>());
    assert_close(&port["peak_rx_gbps"], 16.0 / rows.iter().map(seconds).fold(1e9, f64::min));
    assert_close(&port["wait_seconds"], 3.0 * 1.242e-3);
    assert_eq!(port["errors"], json!([{ "counter": "DcTotCrc", "delta": 3 }]));
}

#[test]
fn errors_too_rare_for_one_tick_are_judged_over_the_whole_watch() {
    let Some(fleet) = SshFleet::start(256) else { return };
    add_changing(&fleet, &steps("n1", 3, |_, node| node.add(0, "DcTotCrc", 3)), "exit 1");
    let run = watch(&fleet, "n1 --count 3 --fail-on warning").exits(1);
    assert_eq!(run.stdout.matches("  DcTotCrc +3\n").count(), 3, "{}", run.stdout);
    run.prints("n1 hfi1_0:1, 3 ticks: warning")
        .prints("errors    DcTotCrc +9\n")
        .prints("warning, over the whole watch: bit errors on the link")
        .prints("Next: Clean and reseat");
}

#[test]
fn a_reset_and_a_tick_without_counters_are_said_and_never_shown_as_zero() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let mut samples = steps("n1", 1, |_, _| {});
    samples.push(samples[1].clone().with(0, "TxPkt", 5).with(0, "TxWords", 50));
    add_changing(&fleet, &samples, "exit 1");
    let run = watch(&fleet, "n1 --count 3").exits(3).says("n1: a tick had no counters: no driver");
    let rows: Vec<Vec<_>> =
        run.stdout.lines().map(|row| row.split_whitespace().skip(3).collect()).collect();
    assert_eq!(rows[1].last(), Some(&"none"));
    assert!(rows[2].join(" ").starts_with("? ? ? ") && rows[2].contains(&"[counters"), "{rows:?}");
    assert_eq!(rows[3].join(" "), "? ? ? ? [no counters]");
    run.prints("; unknown in 1 tick\n").prints("driver was reloaded");
}

#[test]
fn hosts_fail_hang_and_drop_out_alone() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let hung = fleet.add_faulty_hosts();
    add_changing(&fleet, &steps("n1", 4, |_, _| {}), "exit 1");
    add_changing(&fleet, &steps("dropping", 2, |_, _| {}), "kill -KILL 0");
    let run = watch(&fleet, "n1,dropping,refusing,driverless,hung --count 4 --timeout 6")
        .exits(3)
        .says("dropping: lost after 2 ticks: the connection ended; check that the node is up")
        .says("refusing: not watched: connection refused")
        .says("driverless: not watched: no driver")
        .says("hung: not watched: timed out");
    run.prints("n1 hfi1_0:1, 4 ticks").prints("dropping hfi1_0:1, 2 ticks").prints("hung: not");
    eventually("the hung command ends", || !has_processes(&hung));

    let run = watch(&fleet, "refusing,stranger --format json").exits(2);
    assert_eq!(objects(&run, "failure").len(), 2);
    assert_eq!(objects(&run, "summary")[0]["hosts"][1]["failure"]["cause"], "permission-denied");
    watch(&fleet, "n[1-513]").exits(2).says("at most 512 hosts");
}

#[test]
fn more_hosts_than_sshd_lets_log_in_at_once_are_all_watched() {
    let Some(fleet) = SshFleet::start(10) else { return };
    for number in 1..=24 {
        fleet.add_node(&Node::cn5000(&format!("n{number}"), number), "");
    }
    let run = watch(&fleet, "n[1-24] --count 1 --format json").exits(0);
    assert_eq!(objects(&run, "tick").len(), 2 * 24);
}

#[test]
fn however_it_ends_no_process_is_left_on_either_side() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, hung) = (Scratch::new(), fleet.add_faulty_hosts());
    let node = fleet.add_node(&Node::cn5000("n1", 1), "");
    let is_clean = || !has_processes(&node) && !has_processes(&hung) && !has_clients(&fleet);
    let start = || {
        let mut live = Live::start(&mut command(&scratch, &fleet, "n1,hung --timeout 100"));
        live.line_with("hfi1_0:2");
        eventually("the other host hangs", || is_running(&hung));
        assert!(has_processes(&node));
        live
    };
    for signal in ["INT", "TERM"] {
        let run = start().end_with(signal).exits(3);
        run.prints("n1 hfi1_0:2, ").says("hung: not watched: stopped before its first tick");
        eventually(signal, is_clean);
    }
    start().end_with("KILL");
    eventually("KILL", is_clean);

    let Live { child, stdout } = start();
    drop(stdout);
    assert_eq!(Run::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
    eventually("a closed pipe", is_clean);
}

#[test]
fn this_machines_link_is_seen_to_go_down() {
    let scratch = Scratch::new();
    let sysfs = Sysfs::of(&scratch.path(""));
    sysfs.add_connectx("mlx5_0", "0000:17:00.0");
    sysfs.set_port("mlx5_0", "counters/port_xmit_wait", &u32::MAX.to_string());
    // No tool of the machine that runs the tests may be asked about the made-up port.
    fs::create_dir(scratch.path("bin")).unwrap();
    for tool in ["perfquery", "opainfo", "hfi1stats"] {
        script(&scratch.path("bin").join(tool), "exit 1");
    }
    let mut live = Live::start(
        scratch
            .command("watch --local --name me --every 0.2 --fail-on fault")
            .env("PATH", format!("{}:/usr/bin:/bin", scratch.path("bin").display()))
            .env("HFILENS_SYSFS", scratch.path("sys/class/infiniband")),
    );
    let row = live.line_with("mlx5_0:1");
    assert!(row.contains("me    mlx5_0:1        0 b/s      0 b/s        ?  none"), "{row}");
    // A sample must not find a file half written.
    for (file, value) in [("phys_state", "2: Polling\n"), ("state", "1: DOWN\n")] {
        let port = scratch.path("sys/class/infiniband/mlx5_0/ports/1");
        fs::rename(scratch.write("new", value), port.join(file)).unwrap();
    }
    live.line_with("[link down");
    live.line_with("[link down");
    live.end_with("INT").exits(1).prints("waiting   unknown").prints(": link down. ");
}
