//! A mistake in a file that users edit.

use hfilens_base::text::printable;

/// A mistake in `hfilens.toml` or `counters_compiled.json`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct SettingsError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl SettingsError {
    pub(crate) fn new(line: usize, message: impl AsRef<str>) -> Self {
        Self { line, message: printable(message.as_ref()).into_owned() }
    }

    pub(crate) fn at_offset(text: &str, offset: usize, message: impl AsRef<str>) -> Self {
        Self::new(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), message)
    }
}
