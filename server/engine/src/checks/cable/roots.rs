//! The links at which waiting starts.
//!
//! A port waits when the buffer at the far end of its cable is full, and a switch's buffer fills
//! when one of its outputs cannot take more. That output is either held up in its turn, or it is
//! the root: it waits on a host, or it is busy sending.

use serde::Serialize;

use super::load::{Load, Sender, Switch, switch_of};
use crate::checks::threshold::{Limits, Threshold};
use crate::window::Basis;

pub(super) static WAIT_RATIO: Threshold = Threshold::ours(
    "wait-ratio",
    0.2,
    "A port waits when this share of its time with data to send is spent waiting…",
);
pub(super) static MIN_SHARE: Threshold =
    Threshold::ours("min-share", 0.001, "…and this share of the interval…");
pub(super) static MIN_SECONDS: Threshold =
    Threshold::ours("min-seconds", 0.1, "…or, where the interval is not known, this many seconds.");
pub(super) static ROOT_SHARE: Threshold = Threshold::ours(
    "root-share",
    0.2,
    "There is a root only where some port waits for this share of the interval…",
);
pub(super) static ROOT_RATIO: Threshold =
    Threshold::ours("root-ratio", 0.75, "…or for this share of its time with data to send.");
pub(super) static FULL_SHARE: Threshold = Threshold::ours(
    "full-share",
    0.9,
    "A link that sends for this share of the interval is a root even beside ports that wait.",
);

/// A port that waits for less of the interval than this holds up no job.
const SLIGHT_SHARE: f64 = 0.01;
/// Outputs that are this nearly as busy as the busiest cannot be told from it.
const AS_BUSY: f64 = 0.85;

/// Why waiting starts at a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The host at its far end does not take packets as fast as they come.
    SlowReceiver,
    /// It is slower than the links that feed it, and they bring more than it can carry.
    SlowLink,
    /// More traffic is aimed at it than it can carry, always or in bursts.
    FullLink,
    /// It waits on a switch, none of whose outputs shows why.
    Unknown,
}

/// Indexes into the load's senders.
pub(super) struct Root {
    pub(super) sender: usize,
    pub(super) also_full: Vec<usize>,
    pub(super) cause: Cause,
}

pub(super) struct Waiting<'a> {
    pub(super) load: Load<'a>,
    limits: &'a Limits,
    /// For each sender, whether it waits enough to be a victim.
    pub(super) waits: Vec<bool>,
}

impl<'a> Waiting<'a> {
    pub(super) fn new(load: Load<'a>, limits: &'a Limits) -> Self {
        let mut waiting = Self { load, limits, waits: Vec::new() };
        waiting.waits =
            waiting.load.senders.iter().map(|sender| waiting.is_waiting(sender)).collect();
        waiting
    }

    fn is_waiting(&self, sender: &Sender<'_>) -> bool {
        let share = self.load.waiting_share(sender);
        let is_enough = match share {
            Some(share) => share >= self.limits.get(&MIN_SHARE),
            None => sender.waiting_s >= Some(self.limits.get(&MIN_SECONDS)),
        };
        match sender.wait_ratio() {
            Some(ratio) => is_enough && ratio >= self.limits.get(&WAIT_RATIO),
            // Every port has waited at some time, and a little in any interval.
            None => {
                is_enough
                    && self.load.basis == Basis::Interval
                    && share.is_none_or(|share| share >= SLIGHT_SHARE)
            }
        }
    }

    fn waiting_share(&self, place: usize) -> Option<f64> {
        self.load.waiting_share(&self.load.senders[place])
    }

    fn sending_share(&self, place: usize) -> Option<f64> {
        self.load.sending_share(&self.load.senders[place])
    }

    /// Whether it waits for long enough to matter, if the interval is known.
    fn waits_noticeably(&self, place: usize) -> bool {
        self.waits[place] && self.waiting_share(place).is_none_or(|share| share >= SLIGHT_SHARE)
    }

    fn is_mostly_waiting(&self, place: usize) -> bool {
        self.load.senders[place].wait_ratio() >= Some(self.limits.get(&ROOT_RATIO))
    }

    pub(super) fn waits_badly(&self, place: usize) -> bool {
        let is_long = self.waiting_share(place) >= Some(self.limits.get(&ROOT_SHARE));
        self.waits_noticeably(place) && (is_long || self.is_mostly_waiting(place))
    }

