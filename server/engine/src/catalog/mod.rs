//! The catalogue: what every counter means, and the constants of each adapter.

mod counter;
mod entry;
mod error;
mod file;
mod hardware;
mod overrides;
mod profile;
mod spellings;
mod tables;

pub(crate) use self::counter::Counter;
pub(crate) use self::entry::{Confidence, Entry, Kind, Overflow, Scope, Unit};
pub use self::error::SettingsError;
pub use self::hardware::Hardware;
pub(crate) use self::profile::Profile;
pub use self::tables::{Catalog, catalog_schema};
