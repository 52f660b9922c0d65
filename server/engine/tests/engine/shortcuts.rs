//! The reader's quick ways, which compare a host's rows with the last host's, change no result.

use hfilens_engine::internal::{Document, Terms, Vocabulary};
use hfilens_engine::{Catalog, Config, Reader, export_csv, resolve};
use hfilens_testkit::{Node, interleaved};
use itertools::Itertools;
use proptest::prelude::*;

use crate::properties::seeded;

/// Every value and every problem, from a reader that has been through these inputs before.
fn read_after(earlier: &[&str], text: &str, piece_bytes: usize) -> (String, Vec<String>) {
    let mut reader = Reader::new(&Catalog::default());
    for text in earlier {
        reader.feed(text.as_bytes());
        reader.finish_input("earlier");
    }
    for piece in text.as_bytes().chunks(piece_bytes) {
        reader.feed(piece);
    }
    let fabric = resolve(vec![reader.finish_input("input")]);
    let mut csv = Vec::new();
    export_csv(&fabric, &mut csv).unwrap();
    (String::from_utf8(csv).unwrap(), fabric.problems.iter().map(ToString::to_string).collect())
}

/// A space at the end of a line means nothing, and keeps the line off every quick way.
fn read_slowly(text: &str) -> (String, Vec<String>) {
    read_after(&[], &text.replace('\n', " \n"), usize::MAX)
}

fn damaged(text: &str, damages: &[(usize, usize)]) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    for &(place, kind) in damages {
        let place = 1 + place % (lines.len() - 1);
        let (above, line) = (lines[place - 1].clone(), lines[place].clone());
        let Some(before_value) = line.strip_suffix("             0") else { continue };
        match kind {
            0 => drop(lines.remove(place)),
            1 => lines.insert(place, above),
            2 => lines.swap(place - 1, place),
            3 => lines[place] = format!("{before_value}    4294967295"),
            4 => lines[place] = format!("{before_value}           1x0"),
            5 => lines[place] = format!("{before_value}      1234567K"),
            6 => lines[place] = format!("{before_value}Z            7"),
            _ => lines.insert(place, "Port7,1:".into()),
        }
    }
    lines.join("\n") + "\n"
}

fn damages() -> impl Strategy<Value = Vec<(usize, usize)>> {
    prop::collection::vec((0..2000_usize, 0..8_usize), 0..4)
}

/// Half of the dumps have one, as those that are collected do.
fn columns() -> impl Strategy<Value = usize> {
    prop_oneof![Just(1), 2..5_usize]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_dump_reads_the_same_after_any_others(
        seed in any::<u64>(),
        columns in columns(),
        damages in damages(),
        earlier_damages in damages(),
        piece_bytes in prop_oneof![Just(usize::MAX), 1000..30_000_usize],
    ) {
        let usual = Node::opa100("n1", 2, seed).dump();
        let odd = damaged(&usual, &earlier_damages);
        let other_model = Node::cn5000("n2", seed).dump();
        let node = Node::opa100("n3", 2, !seed);
        let text = damaged(&(node.header() + &node.in_columns(columns)), &damages);
        let (expected_values, expected_problems) = read_slowly(&text);
        for earlier in [[&*usual, &usual], [&usual, &odd], [&other_model, &other_model]] {
            let (values, problems) = read_after(&earlier, &text, piece_bytes);
            let mut rows = values.lines().zip_longest(expected_values.lines());
            prop_assert_eq!(rows.find(|row| row.as_ref().left() != row.as_ref().right()), None);
            prop_assert_eq!(&problems, &expected_problems);
        }
    }

    #[test]
    fn labels_of_any_lengths_keep_their_rows(
        seed in any::<u64>(),
        columns in columns(),
        damages in damages(),
    ) {
        // Some differ only in their length or their middle.
        let hosts = ["n1", "n111", "n1111", "node1111", "node11111", "cluster-a-node-001", "cluster-b-node-001"];
        let mut outputs = Vec::new();
        for (number, host) in (0..).zip(hosts) {
            let text = Node::opa100(host, 1, seed ^ number).in_columns(columns);
            outputs.push((host.to_owned(), damaged(&text, &damages)));
        }
        let earlier = Node::opa100("n0", 1, seed).dump();
        let (values, _) = read_after(&[&earlier], &interleaved(&outputs, seed), usize::MAX);
        for (host, text) in &outputs {
            let (alone, _) = read_slowly(&format!("# host : {host}\n{text}"));
            let own = values.lines().filter(|row| row.starts_with(&format!("{host},")));
            prop_assert!(own.eq(alone.lines().skip(1)), "{host}");
        }
    }
}

#[test]
fn a_labelled_row_that_is_wrapped_between_two_cells_keeps_its_host() {
    let node = Node::opa100("n1", 1, 1);
    let whole: String = node.in_columns(3).lines().map(|row| format!("n1: {row}\n")).collect();
    // The terminal has room for just two of a unit's three cells.
    let width = "n1: ".len() + 2 * 46 + 1;
    let wrapped = crate::pastes::wrapped(&whole, width);
    assert!(wrapped.lines().any(|line| line.starts_with(' ') && line.len() == 47));
    assert!(read_after(&[&node.dump()], &wrapped, usize::MAX) == read_slowly(&whole));
}

#[test]
fn a_name_that_comes_twice_in_a_row_of_cells_is_reported() {
    let cell = |name: &str, value: u32| format!("{name:>9} {value:>13}");
    let first = [cell("TxPkt", 1), cell("RxPkt", 2), cell("TxPkt", 3)].join(" ");
    // By now the reader expects each of the two names after the other.
    let second = [cell("RxPkt", 4), cell("TxPkt", 5), cell("RxPkt", 6)].join(" ");
    let (_, problems) = read_after(&[], &format!("Port0,1:\n{first}\nPort1,1:\n{second}\n"), 999);
    assert!(problems.concat().contains("RxPkt appears twice"), "{problems:?}");
}

#[test]
fn an_unknown_row_out_of_line_does_not_swallow_the_next() {
    let text = format!("Unit0:\n{:>32} {:>12} \n{:>32} {:>13} \n", "RxNewErr", 7, "RxLenErr", 3);
    assert_eq!(crate::rows(&text), ["n1 0 hfi1_0 - RxNewErr 7", "n1 0 hfi1_0 - RxLenErr 3"]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_document_is_the_same_after_any_earlier_version(
        seed in any::<u64>(),
        columns in columns(),
        damages in damages(),
        earlier_damages in damages(),
    ) {
        let (catalog, config, vocabulary) = (Catalog::default(), Config::default(), Vocabulary::default());
        let fresh = Terms::new(&catalog, &config);
        let knowing = Terms { vocabulary: Some(&vocabulary), ..fresh };
        let node = Node::opa100("n1", 1, seed);
        let dump = node.header() + &node.in_columns(columns);
        Document::new([&*damaged(&dump, &earlier_damages)], "n1", knowing);

        let text = damaged(&dump, &damages);
        let shown = |terms| {
            let document = Document::new([&*text], "n1", terms);
            let messages: Vec<_> = document.diagnostics().map(|found| (found.spans, found.message)).collect();
            (document.tones(0..u32::MAX), messages)
        };
        prop_assert!(shown(knowing) == shown(fresh));
    }
}
