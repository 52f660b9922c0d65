//! What a reader has learned, kept for the next version of a document.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::names::Names;
use crate::catalog::Catalog;

/// Half-typed names and lists pile up as a user edits. Past this many, learning starts again.
const MAX_ENTRIES: usize = 16_384;

/// The names that a document had, and their order. Learning those takes most of the time of
/// reading one dump, and a keystroke changes few of them.
#[derive(Debug, Default)]
pub struct Vocabulary {
    /// `None` while a reader has them.
    names: Mutex<Option<Names>>,
}

impl Vocabulary {
    pub(super) fn take(&self, catalog: &Catalog) -> Names {
        match self.locked().take() {
            Some(names) if names.catalog.is_same_as(catalog) => names,
            _ => Names::new(catalog),
        }
    }

    pub(super) fn keep(&self, names: Names) {
        if names.entry_count() <= MAX_ENTRIES {
            *self.locked() = Some(names);
        }
    }

    fn locked(&self) -> MutexGuard<'_, Option<Names>> {
        self.names.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
