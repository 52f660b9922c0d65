//! A name from a dump, matched against the catalogue.

use std::sync::Arc;

use super::check_name::CheckName;
use super::entry::{Entry, Kind, Overflow, Scope, Unit};
use super::hardware::Hardware;
use super::role::Role;

#[derive(Debug)]
pub(crate) struct Counter {
    /// The catalogue's spelling, or the printed one if the name is unknown.
    pub(crate) name: String,
    pub(crate) entry: Option<Arc<Entry>>,
    /// The number that `{n}` matched.
    pub(crate) index: Option<u32>,
    /// Its entry's, or none for one ring's or one lane's part of that entry.
    pub(crate) roles: Vec<Role>,
}

impl Counter {
    pub(super) fn unknown(name: &str) -> Self {
        Self { name: name.to_owned(), entry: None, index: None, roles: Vec::new() }
    }

    pub(super) fn whole(entry: &Arc<Entry>) -> Self {
        let (name, roles) = (entry.name.clone(), entry.roles.clone());
        Self { name, entry: Some(entry.clone()), index: None, roles }
    }

    /// `RcvHdrOvr3` is one of its entry's counters. `rx3_packets` is only a part of `rx_packets`,
    /// and must not stand in for it.
    pub(super) fn instance(entry: &Arc<Entry>, name: String, index: u32) -> Self {
        let roles = if entry.name.contains("{n}") { entry.roles.clone() } else { Vec::new() };
        Self { name, entry: Some(entry.clone()), index: Some(index), roles }
    }

    pub(crate) fn plays(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Sorts the counters of one role, best first.
    pub(crate) fn preference(&self) -> Option<(u8, usize)> {
        self.entry.as_ref().map(|entry| entry.preference())
    }

    pub(crate) fn check(&self) -> Option<CheckName> {
        self.entry.as_ref()?.check
    }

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

    /// The value at which its narrow form stops counting.
    pub(crate) fn sticks_at(&self) -> Option<u64> {
        let entry = self.entry.as_ref()?;
        if entry.overflow == Overflow::Saturates { Some(entry.ceiling()) } else { None }
    }

    pub(crate) fn never_counts_on(&self, hardware: Hardware) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.never_counts_on.contains(&hardware))
    }
}
