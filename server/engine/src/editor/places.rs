//! Where each section of the text ended up: its host, its port and its sample.

use crate::catalog::Scope;
use crate::model::{Fabric, Node, Series, Tool};
use crate::verdict::{HostReport, PortReport, Report, Row};

#[derive(Clone, Debug)]
pub(super) struct Place {
    /// An index into the report's hosts. Under a label of several hosts, the first.
    pub(super) host: usize,
    /// The port that it is judged with; `None` for the driver's statistics.
    pub(super) row: Option<Row>,
    pub(super) scope: Scope,
    pub(super) tool: Tool,
    /// What the outline calls it.
    pub(super) name: String,
    /// Counted from 0, oldest first.
    pub(super) sample: usize,
    /// How many samples its host has in this text.
    pub(super) samples: usize,
    /// It lists changes, and not totals.
    pub(super) is_tick: bool,
}

/// One for each section; `None` where the section came to nothing. `report` is that of `fabric`,
/// and `source` is the text's name.
pub(super) fn of(
    sections: usize,
    fabric: &Fabric,
    report: &Report,
    source: &str,
) -> Vec<Option<Place>> {
    let mut places = vec![None; sections];
    for (host, (node, judged)) in fabric.hosts().zip(&report.hosts).enumerate() {
        let first = first_moment_in(source, node);
        let blank = Place {
            host,
            row: None,
            scope: Scope::Driver,
            tool: Tool::Supplied,
            name: "driver".into(),
            sample: 0,
            samples: node.moments.len() - first,
            is_tick: false,
        };
        fill(&mut places, node, &node.driver, &blank);
        for (index, adapter) in node.adapters.iter().enumerate() {
            // A unit's counters go with the port that owns them.
            let row = row_of(host, judged, |port| {
                port.workings.owns_unit && port.id.is_some_and(|id| id.adapter == index)
            });
            let unit =
                Place { row, scope: Scope::Unit, name: adapter.name.label(None), ..blank.clone() };
            fill(&mut places, node, &adapter.series, &unit);
            for (place, port) in adapter.ports.iter().enumerate() {
                let row = row_of(host, judged, |port| {
                    port.id.is_some_and(|id| id.adapter == index && id.port == Some(place))
                });
                let name = adapter.name.label(port.number);
                let of_port = Place { row, scope: Scope::Port, name, ..blank.clone() };
                fill(&mut places, node, &port.series, &of_port);
            }
        }
    }
    places
}

/// The moments before it are those of earlier snapshots.
fn first_moment_in(source: &str, node: &Node) -> usize {
    if node.baseline > 0 || node.sources.len() < 2 {
        return node.baseline;
    }
    let of_units = node.adapters.iter().map(|adapter| &adapter.series);
    let ports = node.adapters.iter().flat_map(|adapter| &adapter.ports);
    let all = of_units.chain(ports.map(|port| &port.series)).chain([&node.driver]);
    let own = all.flat_map(Series::entries).filter(|entry| node.sources[entry.source] == source);
    own.map(|entry| entry.moment).min().unwrap_or(0)
}

fn row_of(
    host: usize,
    judged: &HostReport,
    is_wanted: impl Fn(&PortReport) -> bool,
) -> Option<Row> {
    Some(Row { host, port: judged.ports.iter().position(is_wanted)? })
}

/// Gives `place` to each section of the series that has none yet, with its own sample and tool.
fn fill(places: &mut [Option<Place>], node: &Node, series: &Series, place: &Place) {
    let first = node.moments.len() - place.samples;
    for entry in series.entries() {
        if let Some(section) = entry.origin.section {
            let is_tick = node.moments[entry.moment].when.is_tick();
            places[section as usize].get_or_insert_with(|| Place {
                sample: entry.moment.saturating_sub(first),
                is_tick,
                tool: entry.tool,
                ..place.clone()
            });
        }
    }
}
