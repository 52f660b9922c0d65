//! Order, load, limits, and what clients can and cannot do.

use hfilens_testkit::{Node, interleaved};
use serde_json::json;

use super::{Editor, TEXT};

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
    let analyze = editor.begin("analyze", json!([editor.uri]));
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

const UNUSED_PORT1: &str = "n1: Port0,1:\nn1: TxPkt 0\nn1: RxPkt 0\nn1: Port0,2:\nn1: TxPkt 5\n\
                            n2: Port0,1:\nn2: TxPkt 7\n";

#[test]
fn a_client_that_announces_nothing_gets_the_plain_forms() {
    let mut editor = Editor::announcing(json!({}), UNUSED_PORT1);
    let hover = editor.ask_at("hover", 4, 5)["contents"].take();
    assert_eq!(hover["kind"], "plaintext");
    assert!(hover["value"].as_str().unwrap().starts_with("TxPkt = 5"), "{hover}");

    let symbols = editor.list("documentSymbol", |symbol| {
        let line = &symbol["location"]["range"]["start"]["line"];
        format!("{line} {} {}", symbol["containerName"], symbol["name"])
    });
    assert_eq!(
        symbols,
        ["0 null n1", "0 n1 hfi1_0:1", "3 n1 hfi1_0:2", "5 null n2", "5 n2 hfi1_0:1"]
    );

    let commands = editor.list("codeAction", |action| action["command"].to_string());
    assert_eq!(commands, ["hfilens.analyze", "hfilens.compare", "hfilens.collect"]);
    assert!(editor.refusal("dropPort1", json!([editor.uri])).contains("hfilens drop-port1"));
    assert!(!editor.client.has_received("workspace/applyEdit"));
    editor.client.shut_down();
}

#[test]
fn without_code_action_literals_an_edit_is_offered_as_a_command() {
    let mut editor =
        Editor::announcing(json!({ "workspace": { "applyEdit": true } }), UNUSED_PORT1);
    assert_eq!(editor.ask_at("codeAction", 0, 0)[0]["command"], "hfilens.dropPort1");
    assert_eq!(editor.execute("dropPort1", json!([editor.uri]))["result"]["dropped"], true);
    assert!(editor.client.has_received("workspace/applyEdit"));
    editor.client.shut_down();
}

#[test]
fn in_a_large_document_a_name_and_its_value_are_one_token() {
    let text: String =
        (0..100).map(|seed| Node::opa100(&format!("n{seed}"), 1, seed).dump()).collect();
    let mut editor = Editor::with(&format!("# host : first\nPort0,1:\nSwLinkDown 41\n{text}"));
    assert!(editor.tokens("semanticTokens/full").contains(&"2:0+13 warning".into()));
    editor.client.shut_down();
}
