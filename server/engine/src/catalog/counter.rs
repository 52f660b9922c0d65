//! A name from a dump, matched against the catalogue.

use std::sync::Arc;

use super::entry::{Entry, Kind, Scope, Unit};
use super::hardware::Hardware;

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

    /// `None` for a counter that the catalogue cannot place: an unknown one, or one only described.
    pub(crate) fn scope(&self) -> Option<Scope> {
        self.entry.as_ref()?.scope
    }

    /// Whether it is Omni-Path's, if the catalogue says whose it is.
    pub(crate) fn is_omni_path(&self) -> Option<bool> {
        self.entry.as_ref()?.is_omni_path()
    }

    /// Its entry, unless it grows fast enough to wrap in normal use.
    pub(crate) fn slow_entry(&self) -> Option<&Entry> {
        self.entry.as_deref().filter(|entry| entry.max_per_second.is_none())
    }

    pub(crate) fn never_counts_on(&self, hardware: Hardware) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.never_counts_on.contains(&hardware))
    }
}
