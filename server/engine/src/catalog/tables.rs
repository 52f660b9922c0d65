//! The catalogue as the engine uses it.

use std::fmt;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::counter::Counter;
use super::entry::Entry;
use super::error::SettingsError;
use super::file::{CatalogFile, CounterFields};
use super::hardware::Hardware;
use super::overrides::{self, InstanceFields};
use super::profile::Profile;
use super::role::Role;
use super::spellings::{Match, Spellings};

const EMBEDDED: &str = include_str!("../../../../counters_compiled.json");

static BUILT_IN: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new(embedded(), FxHashMap::default(), None));

/// The meaning of every known counter. Clones share one copy.
#[derive(Clone)]
pub struct Catalog(Arc<Tables>);

struct Tables {
    entries: Vec<Arc<Entry>>,
    /// A user's entries for single instances of a pattern, by name.
    instances: FxHashMap<String, Arc<Entry>>,
    spellings: Spellings,
    profiles: Vec<Profile>,
}

impl Default for Catalog {
    /// The catalogue built into this release.
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalog({} counters)", self.0.entries.len())
    }
}

impl Catalog {
    /// The built-in catalogue with a user's `counters_compiled.json`, whole or partial, merged over
    /// it by name.
    pub fn with_overrides(json: &str) -> Result<Self, SettingsError> {
        let user: CatalogFile = serde_json::from_str(json).map_err(|error| {
            let place = format!(" at line {} column {}", error.line(), error.column());
            SettingsError::new(error.line().max(1), error.to_string().trim_end_matches(&place))
        })?;
        let mut file = embedded();
        for name in user.counters.iter().filter_map(|counter| counter.family.as_ref()) {
            let mut families = file.families.iter().chain(&user.families);
            if !families.any(|family| family.name == *name) {
                let offset = json.find(&format!("\"{name}\"")).unwrap_or(0);
                let message = format!("there is no family `{name}`");
                return Err(SettingsError::at_offset(json, offset, message));
            }
        }
        let instances = overrides::merge(&mut file, user);
        Ok(Self::new(file, instances, Some(&BUILT_IN)))
    }

