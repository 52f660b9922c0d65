//! A node as each tool would print it.

use std::fmt::Write;

use crate::node::{Counters, Node, Row};

/// From here up, hfi1stats drops the last three digits.
const ROUNDED_FROM: u64 = 999_999_999;
/// 2026-04-26 00:00 UTC.
const FIRST_DAY_UNIX_S: i64 = 1_777_161_600;

impl Node {
    pub fn header(&self) -> String {
        let time = jiff::Timestamp::from_second(FIRST_DAY_UNIX_S + self.collected_s as i64);
        let date = time.unwrap().strftime("%Y-%m-%d %H:%M:%S");
        format!(
            "# host        : {}\n# collected   : {date} UTC\n# uptime      : {} s\n# These values are made up.\n",
            self.host, self.uptime_s
        )
    }

    /// `hfi1stats -n 1`.
    pub fn text(&self) -> String {
        self.in_columns(1)
    }

    /// With the header of a collected file.
    pub fn dump(&self) -> String {
        self.header() + &self.text()
    }

    /// `hfi1stats -n COLUMNS`.
    pub fn in_columns(&self, columns: usize) -> String {
        let mut text = String::new();
        self.write_table(&mut text, &self.driver, columns);
        for (number, unit) in self.units.iter().enumerate() {
            writeln!(text, "Unit{number}:").unwrap();
            self.write_table(&mut text, &unit.counters, columns);
            for (port, counters) in (1..).zip(&unit.ports) {
                writeln!(text, "Port{number},{port}:").unwrap();
                self.write_table(&mut text, counters, columns);
            }
        }
        text
    }

    fn write_table(&self, text: &mut String, counters: &Counters, columns: usize) {
        let width = counters.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        for row in counters.chunks(columns) {
            for (place, &(name, value)) in (1..).zip(row) {
                let value = if value >= ROUNDED_FROM {
                    format!("{}K", value / 1000)
                } else {
                    value.to_string()
                };
                let end = if place == row.len() { '\n' } else { ' ' };
                write!(text, "{:>width$} {value:>13}{end}", self.printed_name(name)).unwrap();
            }
        }
    }

    /// `hfi1stats -j`, with the trailing commas that `-z` leaves.
    pub fn json(&self) -> String {
        let block = |key: &str, counters: &Counters| {
            let members = counters.iter().map(|&(name, value)| {
                format!(
                    "\t\t\t\"{:>32}\":\t{:>13},\n",
                    self.printed_name(name),
                    Self::rounded(value)
                )
            });
            format!("\t\"{key}\" : {{\n{}\t}},\n", members.collect::<String>())
        };
        let mut text = format!("{{\n{}\t\"units\" : {{\n", block("general_stats", &self.driver));
        for (number, unit) in self.units.iter().enumerate() {
            let ports: String = unit.ports.iter().map(|port| block("port_cntrs", port)).collect();
            text += &format!(
                "\t\t\"unit{number}\" : {{\n{}{ports}\t\t}}\n",
                block("unit_cntrs", &unit.counters)
            );
        }
        text + "\t}\n}\n"
    }

    /// Each file under `/sys/class/infiniband`, and its exact value.
    pub fn sysfs_files(&self) -> Vec<(String, String)> {
        let file = |(device, port, name, value): Row| {
            let name = if name == "TxFlowStall" { name + ",32" } else { name };
            let path = match (device, port) {
                (None, _) => format!("hfi1_0/hw_counters/DRIVER_{}", name.replace('/', "")),
                (Some(device), None) => format!("{device}/hw_counters/{name}"),
                (Some(device), Some(port)) => format!("{device}/ports/{port}/hw_counters/{name}"),
            };
            (path, value.to_string())
        };
        self.rows().into_iter().map(file).collect()
    }

    /// What is left of a value that hfi1stats printed.
    pub fn rounded(value: u64) -> u64 {
        if value >= ROUNDED_FROM { value / 1000 * 1000 } else { value }
    }

    /// On OPA100, the tool's buffer ends in the middle of this name.
    fn printed_name<'a>(&self, name: &'a str) -> &'a str {
        if name == "SDmaTailOutOfBoundsErr" && self.gbps() == 100.0 { "SDmaTa" } else { name }
    }
}

/// As pdsh prints hosts that answer together: line by line, in a random order.
pub fn interleaved(outputs: &[(String, String)], seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut running: Vec<_> = outputs.iter().map(|(host, text)| (host, text.lines())).collect();
    let mut text = String::new();
    while !running.is_empty() {
        let place = random.usize(..running.len());
        match running[place].1.next() {
            Some(line) => text.extend([running[place].0, ": ", line, "\n"]),
            None => drop(running.swap_remove(place)),
        }
    }
    text
}

/// The files of a ConnectX port that has sent `words` and waited `ticks`.
pub fn mlx5_sysfs(device: &str, rate_gbps: u32, words: u64, ticks: u64) -> Vec<(String, String)> {
    let counts = [
        ("counters/port_xmit_data", words),
        ("counters/port_rcv_data", words / 2),
        ("counters/port_xmit_packets", words / 1000),
        ("counters/port_rcv_packets", words / 2000),
        ("counters/port_xmit_wait", ticks.min(u32::MAX.into())),
        ("counters/symbol_error", 0),
        ("counters/link_downed", 0),
        ("counters/port_rcv_errors", 0),
        ("hw_counters/out_of_sequence", 0),
        ("hw_counters/local_ack_timeout_err", 0),
        ("hw_counters/lifespan", 10),
    ];
    let facts = [
        ("state", "4: ACTIVE".into()),
        ("link_layer", "InfiniBand".into()),
        ("rate", format!("{rate_gbps} Gb/sec (4X HDR)")),
    ];
    let files = counts.map(|(name, value)| (name, value.to_string())).into_iter().chain(facts);
    files.map(|(name, value)| (format!("{device}/ports/1/{name}"), value)).collect()
}

pub fn perfquery_extended(words: u64, ticks: u64) -> String {
    let rows = [
        ("PortSelect", 1),
        ("PortXmitData", words),
        ("PortRcvData", words / 2),
        ("PortXmitPkts", words / 1000),
        ("PortRcvPkts", words / 2000),
        ("PortXmitWait", ticks),
    ];
    let rows: String =
        rows.iter().map(|(name, value)| format!("{:.<33}{value}\n", format!("{name}:"))).collect();
    format!("# Port extended counters: Lid 7 port 1 (CapMask: 0x5A00 CapMask2: 0x0000002)\n{rows}")
}

pub fn pcc_query(counters: &[(&str, u64)]) -> String {
    let rows: String = counters
        .iter()
        .map(|(name, value)| format!("Counter: {name:<22} Value: {value:016x}\n"))
        .collect();
    format!("-----------------PCC Counters-----------------\n{rows}")
}
