//! The language server, over its real pipes.

use hfilens_testkit::{LspClient, Node, SshFleet, interleaved};
use serde_json::{Value, json};

use crate::collect::{has_clients, is_running};
use crate::{Scratch, eventually};

const TEXT: &str = "# host : n1\r\nUnit0:\r\n  RxICrcErr 3\r\n  SDmaHaltErr 16\r\n  DcRecvErr 0\r\n  DcFmCfgErr 0\r\n  DcEsc0 0\r\n\
                    Port0,1:\r\n  TxWords 824762647032K\r\n  SwLinkDown 9\r\n";

struct Editor {
    client: LspClient,
    scratch: Scratch,
    uri: String,
}

impl Editor {
    fn with(text: &str) -> Self {
        let scratch = Scratch::new();
        let mut client =
            LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), json!({}));
        let uri = LspClient::uri(&scratch.path("n1.hfi1stats"));
        client.open(&uri, "hfi1stats", text);
        Self { client, scratch, uri }
    }

    /// With the whole document as the range, and the given position.
    fn ask_at(&mut self, method: &str, line: usize, character: usize) -> Value {
        let (position, range) = (
            json!({ "line": line, "character": character }),
            json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 99_999, "character": 0 } }),
        );
        let params = json!({ "textDocument": { "uri": self.uri }, "position": position, "positions": [position], "range": range, "context": { "diagnostics": [] } });
        self.client.ask(&format!("textDocument/{method}"), params)
    }

    fn list(&mut self, method: &str, show: impl Fn(&Value) -> String) -> Vec<String> {
        self.ask_at(method, 0, 0)
            .as_array()
            .unwrap()
            .iter()
            .map(|item| show(item).replace('"', ""))
            .collect()
    }

    fn hover(&mut self, line: usize, character: usize) -> String {
        self.ask_at("hover", line, character)["contents"]["value"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// Each token as `line:column+length type`.
    fn tokens(&mut self, method: &str) -> Vec<String> {
        let types =
            ["error", "warning", "traffic", "value", "quiet", "heading", "label", "comment"];
        let data: Vec<usize> =
            serde_json::from_value(self.ask_at(method, 0, 0)["data"].take()).unwrap();
        let (mut line, mut column) = (0, 0);
        let decode = |token: &[usize]| {
            (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
            format!("{line}:{column}+{} {}", token[2], types[token[3]])
        };
        data.chunks(5).map(decode).collect()
    }

    fn marks(&mut self) -> Vec<String> {
        self.client
            .diagnostics()
            .iter()
            .map(|found| {
                format!(
                    "{} {} {}",
                    span(&found["range"]),
                    found["severity"],
                    found["code"].as_str().unwrap()
                )
            })
            .collect()
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Value {
        let id = self.client.begin(
            "workspace/executeCommand",
            json!({ "command": format!("hfilens.{command}"), "arguments": arguments }),
        );
        self.client.reply(id)
    }
}

fn span(range: &Value) -> String {
    format!(
        "{}:{}-{}:{}",
        range["start"]["line"],
        range["start"]["character"],
        range["end"]["line"],
        range["end"]["character"]
    )
}

#[test]
fn colours_follow_the_values() {
    let mut editor = Editor::with(TEXT);
    let tokens = editor.tokens("semanticTokens/full");
    for token in [
        "0:0+11 comment",
        "1:0+6 heading",
        "2:2+9 error",
        "2:12+1 error",
        "3:2+11 quiet",
        "4:12+1 quiet",
        "8:10+13 traffic",
        "9:2+10 warning",
    ] {
        assert!(tokens.contains(&token.into()), "{token} is not in {tokens:?}");
    }
    assert_eq!(editor.tokens("semanticTokens/range"), tokens);
    editor.client.edit(&editor.uri, 2, 12..13, "0");
    assert!(editor.tokens("semanticTokens/full").contains(&"2:2+9 quiet".into()));
    editor.client.shut_down();
}

#[test]
fn findings_hovers_hints_and_lenses_explain_the_port() {
    let mut editor = Editor::with(TEXT);
    assert_eq!(editor.marks(), ["9:2-9:14 2 link-stability", "2:2-2:13 4 packet-errors"]);
    assert!(editor.hover(8, 12).contains("824,762,647,032,000 → 3.299 PB"));
    assert!(
        editor.hover(9, 3).contains("reseat the cable")
            && editor.hover(7, 2).contains("link drops (1 warning, 1 note")
    );
    assert_eq!(editor.hover(0, 3) + &editor.hover(500, 500), "");
    assert_eq!(
        editor.list("inlayHint", |hint| format!("{} {}", hint["position"]["line"], hint["label"])),
        ["8 3.299 PB"]
    );
    let lenses = editor.list("codeLens", |lens| {
        format!("{} {}", lens["range"]["start"]["line"], lens["command"]["title"])
    });
    assert!(
        lenses[1].starts_with("7 ⚠ hfi1_0:1: link drops") && lenses[1].ends_with("3.299 PB sent"),
        "{lenses:?}"
    );
    editor.client.shut_down();
}

#[test]
fn the_outline_folds_and_selections_follow_the_sections() {
    let mut editor = Editor::with(TEXT);
    assert_eq!(
        editor.list("documentSymbol", |symbol| format!(
            "{} {}",
            symbol["name"],
            span(&symbol["range"])
        )),
        ["hfi1_0 1:0-6:10", "hfi1_0:1 7:0-9:14"]
    );
    let folds = editor.list("foldingRange", |fold| {
        format!("{}-{} {}", fold["startLine"], fold["endLine"], fold["kind"])
    });
    assert_eq!(folds, ["1-6 null", "4-6 region", "7-9 null"]);
    let selection = editor.ask_at("selectionRange", 9, 13)[0].take();
    let chain: Vec<_> = std::iter::successors(Some(&selection), |inner| inner.get("parent"))
        .map(|inner| span(&inner["range"]))
        .collect();
    assert_eq!(chain, ["9:13-9:14", "9:2-9:14", "9:2-10:0", "7:0-10:0", "0:0-10:0"]);
    editor.client.shut_down();
}

#[test]
fn wrapped_text_is_marked_at_its_own_columns_and_listed_by_host() {
    let mut editor = Editor::with(
        "# 😀\n>\u{a0}n1: Port0,1:\n> n2: Port0,1:\n> n1:\u{a0}\x1b[1mSw\x1b[mLinkDown\u{a0}9\n> n2: SwLinkDown\u{a0}\x1b[1m9\n> n3: Killed\n",
    );
    assert_eq!(
        editor.marks(),
        ["3:10-3:25 2 link-stability", "4:6-4:22 2 link-stability", "5:0-5:12 2 unreadable"]
    );
    assert_eq!(
        editor.list("documentSymbol", |host| format!(
            "{} {}",
            host["name"], host["children"][0]["name"]
        )),
        ["n1 hfi1_0:1", "n2 hfi1_0:1"]
    );
    assert!(
        editor.list("codeLens", |lens| lens["command"]["title"].to_string())[1]
            .contains("n2 hfi1_0:1")
    );
    assert!(editor.tokens("semanticTokens/full").starts_with(&[
        "0:0+4 comment".into(),
        "1:2+2 label".into(),
        "1:6+8 heading".into()
    ]));
    editor.client.shut_down();
}

#[test]
fn quick_edits_apply_in_order() {
    let mut editor = Editor::with("Port0,1:\nSwLinkDown 0\n");
    for count in 0..500 {
        editor.client.edit(&editor.uri, 1, 11..99, &count.to_string());
    }
    assert!(
        editor.client.diagnostics()[0]["message"].as_str().unwrap().contains("SwLinkDown 499 ")
    );
    editor.client.shut_down();
}

#[test]
fn an_edit_ends_the_requests_before_it_but_not_a_command() {
    let text: String =
        (0..30).map(|seed| Node::opa100(&format!("n{seed}"), 1, seed).dump()).collect();
    let mut editor = Editor::with(&text);
    let document = json!({ "textDocument": { "uri": editor.uri } });
    let ids: Vec<_> = (0..20)
        .map(|_| editor.client.begin("textDocument/semanticTokens/full", document.clone()))
        .collect();
    let command = json!({ "command": "hfilens.analyze", "arguments": [editor.uri] });
    let analyze = editor.client.begin("workspace/executeCommand", command);
    editor.client.edit(&editor.uri, 0, 0..0, "# host : added\nPort0,1:\nSwLinkDown 77\n");

    const CONTENT_MODIFIED: i32 = -32801;
    assert_eq!(editor.client.reply(ids[19])["error"]["code"], CONTENT_MODIFIED);
    assert!(editor.client.reply(analyze)["result"].is_object());
    assert!(editor.scratch.read("n1.analyzed.txt").contains("SwLinkDown 77"));
    editor.client.shut_down();
}

#[test]
fn a_large_document_answers_hovers_while_it_is_analysed() {
    let outputs: Vec<_> =
        (0..30).map(|seed| (format!("n{seed}"), Node::opa100("", 1, seed).text())).collect();
    let mut editor = Editor::with(&format!("n0: PktDrop 18\n{}", interleaved(&outputs, 1)));
    assert!(editor.hover(0, 6).contains("**PktDrop**"));
    editor.client.shut_down();
}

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

#[test]
fn saved_settings_take_effect_and_broken_ones_name_their_line() {
    let mut editor = Editor::with(TEXT);
    let save = |editor: &mut Editor, name: &str, text: &str| {
        let changes =
            json!([{ "uri": LspClient::uri(&editor.scratch.write(name, text)), "type": 2 }]);
        editor.client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
    };
    assert_eq!(editor.marks().len(), 2);
    save(&mut editor, "hfilens.toml", "[[suppress]]\ncheck = 'link-stability'\n");
    assert_eq!(editor.marks().len(), 1);
    save(
        &mut editor,
        "counters_compiled.json",
        r#"{"counters": [{"name": "TxWords", "description": "Our words."}]}"#,
    );
    assert!(editor.hover(8, 3).contains("Our words."));
    save(&mut editor, "counters_compiled.json", "{\n\n\"counters\": oops}");
    assert!(
        editor.client.expect("window/showMessage")["message"]
            .as_str()
            .unwrap()
            .contains("counters_compiled.json:3: ")
    );
    assert!(editor.hover(8, 3).contains("words of 4 bytes"));
    editor.client.shut_down();
}

#[test]
fn a_document_past_the_limit_points_to_the_cli() {
    let mut editor = Editor::with(&format!("{}\n", "x".repeat(1023)).repeat(65 << 10));
    assert!(editor.client.diagnostics()[0]["message"].as_str().unwrap().contains("hfilens fleet"));
    editor.client.shut_down();
}

#[test]
fn a_malformed_message_does_not_end_the_server() {
    let mut editor = Editor::with(TEXT);
    editor.client.send("{not json");
    editor.client.edit(&editor.uri, 99_999, 1..5, "x");
    // Editors hold UTF-16, in which half of a pair is possible.
    editor.client.send(r#"{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:a","languageId":"hfi1stats","version":1,"text":"\ud83d"}}}"#);
    assert!(editor.hover(8, 3).contains("TxWords"));
    editor.client.wait_for(|message| message["params"]["uri"] == "untitled:a");
    editor.client.shut_down();
}

#[test]
fn a_collection_ends_when_it_is_cancelled_or_the_editor_goes_away() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (hung, mut editor) = (fleet.add_faulty_hosts(), Editor::with(TEXT));
    let request = json!({ "hosts": "hung", "folder": editor.scratch.path("dumps"), "sshConfig": fleet.config() });
    for is_cancelled in [true, false] {
        let id = editor.client.begin(
            "workspace/executeCommand",
            json!({ "command": "hfilens.collect", "arguments": [request] }),
        );
        eventually("the command starts", || is_running(&hung));
        if is_cancelled {
            assert!(editor.hover(8, 3).contains("TxWords"));
            editor.client.notify("$/cancelRequest", json!({ "id": id }));
            assert_eq!(editor.client.reply(id)["error"]["code"], -32800);
        } else {
            editor.client.close_input();
            eventually("the server exits", || editor.client.server.try_wait().unwrap().is_some());
        }
        eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
    }
}
