//! The catalogue: what every counter means, and the constants of each adapter.

mod entry;
mod file;

use std::fmt;
use std::sync::{Arc, LazyLock};

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::entry::{Confidence, Entry, Kind, Overflow, Profile, Scope, Unit};
use self::file::CatalogFile;
use crate::config::SettingsError;
use crate::hardware::Hardware;

const EMBEDDED: &str = include_str!("../../../../counters_compiled.json");

/// The meaning of every known counter. Clones share one copy.
#[derive(Clone)]
pub struct Catalog(Arc<Tables>);

struct Tables {
    entries: Vec<Arc<Entry>>,
    /// Names and aliases, with `{n}` left in.
    by_spelling: FxHashMap<String, usize>,
    /// The first word of each spelling that has several.
    first_words: FxHashSet<String>,
    profiles: Vec<Profile>,
}

/// A name from a dump, matched against the catalogue.
#[derive(Debug)]
pub(crate) struct Counter {
    /// The catalogue's spelling, or the printed one if the name is unknown.
    pub(crate) name: String,
    pub(crate) entry: Option<Arc<Entry>>,
    /// The number that `{n}` matched.
    pub(crate) index: Option<u32>,
}

impl Counter {
    pub(crate) fn kind(&self) -> Option<Kind> {
        self.entry.as_ref().map(|entry| entry.kind)
    }

    pub(crate) fn unit(&self) -> Unit {
        self.entry.as_ref().map_or(Unit::Unknown, |entry| entry.unit)
    }

    pub(crate) fn scope(&self) -> Option<Scope> {
        self.entry.as_ref().map(|entry| entry.scope)
    }

    /// Its entry, unless it grows fast enough to wrap in normal use.
    pub(crate) fn slow_entry(&self) -> Option<&Entry> {
        self.entry.as_deref().filter(|entry| entry.max_per_second.is_none())
    }

    pub(crate) fn never_counts_on(&self, hardware: Hardware) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.never_counts_on.contains(&hardware))
    }
}

impl Default for Catalog {
    /// The catalogue built into this release.
    fn default() -> Self {
        static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| Catalog::from_file(embedded()));
        BUILT_IN.clone()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalog({} counters)", self.0.entries.len())
    }
}

impl Catalog {
    /// The built-in catalogue with a user's `counters_compiled.json`, whole or partial, merged over it by name.
    pub fn with_overrides(json: &str) -> Result<Self, SettingsError> {
        let user: CatalogFile = serde_json::from_str(json).map_err(|error| {
            let place = format!(" at line {} column {}", error.line(), error.column());
            SettingsError::new(error.line().max(1), error.to_string().trim_end_matches(&place))
        })?;
        let mut file = embedded();
        merge(
            &mut file.hardware,
            user.hardware,
            |a, b| a.name == b.name,
            |own, base| own.over(base),
        );
        merge(
            &mut file.families,
            user.families,
            |a, b| a.name == b.name,
            |own, base| own.over(base),
        );
        merge(
            &mut file.counters,
            user.counters,
            |a, b| a.name == b.name,
            |own, base| own.over(base),
        );
        let mut families = file.counters.iter().filter_map(|counter| counter.family.as_ref());
        if let Some(unknown) =
            families.find(|name| !file.families.iter().any(|family| family.name == **name))
        {
            let offset = json.find(&format!("\"{unknown}\"")).unwrap_or(0);
            return Err(SettingsError::at_offset(
                json,
                offset,
                format!("there is no family `{unknown}`"),
            ));
        }
        Ok(Self::from_file(file))
    }

    fn from_file(file: CatalogFile) -> Self {
        let mut entries = Vec::with_capacity(file.counters.len());
        for counter in file.counters {
            let fields = match file
                .families
                .iter()
                .find(|family| Some(&family.name) == counter.family.as_ref())
            {
                Some(family) => counter.over(family),
                None => counter,
            };
            entries.push(Arc::new(fields.into_entry(entries.len())));
        }
        // Names come last, so that no alias can hide one.
        let aliases = entries
            .iter()
            .flat_map(|entry| entry.aliases.iter().map(|alias| (alias.clone(), entry.id)));
        let by_spelling: FxHashMap<_, _> =
            aliases.chain(entries.iter().map(|entry| (entry.name.clone(), entry.id))).collect();
        let first_words = by_spelling
            .keys()
            .filter_map(|name| Some(name.split_once(' ')?.0.to_owned()))
            .collect();
        let profiles = file.hardware.into_iter().map(|fields| fields.into_profile()).collect();
        Self(Arc::new(Tables { entries, by_spelling, first_words, profiles }))
    }

    pub(crate) fn entries(&self) -> &[Arc<Entry>] {
        &self.0.entries
    }

