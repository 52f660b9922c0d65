//! Ranks ports against their peers, and picks out those that stand far above them.

use std::collections::BTreeMap;

use hfilens_base::text::{count, duration, plural, ratio, significant};
use itertools::Itertools;
use serde::Serialize;

use super::{MIN_PEERS, MIN_Z, PortId};
use crate::analysis::{Basis, MEASURES, Measure, Measured, Report, Role, Severity, Status};
use crate::catalog::Hardware;
use crate::config::Config;

/// The least spread, in powers of ten: with the least z of 3.5, an outlier is at least ten times the median.
const MIN_SPREAD: f64 = 0.286;
/// Turns a median absolute deviation into the standard deviation of a normal distribution.
const MAD_TO_SIGMA: f64 = 1.4826;
/// The chance of any false alarm in a group, however large.
const FALSE_ALARM_CHANCE: f64 = 0.05;
const TOP_LENGTH: usize = 5;

/// A port's standing on one measure.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Ranked {
    pub(crate) host: String,
    device: Option<String>,
    port: Option<u8>,
    pub(crate) counter: &'static str,
    pub(crate) rate: f64,
    peer_median: f64,
    peers: usize,
    #[serde(skip)]
    pub(crate) id: PortId,
    #[serde(skip)]
    pub(crate) label: String,
    #[serde(skip)]
    pub(crate) measured: Measured,
}

impl Ranked {
    /// What it cost: time for a wait, or else the count.
    pub(crate) fn impact(&self) -> String {
        self.measured.seconds.map_or_else(|| count(self.measured.count), duration)
    }

    pub(crate) fn against_peers(&self) -> String {
        match self.peer_median {
            _ if self.peers == 1 => "no peers".into(),
            0.0 => "median 0".into(),
            median => format!("{}× the median", significant(self.rate / median)),
        }
    }

    pub(crate) fn describe(&self) -> String {
        let per = self.measured.measure.per.label();
        format!(
            "{} is {} {per} ({} in all); {} among {}",
            self.counter,
            ratio(self.rate),
            self.impact(),
            self.against_peers(),
            plural(self.peers, "like port")
        )
    }

    /// By impact, not by distance from the peers: a port can be far out and still lose next to nothing.
    pub(crate) fn severity(&self) -> Severity {
        let is_long = self.measured.seconds.is_none_or(|seconds| seconds >= 1.0);
        if is_long && self.rate >= self.measured.measure.serious_rate {
            Severity::Warning
        } else {
            Severity::Note
        }
    }
}

/// Ports that can fairly be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likeness {
    pub(crate) hardware: Hardware,
    pub(crate) role: Role,
    basis: Basis,
    /// ConnectX spans many generations, which its link rate stands for. 0 when it is not used.
    pub(crate) rate_gbps: u32,
    pub(crate) is_ethernet: bool,
}

/// One measure over one group of like ports.
#[derive(Debug)]
pub(crate) struct Peers {
    pub(crate) measure: &'static Measure,
    pub(crate) likeness: Likeness,
    /// Lowest rate first.
    pub(crate) members: Vec<(PortId, Measured)>,
    pub(crate) median: f64,
}

pub(super) fn peer_groups(report: &Report) -> Vec<Peers> {
    let mut groups: BTreeMap<(usize, Likeness), Vec<(PortId, Measured)>> = BTreeMap::new();
    for (id, port) in super::ports(report).filter(|(_, port)| port.status != Status::Unused) {
        let link = &port.inner.link;
        let likeness = Likeness {
            hardware: port.hardware,
            role: Role::of(&port.metrics),
            basis: port.basis,
            rate_gbps: link.rate_gbps.filter(|_| !port.hardware.is_omni_path()).unwrap_or(0.0)
                as u32,
            is_ethernet: link.is_ethernet,
        };
        for &measured in &port.inner.measures {
            let place = MEASURES
                .iter()
                .position(|measure| std::ptr::eq(measure, measured.measure))
                .unwrap_or(0);
            groups.entry((place, likeness)).or_default().push((id, measured));
        }
    }
    let group = |((place, likeness), mut members): ((usize, Likeness), Vec<(PortId, Measured)>)| {
        members.sort_by(|(_, a), (_, b)| a.rate.total_cmp(&b.rate));
        let median = median(&members.iter().map(|(_, measured)| measured.rate).collect::<Vec<_>>());
        Peers { measure: &MEASURES[place], likeness, members, median }
    };
    groups.into_iter().map(group).collect()
}

