//! The clock, which the engine may not read.

use hfilens_base::text::written;
use jiff::Timestamp;

/// The present time, for the header of a report.
pub fn now() -> String {
    written(Timestamp::now())
}
