//! The clock, which the engine may not read.

/// The present time, for the header of a report.
pub fn now() -> String {
    jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M:%S UTC").to_string()
}
