//! Text as people really save it gives the same as clean text, or a message that names the cause.

use hfilens_testkit::Node;

use crate::{dump, port, problems, rows};

const COUNTERS: &str = "/sys/class/infiniband/mlx5_0/ports/1/counters";

/// Two hosts' lines, turn about, each behind what `prefix` makes of its host's number.
fn turn_about(texts: [&str; 2], prefix: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    for (first, second) in texts[0].lines().zip(texts[1].lines()) {
        text += &format!("{}{second}\n{}{first}\n", prefix(2), prefix(1));
    }
    text
}

fn sorted(mut rows: Vec<String>) -> Vec<String> {
    rows.sort();
    rows
}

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

#[test]
fn hosts_behind_a_prefix_stay_apart() {
    let listing =
        |drops| format!("{COUNTERS}/link_downed:{drops}\n{COUNTERS}/port_rcv_packets:5\n");
    let ethtool = |errors| format!("NIC statistics:\n     rx_crc_errors_phy: {errors}\n");
    let node = |seed| Node::opa100("", 1, seed).text();
    for texts in [[listing(9), listing(1)], [ethtool(9), ethtool(1)], [node(1), node(2)]] {
        let texts = [texts[0].as_str(), &texts[1]];
        let clean = sorted(rows(&turn_about(texts, |number| format!("n{number}: "))));
        for (form, name) in [
            ("#: ", "rank "),
            (" #: ", "rank "),
            ("[#] ", "rank "),
            ("[1,#]<stdout>:", "rank "),
            ("[2026-04-26T09:15:03] #: ", "rank "),
            ("Apr 26 09:15:03 n# hfi[42]: ", "n"),
            ("Apr  6 09:15:03 n# root: ", "n"),
            ("2026-04-26T09:15:03.120+02:00 n# hfi[42]: ", "n"),
            ("Apr 26 09:15:03 head cron[7]: n#: ", "n"),
            ("09:15:03 n#: ", "n"),
            ("[pod/n#/rdma] ", "n"),
            ("n#  | ", "n"),
            ("n#\t", "n"),
        ] {
            let text = turn_about(texts, |number| form.replace('#', &number.to_string()));
            assert_eq!(problems(&text), [""; 0], "{form}");
            let named: Vec<_> = clean.iter().map(|row| row.replacen('n', name, 1)).collect();
            assert!(sorted(rows(&text)) == named, "{form}: {:?}", rows(&text).first());
        }
    }
}

#[test]
fn a_rank_takes_the_name_that_its_output_gives() {
    let text =
        "0: # host : n7\n1: n8\n0: Port0,1:\n1: Port0,1:\n1: TxPkt 6\n0: TxPkt 5\n2: Killed\n";
    assert_eq!(rows(text), ["n7 0 hfi1_0 1 TxPkt 5", "n8 0 hfi1_0 1 TxPkt 6"]);
    assert_eq!(problems(text), ["n1.txt:7: rank 2: no counters came from this host: Killed"]);
}

#[test]
fn line_numbers_from_grep_are_no_ranks() {
    let text = "31:     TxPkt             5\n32:     RxPkt             6\n40:Port0,2:\n41:     TxPkt             7\n";
    assert_eq!(rows(text), ["n1 0 hfi1_0 2 TxPkt 7", "n1 0 - - TxPkt 5", "n1 0 - - RxPkt 6"]);
}

#[test]
fn a_time_before_each_line_is_taken_off() {
    let text = Node::opa100("", 1, 1).text();
    for time in [
        "[2026-04-26 09:15:03] ",
        "2026-04-26T09:15:03Z ",
        "Apr 26 09:15:03 ",
        "09:15:03.120 ",
        "[  812.004711] ",
        "1777194903.120 ",
        "Sun Apr 26 09:15:03 UTC 2026: ",
    ] {
        let timed: String = text.lines().map(|line| format!("{time}{line}\n")).collect();
        assert_eq!(problems(&timed), [""; 0], "{time}");
        assert!(rows(&timed) == rows(&text), "{time}");
    }
    let sample =
        |second, drops| format!("2026-04-26T09:15:{second}Z {COUNTERS}/link_downed:{drops}\n");
    assert_eq!(port(&(sample(10, 5) + &sample(40, 9))).metrics.elapsed_seconds, Some(30.0));
}

#[test]
fn the_rest_of_a_log_raises_nothing() {
    let text = format!(
        "Apr 26 09:15:01 login1 sshd[9]: Connection closed by 192.0.2.7 port 50000\n\
         Apr 26 09:15:02 n2 kernel: eth0: link up\n\
         Apr 26 09:15:03 n2 hfi[42]: {COUNTERS}/link_downed:0\n"
    );
    assert_eq!(
        (rows(&text), problems(&text)),
        (vec!["n2 0 mlx5_0 1 link_downed 0".into()], vec![])
    );
}

