//! A section of hfi1stats with every value zero. The hosts of one model print the same section but
//! for a few values, so comparing a host's with this is quicker than reading it row by row.

use super::name_set::{NameId, NameSet};

#[derive(Debug, Default)]
pub(super) struct Form {
    /// Each row's name, as it is printed. There is at least one.
    pub(super) spellings: Vec<NameId>,
    /// Each row's name, as a part keeps it. None comes twice.
    pub(super) counters: Vec<NameId>,
    /// The same as a set.
    pub(super) set: NameSet,
    /// In bytes, without its line feed.
    pub(super) row_length: usize,
    /// The rows, each with its line feed.
    pub(super) text: Vec<u8>,
}

impl Form {
    pub(super) fn push(&mut self, spelling: NameId, counter: NameId, zero_row: &[u8]) {
        self.spellings.push(spelling);
        self.counters.push(counter);
        self.set.insert(counter);
        self.text.extend_from_slice(zero_row);
        self.text.push(b'\n');
    }

    pub(super) fn is_for(&self, first: NameId, row_length: usize) -> bool {
        self.spellings[0] == first && self.row_length == row_length
    }
}
