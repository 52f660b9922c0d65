//! The catalogue: what every counter means, and the constants of each adapter.

mod blame;
mod check_name;
mod counter;
mod entry;
mod error;
mod errors_counted;
mod file;
mod hardware;
mod overrides;
mod profile;
mod role;
mod spellings;
mod tables;

pub use self::blame::Blame;
pub(crate) use self::check_name::CheckName;
pub(crate) use self::counter::Counter;
pub(crate) use self::entry::{Confidence, Entry, Kind, Overflow, Scope, Unit};
pub use self::error::SettingsError;
pub use self::errors_counted::counts_errors;
pub use self::hardware::Hardware;
pub(crate) use self::profile::Profile;
pub(crate) use self::role::Role;
pub use self::tables::{Catalog, catalog_schema};
