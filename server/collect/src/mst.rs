//! The devices that a PCC query can name.

use anyhow::bail;
use futures_util::{StreamExt, stream};
use hfilens_base::hosts::HostName;

use crate::failure::{Cause, Failure};
use crate::options::Options;
use crate::outcome::{Outcome, failures_in_brief};
use crate::reply::Reply;
use crate::script::{Script, Task};
use crate::ssh;

const NO_DEVICE: &str =
    "`mst status -v` lists no device; install the MFT tools and run `mst start` as root";

/// The devices that `mst status -v` lists on the first host to give any. The nodes of one list are
/// built alike, so a host that is dead or hung need not be waited for.
pub async fn mst_devices(hosts: &[HostName], options: &Options) -> anyhow::Result<Vec<String>> {
    let script = &Script::new(Task::MstDevices, options)?;
    let ask_one = |place: usize| async move {
        (place, ssh::fetch(Some(&hosts[place]), script, options).await)
    };
    let mut replies =
        stream::iter(0..hosts.len()).map(ask_one).buffer_unordered(options.fanout.max(1));
    let mut failed = Vec::new();
    while let Some((place, reply)) = replies.next().await {
        let failure = match reply?.map(|reply| devices_in(&reply)) {
            Ok(devices) if !devices.is_empty() => return Ok(devices),
            Ok(_) => Failure { cause: Cause::NoDriver, message: NO_DEVICE.into() },
            Err(failure) => failure,
        };
        let host = hosts[place].to_string();
        failed.push(Outcome { host, failure: Some(failure), ..Outcome::default() });
    }
    bail!("{}", failures_in_brief(&failed))
}

fn devices_in(reply: &Reply) -> Vec<String> {
    let mut devices = Vec::new();
    for section in reply.samples.iter().flat_map(|sample| &sample.sections) {
        let words = section.output.split_whitespace();
        devices.extend(words.filter(|word| word.starts_with("/dev/mst/")).map(str::to_owned));
    }
    devices
}
