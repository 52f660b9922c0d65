//! Joins what fabric tools printed, by GUID and port.
//!
//! `groups` finds the sweeps that are of one fabric, `rounds` and `sides` tell the earlier from the
//! later, and `survey` makes one picture of each time, which `comparison` may refuse to set beside
//! another. `dumps` then finds hosts' own ports in it.

mod assemble;
mod comparison;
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
