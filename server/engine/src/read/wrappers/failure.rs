//! The errors that ssh, pdsh, clush and the counter tools print in place of counters.

use hfilens_base::text::excerpt;

pub(super) struct Failure<'a> {
    /// The host list that the message itself names.
    pub(super) hosts: Option<&'a str>,
    pub(super) message: String,
}

/// Words in an error, and what to do about it.
const KNOWN: [(&str, &str); 13] = [
    (
        "mountpoint not found",
        "the hfi1 driver is not loaded; run `modprobe hfi1`, and check that the node has the adapter",
    ),
    ("Didn't find any devices in", "the driver found no adapter; read the kernel log"),
    ("Unable to open /sys/kernel/debug/hfi", "run hfi1stats as root"),
    ("ERROR: Bad Device", "run `mst start`, then give a device that `mst status -v` lists"),
    ("Bad Request: choose", "the script's first argument must be `set` or `query`"),
    ("iberror: failed", "run perfquery as root, on an active InfiniBand port"),
    ("sudo: a password is required", "allow the command in sudoers without a password"),
    ("Host key verification failed", "check the host's key, then update known_hosts"),
    ("Permission denied (", "check the user and the ssh key"),
    ("ssh: connect to host ", "check that the host is up"),
    ("ssh: Could not resolve hostname ", "check the host's name"),
    ("Connection closed by ", "try the host again"),
    ("Connection timed out during banner exchange", "check that the host is not hung"),
];

const TOOLS: [&str; 6] =
    ["hfi1stats", "opainfo", "opapmaquery", "perfquery", "ethtool", "pcc_counters.sh"];

pub(super) fn parse(line: &str) -> Option<Failure<'_>> {
    let failure =
        |hosts, advice: &str| Failure { hosts, message: format!("{} ({advice})", excerpt(line)) };
    let from_runner = line
        .strip_prefix("clush: ")
        .or_else(|| Some(line.strip_prefix("pdsh@")?.split_once(": ")?.1));
    if let Some(rest) = from_runner {
        let (label, _) = rest.split_once(": ")?;
        return Some(failure(Some(label.split(' ').next()?), "collect from this host again"));
    }
    if line.ends_with("not found")
        && TOOLS.iter().any(|tool| line.contains(&format!("{tool}: ")))
        && !line.contains("mountpoint")
    {
        return Some(failure(
            None,
            "install the tool, or use `hfilens collect`, which can read sysfs instead",
        ));
    }
    let (words, advice) = KNOWN.iter().find(|(words, _)| line.contains(words))?;
    let named = line
        .split_once(words)
        .filter(|_| words.starts_with("ssh: "))
        .and_then(|(_, rest)| rest.split([' ', ':']).next());
    Some(failure(named, advice))
}
