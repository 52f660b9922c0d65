//! Which counters a live view lists as errors.

use super::entry::Kind;
use super::role::Role;
use super::tables::Catalog;

/// Whether the counter of this name counts something lost, damaged or repeated, or the link going
/// down. Those that are only named like errors, and grow on healthy nodes, do not.
pub fn counts_errors(catalog: &Catalog, name: &str) -> bool {
    let counter = catalog.resolve(name);
    match counter.kind() {
        Some(Kind::Error | Kind::Retry | Kind::CorrectedHwError | Kind::FatalHwError) => true,
        _ => counter.plays(Role::LinkDrops) || counter.plays(Role::PcieSignalErrors),
    }
}
