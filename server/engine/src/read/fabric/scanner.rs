//! Takes a line apart from the left. Blanks are optional everywhere, since logs lose tabs.

use std::sync::Arc;

use hfilens_base::text::printable;

use crate::model::Guid;

/// A method that finds nothing takes nothing but blanks.
pub(super) struct Scanner<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self { rest: line }
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.expect(text).is_some()
    }

    pub(super) fn expect(&mut self, text: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(text)?;
        Some(())
    }

    pub(super) fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> Option<&'a str> {
        let text = self.rest.trim_start();
        let (taken, rest) = text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()));
        self.rest = rest;
        if taken.is_empty() { None } else { Some(taken) }
    }

    pub(super) fn word(&mut self) -> Option<&'a str> {
        self.take_while(|c| !c.is_whitespace())
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        self.take_while(|c| c.is_ascii_digit())?.parse().ok()
    }

    /// Hexadecimal digits. Tools drop a GUID's leading zeros.
    pub(super) fn bare_guid(&mut self) -> Option<Guid> {
        u64::from_str_radix(self.take_while(|c| c.is_ascii_hexdigit())?, 16).ok().map(Guid)
    }

    /// The same after `0x`.
    pub(super) fn guid(&mut self) -> Option<Guid> {
        self.expect("0x")?;
        self.bare_guid()
    }

    /// What stands between these two, if it comes next.
    pub(super) fn between(&mut self, open: char, close: char) -> Option<&'a str> {
        let (inside, rest) = self.rest.trim_start().strip_prefix(open)?.split_once(close)?;
        self.rest = rest;
        Some(inside)
    }

    /// From the next quote to the last of the line, since a name may hold any character.
    pub(super) fn last_quoted(&mut self) -> Option<&'a str> {
        let (inside, rest) = self.rest.trim_start().strip_prefix('"')?.rsplit_once('"')?;
        self.rest = rest;
        Some(inside)
    }

    /// What has been taken since `rest` was `earlier`.
    pub(super) fn since(&self, earlier: &'a str) -> &'a str {
        earlier[..earlier.len() - self.rest.len()].trim()
    }
}

/// A node's description, unless it is blank.
pub(super) fn description(text: &str) -> Option<Arc<str>> {
    match text.trim() {
        "" => None,
        text => Some(printable(text).into()),
    }
}

/// A LID that a subnet manager gave out.
pub(super) fn given_lid(lid: u32) -> Option<u32> {
    if matches!(lid, 0 | 0xffff) { None } else { Some(lid) }
}
