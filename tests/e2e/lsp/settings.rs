//! The catalogue and `hfilens.toml`.

use hfilens_testkit::{LspClient, Node};
use serde_json::json;

use super::{Editor, TEXT};
use crate::Scratch;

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
    assert!(editor.message().contains("counters_compiled.json:3: "));
    assert!(editor.hover(8, 3).contains("words of 4 bytes"));
    editor.client.shut_down();
}

fn catalog(words: &str) -> String {
    json!({ "counters": [{ "name": "TxWords", "description": words }] }).to_string()
}

#[test]
fn a_broken_file_is_reported_with_no_dump_open() {
    let scratch = Scratch::new();
    scratch.write("hfilens.toml", "\nhardware = oops\n");
    let mut client = LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), json!({}));
    let marked_lines = |client: &mut LspClient, name: &str| {
        let uri = LspClient::uri(&scratch.path(name));
        let published = client.wait_for(|message| message["params"]["uri"] == uri);
        let marks = published["params"]["diagnostics"].as_array().unwrap().iter();
        marks.map(|mark| mark["range"]["start"]["line"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(marked_lines(&mut client, "hfilens.toml"), [1]);

    for (text, lines) in [("oops = 1\n", vec![0]), ("", vec![])] {
        let uri = LspClient::uri(&scratch.write("rack/hfilens.toml", text));
        let changes = json!({ "changes": [{ "uri": uri, "type": 2 }] });
        client.notify("workspace/didChangeWatchedFiles", changes);
        assert_eq!(marked_lines(&mut client, "rack/hfilens.toml"), lines);
    }
    client.shut_down();
}

#[test]
fn each_root_of_a_workspace_has_its_own_catalogue() {
    let scratch = Scratch::new();
    for root in ["first", "second", "late"] {
        scratch.write(&format!("{root}/counters_compiled.json"), catalog(&format!("Of {root}.")));
    }
    let folder = |name: &str| json!({ "name": name, "uri": LspClient::uri(&scratch.path(name)) });
    let folders = ["first", "second", "bare"].map(folder);
    let late = folder("late");
    let params = json!({ "capabilities": {}, "workspaceFolders": folders });
    let client = LspClient::initialize(&mut scratch.command("lsp"), params);
    let mut editor = Editor::opening(client, scratch, TEXT);
    for (root, owner) in
        [("first", "first"), ("second", "second"), ("bare", "first"), ("late", "first")]
    {
        editor.open(&format!("{root}/n1.hfi1stats"), TEXT);
        assert!(editor.hover(8, 3).contains(&format!("Of {owner}.")), "{root}");
    }
    let event = json!({ "event": { "added": [late], "removed": [] } });
    editor.client.notify("workspace/didChangeWorkspaceFolders", event);
    assert!(editor.hover(8, 3).contains("Of late."));
    editor.client.shut_down();
}

#[test]
fn the_catalog_setting_names_a_file_and_can_change() {
    let scratch = Scratch::new();
    scratch.write("site/near.json", catalog("Near."));
    let elsewhere = Scratch::new();
    let far = elsewhere.write("far.json", catalog("Far."));
    let options = json!({ "catalog": "site/near.json" });
    let client = LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), options);
    let mut editor = Editor::opening(client, scratch, TEXT);
    assert!(editor.hover(8, 3).contains("Near."));

    for (path, words) in [(json!(far), "Far."), (json!("absent.json"), "words of 4 bytes")] {
        let settings = json!({ "settings": { "hfilens": { "catalog": path } } });
        editor.client.notify("workspace/didChangeConfiguration", settings);
        assert!(editor.hover(8, 3).contains(words));
    }
    assert!(editor.message().contains("absent.json"));
    editor.client.shut_down();
}

#[test]
fn nothing_that_is_judged_without_the_users_settings_passes_for_whole() {
    for broken in ["hfilens.toml", "counters_compiled.json"] {
        let scratch = Scratch::new();
        let dump = Node::opa100("n1", 1, 1).dump();
        scratch.write("n1.hfi1stats", &dump);
        scratch.write(broken, "[[[");
        let client = LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), json!({}));
        let mut editor = Editor::opening(client, scratch, &dump);
        editor.execute("analyze", json!([editor.uri]));
        let report = editor.scratch.read("n1.analyzed.txt");
        assert!(report.contains("Verdict  : incomplete") && report.contains(broken), "{report}");
        let folder = LspClient::uri(&editor.scratch.path(""));
        assert!(editor.refusal("fleet", json!([folder])).contains(broken));
        editor.client.shut_down();
    }
}
