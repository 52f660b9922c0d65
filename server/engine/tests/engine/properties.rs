//! Seeded properties of the reader.

use hfilens_engine::internal::{Document, Terms};
use hfilens_engine::{Catalog, Config, Dump, Format, Reader, Status, Style};
use hfilens_testkit::{Node, Row, interleaved};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

fn read_in_pieces(bytes: &[u8], size: usize) -> Dump {
    let mut reader = Reader::new(&Catalog::default());
    bytes.chunks(size).for_each(|piece| reader.feed(piece));
    reader.finish("input")
}

fn rows_of(dump: &Dump, host: &str) -> Vec<Row> {
    let [sample] = &dump.hosts.iter().find(|found| found.name == host).unwrap().samples[..] else {
        panic!("not one sample")
    };
    let mut blocks = vec![(None, None, &sample.driver)];
    for device in &sample.devices {
        blocks.push((device.name.clone(), None, &device.readings));
        blocks.extend(
            device.ports.iter().map(|port| (device.name.clone(), port.number, &port.readings)),
        );
    }
    let row = |(device, port, readings): (Option<String>, _, &hfilens_engine::Readings)| {
        readings
            .iter()
            .map(|reading| {
                (device.clone(), port, reading.name().to_owned(), reading.value().unwrap() as u64)
            })
            .collect::<Vec<_>>()
    };
    let mut rows: Vec<_> = blocks.into_iter().flat_map(row).collect();
    rows.sort();
    rows
}

fn random_node(host: &str, seed: u64) -> Node {
    (if seed.is_multiple_of(2) {
        Node::opa100(host, 1 + (seed / 2 % 2) as usize, seed)
    } else {
        Node::cn5000(host, seed)
    })
    .scrambled(seed)
}

/// The node in one of the tools' layouts, and the values that the layout keeps.
fn printed(node: &Node, layout: usize) -> (String, Vec<Row>) {
    let rounded = node
        .rows()
        .into_iter()
        .map(|(device, port, name, value)| (device, port, name, Node::rounded(value)))
        .collect();
    let files = |line: fn(&str, &str) -> String| {
        node.sysfs_files().iter().map(|(path, value)| line(path, value)).collect()
    };
    match layout {
        0..3 => (node.in_columns(layout + 1), rounded),
        3 => (node.json(), rounded),
        4 => (files(|path, value| format!("/sys/class/infiniband/{path}:{value}\n")), node.rows()),
        5 => (files(|path, value| format!("./{path}: {value}\n")), node.rows()),
        _ => (files(|path, value| format!("==> {path} <==\n{value}\n\n")), node.rows()),
    }
}

fn joined(outputs: &[(String, String)], way: usize, seed: u64) -> String {
    let each = |block: &dyn Fn(&str, &str) -> String| {
        outputs.iter().map(|(host, text)| block(host, text)).collect()
    };
    match way {
        0 => interleaved(outputs, seed),
        1 => each(&|host, text| format!("----------------\n{host}\n----------------\n{text}")),
        2 => each(&|host, text| format!("# host : {host}\n#\n{text}")),
        3 => each(&|host, text| {
            format!(
                "[root@{host} ~]# uptime\n 09:15 up 52 days, load average: 0.08\n[root@{host} ~]# show\n{text}"
            )
        }),
        _ => each(&|host, text| format!("me@head:~$ ssh {host} show\n{text}")),
    }
}

