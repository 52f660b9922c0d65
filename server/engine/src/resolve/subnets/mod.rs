//! Joins what fabric tools printed, by GUID and port.
//!
//! `groups` finds the sweeps that are of one fabric, `sides` tells the earlier from the later, and
//! `survey` makes one picture of each side. `dumps` then finds hosts' own ports in it.

mod assemble;
mod dumps;
mod groups;
mod identities;
mod names;
mod omissions;
mod rounds;
mod sides;
mod survey;
mod swept;

pub(super) use self::assemble::assemble;
pub(super) use self::swept::{Harvest, Side};
