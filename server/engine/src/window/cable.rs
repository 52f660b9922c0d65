//! A cable over a span of time: its two ends, and what has become of it.

use rustc_hash::FxHashSet;

use super::metrics::Metrics;
use super::traffic::{GIGABITS_PER_BYTE, per};
use crate::catalog::Role;
use crate::model::{Quality, Reading, Subnet, Survey, SweptPort};

#[derive(Clone)]
pub(crate) struct CableView<'a> {
    /// A switch's first. Only one where the far end is not known.
    pub(crate) ends: Vec<End<'a>>,
    pub(crate) fate: Fate<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct End<'a> {
    /// For a cable that is gone, the port as it was.
    pub(crate) port: &'a SweptPort,
    pub(crate) earlier: Option<&'a SweptPort>,
}

#[derive(Clone, Copy)]
pub(crate) enum Fate<'a> {
    /// It joins the same two ports as before.
    Stayed,
    /// There is nothing to compare it with.
    Unknown,
    /// The end with this index was cabled to another port.
    Moved {
        end: usize,
        from: &'a SweptPort,
    },
    /// The node at the other end has been swapped for another.
    Replaced {
        end: usize,
        from: &'a SweptPort,
    },
    Gone,
    /// It is one port without a link: no cable, unless something shows that it should have one.
    Down,
}

/// One counter at one end.
#[derive(Clone, Copy)]
pub(crate) struct Count<'a> {
    pub(crate) total: Reading<'a>,
    /// At least this many since the earlier sweep; `None` if that cannot be known.
    pub(crate) change: Option<u64>,
    /// It was set back in between.
    pub(crate) has_fallen: bool,
}

impl<'a> End<'a> {
    pub(crate) fn count(&self, role: Role) -> Option<Count<'a>> {
        let before = self.earlier.and_then(|earlier| playing(earlier, role));
        Some(Count::between(before, playing(self.port, role)?))
    }

    /// The same for a counter of this name in the catalogue.
    pub(crate) fn count_of(&self, name: &str) -> Option<Count<'a>> {
        let readable = |port: &'a SweptPort| port.readings.get(name).filter(Reading::is_readable);
        Some(Count::between(self.earlier.and_then(readable), readable(self.port)?))
    }

    /// Whether the counters that show a bad signal were read here.
    pub(crate) fn has_error_counts(&self) -> bool {
        let has = |role| playing(self.port, role).is_some();
        has(Role::SymbolErrors) && has(Role::MalformedPackets)
            || has(Role::Replays) && has(Role::ReceiveErrors)
    }

    /// Whether it has counted a link drop or a bad signal, at any time.
    pub(crate) fn has_had_trouble(&self) -> bool {
        let roles =
            [Role::LinkDrops, Role::SymbolErrors, Role::MalformedPackets, Role::ReceiveErrors];
        roles.iter().any(|&role| playing(self.port, role).is_some_and(|total| total.raw > 0))
    }

    /// Its traffic: the changes where it has an earlier sweep's counters, or else the totals.
    /// `tick_bytes` is the user's own size of an InfiniBand adapter's tick.
    pub(crate) fn metrics(
        &self,
        subnet: &Subnet,
        seconds: Option<f64>,
        tick_bytes: Option<f64>,
    ) -> Metrics {
        let has_changes = self.earlier.is_some_and(|earlier| !earlier.readings.is_empty());
        let profile = subnet.catalog.profile(subnet.now.hardware_of(self.port));
        let amount = |role| {
            let count = self.count(role).filter(|count| !count.is_stuck() && !count.has_fallen)?;
            let amount = if has_changes { count.change? } else { count.total.raw };
            Some((amount as f64, count.total.counter.unit()))
        };
        let bytes =
            |role| amount(role).and_then(|(count, unit)| Some(count * profile.bytes_per(unit)?));
        let mut metrics = Metrics {
            tx_bytes: bytes(Role::DataSent),
            rx_bytes: bytes(Role::DataReceived),
            tx_packets: amount(Role::PacketsSent).map(|(count, _)| count),
            rx_packets: amount(Role::PacketsReceived).map(|(count, _)| count),
            ..Metrics::default()
        };
        if let (Some((waited, unit)), Some((sent, _))) =
            (amount(Role::CreditWait), amount(Role::DataSent))
        {
            let seconds_each = profile.seconds_per(unit, self.port.wire.sending_gbps());
            metrics.wait_seconds = seconds_each.map(|each| waited * each);
            metrics.wait_ratio = per(Some(waited), Some(waited + sent));
        }
        // Nobody knows when a total of ticks was last cleared, so only a change counts.
        if has_changes
            && !self.port.is_switch()
            && let Some((ticks, _)) = amount(Role::CreditWaitTicks)
        {
            let gigabits =
                tick_bytes.or(profile.tick_bytes).map(|bytes| ticks * bytes * GIGABITS_PER_BYTE);
            metrics.wait_seconds = per(gigabits, self.port.wire.sending_gbps());
        }
        if has_changes {
            let gbps =
                |bytes: Option<f64>| per(bytes.map(|bytes| bytes * GIGABITS_PER_BYTE), seconds);
            (metrics.tx_gbps, metrics.rx_gbps) = (gbps(metrics.tx_bytes), gbps(metrics.rx_bytes));
            metrics.elapsed_seconds = seconds;
        }
        metrics
    }
}

