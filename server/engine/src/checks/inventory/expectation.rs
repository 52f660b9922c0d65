//! What one `[[expect]]` in `hfilens.toml` asks of a host.

/// A rate may be written exactly, or as tools round it: 56.25 or 56 for FDR.
const RATE_TOLERANCE: f64 = 0.005;

/// An absent field asks for nothing.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    /// The adapters that it is about; all if `None`.
    pub(crate) devices: Option<Vec<String>>,
    pub(crate) active_ports: Option<usize>,
    pub(crate) rate_gbps: Option<f64>,
    pub(crate) firmware: Option<String>,
}

pub(crate) fn is_expected_rate(gbps: f64, expected_gbps: f64) -> bool {
    (gbps - expected_gbps).abs() <= RATE_TOLERANCE * expected_gbps
}
