//! Makes one node of its observations.

use std::collections::BTreeMap;

use hfilens_base::hosts::natural_key;
use hfilens_base::limits::MAX_PORTS;
use hfilens_base::text::grouped;

use super::moments::{self, Simultaneous};
use super::share::Gathered;
use super::{compare, ports};
use crate::catalog::Scope;
use crate::model::{Adapter, DeviceName, Entry, Moment, Node, Port, Problem, ProblemKind, Series};

pub(super) struct Built {
    /// `None` if a problem says why not.
    pub(super) node: Option<Node>,
    pub(super) problems: Vec<Problem>,
}

pub(super) fn node(mut gathered: Gathered) -> Built {
    let mut problems = Vec::new();
    ports::identify(&mut gathered.shares, &mut problems);

    let (earlier, later) = gathered.shares.split_at(gathered.baseline);
    let mut moments = moments::of(earlier, 0, &mut problems);
    let baseline = moments.len();
    moments.append(&mut moments::of(later, earlier.len(), &mut problems));

    let latest = gathered.latest();
    if let Some(before) = earlier.last()
        && let Some(why) =
            compare::objection(&moments[..baseline], &moments[baseline..], &before.source)
    {
        problems.push(latest.problem(ProblemKind::NotCompared, format!("not compared: {why}")));
        return Built { node: None, problems };
    }

    let mut node = Node {
        name: latest.name.clone(),
        kind: latest.kind,
        is_named_by_source: gathered.shares.iter().all(|share| share.is_named_by_source),
        asked_from: latest.asked_from.clone(),
        repeats: gathered.repeats.clone(),
        catalog: latest.catalog.clone(),
        sources: gathered.shares.iter().map(|share| share.source.clone()).collect(),
        moments: Vec::with_capacity(moments.len()),
        baseline,
        is_excerpt: gathered.is_excerpt,
        driver: Series::default(),
        adapters: Vec::new(),
    };
    fill(&mut node, &moments);
    if node.adapters.iter().map(|adapter| adapter.ports.len().max(1)).sum::<usize>() > MAX_PORTS {
        let message =
            format!("the host has more than the limit of {} ports", grouped(MAX_PORTS as u64));
        problems.push(latest.problem(ProblemKind::Limit, message));
        return Built { node: None, problems };
    }
    Built { node: Some(node), problems }
}

#[derive(Default)]
struct Unfinished {
    series: Series,
    ports: BTreeMap<Option<u32>, Port>,
}

fn fill(node: &mut Node, moments: &[Simultaneous<'_>]) {
    let mut adapters: BTreeMap<&DeviceName, Unfinished> = BTreeMap::new();
    for (moment, simultaneous) in moments.iter().enumerate() {
        node.moments
            .push(Moment { when: simultaneous.when(), position: simultaneous.0[0].position });
        let mut observations = Vec::new();
        for sitting in &simultaneous.0 {
            observations.extend(sitting.observations.iter().map(|&found| (sitting.share, found)));
        }
        observations.sort_by_key(|(_, observation)| observation.tool);

        for (source, observation) in observations {
            let address = &observation.address;
            let series = match address.scope {
                Scope::Driver => &mut node.driver,
                Scope::Unit => &mut adapters.entry(&address.device).or_default().series,
                Scope::Port => {
                    let adapter = adapters.entry(&address.device).or_default();
                    let port = adapter.ports.entry(address.port).or_default();
                    port.number = address.port;
                    port.guid = observation.guid.or(port.guid);
                    port.lid = observation.lid.or(port.lid);
                    port.far_end = observation.far_end.clone().or(port.far_end.take());
                    &mut port.series
                }
            };
            // Most series never get a second entry, and a fleet has tens of thousands of them.
            if series.0.is_empty() {
                series.0.reserve_exact(1);
            }
            series.0.push(Entry {
                moment,
                source,
                tool: observation.tool,
                readings: observation.readings.clone(),
                link: observation.link.clone(),
                origin: observation.origin,
            });
        }
    }

    node.adapters.reserve_exact(adapters.len());
    for (name, Unfinished { series, ports }) in adapters {
        let mut ports: Vec<_> = ports.into_values().collect();
        ports.shrink_to_fit();
        node.adapters.push(Adapter { name: name.clone(), series, ports });
    }
    node.adapters.sort_by_cached_key(|adapter| {
        (adapter.name.name().is_none(), natural_key(&adapter.name.key()))
    });
}
