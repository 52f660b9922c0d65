//! Lists of counters' values. Most values are zero, so a zero takes one byte in place of nine.

use std::slice;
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

/// A list that is still being read.
#[derive(Debug, Default)]
pub(crate) struct GrowingValues {
    /// One for each value. `None` is an exact zero.
    qualities: Vec<Option<Quality>>,
    /// One for each value that is not an exact zero.
    numbers: Vec<u64>,
}

/// A finished list, which is cheap to clone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    qualities: Arc<[Option<Quality>]>,
    numbers: Arc<[u64]>,
}

impl GrowingValues {
    #[inline(always)]
    pub(crate) fn push(&mut self, raw: u64, quality: Quality) {
        if raw == 0 && quality == Quality::Exact {
            self.qualities.push(None);
        } else {
            self.qualities.push(Some(quality));
            self.numbers.push(raw);
        }
    }

    /// Makes room for so many more values, most of them zero.
    pub(crate) fn reserve(&mut self, more: usize) {
        self.qualities.reserve(more);
        self.numbers.reserve(more / 4);
    }

    pub(crate) fn iter(&self) -> Iter<'_> {
        Iter { qualities: self.qualities.iter(), numbers: self.numbers.iter() }
    }

    pub(crate) fn finish(self) -> Values {
        Values { qualities: self.qualities.into(), numbers: self.numbers.into() }
    }
}

impl Values {
    pub(crate) fn iter(&self) -> Iter<'_> {
        Iter { qualities: self.qualities.iter(), numbers: self.numbers.iter() }
    }
}

pub(crate) struct Iter<'a> {
    qualities: slice::Iter<'a, Option<Quality>>,
    numbers: slice::Iter<'a, u64>,
}

impl Iterator for Iter<'_> {
    type Item = (u64, Quality);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match *self.qualities.next()? {
            None => Some((0, Quality::Exact)),
            Some(quality) => Some((*self.numbers.next()?, quality)),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.qualities.size_hint()
    }
}

impl DoubleEndedIterator for Iter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        match *self.qualities.next_back()? {
            None => Some((0, Quality::Exact)),
            Some(quality) => Some((*self.numbers.next_back()?, quality)),
        }
    }
}
