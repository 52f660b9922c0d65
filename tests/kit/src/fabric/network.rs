//! Packets moving through a fat tree under credit flow control, a step at a time.
//!
//! A step is the time that one packet takes on a whole link. Every link ends in a buffer, and its
//! sender holds a credit for each free place there. A switch moves packets from those buffers to
//! short queues at its outputs, strictly in order, so one packet whose output is full holds up all
//! that are behind it. Nothing is ever dropped.
//!
//! The network also records what no real counter does: for each step that a port waits, the link
//! where that waiting started.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use crate::fabric::sample::LANES;
use crate::fabric::traffic::Flow;
use crate::fabric::tree::{DeviceId, FatTree, PortId};

/// In packets. An Omni-Path port has room for about 16 of the largest.
const BUFFER: usize = 16;
const OUTPUT_QUEUE: usize = 4;
/// The packets that a switch can take from one buffer in a step. Inside, it outruns its links.
const SPEED_UP: usize = 2;
/// Now and then a healthy host stops receiving for a moment, as when its memory is busy.
const STEPS_BETWEEN_PAUSES: u32 = 1000;
const LONGEST_PAUSE: u64 = 100;

/// One direction of a cable, known by the port that sends on it.
#[derive(Clone, Default)]
struct Link {
    lanes: u8,
    /// A packet can go once this reaches `LANES`. Each step adds the link's own lanes.
    progress: u8,
    /// Each packet is only the host that it is for.
    queue: VecDeque<DeviceId>,
    /// At the far end.
    buffer: VecDeque<DeviceId>,
    /// The output that the first packet in the buffer last found full.
    blocked_by: Option<PortId>,
    last_wait: Option<Wait>,
}

#[derive(Clone, Copy)]
struct Wait {
    step: u64,
    root: PortId,
}

#[derive(Clone)]
struct Host {
    flows: Vec<Flow>,
    /// The packets that it can take in a step, at most 1.
    pace: f64,
    appetite: f64,
    paused_until: u64,
}

/// What one port did.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    pub(crate) packets: u64,
    /// Steps with data and no credit, by the port at which that waiting started.
    pub(crate) waits: BTreeMap<PortId, u64>,
}

pub(crate) struct Network<'a> {
    tree: &'a FatTree,
    random: Rng,
    step: u64,
    links: Vec<Link>,
    hosts: Vec<Host>,
    tallies: Vec<Tally>,
}

impl<'a> Network<'a> {
    pub(crate) fn new(tree: &'a FatTree, random: Rng) -> Self {
        let host = Host { flows: Vec::new(), pace: 1.0, appetite: 0.0, paused_until: 0 };
        Self {
            tree,
            random,
            step: 0,
            links: vec![Link { lanes: LANES, ..Link::default() }; tree.ports.len()],
            hosts: vec![host; tree.shape.hosts],
            tallies: vec![Tally::default(); tree.ports.len()],
        }
    }

    pub(crate) fn add_flow(&mut self, flow: Flow) {
        self.hosts[flow.source].flows.push(flow);
    }

    /// `pace` is a share of the link's rate.
    pub(crate) fn slow_host(&mut self, host: DeviceId, pace: f64) {
        self.hosts[host].pace = pace;
    }

    pub(crate) fn narrow_link(&mut self, sender: PortId, lanes: u8) {
        self.links[sender].lanes = lanes;
    }

    pub(crate) fn lanes(&self, sender: PortId) -> u8 {
        self.links[sender].lanes
    }

    /// Runs on, and returns what each port did in these steps alone.
    pub(crate) fn run(&mut self, steps: u64) -> Vec<Tally> {
        let mut order: Vec<PortId> = (0..self.links.len()).collect();
        for _ in 0..steps {
            self.step += 1;
            // Inputs that want the same output have an equal chance at it.
            self.random.shuffle(&mut order);
            for &port in &order {
                let receiver = self.tree.far_device(port);
                if self.tree.is_host(receiver) {
                    self.consume(port, receiver);
                } else {
                    self.forward(port, receiver);
                }
            }
            for host in 0..self.hosts.len() {
                self.produce(host);
            }
            for port in 0..self.links.len() {
                self.send(port);
            }
        }
        std::mem::replace(&mut self.tallies, vec![Tally::default(); self.links.len()])
    }

    fn consume(&mut self, port: PortId, host: DeviceId) {
        let host = &mut self.hosts[host];
        if self.random.u32(..STEPS_BETWEEN_PAUSES) == 0 {
            host.paused_until = self.step + self.random.u64(1..=LONGEST_PAUSE);
        }
        if self.step < host.paused_until {
            return;
        }
        if host.appetite < 1.0 {
            host.appetite += host.pace;
        }
        if host.appetite >= 1.0 && self.links[port].buffer.pop_front().is_some() {
            host.appetite -= 1.0;
        }
    }

