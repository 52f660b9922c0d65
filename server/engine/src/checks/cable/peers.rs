//! InfiniBand's tools seldom say what a link should run at, but a fabric's other links do.

use hfilens_base::hosts;
use hfilens_base::text::{grouped, plural};
use rustc_hash::FxHashMap;

use super::load::switch_of;
use crate::checks::finding::Severity;
use crate::checks::rank::{LINKS_OF_A_DESIGN, Rank, is_far_below};
use crate::checks::threshold::Limits;
use crate::model::{Guid, SweptPort, chip_of};
use crate::window::CableView;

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
        let family = hosts::family(names.host.as_ref().unwrap_or(&names.node));
        Self { models, family: Some(family), device: names.device.as_deref() }
    }
}

impl Slowness {
    /// `noun` is what the others are called.
    fn of(rank: &Rank, severity: Severity, noun: &str) -> Self {
        let (faster, all) = (grouped(rank.faster as u64), plural(rank.all, noun));
        let message = match rank.least_gbps {
            Some(least) => format!("{faster} of {all} run at {least} Gb/s or more."),
            None => format!("{faster} of {all} run at {} Gb/s.", rank.faster_gbps),
        };
        Self { severity, usual_gbps: rank.faster_gbps, message }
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
        let lags_behind = |others: &Rank| {
            is_far_below(rate, others.faster_gbps, limits) && !self.is_at_its_best(cable, rate)
        };
        if like.is_unusual(limits) {
            // Links between unknown models may not be alike at all.
            let knows_models = self.is_omni_path || likeness.models.iter().all(Option::is_some);
            let severity =
                if knows_models || lags_behind(&like) { Severity::Warning } else { Severity::Note };
            return Some(Slowness::of(&like, severity, "like link"));
        }

        let are_most_faster = in_fabric.faster > in_fabric.as_slow();
        if like.is_by_design() || !are_most_faster {
            return None;
        }
        let may_be_split = cable.ends.iter().any(|end| end.port.wire.may_be_split());
        if lags_behind(&in_fabric) && !may_be_split {
            Some(Slowness::of(&in_fabric, Severity::Warning, "link"))
        } else if in_fabric.is_unusual(limits) {
            Some(Slowness::of(&in_fabric, Severity::Note, "link"))
        } else {
            None
        }
    }

    /// An older switch or card in a newer fabric has no fault to mend.
    fn is_at_its_best(&self, cable: &CableView<'_>, rate: f64) -> bool {
        let is_best_of_switch = |guid| {
            let on_switch = Rank::among(self.by_switch.get(&guid), rate);
            on_switch.faster == 0 && on_switch.all >= LINKS_OF_A_DESIGN
        };
        cable.ends.iter().any(|end| is_best_of_chip(end.port, rate))
            || switches(cable).any(is_best_of_switch)
    }
}

fn switches(cable: &CableView<'_>) -> impl Iterator<Item = Guid> {
    cable.ends.iter().filter_map(|end| switch_of(end.port))
}

fn is_best_of_chip(port: &SweptPort, rate: f64) -> bool {
    let best = port.id.model.and_then(chip_of).and_then(|chip| chip.best_infiniband_gbps);
    !port.is_switch() && best.is_some_and(|best| rate >= best)
}
