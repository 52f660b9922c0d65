//! Kinds of congestion to simulate. The seed decides the tree, the load and the severity.

use std::ops::Range;

use fastrand::Rng;

use crate::fabric::network::{Network, Tally};
use crate::fabric::sample::{CLEARED_S, LANES, Sample};
use crate::fabric::traffic::{Flow, Targets};
use crate::fabric::tree::{DeviceId, End, FatTree, Pods, Shape};
use crate::fabric::truth::{Bottleneck, bottlenecks};

/// Steps in which the buffers fill, before anything is counted.
const WARM_UP: u64 = 400;
/// These steps last a few milliseconds. The counters are scaled as if the interval were all alike.
const STEPS: u64 = 4000;
const INTERVAL_S: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    /// Only background traffic, at 2% to 15% of each host's link.
    Light,
    /// Only background traffic, at 25% to 50%, in a tree with an uplink for every host.
    Busy,
    /// One host receives at 5% to 60% of its link's rate, and is sent more.
    SlowHost,
    /// From 2 to 8 hosts send one host more than its link can carry.
    ManyToOne,
    /// The same, but it stops after 30% to 70% of the interval.
    BriefManyToOne,
    /// One link out of a switch is down to one or two lanes, and is sent more than they carry.
    SlowLink,
    /// Two or three slow hosts, slow links or hosts that many send to.
    SeveralRoots,
    /// The hosts of one edge switch send more than its uplinks can carry.
    OversubscribedUplink,
}

/// Two samples a minute apart, and what really happened between them.
pub struct Simulated {
    pub earlier: Sample,
    pub later: Sample,
    pub bottlenecks: Vec<Bottleneck>,
    /// The tree, the load and what was planted, in words.
    pub story: String,
}

impl Simulated {
    /// What a port's counters show of the interval, such as `sends 85%, waits 2%`.
    pub fn activity(&self, end: &End) -> String {
        let tree = &self.later.tree;
        let port = (0..tree.ports.len()).find(|&port| tree.end(port) == *end).unwrap();
        let (earlier, later) = (&self.earlier.ports[port], &self.later.ports[port]);
        let capacity_s = INTERVAL_S as f64 * f64::from(later.lanes) / f64::from(LANES);
        let sending = (later.sent_s - earlier.sent_s) / capacity_s;
        let waiting = (later.waited_s - earlier.waited_s) / capacity_s;
        format!("sends {:.0}%, waits {:.0}%", 100.0 * sending, 100.0 * waiting)
    }
}

impl Scenario {
    pub const ALL: [Self; 8] = [
        Self::Light,
        Self::Busy,
        Self::SlowHost,
        Self::ManyToOne,
        Self::BriefManyToOne,
        Self::SlowLink,
        Self::SeveralRoots,
        Self::OversubscribedUplink,
    ];

    pub fn simulate(self, seed: u64) -> Simulated {
        let mut random = Rng::with_seed(seed << 8 | self as u64).fork();
        let tree = FatTree::new(self.shape(&mut random));
        let Shape { hosts, hosts_per_edge, uplinks, pods, .. } = tree.shape;
        let levels = if pods.is_some() { 3 } else { 2 };
        let mut stage = Stage {
            tree: &tree,
            network: Network::new(&tree, random.fork()),
            random,
            story: format!(
                "{hosts} hosts in {levels} levels, {hosts_per_edge} to {uplinks} uplinks"
            ),
        };
        stage.add_background(match self {
            Self::Light => 0.02..0.15,
            Self::Busy => 0.25..0.5,
            _ => 0.02..0.25,
        });
        stage.plant(self);
        stage.network.run(WARM_UP);
        let tallies = stage.network.run(STEPS);
        let earlier = stage.with_history();
        Simulated {
            later: after(&earlier, &tallies),
            earlier,
            bottlenecks: bottlenecks(&tree, &tallies, STEPS),
            story: stage.story,
        }
    }

    /// From 12 to 64 hosts. A third of the trees have three levels.
    fn shape(self, random: &mut Rng) -> Shape {
        let hosts_per_edge = 2 * random.usize(2..=4);
        let uplinks = match self {
            Self::Busy => hosts_per_edge,
            Self::OversubscribedUplink => 2,
            _ => 2 * random.usize(hosts_per_edge.div_ceil(4)..=hosts_per_edge / 2),
        };
        let mut shape = Shape { hosts: 0, hosts_per_edge, uplinks, spines: 2, pods: None };
        if random.usize(..3) == 0 {
            shape.hosts = hosts_per_edge * 2 * random.usize(2..=4);
            shape.pods = Some(Pods { edges: 2, uplinks, cores: 2 });
        } else {
            shape.hosts = hosts_per_edge * random.usize(3..=8);
        }
        shape
    }
}

/// A network that is being set up.
struct Stage<'a> {
    tree: &'a FatTree,
    network: Network<'a>,
    random: Rng,
    story: String,
}

