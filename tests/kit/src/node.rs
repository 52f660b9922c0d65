//! A made-up, healthy Omni-Path node, with the catalogue's names in the driver's order.

use std::sync::LazyLock;

use serde_json::Value;

pub(crate) type Counters = Vec<(&'static str, u64)>;

/// Device, port, counter and value.
pub type Row = (Option<String>, Option<u8>, String, u64);

#[derive(Clone, Debug)]
pub struct Node {
    pub host: String,
    pub uptime_s: u64,
    /// Seconds after 2026-04-26 00:00 UTC.
    pub collected_s: u64,
    pub(crate) driver: Counters,
    pub(crate) units: Vec<Unit>,
}

#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub(crate) counters: Counters,
    /// The last is the one in use.
    pub(crate) ports: Vec<Counters>,
}

/// The newer driver, which CN5000 needs, lists these under the port.
const MOVED_TO_PORT: [&str; 9] = [
    "RcvOverflow",
    "RxLenErr",
    "RxShrErr",
    "RxICrcErr",
    "RxEbpCnt",
    "RxTIDInvalid",
    "RxTidFLGMs",
    "RxCtxEgrS",
    "RxTidFLSMs",
];
const NEWER_DRIVER_ONLY: [&str; 4] =
    ["RxPkeyMismatch", "RxDroppedPkt", "RxDroppedBypassPkt", "RxTIDFullErr"];
/// The tool's buffer ends before these on OPA100.
const NEVER_PRINTED: [&str; 3] = ["SDmaTooLongErr", "SDmaGenMismatchErr", "SDmaWrongDwErr"];

/// The counters that hfi1stats prints for one kind of adapter, all zero.
#[derive(Default)]
struct Blank {
    driver: Counters,
    unit: Counters,
    port: Counters,
}

impl Blank {
    fn of(hardware: &str) -> Self {
        let catalog: Value =
            serde_json::from_str(include_str!("../../../counters_compiled.json")).unwrap();
        let mut blank = Self::default();
        for entry in catalog["counters"].as_array().unwrap() {
            if !is_printed(entry, hardware) {
                continue;
            }
            let name = entry["name"].as_str().unwrap();
            let list = match entry["scope"].as_str().unwrap_or_default() {
                "driver" => &mut blank.driver,
                "unit" if hardware == "opa100" || !MOVED_TO_PORT.contains(&name) => &mut blank.unit,
                _ => &mut blank.port,
            };
            for number in numbers_of(name) {
                list.push((name.replace("{n}", &number.to_string()).leak(), 0));
            }
        }
        blank
    }
}

fn is_printed(entry: &Value, hardware: &str) -> bool {
    let name = entry["name"].as_str().unwrap();
    if hardware == "opa100" && (NEWER_DRIVER_ONLY.contains(&name) || NEVER_PRINTED.contains(&name))
    {
        return false;
    }
    entry["source"].as_str().unwrap_or_default().starts_with("hfi1 driver")
        && entry["hardware"].as_array().unwrap().contains(&hardware.into())
}

/// What stands for `{n}` in a name: a send engine, a receive context or a virtual lane.
fn numbers_of(name: &str) -> Vec<u32> {
    if !name.contains("{n}") {
        vec![0]
    } else if name.starts_with("SD") {
        (0..16).collect()
    } else if name == "RcvHdrOvr{n}" {
        (0..27).collect()
    } else {
        (0..8).chain([15]).collect()
    }
}

impl Node {
    pub fn opa100(host: &str, units: usize, seed: u64) -> Self {
        static BLANK: LazyLock<Blank> = LazyLock::new(|| Blank::of("opa100"));
        Self::new(host, &BLANK, units, 1, seed)
    }

    /// One card, with port 1 unused.
    pub fn cn5000(host: &str, seed: u64) -> Self {
        Self::cn5000_cards(host, 1, seed)
    }

    pub fn cn5000_cards(host: &str, units: usize, seed: u64) -> Self {
        static BLANK: LazyLock<Blank> = LazyLock::new(|| Blank::of("cn5000"));
        Self::new(host, &BLANK, units, 2, seed)
    }

    fn new(host: &str, blank: &Blank, units: usize, ports: usize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let unit = Unit { counters: blank.unit.clone(), ports: vec![blank.port.clone(); ports] };
        let mut node = Self {
            host: host.into(),
            uptime_s: 0,
            collected_s: 0,
            driver: blank.driver.clone(),
            units: vec![unit; units],
        };
        for unit in 0..units {
            node.add(unit, "PktDrop", random.u64(2..=18));
            if ports == 1 {
                node.drop_link(unit, random.u64(1..=2));
            }
        }
        for (name, value) in &mut node.driver {
            if *name == "CtxtsOpen" {
                *value = 8;
            }
        }
        node.run(random.u64(20 * 86_400..60 * 86_400), seed);
        node.collected_s = 9 * 3600;
        node
    }

