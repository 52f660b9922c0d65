//! Commands on a dump.

use hfilens_testkit::{Node, interleaved, perfquery_extended};
use serde_json::json;

use super::{Editor, TEXT, span};

#[test]
fn analyze_reports_on_unsaved_and_untitled_text() {
    let mut editor = Editor::with(TEXT);
    editor.execute("analyze", json!([editor.uri]));
    let shown = editor.client.expect("window/showDocument");
    assert!(shown["uri"].as_str().unwrap().ends_with("/n1.analyzed.txt"));
    assert!(editor.scratch.read("n1.analyzed.txt").contains("SwLinkDown 9"));
    assert!(!editor.scratch.path("n1.hfi1stats").exists());
    editor.client.open("untitled:Untitled-1", "hfi1stats", TEXT);
    editor.execute("analyze", json!(["untitled:Untitled-1"]));
    assert!(editor.scratch.read("Untitled-1.analyzed.txt").contains("Sanity Checks"));

    editor.client.open("untitled:Untitled-2", "hfi1stats", "prose\n");
    for (arguments, cause) in [
        (json!(["untitled:Untitled-2"]), "no counters"),
        (json!(["file:///closed"]), "not open"),
        (json!([7]), "argument 1"),
    ] {
        assert!(editor.refusal("analyze", arguments).contains(cause));
    }
    editor.client.shut_down();
}

#[test]
fn drop_port_1_is_one_edit_and_says_why_it_declines() {
    let mut editor = Editor::with(
        "Port0,1:\nTxPkt 0\nRxPkt 0\nPort0,2:\nTxPkt 5\nPort1,2:\nTxPkt 5\nPort1,1:\nTxPkt 0\nRxPkt 0",
    );
    let action = editor.ask_at("codeAction", 0, 0)[0].take();
    assert_eq!(action["title"], "Drop Port 1 Counters");
    let edits = action["edit"]["changes"][&editor.uri].as_array().unwrap();
    let removed: Vec<_> = edits.iter().map(|edit| span(&edit["range"])).collect();
    assert_eq!(removed, ["0:0-3:0", "7:0-9:7"]);

    editor.client.open(&editor.uri, "hfi1stats", TEXT);
    let titles = editor.list("codeAction", |action| action["title"].to_string());
    assert!(titles.iter().all(|title| !title.contains("Port 1")));
    assert_eq!(editor.execute("dropPort1", json!([editor.uri]))["result"]["dropped"], false);
    assert!(editor.message().contains("OPA100"));
    editor.client.shut_down();
}

#[test]
fn comparing_shows_changes_as_hints() {
    let sample =
        |uptime, words| format!("# uptime : {uptime} s\nPort0,1:\nTxWords {words}\nSwLinkDown 1\n");
    let mut editor = Editor::with(&sample(110, 3_125_000_005_u64));
    editor.scratch.write(".history/before-1/n1.hfi1stats", sample(10, 5));
    editor.scratch.write(".history/before-2/n1.hfi1stats", sample(100, 5));
    let offered = editor.execute("earlierSnapshots", json!([editor.uri]));
    assert!(offered["result"][0]["uri"].as_str().unwrap().contains("before-2"));
    editor.execute("compare", json!([editor.uri]));
    assert_eq!(editor.hints(), ["Δ +12.500 GB, 10 Gb/s"]);
    assert!(editor.scratch.read("n1.changes.analyzed.txt").contains("changes over 10 s"));
    editor.client.shut_down();
}

#[test]
fn drop_port_1_keeps_a_warning_and_says_what_it_removed() {
    let unit = |unit, drops| {
        format!("Port{unit},1:\nTxPkt 0\nRxPkt 0\nSwLinkDown {drops}\nPort{unit},2:\nTxPkt 5\n")
    };
    let mut editor = Editor::with(&(unit(0, 0) + &unit(1, 41)));
    let outcome = "Removed port 1 of hfi1_0, which never sent or received (4 lines), \
                   but port 1 of hfi1_1 stays: it has a finding, link drops.";
    let after_the_action = editor.ask_at("codeAction", 0, 0)[0]["command"].take();
    assert_eq!(after_the_action["command"], "hfilens.tell");
    editor.execute("tell", after_the_action["arguments"].clone());
    assert_eq!(editor.message(), outcome);

    editor.execute("dropPort1", json!([editor.uri]));
    assert_eq!(editor.message(), outcome);
    let edits = editor.client.expect("workspace/applyEdit")["edit"]["changes"][&editor.uri].take();
    assert_eq!((span(&edits[0]["range"]).as_str(), edits.get(1)), ("0:0-4:0", None));
    editor.client.shut_down();
}

#[test]
fn a_refusal_for_many_hosts_is_short() {
    let dumps = |name: fn(u64) -> String| -> String {
        (1..=32).map(|seed| Node::opa100(&name(seed), 1, seed).dump()).collect()
    };
    let mut editor = Editor::with(&dumps(|number| format!("n{number:02}")));
    editor.execute("dropPort1", json!([editor.uri]));
    assert_eq!(
        editor.message(),
        "Nothing to drop: port 1 of n[01-32] hfi1_0 stays: this is OPA100, where it is the only port."
    );
    editor.open("odd.hfi1stats", &dumps(|number| format!("rack{number}-node{number}")));
    editor.execute("dropPort1", json!([editor.uri]));
    let message = editor.message();
    assert!(message.contains("32 adapters") && message.len() < 200, "{message}");
    editor.client.shut_down();
}

#[test]
fn counters_are_recognized_by_their_content() {
    let mut editor = Editor::with(TEXT);
    editor.execute("analyze", json!([editor.uri]));
    let report = editor.scratch.read("n1.analyzed.txt");
    let pdsh =
        interleaved(&["n1", "n2"].map(|host| (host.into(), Node::opa100("", 1, 1).text())), 1);
    let mut recognize = |text: &str| {
        let result = editor.execute("recognize", json!(["untitled:a", text]))["result"].take();
        match (result["isDump"].as_bool().unwrap(), result["refusal"].is_string()) {
            (true, _) => "offered",
            (false, false) => "read if asked",
            (false, true) => "refused",
        }
    };
    assert_eq!(recognize(&perfquery_extended(900, 5)), "offered");
    assert_eq!(recognize(&format!("Dear all,\nsee below.\n{pdsh}")), "offered");
    let hot = "[81230.5] mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, High Temperature\n";
    for text in [hot, "n1: Port0,1:\nn1: SwLinkDown 0\n", "rx_crc_errors_phy: 13000000\n"] {
        assert_eq!(recognize(text), "offered", "{text}");
    }
    assert_eq!(recognize("SwLinkDown 1\n"), "read if asked");
    for text in [
        "job:\n  State: done\n  Rate: 5\n  Temperature: 20\n  Speed: 4\n  Width: 3\n",
        "rx_packets = 0\ntx_packets = 0\nrx_bytes = 0\n",
    ] {
        assert_ne!(recognize(text), "offered", "{text}");
    }
    for text in ["", "apples 3\npears 4\nplums 5\n", include_str!("../../../LICENSE"), &report] {
        assert_eq!(recognize(text), "refused", "{text}");
    }
    editor.client.shut_down();
}
