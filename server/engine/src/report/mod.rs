//! Results as people and programs read them.

mod analysis;
pub(crate) mod basis;
mod brief;
mod comparison;
mod conditions;
mod coverage;
mod export;
mod fleet;
mod fleet_words;
mod heading;
mod html;
mod html_data;
mod line;
mod markdown;
mod names;
mod overview;
mod page;
mod port;
mod prometheus;
mod ranking;
mod render;
mod style;
mod summary;
mod terminal;
mod unjudged;
mod weight;
mod words;
mod wrap;

pub(crate) use self::analysis::opening_verdict;
pub(crate) use self::coverage::has_gap;
pub use self::export::{export_csv, export_json};
pub(crate) use self::markdown::Markdown;
pub(crate) use self::page::{Mark, Page};
pub use self::prometheus::export_prometheus;
pub use self::style::{Format, Style};
pub(crate) use self::words::{host_verdict, port_summary, port_verdict};
