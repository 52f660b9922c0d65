//! The latest totals and the verdict, for node_exporter's textfile collector.

use std::collections::BTreeMap;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use hfilens_base::text::printable;
use itertools::Itertools;

use crate::catalog::{Hardware, Kind, Unit};
use crate::judge::Judge;
use crate::model::{Fabric, Node, Quality, Reading, Readings, Subnet};
use crate::verdict::{CableReport, HostReport, PortReport, Status};
use crate::window::{History, Scale};

/// A name and its help text. Names that end in `_total` are counters.
type Family = (&'static str, &'static str);

const BYTES: Family = ("hfilens_bytes_total", "A counter of data, converted to bytes.");
const SECONDS: Family = ("hfilens_seconds_total", "A counter of time, converted to seconds.");
const PACKETS: Family = ("hfilens_packets_total", "A counter of packets or frames.");
const EVENTS: Family = ("hfilens_events_total", "Any other counter, as the device holds it.");
const LEVEL: Family = ("hfilens_level", "A value that rises and falls, as the device holds it.");
const SATURATED: Family = ("hfilens_saturated", "1 for a counter that is stuck at its ceiling.");
const STATUS: Family = ("hfilens_port_status", "1 for the port's status, and 0 for the others.");
const FINDING: Family =
    ("hfilens_findings", "How many findings of a check and severity the port has.");
const CABLE: Family = ("hfilens_cable_status", "1, with the cable's status and its two ends.");
const COLLECTED: Family =
    ("hfilens_collected_timestamp_seconds", "When the host's counters were collected.");
const PROBLEMS: Family =
    ("hfilens_problems", "How many lines, files and hosts could not be read or judged.");

const STATUSES: [Status; 6] =
    [Status::Unused, Status::Unknown, Status::Ok, Status::Note, Status::Warning, Status::Error];

/// Writes each host's latest totals, and the judge's verdict on its ports, in the text format of
/// Prometheus.
pub fn export_prometheus(
    fabric: &Fabric,
    judge: &Judge<'_>,
    mut out: impl Write,
) -> io::Result<()> {
    let report = judge.clone().brief().report(fabric);
    let mut exposition = Exposition::default();
    for (node, judged) in fabric.hosts().zip(&report.hosts) {
        exposition.add_host(node, judged);
    }
    for subnet in &fabric.subnets {
        exposition.add_subnet(subnet);
    }
    for cable in report.cables.iter().filter(|cable| cable.is_swept) {
        exposition.add_cable(cable);
    }
    exposition.add(PROBLEMS, &Labels::default(), report.problems.len());
    for ((name, help), lines) in exposition.0 {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        write!(out, "# HELP {name} {help}\n# TYPE {name} {kind}\n{lines}")?;
    }
    Ok(())
}

/// As they are printed between the braces.
#[derive(Clone, Default)]
struct Labels(String);

impl Labels {
    /// An empty label is the same as none.
    fn with(&self, name: &str, value: &str) -> Self {
        if value.is_empty() {
            return self.clone();
        }
        let comma = if self.0.is_empty() { "" } else { "," };
        let value = printable(value).replace('\\', r"\\").replace('"', "\\\"");
        Self(format!("{}{comma}{name}=\"{value}\"", self.0))
    }
}

/// Prometheus wants each family's lines together.
#[derive(Default)]
struct Exposition(BTreeMap<Family, String>);

impl Exposition {
    fn add(&mut self, family: Family, labels: &Labels, value: impl Display) {
        let (name, _) = family;
        let lines = self.0.entry(family).or_default();
        let _ = match labels.0.as_str() {
            "" => writeln!(lines, "{name} {value}"),
            labels => writeln!(lines, "{name}{{{labels}}} {value}"),
        };
    }

    fn add_host(&mut self, node: &Node, judged: &HostReport) {
        let mut of_host = Labels::default().with("host", &node.name);
        // One series twice would make Prometheus refuse the whole file.
        if node.repeats.is_some() {
            of_host = of_host.with("source", node.source());
        }
        if let Some(time) = judged.collected_at {
            self.add(COLLECTED, &of_host, time.as_second());
        }
        if let Some(driver) = History::of_driver(node).totals() {
            let scale = Scale { profile: node.catalog.profile(Hardware::Hfi1), rate_gbps: None };
            self.add_readings(&driver.of_unit, scale, &of_host);
        }
        for port in &judged.ports {
            self.add_port(node, port, &of_host);
        }
    }

