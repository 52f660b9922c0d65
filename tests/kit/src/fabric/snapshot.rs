//! A sample as Omni-Path's `opareport -o snapshot -s`.
//!
//! It has one element a line, as the real tool writes, but hardly any element that the real tool
//! can read a snapshot without.

use std::fmt::Display;
use std::io::{self, Write};

use crate::fabric::sample::{LANES, Sample, lid};
use crate::fabric::tree::{DeviceId, PortId, SWITCH_PORTS, far};

/// 100 Gb/s, in flits of 8 bytes.
const FLITS_PER_S: f64 = 100e9 / 64.0;
const FLITS_PER_PACKET: u64 = 512;
/// The first host runs the fabric manager.
const MANAGER: DeviceId = 0;
const REASON_REBOOT: u8 = 35;

/// The same on every port: active, and trained at four lanes of 25 Gb/s.
const PORT_SETTINGS: &str = "\
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL=\"00\">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
";

/// With no virtual fabric, opareport writes a snapshot that it cannot read back.
const VIRTUAL_FABRICS: &str = "\
<VirtualFabrics>
<VF>
<Index>0</Index>
<PKey>32769</PKey>
<Name>Default</Name>
</VF>
</VirtualFabrics>
";

impl Sample {
    pub fn snapshot(&self) -> String {
        let mut text = Vec::new();
        self.write_snapshot(&mut text).unwrap();
        String::from_utf8(text).unwrap()
    }

