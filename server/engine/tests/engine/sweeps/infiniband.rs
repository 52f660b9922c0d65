//! A made-up InfiniBand fabric, as each tool would print it: `n1` to `n6`, three on each of two
//! leaves, under one spine.

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Port {
    node: &'static str,
    number: u32,
}

pub(super) const fn port(node: &'static str, number: u32) -> Port {
    Port { node, number }
}

#[derive(Clone)]
struct Cable {
    ends: [Port; 2],
    rate: &'static str,
}

#[derive(Clone)]
pub(super) struct Fabric {
    cables: Vec<Cable>,
}

const NODES: [&str; 9] = ["leaf1", "leaf2", "spine", "n1", "n2", "n3", "n4", "n5", "n6"];

impl Port {
    fn is_switch(self) -> bool {
        !self.node.starts_with('n')
    }

    pub(super) fn lid(self) -> usize {
        1 + NODES.iter().position(|&node| node == self.node).unwrap()
    }

    fn node_guid(self) -> usize {
        0x00aa_0000_0000_0000 + 0x10 * self.lid()
    }

    pub(super) fn guid(self) -> usize {
        self.node_guid() + usize::from(!self.is_switch())
    }

    fn name(self) -> String {
        if self.is_switch() {
            format!("MF0;{}:MQM8700/U1", self.node)
        } else {
            format!("{} mlx5_0", self.node)
        }
    }

    fn id(self) -> String {
        format!("\"{}-{:016x}\"", if self.is_switch() { 'S' } else { 'H' }, self.node_guid())
    }

    fn bracketed(self) -> String {
        let guid = if self.is_switch() { String::new() } else { format!("({:x}) ", self.guid()) };
        format!("[{}]{guid}", self.number)
    }
}

impl Fabric {
    pub(super) fn sound() -> Self {
        let mut ends =
            vec![[port("leaf1", 9), port("spine", 1)], [port("leaf2", 9), port("spine", 2)]];
        for (place, &host) in (0..).zip(&NODES[3..]) {
            ends.push([port(NODES[place as usize / 3], place % 3 + 1), port(host, 1)]);
        }
        Self { cables: ends.into_iter().map(|ends| Cable { ends, rate: "4xHDR" }).collect() }
    }

    pub(super) fn with_rate(mut self, end: Port, rate: &'static str) -> Self {
        self.cables.iter_mut().find(|cable| cable.ends.contains(&end)).unwrap().rate = rate;
        self
    }

    pub(super) fn without(mut self, end: Port) -> Self {
        self.cables.retain(|cable| !cable.ends.contains(&end));
        self
    }

    pub(super) fn with_cable(mut self, one: Port, other: Port) -> Self {
        self.cables.push(Cable { ends: [one, other], rate: "4xHDR" });
        self
    }

    /// Each node that has a link, with its links: its own port, the far one, and the rate.
    fn nodes(&self) -> Vec<Vec<(Port, Port, &'static str)>> {
        let mut nodes = Vec::new();
        for node in NODES {
            let mut links = Vec::new();
            for &Cable { ends: [a, b], rate } in &self.cables {
                links.extend(
                    [(a, b, rate), (b, a, rate)].into_iter().filter(|link| link.0.node == node),
                );
            }
            nodes.push(links);
        }
        nodes.retain(|links| !links.is_empty());
        nodes
    }

    pub(super) fn ibnetdiscover(&self) -> String {
        let mut text = "#\n# Topology file: generated on Sun Mar  1 00:00:00 2026\n#\n".to_owned();
        for links in self.nodes() {
            let node = links[0].0;
            let (id, name, lid) = (node.id(), node.name(), node.lid());
            text += &match node.is_switch() {
                true => format!(
                    "\ndevid=0xd2f0\nSwitch\t40 {id}\t\t# \"{name}\" base port 0 lid {lid} lmc 0\n"
                ),
                false => format!("\ndevid=0x101b\nCa\t1 {id}\t\t# \"{name}\"\n"),
            };
            for (own, far, rate) in links {
                let own_lid =
                    if own.is_switch() { String::new() } else { format!("lid {lid} lmc 0 ") };
                let (id, name, lid) = (far.id(), far.name(), far.lid());
                text += &format!(
                    "{}\t{id}{}\t\t# {own_lid}\"{name}\" lid {lid} {rate}\n",
                    own.bracketed(),
                    far.bracketed()
                );
            }
        }
        text
    }

    pub(super) fn ibnetdiscover_ports(&self) -> String {
        let half = |port: Port| {
            let kind = if port.is_switch() { "SW" } else { "CA" };
            format!("{kind} {:5} {:2} {:#018x}", port.lid(), port.number, port.guid())
        };
        let mut text =
            format!("{} 4x SDR      '{}'\n", half(port("leaf1", 7)), port("leaf1", 7).name());
        for (own, far, rate) in self.nodes().concat() {
            let rate = rate.replace('x', "x ");
            text += &format!(
                "{} {rate} - {} ( '{}' - '{}' )\n",
                half(own),
                half(far),
                own.name(),
                far.name()
            );
        }
        text
    }

    /// With `has_guids`, as `iblinkinfo -l` prints it.
    pub(super) fn iblinkinfo(&self, has_guids: bool) -> String {
        let mut text = String::new();
        for links in self.nodes() {
            let node = links[0].0;
            let start = match (has_guids, node.is_switch()) {
                (true, _) => format!("{:#018x} \"{:>30}\" ", node.guid(), node.name()),
                (false, true) => {
                    text += &format!("Switch: {:#018x} {}:\n", node.guid(), node.name());
                    "      ".into()
                }
                (false, false) => {
                    text += &format!("CA: {}:\n", node.name());
                    format!("      {:#018x} ", node.guid())
                }
            };
            for (own, far, rate) in links {
                let (width, speed) = rate.split_once('x').unwrap();
                let gbps = [("SDR", "2.5"), ("EDR", "25.78125"), ("HDR", "53.125")];
                let gbps = gbps.iter().find(|(name, _)| *name == speed).unwrap().1;
                let guid = if has_guids { format!("{:#018x}", far.guid()) } else { String::new() };
                text += &format!(
                    "{start}{:6} {:4}[  ] ==( {width}X {gbps:>13} Gbps Active/  LinkUp)==>  {guid} {:6} {:4}[  ] \"{}\" ( )\n",
                    own.lid(),
                    own.number,
                    far.lid(),
                    far.number,
                    far.name()
                );
            }
            if node.is_switch() {
                text += &format!(
                    "{start}{:6}    7[  ] ==(                Down/ Polling)==>             [  ] \"\" ( )\n",
                    node.lid()
                );
            }
        }
        text
    }

    /// Each port with its counters, such as `SymbolErrorCounter 12 PortRcvErrors 3`.
    pub(super) fn ibqueryerrors(&self, ports: &[(Port, &str)]) -> String {
        let mut text = String::new();
        for &(port, counters) in ports {
            let guid =
                if port.is_switch() { format!("{:#x} ", port.guid()) } else { String::new() };
            text += &format!(
                "Errors for {guid}\"{}\"\n   GUID {:#x} port {}:",
                port.name(),
                port.guid(),
                port.number
            );
            for pair in counters.split(' ').collect::<Vec<_>>().chunks(2) {
                text += &format!(" [{} == {}]", pair[0], pair[1]);
            }
            text += "\n";
        }
        text + &format!(
            "\n## Summary: {} nodes checked, 1 bad nodes found\n##          126 ports checked, {} ports have \
             errors beyond threshold\n## Thresholds: \n## Suppressed:\n",
            self.nodes().len(),
            ports.len()
        )
    }
}
