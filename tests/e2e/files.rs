//! Encodings, folders, archives and captures.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use hfilens_testkit::Node;

use crate::{Run, Scratch};

pub(crate) fn tgz(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, content) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, path, *content).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
fn encodings_and_standard_input_give_the_same_values() {
    let scratch = Scratch::new();
    let text = Node::opa100("nœud", 1, 1).dump();
    let expected = Run::of(
        scratch
            .command("export -")
            .stdin(std::fs::File::open(scratch.write("clean", &text)).unwrap()),
    )
    .exits(0)
    .stdout;
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    let forms = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        [b"caf\xe9\n", text.as_bytes()].concat(),
        gzip.finish().unwrap(),
    ];
    for form in forms {
        scratch.write("form", form);
        assert!(scratch.run("export form").exits(0).stdout == expected);
    }
}

#[test]
fn a_folder_gives_its_dumps_and_failures_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("d/rack/n1/hfi1stats", "SwLinkDown 1\n");
    scratch.write("d/n2.txt", "SwLinkDown 9\n");
    scratch.write("d/.history/old/n2.txt", "SwLinkDown 1\n");
    scratch.write("d/notes.md", "Call the vendor about rack 12\n");
    scratch.write("d/photo.png", [0x89, 0, 0, 0].repeat(1 << 19));
    for (command, format) in [
        ("analyze", "text"),
        ("analyze", "markdown"),
        ("analyze", "json"),
        ("fleet", "text"),
        ("fleet", "html"),
        ("fleet", "json"),
        ("export", "csv"),
        ("export", "json"),
    ] {
        scratch
            .run(&format!("{command} d/n2.txt --format {format} -o d/{command}-{format}"))
            .exits(0);
    }
    assert_eq!(scratch.run("analyze d --format line").exits(0).statuses(), "n2 warning, n1 ok");
    scratch.write("d/n3.hfi1stats", "");
    scratch.write("d/n4.txt", "bash: hfi1stats: command not found\n");
    scratch
        .run("analyze d")
        .exits(3)
        .says("n3.hfi1stats: n3: no counters")
        .says("n4.txt:1: n4: bash: hfi1stats: command not found");
    scratch.run("fleet d").prints("Missing: n[3-4]");
    scratch.write("empty/notes.md", "nothing\n");
    scratch.run("analyze empty").exits(2).says("no counter dumps");
}

#[test]
fn a_capture_is_one_host_whether_packed_or_not() {
    let dump = Node::opa100("", 1, 1).with(0, "TxPkt", 5_000_000_123).text();
    let members: [(&str, &[u8]); 7] = [
        ("tmp/capture77/hfi1stats", dump.as_bytes()),
        ("tmp/capture77/opainfo", b"hfi1_0:1  PortGID:0x1\n   Link Quality: 2 (Poor)\n"),
        ("tmp/capture77/opainfo-stats", b"opainfo: Failed to open port\n"),
        ("tmp/capture77/ethtool", b"NIC statistics:\n rx_crc_errors_phy: 9\n"),
        ("tmp/capture77/os_version", b"Linux n7 5.14.0 x86_64\n"),
        ("proc/uptime", b"4000000.25 1.0\n"),
        ("sys/class/infiniband/hfi1_0/ports/1/hw_counters/TxPkt", b"5000000123\n"),
    ];
    let scratch = Scratch::new();
    scratch.write("capture.tgz", tgz(&members));
    members
        .iter()
        .for_each(|(path, content)| drop(scratch.write(&format!("unpacked/{path}"), content)));
    for input in ["capture.tgz", "unpacked"] {
        let report = scratch.run(&format!("analyze {input} --format json")).exits(0).json();
        let ([host], [port]) = (
            &report["hosts"].as_array().unwrap()[..],
            &report["hosts"][0]["ports"].as_array().unwrap()[..],
        ) else {
            panic!("{report}")
        };
        assert_eq!((&host["host"], &host["uptime_s"]), (&"n7".into(), &4_000_000.25.into()));
        assert_eq!(port["metrics"]["tx_packets"], 5_000_000_123.0);
        assert!(port["findings"].to_string().contains("poor link quality"));
    }

    let fleet = tgz(&[
        ("n7/hostcapture.tgz", &tgz(&members)),
        ("n8/hostcapture/tmp/capture5/hfi1stats", b"SwLinkDown 1\n"),
        ("n9/hostcapture/tmp/capture5/os_version", b"Linux n9 5.14.0\n"),
    ]);
    scratch.write("fleet.all.tgz", fleet);
    assert_eq!(
        scratch.run("analyze fleet.all.tgz --format line").exits(3).statuses(),
        "n7 warning, n8 ok, n9 unknown"
    );
}

#[test]
fn a_damaged_archive_is_reported() {
    let scratch = Scratch::new();
    let archive = tgz(&[("n1.hfi1stats", Node::opa100("n1", 2, 1).dump().as_bytes())]);
    scratch.write("cut.tgz", &archive[..archive.len() / 2]);
    scratch.run("analyze cut.tgz").exits(2).says("cut.tgz: cannot be read");
}
