//! The short way through the library: one text as a tree of hosts, samples, devices and ports.
//!
//! The tree is a view of a [`Fabric`]. A program may change it, so judging it starts over from it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::catalog::Catalog;
use crate::config::Config;
use crate::judge::Judge;
use crate::model::{
    self, Address, DeviceName, Fabric, Guid, Input, Link, Node, NodeKind, Observation, Problem,
    Readings, Tool, When,
};
use crate::read::Reader;
use crate::resolve::{resolve, resolve_since};
use crate::verdict::Report;

/// Reads one whole input. `source` is its path, which names the host when nothing in the text does.
pub fn read(text: &str, source: &str, catalog: &Catalog) -> Dump {
    let mut reader = Reader::new(catalog);
    reader.feed(text.as_bytes());
    reader.finish(source)
}

/// Checks every host. A host with several samples is judged on its last totals and on its changes.
pub fn analyze(dump: &Dump, config: &Config) -> Report {
    Judge::new(config).report(&resolve(dump.inputs()))
}

/// Checks what changed on each host from `before` to `after`.
pub fn diff(before: Dump, after: Dump, config: &Config) -> Report {
    Judge::new(config).report(&resolve_since(before.inputs(), after.inputs()))
}

impl Reader {
    /// Ends the input, and leaves the reader ready for another.
    pub fn finish(&mut self, source: &str) -> Dump {
        Dump::from(&resolve(vec![self.finish_input(source)]))
    }
}

/// Everything understood of one or more inputs, and what was not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Dump {
    /// The hosts that had counters or link facts.
    pub hosts: Vec<Host>,
    /// Lines that could not be read, and hosts that failed.
    pub problems: Vec<Problem>,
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
    /// Present for a node that is known only by its LID: the host that asked for its counters.
    pub asked_from: Option<String>,
    catalog: Catalog,
}

/// A host's counters at one time, or their changes over an interval.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sample {
    collected: Option<Timestamp>,
    /// Seconds since the host booted.
    pub uptime_s: Option<f64>,
    /// Present when the readings are changes over this many seconds, not totals.
    pub interval_s: Option<f64>,
    /// Statistics of the driver as a whole.
    pub driver: Readings,
    /// The adapters.
    pub devices: Vec<Device>,
}

/// One adapter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Device {
    /// Such as `hfi1_0` or `mlx5_0`, if the input names it.
    pub name: Option<String>,
    /// What tells it from others where it has no name.
    known_as: DeviceName,
    /// The counters that belong to no single port.
    pub readings: Readings,
    /// Its ports.
    pub ports: Vec<Port>,
    /// What tools said of the adapter itself.
    facts: Link,
}

/// One port of an adapter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Port {
    /// Counted from 1, if the input gives it and it is at most 255. See [`Port::wide_number`].
    pub number: Option<u8>,
    number_above_255: Option<u32>,
    /// Its GUID, if a tool printed it.
    pub guid: Option<Guid>,
    /// Its LID, if a tool printed it.
    pub lid: Option<u32>,
    /// Its counters.
    pub readings: Readings,
    /// What tools said of its link.
    pub link: Link,
}

impl Dump {
    /// Adds another input's hosts and problems.
    pub fn append(&mut self, mut other: Self) {
        self.hosts.append(&mut other.hosts);
        self.problems.append(&mut other.problems);
    }

    /// Its observations, to be joined with others by [`resolve`].
    pub fn inputs(&self) -> Vec<Input> {
        let mut problems = Input::new("", &Catalog::default());
        problems.problems.clone_from(&self.problems);
        let mut inputs = vec![problems];
        inputs.extend(self.hosts.iter().map(Host::input));
        inputs
    }
}

impl From<&Fabric> for Dump {
    /// The fabric's hosts. Switches and cables have no place in a dump.
    fn from(fabric: &Fabric) -> Self {
        Self { hosts: fabric.hosts().map(Host::of).collect(), problems: fabric.problems.clone() }
    }
}

