//! Text in, observations out. Reading never fails: what is not understood becomes a problem.
//!
//! `reader` cuts the input into lines. `wrappers` takes off what surrounds a line, and finds its
//! host's `stream`. There the first of the `layouts` that knows it adds to a `part`: one tool's
//! output for one port. At the end, `observe` turns each part into an observation. Nothing here
//! decides whether two of them are of one port, or of one time.

mod clean;
mod command;
mod cursor;
mod date;
mod failures;
mod kernel_logger;
mod layouts;
mod log;
mod names;
mod observe;
mod part;
mod programs;
mod reader;
mod source_map;
mod stream;
mod sysfs_path;
mod value;
mod wrappers;

pub use self::reader::{Reader, read_input};
pub use self::source_map::Span;
pub(crate) use self::source_map::{Cell, SourceMap};
