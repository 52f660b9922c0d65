//! The devices that a PCC query can name.

use anyhow::{anyhow, ensure};
use hfilens_base::hosts::HostName;

use crate::options::Options;
use crate::script::{Script, Task};
use crate::ssh;

/// The devices that `mst status -v` lists on a host.
pub async fn mst_devices(host: &HostName, options: &Options) -> anyhow::Result<Vec<String>> {
    let reply = ssh::fetch(Some(host), &Script::new(Task::MstDevices, options)?, options).await?;
    let reply = reply.map_err(|failure| anyhow!("{host}: {}", failure.message))?;
    let mut devices = Vec::new();
    for section in reply.samples.iter().flat_map(|sample| &sample.sections) {
        let words = section.output.split_whitespace();
        devices.extend(words.filter(|word| word.starts_with("/dev/mst/")).map(str::to_owned));
    }
    ensure!(
        !devices.is_empty(),
        "{host}: `mst status -v` lists no device; install the MFT tools and run `mst start` as root"
    );
    Ok(devices)
}
