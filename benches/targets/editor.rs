//! The language server's start, latency and memory, beside VS Code's own JSON server.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use hfilens_testkit::{LspClient, Node, program, simulate};
use serde_json::json;

use crate::measure::{HFILENS, percentile, row};

const URI: &str = "untitled:node";

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

fn resident_megabytes(client: &LspClient) -> f64 {
    megabytes(client, "VmRSS:")
}

/// A field of the server's status in /proc.
fn megabytes(client: &LspClient, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", client.server.id())).unwrap();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    kilobytes.unwrap() * 1024.0 / 1e6
}

fn open(text: &str) -> LspClient {
    let mut client = LspClient::start(
        Command::new(HFILENS).arg("lsp"),
        Path::new(env!("CARGO_TARGET_TMPDIR")),
        json!({}),
    );
    client.open(URI, "hfi1stats", text);
    client.diagnostics();
    client
}

/// The median milliseconds to the first diagnostics, and the megabytes held then.
fn start(start_one: impl Fn() -> LspClient) -> (f64, f64) {
    let run = |_| {
        let mut client = None;
        (milliseconds(|| client = Some(start_one())), resident_megabytes(&client.unwrap()))
    };
    let runs: Vec<_> = (0..9).map(run).collect();
    (percentile(runs.iter().map(|run| run.0), 0.5), percentile(runs.iter().map(|run| run.1), 0.5))
}

/// Changes the last digit of the first `SwLinkDown`.
fn keystroke(text: &str) -> impl Fn(&mut LspClient, usize) + use<> {
    let (line, content) =
        text.lines().enumerate().find(|(_, line)| line.contains("SwLinkDown")).unwrap();
    let end = content.len();
    move |client, count| client.edit(URI, line, end - 1..end, &(count % 10).to_string())
}

fn hover(client: &mut LspClient, line: usize) -> f64 {
    let params =
        json!({ "textDocument": { "uri": URI }, "position": { "line": line, "character": 31 } });
    milliseconds(|| assert!(client.ask("textDocument/hover", params).is_object()))
}

/// The milliseconds from each of `count` keystrokes to its diagnostics. Colours are fetched too, as an editor would.
fn typing(client: &mut LspClient, text: &str, count: usize) -> Vec<f64> {
    let press = keystroke(text);
    let time_one = |count| {
        let latency = milliseconds(|| {
            press(client, count);
            client.diagnostics();
        });
        let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 50, "character": 0 } });
        client.ask(
            "textDocument/semanticTokens/range",
            json!({ "textDocument": { "uri": URI }, "range": range }),
        );
        latency
    };
    (0..count).map(time_one).collect()
}

pub(crate) fn run() {
    let node = Node::opa100("node", 2, 1);
    let text = node.dump();
    if let Some(code_server) = program("code-server", "code-server, from conda-forge") {
        compare_start(
            &node,
            code_server
                .canonicalize()
                .unwrap()
                .ancestors()
                .find(|folder| folder.join("conda-meta").is_dir())
                .unwrap(),
        );
    }
    let mut client = open(&text);
    let slowest_hovers =
        percentile((0..5000).map(|count| hover(&mut client, 20 + count % 400)), 0.99);
    row(
        "Hover, one node, 99th percentile",
        format!("{slowest_hovers:.2} ms"),
        String::new(),
        "1 ms",
        slowest_hovers <= 1.0,
    );
    let mut latencies = Vec::new();
    let [early, halfway, last] = [500, 4500, 5000].map(|count| {
        latencies.extend(typing(&mut client, &text, count));
        resident_megabytes(&client)
    });
    let latency = percentile(latencies.into_iter(), 0.99);
    row(
        "Keystroke to diagnostics, one node, 99th percentile",
        format!("{latency:.2} ms"),
        String::new(),
        "5 ms",
        latency <= 5.0,
    );
    row(
        "Memory after 500, 5,000 and 10,000 edits",
        format!("{early:.1}, {halfway:.1} and {last:.1} MB"),
        String::new(),
        "flat: within 5% over the second half",
        last <= 1.05 * halfway,
    );

    let text: String = simulate(100, 9, 1).map(|(node, _)| node.dump()).collect();
    let (mut client, press) = (open(&text), keystroke(&text));
    let latency = percentile(typing(&mut client, &text, 200).into_iter(), 0.99);
    let work = format!(
        "Keystroke to diagnostics, 100 hosts ({:.1} MB), 99th percentile",
        text.len() as f64 / 1e6
    );
    row(&work, format!("{latency:.0} ms"), String::new(), "100 ms", latency <= 100.0);
    let hover_at_once = |count| {
        press(&mut client, count);
        let time = hover(&mut client, 20);
        client.diagnostics();
        time
    };
    let waited = percentile((0..200).map(hover_at_once), 0.5);
    row(
        "Hover there, straight after a keystroke, median",
        format!("{waited:.2} ms"),
        String::new(),
        "no wait for the analysis: under a quarter of it",
        waited < latency / 4.0,
    );
    cancelled_requests();
}

