//! Merges a user's catalogue over the built-in one. An entry changes only the fields that it gives.

use rustc_hash::FxHashMap;

use super::file::{CatalogFile, CounterFields};
use super::spellings::{Match, Spellings, bare};

/// A user's fields for one instance of a pattern, such as `RcvHdrOvr19`.
pub(super) struct InstanceFields {
    /// The pattern's place in the catalogue.
    pub(super) id: usize,
    pub(super) fields: CounterFields,
}

/// Changes `base`, and returns the entries for single instances by their names.
pub(super) fn merge(
    base: &mut CatalogFile,
    user: CatalogFile,
) -> FxHashMap<String, InstanceFields> {
    for profile in user.hardware {
        match base.hardware.iter_mut().find(|known| known.name == profile.name) {
            Some(known) => *known = profile.over(known),
            None => base.hardware.push(profile),
        }
    }
    for family in user.families {
        match base.families.iter_mut().find(|known| known.name == family.name) {
            Some(known) => *known = family.over(known),
            None => base.families.push(family),
        }
    }
    merge_counters(&mut base.counters, user.counters)
}

fn merge_counters(
    counters: &mut Vec<CounterFields>,
    mut users: Vec<CounterFields>,
) -> FxHashMap<String, InstanceFields> {
    // Patterns go first, so that an instance may stand above its pattern in the file.
    users.sort_by_key(|counter| !counter.name.contains("{n}"));
    let mut spellings = Spellings::of(counters);
    let mut instances: FxHashMap<String, InstanceFields> = FxHashMap::default();
    for mut counter in users {
        match spellings.find(&counter.name) {
            None => {
                counter.name = bare(&counter.name).to_owned();
                spellings.add(&counter.name, counters.len());
                counters.push(counter);
            }
            Some(Match { id, instance: None }) => change(&mut counters[id], counter),
            Some(Match { id, instance: Some(instance) }) => {
                let unchanged = || InstanceFields { id, fields: counters[id].clone() };
                let known = instances.entry(instance.name).or_insert_with(unchanged);
                change(&mut known.fields, counter);
            }
        }
    }
    instances
}

/// The name stays, since the user may have written an alias, and no spelling is lost.
fn change(known: &mut CounterFields, mut users: CounterFields) {
    let mut aliases = known.aliases.take().unwrap_or_default();
    for alias in users.aliases.take().unwrap_or_default() {
        if !aliases.contains(&alias) {
            aliases.push(alias);
        }
    }
    users.name.clone_from(&known.name);
    users.aliases = Some(aliases);
    *known = users.over(known);
}
