//! The errors that ssh, pdsh, clush and the counter tools print in place of counters.

use hfilens_base::ssh::SshError;
use hfilens_base::text::excerpt;

use crate::read::failures::Stage;
use crate::read::programs::{self, Program};

pub(super) struct Failure<'a> {
    pub(super) stage: Stage,
    /// The host, or the list of hosts, that the message itself names.
    pub(super) hosts: Option<&'a str>,
    /// pdsh or clush says it, and so names the host as the user did.
    pub(super) is_from_runner: bool,
    pub(super) message: String,
}

const AS_ROOT: &str = "run it as root";
const CHECK_ADAPTER: &str =
    "this adapter was not read; check that it is present, and read the kernel log";

/// Words in a tool's error, and what to do about it.
const KNOWN: [(&str, Stage, &str); 14] = [
    (
        "mountpoint not found",
        Stage::Reading,
        "the hfi1 driver is not loaded; run `modprobe hfi1`, and check that the node has the adapter",
    ),
    (
        "Didn't find any devices in",
        Stage::Reading,
        "the driver found no adapter; read the kernel log",
    ),
    ("Unable to open /sys/kernel/debug/hfi", Stage::Starting, "run hfi1stats as root"),
    (
        "ERROR: Bad Device",
        Stage::Starting,
        "run `mst start`, then give a device that `mst status -v` lists",
    ),
    (
        "Bad Request: choose",
        Stage::Starting,
        "the script's first argument must be `set` or `query`",
    ),
    (
        "sudo: a password is required",
        Stage::Starting,
        "allow the command in sudoers without a password",
    ),
    (
        "failed: perfextquery",
        Stage::Reading,
        "the port has no extended (64-bit) counters, or did not answer; plain `perfquery` reads the narrow ones",
    ),
    (
        "-E- Failed to open device",
        Stage::Reading,
        "run it as root, on a device that `ibstat -l` lists",
    ),
    ("read kernel buffer failed", Stage::Starting, "run dmesg as root"),
    ("iberror: ", Stage::Reading, "run it as root, on an active InfiniBand port"),
    ("ibpanic: ", Stage::Reading, CHECK_ADAPTER),
    ("Fatal error:  ", Stage::Reading, CHECK_ADAPTER),
    ("Cannot get stats", Stage::Reading, "ethtool did not read this interface; check its name"),
    (
        "no stats available",
        Stage::Reading,
        "this interface's driver has no counters; check its name",
    ),
];

/// After a tool's own name, any of these makes a message an error.
const ERROR_WORDS: [&str; 8] =
    ["cannot ", "can't ", "could not ", "error", "fail", "invalid ", "no ", "unable "];

pub(super) fn parse(line: &str) -> Option<Failure<'_>> {
    // A report in JSON quotes such errors.
    if line.starts_with('"') {
        return None;
    }
    let failure = |stage, advice: &str| Failure {
        stage,
        hosts: None,
        is_from_runner: false,
        message: format!("{} ({advice})", excerpt(line)),
    };
    if let Some(hosts) = hosts_of_runner(line) {
        let failure = failure(Stage::Reaching, "collect from this host again");
        return Some(Failure { hosts: Some(hosts), is_from_runner: true, ..failure });
    }
    if let Some(error) = SshError::in_paste(line) {
        return Some(Failure {
            hosts: host_of_ssh(line),
            ..failure(Stage::Reaching, error.explanation())
        });
    }
    if let Some(&(_, stage, advice)) = KNOWN.iter().find(|(words, ..)| line.contains(words)) {
        return Some(failure(stage, advice));
    }

    let said = after_a_tools_name(line)?.to_ascii_lowercase();
    if said.ends_with("not found") || said == "no such file or directory" {
        Some(failure(
            Stage::Starting,
            "install the tool, or use `hfilens collect`, which can read sysfs instead",
        ))
    } else if said.contains("permission denied") || said.contains("not permitted") {
        Some(failure(Stage::Starting, AS_ROOT))
    } else if ERROR_WORDS.iter().any(|word| said.contains(word)) {
        Some(failure(
            Stage::Reading,
            "what the tool should have printed was not checked; run it again",
        ))
    } else {
        None
    }
}

/// The hosts of `clush: n[1-2] (2): …`, `pdsh@head: n1: …` or `srun: error: n1: …`.
fn hosts_of_runner(line: &str) -> Option<&str> {
    let rest = match line.strip_prefix("pdsh@") {
        Some(rest) => rest.split_once(": ")?.1,
        None => line.strip_prefix("clush: ").or(line.strip_prefix("srun: error: "))?,
    };
    let (label, _) = rest.split_once(": ")?;
    match label.split_once(' ') {
        Some((hosts, count)) if count.starts_with('(') => Some(hosts),
        Some(_) => None,
        None => Some(label),
    }
}

/// The host of `ssh: connect to host n1 port 22: …` or `ssh: Could not resolve hostname n1: …`.
fn host_of_ssh(line: &str) -> Option<&str> {
    let mut words = line.strip_prefix("ssh: ")?.split([' ', ':']);
    words.find(|word| matches!(*word, "host" | "hostname"))?;
    words.next()
}

/// What follows `TOOL: `, which a shell may have put its own name before.
fn after_a_tools_name(line: &str) -> Option<&str> {
    let mut rest = line;
    while let Some((speaker, said)) = rest.split_once(": ") {
        if !speaker.contains(' ')
            && matches!(
                programs::named(speaker),
                Some(Program::Read | Program::Fabric | Program::Unread)
            )
        {
            return Some(said);
        }
        rest = said;
    }
    None
}
