//! What one file, or one member of an archive, turned out to hold.

use hfilens_base::hosts::{DUMP_EXTENSIONS, without_compression_extension};
use hfilens_engine::{Input, Problem};

pub(crate) const REPORT_SUFFIX: &str = ".analyzed.txt";

#[derive(Clone)]
pub(crate) enum Found {
    Text(Input),
    /// The first line of a file that means something only by its path.
    Line {
        source: String,
        line: String,
    },
    /// It could not be read, so there is no telling what it holds.
    Failure(Problem),
}

impl Found {
    pub(crate) fn unreadable(source: &str, error: &std::io::Error) -> Self {
        Self::Failure(Problem::new(source, format!("cannot be read: {error}")))
    }

    pub(crate) fn source(&self) -> &str {
        match self {
            Self::Text(input) => &input.source,
            Self::Line { source, .. } => source,
            Self::Failure(problem) => &problem.source,
        }
    }
}

/// Such a file is never passed over in silence.
pub(crate) fn is_named_as_dump(source: &str) -> bool {
    let name = without_compression_extension(source.rsplit(['/', '\\']).next().unwrap_or(source));
    let extension = name.rsplit('.').next().unwrap_or(name);
    !name.ends_with(REPORT_SUFFIX)
        && (name.starts_with("hfi1stats.") || DUMP_EXTENSIONS.contains(&extension))
}
