//! Runs a script on hosts, by whichever way the user chose.

use futures_util::{StreamExt, stream};
use hfilens_base::hosts::HostName;

use crate::failure::Failure;
use crate::options::{Options, Transport};
use crate::reply::Reply;
use crate::script::Script;
use crate::{clush, ssh};

/// `on_reply` is given each host's place in `hosts`. The error is one that no host could get past.
pub(crate) async fn ask(
    hosts: &[HostName],
    script: &Script,
    options: &Options,
    mut on_reply: impl FnMut(usize, Result<Reply, Failure>),
) -> anyhow::Result<()> {
    match &options.transport {
        Transport::Local => on_reply(0, ssh::fetch(None, script, options).await?),
        Transport::Clush(topology) => {
            clush::fetch(hosts, topology.as_deref(), script, options, on_reply).await?
        }
        Transport::Ssh => {
            let ask_one = |place| async move {
                (place, ssh::fetch(Some(&hosts[place]), script, options).await)
            };
            let mut replies =
                stream::iter(0..hosts.len()).map(ask_one).buffer_unordered(options.fanout.max(1));
            while let Some((place, reply)) = replies.next().await {
                on_reply(place, reply?);
            }
        }
    }
    Ok(())
}
