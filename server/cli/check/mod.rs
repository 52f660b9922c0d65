//! `hfilens check`: one node, since its last run.
//!
//! `command` takes a `sample` and opens the node's `state_file`. `step` makes a `verdict` and the
//! next `state` of the two, from the engine's findings (`judging`) and from the ports that the node
//! had (`known_ports`).

mod command;
mod fault;
mod judging;
mod known_ports;
mod sample;
mod state;
mod state_file;
mod step;
mod verdict;

pub(crate) use self::command::{Args, run};
