//! Expands the host lists of Slurm, pdsh and clush.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use crate::limits::MAX_HOSTS;
use crate::text::{excerpt, grouped, printable};

/// Nearly what DNS allows, and short enough for `NAME.hfi1stats` to be a file's name.
const MAX_NAME_BYTES: usize = 240;
/// As many as the largest `u64` has. Zeros in front count, since every name of a range gets them.
const MAX_DIGITS: usize = 20;

/// A name that is safe as a program's argument and as a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct HostName(String);

impl HostName {
    fn new(name: String) -> Result<Self, HostListError> {
        let is_safe = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
            && !name.contains("..")
            && name.len() <= MAX_NAME_BYTES;
        if is_safe { Ok(Self(name)) } else { Err(HostListError::BadName(quoted(&name))) }
    }

    /// The name as typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<HostName> for String {
    fn from(name: HostName) -> Self {
        name.0
    }
}

impl fmt::Display for HostName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Why a list was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum HostListError {
    #[error("no hosts are given")]
    Empty,
    #[error(
        "`{0}` is not a host name: use letters, digits, dots, hyphens and underscores, and start with a letter or digit"
    )]
    BadName(String),
    #[error("`{0}` is not a range: write it like d[001-010,042]")]
    BadRange(String),
    #[error("the range `{0}` runs backwards")]
    Reversed(String),
    #[error("the list has more than the limit of {} hosts", grouped(MAX_HOSTS as u64))]
    TooMany,
}

/// The hosts of a list such as `d001-d010,r[1-2]n[01-16]`, in order and without repeats.
pub fn expand(list: &str) -> Result<Vec<HostName>, HostListError> {
    let mut depth = 0;
    let items = list.split(|c: char| {
        depth += i64::from(c == '[') - i64::from(c == ']');
        depth == 0 && (c == ',' || c.is_whitespace())
    });
    let mut names = Vec::new();
    for item in items.filter(|item| !item.is_empty()) {
        let pattern = dashed_range(item).unwrap_or_else(|| item.to_owned());
        for name in expand_brackets(&pattern, MAX_HOSTS - names.len())? {
            names.push(HostName::new(name)?);
        }
    }
    if names.is_empty() {
        Err(HostListError::Empty)
    } else {
        Ok(names.into_iter().unique().collect())
    }
}

/// `d001-d010` as `d[001-010]`. Both ends must repeat the prefix, so `c512-122` stays a name.
fn dashed_range(item: &str) -> Option<String> {
    if item.len() > 2 * MAX_NAME_BYTES {
        return None;
    }
    for (at, _) in item.match_indices('-') {
        let (first, last) = (&item[..at], &item[at + 1..]);
        let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
        let from = &first[prefix.len()..];
        let Some(to) = last.strip_prefix(prefix) else { continue };
        if !prefix.is_empty() && is_number(from) && is_number(to) {
            return Some(format!("{prefix}[{from}-{to}]"));
        }
    }
    None
}

/// `room` is how many more hosts the list may have.
fn expand_brackets(pattern: &str, room: usize) -> Result<Vec<String>, HostListError> {
    let mut names = vec![String::new()];
    let mut rest = pattern;
    while let Some((text, tail)) = rest.split_once('[') {
        let (ranges, tail) =
            tail.split_once(']').ok_or_else(|| HostListError::BadRange(quoted(pattern)))?;
        if names[0].len() + text.len() > MAX_NAME_BYTES {
            return Err(HostListError::BadName(quoted(pattern)));
        }
        let numbers = numbers(ranges, room / names.len())?;
        names = names
            .iter()
            .cartesian_product(&numbers)
            .map(|(name, number)| format!("{name}{text}{number}"))
            .collect();
        rest = tail;
    }
    if room == 0 {
        return Err(HostListError::TooMany);
    }
    if rest.len() >= MAX_NAME_BYTES {
        return Err(HostListError::BadName(quoted(pattern)));
    }
    Ok(names.into_iter().map(|name| name + rest).collect())
}

/// The numbers of `001-010,042`, padded as the first of each range is.
fn numbers(ranges: &str, room: usize) -> Result<Vec<String>, HostListError> {
    let mut numbers = Vec::new();
    for range in ranges.split(',').map(str::trim) {
        let (from, to) = range.split_once('-').unwrap_or((range, range));
        let (Some(first), Some(last)) = (parse_number(from), parse_number(to)) else {
            return Err(HostListError::BadRange(quoted(range)));
        };
        if last < first {
            return Err(HostListError::Reversed(quoted(range)));
        }
        if last - first >= (room - numbers.len()) as u64 {
            return Err(HostListError::TooMany);
        }
        let width = from.len();
        numbers.extend((first..=last).map(|number| format!("{number:0width$}")));
    }
    Ok(numbers)
}

/// A number that may stand in brackets.
pub(super) fn parse_number(text: &str) -> Option<u64> {
    if is_number(text) && text.len() <= MAX_DIGITS { text.parse().ok() } else { None }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn quoted(text: &str) -> String {
    printable(&excerpt(text)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_expand() {
        for (list, hosts) in [
            ("node6", "node6"),
            ("d001,d005 d001", "d001 d005"),
            ("d008-d011", "d008 d009 d010 d011"),
            ("gpu-09-gpu-10", "gpu-09 gpu-10"),
            ("d[09-10,042].lan", "d09.lan d10.lan d042.lan"),
            ("r[1-2]n[9-10]", "r1n9 r1n10 r2n9 r2n10"),
            ("c512-122,gpu-01,10.0.0.1,1-2", "c512-122 gpu-01 10.0.0.1 1-2"),
        ] {
            assert_eq!(expand(list).unwrap().iter().join(" "), hosts);
        }
        assert_eq!(expand("n[1-100000]").unwrap().len(), MAX_HOSTS);
    }

    #[test]
    fn unsafe_and_huge_lists_are_refused() {
        for list in ["-oProxyCommand=x", "a/b", "..", "a;b", "$(x)", "a`b`", "root@n1", "n1]", "é"]
        {
            assert!(matches!(expand(list), Err(HostListError::BadName(_))), "{list}");
        }
        for list in ["n[1-", "n[]", "n[a-b]", "n[1-2-3]", "n[+1]"] {
            assert!(matches!(expand(list), Err(HostListError::BadRange(_))), "{list}");
        }
        for list in
            ["n[0-100000]", "n[0-18446744073709551615]", "a[1-999]b[1-999]", "n[1-100000],x"]
        {
            assert_eq!(expand(list), Err(HostListError::TooMany), "{list}");
        }
        assert!(matches!(expand("d010-d001"), Err(HostListError::Reversed(_))));
        assert_eq!(expand(" , "), Err(HostListError::Empty));
    }
}