    fn add_port(&mut self, node: &Node, port: &PortReport, of_host: &Labels) {
        let adapter = port.id.map(|id| &node.adapters[id.adapter]);
        let device = match adapter {
            Some(adapter) => adapter.name.key(),
            None => port.device.clone().unwrap_or_else(|| port.label.clone()),
        };
        let of_unit = of_host.with("device", &device);
        let of_port =
            of_unit.with("port", &port.number.map(|number| number.to_string()).unwrap_or_default());

        if let (Some(id), Some(adapter)) = (port.id, adapter)
            && let Some(mut totals) =
                History::of(node, adapter, id.port.map(|place| &adapter.ports[place])).totals()
        {
            let scale = Scale::of_link(node.catalog.profile(port.hardware), &port.link);
            match port.number {
                _ if !port.workings.owns_unit => {}
                Some(_) => self.add_readings(&totals.of_unit, scale, &of_unit),
                // A port without a number has its unit's labels, so a counter of both stands once.
                None => totals.of_port.absorb(&totals.of_unit),
            }
            self.add_readings(&totals.of_port, scale, &of_port);
        }

        for status in STATUSES {
            self.add(
                STATUS,
                &of_port.with("status", &status.to_string()),
                u8::from(status == port.status),
            );
        }
        let counts = port.findings.iter().counts_by(|finding| (finding.check, finding.severity));
        for ((check, severity), count) in counts.into_iter().sorted() {
            self.add(
                FINDING,
                &of_port.with("check", check).with("severity", &severity.to_string()),
                count,
            );
        }
    }

    /// A port's GUID tells its series from those of its own dump, and of a switch of the same name.
    fn add_subnet(&mut self, subnet: &Subnet) {
        for port in &subnet.now.ports {
            let Some(guid) = port.id.guid() else { continue };
            let names = &port.names;
            let of_node = match &names.host {
                Some(host) => Labels::default().with("host", host),
                None => Labels::default().with("node", &names.node),
            };
            let labels = of_node
                .with("device", names.device.as_deref().unwrap_or_default())
                .with("port", &port.id.number.to_string())
                .with("guid", &guid.to_string());
            let profile = subnet.catalog.profile(subnet.now.hardware_of(port));
            self.add_readings(
                &port.readings,
                Scale { profile, rate_gbps: port.wire.sending_gbps() },
                &labels,
            );
        }
    }

    fn add_cable(&mut self, cable: &CableReport) {
        let mut labels = Labels::default().with("status", &cable.status.to_string());
        for (end, letter) in cable.ends.iter().zip(["a", "b"]) {
            labels = labels.with(letter, &end.label()).with(
                &format!("{letter}_guid"),
                &end.guid.map(|guid| guid.to_string()).unwrap_or_default(),
            );
        }
        self.add(CABLE, &labels, 1);
    }

    fn add_readings(&mut self, readings: &Readings, scale: Scale<'_>, place: &Labels) {
        for reading in readings.iter() {
            let Some(value) = reading.value() else { continue };
            // A zero that nothing can raise would pass for health on a dashboard.
            if value == 0 && reading.counter.never_counts_on(scale.profile.hardware) {
                continue;
            }
            let labels = place.with("counter", reading.name());
            match in_base_units(reading, scale) {
                (family, Some(factor)) => self.add(family, &labels, value as f64 * factor),
                (family, None) => self.add(family, &labels, value),
            }
            if reading.quality == Quality::Saturated {
                self.add(SATURATED, &labels, 1);
            }
        }
    }
}

/// The reading's family, and what its value is multiplied by.
fn in_base_units(reading: Reading<'_>, scale: Scale<'_>) -> (Family, Option<f64>) {
    let unit = reading.counter.unit();
    match (scale.profile.bytes_per(unit), scale.profile.seconds_per(unit, scale.rate_gbps)) {
        _ if reading.counter.kind() == Some(Kind::Gauge) => (LEVEL, None),
        (Some(bytes), _) => (BYTES, Some(bytes)),
        (_, Some(seconds)) => (SECONDS, Some(seconds)),
        _ if matches!(unit, Unit::Packets | Unit::Frames) => (PACKETS, None),
        _ => (EVENTS, None),
    }
}
