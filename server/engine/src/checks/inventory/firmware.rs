//! Firmware unlike that of the same model's other adapters.

use std::collections::BTreeMap;

use hfilens_base::text::plural;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::outfit::{Fitting, Found, Model, Outfit};
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;

/// One port of each adapter, and the adapter's firmware. A port in use speaks for it if any does.
pub(super) fn adapters<'h, 'a>(
    host: &'h Outfit<'a>,
) -> impl Iterator<Item = (&'h Fitting<'a>, &'a str)> {
    let in_use = host.ports.iter().filter(|port| !port.is_unused);
    // An adapter's ports follow each other.
    let speakers = in_use.dedup_by(|a, b| a.device == b.device);
    speakers.filter_map(|port| Some((port, port.link.card().firmware.as_deref()?)))
}

pub(super) fn find(hosts: &[Outfit<'_>], found: &mut Vec<Found>) {
    let mut versions: FxHashMap<Model<'_>, BTreeMap<&str, usize>> = FxHashMap::default();
    for (port, version) in hosts.iter().flat_map(adapters) {
        if let Some(model) = port.model() {
            *versions.entry(model).or_default().entry(version).or_default() += 1;
        }
    }
    // Of two that are as common, the later in the alphabet is taken, which is mostly the newer.
    let mut commonest = FxHashMap::default();
    for (model, counts) in versions {
        if let Some(usual) = counts.into_iter().max_by_key(|&(_, count)| count) {
            commonest.insert(model, usual);
        }
    }

    for host in hosts {
        for (port, version) in adapters(host) {
            let Some(&(usual, count)) = port.model().and_then(|model| commonest.get(&model)) else {
                continue;
            };
            if version == usual
                || host.expected_of(port).any(|expected| expected.firmware.is_some())
            {
                continue;
            }
            let flag = Flag {
                kind: FindingKind::FirmwareDiffers,
                severity: Severity::Note,
                cited: Cited::Roles(&[Role::Firmware]),
                message: format!(
                    "The firmware is {version}, against {usual} on {} of its model.",
                    plural(count, "other adapter")
                ),
                advice: None,
            };
            found.push(host.found_on(port, CheckName::Inventory, flag));
        }
    }
}
