//! What one `[[expect]]` in `hfilens.toml` asks of a host.

/// An absent field asks for nothing.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    /// The adapters that it is about; all if `None`.
    pub(crate) devices: Option<Vec<String>>,
    pub(crate) active_ports: Option<usize>,
    pub(crate) rate_gbps: Option<f64>,
    pub(crate) firmware: Option<String>,
}
