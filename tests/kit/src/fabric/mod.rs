//! A made-up fabric of hosts, switches and cables, and what its tools would print.

mod infiniband;
mod planted;
mod sample;
mod snapshot;
mod tree;

pub use self::planted::{FabricFault, MadeUpFabric};
pub use self::sample::Sample;
pub use self::tree::End;
