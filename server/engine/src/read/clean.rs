//! Removes what terminals and mail programs add, and remembers the original columns.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// Colour and cursor codes, window titles, byte-order marks and zero-width marks; then
/// (captured) unusual spaces, and a tab as rsyslog escapes it.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    let invisible = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-9A-Z]|[=>])|[\x07\u{feff}\u{200b}-\u{200f}]";
    Regex::new(&format!(r"{invisible}|(#011|[\u{{a0}}\u{{2000}}-\u{{200a}}\u{{202f}}\u{{3000}}])"))
        .expect("a valid pattern")
});

pub(super) struct CleanLine<'a> {
    pub(super) text: Cow<'a, str>,
    /// For each byte of `text`, its column in the original; empty when nothing moved.
    columns: Vec<usize>,
}

impl<'a> CleanLine<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        if original.is_ascii() && !original.contains(['\x1b', '\x07']) && !original.contains("#011")
        {
            return Self::unchanged(original);
        }
        let (mut text, mut columns, mut kept_from) = (String::new(), Vec::new(), 0);
        for noise in NOISE.captures_iter(original) {
            let whole = noise.get_match();
            text += &original[kept_from..whole.start()];
            columns.extend(kept_from..whole.start());
            if noise.get(1).is_some() {
                text.push(' ');
                columns.push(whole.start());
            }
            kept_from = whole.end();
        }
        text += &original[kept_from..];
        columns.extend(kept_from..=original.len());
        Self { text: text.into(), columns }
    }

    /// For a line that is known to have nothing to remove.
    pub(super) fn unchanged(line: &'a str) -> Self {
        Self { text: line.into(), columns: Vec::new() }
    }

    /// The original columns of a slice of `text`.
    pub(super) fn columns(&self, slice: &str) -> Range<usize> {
        let start = offset_in(&self.text, slice);
        match slice.len() {
            length if self.columns.is_empty() => start..start + length,
            0 => self.columns[start]..self.columns[start],
            length => self.columns[start]..self.columns[start + length - 1] + 1,
        }
    }

    /// Whether nothing at all follows this slice of `text`.
    pub(super) fn ends_with(&self, slice: &str) -> bool {
        slice.as_bytes().as_ptr_range().end == self.text.as_bytes().as_ptr_range().end
    }
}

/// Where `slice`, which must be cut from `text`, starts in it.
pub(super) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// The line without mail's `> > `.
pub(super) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}
