//! Where a dump's port stands among a fabric's nodes.

/// Indexes of a node, of one of its adapters, and of one of that adapter's ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PortId {
    pub(crate) node: usize,
    pub(crate) adapter: usize,
    /// `None` for an adapter without ports.
    pub(crate) port: Option<usize>,
}