#[test]
fn a_prefix_that_is_not_understood_is_named() {
    let listing = format!("{COUNTERS}/link_downed:0\n");
    for text in [listing.as_str(), "     TxPkt             5\n", "LinkDownedCounter:....5\n"] {
        let found = problems(&turn_about([text; 2], |number| format!("<node={number}> ")));
        assert!(matches!(&found[..], [only] if only.contains("`<node=")), "{found:?}");
    }
}

/// The text as a terminal of this width shows it.
pub(crate) fn wrapped(text: &str, width: usize) -> String {
    let mut shown = String::new();
    for line in text.lines() {
        for piece in line.as_bytes().chunks(width) {
            shown += &format!("{}\n", str::from_utf8(piece).unwrap());
        }
    }
    shown
}

#[test]
fn wrapped_lines_give_the_values_of_whole_ones() {
    let counters = [
        ("excessive_buffer_overrun_errors", 15_u64),
        ("port_rcv_remote_physical_errors", 0),
        ("link_downed", 3),
        ("port_rcv_data", 230_539_874_000_111),
        ("port_rcv_packets", 317_548_000_222),
        ("port_xmit_wait", 2_489_600_333),
    ];
    let lines = |form: &dyn Fn(&str, u64) -> String| -> String {
        counters.iter().map(|&(name, value)| form(name, value)).collect()
    };
    let grep = lines(&|name, value| format!("gpu-node-001: {COUNTERS}/{name}:{value}\n"));
    let head = lines(&|name, value| format!("==> {COUNTERS}/{name} <==\n{value}\n"));
    let perfquery = format!(
        "{0}: # Port counters: Lid 4 port 1\n{0}: PortRcvRemotePhysicalErrors:.....7\n\
         {0}: PortXmitData:....................4000000123\n",
        "gpu-node-001.rack12.cluster.example"
    );
    let rdma = "n7: link mlx5_0/1 rx_write_requests 123456789012 rx_read_requests 98765432101 \
        out_of_buffer 17 out_of_sequence 123456 duplicate_request 7 packet_seq_err 4321\n";
    let columns = "n7: Port0,1:\n\
        n7:          TxPkt    5000000123          RxPkt    6000000456        TxWords 700000000789K\n\
        n7:         TxWait     800000012     SwLinkDown             9        RxWords 900000000345K\n";
    for text in [&grep, &head, &perfquery, rdma, columns, &columns.replace("n7: ", "")] {
        let widths = if text == perfquery { 68..=90 } else { 60..=100 };
        for width in widths {
            let shown = wrapped(text, width);
            let (found, whole) = (rows(&shown), rows(text));
            if problems(&shown).iter().any(|problem| problem.contains("wrapped by a terminal")) {
                assert!(width != 80 && found.iter().all(|row| whole.contains(row)), "{shown}");
            } else {
                assert_eq!((found, problems(&shown)), (whole, vec![]), "{shown}");
            }
        }
    }
}

#[test]
fn a_number_on_a_line_of_its_own_joins_no_value_in_silence() {
    let row = format!("{COUNTERS}/link_downed:3\n");
    let found = problems(&format!("{row}1777194903\n"));
    assert!(
        found[0].starts_with("n1.txt:1: n1: `1777194903` on the next line may be"),
        "{found:?}"
    );
    // A wider row shows that nothing was wrapped.
    let text = format!("{COUNTERS}/link_error_recovery:0\n{row}1777194903\n");
    assert_eq!(problems(&text), [""; 0]);
    assert!(rows(&text).contains(&"n1 0 mlx5_0 1 link_downed 3".into()));
}

#[test]
fn the_output_of_diff_is_named_and_not_read() {
    let (old, new) = ("      TxPkt             5", "      TxPkt             6");
    for text in [
        format!("4c4\n< {COUNTERS}/link_downed:5\n---\n> {COUNTERS}/link_downed:6\n"),
        format!("< {old}\n> {new}\n"),
        format!(
            "--- a\n+++ b\n@@ -1,3 +1,3 @@\n Port0,1:\n       RxPkt             1\n-{old}\n+{new}\n"
        ),
        format!("{old}\t\t      |\t{new}\n"),
    ] {
        let found = problems(&text);
        assert!(matches!(&found[..], [only] if only.contains("output of diff")), "{found:?}");
        assert_eq!(rows(&text), [""; 0]);
    }
    let beside_a_dump = format!("2c2\n< mtu 4096\n---\n> mtu 2048\nPort0,1:\n{old}\n");
    assert_eq!((rows(&beside_a_dump).len(), problems(&beside_a_dump)), (1, vec![]));
}
