//! Input past a limit is refused within 20 s of processor time and 1 GiB of address space.

use std::io::Write;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::tgz;
use crate::{HFILENS, Run, Scratch};

fn capped(scratch: &Scratch, script: &str) -> Run {
    let script = format!("ulimit -t 20; ulimit -v 1048576; {script}");
    // Each thread reserves address space, so their number must not follow the machine's.
    Run::of(
        Command::new("sh")
            .args(["-c", &script, HFILENS])
            .env("RAYON_NUM_THREADS", "2")
            .current_dir(scratch.path("")),
    )
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn tar_header(path: &str, size: u64) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.set_path(path).unwrap();
    header.set_size(size);
    header.set_cksum();
    header.as_bytes().into()
}

#[test]
fn an_endless_line() {
    capped(&Scratch::new(), r#"tr '\0' x </dev/zero | "$0" analyze -"#)
        .exits(2)
        .says("stdin:1: the line is longer than the limit of 1 MiB");
}

#[test]
fn a_file_or_member_beyond_4_gib() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("sparse")).unwrap().set_len(5 << 30).unwrap();
    scratch.write("huge.tgz", gzip(&tar_header("hfi1stats", 5 << 30)));
    for input in ["sparse", "huge.tgz"] {
        capped(&scratch, &format!(r#""$0" analyze {input}"#)).exits(2).says("limit of 4 GiB");
    }
}

#[test]
fn an_archive_that_unpacks_to_far_more_than_its_size() {
    let scratch = Scratch::new();
    // gzip streams may follow one another, which makes 3 GiB of zeros quick to build.
    scratch.write(
        "bomb.tgz",
        [gzip(&tar_header("core", 3 << 30)), gzip(&vec![0; 1 << 20]).repeat(3 << 10)].concat(),
    );
    capped(&scratch, r#""$0" analyze bomb.tgz"#).exits(2).says("200 times its size");
}

#[test]
fn archives_nested_three_deep() {
    let scratch = Scratch::new();
    let two = tgz(&[("inner.tgz", &tgz(&[("n1.hfi1stats", b"SwLinkDown 1\n")]))]);
    scratch.write("two.tgz", &two);
    scratch.write("three.tgz", tgz(&[("two.tgz", &two)]));
    capped(&scratch, r#""$0" analyze two.tgz"#).exits(0);
    capped(&scratch, r#""$0" analyze three.tgz"#)
        .exits(2)
        .says("nested deeper than the limit of 2");
}

#[test]
fn a_value_beyond_64_bits() {
    let scratch = Scratch::new();
    scratch.write("n1", format!("Port0,1:\nSwLinkDown 1\nTxPkt {}\n", "9".repeat(500_000)));
    let run =
        capped(&scratch, r#""$0" analyze n1"#).exits(3).says("n1:3: ").says("limit of 64 bits");
    assert!(run.stderr.len() < 400);
}

#[test]
fn a_flood_of_headings() {
    capped(&Scratch::new(), r#"yes Unit0: | head -n 700000 | "$0" analyze -"#)
        .exits(2)
        .says("limit of 500,000 sections");
}

#[test]
fn a_flood_of_sweeps() {
    capped(&Scratch::new(), r#"yes 'Link Summary' | head -n 3000000 | "$0" analyze -"#)
        .exits(2)
        .says("limit of 20,000 runs of fabric tools");
}

#[test]
fn one_counter_line_again_and_again() {
    for line in ["TxPkt 1", "symbol_error:1", "Link Quality: 5"] {
        let script = format!(r#"yes '{line}' | head -c 8000000 | "$0" analyze -"#);
        capped(&Scratch::new(), &script).exits(2).says("more than the limit of");
    }
}

#[test]
fn a_host_list_beyond_100_000() {
    capped(&Scratch::new(), r#""$0" collect 'n[1-9999999999]' --out dumps"#)
        .exits(2)
        .says("limit of 100,000 hosts");
}
