//! A few lines a port, in place of its three parts.

use std::cmp::Reverse;

use itertools::Itertools;

use super::page::{Mark, Page};
use super::words::{port_summary, port_verdict};
use super::{names, port, summary};
use crate::verdict::{HostReport, Status};

/// The host's ports, worst first.
pub(super) fn write(host: &HostReport, page: &mut dyn Page) {
    for port in host.ports.iter().sorted_by_key(|port| Reverse(port.status)) {
        let lead = format!("{}{}: {}", port.label, names::far_end(port), port_verdict(port));
        page.item(port.status.into(), &lead, "");
        for finding in &port.findings {
            port::write_finding(finding, page);
        }
        if let Some(text) = summary::older(port) {
            page.detail(Mark::Note, &text);
        }
        let traffic = port_summary(port);
        if port.status != Status::Unused && !traffic.is_empty() {
            page.detail(Mark::None, &traffic);
        }
    }
}
