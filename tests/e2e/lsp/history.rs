//! A dump that is judged with the earlier snapshots of its file.

use hfilens_testkit::{FabricFault, LspClient, MadeUpFabric, Node, Story};
use serde_json::{Value, json};

use super::Editor;

const FILE: &str = "n1.hfi1stats";
const DAY_S: u64 = 86_400;
const WITH_THE_WEEK: &str = "judged with 7 earlier snapshots since 2026-04-26";

fn week(story: Story) -> Vec<String> {
    story.week("n1").iter().map(Node::dump).collect()
}

/// Where a collection keeps what it replaces. A higher number is a later collection.
fn kept(number: usize) -> String {
    format!(".history/before-{number:03}/{FILE}")
}

impl Editor {
    /// Opens the last of the texts, with the others as its earlier snapshots.
    fn after(texts: &[String]) -> Self {
        let mut editor = Self::with("");
        let (last, earlier) = texts.split_last().unwrap();
        for (number, text) in earlier.iter().enumerate() {
            editor.scratch.write(&kept(number), text);
        }
        editor.scratch.write(FILE, last);
        editor.open(FILE, last);
        editor
    }

    fn verdict_text(&mut self) -> String {
        self.verdict()["text"].as_str().unwrap().to_owned()
    }

    /// The warnings, errors and problems.
    fn underlined(&mut self) -> Vec<Value> {
        let mut all = self.client.diagnostics();
        all.retain(|found| found["severity"].as_u64() < Some(3));
        all
    }

    fn outline(&mut self) -> Vec<String> {
        self.list("documentSymbol", |symbol| symbol["name"].to_string())
    }

    /// As an editor does when the file has changed on disk.
    fn replace_text(&mut self, text: &str) {
        let document = json!({ "uri": self.uri, "version": 1000 });
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        self.client.notify("textDocument/didChange", params);
    }
}

fn last_line_with(text: &str, words: &str) -> usize {
    text[..text.rfind(words).unwrap()].matches('\n').count()
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "{text:?} lacks {words:?}");
}

#[test]
fn each_story_is_told_on_the_first_line_above_the_port_and_on_the_counter() {
    for (story, state, counter, dates, warnings) in [
        (Story::GoesBad, "new", "DcTotCrc", "New, first seen 2026-05-03 09:00", 1),
        (Story::BadThroughout, "ongoing", "DcTotCrc", "Ongoing since 2026-04-27 09:00", 1),
        (Story::Rising, "rising", "DcTotCrc", "around 2026-05-04", 0),
        (Story::Mended, "fixed", "DcTotCrc", "clean since 2026-04-29 09:00", 0),
        (Story::Flapped, "fixed", "SwLinkDown", "clean since 2026-04-28 09:00", 0),
    ] {
        let texts = week(story);
        let mut editor = Editor::after(&texts);
        let marks = editor.client.diagnostics();
        let serious = marks.iter().filter(|mark| mark["severity"] != 4);
        assert_eq!(serious.count(), warnings, "{story:?}: {marks:?}");
        let line = last_line_with(&texts[7], counter);
        let mark = marks.iter().find(|mark| mark["range"]["start"]["line"] == line).unwrap();
        assert_has(mark["message"].as_str().unwrap(), &format!("[{state}]: "));
        assert_has(mark["message"].as_str().unwrap(), dates);

        let lenses = editor.lenses();
        assert_has(&lenses[0], &format!(" · 1 {state} · {WITH_THE_WEEK}"));
        assert!(lenses[1..].iter().all(|lens| lens.contains(&format!("[{state}]"))), "{lenses:?}");
        let heading = editor.hover(last_line_with(&texts[7], "Port0,1"), 1);
        assert_has(&heading, state);
        assert_has(&heading, dates);
        // An editor shows a warning's message by itself, and not a note's.
        let column = texts[7].lines().nth(line).unwrap().find(counter).unwrap();
        assert_eq!(editor.hover(line, column + 4).contains(dates), warnings == 0);
        assert_eq!(editor.outline(), ["hfi1_0", "hfi1_0:1"]);
        editor.client.shut_down();
    }
}