impl Stage<'_> {
    fn plant(&mut self, scenario: Scenario) {
        match scenario {
            Scenario::Light | Scenario::Busy => {}
            Scenario::SlowHost => self.plant_slow_host(),
            Scenario::ManyToOne => self.plant_many_to_one(1.0),
            Scenario::BriefManyToOne => {
                let lasting = self.between(0.3..0.7);
                self.plant_many_to_one(lasting);
            }
            Scenario::SlowLink => self.plant_slow_link(),
            Scenario::SeveralRoots => {
                let kinds = [Scenario::SlowHost, Scenario::ManyToOne, Scenario::SlowLink];
                for _ in 0..self.random.usize(2..=3) {
                    let kind = kinds[self.random.usize(..kinds.len())];
                    self.plant(kind);
                }
            }
            Scenario::OversubscribedUplink => self.plant_oversubscription(),
        }
    }

    /// Most hosts send each message to any other. A quarter keep to one partner.
    fn add_background(&mut self, loads: Range<f64>) {
        let hosts = self.tree.shape.hosts;
        let (load, mean_message) = (self.between(loads), self.between(2.0..24.0));
        let shift = self.random.usize(1..hosts);
        for source in 0..hosts {
            let targets = match self.random.usize(..4) {
                0 => Targets::One((source + shift) % hosts),
                _ => Targets::AnyOf(hosts),
            };
            let load = load * self.between(0.5..1.5);
            self.network.add_flow(Flow::new(source, targets, load, mean_message));
        }
        self.story += &format!("; load {load:.2} in messages of {mean_message:.0} packets");
    }

    fn plant_slow_host(&mut self) {
        let (host, pace) = (self.any_host(), self.between(0.05..0.6));
        self.network.slow_host(host, pace);
        let count = self.random.usize(2..=6);
        let demand = pace * self.between(1.2..3.0);
        self.send_to(host, count, demand, 1.0);
        let name = &self.tree.devices[host].name;
        self.story += &format!("; {name} takes {pace:.2}, and {count} hosts send it {demand:.2}");
    }

    fn plant_many_to_one(&mut self, lasting: f64) {
        let (host, count) = (self.any_host(), self.random.usize(2..=8));
        let demand = self.between(1.2..4.0).min(count as f64);
        self.send_to(host, count, demand, lasting);
        let name = &self.tree.devices[host].name;
        self.story +=
            &format!("; {count} hosts send {name} {demand:.2} for {lasting:.2} of the time");
    }

    /// `count` other hosts share `demand`, in links' worth, for the share `lasting` of the interval.
    fn send_to(&mut self, target: DeviceId, count: usize, demand: f64, lasting: f64) {
        let mut sources: Vec<_> = (0..self.tree.shape.hosts).collect();
        sources.remove(target);
        self.random.shuffle(&mut sources);
        for &source in &sources[..count] {
            let mut flow = self.flow(source, Targets::One(target), demand / count as f64);
            flow.ends_at = WARM_UP + (lasting * STEPS as f64) as u64;
            self.network.add_flow(flow);
        }
    }

    fn plant_slow_link(&mut self) {
        let hosts = self.tree.shape.hosts;
        let source = self.any_host();
        let route = self.tree.route(source, (source + self.random.usize(1..hosts)) % hosts);
        // Not the host's own port: nothing is upstream of it that could wait.
        let sender = route[self.random.usize(1..route.len())];
        let lanes = self.random.u8(1..=2);
        self.network.narrow_link(sender, lanes);

        let mut crossing = Vec::new();
        for source in 0..hosts {
            for target in 0..hosts {
                if self.tree.route(source, target).contains(&sender) {
                    crossing.push((source, target));
                }
            }
        }
        let count = self.random.usize(2..=5);
        let demand = f64::from(lanes) / f64::from(LANES) * self.between(1.2..3.0);
        for _ in 0..count {
            let (source, target) = crossing[self.random.usize(..crossing.len())];
            let flow = self.flow(source, Targets::One(target), demand / count as f64);
            self.network.add_flow(flow);
        }
        let end = self.tree.end(sender);
        self.story += &format!("; {end} has {lanes} of 4 lanes, and {count} flows of {demand:.2}");
    }

    fn plant_oversubscription(&mut self) {
        let edge = &self.tree.devices[self.tree.edge_of(self.any_host())];
        let load = self.between(0.7..1.0);
        for source in edge.below.clone() {
            let flow = self.flow(source, Targets::AnyOf(self.tree.shape.hosts), load);
            self.network.add_flow(flow);
        }
        self.story += &format!("; the hosts of {} each send {load:.2}", edge.name);
    }

    /// The earlier sample. Its totals are of other work, and say nothing of the interval.
    fn with_history(&mut self) -> Sample {
        let mut sample = Sample::blank(self.tree.clone(), 0);
        for (port, state) in sample.ports.iter_mut().enumerate() {
            state.lanes = self.network.lanes(port);
            state.sent_s = CLEARED_S as f64 * self.between(0.02..0.2);
            state.waited_s = state.sent_s * self.between(0.005..0.1);
        }
        sample
    }

    fn flow(&mut self, source: DeviceId, targets: Targets, load: f64) -> Flow {
        Flow::new(source, targets, load, self.between(4.0..32.0))
    }

    fn any_host(&mut self) -> DeviceId {
        self.random.usize(..self.tree.shape.hosts)
    }

    fn between(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.random.f64()
    }
}

fn after(earlier: &Sample, tallies: &[Tally]) -> Sample {
    let mut later = earlier.clone();
    later.at_s += INTERVAL_S;
    let step_s = INTERVAL_S as f64 / STEPS as f64;
    for (state, tally) in later.ports.iter_mut().zip(tallies) {
        state.sent_s += tally.packets as f64 * step_s;
        // Waiting is counted in the flits that could have gone, and a narrow link carries fewer.
        let width = f64::from(state.lanes) / f64::from(LANES);
        state.waited_s += tally.waits.values().sum::<u64>() as f64 * step_s * width;
    }
    later
}
