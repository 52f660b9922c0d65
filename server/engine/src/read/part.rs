//! One tool's output for one port, unit or driver, while it is being read.

use super::names::{NameId, NameSet, Spelling};
use super::value::Value;
use crate::catalog::Scope;
use crate::model::{Address, GrowingValues, Guid, Link, Origin, Quality, Tool};

/// A part stays small until it has more than this, so that a flood of headings costs little memory.
const FEW_ROWS: usize = 16;
/// How far back a repeated line is looked for.
const MAX_OVERLAP_ROWS: usize = 2000;

#[derive(Debug)]
pub(super) struct Part {
    pub(super) tool: Tool,
    pub(super) address: Address,
    pub(super) origin: Origin,
    /// A heading or path opened it, so it is not a stray line that only looks like a counter.
    pub(super) is_headed: bool,
    /// Its cells have the tool's own spacing.
    pub(super) is_aligned: bool,
    /// Some cell lacks that spacing, so the spacing of the others is chance.
    pub(super) is_ragged: bool,
    /// It was asked for across the fabric, and need not be of this host.
    pub(super) is_remote: bool,
    pub(super) guid: Option<Guid>,
    pub(super) lid: Option<u32>,
    pub(super) link: Link,
    pub(super) names: Vec<NameId>,
    pub(super) values: GrowingValues,
    seen: NameSet,
}

impl Part {
    pub(super) fn new(tool: Tool, address: Address, origin: Origin) -> Self {
        Self {
            tool,
            address,
            origin,
            is_headed: false,
            is_aligned: false,
            is_ragged: false,
            is_remote: false,
            guid: None,
            lid: None,
            link: Link::default(),
            names: Vec::new(),
            values: GrowingValues::default(),
            seen: NameSet::default(),
        }
    }

    #[inline]
    pub(super) fn has(&self, name: &Spelling) -> bool {
        self.seen.contains(name.canonical)
    }

    pub(super) fn has_value(&self, name: &Spelling, raw: u64) -> bool {
        let mut rows = self.names.iter().enumerate().rev().take(MAX_OVERLAP_ROWS);
        rows.any(|(place, &id)| id == name.canonical && self.values.raw_at(place) == raw)
    }

    /// Returns the value as it is kept, which says whether it is stuck.
    #[inline(always)]
    pub(super) fn push(&mut self, name: &Spelling, mut value: Value) -> Value {
        // `perfquery -x` reads every counter in 64 bits.
        if name.sticks_at == Some(value.raw)
            && value.quality == Quality::Exact
            && self.tool != Tool::PerfqueryExtended
        {
            value.quality = Quality::Saturated;
        }
        if self.names.len() == FEW_ROWS {
            self.make_room();
        }
        self.seen.insert(name.canonical);
        self.names.push(name.canonical);
        self.values.push(value.raw, value.quality);
        value
    }

    /// Grows in one step to the size of a whole section of hfi1stats.
    #[cold]
    fn make_room(&mut self) {
        let more = if self.address.scope == Scope::Unit { 512 } else { 128 } - FEW_ROWS;
        self.names.reserve(more);
        self.values.reserve(more);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.names.is_empty() && self.link == Link::default()
    }
}
