//! `hfilens.toml`: thresholds, suppressions and expectations.

use std::collections::BTreeMap;

use hfilens_base::hosts;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use toml::{Spanned, Value};

use crate::catalog::{CheckName, Hardware, SettingsError};
use crate::checks::inventory::Expectation;
use crate::checks::{self, Check, Limits, Threshold};

/// How to judge: thresholds, suppressions, what to expect of hosts, and what to assume about the hardware.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Config {
    /// The adapter to assume where the input does not show which.
    pub hardware: Option<Hardware>,
    /// Bytes not sent in one tick of `port_xmit_wait`, in place of the catalogue's.
    pub tick_bytes: Option<f64>,
    /// Seconds between samples, where their headers do not say.
    pub interval_s: Option<f64>,
    pub(crate) limits: Limits,
    pub(crate) is_for_editor: bool,
    suppressions: Vec<Suppression>,
    expectations: Vec<Expected>,
}

/// In lower case.
type HostSet = FxHashSet<String>;

#[derive(Clone, Debug)]
struct Expected {
    /// All hosts if `None`.
    hosts: Option<HostSet>,
    expectation: Expectation,
}

/// An absent field matches everything.
#[derive(Clone, Debug)]
struct Suppression {
    check: Option<CheckName>,
    hosts: Option<HostSet>,
    device: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ConfigFile {
    hardware: Option<Spanned<String>>,
    tick_bytes: Option<Spanned<f64>>,
    #[serde(default)]
    thresholds: BTreeMap<Spanned<String>, ThresholdFields>,
    #[serde(default)]
    suppress: Vec<Spanned<SuppressionFields>>,
    #[serde(default)]
    expect: Vec<ExpectedFields>,
}

type ThresholdFields = BTreeMap<Spanned<String>, Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ExpectedFields {
    hosts: Option<Spanned<String>>,
    devices: Option<Spanned<String>>,
    ports: Option<usize>,
    rate_gbps: Option<Spanned<f64>>,
    firmware: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SuppressionFields {
    check: Option<Spanned<String>>,
    hosts: Option<Spanned<String>>,
    device: Option<String>,
    /// For the people who read the file.
    #[serde(rename = "reason")]
    _reason: Option<String>,
}

struct Mistake {
    /// In bytes.
    offset: usize,
    message: String,
}

impl Mistake {
    fn at<T>(place: &Spanned<T>, message: impl Into<String>) -> Self {
        Self { offset: place.span().start, message: message.into() }
    }
}

impl Config {
    /// Reads the text of an `hfilens.toml`.
    pub fn from_toml(text: &str) -> Result<Self, SettingsError> {
        let file = toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            SettingsError::at_offset(text, offset, error.message())
        })?;
        Self::from_file(&file)
            .map_err(|wrong| SettingsError::at_offset(text, wrong.offset, wrong.message))
    }

    fn from_file(file: &ConfigFile) -> Result<Self, Mistake> {
        let mut config = Self::default();
        if let Some(name) = &file.hardware {
            let hardware = name.as_ref().parse().map_err(|why: String| Mistake::at(name, why))?;
            config.hardware = Some(hardware);
        }
        config.tick_bytes = positive(file.tick_bytes.as_ref(), "tick-bytes")?;
        for (table, values) in &file.thresholds {
            config.set_table(table, values)?;
        }
        for fields in &file.suppress {
            config.suppressions.push(Suppression::new(fields)?);
        }
        for fields in &file.expect {
            config.expectations.push(Expected::new(fields)?);
        }
        Ok(config)
    }