impl Peers {
    /// Rates span many powers of ten, so the distance is taken between their logarithms.
    pub(super) fn outliers(&self, report: &Report, config: &Config) -> Vec<Ranked> {
        let size = self.members.len() as f64;
        if size < config.threshold(&MIN_PEERS) {
            return Vec::new();
        }
        let logs: Vec<_> = self
            .members
            .iter()
            .map(|(_, measured)| measured.rate.max(self.measure.min_rate / 10.0).log10())
            .collect();
        let middle = median(&logs);
        let deviations: Vec<_> =
            logs.iter().map(|log| (log - middle).abs()).sorted_by(f64::total_cmp).collect();
        let spread = (MAD_TO_SIGMA * median(&deviations)).max(MIN_SPREAD);
        let is_far = |log: f64| {
            let z = (log - middle) / spread;
            let chance_of_higher = 0.5 * libm::erfc(z / std::f64::consts::SQRT_2);
            z >= config.threshold(&MIN_Z) && chance_of_higher <= FALSE_ALARM_CHANCE / size
        };
        let is_material = |measured: &Measured| {
            measured.count >= self.measure.min_count && measured.rate >= self.measure.min_rate
        };
        let far = self
            .members
            .iter()
            .zip(logs)
            .filter(|&((_, measured), log)| is_material(measured) && is_far(log));
        far.map(|(&member, _)| self.rank(member, report)).collect()
    }

    fn rank(&self, (id, measured): (PortId, Measured), report: &Report) -> Ranked {
        let (host, port) = (&report.hosts[id.0], &report.hosts[id.0].ports[id.1]);
        Ranked {
            host: host.host.clone(),
            device: port.device.clone(),
            port: port.port,
            counter: self.measure.counter,
            rate: measured.rate,
            peer_median: self.median,
            peers: self.members.len(),
            id,
            label: port.inner.label.clone(),
            measured,
        }
    }
}

/// The ports with the most impact on each measure. The outlier rule alone would miss the heaviest waiters.
pub(super) fn top(groups: &[Peers], report: &Report) -> BTreeMap<&'static str, Vec<Ranked>> {
    let of_measure = |groups: &[Peers]| {
        let members = groups
            .iter()
            .flat_map(|group| group.members.iter().map(move |&member| (group, member)));
        let worst = members.filter(|(_, (_, measured))| measured.count > 0.0).k_largest_by(
            TOP_LENGTH,
            |(a_group, (a_id, a)), (b_group, (b_id, b))| {
                let seconds = |measured: &Measured| measured.seconds.unwrap_or(0.0);
                // A change is never outranked by a total, which covers far more time.
                (a_group.likeness.basis.cmp(&b_group.likeness.basis))
                    .then(seconds(a).total_cmp(&seconds(b)))
                    .then(a.count.total_cmp(&b.count))
                    .then(a.rate.total_cmp(&b.rate))
                    .then(b_id.cmp(a_id))
            },
        );
        (
            groups[0].measure.counter,
            worst.map(|(group, member)| group.rank(member, report)).collect(),
        )
    };
    groups.chunk_by(|a, b| a.measure.counter == b.measure.counter).map(of_measure).collect()
}

/// Of values that are sorted, and not none.
pub(super) fn median(sorted: &[f64]) -> f64 {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}
