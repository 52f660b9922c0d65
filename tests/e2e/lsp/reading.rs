//! What an editor shows of a dump.

use hfilens_testkit::{Node, interleaved, pcc_query, perfquery_extended};
use serde_json::json;

use super::{Editor, TEXT, span};

#[test]
fn colours_follow_the_values() {
    let mut editor = Editor::with(TEXT);
    let tokens = editor.tokens("semanticTokens/full");
    for token in [
        "0:0+11 comment",
        "1:0+6 heading",
        "2:2+9 note",
        "2:12+1 note",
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
    editor.client.edit(&editor.uri, 2, 0..99, "  RxRbufDataUncErr 1");
    assert!(editor.tokens("semanticTokens/full").contains(&"2:2+16 error".into()));
    editor.client.shut_down();
}

#[test]
fn findings_hovers_hints_and_lenses_explain_the_port() {
    let mut editor = Editor::with(TEXT);
    assert_eq!(editor.marks(), ["9:2-9:14 2 link-stability", "2:2-2:13 4 packet-errors"]);
    assert!(editor.hover(8, 12).contains("824,762,647,032,000 → 3.299 PB"));
    assert!(editor.hover(7, 2).contains("link drops (1 warning, 1 note"));
    assert_eq!(editor.hover(0, 3) + &editor.hover(500, 500), "");
    assert_eq!(
        editor.list("inlayHint", |hint| format!("{} {}", hint["position"]["line"], hint["label"])),
        ["8 3.299 PB"]
    );
    let lenses = editor.placed_lenses();
    let of_port = lenses.last().unwrap();
    assert!(of_port.starts_with("7 ⚠ hfi1_0:1: link drops") && of_port.ends_with("3.299 PB sent"));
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
fn wrapped_text_is_marked_at_its_own_columns() {
    let mut editor = Editor::with(
        "# 😀\n>\u{a0}n1: Port0,1:\n> n2: Port0,1:\n> n1:\u{a0}\x1b[1mSw\x1b[mLinkDown\u{a0}9\n> n2: SwLinkDown\u{a0}\x1b[1m9\n> n3: Killed\n",
    );
    assert_eq!(
        editor.marks(),
        ["3:10-3:25 2 link-stability", "4:6-4:22 2 link-stability", "5:0-5:12 2 unreadable"]
    );
    assert!(editor.lenses().last().unwrap().contains("n2 hfi1_0:1"));
    assert!(editor.tokens("semanticTokens/full").starts_with(&[
        "0:0+4 comment".into(),
        "1:2+2 label".into(),
        "1:6+8 heading".into()
    ]));
    editor.client.shut_down();
}

#[test]
fn a_finding_is_said_once_wherever_the_pointer_is() {
    let text =
        "Unit0:\nDcGoodLTP 8437500000K\nDcTotCrc 90000000\nDcCrcLn2 90000000\nPort0,1:\nTxPkt 5\n";
    let mut editor = Editor::with(text);
    let [found] = &editor.client.diagnostics()[..] else { panic!("not one diagnostic") };
    assert_eq!(span(&found["range"]), "2:0-2:17");
    assert_eq!(span(&found["relatedInformation"][0]["location"]["range"]), "3:0-3:17");
    assert!(found["message"].as_str().unwrap().contains("reseat"));

    let underlined = editor.hover(2, 3);
    assert!(underlined.starts_with("**DcTotCrc** = 90,000,000"), "{underlined}");
    assert!(underlined.contains("arrived damaged") && !underlined.contains("reseat"));
    assert_eq!(editor.hover(3, 3).matches("reseat").count(), 1);
    assert_eq!(editor.hover(4, 3).matches("reseat").count(), 1);
    editor.client.shut_down();

    let mut editor = Editor::announcing(json!({}), text);
    assert_eq!(editor.client.diagnostics()[0].get("relatedInformation"), None);
    editor.client.shut_down();
}

#[test]
fn a_finding_that_the_editor_does_not_underline_is_in_the_hover() {
    let text: String =
        (0..501).map(|host| format!("n{host}: Port0,1:\nn{host}: SwLinkDown 9\n")).collect();
    let mut editor = Editor::with(&text);
    assert!(!editor.hover(999, 9).contains("reseat"));
    assert!(editor.hover(1001, 9).contains("reseat"));
    editor.client.shut_down();
}

#[test]
fn a_hover_is_titled_with_the_name_as_printed() {
    let text = perfquery_extended(900, 0);
    let mut editor = Editor::with(&text);
    let line = text.lines().position(|line| line.starts_with("PortXmitData")).unwrap();
    let hover = editor.hover(line, 3);
    assert!(hover.starts_with("**PortXmitData** (`port_xmit_data`) = 900"), "{hover}");
    editor.client.shut_down();
}

#[test]
fn a_row_of_columns_has_one_short_hint() {
    let mut editor = Editor::with(
        "Unit0:\nDcTotCrc 0\nPort0,1:\nTxWords 1000000K RxWords 2000000K\nTxPkt 5000K SwLinkDown 0\n",
    );
    let hints = editor.list("inlayHint", |hint| format!("{} / {}", hint["label"], hint["tooltip"]));
    assert_eq!(hints[0], "← 4.000 GB | 8.000 GB / TxWords: 4.000 GB; RxWords: 8.000 GB");
    assert_eq!(hints[1..], ["← 5.00e6 / TxPkt: 5 million packets"]);
    editor.client.shut_down();
}

#[test]
fn hexadecimal_values_are_given_in_decimal() {
    let query = pcc_query(&[("PCC_CNP_COUNT", 0x1200), ("HANDLED_SXW_EVENTS", 0)]);
    let mut editor = Editor::with(&query);
    assert_eq!(editor.hints(), ["= 4,608"]);
    editor.client.shut_down();
}

#[test]
fn in_an_interleaved_log_each_problem_is_under_its_own_host() {
    let outputs = [("n1", 0), ("n2", 9), ("n3", 0), ("n4", 7)].map(|(host, drops)| {
        (host.to_owned(), Node::opa100("", 1, 1).with(0, "SwLinkDown", drops).text())
    });
    let one_after_another =
        outputs.iter().map(|output| interleaved(std::slice::from_ref(output), 1));
    for log in [interleaved(&outputs, 1), interleaved(&outputs, 2), one_after_another.collect()] {
        let mut lines: Vec<_> = log.lines().map(str::to_owned).collect();
        lines.insert(2, "n5: ssh: connect to host n5 port 22: Connection refused".into());
        let mut editor = Editor::with(&(lines.join("\n") + "\n"));
        let outline = editor.ask_at("documentSymbol", 0, 0);
        let hosts_at = |line: u64| {
            let mut hosts = Vec::new();
            for host in outline.as_array().unwrap() {
                let [first, last] =
                    ["start", "end"].map(|end| host["range"][end]["line"].as_u64().unwrap());
                if (first..=last).contains(&line) {
                    hosts.push(host["name"].as_str().unwrap());
                }
            }
            hosts
        };
        let mut counted_under = Vec::new();
        for found in editor.client.diagnostics().iter().filter(|found| found["severity"] == 2) {
            counted_under
                .push(hosts_at(found["range"]["start"]["line"].as_u64().unwrap()).join("+"));
        }
        counted_under.sort();
        assert_eq!(counted_under, ["", "n2", "n4"]);
        for (number, line) in (0..).zip(&lines) {
            assert!(hosts_at(number).iter().all(|host| line.starts_with(host)), "{line}");
        }
        let mut listed = editor.list("documentSymbol", |host| host["name"].to_string());
        listed.sort();
        listed.dedup();
        assert_eq!(listed, ["n1", "n2", "n3", "n4"]);
        editor.client.shut_down();
    }
}
