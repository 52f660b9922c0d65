//! The clock, which the engine may not read.

use jiff::Timestamp;

/// The present time, for the header of a report.
pub fn now() -> String {
    written(Timestamp::now())
}

/// As headers give a time.
pub(crate) fn written(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M:%S UTC").to_string()
}