    /// Healthy load as on real nodes: sending for 3% to 8% of the time, with a wait ratio from 0.4% to 45%.
    pub fn run(&mut self, seconds: u64, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed ^ 0x5eed);
        for unit in 0..self.units.len() {
            let sending = seconds as f64 * (0.03 + 0.05 * random.f64());
            let ratio = 0.004 * (0.45_f64 / 0.004).powf(random.f64());
            let (sent, packet_bytes) =
                (sending * self.gbps() / 8e-9, 1000.0 + 3000.0 * random.f64());
            let received = sent * (0.3 + random.f64());
            let crc_errors = if random.bool() {
                0.0
            } else {
                seconds as f64 * 1e11 * 10_f64.powf(-17.0 + 2.0 * random.f64())
            };
            let changes = [
                (&["TxWords"][..], sent / 4.0),
                (&["TxFlitVL0", "DcXmitFlits"], sent / 8.0),
                (&["TxPkt", "TxPktVL0", "DcXmitPkts"], sent / packet_bytes),
                (&["RxWords"], received / 4.0),
                (&["DcRcvFlits", "DcRxFlitVl0"], received / 8.0),
                (&["RxPkt", "DcRcvPkts", "DcRxPktVl0"], received / packet_bytes),
                (&["DcGoodLTP", "DcAccLTP"], seconds as f64 / 10.24e-9),
                (&["DcTotCrc", "DcRxReplay", "DcCrcLn1"], crc_errors),
                (&["Intr", "CceRcvAvInt", "SDEDscFdCn0"], sent / packet_bytes / 20.0),
                (&["RxCtxEgrS", "CceOtherInt"], seconds as f64 * 300.0),
            ];
            for (names, amount) in changes {
                for name in names {
                    self.add_if_present(unit, name, amount as u64);
                }
            }
            self.wait(unit, sending * ratio / (1.0 - ratio));
        }
        // The driver's first counter is the sum of its units' interrupts.
        self.driver[0].1 = (0..self.units.len()).map(|unit| self.get(unit, "Intr")).sum();
        self.uptime_s += seconds;
        self.collected_s += seconds;
    }

    pub fn wait(&mut self, unit: usize, seconds: f64) {
        let cycles = seconds / if self.gbps() == 100.0 { 1242e-12 } else { 602e-12 };
        for name in ["TxWait", "TxWaitVL0", "TxFlowStall"] {
            self.add(unit, name, cycles as u64);
        }
    }

    /// Each drop halts all 16 send engines.
    pub fn drop_link(&mut self, unit: usize, times: u64) {
        self.add(unit, "SwLinkDown", times);
        self.add(unit, "SDmaHaltErr", 16 * times);
        self.add(unit, "CceErrInt", 16 * times);
        for engine in 0..16 {
            self.add(unit, &format!("SDMAErrCt{engine}"), times);
        }
    }

    /// Every counter starts again from zero, after the host has been down for this long.
    pub fn reboot(&mut self, seconds_down: u64) {
        for (_, value) in self.lists().flatten() {
            *value = 0;
        }
        self.uptime_s = 0;
        self.collected_s += seconds_down;
    }

    pub(crate) fn keep_counters(&mut self, is_kept: impl Fn(&str) -> bool) {
        for list in self.lists() {
            list.retain(|(name, _)| is_kept(name));
        }
    }

    fn lists(&mut self) -> impl Iterator<Item = &mut Counters> {
        let units = self.units.iter_mut();
        let of_units = units.flat_map(|unit| unit.ports.iter_mut().chain([&mut unit.counters]));
        of_units.chain([&mut self.driver])
    }

    pub(crate) fn gbps(&self) -> f64 {
        if self.units[0].ports.len() == 1 { 100.0 } else { 400.0 }
    }

    fn slot(&mut self, unit: usize, name: &str) -> Option<&mut u64> {
        let Unit { counters, ports } = &mut self.units[unit];
        ports
            .last_mut()?
            .iter_mut()
            .chain(counters)
            .find(|(known, _)| *known == name)
            .map(|(_, value)| value)
    }

    fn add_if_present(&mut self, unit: usize, name: &str, amount: u64) {
        let wraps = matches!(
            name,
            "TxFlowStall" | "CceRcvAvInt" | "SDEDscFdCn0" | "RxCtxEgrS" | "CceOtherInt"
        );
        if let Some(value) = self.slot(unit, name) {
            *value = if wraps { (*value + amount) % (1 << 32) } else { *value + amount };
        }
    }

    /// Of the unit, or of its port in use.
    pub fn get(&mut self, unit: usize, name: &str) -> u64 {
        *self.slot(unit, name).expect(name)
    }

    pub fn add(&mut self, unit: usize, name: &str, amount: u64) {
        assert!(self.slot(unit, name).is_some(), "{name}");
        self.add_if_present(unit, name, amount);
    }

    pub fn with(mut self, unit: usize, name: &str, value: u64) -> Self {
        *self.slot(unit, name).expect(name) = value;
        self
    }

    /// Makes this a card whose only port in use is port 1.
    pub fn swap_ports(mut self, unit: usize) -> Self {
        self.units[unit].ports.reverse();
        self
    }

    /// Gives every counter a value of any size.
    pub fn scrambled(mut self, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        for (_, value) in self.lists().flatten() {
            *value = random.u64(..) >> random.u32(1..64);
        }
        self
    }

    /// What a reader should find, sorted.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> =
            self.driver.iter().map(|&(name, value)| (None, None, name.into(), value)).collect();
        for (number, unit) in self.units.iter().enumerate() {
            let device = format!("hfi1_{number}");
            for &(name, value) in &unit.counters {
                rows.push((Some(device.clone()), None, name.into(), value));
            }
            for (port, counters) in (1..).zip(&unit.ports) {
                for &(name, value) in counters {
                    rows.push((Some(device.clone()), Some(port), name.into(), value));
                }
            }
        }
        rows.sort();
        rows
    }
}
