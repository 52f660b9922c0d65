//! The counters of one section, in its order. Hosts that list the same names share one list, so
//! whatever depends on the names alone is worked out once for a whole fleet.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use crate::catalog::{CheckName, Counter, Kind, Role};

#[derive(Debug, Default)]
pub(crate) struct CounterList {
    counters: Box<[Arc<Counter>]>,
    index: OnceLock<Index>,
    /// Every name, each on a line.
    spelled: OnceLock<String>,
}

impl CounterList {
    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(self.counters.iter().map(|known| &**known)))
    }

    /// Whether the two have the same names in the same order.
    pub(crate) fn lists_as(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.len() == other.len() && self.spelled() == other.spelled()
    }

    fn spelled(&self) -> &str {
        self.spelled.get_or_init(|| self.counters.iter().map(|counter| &counter.name).join("\n"))
    }
}

impl Deref for CounterList {
    type Target = [Arc<Counter>];

    fn deref(&self) -> &Self::Target {
        &self.counters
    }
}

impl FromIterator<Arc<Counter>> for CounterList {
    fn from_iter<I: IntoIterator<Item = Arc<Counter>>>(counters: I) -> Self {
        Self { counters: counters.into_iter().collect(), ..Self::default() }
    }
}

/// Finds counters by what they mean. A place is an index into their list.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    /// How many places there are.
    pub(crate) length: usize,
    /// The players of each role are chained, which needs no allocation for each role.
    players: Vec<Player>,
    /// By role.
    last_player: Vec<Option<u32>>,
    /// How many counters each class has, if it has any.
    classes: FxHashMap<Class, usize>,
    /// The places of the counters that some driver lists, and never adds to.
    pub(crate) sometimes_idle: Vec<u32>,
}

/// Counters that have something in common, besides a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    Kind(Kind),
    Check(CheckName),
}

impl Class {
    pub(crate) fn has(self, counter: &Counter) -> bool {
        match self {
            Self::Kind(kind) => counter.kind() == Some(kind),
            Self::Check(check) => counter.check() == Some(check),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Player {
    place: u32,
    /// The player before it in the same role.
    previous: Option<u32>,
}

impl Index {
    pub(crate) fn of<'a>(counters: impl ExactSizeIterator<Item = &'a Counter>) -> Self {
        let mut index = Self {
            length: counters.len(),
            players: Vec::with_capacity(counters.len() / 2),
            last_player: vec![None; Role::COUNT],
            classes: FxHashMap::default(),
            sometimes_idle: Vec::new(),
        };
        for (place, counter) in counters.enumerate() {
            for &role in &counter.roles {
                let previous = index.last_player[role as usize].replace(index.players.len() as u32);
                index.players.push(Player { place: place as u32, previous });
            }
            let classes = [counter.kind().map(Class::Kind), counter.check().map(Class::Check)];
            for class in classes.into_iter().flatten() {
                *index.classes.entry(class).or_default() += 1;
            }
            if counter.entry.as_ref().is_some_and(|entry| !entry.never_counts_on.is_empty()) {
                index.sometimes_idle.push(place as u32);
            }
        }
        index
    }

    pub(crate) fn count(&self, class: Class) -> usize {
        self.classes.get(&class).copied().unwrap_or(0)
    }

    /// The places of the counters in the role, the last first.
    pub(crate) fn playing(&self, role: Role) -> impl Iterator<Item = u32> {
        let mut next = self.last_player[role as usize];
        std::iter::from_fn(move || {
            let player = self.players[next? as usize];
            next = player.previous;
            Some(player.place)
        })
    }
}
