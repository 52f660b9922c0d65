//! Words that the editor draws into the text.

use crate::read::Span;

/// What to show after a value.
#[derive(Debug)]
pub struct Hint {
    /// The value that it follows.
    pub after: Span,
    /// As short as it can be, since a row of several columns nearly fills an editor.
    pub label: String,
    /// In a row of several columns, the same with the counters' names.
    pub in_full: Option<String>,
}
