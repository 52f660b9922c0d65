//! The wiring of a fat tree, and its static routes.

use std::fmt;
use std::ops::Range;

pub(crate) const SWITCH_PORTS: usize = 48;

/// A place in `FatTree::devices`. The hosts come first, so a host's is also its number from 0.
pub(crate) type DeviceId = usize;
/// A place in `FatTree::ports`. A cable's lower end is even, and its upper end follows it.
pub(crate) type PortId = usize;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) hosts: usize,
    pub(crate) hosts_per_edge: usize,
    /// Cables up from each edge switch.
    pub(crate) uplinks: usize,
    /// The switches that those cables are spread over.
    pub(crate) spines: usize,
    /// Without pods the tree has two levels, and its spines are its cores.
    pub(crate) pods: Option<Pods>,
}

/// Each pod has its own edges and spines. The first spines of all pods share a set of cores, the
/// second spines another, and so on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pods {
    pub(crate) edges: usize,
    /// Cables up from each spine.
    pub(crate) uplinks: usize,
    /// In each set.
    pub(crate) cores: usize,
}

impl Shape {
    /// What a site might build for so many hosts.
    pub(crate) fn usual(hosts: usize) -> Self {
        if hosts <= 96 {
            return Self { hosts, hosts_per_edge: 6, uplinks: 4, spines: 2, pods: None };
        }
        let half = SWITCH_PORTS / 2;
        let mut shape = Self { hosts, hosts_per_edge: half, uplinks: 12, spines: 12, pods: None };
        let edges = hosts.div_ceil(half);
        if edges > SWITCH_PORTS {
            let cables_to_each_core = SWITCH_PORTS / edges.div_ceil(half);
            assert!(cables_to_each_core > 0, "{hosts} hosts need more than three levels");
            let cores = half.div_ceil(cables_to_each_core);
            shape.pods = Some(Pods { edges: half, uplinks: half, cores });
        }
        shape
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FatTree {
    pub(crate) shape: Shape,
    pub(crate) devices: Vec<Device>,
    pub(crate) ports: Vec<Port>,
}

#[derive(Clone, Debug)]
pub(crate) struct Device {
    /// A host's name, without its adapter's, or a switch's.
    pub(crate) name: String,
    /// The ports that face the hosts, in the order of their numbers and of the hosts below them.
    pub(crate) down: Vec<PortId>,
    pub(crate) up: Vec<PortId>,
    /// The hosts that can be reached without going up.
    pub(crate) below: Range<DeviceId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Port {
    pub(crate) device: DeviceId,
    pub(crate) number: usize,
}

/// One end of a cable, as a test names it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    /// A host's name, without its adapter's, or a switch's.
    pub device: String,
    pub port: usize,
}

impl End {
    /// From an end, a root or a victim in hfilens's JSON.
    pub fn from_json(end: &serde_json::Value) -> Self {
        let name = end["name"].as_str().unwrap();
        Self {
            device: name.split(' ').next().unwrap().into(),
            port: end["port"].as_u64().unwrap() as usize,
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.device, self.port)
    }
}

/// The port at the other end of the cable.
pub(crate) fn far(port: PortId) -> PortId {
    port ^ 1
}

impl FatTree {
    pub(crate) fn new(shape: Shape) -> Self {
        let mut tree = Self { shape, devices: Vec::new(), ports: Vec::new() };
        let digits = shape.hosts.to_string().len().max(2);
        let mut hosts = Vec::new();
        for host in 0..shape.hosts {
            hosts.push(tree.add(format!("node{:0digits$}", host + 1), host..host + 1));
        }
        let mut edges = Vec::new();
        for rack in hosts.chunks(shape.hosts_per_edge) {
            edges.extend(tree.add_above(rack, "edge", 1, 1));
        }
        let Some(pods) = shape.pods else {
            tree.add_above(&edges, "core", shape.spines, shape.uplinks);
            return tree;
        };
        let mut spines = Vec::new();
        for pod in edges.chunks(pods.edges) {
            spines.push(tree.add_above(pod, "spine", shape.spines, shape.uplinks));
        }
        for place in 0..shape.spines {
            let one_of_each_pod: Vec<_> = spines.iter().map(|pod| pod[place]).collect();
            tree.add_above(&one_of_each_pod, "core", pods.cores, pods.uplinks);
        }
        tree
    }

    pub(crate) fn is_host(&self, device: DeviceId) -> bool {
        device < self.shape.hosts
    }

    pub(crate) fn host_port(&self, host: DeviceId) -> PortId {
        self.devices[host].up[0]
    }

    /// The switch that a host is plugged into.
    pub(crate) fn edge_of(&self, host: DeviceId) -> DeviceId {
        self.far_device(self.host_port(host))
    }

    pub(crate) fn far_device(&self, port: PortId) -> DeviceId {
        self.ports[far(port)].device
    }

    pub(crate) fn end(&self, port: PortId) -> End {
        let Port { device, number } = self.ports[port];
        End { device: self.devices[device].name.clone(), port: number }
    }

    /// The ports that send a packet on its way from one host to another.
    pub(crate) fn route(&self, source: DeviceId, target: DeviceId) -> Vec<PortId> {
        let mut route = Vec::new();
        let mut device = source;
        while device != target {
            let port = self.way_out(device, target);
            route.push(port);
            device = self.far_device(port);
        }
        route
    }

    /// The forwarding table. All traffic for one host meets at one switch at the top, and comes down
    /// by the way that leads up to that switch from the host.
    pub(crate) fn way_out(&self, device: DeviceId, target: DeviceId) -> PortId {
        let Device { down, below, .. } = &self.devices[device];
        if !below.contains(&target) {
            return self.way_up(device, target);
        }
        let is_before = |&port: &PortId| self.devices[self.far_device(port)].below.end <= target;
        let child = self.far_device(down[down.partition_point(is_before)]);
        far(self.way_up(child, target))
    }

    /// Targets are dealt among the uplinks in turn.
    fn way_up(&self, device: DeviceId, target: DeviceId) -> PortId {
        let Device { down, up, .. } = &self.devices[device];
        if self.is_host(device) || self.is_host(self.far_device(down[0])) {
            up[target % up.len()]
        } else {
            // The edge switch has dealt this spine only one target in so many.
            up[target / self.shape.spines % up.len()]
        }
    }

    fn add(&mut self, name: String, below: Range<DeviceId>) -> DeviceId {
        self.devices.push(Device { name, down: Vec::new(), up: Vec::new(), below });
        self.devices.len() - 1
    }

    /// Adds `count` switches, and deals `uplinks` cables from each of `lower` among them.
    fn add_above(
        &mut self,
        lower: &[DeviceId],
        tier: &str,
        count: usize,
        uplinks: usize,
    ) -> Vec<DeviceId> {
        let first_host = self.devices[lower[0]].below.start;
        let after_last_host = self.devices[lower[lower.len() - 1]].below.end;
        let switches = &self.devices[self.shape.hosts..];
        let earlier = switches.iter().filter(|switch| switch.name.starts_with(tier)).count();
        let mut upper = Vec::new();
        for number in earlier + 1..=earlier + count {
            upper.push(self.add(format!("{tier}{number:02}"), first_host..after_last_host));
        }
        for &device in lower {
            // A switch's uplinks take its last ports.
            let first = if self.is_host(device) { 1 } else { SWITCH_PORTS + 1 - uplinks };
            for place in 0..uplinks {
                self.connect(Port { device, number: first + place }, upper[place % count]);
            }
        }
        upper
    }

    fn connect(&mut self, lower: Port, upper: DeviceId) {
        let number = self.devices[upper].down.len() + 1;
        assert!(number <= SWITCH_PORTS, "{} has too few ports", self.devices[upper].name);
        self.devices[lower.device].up.push(self.ports.len());
        self.ports.push(lower);
        self.devices[upper].down.push(self.ports.len());
        self.ports.push(Port { device: upper, number });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_climbs_no_higher_than_it_must() {
        let tree = FatTree::new(Shape::usual(10_000));
        for (target, hops) in [(23, 2), (24, 4), (575, 4), (576, 6), (9_999, 6)] {
            assert_eq!(tree.route(0, target).len(), hops, "to {target}");
            assert_eq!(tree.route(target, 0).len(), hops, "from {target}");
        }
    }

    #[test]
    fn routes_are_unbroken_and_use_every_cable_both_ways() {
        let pods = Some(Pods { edges: 2, uplinks: 4, cores: 2 });
        let tree =
            FatTree::new(Shape { hosts: 24, hosts_per_edge: 4, uplinks: 4, spines: 2, pods });
        let mut is_used = vec![false; tree.ports.len()];
        for source in 0..24 {
            for target in 0..24 {
                let mut device = source;
                for port in tree.route(source, target) {
                    assert_eq!(tree.ports[port].device, device);
                    device = tree.far_device(port);
                    is_used[port] = true;
                }
            }
        }
        assert!(!is_used.contains(&false));
    }
}