fn pasted(mut text: String, ways: [bool; 7]) -> String {
    let each_line = |text: &str, change: &dyn Fn(&str) -> String| {
        text.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    let changes: [&dyn Fn(&str) -> String; 7] = [
        &|text| {
            each_line(text, &|line| {
                line.split(' ')
                    .filter(|word| !word.is_empty())
                    .collect::<Vec<_>>()
                    .join(if line.contains("  ") { "\t" } else { " " })
            })
        },
        &|text| text.replace("Tx", "\x1b[01;31m\x1b[KTx\x1b[m\x1b[K"),
        &|text| text.replace(' ', "\u{a0}"),
        &|text| format!("Hi, rack 12\n```text\n{text}```\nCall me on 555 0100\n"),
        &|text| each_line(text, &|line| format!("> > {line}")),
        &|text| text.replace('\n', "\r\n"),
        &|text| format!("\u{feff}{text}"),
    ];
    for (change, _) in changes.iter().zip(ways).filter(|(_, is_used)| *is_used) {
        text = change(&text);
    }
    text
}

/// Pieces of every layout, which random bytes would never form.
const PIECES: [&str; 44] = [
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "             ",
    ":",
    ": ",
    "0",
    "7",
    "18446744073709551615",
    "4294967295",
    "K",
    "-",
    "Unit0:",
    "Port0,1:",
    "Port0,2:",
    "TxWait",
    "TxPkt",
    "DcGoodLTP",
    "CtxtsOpen",
    "+1 seconds:",
    "# host : ",
    "# uptime : ",
    "n1",
    "n[1-2]",
    "----------",
    "\x1b[m",
    "é",
    "\u{a0}",
    "> ",
    "\"",
    "{",
    "==> ",
    " <==",
    "link mlx5_0/1",
    "port_xmit_wait",
    ":....",
    "hfi1_0:1",
    "Link Quality:",
    "Xmit Data",
    "/ports/1/counters/",
    "$ ",
    "Port Number",
];

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn printing_then_reading_gives_the_same_values(seed: u64, columns in 0..3_usize, size in 1..5000_usize) {
        let (text, expected) = printed(&random_node("input", seed), columns);
        let dump = read_in_pieces(text.as_bytes(), size);
        prop_assert_eq!(&dump.problems, &[]);
        prop_assert!(rows_of(&dump, "input") == expected);
    }
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn wrapped_dumps_give_the_same_values(hosts in prop::collection::vec((any::<u64>(), 0..7_usize), 1..3), way in 0..5_usize, paste: [bool; 7], size in 1..5000_usize) {
        let nodes: Vec<_> = hosts.iter().zip(1..).map(|(&(seed, layout), number)| (format!("n{number}"), printed(&random_node("", seed), layout))).collect();
        let outputs: Vec<_> = nodes.iter().map(|(host, (text, _))| (host.clone(), text.clone())).collect();
        let dump = read_in_pieces(pasted(joined(&outputs, way, hosts[0].0), paste).as_bytes(), size);
        prop_assert_eq!(&dump.problems, &[]);
        prop_assert_eq!(dump.hosts.len(), nodes.len());
        for (host, (_, expected)) in &nodes {
            let rows = rows_of(&dump, host);
            prop_assert!(rows == *expected, "{:?}", rows.iter().zip(expected).find(|(a, b)| a != b));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn any_bytes_are_read_without_a_panic(bytes: Vec<u8>, size in 1..20_usize) {
        let (whole, in_pieces) = (read_in_pieces(&bytes, 1 << 20), read_in_pieces(&bytes, size));
        prop_assert!(!whole.hosts.is_empty() || !whole.problems.is_empty());
        prop_assert_eq!(whole.problems, in_pieces.problems);
    }

    #[test]
    fn any_jumble_is_judged_and_marked_within_its_lines(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..60)) {
        let text = pieces.concat();
        let document = Document::new([text.as_str()], "input", Terms::new(&Catalog::default(), &Config::default()));
        let plain = text.replace("\r\n", "\n");
        let lines: Vec<_> = plain.split(['\n', '\r']).collect();
        for (span, _) in document.tones(0..u32::MAX) {
            prop_assert!(lines[span.line as usize].get(span.start as usize..span.end as usize).is_some());
            document.hover(span.line, span.start, Format::Markdown);
        }
        let _ = (document.diagnostics().count(), document.outline(), document.folds(), document.port_verdicts(), document.hints(0..u32::MAX));
        prop_assert!(document.verdict().status != Status::Ok || document.pointers().is_empty());
        let report = document.full_report();
        prop_assert!(report.has_judged() || !report.problems.is_empty());
        report.render(Format::Text);
        crate::fleet(&text).render(Format::Text, &Style::default());
    }
}
