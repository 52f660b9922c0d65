//! Runs the checks on a fabric, and suppresses once.
//!
//! `subject` sets up each port, `port` runs the checks on its windows, and `overruled`, `idle` and
//! `unordered` look for what joining its samples would hide. `inventory` and `fleet` add the
//! comparisons' findings to those drafts. Only then does `conclude` apply the suppressions, join
//! each fault to its `causes`, and give each port its status. Last, `subnet` judges the cables that
//! fabric tools read, and `cabled_hosts` shares their findings with the hosts.

mod cabled_hosts;
mod cables;
mod causes;
mod conclude;
mod draft;
mod fleet;
mod headline;
mod host;
mod idle;
mod inventory;
mod overruled;
mod port;
mod spans;
mod steps;
mod subject;
mod subnet;
mod sweep_steps;
mod unordered;

use rustc_hash::FxHashMap;

use self::draft::HostDraft;
use crate::checks::Detail;
use crate::config::Config;
use crate::model::Fabric;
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
        conclude::report(fabric, self.drafts(fabric, self.detail), &self.subnet_configs(fabric))
    }

    /// The same, and also compares each port's errors and waits with those of like ports.
    pub fn fleet(&self, fabric: &Fabric) -> Fleet {
        fleet::compare(fabric, self.drafts(fabric, Detail::Brief), &self.subnet_configs(fabric))
    }

    fn config_for(&self, source: &str) -> &'a Config {
        self.by_source.get(source).copied().unwrap_or(self.config)
    }

    /// One for each subnet.
    fn subnet_configs(&self, fabric: &Fabric) -> Vec<&'a Config> {
        fabric.subnets.iter().map(|subnet| self.config_for(subnet.now.source())).collect()
    }

    fn drafts<'f>(&self, fabric: &'f Fabric, detail: Detail) -> Vec<HostDraft<'f>>
    where
        'a: 'f,
    {
        let mut drafts =
            parallel::map(fabric.nodes.iter().enumerate().collect(), |(index, node)| {
                host::judge(index, node, self.config_for(node.source()), detail)
            });
        inventory::compare(fabric, &mut drafts);
        drafts
    }
}
