//! Whether the word before a colon names hosts.

use std::sync::Arc;

use hfilens_base::hosts::{self, HostListError};
use hfilens_base::limits::MAX_HOSTS;

use crate::read::names::Names;
use crate::read::value::is_digits;
use crate::read::{layouts, programs};

/// A line cut at its first colon.
pub(super) struct Labelled<'a> {
    pub(super) label: &'a str,
    pub(super) rest: &'a str,
    /// A space follows the colon, as pdsh and clush print it and grep does not.
    pub(super) is_spaced: bool,
}

impl<'a> Labelled<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (label, rest) = line.split_once(':')?;
        let is_spaced = rest.is_empty() || rest.starts_with([' ', '\t']);
        Some(Self { label, rest: rest.trim(), is_spaced })
    }

    /// The hosts of a label that has not been seen before, if it is one.
    pub(super) fn hosts(&self, names: &mut Names) -> Option<Vec<Arc<str>>> {
        // grep over several dumps puts each one's file name first.
        if is_dump_file(self.label) {
            return Some(vec![hosts::from_path(self.label).into()]);
        }
        if !self.is_spaced || layouts::is_own_word(self.label, names) {
            return None;
        }
        if is_doubtful(self.label) && !layouts::is_unmistakable(self.rest, names) {
            return None;
        }
        expand(self.label)
    }
}

/// `Subject`, `head` or `max_size` may name a host, but far more often starts prose, an error or a
/// setting.
fn is_doubtful(label: &str) -> bool {
    let is_word = label.starts_with(|c: char| c.is_ascii_uppercase()) && !has_a_digit(label);
    let is_snake_case = label.contains('_') && !label.ends_with(|c: char| c.is_ascii_digit());
    is_word || is_snake_case || programs::named(label).is_some()
}

/// Nearly every node's name has one, and hardly any word.
pub(super) fn has_a_digit(label: &str) -> bool {
    label.contains(|c: char| c.is_ascii_digit())
}

/// One node's name, and nothing else.
pub(super) fn is_host_name(text: &str) -> bool {
    has_a_digit(text) && !text.contains(['[', ',']) && expand(text).is_some()
}

/// The hosts of a name or a list.
pub(super) fn expand(label: &str) -> Option<Vec<Arc<str>>> {
    if is_digits(label) || label.contains(char::is_whitespace) {
        return None;
    }
    match hosts::expand(label) {
        // These tools write ranges in brackets, so `n1-n2` is one host here.
        Ok(_) if !label.contains(['[', ',']) => Some(vec![label.into()]),
        Ok(hosts) => Some(hosts.into_iter().map(|host| String::from(host).into()).collect()),
        // Enough names to have the input refused.
        Err(HostListError::TooMany) => Some(vec![Arc::from(""); MAX_HOSTS + 1]),
        Err(_) => None,
    }
}

pub(super) fn is_dump_file(path: &str) -> bool {
    let Some((_, end)) = path.rsplit_once(['.', '/']) else { return false };
    let is_known = hosts::DUMP_EXTENSIONS.contains(&end) || hosts::TEXT_EXTENSIONS.contains(&end);
    is_known && !path.contains(char::is_whitespace)
}
