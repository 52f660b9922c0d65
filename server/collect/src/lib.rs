//! Collects counters from nodes: over the system's `ssh`, through `clush`, or from this machine.

mod attachment;
mod clush;
mod collection;
mod fabric;
mod failure;
mod header;
mod mst;
mod options;
mod outcome;
mod process;
mod reply;
mod save;
mod script;
mod section;
mod selection;
mod session;
mod snapshot;
mod ssh;
mod transport;
mod watch;

pub use crate::attachment::FabricKind;
pub use crate::collection::{Collection, Event, collect};
pub use crate::fabric::{Sweep, SweepText};
pub use crate::failure::{Cause, Failure};
pub use crate::mst::mst_devices;
pub use crate::options::{Options, Pcc, SWEEP_TIMEOUT, Transport};
pub use crate::outcome::{Outcome, SharedFailure, failures_in_brief, grouped_failures};
pub use crate::script::check_user;
pub use crate::selection::Selection;
pub use crate::watch::{News, Pace, Watch, Word};
