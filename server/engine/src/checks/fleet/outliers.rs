//! Ranks ports against their peers, and picks out those that stand far above them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use hfilens_base::text::{count, duration, plural, ratio, significant};
use itertools::Itertools;

use super::measures::{MEASURES, Measure, Measured};
use super::peer::{Peer, median};
use super::thresholds::{FALSE_ALARM_CHANCE, MIN_PEERS, MIN_SPREAD, MIN_Z, SERIOUS_SECONDS};
use crate::catalog::Hardware;
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;
use crate::checks::port::Flow;
use crate::model::{Quality, Reading};
use crate::window::Basis;

/// Turns a median absolute deviation into the standard deviation of a normal distribution.
const MAD_TO_SIGMA: f64 = 1.4826;
const TOP_LENGTH: usize = 5;

/// Ports that can fairly be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likeness {
    pub(crate) hardware: Hardware,
    pub(crate) flow: Flow,
    pub(crate) basis: Basis,
    /// ConnectX spans many generations, which its link rate stands for. It is kept in tenths of a
    /// Gb/s, so that tools that print 54.5 and 54.545 agree.
    rate_tenths: Option<u32>,
    pub(crate) is_ethernet: bool,
}

impl Likeness {
    fn of(peer: &Peer<'_>) -> Self {
        let rate_gbps = if peer.hardware.is_omni_path() { None } else { peer.link.rate_gbps };
        Self {
            hardware: peer.hardware,
            flow: peer.flow,
            basis: peer.basis,
            rate_tenths: rate_gbps.map(|gbps| (gbps * 10.0).round() as u32),
            is_ethernet: peer.link.is_ethernet,
        }
    }

    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        Some(f64::from(self.rate_tenths?) / 10.0)
    }
}

/// One measure over one group of like ports.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) measure: &'static Measure,
    pub(crate) likeness: Likeness,
    /// Lowest rate first.
    pub(crate) members: Vec<Member>,
    pub(crate) median: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    /// An index into the peers.
    pub(crate) peer: usize,
    /// By its host's limits, the group is large enough for it to stand out in.
    pub(crate) has_enough_peers: bool,
    pub(crate) measured: Measured,
}

/// A port's standing in its group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) peer: usize,
    pub(crate) measured: Measured,
    pub(crate) likeness: Likeness,
    pub(crate) median: f64,
    pub(crate) group_size: usize,
}

