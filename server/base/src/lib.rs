//! What every hfilens crate needs. None of it is covered by the promise of compatibility.

pub mod hosts;
pub mod limits;
pub mod ssh;
pub mod text;