    /// One table under `[thresholds]`.
    fn set_table(
        &mut self,
        table: &Spanned<String>,
        values: &ThresholdFields,
    ) -> Result<(), Mistake> {
        let is_fleet = table.as_ref().eq_ignore_ascii_case("fleet");
        let known = if is_fleet {
            checks::fleet::THRESHOLDS
        } else if table.as_ref().eq_ignore_ascii_case("history") {
            checks::history::THRESHOLDS
        } else {
            match check_named(table) {
                Ok(check) => check.thresholds,
                Err(mut mistake) => {
                    mistake.message += "; `fleet` and `history` have thresholds too";
                    return Err(mistake);
                }
            }
        };
        for (key, value) in values {
            let set = match value {
                Value::Table(values) if is_fleet => self.set_measure(key.as_ref(), values),
                _ => self.set(known, table.as_ref(), key.as_ref(), value),
            };
            set.map_err(|message| Mistake::at(key, message))?;
        }
        Ok(())
    }

    /// `[thresholds.fleet.TxWait]` and the like.
    fn set_measure(&mut self, name: &str, values: &toml::Table) -> Result<(), String> {
        let measures = &checks::fleet::MEASURES;
        let Some(measure) = measures.iter().find(|known| known.counter.eq_ignore_ascii_case(name))
        else {
            let names = measures.iter().map(|measure| measure.counter).join(", ");
            return Err(format!("`fleet` has no measure `{name}`; it has: {names}"));
        };
        for (key, value) in values {
            self.set(&measure.thresholds(), name, key, value)?;
        }
        Ok(())
    }

    fn set(
        &mut self,
        known: &[&'static Threshold],
        table: &str,
        key: &str,
        value: &Value,
    ) -> Result<(), String> {
        if known.is_empty() {
            return Err(format!("`{table}` has no thresholds; see `hfilens explain {table}`"));
        }
        let Some(threshold) = known.iter().find(|known| known.key.eq_ignore_ascii_case(key)) else {
            let keys = known.iter().map(|threshold| threshold.key).join(", ");
            return Err(format!("`{table}` has no threshold `{key}`; it has: {keys}"));
        };
        let number = match *value {
            Value::Integer(number) if number >= 0 => number as f64,
            Value::Float(number) if number >= 0.0 => number,
            _ => return Err(format!("`{key}` must be a number, 0 or more")),
        };
        self.limits.set(threshold, number);
        Ok(())
    }

    pub(crate) fn for_editor(&self) -> Self {
        Self { is_for_editor: true, ..self.clone() }
    }

    pub(crate) fn expectations_of(&self, host: &str) -> Vec<&Expectation> {
        let own = self
            .expectations
            .iter()
            .filter(|rule| rule.hosts.as_ref().is_none_or(|set| lists(set, host)));
        own.map(|rule| &rule.expectation).collect()
    }

    /// The lists under `[[expect]]` that have this host, in lower case.
    pub(crate) fn expected_lists_with(&self, host: &str) -> impl Iterator<Item = &HostSet> {
        self.expectations
            .iter()
            .filter_map(|rule| rule.hosts.as_ref())
            .filter(|set| lists(set, host))
    }

    pub(crate) fn suppresses(&self, check: CheckName, host: &str, device: Option<&str>) -> bool {
        self.suppressions.iter().any(|rule| rule.matches(check, host, device))
    }
}

impl Expected {
    fn new(fields: &ExpectedFields) -> Result<Self, Mistake> {
        let expectation = Expectation {
            devices: fields.devices.as_ref().map(expand).transpose()?,
            active_ports: fields.ports,
            rate_gbps: positive(fields.rate_gbps.as_ref(), "rate-gbps")?,
            firmware: fields.firmware.clone(),
        };
        Ok(Self { hosts: fields.hosts.as_ref().map(host_set).transpose()?, expectation })
    }
}

impl Suppression {
    fn new(spanned: &Spanned<SuppressionFields>) -> Result<Self, Mistake> {
        let fields = spanned.as_ref();
        if fields.check.is_none() && fields.hosts.is_none() {
            return Err(Mistake::at(spanned, "a suppression needs `check` or `hosts`"));
        }
        let mut rule = Self { check: None, hosts: None, device: fields.device.clone() };
        if let Some(name) = &fields.check {
            rule.check = Some(check_named(name)?.name);
        }
        if let Some(list) = &fields.hosts {
            rule.hosts = Some(host_set(list)?);
        }
        Ok(rule)
    }