#[test]
fn the_report_agrees_with_the_lens_and_a_comparison_comes_before_both() {
    let texts = week(Story::Mended);
    let mut editor = Editor::after(&texts);
    editor.click("This file");
    let report = editor.scratch.read("n1.analyzed.txt");
    assert_has(&report, "bit errors on the link [fixed]");
    assert!(!report.contains('⚠'), "{report}");

    let first = LspClient::uri(&editor.scratch.path(&kept(0)));
    editor.execute("compare", json!([editor.uri, first]));
    let verdict = editor.verdict_text();
    assert!(verdict.ends_with("judged on changes over 7 days"), "{verdict}");
    assert_eq!(editor.verdict()["status"], "warning");

    editor.execute("showTotals", json!([editor.uri]));
    assert_has(&editor.verdict_text(), WITH_THE_WEEK);
    editor.client.shut_down();
}

#[test]
fn snapshots_that_could_mislead_are_left_out_and_counted() {
    let mut texts = week(Story::Healthy);
    let text = texts.pop().unwrap();
    let flapping = |node: Node| node.with(0, "SwLinkDown", 900);
    let mut later = flapping(Story::Healthy.week("n1").remove(7));
    later.collected_s += DAY_S;
    later.uptime_s += DAY_S;
    texts[2] = texts[2].replace("TxWait ", "TxWait 12x");
    texts[3] += "pdsh@login: n2: ssh exited with exit code 255\n";
    texts.extend([
        flapping(Node::opa100("n2", 1, 1)).dump(),
        flapping(Node::opa100("n1", 1, 1)).text(),
        later.dump(),
        "Dear all,\n".to_owned(),
        text,
    ]);
    let mut editor = Editor::after(&texts);
    assert_eq!(editor.underlined(), [] as [Value; 0]);
    assert_has(
        &editor.verdict_text(),
        "with 6 earlier snapshots since 2026-04-26 \
         (snapshots left out: 2 broken, 1 of other hosts, 2 not dated earlier)",
    );
    assert_eq!(editor.verdict()["status"], "ok");
    editor.client.shut_down();
}

#[test]
fn only_the_newest_snapshots_are_read() {
    let mut node = Story::Healthy.week("n1").remove(0);
    let mut texts = Vec::new();
    for hour in 0..=50 {
        texts.push(node.dump());
        node.uptime_s += 3600;
        node.collected_s += 3600;
        node.add(0, "TxPkt", hour);
    }
    let mut editor = Editor::after(&texts);
    assert_has(
        &editor.verdict_text(),
        "with 48 earlier snapshots since 2026-04-26 (snapshots left out: 2 older)",
    );

    editor.scratch.write(&kept(50), "#\n".repeat(9 << 20));
    editor.open(FILE, &texts[50]);
    assert_has(&editor.verdict_text(), "on totals (snapshots left out: 51 too large)");
    editor.client.shut_down();
}

#[test]
fn an_edit_keeps_the_snapshots_and_text_with_no_date_is_judged_alone() {
    let texts = week(Story::Mended);
    let mut editor = Editor::after(&texts);
    assert_has(&editor.verdict_text(), "1 fixed");

    // What was read is not read again.
    std::fs::remove_dir_all(editor.scratch.path(".history")).unwrap();
    let uri = editor.uri.clone();
    let line = last_line_with(&texts[7], "SwLinkDown");
    editor.client.edit(&uri, line, 0..99, "SwLinkDown 40");
    let marks = editor.underlined();
    assert_eq!(marks[0]["range"]["start"]["line"], line);
    assert_has(marks[0]["message"].as_str().unwrap(), "link drops [new]");

    editor.client.edit(&uri, last_line_with(&texts[7], "# collected"), 0..99, "");
    assert!(editor.verdict_text().ends_with("judged on totals"));
    editor.client.shut_down();
}

#[test]
fn snapshots_are_read_again_after_a_collection_and_when_they_change() {
    let texts = week(Story::GoesBad);
    let mut editor = Editor::after(&texts[..7]);
    assert_has(&editor.verdict_text(), "with 6 earlier snapshots");

    editor.scratch.write(&kept(6), &texts[6]);
    editor.replace_text(&texts[7]);
    assert_has(&editor.verdict_text(), &format!("1 new · {WITH_THE_WEEK}"));

    let oldest = editor.scratch.path(&kept(0));
    std::fs::remove_file(&oldest).unwrap();
    let changes = json!({ "changes": [{ "uri": LspClient::uri(&oldest), "type": 3 }] });
    editor.client.notify("workspace/didChangeWatchedFiles", changes);
    assert_has(&editor.verdict_text(), "with 6 earlier snapshots since 2026-04-27");
    editor.client.shut_down();
}

