//! What the user asked for, and the checks of each answer as it is typed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use hfilens_base::hosts::{HostName, fold};
use hfilens_collect::{Options, Pcc, Selection};
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_SECONDS: f64 = 1e9;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Request {
    /// The client's name for this collection, by which it is stopped and its progress is told.
    pub(super) id: Option<String>,
    hosts: String,
    exclude: String,
    /// Empty leaves it to the ssh configuration.
    user: String,
    pub(super) folder: PathBuf,
    ssh_config: String,
    sudo: bool,
    /// In seconds, as is `interval`.
    timeout: Option<f64>,
    interval: Option<f64>,
    fanout: Option<usize>,
    pcc_device: Option<String>,
    pcc_script: String,
    arm: bool,
    fabric: bool,
    /// In seconds.
    fabric_timeout: Option<f64>,
}

impl Request {
    pub(super) fn hosts(&self) -> anyhow::Result<Vec<HostName>> {
        Selection { hosts: &self.hosts, exclude: &self.exclude, ..Selection::default() }.resolve()
    }

    pub(super) fn options(&self) -> anyhow::Result<Options> {
        let mut options = Options {
            user: given(&self.user),
            ssh_config: given(&self.ssh_config).map(Into::into),
            sudo: self.sudo,
            fabric: self.fabric,
            ..Options::default()
        };
        if let Some(file) = &options.ssh_config {
            ensure!(file.exists(), "there is no ssh configuration {}", file.display());
        }
        if let Some(seconds) = self.timeout {
            options.timeout = duration(seconds, "timeout")?;
        }
        if let Some(seconds) = self.fabric_timeout {
            options.fabric_timeout = duration(seconds, "fabric's timeout")?;
        }
        if let Some(seconds) = self.interval {
            options.interval = Some(duration(seconds, "interval")?);
        }
        if let Some(fanout) = self.fanout {
            options.fanout = fanout;
        }
        if let Some(device) = self.pcc_device.clone() {
            options.pcc = Some(Pcc { device, script: given(&self.pcc_script), arm: self.arm });
        }
        Ok(options)
    }
}

fn given(text: &str) -> Option<String> {
    match text.trim() {
        "" => None,
        text => Some(text.to_owned()),
    }
}

fn duration(seconds: f64, what: &str) -> anyhow::Result<Duration> {
    ensure!(
        seconds > 0.0 && seconds < MAX_SECONDS,
        "the {what} must be a number of seconds above 0"
    );
    Ok(Duration::from_secs_f64(seconds))
}

pub(crate) fn check_hosts(request: &Request) -> anyhow::Result<Value> {
    let hosts = request.hosts()?;
    Ok(json!({ "count": hosts.len(), "folded": fold(hosts.iter().map(HostName::as_str)) }))
}

pub(crate) fn check_user(user: &str) -> anyhow::Result<Value> {
    if let Some(user) = given(user) {
        hfilens_collect::check_user(&user)?;
    }
    Ok(Value::Null)
}

/// Makes nothing, since it is asked about every half-typed name.
pub(crate) fn check_folder(folder: &Path) -> anyhow::Result<Value> {
    ensure!(folder.is_absolute(), "the folder must be a full path");
    let nearest =
        folder.ancestors().find(|place| place.exists()).context("there is no such drive")?;
    ensure!(nearest.is_dir(), "{} is a file, not a folder", nearest.display());
    // Only a try settles it under ACLs, read-only mounts and NFS. The file has no name.
    if let Err(error) = tempfile::tempfile_in(nearest) {
        bail!("cannot write in {}: {}", nearest.display(), error.kind());
    }
    Ok(json!({ "exists": nearest == folder }))
}
