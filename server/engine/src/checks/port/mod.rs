//! The checks of one port. Each file holds one, or a part of one: its explanation, thresholds, function and tests.

mod credit_starvation;
mod hardware_errors;
mod host_discards;
mod inventory;
mod kernel_log;
mod link_layer;
mod link_speed;
mod link_stability;
mod link_state;
mod log_view;
mod logged_link;
mod module;
mod other_errors;
mod packet_errors;
mod packet_size;
mod pause_frames;
mod pcc;
mod pcie;
mod priorities;
mod rc_ratios;
mod rc_transport;
mod receive_overflow;
mod roce_congestion;
mod saturated_counter;
mod send_path;
mod signal;
mod traffic_asymmetry;
mod vl_share;
mod wait_attribution;

pub(super) use self::link_state::advice_for_down;
pub(crate) use self::traffic_asymmetry::Flow;
use super::check::{Check, CheckRun, Detail, OnUnusedPort, Outcome};
use super::finding::Finding;
use super::kind::FindingKind;
use super::level::Level;
use super::threshold::Limits;
use crate::catalog::CheckName;
use crate::window::PortView;

/// In the order of [`CheckName`], which is that of the report.
pub(crate) static ALL: &[&Check] = &[
    &packet_size::CHECK,
    &vl_share::CHECK,
    &wait_attribution::CHECK,
    &credit_starvation::CHECK,
    &traffic_asymmetry::CHECK,
    &packet_errors::CHECK,
    &rc_transport::CHECK,
    &send_path::CHECK,
    &link_layer::CHECK,
    &rc_ratios::CHECK,
    &link_stability::CHECK,
    &receive_overflow::CHECK,
    &hardware_errors::CHECK,
    &saturated_counter::CHECK,
    &roce_congestion::CHECK,
    &pause_frames::CHECK,
    &pcc::CHECK,
    &pcie::CHECK,
    &signal::CHECK,
    &kernel_log::CHECK,
    &priorities::CHECK,
    &inventory::CHECK,
];

/// What all the checks made of one view of a port.
pub(crate) struct Checked {
    pub(crate) runs: Vec<CheckRun>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) levels: Vec<Level>,
}

/// Runs the checks that apply.
pub(crate) fn run(port: &PortView<'_>, limits: &Limits, detail: Detail) -> Checked {
    let is_unused = port.standing.is_unused();
    let has_only_pcc = pcc::is_all_there_is(port);
    let mut checked =
        Checked { runs: Vec::with_capacity(ALL.len()), findings: Vec::new(), levels: Vec::new() };
    for &check in ALL {
        let treatment = if is_unused { check.on_unused_port } else { OnUnusedPort::Run };
        let is_beside_the_point = has_only_pcc && check.name != CheckName::Pcc;
        if treatment == OnUnusedPort::Skip || is_beside_the_point || !(check.applies)(port) {
            continue;
        }
        let mut outcome = Outcome::new(check, port, limits, detail);
        (check.run)(port, &mut outcome);
        if treatment == OnUnusedPort::OnlyWarn {
            outcome
                .findings
                .retain(|finding| finding.is_serious() || finding.kind == FindingKind::LinkDown);
            if outcome.findings.is_empty() {
                continue;
            }
        }
        checked.runs.push(outcome.run);
        checked.findings.append(&mut outcome.findings);
        checked.levels.append(&mut outcome.levels);
    }
    other_errors::note(port, &mut checked.runs, &mut checked.findings);
    checked
}
