//! The checks: of one port, and of ports against each other. Each gives typed findings.

mod check;
mod finding;
pub(crate) mod fleet;
pub(crate) mod inventory;
mod kind;
pub(crate) mod port;
#[cfg(test)]
mod testing;
mod threshold;
mod unrated;
mod words;

pub(crate) use self::check::{Check, CheckRun, Detail, Evidence};
pub use self::finding::{Finding, Severity};
pub use self::kind::FindingKind;
pub(crate) use self::threshold::{Limits, Threshold};
