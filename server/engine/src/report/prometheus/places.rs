//! What the Prometheus export has series for, each with its labels. Readings are shared with the
//! fabric, so this is small beside the text.

use super::text::Labels;
use crate::catalog::Hardware;
use crate::model::{Fabric, Node, Readings, Subnet};
use crate::verdict::{HostReport, PortReport, Report};
use crate::window::{History, Scale};

#[derive(Default)]
pub(super) struct Places<'a> {
    pub(super) hosts: Vec<Labelled<&'a HostReport>>,
    /// The ports of those hosts.
    pub(super) ports: Vec<Labelled<&'a PortReport>>,
    /// Each driver's, unit's and port's own readings, so that every reading stands once.
    pub(super) blocks: Vec<Labelled<Block<'a>>>,
    /// Each port's readings with those of the unit that is judged with it.
    pub(super) links: Vec<Labelled<LinkReadings<'a>>>,
}

pub(super) struct Labelled<T> {
    pub(super) labels: Labels,
    pub(super) item: T,
}

pub(super) struct Block<'a> {
    pub(super) readings: Readings,
    pub(super) scale: Scale<'a>,
}

pub(super) struct LinkReadings<'a> {
    pub(super) of_port: Readings,
    pub(super) of_unit: Readings,
    pub(super) scale: Scale<'a>,
    pub(super) is_ethernet: bool,
}

impl<'a> Places<'a> {
    pub(super) fn of(fabric: &'a Fabric, report: &'a Report) -> Self {
        let mut places = Self::default();
        for (node, judged) in fabric.hosts().zip(&report.hosts) {
            places.add_host(node, judged);
        }
        for subnet in &fabric.subnets {
            places.add_subnet(subnet);
        }
        places
    }

    fn add_host(&mut self, node: &'a Node, judged: &'a HostReport) {
        let mut of_host = Labels::default().with("host", &node.name);
        // One series twice would make Prometheus refuse the whole file.
        if node.repeats.is_some() {
            of_host = of_host.with("source", node.source());
        }
        if let Some(driver) = History::of_driver(node).totals() {
            let scale = Scale { profile: node.catalog.profile(Hardware::Hfi1), rate_gbps: None };
            self.add_block(&of_host, &driver.of_unit, scale);
        }
        for port in &judged.ports {
            self.add_port(node, port, &of_host);
        }
        self.hosts.push(Labelled { labels: of_host, item: judged });
    }

    fn add_port(&mut self, node: &'a Node, port: &'a PortReport, of_host: &Labels) {
        let adapter = port.id.map(|id| &node.adapters[id.adapter]);
        let device = match adapter {
            Some(adapter) => adapter.name.key(),
            None => port.device.clone().unwrap_or_else(|| port.label.clone()),
        };
        let of_unit = of_host.with("device", &device);
        let labels =
            of_unit.with("port", &port.number.map(|number| number.to_string()).unwrap_or_default());
        self.ports.push(Labelled { labels: labels.clone(), item: port });

        let (Some(id), Some(adapter)) = (port.id, adapter) else { return };
        let history = History::of(node, adapter, id.port.map(|place| &adapter.ports[place]));
        let Some(mut totals) = history.totals() else { return };
        let scale = Scale::of_link(node.catalog.profile(port.hardware), &port.link);
        match port.number {
            _ if !port.workings.owns_unit => totals.of_unit = Readings::default(),
            Some(_) => self.add_block(&of_unit, &totals.of_unit, scale),
            // A port without a number has its unit's labels, so a counter of both stands once.
            None => totals.of_port.absorb(&totals.of_unit),
        }
        self.add_block(&labels, &totals.of_port, scale);
        let item = LinkReadings {
            of_port: totals.of_port,
            of_unit: totals.of_unit,
            scale,
            is_ethernet: port.link.is_ethernet,
        };
        self.links.push(Labelled { labels, item });
    }

    /// A port's GUID tells its series from those of its own dump, and of a switch of the same name.
    fn add_subnet(&mut self, subnet: &'a Subnet) {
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
            let scale = Scale { profile, rate_gbps: port.wire.sending_gbps() };
            self.add_block(&labels, &port.readings, scale);
            let item = LinkReadings {
                of_port: port.readings.clone(),
                of_unit: Readings::default(),
                scale,
                is_ethernet: false,
            };
            self.links.push(Labelled { labels, item });
        }
    }

    fn add_block(&mut self, labels: &Labels, readings: &Readings, scale: Scale<'a>) {
        let item = Block { readings: readings.clone(), scale };
        self.blocks.push(Labelled { labels: labels.clone(), item });
    }
}
