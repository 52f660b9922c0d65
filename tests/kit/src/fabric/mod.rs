//! A made-up fabric of hosts, switches and cables, and what its tools would print.
//!
//! Its counters are either planted, for a fabric of any size, or come from a simulation of flows
//! and back-pressure, which shares no rule or threshold with the checks that it tests.

mod infiniband;
mod network;
mod planted;
mod sample;
mod scenario;
mod snapshot;
mod traffic;
mod tree;
mod truth;

pub use self::planted::{FabricFault, MadeUpFabric};
pub use self::sample::Sample;
pub use self::scenario::{Scenario, Simulated};
pub use self::tree::End;
pub use self::truth::{Bottleneck, Sender};
