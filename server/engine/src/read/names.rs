//! The names a reader has met, and which one followed which.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catalog::{Catalog, Counter, Kind, Scope};

pub(super) type NameId = u32;

/// `Tx Egress Reserved 10`, `Local Link Integ Err`.
pub(super) const MAX_NAME_WORDS: usize = 4;

/// Comes before a host's first name, and after a name that nothing has followed yet.
pub(super) const START: NameId = 0;

#[derive(Debug)]
pub(super) struct Names {
    pub(super) catalog: Catalog,
    spellings: Vec<Spelling>,
    by_text: FxHashMap<Box<str>, NameId>,
    lists: FxHashMap<Vec<NameId>, Arc<crate::model::CounterList>>,
}

/// One way in which a counter's name is printed.
#[derive(Debug)]
pub(super) struct Spelling {
    pub(super) text: Box<str>,
    pub(super) counter: Arc<Counter>,
    /// The spelling that all of this counter's spellings share.
    pub(super) canonical: NameId,
    /// What followed it last time. Every host lists the same names in the same order.
    pub(super) next: NameId,
    pub(super) is_driver_statistic: bool,
    /// The value at which its narrow form sticks.
    pub(super) sticks_at: Option<u64>,
}

impl Spelling {
    pub(super) fn is_setting(&self) -> bool {
        self.counter.kind() == Some(Kind::Setting)
    }

    pub(super) fn is_omni_path(&self) -> bool {
        self.counter.is_omni_path() == Some(true)
    }
}

impl Names {
    pub(super) fn new(catalog: &Catalog) -> Self {
        let mut names = Self {
            catalog: catalog.clone(),
            spellings: Vec::new(),
            by_text: FxHashMap::default(),
            lists: FxHashMap::default(),
        };
        // Takes the id `START`, with a text that is no name.
        names.intern("\n");
        names
    }

    pub(super) fn get(&self, id: NameId) -> &Spelling {
        &self.spellings[id as usize]
    }

    /// By `NameId`.
    pub(super) fn texts(&self) -> Vec<Box<str>> {
        self.spellings.iter().map(|spelling| spelling.text.clone()).collect()
    }

    /// The name, if the catalogue has it. Other words are not kept, or prose would fill the table.
    pub(super) fn known(&mut self, text: &str) -> Option<NameId> {
        let id = match self.by_text.get(text) {
            Some(&id) => id,
            None if self.catalog.resolve(text).entry.is_some() => self.intern(text),
            None => return None,
        };
        if self.get(id).counter.entry.is_some() { Some(id) } else { None }
    }

    /// The longest known name that the words start with, and how many of them it takes.
    pub(super) fn known_prefix(&mut self, words: &[&str]) -> Option<(usize, NameId)> {
        let first = *words.first()?;
        if self.catalog.starts_a_spaced_name(first) {
            for length in (2..=words.len().min(MAX_NAME_WORDS)).rev() {
                if let Some(id) = self.known(&words[..length].join(" ")) {
                    return Some((length, id));
                }
            }
        }
        Some((1, self.known(first)?))
    }

    pub(super) fn intern(&mut self, text: &str) -> NameId {
        if let Some(&id) = self.by_text.get(text) {
            return id;
        }
        let counter = self.catalog.resolve(text);
        let canonical = if counter.name == text { None } else { Some(self.intern(&counter.name)) };
        let id = self.spellings.len() as NameId;

        self.spellings.push(Spelling {
            text: text.into(),
            canonical: canonical.unwrap_or(id),
            next: START,
            is_driver_statistic: counter.scope() == Some(Scope::Driver)
                || text.starts_with("DRIVER_"),
            sticks_at: counter.sticks_at(),
            counter: Arc::new(counter),
        });
        self.by_text.insert(text.into(), id);
        id
    }

    pub(super) fn learn(&mut self, previous: NameId, next: NameId) {
        self.spellings[previous as usize].next = next;
    }

    /// The counters of `ids`, shared with every earlier list of the same names.
    pub(super) fn list(&mut self, ids: Vec<NameId>) -> Arc<crate::model::CounterList> {
        let spellings = &self.spellings;
        let counters = |ids: &Vec<NameId>| {
            Arc::new(ids.iter().map(|&id| spellings[id as usize].counter.clone()).collect())
        };
        self.lists.entry(ids).or_insert_with_key(counters).clone()
    }
}

/// A set of names, as bits for the few thousand that real dumps have.
#[derive(Debug, Default)]
pub(super) struct NameSet {
    bits: Vec<u64>,
    beyond: rustc_hash::FxHashSet<NameId>,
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
