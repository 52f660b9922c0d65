//! The script that a node runs, with this collection's settings.

use std::time::Duration;

use anyhow::ensure;

use crate::attachment::Port;
use crate::options::{Options, Pcc};

const BODY: &str = concat!(
    include_str!("remote/sections.sh"),
    include_str!("remote/sysfs.sh"),
    include_str!("remote/omni_path.sh"),
    include_str!("remote/connectx.sh"),
    include_str!("remote/kernel_log.sh"),
    include_str!("remote/fabric.sh"),
    include_str!("remote/main.sh"),
);

/// Of the timeout. A node gives up what it can do without once it has used this much; the rest is
/// for logging in and sending the reply.
const SHARE_FOR_SAMPLES: f64 = 0.67;

pub(crate) enum Task<'a> {
    Counters,
    /// The counters again for each line on standard input.
    Watch,
    MstDevices,
    Sweep(&'a Port),
}

pub(crate) struct Script {
    pub(crate) text: String,
    /// Starts every line that the script itself prints. It is random, so no banner can hold it.
    pub(crate) marker: String,
    /// For one host, from connecting to its last line. In a watch, for each sample.
    pub(crate) deadline: Duration,
}

impl Script {
    /// Also refuses any option that ssh or the node's tools could take for a flag.
    pub(crate) fn new(task: Task<'_>, options: &Options) -> anyhow::Result<Self> {
        check(options)?;
        let marker = format!("@hfilens-{:016x}", fastrand::u64(..));
        let (samples, interval) = match options.interval {
            Some(interval) => (2, interval.as_secs_f64().to_string()),
            None => (1, String::new()),
        };
        let (task, timeout, port) = match task {
            Task::Counters => ("counters", options.timeout, None),
            Task::Watch => ("watch_counters", options.timeout, None),
            Task::MstDevices => ("mst_devices", options.timeout, None),
            Task::Sweep(port) => ("sweep", options.fabric_timeout * samples, Some(port)),
        };
        let deadline = timeout + options.interval.unwrap_or_default();
        let allowance = options.timeout.mul_f64(SHARE_FOR_SAMPLES) / samples;
        let pcc = options.pcc.as_ref();
        let settings = [
            ("marker", marker.as_str()),
            ("task", task),
            ("deadline", &(deadline.as_secs() + 1).to_string()),
            ("allowance", &allowance.as_secs().to_string()),
            ("sudo", if options.sudo { "sudo -n" } else { "" }),
            ("is_quick", if options.is_quick { "yes" } else { "" }),
            ("interval", &interval),
            ("pcc_device", pcc.map_or("", |pcc| &pcc.device)),
            ("pcc_script", pcc.and_then(|pcc| pcc.script.as_deref()).unwrap_or("pcc_counters.sh")),
            ("arm", if pcc.is_some_and(|pcc| pcc.arm) { "yes" } else { "" }),
            ("wants_fabric", if options.fabric { "yes" } else { "" }),
            ("fabric_kind", port.map_or("", |port| port.kind.word())),
            ("port_flags", port.map_or("", |port| &port.flags)),
        ];
        let mut text = String::new();
        for (name, value) in settings {
            text += &format!("{name}={}\n", shlex::try_quote(value)?);
        }
        Ok(Self { text: text + BODY, marker, deadline })
    }
}

/// Refuses what is no user's name, and so what ssh could take for a flag.
pub fn check_user(user: &str) -> anyhow::Result<()> {
    ensure!(is_plain(user, "._-@"), "{user:?} is not a user name");
    Ok(())
}

fn check(options: &Options) -> anyhow::Result<()> {
    if let Some(user) = &options.user {
        check_user(user)?;
    }
    let Some(Pcc { device, script, .. }) = &options.pcc else { return Ok(()) };
    ensure!(
        is_plain(device, "/._:-"),
        "{device:?} is not an MST device; `mst status -v` lists them"
    );
    if let Some(path) = script {
        ensure!(!path.starts_with('-') && !path.contains('\n'), "the PCC script must be a path");
    }
    Ok(())
}

/// Whether it is only letters, digits and these marks, and no flag.
fn is_plain(text: &str, marks: &str) -> bool {
    !text.is_empty()
        && !text.starts_with('-')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}
