//! The format of `counters_compiled.json`, in which every field but a name may be left out.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de::Error};

use super::blame::Blame;
use super::check_name::CheckName;
use super::entry::{Confidence, Entry, Kind, Overflow, Scope, Unit};
use super::hardware::Hardware;
use super::profile::Profile;
use super::role::Role;

/// What hfilens knows about counters and adapters. Your copy is merged over the built-in one by name, field by field.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "hfilens counter catalogue")]
pub(super) struct CatalogFile {
    #[serde(rename = "$schema")]
    _json_schema: Option<String>,
    /// The version of this format.
    #[serde(rename = "schema", default, deserialize_with = "known_version")]
    #[schemars(range(min = 1, max = 1))]
    _version: Option<u32>,
    /// The constants of each kind of adapter.
    #[serde(default)]
    pub(super) hardware: Vec<ProfileFields>,
    /// Defaults that counters share by naming a `family`.
    #[serde(default)]
    pub(super) families: Vec<CounterFields>,
    /// The counters.
    #[serde(default)]
    pub(super) counters: Vec<CounterFields>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CounterFields {
    /// The name in any of its spellings. `{n}` stands for a number; with a number in its place, the entry is for that counter alone.
    pub(super) name: String,
    /// More spellings of the name.
    pub(super) aliases: Option<Vec<String>>,
    /// The family that supplies the fields left out here.
    pub(super) family: Option<String>,
    /// What it counts; `{n}` is replaced by the number in the name.
    description: Option<String>,
    scope: Option<Scope>,
    /// The adapters that have it. A counter that only one kind has identifies that kind.
    hardware: Option<Vec<Hardware>>,
    kind: Option<Kind>,
    unit: Option<Unit>,
    /// The width of the register, where it is narrowest.
    #[serde(default, deserialize_with = "register_width")]
    #[schemars(range(min = 1, max = 64))]
    bits: Option<u32>,
    overflow: Option<Overflow>,
    /// An estimate of its fastest growth, to tell when it may wrap twice between samples.
    #[serde(default, deserialize_with = "positive")]
    max_per_second: Option<f64>,
    /// Adapters whose driver prints it but never adds to it, so that zero is no data.
    never_counts_on: Option<Vec<Hardware>>,
    /// What the checks take it for.
    roles: Option<Vec<Role>>,
    /// Of several counters in one role, the one with the lowest rank is used. The default is 0.
    rank: Option<u8>,
    /// For a counter of data, the counter of packets that is cleared together with it.
    packets: Option<String>,
    /// Where the fault lies when it counts, unless the check knows. The default is `host`.
    blame: Option<Blame>,
    check: Option<CheckName>,
    /// Whether a non-zero value matters.
    matters: Option<String>,
    /// What to do about it. Yours is shown in every finding about the counter.
    pub(super) advice: Option<String>,
    /// In place of advice that asks for a second snapshot, once two show that it grows.
    advice_when_growing: Option<String>,
    confidence: Option<Confidence>,
    /// Where the value comes from.
    source: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ProfileFields {
    pub(super) name: Hardware,
    /// The name in reports.
    title: Option<String>,
    /// The data rate of a whole link, used when the input gives none.
    #[serde(default, deserialize_with = "positive")]
    rate_gbps: Option<f64>,
    /// One count of TxWait, in picoseconds.
    #[serde(default, deserialize_with = "positive")]
    wait_cycle_ps: Option<f64>,
    /// Bytes in one count of TxWords and RxWords.
    #[serde(default, deserialize_with = "positive")]
    word_bytes: Option<f64>,
    /// Bytes in one count of port_xmit_data and port_rcv_data.
    #[serde(default, deserialize_with = "positive")]
    port_data_bytes: Option<f64>,
    /// Bytes not sent in one count of port_xmit_wait.
    #[serde(default, deserialize_with = "positive")]
    tick_bytes: Option<f64>,
    /// Bits on the wire in one link transfer packet.
    #[serde(default, deserialize_with = "positive")]
    ltp_bits: Option<f64>,
    /// Nanoseconds between link transfer packets on a whole link.
    #[serde(default, deserialize_with = "positive")]
    ltp_ns: Option<f64>,
}

/// Gives `$own` the listed fields of `$base` that it lacks.
macro_rules! fill {
    ($own:ident from $base:ident: $($field:ident),+) => {
        $(if $own.$field.is_none() {
            $own.$field.clone_from(&$base.$field);
        })+
    };
}

impl CounterFields {
    /// These fields, and `base`'s where they are left out.
    pub(super) fn over(mut self, base: &Self) -> Self {
        fill!(self from base: family, description, scope, hardware, kind, unit, bits, overflow);
        fill!(self from base: max_per_second, never_counts_on, roles, rank, packets, blame);
        fill!(self from base: check, matters, advice, advice_when_growing, confidence, source);
        self
    }

    pub(super) fn into_entry(self, id: usize) -> Entry {
        Entry {
            id,
            name: self.name,
            aliases: self.aliases.unwrap_or_default(),
            description: self.description.unwrap_or_default(),
            scope: self.scope,
            hardware: self.hardware.unwrap_or_default(),
            kind: self.kind.unwrap_or(Kind::Info),
            unit: self.unit.unwrap_or(Unit::Events),
            bits: self.bits.unwrap_or(64),
            overflow: self.overflow.unwrap_or(Overflow::None),
            max_per_second: self.max_per_second,
            never_counts_on: self.never_counts_on.unwrap_or_default(),
            roles: self.roles.unwrap_or_default(),
            rank: self.rank.unwrap_or(0),
            packets: self.packets,
            blame: self.blame.unwrap_or(Blame::Host),
            check: self.check,
            matters: self.matters.unwrap_or_else(|| "The catalogue does not say.".into()),
            advice: self
                .advice
                .unwrap_or_else(|| "Find out what it counts, and whether it grows.".into()),
            advice_when_growing: self.advice_when_growing,
            has_users_advice: false,
            confidence: self.confidence.unwrap_or(Confidence::Unknown),
            source: self.source.unwrap_or_else(|| "your catalogue".into()),
        }
    }
}

impl ProfileFields {
    pub(super) fn over(mut self, base: &Self) -> Self {
        fill!(self from base: title, rate_gbps, wait_cycle_ps, word_bytes, port_data_bytes);
        fill!(self from base: tick_bytes, ltp_bits, ltp_ns);
        self
    }

    pub(super) fn into_profile(self) -> Profile {
        Profile {
            hardware: self.name,
            title: self.title.unwrap_or_default(),
            rate_gbps: self.rate_gbps,
            wait_cycle_ps: self.wait_cycle_ps,
            word_bytes: self.word_bytes.unwrap_or(4.0),
            port_data_bytes: self.port_data_bytes.unwrap_or(4.0),
            tick_bytes: self.tick_bytes,
            ltp_bits: self.ltp_bits,
            ltp_ns: self.ltp_ns,
        }
    }
}

/// Validates while parsing, so that the error carries the line.
fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    is_valid: impl Fn(&T) -> bool,
    expected: &str,
) -> Result<Option<T>, D::Error> {
    match Option::<T>::deserialize(deserializer)? {
        Some(value) if !is_valid(&value) => Err(D::Error::custom(format!("expected {expected}"))),
        value => Ok(value),
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    checked(deserializer, |version| *version == 1, "schema 1; this file needs a newer hfilens")
}

fn register_width<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    checked(deserializer, |bits| (1..=64).contains(bits), "1 to 64 bits")
}

fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    checked(deserializer, |number| *number > 0.0, "a number above 0")
}
