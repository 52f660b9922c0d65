//! The drivers' messages that bear on health, as Linux 6.12 and Cornelis's driver word them.

use std::sync::LazyLock;

use regex::RegexSet;

use crate::model::Event;
use crate::read::kernel_logger::Logger;

pub(super) struct Known {
    /// A regular expression, searched for within the message.
    pattern: &'static str,
    /// The catalogue's entry that explains it.
    pub(super) entry: &'static str,
    pub(super) meaning: Meaning,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Event(Event),
    Neighbour,
    Lanes,
    Firmware,
}

impl Meaning {
    pub(super) fn is_of_link(self) -> bool {
        match self {
            Self::Event(event) => event.is_of_link(),
            Self::Neighbour | Self::Lanes => true,
            Self::Firmware => false,
        }
    }
}

const fn fact(pattern: &'static str, entry: &'static str, meaning: Meaning) -> Known {
    Known { pattern, entry, meaning }
}

const fn event(pattern: &'static str, entry: &'static str, event: Event) -> Known {
    fact(pattern, entry, Meaning::Event(event))
}

/// The first that matches is taken.
static OF_HFI1: [Known; 21] = [
    fact("Neighbor Guid ", "kernel: far end", Meaning::Neighbour),
    fact(r"Fabric active lanes \(width\)", "kernel: active lanes", Meaning::Lanes),
    fact("8051 firmware version ", "fw_ver", Meaning::Firmware),
    event("new speed and width: PCIe,8000MHz,x16", "kernel: PCIe at full speed", Event::PcieWhole),
    // One loss logs several lines, and only this one is counted.
    event("set_link_state: current [A-Z_]+, new ACTIVE", "kernel: link up", Event::LinkUp),
    event("set_link_state: current ACTIVE, new ", "kernel: link down", Event::LinkDown),
    event("set_link_state: current [A-Z_]+, new INIT", "kernel: link in INIT", Event::LinkInit),
    event("Link down reason: ", "kernel: link down reason", Event::DownReason),
    event(
        "Link is outside of downgrade allowed|Link downgrade is disabled",
        "kernel: link down reason",
        Event::DownReason,
    ),
    event("Link error: ", "kernel: training failed", Event::TrainingFailed),
    event("QSFP module inserted", "kernel: module handled", Event::ModuleInserted),
    event("QSFP module removed", "kernel: module handled", Event::ModuleRemoved),
    event("QSFP cable temperature too ", "kernel: module temperature", Event::ModuleFault),
    event("Cable RX channel .* power too ", "kernel: module light", Event::ModuleFault),
    event("system power restrictions", "kernel: module power", Event::ModuleFault),
    event(
        "QSFP supply voltage too |Cable TX channel .* too |QSFP not responding|Cable failed bitrate check",
        "kernel: module error",
        Event::ModuleFault,
    ),
    event("(DCC|LCB) Error: ", "kernel: link error", Event::LinkError),
    event(
        "Critical temperature reached|OVER TEMP",
        "kernel: adapter temperature",
        Event::Overheated,
    ),
    event(
        "Aborted freeze recovery|Time out waiting for SPC .*freeze|Lost 8051 heartbeat",
        "kernel: adapter failure",
        Event::AdapterFailure,
    ),
    event(
        r"(CCE|Receive|PIO|SDMA|Egress|Send Context .*) Error:|SDMA \([0-9]+\) engine error|timeout waiting for packets to egress|Failed to update PORT_INFO|CPORT how failed",
        "kernel: chip error",
        Event::Remark,
    ),
    event(
        "did not match target|Parent PCIe bridge does not support Gen3",
        "kernel: PCIe bandwidth",
        Event::PcieLimited,
    ),
];

static OF_MLX5: [Known; 14] = [
    fact("^firmware version: ", "fw_ver", Meaning::Firmware),
    event("^Link up", "kernel: link up", Event::LinkUp),
    event("^Link down", "kernel: link down", Event::LinkDown),
    event("Cable plugged", "kernel: module handled", Event::ModuleInserted),
    event("Cable unplugged", "kernel: module handled", Event::ModuleRemoved),
    event("Cable error, High Temperature", "kernel: module temperature", Event::ModuleFault),
    event("Cable error, Power budget", "kernel: module power", Event::ModuleFault),
    event("Cable error", "kernel: module error", Event::ModuleFault),
    event("High temperature", "kernel: adapter temperature", Event::Overheated),
    event("TX timeout detected|TX timeout on queue", "kernel: chip error", Event::Remark),
    event(
        "init_one failed|pre-initializing state, aborting|health recovery flow aborted|probe .*failed with error",
        "kernel: adapter failure",
        Event::AdapterFailure,
    ),
    event("Detected insufficient power", "kernel: slot power", Event::Remark),
    event(
        r"Health issue observed|^synd 0x|health compromised|Fatal error [0-9]+ detected",
        "kernel: adapter failure",
        Event::AdapterFailure,
    ),
    event(
        "Will cause a leak of a command resource",
        "kernel: adapter failure",
        Event::AdapterFailure,
    ),
];

/// The PCI core logs these under the driver's name.
static OF_ANY: [Known; 4] = [
    // In a virtual machine the limit may be `Unknown x0`, which measures nothing.
    event(
        "available PCIe bandwidth, limited by [1-9]",
        "kernel: PCIe bandwidth",
        Event::PcieLimited,
    ),
    event(r"available PCIe bandwidth \(", "kernel: PCIe at full speed", Event::PcieWhole),
    event("PCIe Bus Error: severity=Correct", "kernel: PCIe error", Event::PcieCorrected),
    event("PCIe Bus Error: severity=", "kernel: PCIe error", Event::PcieUncorrected),
];

struct Table {
    known: Vec<&'static Known>,
    patterns: RegexSet,
}

impl Table {
    fn of(own: &'static [Known]) -> Self {
        let known: Vec<_> = own.iter().chain(&OF_ANY).collect();
        let patterns =
            RegexSet::new(known.iter().map(|known| known.pattern)).expect("valid patterns");
        Self { known, patterns }
    }
}

static HFI1: LazyLock<Table> = LazyLock::new(|| Table::of(&OF_HFI1));
static MLX5: LazyLock<Table> = LazyLock::new(|| Table::of(&OF_MLX5));

pub(super) fn find(message: &str, logger: &Logger) -> Option<&'static Known> {
    let table = if logger.is_omni_path { &HFI1 } else { &MLX5 };
    table.patterns.matches(message).iter().next().map(|place| table.known[place])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_explains_every_message() {
        let catalog = crate::Catalog::default();
        for known in HFI1.known.iter().chain(&MLX5.known) {
            assert!(catalog.resolve(known.entry).entry.is_some(), "{}", known.entry);
        }
    }
}