    pub(super) fn roots_at(&self, switch: &Switch) -> Vec<Root> {
        let senders = &self.load.senders;
        let mut roots = Vec::new();
        let root = |sender, cause| Root { sender, also_full: Vec::new(), cause };
        for &output in switch.outputs.iter().filter(|&&output| self.waits_badly(output)) {
            match switch_of(senders[output].feeds) {
                None => roots.push(root(output, Cause::SlowReceiver)),
                Some(next)
                    if self.is_mostly_waiting(output)
                        && self.is_dead_end(&self.load.switches[&next]) =>
                {
                    roots.push(root(output, Cause::Unknown))
                }
                Some(_) => {}
            }
        }

        let mut full_trunks = Vec::new();
        for output in self.bottlenecks(switch) {
            if self.is_slower_than_an_input(output, switch) {
                roots.push(root(output, Cause::SlowLink));
            } else if senders[output].feeds.is_switch() {
                full_trunks.push(output);
            } else {
                roots.push(root(output, Cause::FullLink));
            }
        }
        let sending = |place: usize| senders[place].sending_s.unwrap_or(0.0);
        full_trunks.sort_by(|&a, &b| sending(b).total_cmp(&sending(a)));
        if let [fullest, others @ ..] = &full_trunks[..] {
            roots.push(Root {
                sender: *fullest,
                also_full: others.to_vec(),
                cause: Cause::FullLink,
            });
        }
        roots
    }

    /// The outputs that hold up the switch's inputs by sending, and not by waiting themselves.
    fn bottlenecks(&self, switch: &Switch) -> Vec<usize> {
        let held_up = switch.inputs.iter().filter(|&&input| self.waits_noticeably(input));
        // The share of the interval for which its worst input waits.
        let Some(pressure) =
            held_up.map(|&input| self.waiting_share(input).unwrap_or(0.0)).reduce(f64::max)
        else {
            return Vec::new();
        };
        let is_pressed = pressure >= self.limits.get(&ROOT_SHARE);
        // The share for which an output is not free: it sends, or it waits.
        let taken = |output: usize| Some(self.sending_share(output)? + self.waiting_share(output)?);
        let most_taken =
            switch.outputs.iter().filter_map(|&output| taken(output)).fold(0.0, f64::max);
        // An output that waits for long is reason enough for its inputs to.
        let is_passed_on = switch.outputs.iter().any(|&output| {
            self.waits_noticeably(output)
                && self.waiting_share(output).is_none_or(|share| 2.0 * share >= pressure)
        });

        let mut found = Vec::new();
        for &output in switch.outputs.iter().filter(|&&output| !self.waits[output]) {
            let is_slow = self.is_slower_than_an_input(output, switch);
            let is_found = match self.sending_share(output) {
                Some(share) if share >= self.limits.get(&FULL_SHARE) => is_slow || is_pressed,
                // A queue's head blocks those behind it, and bursts end, so a bottleneck's mean is
                // often far from full. But no input waits for an output longer than that is busy.
                Some(share) => {
                    is_pressed
                        && !is_passed_on
                        && share >= pressure
                        && taken(output) >= Some(AS_BUSY * most_taken)
                }
                // Nothing shows how full it is, so it is suspect only where nothing else is.
                None => is_slow && !is_passed_on && self.has_sent_longest(output, switch),
            };
            if is_found {
                found.push(output);
            }
        }
        found
    }

    /// Whether it has half the rate, or less, of a link that waits on its switch.
    fn is_slower_than_an_input(&self, output: usize, switch: &Switch) -> bool {
        let rate = |place: usize| self.load.senders[place].port.wire.sending_gbps();
        let Some(own) = rate(output) else { return false };
        switch.inputs.iter().any(|&input| self.waits[input] && rate(input) >= Some(2.0 * own))
    }

    /// Whether no other output is known to have sent for longer.
    fn has_sent_longest(&self, output: usize, switch: &Switch) -> bool {
        let sending = |place: usize| self.load.senders[place].sending_s;
        sending(output).is_none()
            || switch.outputs.iter().all(|&other| sending(other) <= sending(output))
    }

    /// Whether all the switch's outputs were read, and none of them is held up or busy.
    fn is_dead_end(&self, switch: &Switch) -> bool {
        let is_free = |&output: &usize| {
            let sender = &self.load.senders[output];
            !self.waits_noticeably(output) && sender.wait_ratio().is_some() && !sender.is_stuck
        };
        switch.outputs.iter().all(is_free) && self.bottlenecks(switch).is_empty()
    }
}
