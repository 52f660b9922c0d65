//! The script that a node runs, with this collection's settings.

use std::time::Duration;

use anyhow::ensure;

use crate::options::Options;

pub(crate) enum Task {
    Counters,
    MstDevices,
}

pub(crate) struct Script {
    pub(crate) text: String,
    /// Starts every line that the script itself prints. It is random, so no banner can hold it.
    pub(crate) marker: String,
    /// For one host, from connecting to its last line.
    pub(crate) deadline: Duration,
}

impl Script {
    /// Also refuses any option that ssh or the node's tools could take for a flag.
    pub(crate) fn new(task: Task, options: &Options) -> anyhow::Result<Self> {
        let is_plain = |text: &str, extra: &str| {
            !text.is_empty()
                && !text.starts_with('-')
                && text.chars().all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
        };
        if let Some(user) = &options.user {
            ensure!(is_plain(user, "._-@"), "{user:?} is not a user name");
        }
        let pcc = options.pcc.as_ref();
        if let Some(pcc) = pcc {
            ensure!(
                is_plain(&pcc.device, "/._:-"),
                "{:?} is not an MST device; `mst status -v` lists them",
                pcc.device
            );
            ensure!(
                pcc.script
                    .as_ref()
                    .is_none_or(|path| !path.starts_with('-') && !path.contains('\n')),
                "the PCC script must be a path"
            );
        }
        let marker = format!("@hfilens-{:016x}", fastrand::u64(..));
        let deadline = options.timeout + options.interval.unwrap_or_default();
        let flag =
            |is_set: bool, value: &str| if is_set { value.to_owned() } else { String::new() };
        let settings = [
            ("marker", marker.clone()),
            (
                "task",
                if matches!(task, Task::Counters) { "counters" } else { "mst_devices" }.into(),
            ),
            ("deadline", (deadline.as_secs() + 1).to_string()),
            ("sudo", flag(options.sudo, "sudo -n")),
            (
                "interval",
                options
                    .interval
                    .map(|interval| interval.as_secs_f64().to_string())
                    .unwrap_or_default(),
            ),
            ("pcc_device", pcc.map(|pcc| pcc.device.clone()).unwrap_or_default()),
            (
                "pcc_script",
                pcc.and_then(|pcc| pcc.script.clone()).unwrap_or_else(|| "pcc_counters.sh".into()),
            ),
            ("arm", flag(pcc.is_some_and(|pcc| pcc.arm), "yes")),
        ];
        let mut text = String::new();
        for (name, value) in settings {
            text += &format!("{name}={}\n", shlex::try_quote(&value)?);
        }
        Ok(Self { text: text + include_str!("remote.sh"), marker, deadline })
    }
}
