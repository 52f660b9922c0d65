//! (26) Where a fabric's waiting starts.
//!
//! A port waits when the buffer at the far end of its cable is full, and a switch's buffer fills
//! when one of its outputs cannot take more. So waiting is followed downstream, to an output that
//! waits on a host or that is sending all it can.

use std::cmp::Reverse;
use std::collections::VecDeque;

use hfilens_base::text::{percent, plural};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::load::{EndId, Load, Sender, Switch, switch_of};
use super::sign::{Circumstances, Receivers, Sign};
use crate::catalog::{Blame, CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OF_CABLES};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::Guid;
use crate::window::{Basis, CableView};

pub(super) static CHECK: Check = Check {
    name: CheckName::Congestion,
    title: "Congestion",
    formula: "waiting, followed downstream",
    measures: "Each port's time waiting for credit, against its time sending. Waiting is followed from switch to switch, to a port that waits on a host or to a link that is full. That link is the root, and the ports that wait upstream of it are its victims. Routes are not used. On totals a root is only a note, since they do not say when the waiting was.",
    matters: "When twenty hosts wait, one link is the cause, and draining those that wait mends nothing. The root is an inference from counters, which has been tested on a simulation and has not met a real congested fabric.",
    action: "Look at the root, and leave the victims alone. Each finding has its own advice.",
    source: "Omni-Path counts waiting in flit times. InfiniBand's tick is 8 bytes on Quantum, and more on older switches, where waiting is then underrated.",
    thresholds: &[
        &WAIT_RATIO,
        &MIN_SHARE,
        &MIN_SECONDS,
        &ROOT_SHARE,
        &ROOT_RATIO,
        &FULL_SHARE,
        &TICK_BYTES,
    ],
    ..OF_CABLES
};

static WAIT_RATIO: Threshold = Threshold::ours(
    "wait-ratio",
    0.2,
    "A port waits when this share of its time with data to send is spent waiting…",
);
static MIN_SHARE: Threshold =
    Threshold::ours("min-share", 0.01, "…and this share of the interval…");
static MIN_SECONDS: Threshold =
    Threshold::ours("min-seconds", 0.1, "…or, where the interval is not known, this many seconds.");
static ROOT_SHARE: Threshold = Threshold::ours(
    "root-share",
    0.1,
    "A port that waits is a root only if it does for this share of the interval…",
);
static ROOT_RATIO: Threshold =
    Threshold::ours("root-ratio", 0.75, "…or for this share of its time with data to send.");
static FULL_SHARE: Threshold = Threshold::ours(
    "full-share",
    0.9,
    "A link is full when it sends for this share of the interval.",
);
static TICK_BYTES: Threshold = Threshold::ours(
    "tick-bytes",
    8.0,
    "InfiniBand: bytes not sent in one tick of PortXmitWait, in a fabric tool's output.",
);

/// One port that waits behind a busy link is only a sender that is faster than the link.
const MIN_VICTIMS: usize = 2;

/// Why waiting starts at a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The host at its far end does not take packets as fast as they come.
    SlowReceiver,
    /// It is slower than the links that feed it, and they bring more than it can carry.
    SlowLink,
    /// It is sending all that it can, and more traffic is aimed at it.
    FullLink,
    /// It waits on a switch, none of whose outputs shows why.
    Unknown,
}

pub(crate) struct Tree {
    pub(crate) root: EndId,
    /// The same switch's other full links to switches, which share the blame.
    pub(crate) also_full: Vec<EndId>,
    pub(crate) cause: Cause,
    /// The nearest first.
    pub(crate) victims: Vec<EndId>,
    pub(crate) sign: Sign,
}

pub(crate) struct Traced {
    pub(crate) trees: Vec<Tree>,
    /// What kept waiting from being followed.
    pub(crate) remark: Option<String>,
}

/// Indexes into the load's senders.
struct Root {
    sender: usize,
    also_full: Vec<usize>,
    cause: Cause,
}

struct Tracer<'a> {
    load: Load<'a>,
    given: &'a Circumstances<'a>,
    /// For each sender.
    waits: Vec<bool>,
}

pub(crate) fn trace<'a>(cables: &[CableView<'a>], given: &'a Circumstances<'a>) -> Traced {
    let load = Load::of(cables, given.seconds, given.limits.get(&TICK_BYTES));
    let mut tracer = Tracer { load, given, waits: Vec::new() };
    tracer.waits = tracer.load.senders.iter().map(|sender| tracer.is_waiting(sender)).collect();

    let mut roots: FxHashMap<Guid, Vec<Root>> = FxHashMap::default();
    for (&guid, switch) in &tracer.load.switches {
        let found = tracer.roots_at(switch);
        if !found.is_empty() {
            roots.insert(guid, found);
        }
    }
    let victims = tracer.victims(&roots);
    let mut trees = Vec::new();
    for (guid, roots) in roots {
        let victims = victims.get(&guid).map_or(&[][..], Vec::as_slice);
        trees.extend(roots.into_iter().filter_map(|root| tracer.tree(root, victims)));
    }
    trees.sort_by_key(|tree| (Reverse(tree.victims.len()), tree.root));
    Traced { trees, remark: tracer.remark() }
}

