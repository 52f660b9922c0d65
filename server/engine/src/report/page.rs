//! The few shapes that every report is made of, so that text and Markdown cannot differ in content.

use crate::checks::Severity;
use crate::verdict::Status;

/// A name and its value, under a title.
pub(super) type Field = (&'static str, String);

/// All text given to a page is plain: the page escapes it. Only `prose` may hold `code` in backticks.
pub(crate) trait Page {
    fn title(&mut self, title: &str, fields: &[(&str, String)]);
    fn heading(&mut self, text: &str);
    fn section(&mut self, text: &str);
    fn table(&mut self, head: &[&str], rows: &[Vec<String>]);
    /// Starts a group of `detail` and `advice` lines.
    fn item(&mut self, mark: Mark, lead: &str, aside: &str);
    fn detail(&mut self, mark: Mark, text: &str);
    fn advice(&mut self, prose: &str);
    /// A paragraph, with a label in bold if there is one.
    fn prose(&mut self, label: &str, prose: &str);
    fn line(&mut self, mark: Mark, text: &str);
    /// Something to copy as it is.
    fn verbatim(&mut self, text: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    None,
    Ok,
    NoData,
    Note,
    Warning,
    Error,
}

impl Mark {
    /// With the space after it. None is an emoji, for which many systems have no font.
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Ok => "✓ ",
            Self::NoData => "– ",
            Self::Note => "ℹ ",
            Self::Warning => "⚠ ",
            Self::Error => "✗ ",
        }
    }
}

impl From<Status> for Mark {
    fn from(status: Status) -> Self {
        match status {
            Status::Unused | Status::Unknown => Self::NoData,
            Status::Ok => Self::Ok,
            Status::Note => Self::Note,
            Status::Warning => Self::Warning,
            Status::Error => Self::Error,
        }
    }
}

impl From<Severity> for Mark {
    fn from(severity: Severity) -> Self {
        Status::from(severity).into()
    }
}