    fn forward(&mut self, port: PortId, switch: DeviceId) {
        for _ in 0..SPEED_UP {
            let Some(&target) = self.links[port].buffer.front() else { return };
            let output = self.tree.way_out(switch, target);
            if self.links[output].queue.len() == OUTPUT_QUEUE {
                self.links[port].blocked_by = Some(output);
                return;
            }
            self.links[port].buffer.pop_front();
            self.links[output].queue.push_back(target);
        }
    }

    /// A host has one packet ready at a time, and its flows take turns.
    fn produce(&mut self, host: DeviceId) {
        let queue = &mut self.links[self.tree.host_port(host)].queue;
        if !queue.is_empty() {
            return;
        }
        let flows = &mut self.hosts[host].flows;
        for _ in 0..flows.len() {
            flows.rotate_left(1);
            if let Some(target) = flows[0].next_packet(self.step, &mut self.random) {
                queue.push_back(target);
                return;
            }
        }
    }

    fn send(&mut self, port: PortId) {
        let link = &mut self.links[port];
        let Some(&target) = link.queue.front() else { return };
        if link.buffer.len() == BUFFER {
            let root = self.root_of_waiting(port);
            self.links[port].last_wait = Some(Wait { step: self.step, root });
            *self.tallies[port].waits.entry(root).or_default() += 1;
            return;
        }
        link.progress += link.lanes;
        if link.progress >= LANES {
            link.progress -= LANES;
            link.queue.pop_front();
            link.buffer.push_back(target);
            self.tallies[port].packets += 1;
        }
    }

    /// Why the buffer at the far end of `port` is full.
    fn root_of_waiting(&self, port: PortId) -> PortId {
        // Only a switch blocks. Otherwise the buffer is a host's, and that host is not keeping up.
        let Some(output) = self.links[port].blocked_by else { return port };
        // Credits come one at a time, so an output that is held up still sends in some steps. It
        // is the limit itself only if it has gone as long as a buffer lasts without waiting.
        match self.links[output].last_wait {
            Some(wait) if self.step - wait.step <= BUFFER as u64 => wait.root,
            _ => output,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fabric::traffic::Targets;
    use crate::fabric::tree::Shape;

    const STEPS: u64 = 4000;

    /// The hosts of each pair send flat out, from the first to the second.
    fn network<'a>(tree: &'a FatTree, pairs: &[(DeviceId, DeviceId)]) -> Network<'a> {
        let mut network = Network::new(tree, Rng::with_seed(1));
        for &(source, target) in pairs {
            network.add_flow(Flow::new(source, Targets::One(target), 1.0, 8.0));
        }
        network
    }

    #[track_caller]
    fn assert_share(steps: u64, expected: f64) {
        let share = steps as f64 / STEPS as f64;
        assert!((share - expected).abs() < 0.07, "{share} is not {expected}");
    }

    #[test]
    fn a_slow_host_sets_the_pace_of_the_whole_route() {
        let tree = FatTree::new(Shape::usual(12));
        let mut network = network(&tree, &[(0, 7)]);
        network.slow_host(7, 0.25);
        let (tallies, route) = (network.run(STEPS), tree.route(0, 7));
        for &port in &route {
            assert_share(tallies[port].packets, 0.25);
            assert_share(tallies[port].waits[&route[3]], 0.75);
        }
    }

    #[test]
    fn a_full_link_does_not_wait_but_its_senders_do() {
        let tree = FatTree::new(Shape::usual(12));
        let tallies = network(&tree, &[(0, 2), (1, 2)]).run(STEPS);
        let root = tree.route(0, 2)[1];
        assert_share(tallies[root].packets, 1.0);
        assert_share(tallies[root].waits.values().sum(), 0.0);
        for sender in [0, 1] {
            assert_share(tallies[tree.host_port(sender)].waits[&root], 0.5);
        }
    }

    #[test]
    fn waiting_starts_at_a_narrow_link_and_none_is_beyond_it() {
        let tree = FatTree::new(Shape::usual(12));
        let (mut network, route) = (network(&tree, &[(0, 7)]), tree.route(0, 7));
        network.narrow_link(route[2], 1);
        let tallies = network.run(STEPS);
        for &port in &route[..2] {
            assert_share(tallies[port].waits[&route[2]], 0.75);
        }
        for &port in &route[2..] {
            assert_share(tallies[port].waits.values().sum(), 0.0);
        }
    }

    #[test]
    fn a_flow_to_a_healthy_host_is_held_up_behind_one_to_a_slow_host() {
        // Hosts 7 and 11 are reached by the same uplink.
        let tree = FatTree::new(Shape::usual(12));
        let mut network = network(&tree, &[(0, 7), (1, 11)]);
        network.slow_host(7, 0.1);
        let bystander = &network.run(STEPS)[tree.host_port(1)];
        assert_share(bystander.packets, 0.1);
        assert_share(bystander.waits[&tree.route(0, 7)[3]], 0.9);
    }
}
