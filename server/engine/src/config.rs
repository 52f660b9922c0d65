//! `hfilens.toml`: thresholds and suppressions.

use std::collections::BTreeMap;

use hfilens_base::hosts;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use toml::Spanned;

use crate::catalog::Hardware;
use crate::catalog::SettingsError;
use crate::checks::{self, Threshold};
use crate::fleet;

/// How to judge: thresholds, suppressions, and what to assume about the hardware.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Config {
    /// The adapter to assume where the input does not show which.
    pub hardware: Option<Hardware>,
    /// Bytes not sent in one tick of `port_xmit_wait`, in place of the catalogue's.
    pub tick_bytes: Option<f64>,
    /// Seconds between samples, where their headers do not say.
    pub interval_s: Option<f64>,
    thresholds: Vec<(&'static Threshold, f64)>,
    suppressions: Vec<Suppression>,
}

/// An absent field matches everything.
#[derive(Clone, Debug)]
struct Suppression {
    check: Option<&'static str>,
    hosts: Option<FxHashSet<String>>,
    device: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ConfigFile {
    hardware: Option<Spanned<String>>,
    tick_bytes: Option<Spanned<f64>>,
    #[serde(default)]
    thresholds: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, f64>>,
    #[serde(default)]
    suppress: Vec<Spanned<SuppressionFields>>,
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

/// A message and the byte offset that it is about.
type Mistake = (usize, String);

impl Config {
    /// Reads the text of an `hfilens.toml`.
    pub fn from_toml(text: &str) -> Result<Self, SettingsError> {
        toml::from_str(text)
            .map_err(|error| {
                (error.span().map_or(0, |span| span.start), error.message().to_owned())
            })
            .and_then(Self::from_file)
            .map_err(|(offset, message)| SettingsError::at_offset(text, offset, message))
    }

    fn from_file(file: ConfigFile) -> Result<Self, Mistake> {
        let mut config = Self::default();
        if let Some(name) = file.hardware {
            config.hardware =
                Some(name.as_ref().parse().map_err(|message| (name.span().start, message))?);
        }
        if let Some(bytes) = file.tick_bytes {
            if !(bytes.as_ref().is_finite() && *bytes.as_ref() > 0.0) {
                return Err((bytes.span().start, "tick-bytes must be above 0".into()));
            }
            config.tick_bytes = Some(bytes.into_inner());
        }
        for (table, values) in &file.thresholds {
            let known = if table.as_ref() == "fleet" {
                fleet::THRESHOLDS
            } else {
                check_named(table)?.thresholds
            };
            for (key, &value) in values {
                let Some(&threshold) = known.iter().find(|threshold| threshold.key == key.as_ref())
                else {
                    let keys = known.iter().map(|threshold| threshold.key).join(", ");
                    return Err((
                        key.span().start,
                        format!("`{table}` has no threshold `{key}`; it has: {keys}"),
                    ));
                };
                if value.is_nan() || value < 0.0 {
                    return Err((key.span().start, format!("`{key}` must be 0 or more")));
                }
                config.thresholds.push((threshold, value));
            }
        }
        config.suppressions = file.suppress.into_iter().map(Suppression::new).try_collect()?;
        Ok(config)
    }

    pub(crate) fn threshold(&self, threshold: &'static Threshold) -> f64 {
        let set = self.thresholds.iter().find(|(known, _)| std::ptr::eq(*known, threshold));
        set.map_or(threshold.default, |&(_, value)| value)
    }

    pub(crate) fn suppresses(&self, check: &str, host: &str, device: Option<&str>) -> bool {
        self.suppressions.iter().any(|rule| {
            rule.check.is_none_or(|name| name == check)
                && rule
                    .hosts
                    .as_ref()
                    .is_none_or(|names| names.contains(host) || names.contains(hosts::short(host)))
                && rule.device.as_deref().is_none_or(|name| Some(name) == device)
        })
    }
}

impl Suppression {
    fn new(fields: Spanned<SuppressionFields>) -> Result<Self, Mistake> {
        let offset = fields.span().start;
        let SuppressionFields { check, hosts, device, .. } = fields.into_inner();
        if check.is_none() && hosts.is_none() {
            return Err((offset, "a suppression needs `check` or `hosts`".into()));
        }
        let expand = |list: Spanned<String>| match hosts::expand(list.as_ref()) {
            Ok(names) => Ok(names.into_iter().map(String::from).collect()),
            Err(error) => Err((list.span().start, error.to_string())),
        };
        Ok(Self {
            check: check.map(|name| check_named(&name).map(|check| check.name)).transpose()?,
            hosts: hosts.map(expand).transpose()?,
            device,
        })
    }
}

fn check_named(name: &Spanned<String>) -> Result<&'static checks::Check, Mistake> {
    checks::named(name.as_ref()).ok_or_else(|| {
        let names = checks::ALL.iter().map(|check| check.name).join(", ");
        (name.span().start, format!("there is no check `{name}`; there are: {names}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suppression_matches_check_host_and_device() {
        let config = Config::from_toml(
            "[[suppress]]\ncheck = 'link-layer'\nhosts = 'n[1-2]'\ndevice = 'hfi1_0'",
        )
        .unwrap();
        assert!(config.suppresses("link-layer", "n2.example.org", Some("hfi1_0")));
        assert!(!config.suppresses("link-layer", "n3", Some("hfi1_0")));
        assert!(!config.suppresses("link-layer", "n2", Some("hfi1_1")));
        assert!(!config.suppresses("pcc", "n2", Some("hfi1_0")));
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (text, cause) in [
            ("\n[thresholds.nope]", "no check `nope`"),
            ("[thresholds.link-layer]\nnope = 1", "no threshold `nope`"),
            ("[thresholds.link-layer]\nwarning-ber = -1", "0 or more"),
            ("[[suppress]]\nhosts = 'n[9-1]'", "backwards"),
            ("\n[[suppress]]\nreason = 'x'", "needs `check` or `hosts`"),
            ("\ntick-bytes = 0", "above 0"),
            ("\nssh = 'x'", "unknown field `ssh`"),
        ] {
            let error = Config::from_toml(text).unwrap_err();
            assert_eq!(error.line, 2, "{error}");
            assert!(error.message.contains(cause), "{error}");
        }
    }
}
