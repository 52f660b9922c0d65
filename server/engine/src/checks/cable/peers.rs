//! InfiniBand's tools seldom say what a link should run at, but a fabric's other links do.

use hfilens_base::text::{grouped, plural};
use rustc_hash::FxHashMap;

use crate::checks::finding::Severity;
use crate::checks::fleet::{MIN_PEERS, SLOW_SHARE, USUAL_SHARE};
use crate::checks::threshold::Limits;
use crate::model::{Guid, SweptPort, chip_of};
use crate::window::CableView;

/// So many like links at one lower rate, if they are most of their kind, are cabled that way.
const LINKS_OF_A_DESIGN: usize = 3;

/// The rates of a fabric's links. Each list is sorted.
#[derive(Default)]
pub(crate) struct Peers<'a> {
    all: Vec<f64>,
    by_likeness: FxHashMap<Likeness<'a>, Vec<f64>>,
    by_switch: FxHashMap<Guid, Vec<f64>>,
    is_omni_path: bool,
}

/// Links that should run at one rate: between the same models and, at a host, on the same adapter
/// of hosts whose names differ only in their digits.
#[derive(PartialEq, Eq, Hash)]
struct Likeness<'a> {
    /// Lowest first.
    models: Vec<Option<u32>>,
    family: Option<String>,
    device: Option<&'a str>,
}

/// How one rate stands among others.
struct Rank {
    all: usize,
    faster: usize,
    /// The middle one of those that are faster.
    faster_gbps: f64,
    /// The slowest of them, if they differ.
    least_gbps: Option<f64>,
}

pub(super) struct Slowness {
    pub(super) severity: Severity,
    pub(super) usual_gbps: f64,
    /// A sentence that names that rate.
    pub(super) message: String,
}

impl<'a> Likeness<'a> {
    fn of(cable: &CableView<'a>) -> Self {
        let mut models: Vec<_> = cable.ends.iter().map(|end| end.port.id.model).collect();
        models.sort();
        let Some(end) = cable.adapter_end() else {
            return Self { models, family: None, device: None };
        };
        let names = &cable.ends[end].port.names;
        let family =
            names.host.as_ref().unwrap_or(&names.node).replace(|c: char| c.is_ascii_digit(), "");
        Self { models, family: Some(family), device: names.device.as_deref() }
    }
}

impl Rank {
    fn among(rates: Option<&Vec<f64>>, rate: f64) -> Self {
        let rates = rates.map_or(&[][..], Vec::as_slice);
        let faster = &rates[rates.partition_point(|&other| other <= rate)..];
        let faster_gbps = faster.get(faster.len() / 2).copied().unwrap_or(rate);
        let least_gbps = faster.first().copied().filter(|least| Some(least) != faster.last());
        Self { all: rates.len(), faster: faster.len(), faster_gbps, least_gbps }
    }

    fn is_unusual(&self, limits: &Limits) -> bool {
        self.all as f64 >= limits.get(&MIN_PEERS)
            && self.faster as f64 >= self.all as f64 * limits.get(&USUAL_SHARE)
    }

    fn slowness(&self, severity: Severity, noun: &str) -> Slowness {
        let (faster, all) = (grouped(self.faster as u64), plural(self.all, noun));
        let message = match self.least_gbps {
            Some(least) => format!("{faster} of {all} run at {least} Gb/s or more."),
            None => format!("{faster} of {all} run at {} Gb/s.", self.faster_gbps),
        };
        Slowness { severity, usual_gbps: self.faster_gbps, message }
    }
}

impl<'a> Peers<'a> {
    pub(crate) fn of(cables: &[CableView<'a>], is_omni_path: bool) -> Self {
        let mut peers = Self { is_omni_path, ..Self::default() };
        for cable in cables.iter().filter(|cable| cable.is_up()) {
            let Some(rate) = cable.rate_gbps() else { continue };
            peers.all.push(rate);
            peers.by_likeness.entry(Likeness::of(cable)).or_default().push(rate);
            for guid in switches(cable) {
                peers.by_switch.entry(guid).or_default().push(rate);
            }
        }
        let lists = peers.by_likeness.values_mut().chain(peers.by_switch.values_mut());
        for rates in lists.chain([&mut peers.all]) {
            rates.sort_by(f64::total_cmp);
        }
        peers
    }

    pub(super) fn judge(
        &self,
        cable: &CableView<'a>,
        rate: f64,
        limits: &Limits,
    ) -> Option<Slowness> {
        let in_fabric = Rank::among(Some(&self.all), rate);
        if in_fabric.faster == 0 {
            return None;
        }
        let likeness = Likeness::of(cable);
        let like = Rank::among(self.by_likeness.get(&likeness), rate);
        let knows_models = self.is_omni_path || likeness.models.iter().all(Option::is_some);
        let is_far_below = |others: &Rank| rate <= others.faster_gbps * limits.get(&SLOW_SHARE);
        // An older switch or card in a newer fabric has no fault to mend.
        let is_at_its_best = cable.ends.iter().any(|end| is_best_of_chip(end.port, rate))
            || switches(cable).any(|guid| {
                let on_switch = Rank::among(self.by_switch.get(&guid), rate);
                on_switch.faster == 0 && on_switch.all >= LINKS_OF_A_DESIGN
            });

        if like.is_unusual(limits) {
            let is_sure = knows_models || is_far_below(&like) && !is_at_its_best;
            return Some(
                like.slowness(
                    if is_sure { Severity::Warning } else { Severity::Note },
                    "like link",
                ),
            );
        }
        let as_slow = like.all - like.faster;
        if as_slow >= LINKS_OF_A_DESIGN && as_slow > like.faster
            || 2 * in_fabric.faster <= in_fabric.all
        {
            return None;
        }
        let may_be_split = cable.ends.iter().any(|end| end.port.wire.may_be_split());
        if is_far_below(&in_fabric) && !is_at_its_best && !may_be_split {
            return Some(in_fabric.slowness(Severity::Warning, "link"));
        }
        if in_fabric.is_unusual(limits) {
            Some(in_fabric.slowness(Severity::Note, "link"))
        } else {
            None
        }
    }
}

fn switches(cable: &CableView<'_>) -> impl Iterator<Item = Guid> {
    cable.ends.iter().filter(|end| end.port.is_switch()).filter_map(|end| end.port.id.guid())
}

fn is_best_of_chip(port: &SweptPort, rate: f64) -> bool {
    let best = port.id.model.and_then(chip_of).and_then(|chip| chip.best_infiniband_gbps);
    !port.is_switch() && best.is_some_and(|best| rate >= best)
}
