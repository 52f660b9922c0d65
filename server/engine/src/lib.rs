//! Reads the counters of Omni-Path and ConnectX adapters, explains them, and says which port is
//! sick.
//!
//! The library is pure: text or numbers go in and values come out, with no files, clock or printing.
//!
//! For one dump, [`read()`] it and [`analyze`] it:
//!
//! ```
//! use hfilens_engine::{Catalog, Config, Format, Status, analyze, read};
//!
//! let text = "
//! Unit0:
//!    DcGoodLTP  8437500000K
//! Port0,1:
//!        TxPkt      2000000K
//!      TxWords   1000000000K
//!   SwLinkDown            41
//! ";
//! let dump = read(text, "n1.hfi1stats", &Catalog::default());
//! let report = analyze(&dump, &Config::default());
//!
//! let port = &report.hosts[0].ports[0];
//! assert_eq!(port.metrics.tx_bytes, Some(4e12));
//! assert_eq!(port.status, Status::Warning);
//! assert_eq!(port.findings[0].check, "link-stability");
//! println!("{}", report.render(Format::Text));
//! ```
//!
//! For anything more, there are three steps:
//!
//! 1. Make an [`Input`] of each file with [`read_input`], or of your own numbers with
//!    [`Input::add`].
//! 2. Join them into a [`Fabric`] with [`resolve()`], or with [`resolve_since`] to compare two
//!    collections.
//! 3. Ask a [`Judge`] for a [`Report`] or a [`Fleet`], or write out the values with [`export_csv`],
//!    [`export_json`] or [`export_prometheus`].
//!
//! `examples/own_numbers.rs` does all three.

mod catalog;
mod checks;
mod config;
mod drop_port;
mod dump;
mod editor;
mod explain;
mod health;
mod judge;
mod model;
mod parallel;
mod read;
mod report;
mod resolve;
mod verdict;
mod window;

pub use crate::catalog::{Blame, Catalog, Hardware, SettingsError};
pub use crate::checks::{Cause, Course, Finding, FindingKind, Severity, State};
pub use crate::config::Config;
pub use crate::dump::{Device, Dump, Host, Port, Sample, analyze, diff, read};
pub use crate::explain::{explain, explain_styled, near_names};
pub use crate::judge::Judge;
pub use crate::model::{
    CablePart, Fabric, Guid, Input, Lanes, Link, LinkState, Observation, PortName, Problem,
    ProblemKind, Quality, Reading, Readings,
};
pub use crate::read::{Reader, read_input};
pub use crate::report::{Format, Style, export_csv, export_json, export_prometheus};
pub use crate::resolve::{resolve, resolve_since};
pub use crate::verdict::{
    CableEnd, CableReport, Change, Congestion, EndKind, FabricReport, Fleet, HostReport, JobHost,
    JobReport, PortReport, Ranked, Report, Status,
};
pub use crate::window::{Basis, How, Metrics};

/// What concerns places in a text, for the language server and `drop-port1`; how the store
/// reads a part of a history, host by host; and what generates the project's own files. Nothing
/// here is covered by the promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::catalog::{catalog_schema, counts_errors};
    pub use crate::drop_port::{Droppable, without_port1};
    pub use crate::editor::{
        Diagnostic, Document, Earlier, Fold, Hint, Pointer, Recognition, Symbol, Terms, Tone,
        Verdict, marked, recognize,
    };
    pub use crate::explain::checks_manual;
    pub use crate::health::{
        SampleTime, Totals, has_counters, has_grown, has_more_tools, has_restarted, holds_now,
        is_new, is_suppressed, is_virtual,
    };
    pub use crate::judge::{Digest, fleet_with};
    pub use crate::model::{Excerpt, HostFilter};
    pub use crate::read::{Span, Vocabulary};
    pub use crate::report::basis::lacks_time;
    pub use crate::report::export_key_series;
    pub use crate::resolve::{resolve_excerpt, resolve_hosts_since};
}
