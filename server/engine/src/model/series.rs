//! What each tool said of one port, unit or driver, over time.

use super::link::Link;
use super::observation::{Origin, Tool};
use super::readings::Readings;

/// One observation, once its port and its moment are known.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// An index into the node's moments.
    pub(crate) moment: usize,
    /// An index into the node's sources.
    pub(crate) source: usize,
    pub(crate) tool: Tool,
    pub(crate) readings: Readings,
    pub(crate) link: Link,
    pub(crate) origin: Origin,
}

/// Oldest first, and within a moment the best tool first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Series(pub(crate) Vec<Entry>);

/// Several tools' entries of one moment, as one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Joined {
    pub(crate) readings: Readings,
    pub(crate) link: Link,
}

impl Joined {
    pub(crate) fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut joined = Self::default();
        for entry in entries {
            joined.readings.absorb(&entry.readings);
            joined.link.fill_from(&entry.link);
        }
        joined
    }
}

impl Series {
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The entries of each moment that has any.
    pub(crate) fn by_moment(&self) -> impl Iterator<Item = &[Entry]> {
        self.0.chunk_by(|a, b| a.moment == b.moment)
    }

    pub(super) fn keep_last(&mut self) {
        if let Some(last) = self.by_moment().last() {
            self.0 = last.to_vec();
        }
    }

    pub(crate) fn at(&self, moment: usize) -> &[Entry] {
        let start = self.0.partition_point(|entry| entry.moment < moment);
        let end = self.0.partition_point(|entry| entry.moment <= moment);
        &self.0[start..end]
    }
}
