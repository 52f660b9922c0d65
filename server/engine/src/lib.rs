//! Reads the counters of Omni-Path and ConnectX adapters, explains them, and says which port is sick.
//!
//! The library is pure: text goes in and values come out, with no files, clock or printing.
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

mod analysis;
mod catalog;
mod checks;
mod config;
mod drop_port;
mod editor;
mod explain;
mod fleet;
mod merge;
mod model;
mod read;
mod report;
mod window;

pub use crate::analysis::{Change, HostReport, How, PortReport, Report, Status, analyze, diff};
pub use crate::catalog::Blame;
pub use crate::catalog::Catalog;
pub use crate::catalog::Hardware;
pub use crate::catalog::SettingsError;
pub use crate::checks::{Finding, FindingKind, Severity};
pub use crate::config::Config;
pub use crate::explain::explain;
pub use crate::model::{
    Device, Dump, Host, Lanes, Link, LinkState, Port, Problem, Quality, Reading, Readings, Sample,
};
pub use crate::read::{Reader, read};
pub use crate::report::Format;
pub use crate::window::{Basis, Metrics};

/// For the other hfilens crates alone. Nothing here is covered by the promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::analysis::{judge, judge_changes, pair_hosts, report_of};
    pub use crate::catalog::catalog_schema;
    pub use crate::checks::Detail;
    pub use crate::drop_port::{Droppable, without_port1};
    pub use crate::editor::{Diagnostic, Document, Fold, Symbol, Tone};
    pub use crate::explain::{checks_manual, explain_styled, near_names};
    pub use crate::fleet::Fleet;
    pub use crate::merge::{absorb, one_entry_per_host};
    pub use crate::read::{CUT_SHORT, Span};
    pub use crate::report::{
        Style, export_csv, export_json, export_prometheus, render_report, verdict,
    };
}
