//! Runs the checks on each step of a fabric's history, cable by cable.

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::cabled_hosts::Hosts;
use crate::catalog::{CheckName, Role};
use crate::checks::FindingKind;
use crate::checks::cable::{self, Circumstances, Peers, Sign};
use crate::checks::history::{Past, Read, Sighting, Step, Upset, restate};
use crate::config::Config;
use crate::model::{Guid, Period, Subnet, Survey};
use crate::verdict::Sampled;
use crate::window::{CableView, Fate};

/// What is the same of a cable in every sweep: its ends' nodes and port numbers, in order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct CableKey(Vec<(Option<Guid>, u32)>);

impl CableKey {
    pub(super) fn of(cable: &CableView<'_>) -> Self {
        let ids = cable.ends.iter().map(|end| &end.port.id);
        Self(ids.map(|id| (id.guid(), id.number)).collect())
    }

    /// Whether `port` is one of this cable's ends alone, as a port that is down is listed.
    pub(super) fn has_end(&self, port: &Self) -> bool {
        matches!(port.0[..], [only] if self.0.contains(&only))
    }
}

pub(super) struct Steps {
    times: Vec<Timestamp>,
    by_cable: FxHashMap<CableKey, Vec<Step<'static, Sign>>>,
}

/// Parts of a history, for what its first and last sweeps alone do not show.
pub(super) struct Comparisons {
    /// Its last step.
    pub(super) latest: Subnet,
    /// The fabric as it is now, against each sweep but the first after which a cable was gone.
    pub(super) before_losses: Vec<Subnet>,
}

impl Steps {
    /// `None` unless the subnet has a history.
    pub(super) fn of(
        subnet: &Subnet,
        config: &Config,
        hosts: &Hosts,
    ) -> Option<(Self, Comparisons)> {
        let surveys = subnet.history()?;
        let against = |before: Option<&Survey>, now: &Survey| Subnet {
            now: now.clone(),
            before: before.cloned(),
            between: Vec::new(),
            times: Vec::new(),
            is_comparison: before.is_some(),
            catalog: subnet.catalog.clone(),
        };
        let mut steps = Self { times: subnet.times.clone(), by_cable: FxHashMap::default() };
        let mut latest = against(None, surveys[0]);
        steps.add(&latest, &CableView::all(&latest), 0, config, hosts);
        let mut before_losses = Vec::new();
        for end in 1..surveys.len() {
            latest = against(Some(surveys[end - 1]), surveys[end]);
            let cables = CableView::all(&latest);
            steps.add(&latest, &cables, end, config, hosts);
            if end > 1 && cables.iter().any(|cable| matches!(cable.fate, Fate::Gone)) {
                before_losses.push(against(Some(surveys[end - 1]), &subnet.now));
            }
        }
        Some((steps, Comparisons { latest, before_losses }))
    }

    /// One sign for each fault of the cable's history. `present` is what the whole of it shows.
    pub(super) fn restate(
        &mut self,
        cable: &CableView<'_>,
        present: &[Sign],
        given: &Circumstances<'_>,
    ) -> Vec<Sign> {
        let steps = self.by_cable.remove(&CableKey::of(cable)).unwrap_or_default();
        let past = Past {
            times: &self.times,
            steps: with_its_absences(steps),
            leaves_out_older: given.subnet.is_comparison,
            limits: given.limits,
            catalog: &given.subnet.catalog,
        };
        restate(present, &past)
    }

    pub(super) fn sampled(&self) -> Sampled {
        let period = Period { from: self.times[0], to: self.times[self.times.len() - 1] };
        Sampled { period, samples: self.times.len(), restarts: Vec::new() }
    }

    /// Judges the step that ends with this sweep. `cables` are the subnet's.
    fn add(
        &mut self,
        subnet: &Subnet,
        cables: &[CableView<'_>],
        end: usize,
        config: &Config,
        hosts: &Hosts,
    ) {
        let peers = Peers::of(cables, subnet.now.is_omni_path);
        let given = Circumstances::of(subnet, &config.limits, None);
        let mut roots: FxHashMap<usize, Vec<Sign>> = FxHashMap::default();
        for tree in cable::trace(cables, &given, config.tick_bytes).trees {
            roots.entry(tree.root.cable).or_default().push(tree.sign);
        }

        for (index, view) in cables.iter().enumerate() {
            let given = hosts.circumstances(view, config, &given);
            let checked = cable::run(view, &peers, &given);
            let mut step = Step::new(end.saturating_sub(1), end);
            for what in checked.signs.into_iter().chain(roots.remove(&index).unwrap_or_default()) {
                step.sightings.push(Sighting { what, over_s: None });
            }
            if end > 0 && view.is_up() {
                step.read = Read::Checks(checks_with_data(view, &given));
                step.levels.extend(cable::level(view, &given));
                step.bytes = bytes(view, &given);
                step.upset = upset(view, &given);
            }
            self.by_cable.entry(CableKey::of(view)).or_default().push(step);
        }
    }
}

fn checks_with_data(cable: &CableView<'_>, given: &Circumstances<'_>) -> Vec<CheckName> {
    let mut checks = vec![CheckName::CableState];
    if cable.rate_gbps().is_some() {
        checks.push(CheckName::CableRate);
    }
    // Without a topology, each end that a tool lists is a cable of its own.
    let is_read = cable.ends.iter().all(|end| end.has_error_counts() && end.earlier.is_some());
    // After a clear, a count that has passed its old value looks as if it had hardly grown.
    let was_cleared =
        cable.ends.iter().filter_map(|end| end.count(Role::DataSent)).any(|sent| sent.has_fallen);
    if is_read && !was_cleared && given.seconds.is_some() {
        checks.extend([CheckName::CableErrors, CheckName::Congestion]);
    }
    checks
}

/// Sent and received together, by the end that counts more.
fn bytes(cable: &CableView<'_>, given: &Circumstances<'_>) -> Option<f64> {
    let compared = cable.ends.iter().filter(|end| end.earlier.is_some());
    let each = compared.map(|end| end.metrics(given.subnet, given.seconds, None));
    each.filter_map(|metrics| Some(metrics.tx_bytes? + metrics.rx_bytes?)).reduce(f64::max)
}

fn upset(cable: &CableView<'_>, given: &Circumstances<'_>) -> Option<Upset> {
    if given.has_host_restarted {
        return Some(Upset::Restart);
    }
    let drops = cable.ends.iter().filter_map(|end| end.count(Role::LinkDrops)?.change).max()?;
    if drops > 0 { Some(Upset::Drops(drops as f64)) } else { None }
}

/// A cable is found gone in one step, and is in no sweep from then until it is back.
fn with_its_absences(mut steps: Vec<Step<'static, Sign>>) -> Vec<Step<'static, Sign>> {
    let is_gone = |found: &Sighting<Sign>| found.what.finding.kind == FindingKind::CableGone;
    for index in 1..steps.len() {
        if steps[index - 1].sightings.iter().any(is_gone) {
            steps[index - 1].end = steps[index].start;
        }
    }
    steps
}
