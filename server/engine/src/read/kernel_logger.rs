//! The prefix by which a line of the kernel's log says which adapter it is of.

use std::sync::LazyLock;

use regex::Regex;

use super::value::word_after;
use crate::model::{Address, DeviceName, PciAddress};

/// The driver, the PCI address, an interface's name, a unit's name and its port's index; then, on
/// mlx5's warnings, the function that logs them.
static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    let parts = [
        r"(?:^|[\] ])(hfi[12]|mlx5_core)",
        r"(?: ([0-9a-f]{4,8}:[0-9a-f]{2}:[0-9a-f]{2}\.[0-7]))?",
        r"(?: ([a-z][A-Za-z0-9_.-]*)(?: \([a-z]+\))?)?: +",
        r"(?:((?:hfi[12]_|opa[a-zP])[0-9][a-z0-9]*)(?:\.([0-9]))?: +)?",
        r"(?:[a-z0-9_]+:[0-9]+:\(pid [0-9]+\): +)?",
    ];
    Regex::new(&parts.concat()).expect("a valid pattern")
});

/// Who logged a line.
#[derive(Clone, Debug)]
pub(super) struct Logger {
    pub(super) is_omni_path: bool,
    pub(super) pci_address: Option<PciAddress>,
    pub(super) name: Option<String>,
    port: Option<u32>,
}

impl Logger {
    /// The logger, and its words.
    pub(super) fn of(line: &str) -> Option<(Self, &str)> {
        if !line.contains("hfi") && !line.contains("mlx5_core") {
            return None;
        }
        let found = PREFIX.captures(line)?;
        let text = |group| found.get(group).map(|group| group.as_str());
        let words = &line[found.get_match().end()..];
        // Older kernels say `mlx5_core: probe of ADDRESS failed`.
        let address = text(2).or(word_after(words, "probe of "));
        let logger = Self {
            is_omni_path: text(1) != Some("mlx5_core"),
            pci_address: address.and_then(PciAddress::parse),
            name: text(3).or(text(4)).map(str::to_owned),
            // The driver counts ports from 0 here, and from 1 everywhere else.
            port: text(5).and_then(|index| index.parse().ok()).map(|index: u32| index + 1),
        };
        // Without an address, `hfi1: ` starts the driver's general remarks, or a host's label.
        if logger.is_omni_path && logger.pci_address.is_none() {
            return None;
        }
        Some((logger, words))
    }

    /// The address is the key, since udev renames devices in the middle of a log.
    pub(super) fn address(&self, is_of_link: bool) -> Address {
        let device = match self.pci_address {
            Some(address) => DeviceName::named(&address.to_string()),
            None => DeviceName::Unnamed,
        };
        match (self.is_omni_path, self.port) {
            (false, _) => Address::port(device, None),
            (true, Some(port)) => Address::port(device, Some(port)),
            // A driver that names no port has only one.
            (true, None) if is_of_link => Address::port(device, Some(1)),
            (true, None) => Address::unit(device),
        }
    }
}
