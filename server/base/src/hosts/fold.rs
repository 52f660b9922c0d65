//! Folds host names into the bracket form that `scontrol`, pdsh and clush accept.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::name::short;

/// `d001 d002 d003 d042` as `d[001-003,042]`.
pub fn fold<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    // Numbers sort by their width first, which keeps `9` before `10` and `09` apart from `9`.
    let mut groups: BTreeMap<(&str, &str), BTreeSet<(usize, u64)>> = BTreeMap::new();
    for name in names {
        let (prefix, number, suffix) = split_number(name).unwrap_or((name, None, ""));
        groups
            .entry((prefix, if number.is_some() { suffix } else { "\0" }))
            .or_default()
            .extend(number);
    }
    groups
        .into_iter()
        .map(|((prefix, suffix), numbers)| match numbers.len() {
            0 => prefix.to_owned(),
            1 => format!("{prefix}{}{suffix}", ranges(&numbers)),
            _ => format!("{prefix}[{}]{suffix}", ranges(&numbers)),
        })
        .join(",")
}

/// As [`fold`], for a list that people paste into a shell. A name from a file may be anything, so an odd one is quoted.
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

/// A number's printed width and its value.
type Number = (usize, u64);

/// Splits at the last number of the name's first label.
fn split_number(name: &str) -> Option<(&str, Option<Number>, &str)> {
    let end = short(name).rfind(|c: char| c.is_ascii_digit())? + 1;
    let prefix = name[..end].trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &name[prefix.len()..end];
    Some((prefix, Some((digits.len(), digits.parse().ok()?)), &name[end..]))
}

fn ranges(numbers: &BTreeSet<Number>) -> String {
    let padded = |(width, value): Number| format!("{value:0width$}");
    let runs =
        numbers.iter().map(|&number| (number, number)).coalesce(|(first, last), (next, _)| {
            let follows =
                last.1.checked_add(1) == Some(next.1) && padded((first.0, next.1)) == padded(next);
            if follows { Ok((first, next)) } else { Err(((first, last), (next, next))) }
        });
    runs.map(|(first, last)| {
        if first == last { padded(first) } else { format!("{}-{}", padded(first), padded(last)) }
    })
    .join(",")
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
