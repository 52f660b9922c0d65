//! Joins a host's parts into samples. Different tools merge into one port; the same tool again is a new sample.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::names::Names;
use super::source_map::Place;
use super::stream::{Address, Owner, Part, Stream, Tool};
use crate::model::{Device, Port, Readings, Sample};

/// With more ports than this, a nameless part is not tried against each.
const MAX_CANDIDATES: usize = 64;

/// The samples, and where each part went.
pub(super) fn samples(stream: Stream, names: &mut Names) -> (Vec<Sample>, Vec<Option<Place>>) {
    let Stream { mut parts, earlier_epochs: mut epochs, epoch, interfaces, .. } = stream;
    epochs.push(epoch);
    for part in parts.iter_mut().filter(|part| part.tool == Tool::Ethtool) {
        if let Some(port) =
            part.address.device.as_ref().and_then(|interface| interfaces.get(interface))
        {
            part.address = port.clone();
        }
    }
    let mut places = vec![None; parts.len()];
    let mut parts: Vec<_> =
        parts.into_iter().enumerate().filter(|(_, part)| is_evidence(part, names)).collect();
    name_the_nameless(&mut parts, names);

    let mut repeats: FxHashMap<(usize, Tool, Address), usize> = FxHashMap::default();
    let mut groups: BTreeMap<(usize, usize), Vec<(usize, Part)>> = BTreeMap::new();
    for (id, part) in parts {
        let repeat = repeats.entry((part.epoch, part.tool, part.address.clone())).or_default();
        groups.entry((part.epoch, *repeat)).or_default().push((id, part));
        *repeat += 1;
    }

    let mut samples = Vec::with_capacity(groups.len());
    for ((epoch, repeat), parts) in groups {
        let epoch = epochs[epoch];
        let is_first = repeat == 0;
        let mut sample = Sample {
            collected: epoch.collected.filter(|_| is_first),
            uptime_s: epoch.uptime_s.filter(|_| is_first),
            interval_s: epoch.tick.map(|(_, length)| length),
            ..Sample::default()
        };
        fill(&mut sample, parts, names, |id, device, port| {
            places[id] = Some(Place { host: 0, sample: samples.len(), device, port });
        });
        samples.push(sample);
    }
    (samples, places)
}

/// Lines such as `max_size: 5` count only beside a name that the catalogue knows.
fn is_evidence(part: &Part, names: &Names) -> bool {
    let has_known_name = || part.names.iter().any(|&id| names.get(id).counter.entry.is_some());
    !part.is_empty() && (part.is_headed || part.values.is_empty() || has_known_name())
}

fn fill(
    sample: &mut Sample,
    mut parts: Vec<(usize, Part)>,
    names: &mut Names,
    mut placed: impl FnMut(usize, Option<String>, Option<Option<u8>>),
) {
    parts.sort_by_key(|(_, part)| part.tool);
    let mut devices: FxHashMap<String, usize> = FxHashMap::default();
    for (id, part) in parts {
        let Address { owner, device: name, port: number, alias } = part.address.clone();
        let link = part.link.clone();
        let readings = seal(part, names);
        if owner == Owner::Driver {
            sample.driver.absorb(&readings);
            placed(id, None, None);
            continue;
        }
        let new = Device { name, alias, ..Device::default() };
        let key = new.key().to_owned();
        let place = *devices.entry(key.clone()).or_insert_with(|| {
            sample.devices.push(new);
            sample.devices.len() - 1
        });
        let device = &mut sample.devices[place];
        if owner == Owner::Unit {
            device.readings.absorb(&readings);
        } else if let Some(port) = device.ports.iter_mut().find(|port| port.number == number) {
            port.readings.absorb(&readings);
            port.link.fill_from(&link);
        } else {
            device.ports.push(Port { number, readings, link });
            device.ports.sort_by_key(|port| port.number);
        }
        placed(id, Some(key), (owner == Owner::Port).then_some(number));
    }
    sample.devices.sort_by_cached_key(|device| {
        (device.name.is_none(), hfilens_base::hosts::natural_key(device.key()))
    });
}

fn seal(mut part: Part, names: &mut Names) -> Readings {
    // sysfs comes in no order. Sorted, it reads well and hosts can share one list of names.
    if part.tool == Tool::Sysfs {
        let rank = |id| {
            let counter = &names.get(id).counter;
            (
                counter.entry.as_ref().map_or(usize::MAX, |entry| entry.id),
                counter.index,
                &counter.name,
            )
        };
        let rows = itertools::izip!(part.names, part.values, part.qualities);
        (part.names, part.values, part.qualities) =
            rows.sorted_by_cached_key(|&(id, ..)| rank(id)).multiunzip();
    }
    Readings {
        counters: names.list(part.names),
        values: part.values.into(),
        qualities: part.qualities.into(),
    }
}

struct KnownPort {
    address: Address,
    lid: Option<u32>,
    tools: Vec<Tool>,
    is_omni_path: Option<bool>,
}

/// Gives a part that names no device the port with its LID, or else the only port that it can be.
fn name_the_nameless(parts: &mut [(usize, Part)], names: &Names) {
    let is_nameless =
        |part: &Part| part.address.owner == Owner::Port && part.address.device.is_none();
    if !parts.iter().any(|(_, part)| is_nameless(part)) {
        return;
    }
    let mut ports: Vec<KnownPort> = Vec::new();
    let of_ports =
        parts.iter_mut().map(|(_, part)| part).filter(|part| part.address.owner == Owner::Port);
    for part in of_ports
        .sorted_by_key(|part| (is_nameless(part), part.lid.is_none(), part.address.port.is_none()))
    {
        let is_omni_path = vendor(part, names);
        if is_nameless(part) {
            if let Some(port) = only_match(&ports, part, is_omni_path) {
                part.address = port.address.clone();
                continue;
            }
            part.address.alias =
                part.lid.map(|lid| format!("LID {lid}")).or(part.address.alias.take());
        }
        if let Some(port) = ports.iter_mut().find(|port| port.address == part.address) {
            port.lid = port.lid.or(part.lid);
            port.is_omni_path = port.is_omni_path.or(is_omni_path);
            if !port.tools.contains(&part.tool) {
                port.tools.push(part.tool);
            }
        } else if ports.len() < MAX_CANDIDATES {
            ports.push(KnownPort {
                address: part.address.clone(),
                lid: part.lid,
                tools: vec![part.tool],
                is_omni_path,
            });
        }
    }
}

fn only_match<'a>(
    ports: &'a [KnownPort],
    part: &Part,
    is_omni_path: Option<bool>,
) -> Option<&'a KnownPort> {
    fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.is_none() || b.is_none() || a == b
    }
    let possible = || {
        ports.iter().filter(|port| {
            agree(port.lid, part.lid)
                && agree(port.address.port, part.address.port)
                && agree(port.is_omni_path, is_omni_path)
        })
    };
    let by_lid =
        possible().filter(|port| part.lid.is_some() && port.lid == part.lid).exactly_one().ok();
    by_lid.or_else(|| {
        possible()
            .exactly_one()
            .ok()
            .filter(|port| !port.tools.contains(&part.tool) && part.address.alias.is_none())
    })
}

/// Whether the part is Omni-Path's, if its device or its names tell.
fn vendor(part: &Part, names: &Names) -> Option<bool> {
    let by_device = part.address.device.as_ref().map(|name| name.starts_with("hfi"));
    by_device.or_else(|| {
        let mut entries = part.names.iter().filter_map(|&id| names.get(id).counter.entry.as_ref());
        entries.find_map(|entry| entry.hardware.first()).map(|hardware| hardware.is_omni_path())
    })
}
