//! The names a reader has met, and which one followed which.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::form::Form;
pub(super) use super::name_set::NameId;
use super::value::Value;
use crate::catalog::{Catalog, Counter, Kind, Scope};
use crate::model::{CounterList, Quality};

/// `Tx Egress Reserved 10`, `Local Link Integ Err`.
pub(super) const MAX_NAME_WORDS: usize = 4;

/// hfi1stats ends a value this many columns after its name.
pub(super) const VALUE_WIDTH: usize = 14;

/// hfi1stats indents a section's names to its longest, so its widest rows have 46.
pub(super) const MAX_ROW_BYTES: usize = 64;

/// Enough for the sections of a few models.
const MAX_FORMS: usize = 16;
/// A shorter section is read as quickly row by row.
const MIN_FORM_ROWS: usize = 8;

/// Comes before a host's first name, and after a name that nothing has followed yet.
pub(super) const START: NameId = 0;

#[derive(Debug)]
pub(super) struct Names {
    pub(super) catalog: Catalog,
    spellings: Vec<Spelling>,
    by_text: FxHashMap<Box<str>, NameId>,
    lists: FxHashMap<Vec<NameId>, Arc<CounterList>>,
    /// The last few, the newest last.
    forms: Vec<Form>,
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
    widest_zero_row: [u8; MAX_ROW_BYTES],
    pub(super) is_driver_statistic: bool,
    /// The value at which its narrow form sticks.
    pub(super) sticks_at: Option<u64>,
}

impl Spelling {
    /// The value, marked if it is stuck.
    #[inline(always)]
    pub(super) fn graded(&self, value: Value) -> Value {
        if self.sticks_at == Some(value.raw) && value.quality == Quality::Exact {
            return Value { quality: Quality::Saturated, ..value };
        }
        value
    }

    /// Its row of hfi1stats when its value is zero, if it fits in so many bytes.
    #[inline(always)]
    pub(super) fn zero_row(&self, length: usize) -> Option<&[u8]> {
        if length < self.text.len() + VALUE_WIDTH {
            return None;
        }
        self.widest_zero_row.get(MAX_ROW_BYTES.checked_sub(length)?..)
    }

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
            forms: Vec::new(),
        };
        // Takes the id `START`, with a text that is no name and fits in no row.
        names.intern(&"\n".repeat(MAX_ROW_BYTES));
        names
    }

    pub(super) fn get(&self, id: NameId) -> &Spelling {
        &self.spellings[id as usize]
    }

    /// Its spellings, and the names in all its lists.
    pub(super) fn entry_count(&self) -> usize {
        self.spellings.len() + self.lists.keys().map(Vec::len).sum::<usize>()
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
            widest_zero_row: widest_zero_row(text),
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

    /// The form of a section that starts with this name, in rows of so many bytes.
    pub(super) fn form(&self, first: NameId, row_length: usize) -> Option<&Form> {
        self.forms.iter().find(|form| form.is_for(first, row_length))
    }

    /// Keeps the form of a section of so many rows: `first`, and the names that last followed it.
    pub(super) fn learn_form(&mut self, first: NameId, rows: usize, row_length: usize) {
        if rows < MIN_FORM_ROWS {
            return;
        }
        let mut form = Form { row_length, ..Form::default() };
        let is_of_driver = self.get(first).is_driver_statistic;
        let mut id = first;
        for _ in 0..rows {
            let name = self.get(id);
            let Some(zero_row) = name.zero_row(row_length) else { return };
            // No one section has these rows.
            if form.set.contains(name.canonical) || name.is_driver_statistic != is_of_driver {
                return;
            }
            form.push(id, name.canonical, zero_row);
            id = name.next;
        }
        self.forms.retain(|known| !known.is_for(first, row_length));
        if self.forms.len() == MAX_FORMS {
            self.forms.remove(0);
        }
        self.forms.push(form);
    }

    /// The counters of `ids`, shared with every earlier list of the same names.
    pub(super) fn list(&mut self, ids: Vec<NameId>) -> Arc<CounterList> {
        let spellings = &self.spellings;
        let counters = |ids: &Vec<NameId>| {
            Arc::new(ids.iter().map(|&id| spellings[id as usize].counter.clone()).collect())
        };
        self.lists.entry(ids).or_insert_with_key(counters).clone()
    }
}

fn widest_zero_row(name: &str) -> [u8; MAX_ROW_BYTES] {
    const NAME_END: usize = MAX_ROW_BYTES - VALUE_WIDTH;
    let mut row = [b' '; MAX_ROW_BYTES];
    if let Some(indent) = NAME_END.checked_sub(name.len()) {
        row[indent..NAME_END].copy_from_slice(name.as_bytes());
    }
    row[MAX_ROW_BYTES - 1] = b'0';
    row
}
