//! Runs the checks on a fabric, and suppresses once.
//!
//! `subject` sets up each port. `port` runs the checks on its windows, and `steps` on each step of
//! its history. `overruled`, `idle` and `unordered` look for what joining its samples would hide.
//! `inventory` and `fleet` add the comparisons' findings to those drafts. Only then does `conclude`
//! apply the suppressions, join each fault to its `causes`, and give each port its status. Last,
//! `subnet` judges the cables that fabric tools read, and `cabled_hosts` shares their findings with
//! the hosts.

mod cabled_hosts;
mod cables;
mod causes;
mod conclude;
mod digest;
mod draft;
mod fleet;
mod headline;
mod host;
mod host_lists;
mod idle;
mod inventory;
mod job;
mod one_sided;
mod overruled;
mod port;
mod spans;
mod steps;
mod subject;
mod subnet;
mod sweep_steps;
mod unordered;

use rustc_hash::FxHashMap;

pub use self::digest::Digest;
use self::draft::{HostDraft, Verdicts};
use crate::checks::Detail;
use crate::config::Config;
use crate::model::{Fabric, Node};
use crate::parallel;
use crate::verdict::{Fleet, Report};

/// Checks a [`Fabric`]. It uses all cores when there are many hosts.
#[derive(Clone, Debug)]
pub struct Judge<'a> {
    config: &'a Config,
    by_source: FxHashMap<&'a str, &'a Config>,
    detail: Detail,
}

impl<'a> Judge<'a> {
    /// A judge that applies `config` to every host.
    pub fn new(config: &'a Config) -> Self {
        Self { config, by_source: FxHashMap::default(), detail: Detail::Full }
    }

    /// Applies another configuration to the hosts whose latest sample is in `source`.
    pub fn with_config_for(mut self, source: &'a str, config: &'a Config) -> Self {
        self.by_source.insert(source, config);
        self
    }

    /// Leaves out the tables and figures that only the text and Markdown of a [`Report`] show.
    pub fn brief(self) -> Self {
        Self { detail: Detail::Brief, ..self }
    }

    /// Checks each port, and compares the hosts' ports, rates and firmware.
    pub fn report(&self, fabric: &Fabric) -> Report {
        let drafts = self.drafts(fabric, Vec::new(), self.detail);
        conclude::report(fabric, drafts, &self.subnet_configs(fabric))
    }

    /// The same, and also compares each port's errors and waits with those of like ports.
    pub fn fleet(&self, fabric: &Fabric) -> Fleet {
        fleet_with(self, fabric, Digest::default())
    }

    fn config_for(&self, source: &str) -> &'a Config {
        self.by_source.get(source).copied().unwrap_or(self.config)
    }

    /// One for each subnet.
    fn subnet_configs(&self, fabric: &Fabric) -> Vec<&'a Config> {
        fabric.subnets.iter().map(|subnet| self.config_for(subnet.now.source())).collect()
    }

    /// `known` are the verdicts of the fabric's first nodes.
    fn drafts<'f>(
        &self,
        fabric: &'f Fabric,
        known: Vec<Verdicts>,
        detail: Detail,
    ) -> Vec<HostDraft<'f>>
    where
        'a: 'f,
    {
        let others = fabric.nodes.iter().enumerate().skip(known.len()).collect();
        let mut drafts = parallel::map(others, |(index, node)| {
            host::judge(index, node, self.config_for(node.source()), detail)
        });
        let draft = |(node, verdicts): (&'f Node, _)| HostDraft {
            node,
            config: self.config_for(node.source()),
            verdicts,
        };
        drafts.splice(0..0, fabric.nodes.iter().zip(known).map(draft));
        inventory::compare(fabric, &mut drafts);
        drafts
    }
}

/// [`Judge::fleet`], for the fabric that [`Digest::resolve_with`] has made.
pub fn fleet_with(judge: &Judge<'_>, fabric: &Fabric, digest: Digest) -> Fleet {
    let drafts = judge.drafts(fabric, digest.verdicts, Detail::Brief);
    fleet::compare(fabric, drafts, &judge.subnet_configs(fabric))
}
