//! Files on disk: decoding, folders, archives, settings, earlier snapshots, records of failed
//! collections, and atomic writes.

mod by_host;
mod capture;
mod clock;
mod configs;
mod failure_record;
mod found;
mod history;
mod links;
mod listing;
mod load;
mod neighbours;
mod packing;
mod pieces;
mod reports;
mod scan;
mod scanners;
mod settings;
mod shelf;
mod text;
mod thinning;
mod turn;
mod uncollected;
mod write;

pub use crate::by_host::{Judged, Request, judge_fleet};
pub use crate::clock::now;
pub use crate::configs::Configs;
pub use crate::failure_record::FailureRecord;
pub use crate::history::{HISTORY, History, earlier_snapshots};
pub use crate::listing::Earlier;
pub use crate::load::{Files, Loaded, load, load_hosts_since, load_since, read_inputs};
pub use crate::neighbours::earlier_neighbours;
pub use crate::packing::Progress;
pub use crate::reports::{ReportKind, report_path, sources_of_report};
pub use crate::settings::{
    CATALOG_FILE, CONFIG_FILE, Overrides, Settings, SettingsFault, load_catalog,
};
pub use crate::text::{read_text, read_whole};
pub use crate::thinning::{Retention, Thinned};
pub use crate::write::write_atomically;
