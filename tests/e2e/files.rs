//! Encodings, folders, archives and captures.

use std::io::Write;
use std::os::unix::fs::symlink;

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
fn a_host_that_is_called_after_its_input_is_named_once() {
    let scratch = Scratch::new();
    let text = "NIC statistics:\n     rx_packets: 5\n     rx_vport_unicast_packets: 3\n";
    let input = std::fs::File::open(scratch.write("traffic", text)).unwrap();
    Run::of(scratch.command("analyze -").stdin(input)).says("error: stdin: no check has data");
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

#[test]
fn a_packing_that_is_not_read_is_named() {
    let scratch = Scratch::new();
    scratch.write("d/n1.hfi1stats", "SwLinkDown 1\n");
    scratch.write("d/inventory.xlsx", b"PK\x03\x04\0\0");
    scratch.run("fleet d").exits(0);
    scratch.write("d/n2.hfi1stats.xz", b"\xfd7zXZ\0\0\x04");
    scratch.write("d/n3.hfi1stats.bz2", b"BZh91AY&SY");
    scratch.write("d/rack2.tar.zst", b"\x28\xb5\x2f\xfd\0");
    scratch.write("d/rack3.ZIP", b"PK\x03\x04\0\0");
    scratch
        .run("fleet d")
        .exits(3)
        .prints("Missing: n[2-3]")
        .says("n2.hfi1stats.xz: n2: .xz files are not read")
        .says("`bzip2 -d`")
        .says("rack2.tar.zst: .zst files")
        .says("`unzip`");
    scratch.run("analyze d/inventory.xlsx").exits(2).says(".zip files are not read");
}

#[test]
fn a_linked_folder_is_read_once() {
    let scratch = Scratch::new();
    scratch.write("d/rack1/n1.hfi1stats", "SwLinkDown 1\n");
    scratch.write("elsewhere/n2.hfi1stats", "SwLinkDown 9\n");
    scratch.write("n3.hfi1stats", "SwLinkDown 9\n");
    for (target, link) in [
        ("../elsewhere", "d/rack2"),
        ("../elsewhere", "d/rack2-again"),
        ("rack1", "d/latest"),
        ("..", "d/up"),
        ("../d", "elsewhere/back"),
        ("/sys", "d/kernel"),
    ] {
        symlink(target, scratch.path(link)).unwrap();
    }
    let report = scratch.run("analyze d --format json").exits(0).json();
    let sources: Vec<_> =
        report["hosts"].as_array().unwrap().iter().map(|host| &host["source"]).collect();
    assert_eq!(sources, ["d/rack1/n1.hfi1stats", "d/rack2/n2.hfi1stats"]);
    assert_eq!(scratch.run("export d").exits(0).stdout.lines().count(), 3);

    symlink("/not/mounted", scratch.path("d/rack3")).unwrap();
    scratch.run("fleet d").exits(3).says("d/rack3: it is a link that cannot be followed");
}

#[test]
fn a_copy_of_sysfs_is_read_through_its_links() {
    let scratch = Scratch::new();
    let adapter = "n1/sys/devices/pci0/infiniband/mlx5_0";
    scratch.write(&format!("{adapter}/ports/1/counters/link_downed"), "9\n");
    std::fs::create_dir_all(scratch.path("n1/sys/class/infiniband")).unwrap();
    let target = "../../devices/pci0/infiniband/mlx5_0";
    symlink(target, scratch.path("n1/sys/class/infiniband/mlx5_0")).unwrap();
    symlink("../../../gone", scratch.path(&format!("{adapter}/device"))).unwrap();
    assert_eq!(scratch.run("analyze n1 --format line").exits(0).statuses(), "n1 warning");
}

#[test]
fn a_link_in_an_archive_gives_its_target_or_a_problem() {
    let archive = |links: &[(tar::EntryType, &str, &str)]| {
        let mut archive = tar::Builder::new(Vec::new());
        for path in ["./d/n1.hfi1stats", "./d/.old/n9.hfi1stats"] {
            let mut header = tar::Header::new_gnu();
            header.set_size(13);
            archive.append_data(&mut header, path, &b"SwLinkDown 9\n"[..]).unwrap();
        }
        for &(kind, path, target) in links {
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(kind);
            header.set_size(0);
            archive.append_link(&mut header, path, target).unwrap();
        }
        archive.into_inner().unwrap()
    };
    let (hard, symbolic) = (tar::EntryType::Link, tar::EntryType::Symlink);
    let scratch = Scratch::new();
    let links = [
        (symbolic, "d/e/n3.hfi1stats", "../n2.hfi1stats"),
        (hard, "d/n2.hfi1stats", "./d/n1.hfi1stats"),
        (symbolic, "latest", "d"),
    ];
    scratch.write("whole.tar", archive(&links));
    let statuses = scratch.run("analyze whole.tar --format line").exits(0).statuses();
    assert_eq!(statuses, "n1 warning, n3 warning, n2 warning");

    let links = [
        (hard, "d/n4.hfi1stats", "d/.old/n9.hfi1stats"),
        (symbolic, "d/n5.hfi1stats", "n5.hfi1stats"),
        (symbolic, "d/rack2", "/scratch/rack2"),
    ];
    scratch.write("lossy.tar", archive(&links));
    scratch.run("fleet lossy.tar").exits(3).prints("Missing: n[4-5]").says("d/rack2: it is a link");
}

#[test]
fn a_subfolders_suppression_covers_its_outliers() {
    let scratch = Scratch::new();
    let dump = |wait: u64| {
        format!(
            "Unit0:\nDcPrfClk 0\nPort0,1:\nTxWords 1000000000K\nRxWords 1000000000K\nTxWait {wait}\n"
        )
    };
    for number in 1..=5 {
        scratch.write(&format!("d/n{number}.hfi1stats"), dump(1000));
    }
    scratch.write("d/io/io1.hfi1stats", dump(50_000_000_000));
    let outliers = || scratch.run("fleet d --format json").exits(0).json()["outliers"].clone();
    assert_eq!(outliers()[0]["host"], "io1");
    scratch.write("d/io/hfilens.toml", "[[suppress]]\ncheck = 'credit-starvation'\n");
    assert_eq!(outliers(), serde_json::json!([]));
}

#[test]
fn a_log_in_a_folder_is_read_past_a_stray_nul() {
    let scratch = Scratch::new();
    let [first, second] = ["n1", "n2"].map(|host| Node::opa100(host, 1, 1).dump());
    scratch.write("logs/session.log", format!("{first}\0\n{second}"));
    scratch.run("analyze logs --format line").exits(0).prints("n1 ").prints("\nn2 ");
}
