//! What one file, or one member of an archive, turned out to hold.

use hfilens_base::hosts::{
    DUMP_EXTENSIONS, TEXT_EXTENSIONS, from_path, without_compression_extension,
};
use hfilens_engine::{Input, Problem, ProblemKind};

use crate::reports::REPORT_SUFFIX;
use crate::uncollected::Uncollected;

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
    /// The record of a host whose collection failed.
    Uncollected(Uncollected),
    /// It may hold dumps, in a form that is not read. A capture has many such files and no dump in
    /// them.
    PassedOver {
        source: String,
        message: String,
    },
}

impl Found {
    pub(crate) fn unreadable(source: &str, error: &std::io::Error) -> Self {
        Self::Failure(Problem::new(source, format!("cannot be read: {error}")))
    }

    pub(crate) fn source(&self) -> &str {
        match self {
            Self::Text(input) => &input.source,
            Self::Line { source, .. } | Self::PassedOver { source, .. } => source,
            Self::Failure(problem) => &problem.source,
            Self::Uncollected(host) => &host.source,
        }
    }

    /// What a second name for the same bytes would have given.
    pub(crate) fn renamed(&self, new_source: String) -> Self {
        let rename = |problem: &mut Problem| {
            if problem.host.as_ref().is_some_and(|host| *host == from_path(&problem.source)) {
                problem.host = Some(from_path(&new_source));
            }
            problem.source = new_source.clone();
        };
        let mut copy = self.clone();
        match &mut copy {
            Self::Text(input) => {
                for problem in &mut input.problems {
                    rename(problem);
                }
                input.source = new_source;
            }
            Self::Line { source, .. } | Self::PassedOver { source, .. } => *source = new_source,
            Self::Failure(problem) => rename(problem),
            Self::Uncollected(host) => host.source = new_source,
        }
        copy
    }
}

/// The problem of a file that was passed over. One with a dump's name stands for a missing host.
pub(crate) fn not_read(source: &str, message: &str) -> Problem {
    let mut problem = Problem::of_kind(ProblemKind::NotRead, source, message);
    if is_named_as_dump(source) {
        problem.host = Some(from_path(source));
    }
    problem
}

/// Such a file is never passed over in silence.
pub(crate) fn is_named_as_dump(source: &str) -> bool {
    let name = without_compression_extension(file_name(source));
    let extension = name.rsplit('.').next().unwrap_or(name);
    !name.ends_with(REPORT_SUFFIX)
        && (name.starts_with("hfi1stats.") || DUMP_EXTENSIONS.contains(&extension))
}

/// Such a file that is empty holds the tool's answer, unless it was meant for its errors.
pub(crate) fn is_named_after_a_fabric_tool(source: &str) -> bool {
    const TOOLS: [&str; 6] =
        [".fabric", "ibqueryerrors", "ibnetdiscover", "iblinkinfo", "opareport", "opaextractperf2"];
    let name = file_name(source);
    let is_for_errors = name.split(['.', '-', '_']).any(|word| matches!(word, "err" | "stderr"));
    !is_for_errors && TOOLS.iter().any(|tool| name.contains(tool))
}

/// Whether a broken link's name is one that a dump, an archive or a folder could have. Every copy
/// of sysfs is full of broken links.
pub(crate) fn may_have_led_to_dumps(source: &str) -> bool {
    let name = without_compression_extension(file_name(source));
    let is_plausible = match name.rsplit_once('.') {
        Some((_, extension)) => {
            TEXT_EXTENSIONS.contains(&extension) || matches!(extension, "tar" | "tgz")
        }
        None => true,
    };
    let is_in_sysfs = source.split(['/', '\\']).any(|folder| folder == "sys");
    is_named_as_dump(source) || is_plausible && !is_in_sysfs
}

fn file_name(source: &str) -> &str {
    source.rsplit(['/', '\\']).next().unwrap_or(source)
}
