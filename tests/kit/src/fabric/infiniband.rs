//! A sample as InfiniBand's tools print it, for an HDR fabric with 64-bit counters.

use crate::fabric::sample::{LANES, PortState, Sample, lid};
use crate::fabric::tree::{DeviceId, PortId, SWITCH_PORTS, far};

const BYTES_PER_S: f64 = 200e9 / 8.0;
const BYTES_PER_WORD: u64 = 4;
const WORDS_PER_PACKET: u64 = 1024;
/// What one tick of PortXmitWait stands for.
const SWITCH_TICK_BYTES: f64 = 8.0;
const ADAPTER_TICK_BYTES: f64 = 1.0;
/// Error correction repairs nearly all the damage that Omni-Path would replay.
const REPLAYS_PER_SYMBOL_ERROR: u64 = 500;

impl Sample {
    /// A dated transcript of `ibnetdiscover` and `ibqueryerrors`.
    pub fn infiniband(&self) -> String {
        format!(
            "# collected   : {} UTC\n# These values are made up.\n\
             $ ibnetdiscover\n{}$ ibqueryerrors\n{}",
            self.time().strftime("%Y-%m-%d %H:%M:%S"),
            self.ibnetdiscover(),
            self.ibqueryerrors(),
        )
    }

    pub fn ibnetdiscover(&self) -> String {
        let mut text = format!(
            "#\n# Topology file: generated on {}\n#\n# Initiated from node {:016x} port {:016x}\n",
            self.time().strftime("%a %b %e %H:%M:%S %Y"),
            self.node_guid(0),
            self.port_guid(0),
        );
        // The tool lists the switches before the adapters.
        let mut devices = self.reachable();
        devices.sort_by_key(|&device| self.tree.is_host(device));
        for device in devices {
            text += &self.node_heading(device);
            for port in self.live_ports(device) {
                text += &self.link_line(port);
            }
        }
        text
    }

    /// Only counters above zero are listed, and a switch's ports are listed even when down.
    pub fn ibqueryerrors(&self) -> String {
        let mut text = String::new();
        let (mut bad_nodes, mut bad_ports) = (0, 0);
        for device in self.reachable() {
            let (name, guid) = (self.description(device), self.port_guid(device));
            let is_host = self.tree.is_host(device);
            let tick_bytes = if is_host { ADAPTER_TICK_BYTES } else { SWITCH_TICK_BYTES };
            let mut lines = String::new();
            let mut all = Vec::new();
            for port in self.cabled_ports(device) {
                all.push(&self.ports[port]);
                let errors = error_cells(&[&self.ports[port]], tick_bytes);
                if !errors.is_empty() {
                    let number = self.tree.ports[port].number;
                    lines += &format!("   GUID {guid:#x} port {number}:{errors}\n");
                    bad_ports += 1;
                }
            }
            if lines.is_empty() {
                continue;
            }
            bad_nodes += 1;
            if is_host {
                text += &format!("Errors for \"{name}\"\n");
            } else {
                text += &format!("Errors for {guid:#x} \"{name}\"\n");
                text += &format!("   GUID {guid:#x} port ALL:{}\n", error_cells(&all, tick_bytes));
            }
            text += &lines;
        }
        text + &self.summary(bad_nodes, bad_ports)
    }

    /// `ibqueryerrors --counters`: the traffic of every port, in use or not.
    pub fn ibqueryerrors_counters(&self) -> String {
        let mut text = String::new();
        for device in self.reachable() {
            let guid = self.node_guid(device);
            text += &format!("Data Counters for {guid:#x} \"{}\"\n", self.description(device));
            let cabled = self.cabled_ports(device);
            let numbers = if self.tree.is_host(device) { 1..=1 } else { 0..=SWITCH_PORTS };
            for number in numbers {
                let port = cabled.iter().find(|&&port| self.tree.ports[port].number == number);
                let cells = match port {
                    Some(&port) => traffic_cells(self.ports[port].sent_s, self.received_s(port)),
                    None => traffic_cells(0.0, 0.0),
                };
                text += &format!("   GUID {guid:#x} port {number}:{cells}\n");
            }
        }
        text + &self.summary(0, 0)
    }

    fn node_guid(&self, device: DeviceId) -> u64 {
        let first: u64 =
            if self.tree.is_host(device) { 0x0002_c903_0e00_0000 } else { 0x0002_c903_0f00_0000 };
        first + 16 * lid(device) as u64
    }

    /// An adapter's port has a GUID of its own. A switch's ports share their node's.
    fn port_guid(&self, device: DeviceId) -> u64 {
        self.node_guid(device) + u64::from(self.tree.is_host(device))
    }

    fn description(&self, device: DeviceId) -> String {
        let name = &self.tree.devices[device].name;
        if self.tree.is_host(device) { format!("{name} mlx5_0") } else { name.clone() }
    }

