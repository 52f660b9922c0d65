//! What tests and benchmarks share. Every value here is made up.

#![allow(missing_docs, reason = "only tests use this crate")]

mod fabric;
#[cfg(unix)]
mod ibsim;
mod lsp;
mod node;
mod print;
mod program;
mod simulation;
#[cfg(unix)]
mod slurm;
mod sshd;
#[cfg(unix)]
mod sweep_tools;
#[cfg(unix)]
mod sysfs;
mod week;

pub use crate::fabric::{
    Bottleneck, End, FabricFault, MadeUpFabric, Sample, Scenario, Sender, Simulated,
};
#[cfg(unix)]
pub use crate::ibsim::{Ibsim, SimCable, SimNode, SimPort};
pub use crate::lsp::LspClient;
pub use crate::node::{Node, Row};
pub use crate::print::{interleaved, mlx5_sysfs, pcc_query, perfquery_extended};
pub use crate::program::program;
pub use crate::simulation::{Fault, simulate};
#[cfg(unix)]
pub use crate::slurm::Slurm;
pub use crate::sshd::{SshFleet, script};
#[cfg(unix)]
pub use crate::sweep_tools::{add_infiniband_port, add_infiniband_tools};
#[cfg(unix)]
pub use crate::sysfs::Sysfs;
pub use crate::week::{Story, week_of_fleet};