impl<'a> Count<'a> {
    fn between(before: Option<Reading<'_>>, total: Reading<'a>) -> Self {
        let Some(before) = before else { return Self { total, change: None, has_fallen: false } };
        let has_fallen = total.raw < before.raw;
        let change = match before.quality {
            // All that it has now came after the clear or the reboot.
            _ if has_fallen => Some(total.raw),
            Quality::Saturated => None,
            _ => Some(total.raw - before.raw),
        };
        Self { total, change, has_fallen }
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.total.quality == Quality::Saturated
    }
}

fn playing(port: &SweptPort, role: Role) -> Option<Reading<'_>> {
    port.readings.iter().find(|reading| reading.counter.plays(role) && reading.is_readable())
}

impl<'a> CableView<'a> {
    /// Each cable once, then those that are gone, then the ports with no known far end.
    pub(crate) fn all(subnet: &'a Subnet) -> Vec<Self> {
        let (now, before) = (&subnet.now, subnet.before.as_ref());
        let end = |port: &'a SweptPort| End {
            port,
            earlier: before.and_then(|before| same_in(before, port)),
        };
        let mut views = Vec::with_capacity(now.ports.len() / 2);
        for pair in pairs(now) {
            let ends = pair.map(end).to_vec();
            let fate = before.map_or(Fate::Unknown, |before| fate(&ends, Change { before, now }));
            views.push(Self { ends, fate });
        }

        let mut bereft = FxHashSet::default();
        let gone =
            |before| pairs(before).filter(move |&pair| is_gone(pair, Change { before, now }));
        for pair in before.into_iter().flat_map(gone) {
            bereft.extend(pair.iter().filter_map(|port| now.find(&port.id)));
            let ends = pair.map(|port| End { port, earlier: None }).to_vec();
            views.push(Self { ends, fate: Fate::Gone });
        }

        for (place, port) in now.ports.iter().enumerate() {
            if port.far.is_none() && !port.names.is_internal && !bereft.contains(&place) {
                // An adapter that a topology lacks has errors to list only if it has come up since.
                let is_unlinked =
                    now.has_whole_topology && port.is_switch() && port.wire.state.is_none();
                let fate =
                    if port.wire.is_down() || is_unlinked { Fate::Down } else { Fate::Unknown };
                views.push(Self { ends: vec![end(port)], fate });
            }
        }
        views
    }

    /// The index of its end at a host, if it has one.
    pub(crate) fn adapter_end(&self) -> Option<usize> {
        self.ends.iter().position(|end| !end.port.is_switch())
    }

    /// In its slower direction.
    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        self.ends.iter().filter_map(|end| end.port.wire.rate_gbps()).min_by(f64::total_cmp)
    }

    /// One clean end says nothing of what the other receives.
    pub(crate) fn has_error_counts(&self) -> bool {
        self.is_up() && self.ends.len() == 2 && self.ends.iter().all(End::has_error_counts)
    }

    pub(crate) fn is_up(&self) -> bool {
        !matches!(self.fate, Fate::Gone | Fate::Down)
    }
}

