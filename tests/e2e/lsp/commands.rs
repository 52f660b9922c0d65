//! Commands on a dump.

use serde_json::json;

use super::{Editor, TEXT, span};

#[test]
fn analyze_reports_on_unsaved_and_untitled_text() {
    let mut editor = Editor::with(TEXT);
    editor.execute("analyze", json!([editor.uri]));
    assert!(
        editor.client.expect("window/showDocument")["uri"]
            .as_str()
            .unwrap()
            .ends_with("/n1.analyzed.txt")
    );
    assert!(
        editor.scratch.read("n1.analyzed.txt").contains("SwLinkDown 9")
            && !editor.scratch.path("n1.hfi1stats").exists()
    );
    editor.client.open("untitled:Untitled-1", "hfi1stats", TEXT);
    editor.execute("analyze", json!(["untitled:Untitled-1"]));
    assert!(editor.scratch.read("Untitled-1.analyzed.txt").contains("Sanity Checks"));

    editor.client.open("untitled:Untitled-2", "hfi1stats", "prose\n");
    for (arguments, cause) in [
        (json!(["untitled:Untitled-2"]), "no counters"),
        (json!(["file:///closed"]), "not open"),
        (json!([7]), "argument 1"),
    ] {
        assert!(
            editor.execute("analyze", arguments)["error"]["message"]
                .as_str()
                .unwrap()
                .contains(cause)
        );
    }
    editor.client.shut_down();
}

#[test]
fn drop_port_1_is_one_edit_and_says_why_it_declines() {
    let mut editor = Editor::with(
        "Port0,1:\nTxPkt 0\nRxPkt 0\nPort0,2:\nTxPkt 5\nPort1,2:\nTxPkt 5\nPort1,1:\nTxPkt 0\nRxPkt 0",
    );
    let action = editor.ask_at("codeAction", 0, 0)[0].take();
    let edits: Vec<_> = action["edit"]["changes"][&editor.uri]
        .as_array()
        .unwrap()
        .iter()
        .map(|edit| span(&edit["range"]))
        .collect();
    assert_eq!(
        (&action["title"], edits),
        (&"Drop Port 1 Counters".into(), vec!["0:0-3:0".to_owned(), "7:0-9:7".to_owned()])
    );
    editor.client.open(&editor.uri, "hfi1stats", TEXT);
    assert!(
        editor
            .list("codeAction", |action| action["title"].to_string())
            .iter()
            .all(|title| !title.contains("Port 1"))
    );
    assert_eq!(editor.execute("dropPort1", json!([editor.uri]))["result"]["dropped"], false);
    assert!(
        editor.client.expect("window/showMessage")["message"].as_str().unwrap().contains("OPA100")
    );
    editor.client.shut_down();
}

#[test]
fn comparing_shows_changes_as_hints() {
    let sample =
        |uptime, words| format!("# uptime : {uptime} s\nPort0,1:\nTxWords {words}\nSwLinkDown 1\n");
    let mut editor = Editor::with(&sample(110, 3_125_000_005_u64));
    editor.scratch.write(".history/before-1/n1.hfi1stats", sample(10, 5));
    editor.scratch.write(".history/before-2/n1.hfi1stats", sample(100, 5));
    assert!(
        editor.execute("earlierSnapshots", json!([editor.uri]))["result"][0]["uri"]
            .as_str()
            .unwrap()
            .contains("before-2")
    );
    editor.execute("compare", json!([editor.uri]));
    assert_eq!(
        editor.list("inlayHint", |hint| hint["label"].to_string()),
        ["Δ +12.500 GB, 10 Gb/s"]
    );
    assert!(editor.scratch.read("n1.changes.analyzed.txt").contains("changes over 10 s"));
    editor.client.shut_down();
}
