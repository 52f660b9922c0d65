//! Says where each finding stands in a history: new, ongoing, fixed or rising.
//!
//! A [`Past`] is what the checks found in each step, of a port or of a cable alike. `record` gathers
//! one fault's sightings, `repair` tells the link drop of a repair from a fault, `rising` looks at
//! rates that are still under their limits, and `words` tells the outcome.

mod past;
mod record;
mod repair;
mod restate;
mod rising;
mod thresholds;
mod words;

pub(crate) use self::past::{Carrier, Past, Read, Sighting, Step, Upset};
pub(crate) use self::restate::restate;
pub(crate) use self::thresholds::{THRESHOLDS, is_a_day};
pub(crate) use self::words::hold_since;
