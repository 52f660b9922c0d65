//! The catalogue and `hfilens.toml`.

use hfilens_testkit::LspClient;
use serde_json::json;

use super::{Editor, TEXT};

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
