//! Whether text that is not known to be a dump is one.

use rustc_hash::FxHashSet;

use crate::catalog::Catalog;
use crate::read::Reader;

/// Notes and scripts mention a counter or two, and nobody wants those taken for dumps.
const MIN_KNOWN_NAMES: usize = 3;

/// What some text holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Recognition {
    /// Enough to offer to read it.
    Dump,
    /// Enough to read it if the user asks.
    FewCounters,
    /// With the reason.
    NoCounters(String),
}

/// Reads the text without judging it.
pub fn recognize(text: &str, catalog: &Catalog) -> Recognition {
    let mut reader = Reader::new(catalog).with_source_map();
    reader.feed(text.as_bytes());
    let (input, map) = reader.finish_mapped("");
    let known = map.cells.iter().filter(|cell| cell.counter.entry.is_some());
    let names: FxHashSet<_> = known.map(|cell| &cell.counter.name).collect();
    if names.len() >= MIN_KNOWN_NAMES {
        Recognition::Dump
    } else if !input.observations.is_empty() {
        Recognition::FewCounters
    } else {
        let reason = input.problems.into_iter().next().map(|problem| problem.message);
        Recognition::NoCounters(reason.unwrap_or_else(|| "no counters were found".into()))
    }
}
