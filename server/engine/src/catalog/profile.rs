//! The constants of one kind of adapter.

use super::entry::Unit;
use super::hardware::Hardware;

#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) hardware: Hardware,
    pub(crate) title: String,
    pub(crate) rate_gbps: Option<f64>,
    pub(crate) wait_cycle_ps: Option<f64>,
    pub(crate) word_bytes: f64,
    pub(crate) port_data_bytes: f64,
    pub(crate) tick_bytes: Option<f64>,
    pub(crate) ltp_bits: Option<f64>,
    pub(crate) ltp_ns: Option<f64>,
}

impl Profile {
    /// Bytes in one count, for the units that measure data.
    pub(crate) fn bytes_per(&self, unit: Unit) -> Option<f64> {
        match unit {
            Unit::Bytes => Some(1.0),
            Unit::Megabytes => Some(1e6),
            Unit::Words => Some(self.word_bytes),
            Unit::Flits => Some(8.0),
            Unit::PortData => Some(self.port_data_bytes),
            _ => None,
        }
    }

    /// Seconds in one count, for the units that measure time.
    pub(crate) fn seconds_per(&self, unit: Unit, rate_gbps: Option<f64>) -> Option<f64> {
        match unit {
            Unit::Cycles => Some(self.wait_cycle_ps? * 1e-12),
            Unit::FlitTimes => Some(64e-9 / rate_gbps?),
            Unit::Microseconds => Some(1e-6),
            _ => None,
        }
    }
}