/// In the order of the measures.
pub(crate) fn groups(peers: &[Peer<'_>]) -> Vec<Group> {
    let mut by_measure = MEASURES.each_ref().map(|_| BTreeMap::<Likeness, Vec<Member>>::new());
    for (index, peer) in peers.iter().enumerate() {
        let likeness = Likeness::of(peer);
        for &measured in peer.measures {
            let members = by_measure[measured.measure.place()].entry(likeness).or_default();
            members.push(Member { peer: index, has_enough_peers: false, measured });
        }
    }

    let mut groups = Vec::new();
    for (measure, by_likeness) in MEASURES.iter().zip(by_measure) {
        for (likeness, mut members) in by_likeness {
            let size = members.len() as f64;
            for member in &mut members {
                member.has_enough_peers = size >= peers[member.peer].limits.get(&MIN_PEERS);
            }
            members.sort_by(|a, b| a.measured.rate.total_cmp(&b.measured.rate));
            let median = median(members.iter().map(|member| member.measured.rate)).unwrap_or(0.0);
            groups.push(Group { measure, likeness, members, median });
        }
    }
    groups
}

impl Group {
    pub(crate) fn outliers(&self, peers: &[Peer<'_>]) -> Vec<Place> {
        let size = self.members.len() as f64;
        // Rates span many powers of ten, so the distance is taken between their logarithms. The
        // floor keeps a zero from being infinitely far away.
        let log_of = |member: &Member| {
            let least = peers[member.peer].limits.get(&self.measure.min_rate);
            let floor = least.min(self.measure.min_rate.default).max(1e-30) / 10.0;
            member.measured.rate.max(floor).log10()
        };
        let logs: Vec<_> = self.members.iter().map(log_of).collect();
        let middle = median(logs.iter().copied()).unwrap_or(0.0);
        let deviation = median(logs.iter().map(|log| (log - middle).abs())).unwrap_or(0.0);

        let mut outliers = Vec::new();
        for (member, log) in self.members.iter().zip(logs) {
            let limits = peers[member.peer].limits;
            let is_material = member.measured.count >= limits.get(&self.measure.min_count)
                && member.measured.rate >= limits.get(&self.measure.min_rate);
            if !is_material || !member.has_enough_peers {
                continue;
            }
            let z = (log - middle) / (MAD_TO_SIGMA * deviation).max(limits.get(&MIN_SPREAD));
            let chance_of_higher = 0.5 * libm::erfc(z / std::f64::consts::SQRT_2);
            if z >= limits.get(&MIN_Z) && chance_of_higher <= limits.get(&FALSE_ALARM_CHANCE) / size
            {
                outliers.push(self.place_of(member));
            }
        }
        outliers
    }

    fn place_of(&self, member: &Member) -> Place {
        Place {
            peer: member.peer,
            measured: member.measured,
            likeness: self.likeness,
            median: self.median,
            group_size: self.members.len(),
        }
    }
}

/// The ports with the most impact among the groups of one measure. The outlier rule alone would
/// miss the heaviest waiters.
pub(crate) fn top(groups: &[Group]) -> Vec<Place> {
    let mut counted = Vec::new();
    for group in groups {
        let members = group.members.iter().filter(|member| member.measured.count > 0.0);
        counted.extend(
            members.map(|member| group.place_of(member)).k_largest_by(TOP_LENGTH, by_impact),
        );
    }
    counted.into_iter().k_largest_by(TOP_LENGTH, by_impact).collect()
}

fn by_impact(a: &Place, b: &Place) -> Ordering {
    let seconds = |place: &Place| place.measured.seconds.unwrap_or(0.0);
    // A change is never outranked by a total, which covers far more time.
    (a.likeness.basis.cmp(&b.likeness.basis))
        .then(seconds(a).total_cmp(&seconds(b)))
        .then(a.measured.count.total_cmp(&b.measured.count))
        .then(a.measured.rate.total_cmp(&b.measured.rate))
        .then(b.peer.cmp(&a.peer))
}

impl Place {
    /// What it cost: time for a wait, or else the count.
    pub(crate) fn impact(&self) -> String {
        match self.measured.seconds {
            Some(seconds) => duration(seconds),
            None => count(self.measured.count),
        }
    }

    /// Such as `12×` followed by `of_what`, where there is a median to divide by.
    pub(crate) fn against_peers(&self, of_what: &str) -> String {
        if self.group_size == 1 {
            "no peers".into()
        } else if self.median == 0.0 {
            "median 0".into()
        } else {
            format!("{}×{of_what}", significant(self.measured.rate / self.median))
        }
    }

    pub(crate) fn describe(&self) -> String {
        let Measured { measure, rate, .. } = self.measured;
        format!(
            "{} is {} {} ({} in all); {} among {}",
            measure.counter,
            ratio(rate),
            measure.per.label(),
            self.impact(),
            self.against_peers(" the median"),
            plural(self.group_size, "like port")
        )
    }

    /// The finding of an outlier. Its severity goes by impact, not by distance from the peers: a
    /// port can be far out and still lose next to nothing.
    pub(crate) fn finding(&self, peer: &Peer<'_>) -> Finding {
        let Measured { measure, count, rate, seconds } = self.measured;
        let is_long = seconds.is_none_or(|seconds| seconds >= peer.limits.get(&SERIOUS_SECONDS));
        let is_serious = is_long && rate >= peer.limits.get(&measure.serious_rate);
        let advice = match peer.basis {
            Basis::Interval if is_serious => {
                "See `hfilens explain` for the counter, and look at what sets this node apart: its job, cable and switch."
            }
            Basis::Total if is_serious => {
                "Compare two snapshots to see whether it is current; then see `hfilens explain` for the counter, and look at what sets this node apart: its job, cable and switch."
            }
            Basis::Interval => {
                "The cost is small so far. Compare again later to see whether it grows."
            }
            Basis::Total => {
                "The cost is small so far. Compare two snapshots to see whether it is current."
            }
        };
        let counter = peer.catalog.resolve(measure.counter).into();
        let reading = Reading { counter: &counter, raw: count as u64, quality: Quality::Exact };
        let flag = Flag {
            kind: FindingKind::Outlier,
            severity: if is_serious { Severity::Warning } else { Severity::Note },
            cited: Cited::Readings(&[reading]),
            message: format!("{}.", self.describe()),
            advice: Some(advice),
        };
        flag.into_finding(measure.check, peer.basis, peer.catalog)
    }
}
