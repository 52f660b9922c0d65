//! Sets up a node's ports for judging.

use crate::config::Config;
use crate::model::{Adapter, Event, Link, LinkState, Node, NodeKind, Port, PortId, Series};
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

    /// Not an adapter's counters alone, nor a device of which only the kernel's log tells.
    pub(super) fn is_real_port(&self) -> bool {
        let link = &self.standing.link;
        let is_only_logged =
            link.has_log() && link.state.is_none() && self.listed.of_port.is_empty();
        self.port.is_some() && !is_only_logged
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
    // A switch has spare ports.
    if node.kind != NodeKind::Switch {
        choose_speaker(node, &mut subjects);
    }
    subjects
}

/// Where no port works, one is told so.
fn choose_speaker(node: &Node, subjects: &mut [Subject<'_>]) {
    let mut ports: Vec<_> = subjects.iter_mut().filter(|subject| subject.is_real_port()).collect();
    if ports.iter().any(|port| !port.standing.is_unused()) {
        // Ethernet for management does not stand in for a fabric port that has a cable.
        if ports.iter().any(|port| !port.standing.is_unused() && !port.standing.link.is_ethernet) {
            return;
        }
        ports.retain(|port| {
            let link = &port.standing.link;
            link.state.is_some()
                && !link.is_ethernet
                && !link.is_disabled
                && !link.is_uncabled
                && !link.card().is_virtual
        });
    }
    // One that was asked for by its LID is no host's all, but somebody wanted it to be up.
    ports.retain(|port| node.kind == NodeKind::Host || port.standing.link.state.is_some());
    if let Some(speaker) =
        ports.into_iter().min_by_key(|port| distance_from_working(&port.standing.link))
    {
        speaker.standing.speaks_for_idle_host = true;
    }
}

/// Of a host's idle ports, the nearest to working is the likeliest to be the cabled one.
fn distance_from_working(link: &Link) -> u8 {
    match link.state {
        _ if link.is_disabled => 4,
        _ if link.is_uncabled => 3,
        None => 2,
        Some(LinkState::Down) if !link.is_training && !link.is_physically_up => 1,
        Some(_) => 0,
    }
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
    let was_up = history.all().any(|sample| sample.link.state == Some(LinkState::Active))
        || listed.link.messages().iter().any(|message| message.event == Event::LinkUp);
    let earlier = if node.is_excerpt { &node.moments[..1] } else { &node.moments[..node.baseline] };
    let earlier = earlier.iter().filter_map(|moment| moment.when.collected);
    Standing {
        catalog,
        profile: catalog.profile(detection.hardware),
        tick_bytes: config.tick_bytes,
        link: listed.link.clone(),
        collected: node.last_clock().collected,
        compared_with: earlier.max(),
        is_for_editor: config.is_for_editor,
        highest_rate_gbps: history
            .all()
            .filter_map(|sample| sample.link.running_rate_gbps())
            .reduce(f64::max),
        traffic,
        was_up,
        owns_unit: false,
        speaks_for_idle_host: false,
    }
}