    /// `built_in` is what a user's catalogue was merged over.
    fn new(
        file: CatalogFile,
        instance_fields: FxHashMap<String, InstanceFields>,
        built_in: Option<&Self>,
    ) -> Self {
        let entry_of = |id: usize, mut fields: CounterFields| {
            let mut families = file.families.iter();
            if let Some(family) = families.find(|known| Some(&known.name) == fields.family.as_ref())
            {
                fields = fields.over(family);
            }
            // A whole copy of the built-in file repeats all its advice, and changes none.
            let has_users_advice = built_in.is_some_and(|built_in| {
                fields.advice.as_ref() != built_in.entries().get(id).map(|entry| &entry.advice)
            });
            Arc::new(Entry { has_users_advice, ..fields.into_entry(id) })
        };

        let spellings = Spellings::of(&file.counters);
        let mut entries = Vec::with_capacity(file.counters.len());
        for (id, fields) in file.counters.into_iter().enumerate() {
            entries.push(entry_of(id, fields));
        }
        let mut instances = FxHashMap::default();
        for (name, InstanceFields { id, fields }) in instance_fields {
            instances.insert(name, entry_of(id, fields));
        }
        let profiles = file.hardware.into_iter().map(|fields| fields.into_profile()).collect();
        Self(Arc::new(Tables { entries, instances, spellings, profiles }))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn entries(&self) -> &[Arc<Entry>] {
        &self.0.entries
    }

    /// The entries that play `role`, best first.
    pub(crate) fn playing(&self, role: Role) -> Vec<&Entry> {
        let all = self.0.entries.iter().map(Arc::as_ref);
        let mut entries: Vec<_> = all.filter(|entry| entry.roles.contains(&role)).collect();
        entries.sort_by_key(|entry| entry.preference());
        entries
    }

    pub(crate) fn starts_a_spaced_name(&self, word: &str) -> bool {
        self.0.spellings.starts_a_spaced_name(word)
    }

    pub(crate) fn profile(&self, hardware: Hardware) -> &Profile {
        let found = self.0.profiles.iter().find(|profile| profile.hardware == hardware);
        found.expect("the built-in catalogue has a profile for all hardware")
    }

    /// The counter that a printed name means. An unknown name gives one without an entry.
    pub(crate) fn resolve(&self, printed: &str) -> Counter {
        let Some(Match { id, instance }) = self.0.spellings.find(printed) else {
            return Counter::unknown(printed);
        };
        let entry = &self.0.entries[id];
        match instance {
            None => Counter::whole(entry),
            Some(instance) => {
                let entry = self.0.instances.get(&instance.name).unwrap_or(entry);
                Counter::instance(entry, instance.name, instance.index)
            }
        }
    }
}

fn embedded() -> CatalogFile {
    serde_json::from_str(EMBEDDED).expect("the built-in catalogue is valid")
}

/// The JSON schema of `counters_compiled.json`.
pub fn catalog_schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<CatalogFile>().as_value())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Unit;

    #[test]
    fn every_entry_is_fully_explained() {
        let catalog = Catalog::with_overrides(EMBEDDED).unwrap();
        for entry in catalog.entries() {
            assert!(entry.scope.is_some() && !entry.has_users_advice, "{}", entry.name);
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
    fn every_role_is_played_and_all_data_has_its_packets() {
        let catalog = Catalog::default();
        for role in <Role as strum::IntoEnumIterator>::iter() {
            assert!(!catalog.playing(role).is_empty(), "{role:?}");
        }
        for (data, packets) in
            [(Role::DataSent, Role::PacketsSent), (Role::DataReceived, Role::PacketsReceived)]
        {
            for entry in catalog.playing(data) {
                assert!(catalog.resolve(entry.packets.as_ref().unwrap()).plays(packets));
            }
        }
        assert!(!catalog.resolve("VL0 Xmit Data").plays(Role::DataSent));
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
            ("SWLINKDOWN", "SwLinkDown"),
            ("rcvhdrovr19", "RcvHdrOvr19"),
            ("symbolerrorcounter", "symbol_error"),
            ("intr", "intr"),
        ] {
            assert_eq!(catalog.resolve(printed).name, name);
        }
        assert!(catalog.resolve("rx_64_bytes_phy").entry.is_none());
    }

    #[test]
    fn an_override_changes_only_the_fields_it_names() {
        let json = r#"{"counters": [{"name": "TxWait", "advice": "Call us."}], "hardware": [{"name": "opa100", "rate_gbps": 58}]}"#;
        let catalog = Catalog::with_overrides(json).unwrap();
        let entry = catalog.resolve("TxWait").entry.unwrap();
        assert_eq!((entry.advice.as_str(), entry.unit), ("Call us.", Unit::Cycles));
        let profile = catalog.profile(Hardware::Opa100);
        assert_eq!((profile.rate_gbps, profile.wait_cycle_ps), (Some(58.0), Some(1242.0)));
    }

    #[test]
    fn an_entry_for_an_alias_or_an_instance_keeps_the_other_fields() {
        let json = r#"{"counters": [
            {"name": "SymbolErrorCounter", "description": "Ours.", "aliases": ["SymErr"]},
            {"name": "RcvHdrOvr19", "description": "Ours."}
        ]}"#;
        let catalog = Catalog::with_overrides(json).unwrap();
        for (printed, name, is_described) in [
            ("SymErr", "symbol_error", true),
            ("SymbolErrorCounter", "symbol_error", true),
            ("RcvHdrOvr19", "RcvHdrOvr19", true),
            ("RcvHdrOvr18", "RcvHdrOvr18", false),
        ] {
            let counter = catalog.resolve(printed);
            assert_eq!(
                (counter.name.as_str(), counter.kind()),
                (name, Some(crate::catalog::Kind::Error))
            );
            assert_eq!(counter.entry.unwrap().description == "Ours.", is_described);
        }
    }

    #[test]
    fn a_broken_override_names_its_line() {
        for (field, cause) in [
            (r#""kind": "bad""#, "unknown variant `bad`"),
            (r#""advise": "x""#, "unknown field `advise`"),
            (r#""bits": 0"#, "1 to 64 bits"),
            (r#""check": "nope""#, "unknown variant `nope`"),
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
