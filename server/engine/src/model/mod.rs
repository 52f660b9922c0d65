//! What every reader produces: host → sample → device → port → readings.

mod link;

use std::fmt;
use std::sync::Arc;

use hfilens_base::text::printable;
use jiff::Timestamp;
use serde::Serialize;

pub(crate) use self::link::LaneSpeed;
pub use self::link::{Lanes, Link, LinkState};
use crate::catalog::{Catalog, Counter, Kind};

/// Everything understood of one or more inputs, and what was not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Dump {
    /// The hosts that had counters or link facts.
    pub hosts: Vec<Host>,
    /// Lines that could not be read, and hosts that failed.
    pub problems: Vec<Problem>,
}

impl Dump {
    /// Adds another input's hosts and problems.
    pub fn append(&mut self, mut other: Self) {
        self.hosts.append(&mut other.hosts);
        self.problems.append(&mut other.problems);
    }
}

/// One machine, as one input shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Host {
    /// From a label, header or prompt, or else from the file's name.
    pub name: String,
    /// The input that it was read from.
    pub source: String,
    /// In the order of the input.
    pub samples: Vec<Sample>,
    pub(crate) catalog: Catalog,
}

/// A host's counters at one time, or their changes over an interval.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sample {
    pub(crate) collected: Option<Timestamp>,
    /// Seconds since the host booted.
    pub uptime_s: Option<f64>,
    /// Present when the readings are changes over this many seconds, not totals.
    pub interval_s: Option<f64>,
    /// Statistics of the driver as a whole.
    pub driver: Readings,
    /// The adapters.
    pub devices: Vec<Device>,
}

impl Sample {
    /// When it was collected, in seconds since 1970 UTC.
    pub fn collected_unix_s(&self) -> Option<i64> {
        self.collected.map(Timestamp::as_second)
    }

    /// No zero at all is the mark of `hfi1stats -z` or grep.
    pub(crate) fn looks_filtered(&self) -> bool {
        let mut readings = self.devices.iter().flat_map(Device::all_readings).peekable();
        readings.peek().is_some() && readings.all(|reading| reading.value() != Some(0))
    }
}

/// One adapter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Device {
    /// Such as `hfi1_0` or `mlx5_0`, if the input names it.
    pub name: Option<String>,
    /// What tells nameless devices apart: a LID, or their order.
    pub(crate) alias: Option<String>,
    /// The counters that belong to no single port.
    pub readings: Readings,
    /// Its ports.
    pub ports: Vec<Port>,
}

impl Device {
    /// The same in every sample of one device.
    pub(crate) fn key(&self) -> &str {
        self.name.as_deref().or(self.alias.as_deref()).unwrap_or_default()
    }

    /// Whether this is `hfi1stats -z`: no zeros, yet interrupts beside traffic, which no grep would pick.
    pub(crate) fn lists_all_but_zeros(&self) -> bool {
        let has = |name| self.all_readings().any(|reading| reading.name() == name);
        self.all_readings().all(|reading| reading.raw != 0)
            && ["Intr", "CceRcvAvInt", "TxPkt"].into_iter().all(has)
    }

    pub(crate) fn port(&self, number: Option<u8>) -> Option<&Port> {
        self.ports.iter().find(|port| port.number == number)
    }

    pub(crate) fn all_readings(&self) -> impl Iterator<Item = Reading<'_>> {
        self.readings.iter().chain(self.ports.iter().flat_map(|port| port.readings.iter()))
    }
}

/// One port of an adapter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Port {
    /// Counted from 1, if the input gives it.
    pub number: Option<u8>,
    /// Its counters.
    pub readings: Readings,
    pub(crate) link: Link,
}

/// How far a value can be trusted, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// As the device holds it.
    Exact,
    /// Printed with `K`, so up to 999 too low.
    Rounded,
    /// Stuck at its ceiling: the truth is at least this.
    Saturated,
    /// Listed, but without a value.
    Unreadable,
}

impl Quality {
    /// Whether `value`, read with this quality, is below `earlier` by more than `K` rounding explains.
    pub(crate) fn has_fallen(self, earlier: u64, value: u64) -> bool {
        value.saturating_add(if self == Self::Rounded { 999 } else { 0 }) < earlier
    }
}

/// One counter's value.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    pub(crate) counter: &'a Arc<Counter>,
    /// Zero when unreadable. A gauge's fall is held in two's complement.
    pub(crate) raw: u64,
    pub(crate) quality: Quality,
}

impl<'a> Reading<'a> {
    /// The catalogue's name for the counter; an unknown name stays as printed.
    pub fn name(&self) -> &'a str {
        &self.counter.name
    }

    /// The value, if it was readable. Only a gauge's change is ever negative.
    pub fn value(&self) -> Option<i128> {
        match self.quality {
            Quality::Unreadable => None,
            _ if self.raw.cast_signed() < 0 && self.counter.kind() == Some(Kind::Gauge) => {
                Some(self.raw.cast_signed().into())
            }
            _ => Some(self.raw.into()),
        }
    }

    /// How far the value can be trusted.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub(crate) fn count(&self) -> f64 {
        self.raw as f64
    }
}

/// The readings of a port, a unit or the driver. A counter that is absent is not zero.
#[derive(Clone, Debug, Default)]
pub struct Readings {
    /// Hosts that list the same names share this.
    pub(crate) counters: Arc<[Arc<Counter>]>,
    /// Hosts under one `clush -b` label share these too.
    pub(crate) values: Arc<[u64]>,
    pub(crate) qualities: Arc<[Quality]>,
}

impl Readings {
    /// In the order of the input.
    pub fn iter(&self) -> impl Iterator<Item = Reading<'_>> {
        let values = self.values.iter().zip(self.qualities.iter());
        self.counters.iter().zip(values).map(|(counter, (&raw, &quality))| Reading {
            counter,
            raw,
            quality,
        })
    }

    /// The reading with this catalogue name.
    pub fn get(&self, name: &str) -> Option<Reading<'_>> {
        self.iter().find(|reading| reading.name() == name)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub(crate) fn from_readings(readings: &[Reading<'_>]) -> Self {
        Self {
            counters: readings.iter().map(|reading| reading.counter.clone()).collect(),
            values: readings.iter().map(|reading| reading.raw).collect(),
            qualities: readings.iter().map(|reading| reading.quality).collect(),
        }
    }
}

/// Something that could not be read or judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The input that it concerns.
    pub source: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The host that it concerns.
    pub host: Option<String>,
    /// The cause, and what to do.
    pub message: String,
}

impl Problem {
    /// A problem with a whole input.
    pub fn new(source: impl Into<String>, message: impl AsRef<str>) -> Self {
        Self {
            source: source.into(),
            line: None,
            host: None,
            message: printable(message.as_ref()).into_owned(),
        }
    }

    pub(crate) fn of_host(host: &Host, message: impl AsRef<str>) -> Self {
        Self { host: Some(host.name.clone()), ..Self::new(&host.source, message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.source))?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if let Some(host) = &self.host {
            write!(f, ": {host}")?;
        }
        write!(f, ": {}", self.message)
    }
}
