//! A set of names, as bits for the few thousand that real dumps have.

use rustc_hash::FxHashSet;

/// An index into the spellings that a reader has met.
pub(super) type NameId = u32;

#[derive(Clone, Debug, Default)]
pub(super) struct NameSet {
    bits: Vec<u64>,
    beyond: FxHashSet<NameId>,
}

impl NameSet {
    const BIT_LIMIT: NameId = 4096;

    pub(super) fn contains(&self, id: NameId) -> bool {
        if id >= Self::BIT_LIMIT {
            return self.beyond.contains(&id);
        }
        self.bits.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, id: NameId) {
        match self.bits.get_mut(id as usize / 64) {
            Some(word) => *word |= 1 << (id % 64),
            None => self.grow_and_insert(id),
        }
    }

    #[cold]
    fn grow_and_insert(&mut self, id: NameId) {
        if id >= Self::BIT_LIMIT {
            self.beyond.insert(id);
            return;
        }
        let word = id as usize / 64;
        self.bits.resize(word.max(15) + 1, 0);
        self.bits[word] |= 1 << (id % 64);
    }
}

impl FromIterator<NameId> for NameSet {
    fn from_iter<I: IntoIterator<Item = NameId>>(ids: I) -> Self {
        let mut set = Self::default();
        for id in ids {
            set.insert(id);
        }
        set
    }
}
