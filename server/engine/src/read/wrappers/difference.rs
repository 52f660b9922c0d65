//! The output of `diff`. It mixes two samples, and leaves out the headings that say whose they are.

use std::sync::LazyLock;

use regex::Regex;

use crate::read::fabric;
use crate::read::names::Names;

pub(super) const MESSAGE: &str = "this is the output of diff, which mixes two samples and leaves \
    parts of them out, so it was not read; give both files to `hfilens diff`";

/// `10,12c10` in the normal form, and `@@ -8,7 +8,7 @@` in the unified one.
static HUNK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:\d+(?:,\d+)?[acd]\d+(?:,\d+)?$|@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@)")
        .expect("a valid pattern")
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Difference {
    /// The lines are no part of one.
    #[default]
    None,
    Normal,
    Unified,
    /// A changed line of `diff --side-by-side`.
    SideBySide,
}

impl Difference {
    /// What this line is part of, given what the last one was.
    pub(super) fn after(self, line: &str) -> Self {
        let may_be_hunk = line.starts_with(|c: char| c.is_ascii_digit() || c == '@');
        if may_be_hunk && HUNK.is_match(line) {
            return if line.starts_with('@') { Self::Unified } else { Self::Normal };
        }
        match self {
            // `>` alone is a quotation in mail, but nothing else starts a line with `<`.
            _ if line.starts_with("< ") => Self::Normal,
            Self::Normal if line.starts_with(['<', '>', '\\']) || line == "---" => Self::Normal,
            Self::Unified if line.starts_with([' ', '+', '-', '\\']) => Self::Unified,
            _ if is_side_by_side(line) => Self::SideBySide,
            _ => Self::None,
        }
    }
}

/// Both sides start with the same word, less its value.
fn is_side_by_side(line: &str) -> bool {
    let Some((left, right)) = line.split_once('|') else { return false };
    let has_gutter = left.ends_with([' ', '\t']) && right.starts_with([' ', '\t']);
    has_gutter && first_name(left).is_some_and(|name| Some(name) == first_name(right))
}

fn first_name(side: &str) -> Option<&str> {
    side.split_whitespace().next()?.split(':').next()
}

/// The difference of any other two files is nothing to report.
pub(super) fn has_a_counter(line: &str, names: &mut Names) -> bool {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    fabric::record_in(line).is_some()
        || line.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == 'K')
            && line.split(is_separator).any(|word| names.known(word).is_some())
}
