//! Which adapter a device is, told from the evidence in its dump.

use super::history::Snapshot;
use crate::catalog::Hardware;
use crate::model::{Adapter, DeviceName};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Detection {
    pub(crate) hardware: Hardware,
    /// Inferred from what is absent, not from what is there.
    pub(crate) is_guess: bool,
}

/// `listed` has what each of the adapter's ports lists. `assumed` settles only what that leaves
/// open, so it is safe at a site that has several kinds.
pub(crate) fn detect(
    adapter: &Adapter,
    listed: &[&Snapshot],
    assumed: Option<Hardware>,
) -> Detection {
    let found = from_evidence(adapter, listed);
    let sure = |hardware| Detection { hardware, is_guess: false };
    match (found, assumed) {
        (Hardware::Unknown, Some(assumed)) => sure(assumed),
        (Hardware::Hfi1, Some(assumed)) if assumed.is_omni_path() => sure(assumed),
        // A running OPA100 keeps `DcGoodLTP` under `-z`.
        (Hardware::Hfi1, _) if listed.iter().any(|snapshot| snapshot.omits_zeros) => {
            Detection { hardware: Hardware::Cn5000, is_guess: true }
        }
        _ => sure(found),
    }
}

fn from_evidence(adapter: &Adapter, listed: &[&Snapshot]) -> Hardware {
    let name = adapter.name.name().unwrap_or_default();
    let of_unit = listed.iter().take(1).flat_map(|snapshot| snapshot.of_unit.iter());
    let of_ports = listed.iter().flat_map(|snapshot| snapshot.of_port.iter());

    let by_card = listed.iter().find_map(|snapshot| snapshot.link.card().hardware);
    if let Some(hardware) = by_card
        && hardware != Hardware::Hfi1
    {
        return hardware;
    }

    let mut is_omni_path = adapter.name.is_omni_path() || by_card.is_some();
    let mut only_on = None;
    for entry in of_unit.chain(of_ports).filter_map(|reading| reading.counter.entry.as_ref()) {
        match entry.hardware[..] {
            [Hardware::Opa100] => return Hardware::Opa100,
            [hardware] => only_on = only_on.or(Some(hardware)),
            [first, ..] => is_omni_path |= first.is_omni_path(),
            [] => {}
        }
    }
    // OPA100 adapters have one port; a switch has many.
    let is_adapter = adapter.name != DeviceName::Whole;
    let has_second_port = is_adapter && adapter.ports.iter().any(|port| port.number == Some(2));
    match only_on {
        Some(hardware) if hardware.is_omni_path() || !is_omni_path => hardware,
        _ if is_omni_path && has_second_port => Hardware::Cn5000,
        _ if is_omni_path => Hardware::Hfi1,
        _ if name.starts_with("mlx") => Hardware::ConnectX,
        _ => Hardware::Unknown,
    }
}
