//! Text in, observations out. Reading never fails: what is not understood becomes a problem.
//!
//! `reader` cuts the input into lines. `wrappers` takes off what surrounds a line, and finds its
//! host's `stream`. There the first of the `layouts` that knows it adds to a `part`: one tool's
//! output for one port. At the end, `observe` turns each part into an observation. Nothing here
//! decides whether two of them are of one port, or of one time.
//!
//! A tool that reads a whole fabric gives a sweep in place of parts: `fabric` has its layouts, and
//! `snapshot` reads opareport's XML.

mod clean;
mod command;
mod command_words;
mod cursor;
mod date;
mod fabric;
mod fabric_command;
mod fabric_marks;
mod failures;
mod form;
mod kernel_logger;
mod layouts;
mod log;
mod name_set;
mod names;
mod observe;
mod part;
mod programs;
mod reader;
mod snapshot;
mod source_map;
mod span;
mod stream;
mod sweeps;
mod sysfs_path;
mod value;
mod vocabulary;
mod wrappers;

pub(crate) use self::fabric_marks::{FabricMarks, PortCell, PortMark};
pub use self::reader::{Reader, read_input};
pub(crate) use self::source_map::{Cell, SourceMap};
pub use self::span::Span;
pub use self::vocabulary::Vocabulary;
