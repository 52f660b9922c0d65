//! (22) What the host has, against like hosts and the site's expectations. Here the adapter is only
//! named; the comparisons are in `checks::inventory`.

use crate::catalog::CheckName;
use crate::checks::check::{Check, OnUnusedPort, Outcome};
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::Inventory,
    title: "Inventory",
    formula: "model, firmware, ports",
    measures: "The adapter's model and firmware. Where the input has several hosts: an adapter or an active port that like hosts have and this one lacks, and firmware unlike the same model's. Like hosts have the same name but for its digits, and the same kind of adapter. In a history: an adapter that carried traffic and is no longer listed. With `[[expect]]` in hfilens.toml: each host's active ports, their rate and their firmware.",
    matters: "An adapter that has dropped off the bus leaves no counter to complain, and a rack that is slow throughout has no odd one out.",
    action: "Each finding has its own advice. The limits are `min-peers` and `usual-share`, under `[thresholds.fleet]`.",
    source: "sysfs, `ibstat`, `ibv_devinfo` and `mlxlink`.",
    thresholds: &[],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| port.link().card().chip.is_some() || port.link().card().firmware.is_some(),
    run,
};

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let card = port.link().card();
    out.state(|| {
        let mut facts = Vec::from_iter(card.model());
        facts.extend(card.board.as_ref().map(|board| format!("board {board}")));
        facts.extend(card.firmware.as_ref().map(|version| format!("firmware {version}")));
        facts.extend(card.pci_address.map(|address| format!("at {address}")));
        facts.join(", ")
    });
}
