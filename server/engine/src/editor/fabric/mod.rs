//! What an editor shows of a fabric tool's output. `text` ties each of its lines to a cable, and
//! the other files each make one feature of that.

mod findings;
mod hints;
mod hover;
mod outline;
mod text;
mod tones;

pub(super) use self::findings::{CableFindingId, CableSpot};
pub(super) use self::text::{Cabling, FabricText};
