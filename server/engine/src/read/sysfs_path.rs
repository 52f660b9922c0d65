//! What a path under `/sys/class/infiniband` says of a port.

use super::value::is_digits;
use crate::model::{Address, DeviceName};

pub(super) const COUNTER_FOLDERS: [&str; 3] = ["counters", "hw_counters", "counters_ext"];

/// The port or unit of a folder such as `mlx5_0/ports/1/counters`, as far as the path tells.
pub(super) fn address_of(folder: &str) -> Option<Address> {
    let parts: Vec<_> =
        folder.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
    if let Some(ports) = parts.iter().rposition(|&part| part == "ports") {
        let number = parts.get(ports + 1)?.parse().ok()?;
        let device = match parts[..ports].last() {
            Some(name) => DeviceName::named(name),
            None => DeviceName::Unnamed,
        };
        return Some(Address::port(device, Some(number)));
    }
    let counters = parts.iter().rposition(|part| COUNTER_FOLDERS.contains(part))?;
    let owner = parts[..counters].last()?;
    if is_digits(owner) {
        Some(Address::port(DeviceName::Unnamed, owner.parse().ok()))
    } else {
        Some(Address::unit(DeviceName::named(owner)))
    }
}

/// The last part of a path.
pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
