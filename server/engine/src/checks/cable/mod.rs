//! The checks of one cable, from both its ends, and of where a fabric's waiting starts.

mod congestion;
mod drops;
mod errors;
mod evidence;
mod load;
mod peers;
mod rate;
mod roots;
mod sign;
mod state;
mod victims;
mod whole;

pub(crate) use self::congestion::{Tree, trace};
pub(crate) use self::errors::level;
pub(crate) use self::load::EndId;
pub(crate) use self::peers::Peers;
pub use self::roots::Cause;
pub(crate) use self::sign::{Circumstances, Receivers, Sign};
pub(crate) use self::whole::{ALL, run};
