//! The sweeps of all the inputs, each with where it came from.

use std::mem;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catalog::Catalog;
use crate::model::{Guid, Input, Problem, ProblemKind, Sweep};

#[derive(Default)]
pub(in crate::resolve) struct Harvest {
    pub(super) sweeps: Vec<Swept>,
    /// From node-name maps.
    pub(super) names: NodeNames,
    /// The inputs that are such maps.
    pub(super) maps: Vec<String>,
    /// The user gave two collections to compare.
    pub(super) is_comparison: bool,
}

pub(super) type NodeNames = FxHashMap<Guid, Arc<str>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::resolve) enum Side {
    Earlier,
    Later,
}

pub(super) struct Swept {
    pub(super) sweep: Sweep,
    pub(super) source: String,
    pub(super) catalog: Catalog,
    pub(super) side: Side,
}

impl Harvest {
    /// Takes the sweeps and the names out of the inputs.
    pub(in crate::resolve) fn take(&mut self, inputs: &mut [Input], side: Side) {
        self.is_comparison |= side == Side::Earlier;
        for input in inputs {
            for sweep in mem::take(&mut input.sweeps) {
                let (source, catalog) = (input.source.clone(), input.catalog.clone());
                self.sweeps.push(Swept { sweep, source, catalog, side });
            }
            if !input.node_names.is_empty() {
                self.maps.push(input.source.clone());
            }
            for entry in mem::take(&mut input.node_names) {
                // As in the tools, the first of two names is used.
                self.names.entry(entry.guid).or_insert(entry.name);
            }
        }
    }
}

impl Swept {
    pub(super) fn problem(&self, kind: ProblemKind, line: usize, message: String) -> Problem {
        Problem { line: Some(line), ..Problem::of_kind(kind, &self.source, message) }
    }

    /// `ibnetdiscover in topology.txt`.
    pub(super) fn origin(&self) -> String {
        format!("{} in {}", self.sweep.tool.command(), self.source)
    }

    pub(super) fn guids(&self) -> impl Iterator<Item = Guid> {
        let sightings = self.sweep.sightings.iter();
        sightings
            .flat_map(|seen| seen.port.guids().chain(seen.far.iter().flat_map(|far| far.guids())))
    }

    /// Whether the two are from one run of text, in which what stands higher was printed earlier.
    pub(super) fn is_in_text_of(&self, other: &Self) -> bool {
        self.source == other.source && self.sweep.stream == other.sweep.stream
    }

    /// Whether a clock, or else their places in one text, put it before `other`.
    pub(super) fn is_before(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.sweep, &other.sweep);
        if let (Some(ours), Some(theirs)) = (ours.collected, theirs.collected) {
            return ours < theirs;
        }
        if let (Some(ours), Some(theirs)) = (ours.printed, theirs.printed) {
            return ours < theirs;
        }
        self.is_in_text_of(other) && ours.line < theirs.line
    }
}
