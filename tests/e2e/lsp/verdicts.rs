//! The verdict on a whole file, alone and in a comparison.

use hfilens_testkit::{LspClient, Node};
use serde_json::{Value, json};

use super::{Editor, TEXT, span};

#[test]
fn the_first_line_has_the_whole_files_verdict_and_leads_to_each_finding() {
    let text = Node::opa100("n1", 2, 1).with(1, "SwLinkDown", 41).dump();
    let mut editor = Editor::with(&text);
    let lenses = editor.placed_lenses();
    assert!(
        lenses[0].starts_with("0 ⚠ This file: needs attention (2 ports, 1 warning"),
        "{lenses:?}"
    );
    assert!(lenses[0].ends_with("judged on totals"));
    assert_eq!(lenses[1], "0 hfi1_1:1: link drops");

    editor.click("hfi1_1:1: link drops");
    let selection = editor.client.expect("window/showDocument")["selection"].take();
    let line = text.lines().nth(selection["start"]["line"].as_u64().unwrap() as usize).unwrap();
    assert_eq!(line.split_whitespace().collect::<Vec<_>>(), ["SwLinkDown", "41"]);
    assert_eq!(editor.verdict()["findings"][0]["range"], selection);
    editor.client.shut_down();
}

#[test]
fn a_file_is_not_fine_while_any_of_it_or_of_its_settings_is_unread() {
    let healthy = Node::opa100("n1", 1, 1).dump();
    let mut editor = Editor::with(&healthy);
    assert_eq!(editor.verdict()["status"], "ok");

    editor.scratch.write("broken/hfilens.toml", "oops");
    let failed = format!("{healthy}pdsh@login: n2: ssh exited with exit code 255\n");
    for (name, text, words) in [
        ("broken/n1.hfi1stats", healthy.as_str(), "incomplete"),
        ("failed.hfi1stats", &failed, "1 problem"),
        ("thin.hfi1stats", "Port0,1:\nTxPkt 5\nSwLinkDown 0\n", "most checks had no data"),
        ("prose.hfi1stats", "Dear all,\n", "nothing could be judged"),
    ] {
        editor.open(name, text);
        let verdict = editor.verdict();
        assert_eq!(verdict["status"], "unknown", "{verdict}");
        assert!(verdict["text"].as_str().unwrap().contains(words), "{verdict}");
    }
    editor.open("thin.hfi1stats", "Port0,1:\nTxPkt 5\nSwLinkDown 0\n");
    assert!(editor.lenses().iter().all(|title| title.starts_with("– ")));
    editor.open("blank.hfi1stats", "\n");
    assert!(editor.verdict().is_null() && editor.lenses().is_empty());
    editor.client.shut_down();
}

#[test]
fn after_compare_the_dump_and_the_report_give_one_verdict() {
    let mut node = Node::opa100("n1", 1, 3);
    let before = node.dump();
    node.run(60, 4);
    node.wait(0, 21.0);
    let mut editor = Editor::with(&node.dump());
    let earlier = LspClient::uri(&editor.scratch.write("before.hfi1stats", before));
    let alone = editor.lenses();
    assert!(alone[0].starts_with("✓") && alone[0].ends_with("judged on totals"), "{alone:?}");
    editor.client.diagnostics();

    for way_back in ["Stop Comparing", "analyze"] {
        editor.execute("compare", json!([editor.uri, earlier]));
        let lenses = editor.lenses();
        assert_eq!(
            lenses[0],
            "⚠ This file: needs attention (1 port, 1 warning) · judged on changes over 60 s"
        );
        assert!(lenses.last().unwrap().contains("starved of credits (1 warning) · over 60 s"));
        assert!(editor.marks()[0].ends_with("2 credit-starvation"));
        let report = editor.scratch.read("n1.changes.analyzed.txt");
        assert!(report.contains(
            "Judged on: changes over 60 s\n  Verdict  : needs attention (1 port, 1 warning)"
        ));
        assert!(
            editor.click("This file")["report"]
                .as_str()
                .unwrap()
                .ends_with("n1.changes.analyzed.txt")
        );
        editor.client.diagnostics();

        if way_back == "analyze" {
            editor.execute("analyze", json!([editor.uri]));
        } else {
            editor.click(way_back);
        }
        assert_eq!(editor.lenses(), alone);
        editor.client.diagnostics();
    }
    editor.client.shut_down();
}

#[test]
fn a_comparison_keeps_its_seconds_and_its_unsaved_earlier_text_when_settings_change() {
    let sample = |words: u64| format!("Port0,1:\nTxWords {words}\nSwLinkDown 1\n");
    let mut editor = Editor::with(&sample(3_125_000_005));
    let earlier = LspClient::uri(&editor.scratch.write("before.hfi1stats", sample(3_000_000_000)));
    editor.client.open(&earlier, "hfi1stats", &sample(5));
    assert_eq!(
        editor.execute("compare", json!([editor.uri, earlier]))["result"]["lacksTime"],
        true
    );
    assert!(editor.lenses()[0].ends_with("changes over an unknown time"));

    editor.execute("compare", json!([editor.uri, earlier, 10]));
    editor.client.notify("workspace/didChangeConfiguration", json!({ "settings": {} }));
    assert_eq!(editor.hints(), ["Δ +12.500 GB, 10 Gb/s"]);
    editor.client.shut_down();
}

