//! A fabric in everyday use, with harmless noise, and with faults planted at known places.

use fastrand::Rng;

use crate::fabric::sample::{CLEARED_S, Sample, TIME_ZERO};
use crate::fabric::tree::{DeviceId, End, FatTree, PortId, Shape, far};

/// Each host sends to this many others.
const PEERS: usize = 8;
const SLOW_HOST: DeviceId = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FabricFault {
    /// The switch's end of host 7's cable counts errors and has a link quality of 2. The host's
    /// end is clean.
    SwitchEnd,
    /// Both ends of the first edge switch's third uplink count errors.
    BothWays,
    /// Host 12's link has lost a lane towards the host, and counts no errors.
    LostLane,
    /// Host 5 is unplugged.
    Unplugged,
    /// Host 3 is slow to receive, so the ports on the ways to it wait.
    SlowHost,
}

impl FabricFault {
    pub const ALL: [Self; 5] =
        [Self::SwitchEnd, Self::BothWays, Self::LostLane, Self::Unplugged, Self::SlowHost];

    /// The lower end of the cable at fault.
    fn site(self, tree: &FatTree) -> PortId {
        match self {
            Self::SwitchEnd => tree.host_port(6),
            Self::BothWays => tree.devices[tree.edge_of(0)].up[2],
            Self::LostLane => tree.host_port(11),
            Self::Unplugged => tree.host_port(4),
            Self::SlowHost => tree.host_port(SLOW_HOST),
        }
    }
}

/// A fat tree of two levels, or of three above 1,152 hosts.
#[derive(Clone, Debug)]
pub struct MadeUpFabric {
    tree: FatTree,
    seed: u64,
    faults: Vec<FabricFault>,
}

/// Shares of a port's time.
#[derive(Clone, Copy, Default)]
struct Activity {
    sending: f64,
    waiting: f64,
}

impl MadeUpFabric {
    pub fn healthy(hosts: usize, seed: u64) -> Self {
        assert!(hosts >= 12, "the faults' places need 12 hosts");
        Self { tree: FatTree::new(Shape::usual(hosts)), seed, faults: Vec::new() }
    }

    /// The faults begin just after time 0.
    pub fn with(mut self, faults: &[FabricFault]) -> Self {
        self.faults.extend(faults);
        self
    }

    /// The cable where a fault is planted, from its lower end to its upper.
    pub fn cable_of(&self, fault: FabricFault) -> [End; 2] {
        let lower = fault.site(&self.tree);
        [self.tree.end(lower), self.tree.end(far(lower))]
    }

    /// The fabric so many seconds after time 0, which is 2026-04-26 00:00 UTC.
    pub fn at(&self, seconds: u64) -> Sample {
        let mut sample = Sample::blank(self.tree.clone(), seconds);
        let (before, since) = (self.activity(&[]), self.activity(&self.faults));
        for (activities, span_s) in [(before, CLEARED_S), (since, seconds)] {
            for (port, activity) in sample.ports.iter_mut().zip(activities) {
                port.sent_s += activity.sending * span_s as f64;
                port.waited_s += activity.waiting * span_s as f64;
            }
        }
        self.add_noise(&mut sample);
        if seconds > 0 {
            for &fault in &self.faults {
                damage(&mut sample, fault);
            }
        }
        sample
    }

    /// What each port does while these faults last. The numbers drawn do not depend on them.
    fn activity(&self, faults: &[FabricFault]) -> Vec<Activity> {
        let (tree, hosts) = (&self.tree, self.tree.shape.hosts);
        let mut random = Rng::with_seed(self.seed);
        let mut ports = vec![Activity::default(); tree.ports.len()];
        let unplugged = FabricFault::Unplugged.site(tree);
        for source in 0..hosts {
            for _ in 0..PEERS {
                let target = (source + random.usize(1..hosts)) % hosts;
                let load = (0.02 + 0.12 * random.f64()) / PEERS as f64;
                let route = tree.route(source, target);
                let is_cut = route.contains(&unplugged) || route.contains(&far(unplugged));
                if is_cut && faults.contains(&FabricFault::Unplugged) {
                    continue;
                }
                for &port in &route {
                    ports[port].sending += load;
                }
                if target == SLOW_HOST && faults.contains(&FabricFault::SlowHost) {
                    // Each hop upstream shares its time with more traffic that is not held up.
                    let mut waiting = 0.8;
                    for &port in route.iter().rev() {
                        ports[port].waiting = ports[port].waiting.max(waiting);
                        waiting *= 0.75;
                    }
                }
            }
        }
        // Every busy port waits a little: from 0.5% to 10% as long as it sends.
        for port in &mut ports {
            port.waiting += port.sending * 0.005 * 20_f64.powf(random.f64());
        }
        ports
    }

    /// Hosts that rebooted before time 0, and long cables that replay a few times an hour.
    fn add_noise(&self, sample: &mut Sample) {
        let mut random = Rng::with_seed(!self.seed);
        let hours = (CLEARED_S + sample.at_s) as f64 / 3600.0;
        for lower in (0..self.tree.ports.len()).step_by(2) {
            if random.f64() > 0.2 {
                continue;
            }
            let upper = &mut sample.ports[far(lower)];
            if self.tree.is_host(self.tree.ports[lower].device) {
                upper.link_drops = 1;
                upper.far_reboot = Some(TIME_ZERO - random.u64(3600..CLEARED_S));
            } else {
                upper.replays = (hours * (0.5 + 2.0 * random.f64())) as u64;
            }
        }
    }
}

fn damage(sample: &mut Sample, fault: FabricFault) {
    let lower = fault.site(&sample.tree);
    let upper = far(lower);
    let at_s = sample.at_s;
    let hourly = |count: u64| count * at_s / 3600;
    let ports = &mut sample.ports;
    match fault {
        FabricFault::SwitchEnd => {
            ports[upper].quality = 2;
            ports[upper].replays += hourly(131_000);
            ports[upper].recoveries += hourly(4);
        }
        FabricFault::BothWays => {
            for (port, replays, bad_packets) in [(lower, 53_000, 17), (upper, 31_000, 9)] {
                ports[port].quality = 3;
                ports[port].replays += hourly(replays);
                ports[port].recoveries += hourly(3);
                ports[port].bad_packets += hourly(bad_packets);
            }
        }
        FabricFault::LostLane => ports[upper].lanes = 3,
        FabricFault::Unplugged => {
            ports[lower].is_up = false;
            ports[upper].is_up = false;
            ports[upper].link_drops += 1;
        }
        // It shows only in the traffic.
        FabricFault::SlowHost => {}
    }
}
