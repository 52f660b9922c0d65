//! Hosts that were judged ahead of the rest, so that their samples need not all be held at once.

use std::mem;

use super::draft::Verdicts;
use super::host;
use crate::checks::Detail;
use crate::config::Config;
use crate::model::{Excerpt, Fabric, Input};
use crate::resolve::resolve_beside;

/// Some hosts' verdicts, and of their samples only the last.
#[derive(Default)]
pub struct Digest {
    fabric: Fabric,
    /// One for each of the first nodes of the fabric.
    pub(super) verdicts: Vec<Verdicts>,
}

impl Digest {
    /// Judges the hosts of a fabric that has no sweeps. `configs` has one for each of its `sources`.
    pub fn of(mut fabric: Fabric, configs: &[&Config]) -> Self {
        let mut verdicts = Vec::with_capacity(fabric.nodes.len());
        for (node, config) in fabric.nodes.iter_mut().zip(configs) {
            verdicts.push(host::judge(verdicts.len(), node, config, Detail::Brief).verdicts);
            node.forget_earlier_samples();
        }
        Self { fabric, verdicts }
    }

    /// Adds other hosts.
    pub fn extend(&mut self, mut other: Self) {
        let ports = other.verdicts.iter_mut().flat_map(|verdicts| &mut verdicts.ports);
        for id in ports.filter_map(|port| port.id.as_mut()) {
            id.node += self.verdicts.len();
        }
        self.verdicts.append(&mut other.verdicts);
        self.fabric.nodes.append(&mut other.fabric.nodes);
        self.fabric.problems.append(&mut other.fabric.problems);
    }

    /// Its hosts, and after them what the other inputs hold, which must be of other hosts. Give
    /// both the result and this digest to [`fleet_with`](crate::internal::fleet_with).
    pub fn resolve_with(&mut self, inputs: Vec<Input>, excerpt: &Excerpt) -> Fabric {
        resolve_beside(mem::take(&mut self.fabric), inputs, excerpt)
    }
}