impl Host {
    fn of(node: &Node) -> Self {
        let mut samples: Vec<_> =
            node.moments.iter().map(|moment| (moment.position, Sample::at(moment.when))).collect();
        for block in node.blocks() {
            let (_, sample) = &mut samples[block.moment];
            let Some(adapter) = block.adapter else {
                sample.driver = block.joined.readings;
                continue;
            };
            let device = sample.device(&adapter.name);
            match block.port {
                Some(port) => device.ports.push(Port::of(port, block.joined)),
                None => {
                    device.readings = block.joined.readings;
                    device.facts = block.joined.link;
                }
            }
        }
        // Positions in different inputs cannot be compared, so those samples stay oldest first.
        if node.sources.len() == 1 {
            samples.sort_by_key(|&(position, _)| position);
        }
        Self {
            name: node.name.clone(),
            source: node.source().to_owned(),
            samples: samples.into_iter().map(|(_, sample)| sample).collect(),
            asked_from: node.asked_from.clone(),
            catalog: node.catalog.clone(),
        }
    }

    fn input(&self) -> Input {
        let mut input = Input::new(&self.source, &self.catalog);
        let node = self.asked_from.as_ref().unwrap_or(&self.name).as_str().into();
        let kind = if self.asked_from.is_some() { NodeKind::Unidentified } else { NodeKind::Host };
        for (stretch, sample) in (0..).zip(&self.samples) {
            for mut observation in sample.observations() {
                observation.kind = kind;
                observation.node = Some(Arc::clone(&node));
                observation.when = When {
                    collected: sample.collected,
                    uptime_s: sample.uptime_s,
                    interval_s: sample.interval_s,
                };
                observation.origin.stretch = stretch;
                input.observations.push(observation);
            }
        }
        input
    }
}

impl Sample {
    /// When it was collected, in seconds since 1970 UTC.
    pub fn collected_unix_s(&self) -> Option<i64> {
        self.collected.map(Timestamp::as_second)
    }

    fn at(when: When) -> Self {
        let When { collected, uptime_s, interval_s } = when;
        Self { collected, uptime_s, interval_s, ..Self::default() }
    }

    /// The last device, or a new one if the last is another.
    fn device(&mut self, name: &DeviceName) -> &mut Device {
        if self.devices.last().is_none_or(|last| last.known_as != *name) {
            let known_as = name.clone();
            self.devices.push(Device {
                name: name.name().map(str::to_owned),
                known_as,
                ..Device::default()
            });
        }
        let last = self.devices.len() - 1;
        &mut self.devices[last]
    }

    fn observations(&self) -> Vec<Observation> {
        let at = |address, readings: &Readings| Observation {
            readings: readings.clone(),
            ..Observation::new(Tool::Supplied, address)
        };
        let mut observations = vec![at(Address::driver(DeviceName::Unnamed), &self.driver)];
        for device in &self.devices {
            // A program may have changed the name, or taken it away.
            let name = match (&device.name, &device.known_as) {
                (Some(name), _) => DeviceName::named(name),
                (None, DeviceName::Named(_)) => DeviceName::Unnamed,
                (None, other) => other.clone(),
            };
            if !device.readings.is_empty() || device.facts != Link::default() {
                let bare = at(Address::unit(name.clone()), &device.readings);
                observations.push(bare.with_link(device.facts.clone()));
            }
            for port in &device.ports {
                let bare = at(Address::port(name.clone(), port.wide_number()), &port.readings);
                observations.push(Observation {
                    guid: port.guid,
                    lid: port.lid,
                    link: port.link.clone(),
                    ..bare
                });
            }
        }
        // An empty driver stays only where it is all that there is: a tick in which nothing
        // changed is still time that passed.
        if self.driver.is_empty() && observations.len() > 1 {
            observations.remove(0);
        }
        observations
    }
}

impl Port {
    /// Its number, also where that is above 255, as on an adapter with many virtual functions.
    pub fn wide_number(&self) -> Option<u32> {
        self.number.map(u32::from).or(self.number_above_255)
    }

    fn of(port: &model::Port, joined: model::Joined) -> Self {
        let number = port.number.and_then(|number| number.try_into().ok());
        Self {
            number,
            number_above_255: if number.is_none() { port.number } else { None },
            guid: port.guid,
            lid: port.lid,
            readings: joined.readings,
            link: joined.link,
        }
    }
}
