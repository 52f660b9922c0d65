//! `-o` destroys nothing.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;

use hfilens_testkit::Node;

use crate::{HFILENS, Run, Scratch};

const DUMP: &str = "SwLinkDown 1\n";

fn shell(scratch: &Scratch, script: &str) -> Run {
    Run::of(Command::new("sh").args(["-c", script, HFILENS]).current_dir(scratch.path("")))
}

#[test]
fn nothing_that_was_read_is_written_over() {
    let scratch = Scratch::new();
    let kept = [
        ("d/n1.hfi1stats", DUMP),
        ("d/rack/n2.txt", DUMP),
        ("d/hfilens.toml", "# ours\n"),
        ("site.toml", "# ours\n"),
    ];
    for (name, text) in kept {
        scratch.write(name, text);
    }
    symlink("d/n1.hfi1stats", scratch.path("link")).unwrap();
    fs::hard_link(scratch.path("d/n1.hfi1stats"), scratch.path("second")).unwrap();
    for command in ["export d", "analyze d", "fleet d", "diff d d", "fleet d/rack --since d"] {
        for file in ["d/n1.hfi1stats", "d/rack/../rack/n2.txt", "link", "second", "site.toml"] {
            scratch.run(&format!("{command} --config site.toml -o {file}")).exits(2).says("input");
        }
        scratch.run(&format!("{command} -o d/hfilens.toml")).exits(2).says("your settings");
    }
    let dump = File::open(scratch.path("d/n1.hfi1stats")).unwrap();
    Run::of(scratch.command("export - -o d/n1.hfi1stats").stdin(dump)).exits(2).says("an input");
    for (name, text) in kept {
        assert_eq!(scratch.read(name), text);
    }
}

#[test]
fn a_file_that_the_shell_opened_keeps_what_it_has() {
    let scratch = Scratch::new();
    scratch.write("n1.hfi1stats", DUMP);
    let csv = scratch.run("export n1.hfi1stats").stdout;
    for (file, descriptor) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
        scratch.write("log", "before\n");
        let export = format!("\"$0\" export n1.hfi1stats -o {file}");
        shell(&scratch, &format!("({export}; echo after >&{descriptor}) {descriptor}>>log"))
            .exits(0);
        assert_eq!(scratch.read("log"), format!("before\n{csv}after\n"), "{file}");
    }
    assert_eq!(scratch.run("export n1.hfi1stats -o /dev/stdout").exits(0).stdout, csv);
}

/// The limit on a file's size ends the program with a signal, in the middle of its write.
#[test]
#[cfg(target_os = "linux")]
fn a_write_that_is_killed_leaves_the_old_file_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("n1.hfi1stats", Node::opa100("n1", 2, 1).dump());
    scratch.write("out/counters.csv", "old\n");
    let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" export n1.hfi1stats -o out/counters.csv";
    assert_ne!(shell(&scratch, script).status, 0);
    assert_eq!(scratch.read("out/counters.csv"), "old\n");
    assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 1);
}
