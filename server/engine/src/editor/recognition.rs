//! Whether text that is not known to be a dump is one.

use rustc_hash::FxHashSet;

use crate::catalog::Catalog;
use crate::checks::Severity;
use crate::config::Config;
use crate::judge::Judge;
use crate::model::{Input, Sweep};
use crate::read::{Reader, SourceMap};
use crate::resolve::resolve;

/// Notes and scripts mention a few counters, and nobody wants those taken for dumps.
const MIN_BARE_NAMES: usize = 5;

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

/// A dump looks like a tool's output, or shows a fault.
pub fn recognize(text: &str, catalog: &Catalog) -> Recognition {
    let mut reader = Reader::new(catalog).with_source_map();
    reader.feed(text.as_bytes());
    let (input, map) = reader.finish_mapped("");
    if !input.sweeps.is_empty() {
        return if input.sweeps.iter().any(tells_of_ports) {
            Recognition::Dump
        } else {
            Recognition::FewCounters
        };
    }
    if input.observations.is_empty() {
        let reason = input.problems.into_iter().next().map(|problem| problem.message);
        return Recognition::NoCounters(reason.unwrap_or_else(|| "no counters were found".into()));
    }
    if looks_like_output(&map) || shows_a_fault(input) {
        Recognition::Dump
    } else {
        Recognition::FewCounters
    }
}

fn tells_of_ports(sweep: &Sweep) -> bool {
    !sweep.sightings.is_empty() || sweep.checked.is_some()
}

fn looks_like_output(map: &SourceMap) -> bool {
    let mut names = FxHashSet::default();
    for cell in map.cells.iter().filter(|cell| cell.counter.entry.is_some()) {
        if map.sections[cell.section].heading.is_some() {
            return true;
        }
        // A link's facts have names such as `State` and `Speed`, which any text may have.
        if cell.reading().is_some() {
            names.insert(&cell.counter.name);
        }
    }
    names.len() >= MIN_BARE_NAMES
}

fn shows_a_fault(input: Input) -> bool {
    let report = Judge::new(&Config::default()).brief().report(&resolve(vec![input]));
    report.worst() >= Some(Severity::Warning)
}
