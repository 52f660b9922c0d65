//! What a report calls one port, and many.

use std::collections::BTreeMap;

use hfilens_base::hosts::fold;
use itertools::Itertools;

use crate::verdict::{PortReport, Report, Row};

const MAX_LIST_CHARS: usize = 90;

/// `node01 hfi1_0:1 (cabled to leaf01 port 5)`.
pub(super) fn port(report: &Report, row: Row) -> String {
    format!("{}{}", report.name_of(row), far_end(report.port(row)))
}

/// What follows a port's name, with the space before it; empty where the far end is not known.
pub(super) fn far_end(port: &PortReport) -> String {
    match &port.far_end {
        Some(end) => format!(" (cabled to {})", end.label()),
        None => String::new(),
    }
}

/// `node[01-04,09] hfi1_0:1, node02 hfi1_1:1`.
pub(super) fn folded(report: &Report, rows: &[Row]) -> String {
    let mut by_port: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for &row in rows {
        by_port.entry(&report.port(row).label).or_default().push(&report.hosts[row.host].host);
    }
    by_port.into_iter().map(|(label, hosts)| format!("{} {label}", fold(hosts))).join(", ")
}

pub(super) fn shortened(list: String) -> String {
    match list.char_indices().nth(MAX_LIST_CHARS) {
        Some((end, _)) => format!("{}…", &list[..end]),
        None => list,
    }
}