/// The two ends of each cable: a switch's first, and of two switches the first by name.
fn pairs(survey: &Survey) -> impl Iterator<Item = [&SweptPort; 2]> {
    survey.ports.iter().enumerate().filter_map(|(place, port)| {
        let far = &survey.ports[port.far.filter(|&far| far > place)?];
        if port.names.is_internal || far.names.is_internal {
            return None;
        }
        let mut pair = [port, far];
        pair.sort_by_key(|port| {
            (!port.is_switch(), &port.names.node, port.id.guid(), port.id.number)
        });
        Some(pair)
    })
}

fn same_in<'s>(survey: &'s Survey, port: &SweptPort) -> Option<&'s SweptPort> {
    Some(&survey.ports[survey.find(&port.id)?])
}

/// The two surveys of a comparison.
#[derive(Clone, Copy)]
struct Change<'a> {
    before: &'a Survey,
    now: &'a Survey,
}

impl Change<'_> {
    /// Whether `new` has taken the place of `old` at the same far end, as a spare part does.
    fn is_successor(self, new: &SweptPort, old: &SweptPort) -> bool {
        let (names, old_names) = (&new.names, &old.names);
        if names.node == old_names.node
            && new.id.number == old.id.number
            && !names.is_shared
            && !names.is_anonymous
        {
            return true;
        }
        // A spare has no name yet, or not the same one.
        let is_alike = match (&names.host, &old_names.host) {
            _ if new.is_switch() || old.is_switch() => {
                new.id.gear == old.id.gear && new.id.number == old.id.number
            }
            (Some(host), Some(old_host)) => host == old_host,
            _ => true,
        };
        is_alike && !self.now.has_node(&old.id) && !self.before.has_node(&new.id)
    }
}

fn fate<'a>(ends: &[End<'a>], change: Change<'a>) -> Fate<'a> {
    let mut fate = Fate::Unknown;
    for (index, end) in ends.iter().enumerate() {
        let other = ends[1 - index];
        let Some(from) = end.earlier.and_then(|earlier| change.before.far_of(earlier)) else {
            continue;
        };
        let lacks_a_guid = from.id.guid().is_none() || other.port.id.guid().is_none();
        if other.earlier.is_some_and(|earlier| std::ptr::eq(earlier, from)) {
            return Fate::Stayed;
        } else if change.is_successor(other.port, from) {
            return if lacks_a_guid { Fate::Stayed } else { Fate::Replaced { end: index, from } };
        } else if !lacks_a_guid && follows_its_cable(end.port, from, other.port) {
            fate = Fate::Moved { end: index, from };
        }
    }
    fate
}

/// A host's cable is the one in its adapter. A switch's port that gets another host has a new one.
fn follows_its_cable(port: &SweptPort, old_far: &SweptPort, new_far: &SweptPort) -> bool {
    !port.is_switch() || old_far.is_switch() && new_far.is_switch()
}

/// `pair` is of the earlier survey.
fn is_gone(pair: [&SweptPort; 2], change: Change<'_>) -> bool {
    let now = change.now;
    let mut is_known = now.has_whole_topology && pair.iter().all(|port| port.id.guid().is_some());
    for (port, old_far) in [(pair[0], pair[1]), (pair[1], pair[0])] {
        let Some(present) = same_in(now, port) else { continue };
        is_known |= present.wire.is_down();
        if let Some(far) = now.far_of(present)
            && (follows_its_cable(port, old_far, far) || change.is_successor(far, old_far))
        {
            return false;
        }
    }
    is_known
}
