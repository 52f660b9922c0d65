//! The forms that a report can take.

use super::markdown::Markdown;
use super::page::Page;
use super::terminal::{self, Screen, Terminal};

/// The forms of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal or a text file.
    Text,
    /// For a ticket or a wiki.
    Markdown,
    /// For programs; `schema` is its version.
    Json,
    /// One line a host, for health checks.
    Line,
}

/// How text is dressed. The default is plain Unicode, with no date and no wrapping.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// Use terminal colour codes.
    pub color: bool,
    /// Keep to ASCII.
    pub ascii: bool,
    /// The time to print in the header.
    pub generated: Option<String>,
    /// Wrap [`Format::Text`] to this many columns. Host lists, paths and commands stay whole.
    pub width: Option<usize>,
    /// In a [`Report`](crate::Report)'s text and Markdown, give each port only its verdict, its
    /// traffic and its findings.
    pub brief: bool,
}

impl Style {
    pub(crate) fn page(&self, format: Format, write: impl FnOnce(&mut dyn Page)) -> String {
        if format == Format::Markdown {
            let mut page = Markdown::default();
            write(&mut page);
            self.finish(page.text)
        } else {
            let mut page = Terminal::new(Screen {
                has_color: self.color,
                is_ascii: self.ascii,
                width: self.width,
            });
            write(&mut page);
            page.text
        }
    }

    pub(super) fn finish(&self, text: String) -> String {
        if self.ascii { terminal::to_ascii(&text) } else { text }
    }
}
