//! An adapter's model, firmware and PCIe link, as sysfs, `ibstat` and `ibv_devinfo` give them.

use std::sync::Arc;

use hfilens_base::text::excerpt;

use crate::model::{Address, Card, DeviceName, LinkState, PciAddress, Tool};
use crate::read::cursor::Cursor;
use crate::read::names::START;
use crate::read::span::Span;
use crate::read::sysfs_path::file_name;
use crate::read::value::single_spaced;

/// The files that are read, under an adapter's folder.
const FILES: [&str; 10] = [
    "device/physfn/uevent",
    "device/uevent",
    "device/current_link_speed",
    "device/current_link_width",
    "device/max_link_speed",
    "device/max_link_width",
    "hca_type",
    "board_id",
    "fw_ver",
    // No file of the driver's: `collect` adds it for an Omni-Path adapter that udev has renamed.
    "unit",
];

/// Gives the open part a row of a tool's output, if it is one of these facts.
pub(super) fn read(key: &str, value: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some(card) = parse(&single_spaced(key), value) else { return false };
    let Some(part) = cursor.part() else { return false };
    part.link.card_mut().fill_from(&card);
    cursor.mark_fact(key, value);
    true
}

/// The same for a file of sysfs. `name` is where the file's name stands.
pub(super) fn read_file(path: &str, name: Span, value: &str, cursor: &mut Cursor<'_>) -> bool {
    if let Some((_, rest)) = path.split_once("class/net/") {
        return read_interface_file(rest, name, value, cursor);
    }
    for file in FILES {
        let Some(folder) = path.strip_suffix(file) else { continue };
        let Some(device) = device_of(folder, cursor) else { continue };
        // No fact is a counter, so the open part of that folder always has room.
        cursor.reopen(Tool::Sysfs, Address::unit(device), START);
        add_file(file, name, value, cursor);
        return true;
    }
    false
}

/// Other drivers' folders have files of these names too, so it must be an RDMA device's.
fn device_of(folder: &str, cursor: &Cursor<'_>) -> Option<DeviceName> {
    let folder = folder.trim_start_matches("./");
    if folder.is_empty() {
        return Some(cursor.stream.command.folder.as_ref()?.device.clone());
    }
    let folder = folder.strip_suffix('/')?;
    match folder.rsplit_once('/') {
        Some((above, name)) if file_name(above) == "infiniband" => Some(DeviceName::named(name)),
        None if folder.starts_with("mlx") || folder.starts_with("hfi") => {
            Some(DeviceName::named(folder))
        }
        _ => None,
    }
}

fn add_file(file: &str, name: Span, value: &str, cursor: &mut Cursor<'_>) {
    let Some(part) = cursor.part() else { return };
    match file {
        "device/physfn/uevent" => part.link.card_mut().is_virtual = true,
        "device/uevent" => read_uevent(value, part.link.card_mut()),
        "unit" => part.link.card_mut().alias = Some(excerpt(value).into()),
        _ => {
            if let Some(card) = parse(file_name(file), value) {
                part.link.card_mut().fill_from(&card);
                cursor.mark_as(file_name(file), name, value);
            }
        }
    }
}

/// A bond's members have no RDMA device of their own. `path` is such as `eth0/operstate`.
fn read_interface_file(path: &str, name: Span, value: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((interface, file)) = path.split_once('/') else { return false };
    // IP over InfiniBand can be down on a link that is up.
    if !matches!(file, "operstate" | "speed" | "device/uevent") || interface.starts_with("ib") {
        return false;
    }
    cursor.reopen(Tool::Interface, Address::port(DeviceName::named(interface), None), START);
    let Some(part) = cursor.part() else { return false };
    let link = &mut part.link;
    link.is_ethernet = true;
    match (file, value) {
        ("operstate", "up") => link.state = Some(LinkState::Active),
        ("operstate", "down" | "lowerlayerdown") => link.state = Some(LinkState::Down),
        // In Mb/s; -1 without a link.
        ("speed", _) => link.rate_gbps = positive(value).map(|megabits| megabits / 1e3),
        _ => read_uevent(value, link.card_mut()),
    }
    match file {
        "operstate" => cursor.mark_as("state", name, value),
        "speed" => cursor.mark_as("rate", name, value),
        _ => {}
    }
    true
}

/// The fact as a card that knows nothing else. A value that says nothing gives an empty card.
fn parse(key: &str, value: &str) -> Option<Card> {
    let mut card = Card::default();
    let word = value.split_whitespace().next().filter(|word| word.ends_with(char::is_alphanumeric));
    match key {
        "hca_type" | "CA type" => {
            if let Some(digits) = word.and_then(|word| word.strip_prefix("MT"))
                && let Ok(number) = digits.parse()
            {
                card.set_chip(number);
            }
        }
        "board_id" if word.is_some() => card.board = Some(excerpt(value).into()),
        "board_id" => {}
        "fw_ver" | "Firmware version" | "Firmware Version" => card.firmware = firmware(value),
        "current_link_speed" => card.pcie.speed_gts = word.and_then(positive),
        "max_link_speed" => card.best_pcie.speed_gts = word.and_then(positive),
        "current_link_width" => card.pcie.lanes = pcie_lanes(value),
        "max_link_width" => card.best_pcie.lanes = pcie_lanes(value),
        _ => return None,
    }
    Some(card)
}

/// The version that `text` starts with, such as `28.39.1002`.
pub(super) fn firmware(text: &str) -> Option<Arc<str>> {
    let word = text.split_whitespace().next()?;
    let is_version = word.contains('.') && word.starts_with(|c: char| c.is_ascii_digit());
    if is_version { Some(excerpt(word).into()) } else { None }
}

fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number| (0.1..1e8).contains(number))
}

/// A virtual function has 0, or all ones.
fn pcie_lanes(text: &str) -> Option<u8> {
    text.parse().ok().filter(|lanes| (1..=32).contains(lanes))
}

fn read_uevent(line: &str, card: &mut Card) {
    match line.split_once('=') {
        Some(("DRIVER", driver)) => card.set_driver(driver),
        Some(("PCI_SLOT_NAME", address)) => card.pci_address = PciAddress::parse(address),
        Some(("PCI_ID", ids)) => {
            if let Some((vendor, device)) = ids.split_once(':')
                && let Ok(vendor) = u32::from_str_radix(vendor, 16)
                && let Ok(device) = u32::from_str_radix(device, 16)
            {
                card.set_ids(vendor, device);
            }
        }
        _ => {}
    }
}
