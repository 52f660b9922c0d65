//! (26) Where a fabric's waiting starts.

use std::cmp::Reverse;

use hfilens_base::text::{percent, plural};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::load::{EndId, Load, Sender, TickBytes};
use super::roots::{self, Cause, Root, Waiting};
use super::sign::{Circumstances, Receivers, Sign};
use super::victims;
use crate::catalog::{Blame, CheckName, Hardware, Role};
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
    measures: "Each port's time waiting for credit, against its time sending. Waiting is followed from switch to switch, to a port that waits on a host or to the busiest output of a switch whose inputs wait. That link is the root, and the ports that wait upstream of it are its victims. Routes are not used. On totals a root is only a note, since they do not say when the waiting was.",
    matters: "When twenty hosts wait, one link is the cause, and draining those that wait mends nothing. The root is an inference from counters, and can be wrong, above all on a fabric that is busy throughout. It has been tried only on simulated traffic, never on a real congested fabric.",
    action: "Look at the root, and leave the victims alone. Each finding has its own advice.",
    source: "Omni-Path counts waiting in flit times. InfiniBand's tick is 8 bytes on Quantum, and more on older switches, where waiting is then underrated.",
    thresholds: &[
        &roots::WAIT_RATIO,
        &roots::MIN_SHARE,
        &roots::MIN_SECONDS,
        &roots::ROOT_SHARE,
        &roots::ROOT_RATIO,
        &roots::FULL_SHARE,
        &TICK_BYTES,
    ],
    ..OF_CABLES
};

static TICK_BYTES: Threshold = Threshold::ours(
    "switch-tick-bytes",
    8.0,
    "InfiniBand: bytes not sent in one tick of a switch's PortXmitWait. For adapters, set `tick-bytes`.",
);

/// One port that waits behind a busy link is only a sender that is faster than the link.
const MIN_VICTIMS: usize = 2;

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
    pub(crate) remarks: Vec<String>,
}

struct Tracer<'a> {
    waiting: Waiting<'a>,
    given: &'a Circumstances<'a>,
}

/// `adapter_tick_bytes` is what one tick of an InfiniBand adapter's wait could have sent, if the
/// user says.
pub(crate) fn trace<'a>(
    cables: &[CableView<'a>],
    given: &'a Circumstances<'a>,
    adapter_tick_bytes: Option<f64>,
) -> Traced {
    let usual = given.subnet.catalog.profile(Hardware::ConnectX).tick_bytes;
    let at_adapter = adapter_tick_bytes.or(usual).unwrap_or(1.0);
    let ticks = TickBytes { at_switch: given.limits.get(&TICK_BYTES), at_adapter };
    let waiting = Waiting::new(Load::of(cables, given.seconds, ticks), given.limits);
    let mut roots: FxHashMap<Guid, Vec<Root>> = FxHashMap::default();
    for (&guid, switch) in &waiting.load.switches {
        let found = waiting.roots_at(switch);
        if !found.is_empty() {
            roots.insert(guid, found);
        }
    }
    let victims = victims::of(&roots, &waiting);

    let tracer = Tracer { waiting, given };
    let mut trees = Vec::new();
    for (guid, roots) in roots {
        let victims = victims.get(&guid).map_or(&[][..], Vec::as_slice);
        trees.extend(roots.into_iter().filter_map(|root| tracer.tree(root, victims)));
    }
    trees.sort_by_key(|tree| (Reverse(tree.victims.len()), tree.root));
    let mut remarks = Vec::from_iter(tracer.remark_on_input());
    remarks.extend(tracer.remark_on_the_rest(&trees));
    Traced { trees, remarks }
}

