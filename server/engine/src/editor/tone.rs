//! The colours that text can have.

use crate::checks::Severity;

/// How a piece of text should look. Only a finding or a problem is loud, so that the loudest colour
/// is the worst one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A counter with an error finding.
    Error,
    /// A counter with a warning, or a value that cannot be read.
    Warning,
    /// A counter with a note, or errors that no finding rests on.
    Note,
    /// Data and packets moved.
    Traffic,
    /// Any other activity.
    Plain,
    /// Zeros, and counts that every healthy node has.
    Quiet,
    /// A section's heading.
    Heading,
    /// A host's label.
    Label,
}

impl From<Severity> for Tone {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Error => Self::Error,
            Severity::Warning => Self::Warning,
            Severity::Note => Self::Note,
        }
    }
}