    /// Ports that are down are left out, as they are without `opareport -A`.
    pub fn write_snapshot(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "<?xml version=\"1.0\" encoding=\"utf-8\" ?>")?;
        writeln!(
            out,
            "<Snapshot date=\"{}\" unixtime=\"{}\" stats=\"1\" routes=\"0\" downports=\"0\">",
            self.time().strftime("%a %b %e %H:%M:%S %Y"),
            self.time().as_second(),
        )?;
        writeln!(out, "<!-- These values are made up. -->\n<Nodes>")?;
        for device in self.reachable() {
            self.write_node(out, device)?;
        }
        writeln!(out, "</Nodes>\n<SMs>\n<SM>")?;
        element(out, "LID", lid(MANAGER))?;
        element(out, "PortGUID", self.omni_path_guid(MANAGER))?;
        for (name, value) in [("State_Int", 3), ("Priority", 0), ("SM_Key", 0), ("ActCount", 1)] {
            element(out, name, value)?;
        }
        writeln!(out, "</SM>\n</SMs>\n<Links>")?;
        for lower in (0..self.ports.len()).step_by(2) {
            if self.ports[lower].is_up {
                self.write_link(out, lower)?;
            }
        }
        writeln!(out, "</Links>\n{VIRTUAL_FABRICS}</Snapshot>")
    }

    fn omni_path_guid(&self, device: DeviceId) -> String {
        let first: u64 =
            if self.tree.is_host(device) { 0x0011_7501_01e0_0000 } else { 0x0011_7501_02e0_0000 };
        format!("{:#018x}", first + lid(device) as u64)
    }

    fn write_node(&self, out: &mut impl Write, device: DeviceId) -> io::Result<()> {
        let (name, guid) = (&self.tree.devices[device].name, self.omni_path_guid(device));
        writeln!(out, "<Node id=\"{guid}\">")?;
        if self.tree.is_host(device) {
            element(out, "NodeDesc", format!("{name} hfi1_0"))?;
            element(out, "NodeGUID", &guid)?;
            element(out, "NodeType_Int", 1)?;
            element(out, "NumPorts", 1)?;
            element(out, "SystemImageGUID", &guid)?;
            element(out, "DeviceID", "0x24f0")?;
        } else {
            element(out, "NodeDesc", name)?;
            element(out, "NodeGUID", &guid)?;
            element(out, "NodeType_Int", 2)?;
            element(out, "NumPorts", SWITCH_PORTS)?;
            // A real switch's system GUID differs from its node's in this byte.
            element(out, "SystemImageGUID", guid.replacen("750102", "7501ff", 1))?;
            element(out, "DeviceID", "0x2718")?;
        }
        for (name, value) in [
            ("BaseVersion", 128),
            ("ClassVersion", 128),
            ("PartitionCap", 16),
            ("Revision", 17),
            ("VendorID", 0x1175),
        ] {
            element(out, name, value)?;
        }
        if !self.tree.is_host(device) {
            // Port 0 is the switch's own, for management. It has no cable.
            self.open_port(out, device, 0)?;
            write_lanes(out, LANES, LANES)?;
            writeln!(out, "</PortInfo>")?;
        }
        for port in self.live_ports(device) {
            self.write_port(out, port)?;
        }
        writeln!(out, "</Node>")
    }

    fn open_port(&self, out: &mut impl Write, device: DeviceId, number: usize) -> io::Result<()> {
        let guid = self.omni_path_guid(device);
        writeln!(out, "<PortInfo id=\"{guid}:{number}\">")?;
        element(out, "PortNum", number)?;
        // A switch has one address for all its ports, which port 0 holds.
        let has_address = number == 0 || self.tree.is_host(device);
        element(out, "GUID", if has_address { &guid } else { "0x0" })?;
        element(out, "EndPortLID", lid(device))?;
        element(out, "LID", if has_address { lid(device) } else { 0 })?;
        element(out, "SMLID", if has_address { lid(MANAGER) } else { 0 })?;
        element(out, "PortType_Int", if number == 0 { 0 } else { 4 })?;
        element(out, "LinkDownReason_Int", 0)?;
        element(out, "NeighborLinkDownReason_Int", 0)?;
        out.write_all(PORT_SETTINGS.as_bytes())
    }

    fn write_port(&self, out: &mut impl Write, port: PortId) -> io::Result<()> {
        let (place, state) = (self.tree.ports[port], &self.ports[port]);
        self.open_port(out, place.device, place.number)?;
        write_lanes(out, state.lanes, self.ports[far(port)].lanes)?;
        let neighbour = self.tree.ports[far(port)];
        element(out, "NeighborNodeGUID", self.omni_path_guid(neighbour.device))?;
        element(out, "NeighborPortNum", neighbour.number)?;
        self.write_counters(out, port)?;

        writeln!(out, "<CableInfo>")?;
        for (segment, bytes) in self.cable_memory(port)[128..].chunks(8).enumerate() {
            let word = u64::from_be_bytes(bytes.try_into().unwrap());
            writeln!(out, "<Value Seg=\"{segment:#x}\">{word:#018x}</Value>")?;
        }
        writeln!(out, "</CableInfo>")?;

        if let Some(time) = state.far_reboot {
            writeln!(out, "<LinkDownReasonLog idx=\"0\">")?;
            element(out, "LinkDownReason_Int", 0)?;
            element(out, "NeighborLinkDownReason_Int", REASON_REBOOT)?;
            element(out, "Timestamp", time)?;
            writeln!(out, "</LinkDownReasonLog>")?;
        }
        writeln!(out, "</PortInfo>")
    }

    fn write_counters(&self, out: &mut impl Write, port: PortId) -> io::Result<()> {
        let state = &self.ports[port];
        let flits = |seconds: f64| (seconds * FLITS_PER_S) as u64;
        let (sent, received) = (flits(state.sent_s), flits(self.received_s(port)));
        writeln!(out, "<PortStatus>")?;
        for (name, value) in [
            ("XmitData", sent),
            ("RcvData", received),
            ("XmitPkts", sent / FLITS_PER_PACKET),
            ("RcvPkts", received / FLITS_PER_PACKET),
            ("MulticastXmitPkts", 0),
            ("MulticastRcvPkts", 0),
            ("XmitWait", flits(state.waited_s)),
            ("CongDiscards", 0),
            ("RcvFECN", 0),
            ("RcvBECN", 0),
            ("XmitTimeCong", 0),
            ("XmitWastedBW", 0),
            ("XmitWaitData", 0),
            ("RcvBubble", 0),
            ("MarkFECN", 0),
            ("RcvConstraintErrors", 0),
            ("RcvSwitchRelayErrors", 0),
            ("XmitDiscards", 0),
            ("XmitConstraintErrors", 0),
            ("RcvRemotePhysicalErrors", 0),
            ("LocalLinkIntegrityErrors", state.replays),
            ("RcvErrors", state.bad_packets),
            ("ExcessiveBufferOverruns", 0),
            ("FMConfigErrors", 0),
            ("LinkErrorRecovery", state.recoveries),
            ("LinkDowned", state.link_drops),
            ("UncorrectableErrors", 0),
            ("LinkQualityIndicator", state.quality.into()),
        ] {
            element(out, name, value)?;
        }
        writeln!(out, "</PortStatus>")
    }

    /// The module's memory as SFF-8636 lays it out. Hosts have copper, and switches fibre.
    fn cable_memory(&self, port: PortId) -> [u8; 256] {
        let lower = port.min(far(port));
        let mut memory = [0; 256];
        let mut put = |address: usize, bytes: &[u8]| {
            memory[address..address + bytes.len()].copy_from_slice(bytes);
        };
        // QSFP28, with no separable connector.
        put(128, &[0x11, 0x00, 0x23]);
        let (metres, technology, part) = if self.tree.is_host(self.tree.ports[lower].device) {
            (3, 0xa0, "MU-COPPER-3M")
        } else {
            (15, 0x00, "MU-FIBRE-15M")
        };
        put(146, &[metres, technology]);
        put(148, format!("{:16}", "MADE UP").as_bytes());
        put(168, format!("{part:16}A1").as_bytes());
        put(196, format!("{:16}", format!("MU{:06}", lower / 2 + 1)).as_bytes());
        put(212, b"26011200");
        memory
    }

    fn write_link(&self, out: &mut impl Write, lower: PortId) -> io::Result<()> {
        writeln!(out, "<Link>")?;
        for (side, port) in [("From", lower), ("To", far(lower))] {
            let port = self.tree.ports[port];
            writeln!(out, "<{side}>")?;
            element(out, "NodeGUID", self.omni_path_guid(port.device))?;
            element(out, "PortNum", port.number)?;
            writeln!(out, "</{side}>")?;
        }
        writeln!(out, "</Link>")
    }
}

/// A width is one bit: 1, 2, 4 and 8 stand for one to four lanes.
fn write_lanes(out: &mut impl Write, sending: u8, receiving: u8) -> io::Result<()> {
    element(out, "LinkWidthDowngradeTxActive_Int", 1 << (sending - 1))?;
    element(out, "LinkWidthDowngradeRxActive_Int", 1 << (receiving - 1))
}

fn element(out: &mut impl Write, name: &str, value: impl Display) -> io::Result<()> {
    writeln!(out, "<{name}>{value}</{name}>")
}
