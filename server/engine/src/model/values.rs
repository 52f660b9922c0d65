//! Lists of counters' values. Nine in ten are an exact zero, and only the others are stored.

use std::sync::Arc;

use serde::Serialize;

/// How far a value can be trusted, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// As the device holds it.
    Exact,
    /// Printed with `K`, so up to 999 too low.
    Rounded,
    /// Stuck at its ceiling: the truth is at least this.
    Saturated,
    /// Listed, but without a value.
    Unreadable,
}

/// A value that is not an exact zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Telling {
    /// An index into the list of counters.
    pub(crate) place: u32,
    pub(crate) quality: Quality,
    pub(crate) raw: u64,
}

/// A list that is still being read.
#[derive(Debug, Default)]
pub(crate) struct GrowingValues {
    length: u32,
    telling: Vec<Telling>,
}

/// A finished list, which is cheap to clone. Its counters give its length.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// By place.
    telling: Arc<[Telling]>,
}

impl GrowingValues {
    #[inline(always)]
    pub(crate) fn push(&mut self, raw: u64, quality: Quality) {
        if raw != 0 || quality != Quality::Exact {
            self.telling.push(Telling { place: self.length, quality, raw });
        }
        self.length += 1;
    }

    /// Makes room for so many more values that are not zero.
    pub(crate) fn reserve(&mut self, more: usize) {
        self.telling.reserve(more);
    }

    pub(crate) fn raw_at(&self, place: usize) -> u64 {
        match self.telling.binary_search_by_key(&place, |value| value.place as usize) {
            Ok(found) => self.telling[found].raw,
            Err(_) => 0,
        }
    }

    pub(crate) fn into_telling(self) -> Vec<Telling> {
        self.telling
    }

    pub(crate) fn finish(self) -> Values {
        Values { telling: self.telling.into() }
    }
}

impl Values {
    /// Each value in turn, and then zeros without end.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, Quality)> {
        let mut rest = self.telling();
        (0..u32::MAX).map(move |place| match rest {
            [next, later @ ..] if next.place == place => {
                rest = later;
                (next.raw, next.quality)
            }
            _ => (0, Quality::Exact),
        })
    }

    pub(crate) fn telling(&self) -> &[Telling] {
        &self.telling
    }

    /// The places of the values that could not be read.
    pub(super) fn unreadable(&self) -> impl Iterator<Item = u32> {
        let unreadable = self.telling.iter().filter(|value| value.quality == Quality::Unreadable);
        unreadable.map(|value| value.place)
    }
}
