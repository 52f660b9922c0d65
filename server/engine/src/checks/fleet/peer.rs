//! All that a comparison may know about a port.

use super::measures::Measured;
use crate::catalog::{Catalog, Hardware};
use crate::checks::port::Flow;
use crate::checks::threshold::Limits;
use crate::model::Link;
use crate::window::Basis;

/// A port in use.
pub(crate) struct Peer<'a> {
    pub(crate) hardware: Hardware,
    pub(crate) link: &'a Link,
    pub(crate) basis: Basis,
    pub(crate) flow: Flow,
    pub(crate) measures: &'a [Measured],
    /// A port is judged by its own host's limits, whichever ports it is compared with.
    pub(crate) limits: &'a Limits,
    pub(crate) catalog: &'a Catalog,
}

/// The middle of the values, if there are any.
pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some((values[last / 2] + values[values.len() / 2]) / 2.0)
}