#[test]
fn several_samples_in_one_text_are_marked_on_the_latest_and_numbered_from_its_first() {
    let texts = week(Story::GoesBad);
    let all = texts.concat();
    let mut editor = Editor::with(&all);
    let marks = editor.underlined();
    assert_eq!(marks.len(), 1);
    let line = last_line_with(&all, "DcTotCrc");
    assert_eq!(marks[0]["range"]["start"]["line"], line);
    assert_has(marks[0]["message"].as_str().unwrap(), "[new]: New, first seen 2026-05-03");
    assert_has(&editor.verdict_text(), "1 new · judged on changes over 7 days");
    assert_has(&editor.hover(line, 10), "Change since 2026-04-26 09:00:00 UTC");
    editor.client.shut_down();

    let mut split = texts[..6].to_vec();
    split.push(texts[6..].concat());
    let mut editor = Editor::after(&split);
    assert_eq!(
        editor.outline(),
        ["hfi1_0, sample 0", "hfi1_0:1, sample 0", "hfi1_0, sample 1", "hfi1_0:1, sample 1"]
    );
    let line = last_line_with(&split[6], "DcTotCrc");
    assert_eq!(editor.underlined()[0]["range"]["start"]["line"], line);
    editor.client.shut_down();
}

#[test]
fn drop_port_1_takes_only_the_texts_lines_and_keeps_a_port_that_was_in_use() {
    let mut node = Node::cn5000("n1", 1);
    let before = node.dump();
    node.run(DAY_S, 2);
    let text = node.dump();
    let mut editor = Editor::after(&[before, text.clone()]);
    assert_eq!(editor.execute("dropPort1", json!([editor.uri]))["result"]["dropped"], true);
    let edit = editor.client.expect("workspace/applyEdit");
    let edits = &edit["edit"]["changes"][&editor.uri];
    assert_eq!(edits.as_array().unwrap().len(), 1);
    assert_eq!(edits[0]["range"]["start"]["line"], last_line_with(&text, "Port0,1:"));
    assert_eq!(edits[0]["range"]["end"]["line"], last_line_with(&text, "Port0,2:"));

    // The earlier snapshot still has the port, which is no fault.
    let (start, end) = (text.find("Port0,1:").unwrap(), text.find("Port0,2:").unwrap());
    editor.replace_text(&format!("{}{}", &text[..start], &text[end..]));
    assert_eq!(editor.verdict()["status"], "ok");
    editor.client.shut_down();

    let on_port_1 = Node::cn5000("n1", 1).swap_ports(0).dump();
    node.reboot(60);
    node.run(3600, 3);
    let mut editor = Editor::after(&[on_port_1, node.dump()]);
    assert_eq!(editor.execute("dropPort1", json!([editor.uri]))["result"]["dropped"], false);
    editor.client.shut_down();
}

#[test]
fn a_port_that_is_gone_from_the_text_is_named_with_its_findings() {
    let before = Node::opa100("n1", 2, 1).with(1, "SwLinkDown", 41);
    let mut after = Node::opa100("n1", 1, 1);
    after.run(DAY_S, 2);
    let mut editor = Editor::after(&[before.dump(), after.dump()]);
    let marks = editor.underlined();
    let messages: Vec<_> = marks.iter().map(|mark| mark["message"].as_str().unwrap()).collect();
    assert_eq!(messages.len(), 3, "{messages:?}");
    assert!(messages[2].contains("adapter missing [new]"), "{messages:?}");
    assert!(messages.iter().all(|message| message.contains("hfi1_1")), "{messages:?}");
    editor.client.shut_down();
}

#[test]
fn a_sweep_is_judged_with_earlier_sweeps() {
    let healthy = MadeUpFabric::healthy(18, 1);
    let sick = healthy.clone().with(&[FabricFault::SwitchEnd]);
    let texts =
        [healthy.at(0).snapshot(), sick.at(DAY_S).snapshot(), sick.at(2 * DAY_S).snapshot()];
    let mut editor = Editor::after(&texts);
    let marks = editor.underlined();
    assert_eq!(marks.len(), 1, "{marks:?}");
    assert_has(marks[0]["message"].as_str().unwrap(), "[ongoing]: Ongoing since 2026-04-27");
    assert_ne!(marks[0]["range"]["start"]["line"], 0);
    assert_has(&editor.verdict_text(), "1 ongoing · judged with 2 earlier snapshots since");
    editor.client.shut_down();
}
