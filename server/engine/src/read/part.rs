//! One tool's output for one port, unit or driver, while it is being read.

use std::mem;
use std::sync::Arc;

use super::form::Form;
use super::name_set::NameSet;
use super::names::{NameId, Names, Spelling};
use super::value::Value;
use crate::catalog::Scope;
use crate::model::{Address, CounterList, GrowingValues, Guid, Link, Origin, Quality, Tool};

/// A part stays small until it has more than this, so that a flood of headings costs little memory.
const FEW_ROWS: usize = 16;
/// How many of a section's values are above zero on a healthy port, with some to spare.
pub(super) const USUAL_NONZERO_ROWS: usize = 32;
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
    /// Empty once it is sealed.
    pub(super) names: Vec<NameId>,
    pub(super) values: GrowingValues,
    seen: NameSet,
    /// Its counters, once it is sealed.
    list: Option<Arc<CounterList>>,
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
            list: None,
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
    pub(super) fn push(&mut self, name: &Spelling, value: Value) -> Value {
        // `perfquery -x` reads every counter in 64 bits.
        let value = if self.tool == Tool::PerfqueryExtended { value } else { name.graded(value) };
        self.push_name(name);
        self.values.push(value.raw, value.quality);
        value
    }

    #[inline(always)]
    pub(super) fn push_zero(&mut self, name: &Spelling) {
        self.push_name(name);
        self.values.push(0, Quality::Exact);
    }

    #[inline(always)]
    fn push_name(&mut self, name: &Spelling) {
        if self.names.len() == FEW_ROWS {
            self.make_room();
        }
        self.seen.insert(name.canonical);
        self.names.push(name.canonical);
    }

    /// For a part that has no rows yet: takes the first of the form's, which have these values.
    pub(super) fn fill(&mut self, form: &Form, rows: usize, values: GrowingValues) {
        self.names = form.counters[..rows].to_vec();
        self.values = values;
        if rows == form.counters.len() {
            self.seen.clone_from(&form.set);
        } else {
            self.seen = self.names.iter().copied().collect();
        }
    }

    /// Grows in one step to the size of a whole section of hfi1stats.
    #[cold]
    fn make_room(&mut self) {
        let more = if self.address.scope == Scope::Unit { 512 } else { 128 } - FEW_ROWS;
        self.names.reserve(more);
        self.values.reserve(USUAL_NONZERO_ROWS);
    }

    /// For a part that will get no more rows: swaps its names for the list that other hosts share,
    /// and returns that. One file may hold a whole fleet's parts until it ends.
    pub(super) fn seal(&mut self, names: &mut Names) -> &Arc<CounterList> {
        self.seen = NameSet::default();
        self.list.get_or_insert_with(|| names.list(mem::take(&mut self.names)))
    }

    pub(super) fn is_empty(&self) -> bool {
        let has_rows =
            !self.names.is_empty() || self.list.as_ref().is_some_and(|list| !list.is_empty());
        !has_rows && self.link == Link::default()
    }
}
