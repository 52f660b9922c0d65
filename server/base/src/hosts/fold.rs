//! Folds host names into the bracket form that `scontrol`, pdsh and clush accept.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::expand::parse_number;
use super::name::short;

/// `d001 d002 d003 d042` as `d[001-003,042]`.
pub fn fold<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut groups: BTreeMap<Pattern<'a>, BTreeSet<Number>> = BTreeMap::new();
    for name in names {
        let (pattern, number) = split(name);
        groups.entry(pattern).or_default().extend(number);
    }
    let mut items = Vec::new();
    for (Pattern { prefix, suffix, .. }, numbers) in groups {
        let ranges = ranges(&numbers);
        if numbers.len() > 1 {
            items.push(format!("{prefix}[{ranges}]{suffix}"));
        } else {
            items.push(format!("{prefix}{ranges}{suffix}"));
        }
    }
    items.join(",")
}

/// As [`fold`], for a list that people paste into a shell. A name from a file may be anything, so
/// an odd one is quoted.
pub fn fold_to_paste(names: &[impl AsRef<str>]) -> String {
    let is_plain =
        |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    let (plain, odd): (Vec<_>, Vec<_>) = names.iter().map(AsRef::as_ref).partition(is_plain);
    let mut items = Vec::new();
    if !plain.is_empty() {
        items.push(fold(plain));
    }
    items.extend(odd.iter().map(|name| format!("'{}'", name.replace('\'', r"'\''"))));
    items.join(",")
}

/// What the names in one pair of brackets share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pattern<'a> {
    prefix: &'a str,
    suffix: &'a str,
    /// Keeps `d` out of `d[1-2]`.
    has_no_number: bool,
}

/// It sorts by its width first, which keeps `9` before `10` and `09` apart from `9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Number {
    /// In digits, with any zeros in front.
    width: usize,
    value: u64,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0width$}", self.value, width = self.width)
    }
}

struct Run {
    first: Number,
    last: Number,
}

impl Run {
    /// A range pads all of its numbers as its first is padded, so `9-10` is one and `9-010` is not.
    fn goes_on_with(&self, next: Number) -> bool {
        let padded = Number { width: self.first.width, ..next };
        self.last.value.checked_add(1) == Some(next.value) && padded.to_string() == next.to_string()
    }
}

/// Takes out the last number of the name's first label.
fn split(name: &str) -> (Pattern<'_>, Option<Number>) {
    let before_suffix = short(name).trim_end_matches(|c: char| !c.is_ascii_digit());
    let prefix = before_suffix.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &before_suffix[prefix.len()..];
    let Some(value) = parse_number(digits) else {
        return (Pattern { prefix: name, suffix: "", has_no_number: true }, None);
    };
    let pattern = Pattern { prefix, suffix: &name[before_suffix.len()..], has_no_number: false };
    (pattern, Some(Number { width: digits.len(), value }))
}

/// Such as `001-003,042`.
fn ranges(numbers: &BTreeSet<Number>) -> String {
    let mut runs: Vec<Run> = Vec::new();
    for &number in numbers {
        match runs.last_mut() {
            Some(run) if run.goes_on_with(number) => run.last = number,
            _ => runs.push(Run { first: number, last: number }),
        }
    }
    let mut ranges = Vec::new();
    for Run { first, last } in runs {
        ranges.push(if first == last { first.to_string() } else { format!("{first}-{last}") });
    }
    ranges.join(",")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn names_fold() {
        let names =
            ["d003", "login", "d001", "d002", "d042", "n9.lan", "n10.lan", "gpu-01", "d", "d001"];
        assert_eq!(fold(names), "d[001-003,042],d,gpu-01,login,n[9-10].lan");
    }

    #[test]
    fn a_number_too_long_for_a_range_stays_in_its_name() {
        for (digits, ranges) in [(20, 1), (21, 0)] {
            let names = [1, 2].map(|number| format!("n{number:0digits$}"));
            let list = fold(names.iter().map(String::as_str));
            assert_eq!(list.matches('[').count(), ranges, "{list}");
            let expanded = crate::hosts::expand(&list).unwrap();
            assert_eq!(expanded.into_iter().map(String::from).collect::<Vec<_>>(), names);
        }
    }

    #[test]
    fn odd_names_stay_text_in_a_shell() {
        assert_eq!(fold_to_paste(&["n1", "a';b", "n2"].map(String::from)), r"n[1-2],'a'\'';b'");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]
        #[test]
        fn folding_then_expanding_gives_the_same_hosts(
            names in prop::collection::btree_set("(n|r1n|gpu-)[01]?[019]?[0-9]?(\\.lan)?", 1..40)
        ) {
            let expanded = crate::hosts::expand(&fold(names.iter().map(String::as_str))).unwrap();
            prop_assert_eq!(expanded.into_iter().map(String::from).collect::<BTreeSet<_>>(), names);
        }
    }
}
