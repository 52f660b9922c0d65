//! Finds the entry that a printed name means, under any alias, number or letter case.

use rustc_hash::{FxHashMap, FxHashSet};

use super::file::CounterFields;

#[derive(Default)]
pub(super) struct Spellings {
    /// Names and aliases, with `{n}` left in, and the entry of each.
    exact: FxHashMap<String, usize>,
    /// Each of those by its lower-case form.
    by_lower_case: FxHashMap<String, String>,
    /// In lower case, the first word of each spelling that has several.
    first_words: FxHashSet<String>,
}

pub(super) struct Match {
    /// The entry's place in the catalogue.
    pub(super) id: usize,
    /// Present when a number stood for `{n}`.
    pub(super) instance: Option<Instance>,
}

pub(super) struct Instance {
    /// Such as `RcvHdrOvr19`, in the catalogue's letter case.
    pub(super) name: String,
    pub(super) index: u32,
}

/// The name without the `DRIVER_` or `,32` that sysfs adds.
pub(super) fn bare(printed: &str) -> &str {
    let name = printed.strip_suffix(",32").unwrap_or(printed);
    name.strip_prefix("DRIVER_").unwrap_or(name)
}

impl Spellings {
    pub(super) fn of(counters: &[CounterFields]) -> Self {
        let mut spellings = Self::default();
        for (id, counter) in counters.iter().enumerate() {
            for alias in counter.aliases.iter().flatten() {
                spellings.add(alias, id);
            }
        }
        // Names come last, so that no alias can hide one.
        for (id, counter) in counters.iter().enumerate() {
            spellings.add(&counter.name, id);
        }
        spellings
    }

    pub(super) fn add(&mut self, spelling: &str, id: usize) {
        let lower_case = spelling.to_ascii_lowercase();
        if let Some((first_word, _)) = lower_case.split_once(' ') {
            self.first_words.insert(first_word.to_owned());
        }
        self.by_lower_case.insert(lower_case, spelling.to_owned());
        self.exact.insert(spelling.to_owned(), id);
    }

    pub(super) fn starts_a_spaced_name(&self, word: &str) -> bool {
        self.first_words.contains(&word.to_ascii_lowercase())
    }

    pub(super) fn find(&self, printed: &str) -> Option<Match> {
        let name = bare(printed);
        if let Some((_, id)) = self.spelled(name) {
            return Some(Match { id, instance: None });
        }
        let (before, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - after.len()];
        let (pattern, id) = self.spelled(&format!("{before}{{n}}{after}"))?;
        let instance =
            Instance { name: pattern.replace("{n}", digits), index: digits.parse().ok()? };
        Some(Match { id, instance: Some(instance) })
    }

    /// The catalogue's own spelling of `name`, and its entry.
    fn spelled(&self, name: &str) -> Option<(&str, usize)> {
        if let Some((spelling, &id)) = self.exact.get_key_value(name) {
            return Some((spelling, id));
        }
        let spelling = self.by_lower_case.get(&name.to_ascii_lowercase())?;
        // `intr 5` is a line of /proc/stat, and not hfi1stats's `Intr`.
        let is_word = |text: &str| text.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
        if is_word(spelling) && is_word(name) {
            return None;
        }
        Some((spelling, self.exact[spelling]))
    }
}