    /// The entry spelled exactly so, `{n}` included.
    pub(crate) fn entry(&self, spelling: &str) -> Option<&Arc<Entry>> {
        self.0.by_spelling.get(spelling).map(|&id| &self.0.entries[id])
    }

    pub(crate) fn starts_a_spaced_name(&self, word: &str) -> bool {
        self.0.first_words.contains(word)
    }

    pub(crate) fn profile(&self, hardware: Hardware) -> &Profile {
        let found = self.0.profiles.iter().find(|profile| profile.hardware == hardware);
        found.expect("the built-in catalogue has a profile for all hardware")
    }

    /// Matches a printed name, which may carry sysfs's `DRIVER_` or `,32`.
    pub(crate) fn resolve(&self, printed: &str) -> Counter {
        let bare = printed.strip_suffix(",32").unwrap_or(printed);
        let bare = bare.strip_prefix("DRIVER_").unwrap_or(bare);
        if let Some(entry) = self.entry(bare) {
            return Counter { name: entry.name.clone(), entry: Some(entry.clone()), index: None };
        }
        self.resolve_indexed(bare).unwrap_or_else(|| Counter {
            name: printed.to_owned(),
            entry: None,
            index: None,
        })
    }

    fn resolve_indexed(&self, name: &str) -> Option<Counter> {
        let (before, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let index = rest[..rest.len() - after.len()].parse().ok()?;
        let entry = self.entry(&format!("{before}{{n}}{after}"))?;
        // One ring's `rx3_packets` keeps its own name: it is a part of `rx_packets`, not a spelling of it.
        Some(Counter { name: name.to_owned(), entry: Some(entry.clone()), index: Some(index) })
    }
}

fn embedded() -> CatalogFile {
    serde_json::from_str(EMBEDDED).expect("the built-in catalogue is valid")
}

fn merge<T>(
    base: &mut Vec<T>,
    overrides: Vec<T>,
    same: impl Fn(&T, &T) -> bool,
    over: impl Fn(T, &T) -> T,
) {
    for item in overrides {
        match base.iter_mut().find(|known| same(known, &item)) {
            Some(known) => *known = over(item, known),
            None => base.push(item),
        }
    }
}

/// The JSON schema of `counters_compiled.json`.
pub fn catalog_schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<CatalogFile>().as_value())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_fully_explained() {
        let catalog = Catalog::with_overrides(EMBEDDED).unwrap();
        for entry in catalog.entries() {
            assert!(entry.description.ends_with('.'), "{}", entry.name);
            assert!(
                !entry.matters.contains("does not say") && entry.source != "your catalogue",
                "{}",
                entry.name
            );
            assert_eq!(
                catalog.resolve(&entry.name.replace("{n}", "3")).entry.unwrap().id,
                entry.id
            );
        }
    }

    #[test]
    fn spellings_resolve_to_one_name() {
        let catalog = Catalog::default();
        for (printed, name) in [
            ("SDmaTa", "SDmaTailOutOfBoundsErr"),
            ("DRIVER_HW_Errs", "H/W_Errs"),
            ("SDMAErrCt14,32", "SDMAErrCt14"),
            ("PortXmitWait", "port_xmit_wait"),
            ("0x0a07", "PCC_CNP_COUNT"),
            ("rx3_packets", "rx3_packets"),
            ("NewCounter,32", "NewCounter,32"),
        ] {
            assert_eq!(catalog.resolve(printed).name, name);
        }
        assert!(catalog.resolve("rx_64_bytes_phy").entry.is_none());
    }

    #[test]
    fn an_override_changes_only_the_fields_it_names() {
        let json = r#"{"counters": [{"name": "TxWait", "advice": "Call us."}], "hardware": [{"name": "opa100", "rate_gbps": 58}]}"#;
        let catalog = Catalog::with_overrides(json).unwrap();
        let entry = catalog.entry("TxWait").unwrap();
        assert_eq!((entry.advice.as_str(), entry.unit), ("Call us.", Unit::Cycles));
        let profile = catalog.profile(Hardware::Opa100);
        assert_eq!((profile.rate_gbps, profile.wait_cycle_ps), (Some(58.0), Some(1242.0)));
    }

    #[test]
    fn a_broken_override_names_its_line() {
        for (field, cause) in [
            (r#""kind": "bad""#, "unknown variant `bad`"),
            (r#""advise": "x""#, "unknown field `advise`"),
            (r#""bits": 0"#, "1 to 64 bits"),
            (r#""check": "nope""#, "name of a check"),
            (r#""family": "nope""#, "no family `nope`"),
        ] {
            let error = Catalog::with_overrides(&format!(
                "{{\"counters\": [\n{{\"name\": \"X\",\n{field}}}]}}"
            ))
            .unwrap_err();
            assert_eq!(error.line, 3, "{error}");
            assert!(error.message.contains(cause), "{error}");
        }
    }
}