impl Tracer<'_> {
    fn tree(&self, root: Root, victims: &[usize]) -> Option<Tree> {
        let enough = match root.cause {
            Cause::SlowReceiver | Cause::SlowLink => 1,
            Cause::FullLink | Cause::Unknown => MIN_VICTIMS,
        };
        if victims.len() < enough {
            return None;
        }
        let ids = |places: &[usize]| {
            places.iter().map(|&place| self.waiting.load.senders[place].id).collect()
        };
        Some(Tree {
            root: self.waiting.load.senders[root.sender].id,
            also_full: ids(&root.also_full),
            cause: root.cause,
            victims: ids(victims),
            sign: self.sign(&root, victims.len()),
        })
    }

    fn sign(&self, root: &Root, victims: usize) -> Sign {
        let sender = &self.waiting.load.senders[root.sender];
        let basis = self.waiting.load.basis;
        let behind = format!(
            "{} {} behind it",
            plural(victims, "port"),
            if victims == 1 { "waits" } else { "wait" }
        );
        let figures = match root.cause {
            Cause::SlowReceiver | Cause::Unknown => self.figures_of_waiting(sender),
            Cause::SlowLink | Cause::FullLink => self.figures_of_sending(root, sender),
        };
        let message = format!(
            "{figures}. {behind}. That the waiting starts here is an inference from the counters."
        );
        let next_step = next_step(root.cause);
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

    /// For a root that is held up.
    fn figures_of_waiting(&self, sender: &Sender<'_>) -> String {
        let (label, far) = (sender.port.label(), sender.feeds.label());
        match self.waiting.load.waiting_share(sender) {
            Some(share) => {
                let (share, span) = (percent(share.min(1.0)), self.given.span());
                format!("{label} waited on {far} for {share} of the time {span}")
            }
            None => {
                let ratio = percent(sender.wait_ratio().unwrap_or(0.0));
                format!("{label} waited on {far} for {ratio} of its time with data to send")
            }
        }
    }

    /// For a root that is busy.
    fn figures_of_sending(&self, root: &Root, sender: &Sender<'_>) -> String {
        let (label, far) = (sender.port.label(), sender.feeds.label());
        let span = self.given.span();
        let rate =
            sender.port.wire.rate_gbps().map(|gbps| format!(" at {gbps} Gb/s")).unwrap_or_default();
        let mut text = match self.waiting.load.sending_share(sender) {
            Some(share) => format!(
                "{label} sent to {far}{rate} for {} of the time {span}",
                percent(share.min(1.0))
            ),
            None => format!("{label} sends to {far}{rate}, and faster links wait on its switch"),
        };
        if !root.also_full.is_empty() {
            let numbers =
                root.also_full.iter().map(|&place| self.waiting.load.senders[place].port.id.number);
            text += &format!("; as busy are its ports {}", numbers.sorted().join(", "));
        }
        text
    }

    /// Bad waiting for which no root was found must not pass for none.
    fn remark_on_the_rest(&self, trees: &[Tree]) -> Option<String> {
        let explained: FxHashSet<_> =
            trees.iter().flat_map(|tree| tree.victims.iter().chain([&tree.root])).collect();
        let mut rest = Vec::new();
        for (place, sender) in self.waiting.load.senders.iter().enumerate() {
            if self.waiting.waits_badly(place) && !explained.contains(&sender.id) {
                rest.push(sender);
            }
        }
        let waited = |sender: &Sender<'_>| sender.waiting_s.unwrap_or(0.0);
        let worst = rest.iter().max_by(|a, b| waited(a).total_cmp(&waited(b)))?;
        Some(format!(
            "no root was found for the waiting of {}, of which {} waits longest; compare two sweeps \
             a short time apart, while it happens",
            plural(rest.len(), "port"),
            worst.port.label()
        ))
    }

    fn remark_on_input(&self) -> Option<String> {
        let senders = &self.waiting.load.senders;
        let stuck = senders.iter().filter(|sender| sender.is_stuck).count();
        if stuck > 0 {
            let ports = plural(stuck, "port");
            return Some(format!(
                "congestion was not traced through {ports} whose count of waiting is full"
            ));
        }
        if senders.iter().all(|sender| sender.waiting_s.is_none()) {
            return None;
        }
        if senders.iter().all(|sender| sender.sending_s.is_none()) {
            return Some(
                "congestion cannot be traced well without traffic: add `ibqueryerrors --counters`"
                    .into(),
            );
        }
        if self.waiting.load.basis == Basis::Interval && self.waiting.load.seconds.is_none() {
            return Some(
                "nothing says how long the interval was, so links that are full cannot be told"
                    .into(),
            );
        }
        None
    }
}

fn next_step(cause: Cause) -> &'static str {
    match cause {
        Cause::SlowReceiver => {
            "Look at the receiving host: its PCIe link, its memory load, and whether a process has stopped reading. Do not drain the hosts that wait."
        }
        Cause::SlowLink => {
            "Bring this link up to the rate of the others, or send less over it. Do not drain the hosts that wait."
        }
        Cause::FullLink => {
            "More is aimed at this link than it can carry, at least in bursts. Find the jobs that send over it, and spread them out or add links. Do not drain the hosts that wait."
        }
        Cause::Unknown => {
            "Sweep twice over a shorter time, since bursts vanish in a mean, and read the log of the switch that it feeds. Do not drain the hosts that wait."
        }
    }
}
