//! A node's observations on their way through the resolver.

use jiff::Timestamp;

use crate::catalog::Catalog;
use crate::model::{NodeKind, Observation, Problem, ProblemKind};

/// What one input says of one node.
pub(super) struct Share {
    pub(super) source: String,
    pub(super) name: String,
    pub(super) kind: NodeKind,
    /// The input's own name is all that names the host.
    pub(super) is_named_by_source: bool,
    /// For an unidentified node, the host that asked.
    pub(super) asked_from: Option<String>,
    pub(super) catalog: Catalog,
    /// In the order of the input; never empty.
    pub(super) observations: Vec<Observation>,
}

impl Share {
    /// Whether all its totals can be put in order with another input's.
    pub(super) fn is_dated(&self) -> bool {
        let mut totals = self.observations.iter().filter(|found| !found.when.is_tick()).peekable();
        totals.peek().is_some() && totals.all(|found| date_of(found).is_some())
    }

    pub(super) fn last_date(&self) -> Option<Timestamp> {
        self.observations.iter().filter_map(date_of).max()
    }

    pub(super) fn problem(&self, kind: ProblemKind, message: impl AsRef<str>) -> Problem {
        Problem::of_kind(kind, &self.source, message).on_host(&self.name)
    }
}

pub(super) fn date_of(observation: &Observation) -> Option<Timestamp> {
    observation.when.collected.or(observation.origin.logged)
}

/// All the shares that are of one node.
pub(super) struct Gathered {
    /// The latest last; never empty.
    pub(super) shares: Vec<Share>,
    /// In a comparison, how many of the shares are of the earlier side. Otherwise 0.
    pub(super) baseline: usize,
    /// See [`Node::is_excerpt`](crate::model::Node::is_excerpt).
    pub(super) is_excerpt: bool,
    /// The input of another node of the same name, with which it could not be joined.
    pub(super) repeats: Option<String>,
}

impl Gathered {
    /// The share that gives the node its name.
    pub(super) fn latest(&self) -> &Share {
        &self.shares[self.shares.len() - 1]
    }
}

pub(super) fn all(shares: &[Share]) -> impl Iterator<Item = &Observation> {
    shares.iter().flat_map(|share| &share.observations)
}

pub(super) fn all_mut(shares: &mut [Share]) -> impl Iterator<Item = &mut Observation> {
    shares.iter_mut().flat_map(|share| &mut share.observations)
}
