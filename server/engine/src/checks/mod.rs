//! The checks: of one port, of one cable, and of ports against each other. Each gives typed findings.

pub(crate) mod cable;
mod check;
mod course;
mod finding;
pub(crate) mod fleet;
pub(crate) mod history;
pub(crate) mod inventory;
mod kind;
mod level;
mod list;
pub(crate) mod port;
mod rank;
#[cfg(test)]
mod testing;
mod threshold;
mod unrated;
mod words;

pub use self::cable::Cause;
pub(crate) use self::check::{Check, CheckRun, Detail, Evidence};
pub use self::course::{Course, State};
pub use self::finding::{Finding, Severity};
pub use self::kind::FindingKind;
pub(crate) use self::list::{all, named};
pub(crate) use self::threshold::{Limits, Threshold};
