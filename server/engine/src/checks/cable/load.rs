//! How much each port of a fabric sent and waited, and which ports feed which switch.

use rustc_hash::FxHashMap;

use crate::catalog::Role;
use crate::model::{Guid, SweptPort};
use crate::window::{Basis, CableView, Count, End};

const FLIT_BYTES: f64 = 8.0;
/// InfiniBand counts data in words of this size.
const WORD_BYTES: f64 = 4.0;
/// A link whose rate is not known is taken for EDR or OPA100.
const USUAL_GBPS: f64 = 100.0;

/// Indexes of a cable, and of one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct EndId {
    pub(crate) cable: usize,
    pub(crate) end: usize,
}

/// What one tick of InfiniBand's wait could have sent.
#[derive(Clone, Copy)]
pub(super) struct TickBytes {
    pub(super) at_switch: f64,
    pub(super) at_adapter: f64,
}

/// A port's count of waiting.
#[derive(Clone, Copy)]
struct Wait<'a> {
    count: Count<'a>,
    /// What one count could have sent.
    bytes: f64,
}

/// One direction of a cable.
pub(super) struct Sender<'a> {
    pub(super) id: EndId,
    pub(super) port: &'a SweptPort,
    pub(super) feeds: &'a SweptPort,
    /// The time with data and no credit, in seconds.
    pub(super) waiting_s: Option<f64>,
    /// The time that its data took to send.
    pub(super) sending_s: Option<f64>,
    /// Its count of waiting is full, so it may wait any amount.
    pub(super) is_stuck: bool,
}

pub(super) struct Load<'a> {
    pub(super) basis: Basis,
    pub(super) seconds: Option<f64>,
    pub(super) senders: Vec<Sender<'a>>,
    pub(super) switches: FxHashMap<Guid, Switch>,
}

/// Indexes into the senders.
#[derive(Default)]
pub(super) struct Switch {
    pub(super) inputs: Vec<usize>,
    pub(super) outputs: Vec<usize>,
}

impl<'a> Load<'a> {
    pub(super) fn of(
        cables: &[CableView<'a>],
        seconds: Option<f64>,
        tick_bytes: TickBytes,
    ) -> Self {
        let linked = || {
            cables.iter().enumerate().filter(|(_, cable)| cable.is_up() && cable.ends.len() == 2)
        };
        let mut ends = linked().flat_map(|(_, cable)| &cable.ends);
        let has_changes = ends
            .any(|end| wait_of(end, tick_bytes).is_some_and(|wait| wait.count.change.is_some()));
        let basis = if has_changes { Basis::Interval } else { Basis::Total };
        let seconds = if has_changes { seconds } else { None };
        let mut load = Self { basis, seconds, senders: Vec::new(), switches: FxHashMap::default() };
        for (cable, view) in linked() {
            for end in 0..2 {
                let (id, feeds) = (EndId { cable, end }, view.ends[1 - end].port);
                load.add(id, &view.ends[end], feeds, tick_bytes);
            }
        }
        load
    }

    fn add(&mut self, id: EndId, end: &End<'a>, feeds: &'a SweptPort, tick_bytes: TickBytes) {
        let bytes_a_second = end.port.wire.sending_gbps().unwrap_or(USUAL_GBPS) * 1e9 / 8.0;
        let amount = |count: Count<'_>| match self.basis {
            // A count that has started again covers less time than the others.
            _ if count.has_fallen => None,
            Basis::Interval => count.change.map(|change| change as f64),
            Basis::Total if count.is_stuck() => None,
            Basis::Total => Some(count.total.count()),
        };
        let seconds = |count, bytes_each: f64| Some(amount(count)? * bytes_each / bytes_a_second);
        let wait = wait_of(end, tick_bytes);
        // Omni-Path, which alone has this count of waiting, counts its data in flits too.
        let data_bytes =
            if end.count(Role::CreditWait).is_some() { FLIT_BYTES } else { WORD_BYTES };
        let sent = end.count(Role::DataSent).filter(|count| !count.is_stuck());
        let sender = Sender {
            id,
            port: end.port,
            feeds,
            waiting_s: wait.and_then(|wait| seconds(wait.count, wait.bytes)),
            sending_s: sent.and_then(|count| seconds(count, data_bytes)),
            is_stuck: wait.is_some_and(|wait| wait.count.is_stuck()),
        };
        let place = self.senders.len();
        if let Some(guid) = switch_of(end.port) {
            self.switches.entry(guid).or_default().outputs.push(place);
        }
        if let Some(guid) = switch_of(feeds) {
            self.switches.entry(guid).or_default().inputs.push(place);
        }
        self.senders.push(sender);
    }

    /// The share of the interval for which the port waited.
    pub(super) fn waiting_share(&self, sender: &Sender<'_>) -> Option<f64> {
        Some(sender.waiting_s? / self.seconds?)
    }

    /// The share of the interval for which it sent.
    pub(super) fn sending_share(&self, sender: &Sender<'_>) -> Option<f64> {
        Some(sender.sending_s? / self.seconds?)
    }
}

impl Sender<'_> {
    /// Time waiting, over time waiting or sending.
    pub(super) fn wait_ratio(&self) -> Option<f64> {
        let (waiting, sending) = (self.waiting_s?, self.sending_s?);
        Some(if waiting > 0.0 { waiting / (waiting + sending) } else { 0.0 })
    }
}

fn wait_of<'a>(end: &End<'a>, tick_bytes: TickBytes) -> Option<Wait<'a>> {
    if let Some(flit_times) = end.count(Role::CreditWait) {
        return Some(Wait { count: flit_times, bytes: FLIT_BYTES });
    }
    let bytes = if end.port.is_switch() { tick_bytes.at_switch } else { tick_bytes.at_adapter };
    Some(Wait { count: end.count(Role::CreditWaitTicks)?, bytes })
}

pub(super) fn switch_of(port: &SweptPort) -> Option<Guid> {
    if port.is_switch() { port.id.guid() } else { None }
}
