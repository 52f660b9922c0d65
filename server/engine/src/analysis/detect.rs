//! Which adapter a device is, told from the evidence in its dump.

use crate::catalog::Hardware;
use crate::model::Device;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Detection {
    pub(crate) hardware: Hardware,
    /// Inferred from what is absent, not from what is there.
    pub(crate) is_guess: bool,
}

/// `assumed` settles only what the evidence leaves open, so it is safe at a site that has several kinds.
pub(crate) fn detect(device: &Device, assumed: Option<Hardware>) -> Detection {
    let found = from_evidence(device);
    match assumed {
        Some(hardware)
            if found == Hardware::Unknown || found == Hardware::Hfi1 && hardware.is_omni_path() =>
        {
            Detection { hardware, is_guess: false }
        }
        // A running OPA100 keeps `DcGoodLTP` under `-z`.
        _ if found == Hardware::Hfi1 && device.lists_all_but_zeros() => {
            Detection { hardware: Hardware::Cn5000, is_guess: true }
        }
        _ => Detection { hardware: found, is_guess: false },
    }
}

fn from_evidence(device: &Device) -> Hardware {
    let name = device.name.as_deref().unwrap_or_default();
    let mut is_omni_path = name.starts_with("hfi");
    let mut only_on = None;
    for entry in device.all_readings().filter_map(|reading| reading.counter.entry.as_ref()) {
        match entry.hardware[..] {
            [Hardware::Opa100] => return Hardware::Opa100,
            [hardware] => only_on = only_on.or(Some(hardware)),
            [first, ..] => is_omni_path |= first.is_omni_path(),
            [] => {}
        }
    }
    let has_second_port = device.ports.iter().any(|port| port.number == Some(2));
    match only_on {
        Some(hardware) if hardware.is_omni_path() || !is_omni_path => hardware,
        _ if is_omni_path && has_second_port => Hardware::Cn5000,
        _ if is_omni_path => Hardware::Hfi1,
        _ if name.starts_with("mlx5") => Hardware::ConnectX,
        _ => Hardware::Unknown,
    }
}
