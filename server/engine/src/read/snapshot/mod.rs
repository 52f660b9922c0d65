//! `opareport -o snapshot`: XML of hundreds of megabytes, read a line at a time and never held.

mod cable_page;
mod counters;
mod elements;
mod port;
mod tags;

pub(super) use self::counters::{catalogue_name, counted};
pub(super) use self::elements::{Snapshot, Target};
