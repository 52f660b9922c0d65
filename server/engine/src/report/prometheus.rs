//! The latest totals and the verdict, for node_exporter's textfile collector.

use std::collections::BTreeMap;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use itertools::Itertools;

use super::export::blocks;
use crate::analysis::{HostReport, Report, Status};
use crate::catalog::Hardware;
use crate::catalog::{Kind, Profile, Unit};
use crate::checks::Severity;
use crate::model::{Dump, Host, Quality, Reading};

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
const COLLECTED: Family =
    ("hfilens_collected_timestamp_seconds", "When the host's counters were collected.");
const PROBLEMS: Family =
    ("hfilens_problems", "How many lines, files and hosts could not be read or judged.");

/// Prometheus wants each family's lines together.
#[derive(Default)]
struct Exposition(BTreeMap<Family, String>);

impl Exposition {
    fn add(&mut self, family: Family, labels: &[(&str, &str)], value: impl Display) {
        let escape = |text: &str| {
            hfilens_base::text::printable(text).replace('\\', r"\\").replace('"', "\\\"")
        };
        let labels = labels
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| format!("{name}=\"{}\"", escape(text)))
            .join(",");
        let labels = if labels.is_empty() { labels } else { format!("{{{labels}}}") };
        let _ = writeln!(self.0.entry(family).or_default(), "{}{labels} {value}", family.0);
    }
}

/// Writes the text exposition format. `report` is the analysis of `dump`, which has each host once.
pub fn export_prometheus(dump: &Dump, report: &Report, mut out: impl Write) -> io::Result<()> {
    let mut exposition = Exposition::default();
    for (host, judged) in dump.hosts.iter().zip(&report.hosts) {
        add_readings(host, judged, &mut exposition);
        add_verdicts(judged, &mut exposition);
    }
    exposition.add(PROBLEMS, &[], report.problems.len());
    for ((name, help), lines) in exposition.0 {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        write!(out, "# HELP {name} {help}\n# TYPE {name} {kind}\n{lines}")?;
    }
    Ok(())
}

fn add_readings(host: &Host, judged: &HostReport, exposition: &mut Exposition) {
    let Some(sample) = host.latest() else { return };
    if let Some(seconds) = sample.collected_unix_s() {
        exposition.add(COLLECTED, &[("host", &host.name)], seconds);
    }
    let mut seen = rustc_hash::FxHashSet::default();
    for (device, number, readings) in blocks(&sample) {
        let key = device.map_or("", |device| device.key());
        let port = judged
            .ports
            .iter()
            .find(|port| port.inner.device_key == key && (number.is_none() || port.port == number));
        let profile = host.catalog.profile(port.map_or(Hardware::Hfi1, |port| port.hardware));
        let rate_gbps =
            port.and_then(|port| port.inner.link.data_rate_gbps()).or(profile.rate_gbps);
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        // A zero that nothing can raise would pass for health on a dashboard.
        let has_data = |reading: &Reading<'_>| {
            reading.raw > 0 || !reading.counter.never_counts_on(profile.hardware)
        };
        for reading in readings
            .iter()
            .filter(has_data)
            .filter(|reading| seen.insert((key, number.clone(), reading.name())))
        {
            let Some(value) = reading.value() else { continue };
            let labels = [
                ("host", host.name.as_str()),
                ("device", key),
                ("port", &number),
                ("counter", reading.name()),
            ];
            match in_base_units(reading, profile, rate_gbps) {
                (family, Some(scale)) => exposition.add(family, &labels, value as f64 * scale),
                (family, None) => exposition.add(family, &labels, value),
            }
            if reading.quality == Quality::Saturated {
                exposition.add(SATURATED, &labels, 1);
            }
        }
    }
}

fn in_base_units(
    reading: Reading<'_>,
    profile: &Profile,
    rate_gbps: Option<f64>,
) -> (Family, Option<f64>) {
    let unit = reading.counter.unit();
    match (profile.bytes_per(unit), profile.seconds_per(unit, rate_gbps)) {
        _ if reading.counter.kind() == Some(Kind::Gauge) => (LEVEL, None),
        (Some(bytes), _) => (BYTES, Some(bytes)),
        (_, Some(seconds)) => (SECONDS, Some(seconds)),
        _ if matches!(unit, Unit::Packets | Unit::Frames) => (PACKETS, None),
        _ => (EVENTS, None),
    }
}

fn add_verdicts(host: &HostReport, exposition: &mut Exposition) {
    for port in &host.ports {
        let number = port.port.map(|number| number.to_string()).unwrap_or_default();
        let place =
            [("host", host.host.as_str()), ("device", &port.inner.device_key), ("port", &number)];
        for status in [
            Status::Unused,
            Status::Unknown,
            Status::Ok,
            Status::Note,
            Status::Warning,
            Status::Error,
        ] {
            exposition.add(
                STATUS,
                &[&place[..], &[("status", &status.to_string())]].concat(),
                u8::from(status == port.status),
            );
        }
        let counts: BTreeMap<(&str, Severity), usize> = port
            .findings
            .iter()
            .counts_by(|found| (found.check, found.severity))
            .into_iter()
            .collect();
        for ((check, severity), count) in counts {
            exposition.add(
                FINDING,
                &[&place[..], &[("check", check), ("severity", &severity.to_string())]].concat(),
                count,
            );
        }
    }
}
