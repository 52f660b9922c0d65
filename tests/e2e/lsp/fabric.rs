//! A fabric tool's output, over the protocol.

use serde_json::json;

use super::{Editor, TEXT, span};

const TOPOLOGY: &str = "Switch 8 \"S-00aa000000000010\" # \"leaf\" base port 0 lid 1 lmc 0
[3] \"H-00aa000000000020\"[1](aa000000000021) # \"né1 mlx5_0\" lid 2 1xHDR

Ca 1 \"H-00aa000000000020\" # \"né1 mlx5_0\"
[1](aa000000000021) \"S-00aa000000000010\"[3] # lid 2 lmc 0 \"leaf\" lid 1 1xHDR
";

#[test]
fn a_definition_is_the_cables_other_end() {
    let mut editor = Editor::with(TOPOLOGY);
    assert_eq!(span(&editor.ask_at("definition", 1, 10)[0]["range"]), "4:0-4:19");
    assert_eq!(span(&editor.ask_at("definition", 4, 0)[0]["range"]), "1:0-1:3");
    assert_eq!(editor.ask_at("definition", 2, 0), json!([]));
    editor.open("n2.hfi1stats", TEXT);
    assert_eq!(editor.ask_at("definition", 2, 4), json!([]));
}

#[test]
fn a_bad_cable_is_marked_in_columns_of_utf16_and_has_its_verdict_and_report() {
    let mut editor = Editor::with(TOPOLOGY);
    assert_eq!(editor.marks(), ["1:65-1:70 2 cable-rate"]);
    assert!(editor.tokens("semanticTokens/full").contains(&"1:65+5 warning".into()));
    assert_eq!(editor.verdict()["status"], "warning");
    editor.click("1 of 1 cable needs action");
    assert!(editor.scratch.read("n1.analyzed.txt").contains("1 of 4 lanes"));
}
