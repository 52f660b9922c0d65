//! Where reports go, and the way back to their dumps.

use hfilens_testkit::LspClient;
use serde_json::json;

use super::{Editor, TEXT};

impl Editor {
    /// Saves and opens a dump, and returns its report's URI.
    fn report_on(&mut self, name: &str, text: &str) -> String {
        self.scratch.write(name, text);
        self.open(name, text);
        self.execute("analyze", json!([self.uri]))["result"]["report"].as_str().unwrap().to_owned()
    }
}

#[test]
fn dumps_of_one_name_keep_a_report_each() {
    let mut editor = Editor::with(TEXT);
    let dump = |drops| format!("Port0,1:\nSwLinkDown {drops}\n");
    for drops in [10, 20] {
        assert!(editor.report_on("n1.hfi1stats", &dump(drops)).ends_with("/n1.analyzed.txt"));
        let second = editor.report_on("n1.ibstats", &dump(drops + 1));
        assert!(second.ends_with("/n1.ibstats.analyzed.txt"), "{second}");
        assert!(editor.report_on("n1", &dump(drops + 2)).ends_with("/n1.2.analyzed.txt"));
    }
    assert!(editor.scratch.read("n1.analyzed.txt").contains("SwLinkDown 20"));
    assert!(editor.scratch.read("n1.ibstats.analyzed.txt").contains("SwLinkDown 21"));
    editor.client.shut_down();
}

#[test]
fn a_report_leads_back_to_its_own_dump_also_after_a_restart() {
    let mut editor = Editor::with(TEXT);
    let earlier = LspClient::uri(&editor.scratch.write("n2.pcc", TEXT));
    let two_hosts = "a: Port0,1:\na: SwLinkDown 9\nb: Port0,1:\nb: SwLinkDown 0\n";
    let mut pairs = Vec::new();
    for (name, text) in [("n2.ibstats", TEXT), ("n2.hfi1stats", TEXT), ("all.log", two_hosts)] {
        pairs.push((editor.report_on(name, text), editor.uri.clone()));
        if text == TEXT {
            let changes = editor.execute("compare", json!([editor.uri, earlier]));
            pairs.push((changes["result"]["report"].as_str().unwrap().into(), editor.uri.clone()));
        }
    }
    let mut restarted = Editor::with(TEXT);
    for (report, dump) in &pairs {
        assert_eq!(editor.execute("dumpOf", json!([report]))["result"], *dump);
        assert_eq!(restarted.execute("dumpOf", json!([report]))["result"], *dump, "{report}");
    }
    // `n2.hfi1stats` is still there, and is not this report's dump.
    std::fs::remove_file(editor.scratch.path("n2.ibstats")).unwrap();
    assert!(restarted.refusal("dumpOf", json!([pairs[0].0])).contains("open the dump"));
}

#[test]
fn a_report_is_wrapped_for_editors_that_do_not_wrap() {
    let mut editor = Editor::with(TEXT);
    editor.report_on("n1.hfi1stats", TEXT);
    let report = editor.scratch.read("n1.analyzed.txt");
    let widest = report.lines().map(|line| line.chars().count()).max().unwrap();
    assert!((90..=100).contains(&widest), "{report}");
}

#[test]
fn in_a_read_only_folder_the_report_goes_to_a_temporary_one() {
    let mut editor = Editor::unprivileged(TEXT);
    editor.read_only_folder("shared");
    editor.open("shared/n1.hfi1stats", TEXT);
    let report = editor.execute("analyze", json!([editor.uri]))["result"]["report"].take();
    let path = report.as_str().unwrap().strip_prefix("file://").unwrap();
    assert!(!path.contains("/shared/") && editor.scratch.read(path).contains("SwLinkDown 9"));
    let message = editor.message();
    assert!(
        message.contains("temporary folder") && message.contains("Permission denied"),
        "{message}"
    );

    assert_eq!(editor.execute("dumpOf", json!([report]))["result"], editor.uri);
    assert_eq!(editor.execute("analyze", json!([editor.uri]))["result"]["report"], report);
    editor.client.shut_down();
}

#[test]
fn a_report_on_untitled_text_does_not_pass_to_the_next_of_that_name() {
    let mut editor = Editor::with(TEXT);
    let uri = "untitled:Untitled-1";
    editor.client.open(uri, "hfi1stats", TEXT);
    let report = editor.execute("analyze", json!([uri]))["result"]["report"].take();
    assert_eq!(editor.execute("dumpOf", json!([report]))["result"], uri);
    editor.client.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    editor.client.open(uri, "hfi1stats", TEXT);
    assert!(editor.refusal("dumpOf", json!([report])).contains("open the dump"));
}
