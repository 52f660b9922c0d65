//! Text as people really save it gives the same as clean text, or a message that names the cause.

use crate::{dump, problems, rows};

#[test]
fn a_header_is_read_in_any_letter_case_and_any_sure_form_of_date() {
    let text = "# Host : n7\n# COLLECTED : Sun Apr 26 11:15:03 CEST 2026\n# Uptime: 50 s\nPort0,1:\nTxPkt 5\n";
    let host = dump(text).hosts.remove(0);
    let sample = &host.samples[0];
    assert_eq!(
        (host.name.as_str(), sample.collected_unix_s(), sample.uptime_s),
        ("n7", Some(1_777_194_903), Some(50.0))
    );
    assert!(problems(&text.replace("CEST", "IST"))[0].contains("an unambiguous zone"));
}

#[test]
fn headings_and_names_are_read_in_any_letter_case() {
    let text = "Unit0:\nRxICrcErr 3\nPort0,1:\nSwLinkDown 9\n# Port counters: Lid 4 port 2\nSymbolErrorCounter:....7\n";
    assert_eq!(rows(text).len(), 3);
    assert_eq!(rows(&text.to_lowercase()), rows(text));
    assert_eq!(rows(&text.to_uppercase()), rows(text));
}

#[test]
fn a_missing_final_newline_is_no_cut() {
    // The value of TxWords happens to end where the tool would end it.
    for gap in ["\t", " "] {
        let text = format!("Port0,1:\nRxPkt{gap}5\nTxWords{gap}123456789012K\nTxPkt{gap}7");
        assert_eq!(problems(&text), [""; 0]);
        assert_eq!(rows(&text)[2], "n1 0 hfi1_0 1 TxPkt 7");
    }
}
