//! What tools say about an adapter: its model, its firmware and its place on the PCIe bus.

use std::fmt;
use std::sync::Arc;

use crate::catalog::Hardware;

/// Whatever the input does not give is `None` or `false`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Card {
    /// As far as its driver or its model shows.
    pub(crate) hardware: Option<Hardware>,
    /// NVIDIA's number for the chip: 4129 for `MT4129`.
    pub(crate) chip: Option<u32>,
    /// Tells apart the cards that have one chip.
    pub(crate) board: Option<Arc<str>>,
    pub(crate) firmware: Option<Arc<str>>,
    pub(crate) pci_address: Option<PciAddress>,
    /// What the driver calls it, where that is not the name that it was found under.
    pub(crate) alias: Option<Arc<str>>,
    pub(crate) pcie: PcieLink,
    /// The most that the adapter can do.
    pub(crate) best_pcie: PcieLink,
    /// It is an SR-IOV virtual function.
    pub(crate) is_virtual: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PcieLink {
    /// Gigatransfers a second on each lane.
    pub(crate) speed_gts: Option<f64>,
    pub(crate) lanes: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PciAddress {
    pub(crate) domain: u32,
    pub(crate) bus: u8,
    pub(crate) slot: u8,
    pub(crate) function: u8,
}

/// One of NVIDIA's chips, by its PCI device id.
pub(crate) struct Chip {
    number: u32,
    pub(crate) name: &'static str,
    /// The rate of its fastest cards, if it speaks InfiniBand.
    pub(crate) best_infiniband_gbps: Option<f64>,
}

const fn chip(number: u32, name: &'static str, best_infiniband_gbps: Option<f64>) -> Chip {
    Chip { number, name, best_infiniband_gbps }
}

/// The ids are those of the mlx4 and mlx5 drivers' tables.
static CHIPS: [Chip; 15] = [
    chip(4099, "ConnectX-3", Some(56.0)),
    chip(4103, "ConnectX-3 Pro", Some(56.0)),
    chip(4113, "Connect-IB", Some(56.0)),
    chip(4115, "ConnectX-4", Some(100.0)),
    chip(4117, "ConnectX-4 Lx", None),
    chip(4119, "ConnectX-5", Some(100.0)),
    chip(4121, "ConnectX-5 Ex", Some(100.0)),
    chip(4123, "ConnectX-6", Some(200.0)),
    chip(4125, "ConnectX-6 Dx", None),
    chip(4127, "ConnectX-6 Lx", None),
    chip(4129, "ConnectX-7", Some(400.0)),
    chip(4131, "ConnectX-8", Some(800.0)),
    chip(41682, "BlueField", Some(100.0)),
    chip(41686, "BlueField-2", Some(200.0)),
    chip(41692, "BlueField-3", Some(400.0)),
];

const VIRTUAL_CHIPS: [u32; 9] = [4100, 4114, 4116, 4118, 4120, 4122, 4124, 4126, 41683];

pub(crate) fn chip_of(number: u32) -> Option<&'static Chip> {
    CHIPS.iter().find(|chip| chip.number == number)
}

impl Card {
    pub(crate) fn set_chip(&mut self, number: u32) {
        self.chip = Some(number);
        self.is_virtual |= VIRTUAL_CHIPS.contains(&number);
        if self.is_virtual || self.known_chip().is_some() {
            self.hardware = Some(Hardware::ConnectX);
        }
    }

    /// Takes a PCI vendor and device id, or the vendor's IEEE number, which the verbs tools give.
    pub(crate) fn set_ids(&mut self, vendor: u32, device: u32) {
        match (vendor, device) {
            (0x15b3 | 0x02c9, _) => self.set_chip(device),
            (0x8086 | 0x1175, 0x24f0 | 0x24f1) => self.hardware = Some(Hardware::Opa100),
            (0x434e, 0x0001) => self.hardware = Some(Hardware::Cn5000),
            _ => {}
        }
    }

    pub(crate) fn set_driver(&mut self, driver: &str) {
        let hardware = match driver {
            "hfi1" | "hfi2" => Some(Hardware::Hfi1),
            "mlx4_core" | "mlx5_core" => Some(Hardware::ConnectX),
            _ => None,
        };
        self.hardware = self.hardware.or(hardware);
    }

    pub(crate) fn known_chip(&self) -> Option<&'static Chip> {
        chip_of(self.chip?)
    }

    /// `ConnectX-7 (MT4129)`.
    pub(crate) fn model(&self) -> Option<String> {
        let number = self.chip?;
        Some(match self.known_chip() {
            Some(chip) => format!("{} (MT{number})", chip.name),
            None if self.is_virtual => format!("virtual function (MT{number})"),
            None => format!("MT{number}"),
        })
    }

    /// Adds what another row, tool or sample says.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        // The driver's name does not tell Omni-Path's generations apart, and an id does.
        if matches!(self.hardware, None | Some(Hardware::Hfi1)) {
            self.hardware = other.hardware.or(self.hardware);
        }
        self.chip = self.chip.or(other.chip);
        self.board = self.board.take().or_else(|| other.board.clone());
        self.firmware = self.firmware.take().or_else(|| other.firmware.clone());
        self.pci_address = self.pci_address.or(other.pci_address);
        self.pcie = self.pcie.or(other.pcie);
        self.best_pcie = self.best_pcie.or(other.best_pcie);
        self.is_virtual |= other.is_virtual;
    }
}

impl PcieLink {
    fn or(self, other: Self) -> Self {
        Self { speed_gts: self.speed_gts.or(other.speed_gts), lanes: self.lanes.or(other.lanes) }
    }

    pub(crate) fn is_below(self, best: Self) -> bool {
        matches!((self.speed_gts, best.speed_gts), (Some(ours), Some(best)) if ours < best)
            || matches!((self.lanes, best.lanes), (Some(ours), Some(best)) if ours < best)
    }

    /// What is left for data in each direction after the line code, in Gb/s.
    pub(crate) fn data_rate_gbps(self) -> Option<f64> {
        let speed = self.speed_gts?;
        let efficiency = if speed < 8.0 { 0.8 } else { 128.0 / 130.0 };
        Some(speed * efficiency * f64::from(self.lanes?))
    }
}

impl fmt::Display for PcieLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.speed_gts, self.lanes) {
            (Some(speed), Some(lanes)) => write!(f, "{speed} GT/s x{lanes}"),
            (Some(speed), None) => write!(f, "{speed} GT/s"),
            (None, Some(lanes)) => write!(f, "x{lanes}"),
            (None, None) => f.write_str("an unknown speed"),
        }
    }
}

impl PciAddress {
    /// `0000:3b:00.1`, or `3b:00.1`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (rest, function) = text.split_once('.')?;
        let (rest, slot) = rest.rsplit_once(':')?;
        let (domain, bus) = rest.split_once(':').unwrap_or(("0", rest));
        Some(Self {
            domain: u32::from_str_radix(domain, 16).ok()?,
            bus: u8::from_str_radix(bus, 16).ok()?,
            slot: u8::from_str_radix(slot, 16).ok()?,
            function: function.parse().ok()?,
        })
    }
}

impl fmt::Display for PciAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04x}:{:02x}:{:02x}.{}", self.domain, self.bus, self.slot, self.function)
    }
}
