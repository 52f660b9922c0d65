//! The export for Prometheus. `places` labels what has series, `text` is the format, and
//! `counters`, `ports` and `roles` each write some families.

mod counters;
mod export;
mod places;
mod ports;
mod roles;
mod text;

pub use self::export::{export_key_series, export_prometheus};
