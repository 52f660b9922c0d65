//! What hosts try to send: messages of random length, with a random rest after each.

use fastrand::Rng;

use crate::fabric::tree::DeviceId;

#[derive(Clone, Copy)]
pub(crate) enum Targets {
    One(DeviceId),
    /// Another of so many hosts, drawn anew for each message.
    AnyOf(usize),
}

/// A rest starts only when the message has gone, as a program waits for its last send.
#[derive(Clone)]
pub(crate) struct Flow {
    pub(crate) source: DeviceId,
    targets: Targets,
    /// Both in steps, and so in packets.
    mean_message: f64,
    mean_rest: f64,
    /// The step after which it starts no message.
    pub(crate) ends_at: u64,
    target: DeviceId,
    packets_left: u64,
    rests_until: u64,
}

impl Flow {
    /// `load` is the share of a link that it would use if nothing held it up.
    pub(crate) fn new(source: DeviceId, targets: Targets, load: f64, mean_message: f64) -> Self {
        Self {
            source,
            targets,
            mean_message,
            mean_rest: mean_message * (1.0 - load) / load,
            ends_at: u64::MAX,
            target: source,
            packets_left: 0,
            rests_until: 0,
        }
    }

    /// The target of a packet, if it has one to send at this step.
    pub(crate) fn next_packet(&mut self, step: u64, random: &mut Rng) -> Option<DeviceId> {
        if self.packets_left == 0 {
            if step <= self.rests_until || step > self.ends_at {
                return None;
            }
            self.packets_left = exponential(self.mean_message, random).max(1);
            self.target = match self.targets {
                Targets::One(target) => target,
                Targets::AnyOf(hosts) => (self.source + random.usize(1..hosts)) % hosts,
            };
        }
        self.packets_left -= 1;
        if self.packets_left == 0 {
            self.rests_until = step + exponential(self.mean_rest, random);
        }
        Some(self.target)
    }
}

fn exponential(mean: f64, random: &mut Rng) -> u64 {
    (-mean * (1.0 - random.f64()).ln()).round() as u64
}