impl Tracer<'_> {
    fn limit(&self, threshold: &'static Threshold) -> f64 {
        self.given.limits.get(threshold)
    }

    fn is_waiting(&self, sender: &Sender<'_>) -> bool {
        let is_enough = match self.load.waiting_share(sender) {
            Some(share) => share >= self.limit(&MIN_SHARE),
            None => sender.waiting_s >= Some(self.limit(&MIN_SECONDS)),
        };
        match sender.wait_ratio() {
            Some(ratio) => is_enough && ratio >= self.limit(&WAIT_RATIO),
            // Every port has waited at some time.
            None => is_enough && self.load.basis == Basis::Interval,
        }
    }

    fn waits_badly(&self, place: usize) -> bool {
        let sender = &self.load.senders[place];
        self.waits[place]
            && (self.load.waiting_share(sender) >= Some(self.limit(&ROOT_SHARE))
                || sender.wait_ratio() >= Some(self.limit(&ROOT_RATIO)))
    }

    fn is_full(&self, place: usize) -> bool {
        let sending = self.load.sending_share(&self.load.senders[place]);
        !self.waits[place] && sending >= Some(self.limit(&FULL_SHARE))
    }

    fn roots_at(&self, switch: &Switch) -> Vec<Root> {
        let senders = &self.load.senders;
        let mut roots = Vec::new();
        let root = |sender, cause| Root { sender, also_full: Vec::new(), cause };
        for &output in switch.outputs.iter().filter(|&&output| self.waits_badly(output)) {
            match switch_of(senders[output].feeds) {
                None => roots.push(root(output, Cause::SlowReceiver)),
                Some(next) if self.is_dead_end(&self.load.switches[&next]) => {
                    roots.push(root(output, Cause::Unknown))
                }
                Some(_) => {}
            }
        }
        let mut full_trunks = Vec::new();
        for output in self.bottlenecks(switch) {
            if self.is_slower_than_its_inputs(output, switch) {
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

    /// The outputs that can take no more, at a switch whose inputs wait.
    fn bottlenecks(&self, switch: &Switch) -> Vec<usize> {
        if !switch.inputs.iter().any(|&input| self.waits[input]) {
            return Vec::new();
        }
        let passes_it_on = switch.outputs.iter().any(|&output| self.waits[output]);
        let mut found = Vec::new();
        for &output in &switch.outputs {
            let is_slow = self.is_slower_than_its_inputs(output, switch);
            let is_found = match self.load.sending_share(&self.load.senders[output]) {
                Some(_) => self.is_full(output),
                // Nothing shows how full it is, so it is suspect only where nothing else is.
                None => is_slow && !passes_it_on && self.is_busiest(output, switch),
            };
            if is_found {
                found.push(output);
            }
        }
        found
    }

    /// Whether it has half the rate, or less, of a link that waits on its switch.
    fn is_slower_than_its_inputs(&self, output: usize, switch: &Switch) -> bool {
        let rate = |place: usize| self.load.senders[place].port.wire.sending_gbps();
        let Some(own) = rate(output) else { return false };
        switch.inputs.iter().any(|&input| self.waits[input] && rate(input) >= Some(2.0 * own))
    }

    /// Whether no other output is known to have sent for longer.
    fn is_busiest(&self, output: usize, switch: &Switch) -> bool {
        let sending = |place: usize| self.load.senders[place].sending_s;
        sending(output).is_none()
            || switch.outputs.iter().all(|&other| sending(other) <= sending(output))
    }

    /// Whether all the switch's outputs were read, and none of them is held up.
    fn is_dead_end(&self, switch: &Switch) -> bool {
        let is_free = |&output: &usize| {
            let sender = &self.load.senders[output];
            !self.waits[output] && sender.waiting_s.is_some() && !sender.is_stuck
        };
        switch.outputs.iter().all(is_free) && self.bottlenecks(switch).is_empty()
    }

    /// For each switch with a root, the waiting ports that are nearer to it than to any other.
    fn victims(&self, roots: &FxHashMap<Guid, Vec<Root>>) -> FxHashMap<Guid, Vec<usize>> {
        let mut is_root = vec![false; self.waits.len()];
        for root in roots.values().flatten() {
            is_root[root.sender] = true;
        }
        // For each switch that has been reached, the root's switch that it was reached from.
        let mut owners: FxHashMap<Guid, Guid> = roots.keys().map(|&guid| (guid, guid)).collect();
        let mut queue: VecDeque<_> = roots.keys().copied().sorted().collect();
        let mut victims: FxHashMap<Guid, Vec<usize>> = FxHashMap::default();
        while let Some(guid) = queue.pop_front() {
            let owner = owners[&guid];
            for &input in &self.load.switches[&guid].inputs {
                if !self.waits[input] || is_root[input] {
                    continue;
                }
                victims.entry(owner).or_default().push(input);
                if let Some(upstream) = switch_of(self.load.senders[input].port)
                    && !owners.contains_key(&upstream)
                {
                    owners.insert(upstream, owner);
                    queue.push_back(upstream);
                }
            }
        }
        victims
    }

    fn tree(&self, root: Root, victims: &[usize]) -> Option<Tree> {
        let enough = match root.cause {
            Cause::SlowReceiver | Cause::SlowLink => 1,
            Cause::FullLink | Cause::Unknown => MIN_VICTIMS,
        };
        if victims.len() < enough {
            return None;
        }
        let ids =
            |places: &[usize]| places.iter().map(|&place| self.load.senders[place].id).collect();
        Some(Tree {
            root: self.load.senders[root.sender].id,
            also_full: ids(&root.also_full),
            cause: root.cause,
            victims: ids(victims),
            sign: self.sign(&root, victims.len()),
        })
    }

    fn sign(&self, root: &Root, victims: usize) -> Sign {
        let sender = &self.load.senders[root.sender];
        let basis = self.load.basis;
        let behind = format!(
            "{} {} behind it",
            plural(victims, "port"),
            if victims == 1 { "waits" } else { "wait" }
        );
        let message = format!(
            "{}. {behind}. That the waiting starts here is an inference from the counters.",
            self.figures(root, sender)
        );
        let next_step = match root.cause {
            Cause::SlowReceiver => {
                "Look at the receiving host: its PCIe link, its memory load, and whether a process has stopped reading. Do not drain the hosts that wait."
            }
            Cause::SlowLink => {
                "Bring this link up to the rate of the others, or send less over it. Do not drain the hosts that wait."
            }
            Cause::FullLink => {
                "Nothing is broken: find the jobs that send over this link, and spread them out or add links. Do not drain the hosts that wait."
            }
            Cause::Unknown => {
                "Sweep twice over a shorter time, since bursts vanish in a mean, and read the log of the switch that it feeds. Do not drain the hosts that wait."
            }
        };
        let advice = match basis {
            Basis::Interval => next_step.to_owned(),
            Basis::Total => format!(
                "These are totals, so compare two sweeps to see if it still happens. If so: {next_step}"
            ),
        };
        let role = if self.given.subnet.now.is_omni_path {
            Role::CreditWait
        } else {
            Role::CreditWaitTicks
        };
        let counter = sender.port.readings.iter().find(|reading| reading.counter.plays(role));
        let flag = Flag {
            kind: FindingKind::CongestionRoot,
            severity: if basis == Basis::Interval { Severity::Warning } else { Severity::Note },
            cited: Cited::Readings(counter.as_slice()),
            message,
            advice: Some(&advice),
        };
        let gist = format!("{behind}; do not drain {}", if victims == 1 { "it" } else { "them" });
        let mut sign = self.given.sign(CHECK.name, basis, flag, gist);
        sign.receivers = Receivers::One(1 - sender.id.end);
        if root.cause == Cause::SlowReceiver {
            sign.finding.blame = Blame::Host;
        }
        sign
    }

    fn figures(&self, root: &Root, sender: &Sender<'_>) -> String {
        let (label, far) = (sender.port.label(), sender.feeds.label());
        let span = self.given.span();
        if matches!(root.cause, Cause::SlowReceiver | Cause::Unknown) {
            return match (self.load.waiting_share(sender), sender.wait_ratio()) {
                (Some(share), _) => format!(
                    "{label} waited on {far} for {} of the time {span}",
                    percent(share.min(1.0))
                ),
                (None, ratio) => format!(
                    "{label} waited on {far} for {} of its time with data to send",
                    percent(ratio.unwrap_or(0.0))
                ),
            };
        }
        let rate =
            sender.port.wire.rate_gbps().map(|gbps| format!(" at {gbps} Gb/s")).unwrap_or_default();
        let mut text = match self.load.sending_share(sender) {
            Some(share) => format!(
                "{label} sent to {far}{rate} for {} of the time {span}",
                percent(share.min(1.0))
            ),
            None => format!("{label} sends to {far}{rate}, and faster links wait on its switch"),
        };
        if !root.also_full.is_empty() {
            let numbers =
                root.also_full.iter().map(|&place| self.load.senders[place].port.id.number);
            text += &format!("; the switch's other full ports are {}", numbers.sorted().join(", "));
        }
        text
    }

    fn remark(&self) -> Option<String> {
        let senders = &self.load.senders;
        let has = |is_known: fn(&Sender<'_>) -> bool| senders.iter().any(is_known);
        let stuck = senders.iter().filter(|sender| sender.is_stuck).count();
        if stuck > 0 {
            let ports = plural(stuck, "port");
            return Some(format!(
                "congestion was not traced through {ports} whose count of waiting is full"
            ));
        }
        if !has(|sender| sender.waiting_s.is_some()) {
            return None;
        }
        if !has(|sender| sender.sending_s.is_some()) {
            return Some(
                "congestion cannot be traced well without traffic: add `ibqueryerrors --counters`"
                    .into(),
            );
        }
        if self.load.basis == Basis::Interval && self.load.seconds.is_none() {
            return Some(
                "nothing says how long the interval was, so links that are full cannot be told"
                    .into(),
            );
        }
        None
    }
}