#[test]
fn a_problem_of_the_earlier_file_is_not_put_on_a_line_of_this_one() {
    let mut editor = Editor::with(TEXT);
    let earlier = editor.scratch.write("before.hfi1stats", TEXT.replace("DcEsc0 0", "DcEsc0 zero"));
    editor.execute("compare", json!([editor.uri, LspClient::uri(&earlier)]));
    let verdict = editor.verdict();
    let problem = verdict["findings"].as_array().unwrap().last().unwrap();
    assert!(problem["detail"].as_str().unwrap().contains("before.hfi1stats:7"), "{verdict}");
    assert!(span(&problem["range"]).starts_with("0:0-0:"));
    let (in_the_dump, _) = verdict["text"].as_str().unwrap().split_once(" · ").unwrap();
    let report = editor.scratch.read("n1.changes.analyzed.txt");
    assert!(
        report.split_whitespace().collect::<Vec<_>>().join(" ").contains(in_the_dump),
        "{report}"
    );
    editor.client.shut_down();
}

#[test]
fn a_comparison_with_no_counters_is_refused() {
    let mut editor = Editor::with(TEXT);
    let alone = editor.lenses();
    for earlier in [editor.scratch.write("notes.txt", "Dear all,\n"), editor.scratch.path("absent")]
    {
        let refusal = editor.refusal("compare", json!([editor.uri, LspClient::uri(&earlier)]));
        assert!(refusal.starts_with("there is nothing to compare with: "), "{refusal}");
    }
    assert!(!editor.scratch.path("n1.changes.analyzed.txt").exists());
    assert_eq!(editor.lenses(), alone);
    editor.client.shut_down();
}

#[test]
fn a_comparison_with_the_saved_file_outlasts_the_next_save() {
    let sample = |drops| format!("Port0,1:\nTxPkt 5\nSwLinkDown {drops}\n");
    let mut editor = Editor::with(&sample(3));
    editor.scratch.write("n1.hfi1stats", sample(1));
    editor.execute("compare", json!([editor.uri, editor.uri]));
    let compared = editor.verdict();
    assert_eq!(compared["status"], "warning", "{compared}");
    editor.scratch.write("n1.hfi1stats", sample(3));
    editor.client.notify("workspace/didChangeConfiguration", json!({ "settings": {} }));
    assert_eq!(editor.verdict(), compared);
    editor.client.shut_down();
}

#[test]
fn a_click_on_a_comparisons_verdict_reports_that_verdict_though_the_earlier_file_has_changed() {
    let sample = |drops| format!("Port0,1:\nTxPkt 5\nSwLinkDown {drops}\n");
    for earlier in ["n1.hfi1stats", "before.hfi1stats"] {
        let mut editor = Editor::with(&sample(3));
        let refusal = editor.refusal("showChanges", json!([editor.uri]));
        assert!(refusal.contains("not being compared"), "{refusal}");

        let earlier_uri = LspClient::uri(&editor.scratch.write(earlier, sample(1)));
        editor.execute("compare", json!([editor.uri, earlier_uri]));
        editor.scratch.write(earlier, sample(3));
        let timed = editor.execute("showChanges", json!([editor.uri, 10]));
        assert_eq!(timed["result"]["lacksTime"], false);
        editor.click("This file: needs attention");

        let shown = "needs attention (1 port, 1 warning, ";
        let verdict = editor.verdict();
        let text = verdict["text"].as_str().unwrap();
        assert!(text.starts_with(shown) && text.ends_with("over 10 s"), "{earlier}: {text}");
        assert!(editor.scratch.read("n1.changes.analyzed.txt").contains(shown), "{earlier}");
        editor.client.shut_down();
    }
}

#[test]
fn lenses_are_refreshed_once_the_report_has_taken_the_focus() {
    const SHOW: &str = "window/showDocument";
    const REFRESH: &str = "workspace/codeLens/refresh";
    let capabilities = json!({
        "window": { "showDocument": { "support": true } },
        "workspace": { "codeLens": { "refreshSupport": true } },
    });
    let mut editor = Editor::announcing(capabilities, TEXT);
    let earlier = editor.scratch.write("before", TEXT.replace("SwLinkDown 9", "SwLinkDown 1"));
    editor.execute("compare", json!([editor.uri, LspClient::uri(&earlier)]));

    let is_either = |message: &Value| message["method"] == SHOW || message["method"] == REFRESH;
    while editor.client.wait_for(is_either)["method"] != SHOW {}
    assert_eq!(editor.client.wait_for(is_either)["method"], REFRESH);
    editor.client.shut_down();
}
