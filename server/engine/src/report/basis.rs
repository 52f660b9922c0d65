//! Whether a verdict is on totals or on changes, in a few words.

use hfilens_base::text::duration;
use itertools::Itertools;

use super::fabric_words;
use crate::verdict::{CableReport, HostReport, PortReport, Report};
use crate::window::Basis;

/// What the report's dumps are judged on or, with none, its fabric.
pub(crate) fn of_report(report: &Report) -> String {
    match fabric_words::basis(report) {
        Some(basis) if report.dumped_hosts().is_empty() => basis,
        _ => of_hosts(report.dumped_hosts()),
    }
}

/// `totals`, `changes over 60 s`, or both.
pub(super) fn of_hosts(hosts: &[HostReport]) -> String {
    let mut times = Vec::new();
    let mut has_totals = false;
    for host in hosts {
        for port in host.ports.iter().filter(|port| port.id.is_some()) {
            if port.basis == Basis::Interval {
                times.push(time(port));
            }
            // A comparison leaves out what only the totals show, unless it has nothing else.
            let judged_totals = port.workings.passes.iter().any(|pass| pass.basis == Basis::Total);
            has_totals |= port.basis == Basis::Total || judged_totals && host.earlier.is_none();
        }
    }
    let changes = match times.iter().all_equal_value() {
        Ok(time) => format!("changes over {time}"),
        Err(_) if times.is_empty() => return "totals".into(),
        Err(_) => "changes".into(),
    };
    if has_totals { format!("{changes}, and totals") } else { changes }
}

/// Whether any port is judged on changes, with nothing to say over how long.
pub fn lacks_time(report: &Report) -> bool {
    let has_untimed_port = report
        .ports()
        .any(|(_, port)| port.basis == Basis::Interval && port.metrics.elapsed_seconds.is_none());
    let has_untimed_fabric = report
        .fabrics
        .iter()
        .any(|fabric| fabric.basis == Basis::Interval && fabric.elapsed_seconds.is_none());
    // Rates alone are judged the same over any time.
    has_untimed_port
        || has_untimed_fabric && report.cables.iter().any(CableReport::has_error_counts)
}

/// The length of the port's interval.
pub(crate) fn time(port: &PortReport) -> String {
    port.metrics.elapsed_seconds.map_or_else(|| "an unknown time".into(), duration)
}
