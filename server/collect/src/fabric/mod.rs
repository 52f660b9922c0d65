//! Sweeps: the whole fabric, as the vendor's read-only tools see it from one host.

mod census;
mod files;
mod plan;
mod run;
mod sweep;
mod text;
mod tools;

pub(crate) use self::run::Sweeper;
pub use self::sweep::Sweep;
pub use self::text::SweepText;
