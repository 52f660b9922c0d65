//! Sets up a node's ports for judging.

use crate::config::Config;
use crate::model::{Adapter, LinkState, Node, NodeKind, Port, PortId, Series};
use crate::window::{Detection, History, Snapshot, Standing, Traffic, detect};

/// One port, or an adapter whose counters belong to no port.
pub(super) struct Subject<'a> {
    pub(super) id: PortId,
    pub(super) node: &'a Node,
    pub(super) adapter: &'a Adapter,
    pub(super) port: Option<&'a Port>,
    pub(super) history: History,
    /// Its totals, or what a watch lists where there are none.
    pub(super) listed: Snapshot,
    pub(super) is_guess: bool,
    pub(super) standing: Standing<'a>,
}

impl Subject<'_> {
    pub(super) fn has_totals(&self) -> bool {
        !self.history.judged().is_empty()
    }

    pub(super) fn label(&self) -> String {
        self.adapter.name.label(self.port.and_then(|port| port.number))
    }
}

/// The node's ports by adapter and number. A comparison has only those of its later side.
pub(super) fn all<'a>(index: usize, node: &'a Node, config: &Config) -> Vec<Subject<'a>> {
    let mut subjects = Vec::with_capacity(node.adapters.len());
    for adapter in 0..node.adapters.len() {
        subjects.append(&mut of_adapter(PortId { node: index, adapter, port: None }, node, config));
    }
    // A switch has spare ports, and one that was asked for by its LID is no host's all.
    let is_idle =
        subjects.iter().all(|subject| subject.port.is_none() || subject.standing.is_unused());
    if is_idle
        && node.kind == NodeKind::Host
        && let Some(first) = subjects.iter_mut().find(|subject| subject.port.is_some())
    {
        first.standing.speaks_for_idle_host = true;
    }
    subjects
}

fn of_adapter<'a>(id: PortId, node: &'a Node, config: &Config) -> Vec<Subject<'a>> {
    let adapter = &node.adapters[id.adapter];
    let is_judged =
        |series: &Series| series.entries().last().is_some_and(|last| last.moment >= node.baseline);
    let mut places: Vec<_> = (0..adapter.ports.len())
        .filter(|&place| is_judged(&adapter.ports[place].series))
        .map(Some)
        .collect();
    if places.is_empty() && is_judged(&adapter.series) {
        places.push(None);
    }

    let port_at = |place: Option<usize>| place.map(|place| &adapter.ports[place]);
    let histories: Vec<_> =
        places.iter().map(|&place| History::of(node, adapter, port_at(place))).collect();
    let listings: Vec<_> = histories.iter().map(History::listed).collect();
    let detection = detect(adapter, &listings.iter().collect::<Vec<_>>(), config.hardware);

    let mut subjects = Vec::with_capacity(places.len());
    for (place, history, listed) in itertools::izip!(places, histories, listings) {
        subjects.push(Subject {
            id: PortId { port: place, ..id },
            node,
            adapter,
            port: port_at(place),
            standing: standing(node, port_at(place), config, detection, &history, &listed),
            is_guess: detection.is_guess,
            history,
            listed,
        });
    }
    // A unit's own counters are reported once, on the port that is most surely in use.
    if let Some(owner) = subjects.iter_mut().min_by_key(|subject| subject.standing.usage()) {
        owner.standing.owns_unit = true;
    }
    subjects
}

fn standing<'a>(
    node: &'a Node,
    port: Option<&Port>,
    config: &Config,
    detection: Detection,
    history: &History,
    listed: &Snapshot,
) -> Standing<'a> {
    let catalog = &node.catalog;
    let mut traffic = Traffic::of(&listed.of_port, catalog);
    // An earlier sample, or another tool, may show traffic where the latest totals have none.
    let mut entries = port.iter().flat_map(|port| port.series.entries());
    if traffic != Traffic::Carried
        && entries.any(|entry| Traffic::of(&entry.readings, catalog) == Traffic::Carried)
    {
        traffic = Traffic::Carried;
    }
    // A link that is down shows a rate that means nothing.
    let running = history.all().filter(|sample| sample.link.state != Some(LinkState::Down));
    Standing {
        catalog,
        profile: catalog.profile(detection.hardware),
        tick_bytes: config.tick_bytes,
        link: listed.link.clone(),
        highest_rate_gbps: running.filter_map(|sample| sample.link.rate_gbps).reduce(f64::max),
        traffic,
        owns_unit: false,
        speaks_for_idle_host: false,
    }
}