    fn node_heading(&self, device: DeviceId) -> String {
        let (guid, name) = (self.node_guid(device), self.description(device));
        if self.tree.is_host(device) {
            format!(
                "\nvendid=0x2c9\ndevid=0x101b\nsysimgguid={guid:#x}\ncaguid={guid:#x}\n\
                 Ca\t1 \"H-{guid:016x}\"\t\t# \"{name}\"\n"
            )
        } else {
            format!(
                "\nvendid=0x2c9\ndevid=0xd2f0\nsysimgguid={guid:#x}\nswitchguid={guid:#x}({guid:x})\n\
                 Switch\t{SWITCH_PORTS} \"S-{guid:016x}\"\t\t# \"{name}\" enhanced port 0 lid {} lmc 0\n",
                lid(device)
            )
        }
    }

    fn link_line(&self, port: PortId) -> String {
        let (near, other) = (self.tree.ports[port], self.tree.ports[far(port)]);
        let mut line = format!("[{}]", near.number);
        let mut near_address = String::new();
        if self.tree.is_host(near.device) {
            line += &format!("({:x}) ", self.port_guid(near.device));
            near_address = format!("lid {} lmc 0 ", lid(near.device));
        }
        let (guid, number) = (self.node_guid(other.device), other.number);
        if self.tree.is_host(other.device) {
            line += &format!("\t\"H-{guid:016x}\"[{number}]({:x}) ", self.port_guid(other.device));
        } else {
            line += &format!("\t\"S-{guid:016x}\"[{number}]");
        }
        // InfiniBand cannot run on three lanes: a link that loses one trains at 1X, both ways.
        let is_whole = self.ports[port].lanes == LANES && self.ports[far(port)].lanes == LANES;
        format!(
            "{line}\t\t# {near_address}\"{}\" lid {} {}xHDR\n",
            self.description(other.device),
            lid(other.device),
            if is_whole { LANES } else { 1 },
        )
    }

    fn summary(&self, bad_nodes: usize, bad_ports: usize) -> String {
        let devices = self.reachable();
        let mut ports = 0;
        for &device in &devices {
            ports += if self.tree.is_host(device) { 1 } else { SWITCH_PORTS + 1 };
        }
        format!(
            "\n## Summary: {} nodes checked, {bad_nodes} bad nodes found\n\
             ##          {ports} ports checked, {bad_ports} ports have errors beyond threshold\n\
             ## Thresholds: \n## Suppressed:\n",
            devices.len()
        )
    }
}

/// The sums over `ports` that are above zero.
fn error_cells(ports: &[&PortState], tick_bytes: f64) -> String {
    let sum = |counter: &dyn Fn(&PortState) -> u64| ports.iter().map(|port| counter(port)).sum();
    let mut cells = String::new();
    for (name, value) in [
        ("SymbolErrorCounter", sum(&|port| port.replays / REPLAYS_PER_SYMBOL_ERROR)),
        ("LinkErrorRecoveryCounter", sum(&|port| port.recoveries)),
        ("LinkDownedCounter", sum(&|port| port.link_drops)),
        ("PortRcvErrors", sum(&|port| port.bad_packets)),
        ("PortXmitWait", sum(&|port| (port.waited_s * BYTES_PER_S / tick_bytes) as u64)),
    ] {
        if value > 0 {
            cells += &format!(" [{name} == {value} ({})]", rounded(value));
        }
    }
    cells
}

fn traffic_cells(sent_s: f64, received_s: f64) -> String {
    let words = |seconds: f64| (seconds * BYTES_PER_S) as u64 / BYTES_PER_WORD;
    let (sent, received) = (words(sent_s), words(received_s));
    let mut cells = String::new();
    for (name, words) in [("PortXmitData", sent), ("PortRcvData", received)] {
        cells += &format!(" [{name} == {words} ({}B)]", rounded(words * BYTES_PER_WORD));
    }
    for (name, packets) in [
        ("PortXmitPkts", sent / WORDS_PER_PACKET),
        ("PortRcvPkts", received / WORDS_PER_PACKET),
        ("PortUnicastXmitPkts", sent / WORDS_PER_PACKET),
        ("PortUnicastRcvPkts", received / WORDS_PER_PACKET),
        ("PortMulticastXmitPkts", 0),
        ("PortMulticastRcvPkts", 0),
    ] {
        cells += &format!(" [{name} == {packets} ({})]", rounded(packets));
    }
    cells
}

/// In powers of 1024, such as `1.637G`.
fn rounded(value: u64) -> String {
    let power = value.checked_ilog(1024).unwrap_or(0);
    let prefix = ["", "K", "M", "G", "T", "P", "E"][power as usize];
    format!("{:.3}{prefix}", value as f64 / 1024_f64.powi(power as i32))
}