    fn matches(&self, check: CheckName, host: &str, device: Option<&str>) -> bool {
        self.check.is_none_or(|name| name == check)
            && self.hosts.as_ref().is_none_or(|set| lists(set, host))
            && self.device.as_deref().is_none_or(|name| Some(name) == device)
    }
}

fn expand(list: &Spanned<String>) -> Result<Vec<String>, Mistake> {
    let names = hosts::expand(list.as_ref()).map_err(|why| Mistake::at(list, why.to_string()))?;
    Ok(names.into_iter().map(String::from).collect())
}

fn host_set(list: &Spanned<String>) -> Result<HostSet, Mistake> {
    Ok(expand(list)?.iter().map(|name| name.to_ascii_lowercase()).collect())
}

/// By its full name or its short one.
fn lists(set: &HostSet, host: &str) -> bool {
    let host = host.to_ascii_lowercase();
    set.contains(&host) || set.contains(hosts::short(&host))
}

fn positive(number: Option<&Spanned<f64>>, key: &str) -> Result<Option<f64>, Mistake> {
    let Some(spanned) = number else { return Ok(None) };
    let number = *spanned.as_ref();
    if number.is_finite() && number > 0.0 {
        Ok(Some(number))
    } else {
        Err(Mistake::at(spanned, format!("{key} must be above 0")))
    }
}

fn check_named(name: &Spanned<String>) -> Result<&'static Check, Mistake> {
    checks::named(name.as_ref()).ok_or_else(|| {
        let names = checks::all().map(|check| check.name.as_str()).join(", ");
        Mistake::at(name, format!("there is no check `{name}`; there are: {names}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suppression_matches_check_host_and_device() {
        let text = "[[suppress]]\ncheck = 'Link-Layer'\nhosts = 'n[1-2]'\ndevice = 'hfi1_0'";
        let config = Config::from_toml(text).unwrap();
        assert!(config.suppresses(CheckName::LinkLayer, "N2.example.org", Some("hfi1_0")));
        assert!(!config.suppresses(CheckName::LinkLayer, "n3", Some("hfi1_0")));
        assert!(!config.suppresses(CheckName::LinkLayer, "n2", Some("hfi1_1")));
        assert!(!config.suppresses(CheckName::Pcc, "n2", Some("hfi1_0")));
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (text, cause) in [
            ("\n[thresholds.nope]", "no check `nope`"),
            ("[thresholds.link-layer]\nnope = 1", "no threshold `nope`"),
            ("[thresholds.cable-rate]\nmin-peers = 1", "`cable-rate` has no thresholds"),
            ("\n[thresholds.feet]", "`fleet` and `history` have thresholds too"),
            ("[thresholds.link-layer]\nwarning-ber = -1", "0 or more"),
            ("[thresholds.link-layer]\nwarning-ber = 'low'", "a number"),
            ("\n[thresholds.fleet.Nope]\nmin-count = 1", "no measure `Nope`"),
            ("[thresholds.fleet]\nTxWait.nope = 1", "`TxWait` has no threshold `nope`"),
            ("[[suppress]]\nhosts = 'n[9-1]'", "backwards"),
            ("\n[[suppress]]\nreason = 'x'", "needs `check` or `hosts`"),
            ("\ntick-bytes = 0", "above 0"),
            ("[[expect]]\nrate-gbps = 0", "above 0"),
            ("[[expect]]\nports = -1", "-1"),
            ("[[expect]]\nrate = 400", "unknown field `rate`"),
            ("\nssh = 'x'", "unknown field `ssh`"),
        ] {
            let error = Config::from_toml(text).unwrap_err();
            assert_eq!(error.line, 2, "{error}");
            assert!(error.message.contains(cause), "{error}");
        }
    }
}