/// An editor asks for colours and folds after each keystroke, and cancels them at the next. A quick
/// typist interrupts the work, and a slow one lets some of it finish.
fn cancelled_requests() {
    let text: String = simulate(350, 9, 1).map(|(node, _)| node.dump()).collect();
    let press = keystroke(&text);
    let params = json!({ "textDocument": { "uri": URI } });
    let methods = ["textDocument/semanticTokens/full", "textDocument/foldingRange"];
    let mut peak: f64 = 0.0;
    for pause_ms in [30, 150, 600] {
        let mut client = open(&text);
        for count in 0..30 {
            press(&mut client, count);
            let ids = methods.map(|method| client.begin(method, params.clone()));
            std::thread::sleep(Duration::from_millis(pause_ms));
            for id in ids {
                client.notify("$/cancelRequest", json!({ "id": id }));
            }
        }
        for method in methods {
            assert!(!client.ask(method, params.clone()).is_null());
        }
        peak = peak.max(megabytes(&client, "VmHWM:"));
    }
    let work = format!(
        "Peak memory, 30 keystrokes with cancelled requests, 350 hosts ({:.0} MB)",
        text.len() as f64 / 1e6
    );
    row(&work, format!("{peak:.0} MB"), String::new(), "500 MB", peak < 500.0);
}

/// `prefix` is the conda environment that holds code-server.
fn compare_start(node: &Node, prefix: &Path) {
    let found = Command::new("find")
        .arg(prefix)
        .args(["-name", "jsonServerMain.js", "-path", "*/node/*"])
        .output()
        .unwrap()
        .stdout;
    let json_server = String::from_utf8(found).unwrap();
    let (text, as_json) = (node.dump(), node.json().replace(",\n\t}", "\n\t}"));
    let ours = start(|| open(&text));
    let theirs = start(|| {
        let mut server = Command::new(prefix.join("bin/node"));
        let mut client = LspClient::start(
            server.args([json_server.lines().next().unwrap(), "--stdio"]),
            prefix,
            json!({}),
        );
        client.open(URI, "json", &as_json);
        // Asked for, because it waits half a second before it publishes them by itself.
        assert!(client.ask("textDocument/diagnostic", json!({ "textDocument": { "uri": URI } }))["items"].is_array());
        client
    });
    let show =
        |(milliseconds, megabytes): (f64, f64)| format!("{milliseconds:.1} ms, {megabytes:.1} MB");
    let (speed, memory) = (theirs.0 / ours.0, theirs.1 / ours.1);
    let result = format!("{}: {speed:.0}× faster, 1/{memory:.1} of the memory", show(ours));
    row(
        "Server start to first diagnostics",
        result,
        format!("VS Code's JSON server: {}", show(theirs)),
        "10× faster; 1/5",
        speed >= 10.0 && memory >= 5.0,
    );
}
