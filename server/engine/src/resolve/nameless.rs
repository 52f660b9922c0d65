//! Finds the port of an observation that names no device, as that of a bare `perfquery` does not.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::share::Share;
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Observation, Problem, ProblemKind, Tool};

/// Among more ports than this, none is taken for the only one that fits.
const MAX_CANDIDATES: usize = 64;

const UNPLACED: &str = "this names no device, and the host's other inputs each have a port that \
    it could be, so it is judged apart; add the command that printed it, or the output of ibstat";

/// A port that an observation without a device's name might be of.
struct Candidate {
    address: Address,
    lid: Option<u32>,
    is_omni_path: Option<bool>,
    /// Each share and tool that has listed it. A tool does not list a port twice under two names.
    listed_by: FxHashSet<(usize, Tool)>,
}

impl Candidate {
    fn is_in(&self, share: usize) -> bool {
        self.listed_by.iter().any(|&(input, _)| input == share)
    }

    fn fits(&self, observation: &Observation) -> bool {
        fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
            a.is_none() || b.is_none() || a == b
        }
        agree(self.lid, observation.lid)
            && agree(self.address.port, observation.address.port)
            && agree(self.is_omni_path, observation.is_omni_path())
    }
}

/// Gives an observation that names no device the port with its LID, or else the only one that fits.
pub(super) fn place(shares: &mut [Share], problems: &mut Vec<Problem>) {
    let is_nameless = |found: &Observation| {
        found.address.scope == Scope::Port && found.address.device == DeviceName::Unnamed
    };
    if !shares.iter().flat_map(|share| &share.observations).any(is_nameless) {
        return;
    }
    let mut of_ports = Vec::new();
    for (place, share) in shares.iter_mut().enumerate() {
        let observations = share.observations.iter_mut();
        of_ports.extend(
            observations
                .filter(|found| found.address.scope == Scope::Port)
                .map(|found| (place, found)),
        );
    }
    // Those that say the most go first, so that the others can join them.
    of_ports.sort_by_key(|(_, found)| {
        (found.address.device.name().is_none(), found.lid.is_none(), found.address.port.is_none())
    });

    let mut candidates: Vec<Candidate> = Vec::new();
    let mut unplaced = Vec::new();
    for (share, observation) in of_ports {
        if is_nameless(observation) {
            if let Some(port) = only_match(&candidates, share, observation) {
                observation.address = port.address.clone();
                continue;
            }
            if would_match_with_fewer_inputs(&candidates, share, observation) {
                unplaced.push((share, observation.origin.line as usize));
            }
            if let Some(lid) = observation.lid {
                observation.address.device = DeviceName::Lid(lid);
            }
        }
        remember(&mut candidates, share, observation);
    }
    for (share, line) in unplaced.into_iter().unique_by(|&(share, _)| share) {
        let problem = shares[share].problem(ProblemKind::Ambiguous, UNPLACED);
        problems.push(Problem { line: Some(line), ..problem });
    }
}

fn only_match<'a>(
    candidates: &'a [Candidate],
    share: usize,
    observation: &Observation,
) -> Option<&'a Candidate> {
    let fitting = || candidates.iter().filter(|port| port.fits(observation));
    if observation.lid.is_some()
        && let Ok(port) = fitting().filter(|port| port.lid == observation.lid).exactly_one()
    {
        return Some(port);
    }
    // Other inputs must not change what its own would say alone.
    let in_own_input = fitting().filter(|port| port.is_in(share)).exactly_one().ok();
    let only = in_own_input.or(fitting().exactly_one().ok())?;
    if candidates.len() > MAX_CANDIDATES || only.listed_by.contains(&(share, observation.tool)) {
        return None;
    }
    Some(only)
}

/// Whether several ports fit, none of its own input, and some other input has only one of them.
fn would_match_with_fewer_inputs(
    candidates: &[Candidate],
    share: usize,
    observation: &Observation,
) -> bool {
    let fitting: Vec<_> = candidates.iter().filter(|port| port.fits(observation)).collect();
    if fitting.iter().any(|port| port.is_in(share)) {
        return false;
    }
    let inputs =
        fitting.iter().flat_map(|port| port.listed_by.iter().map(|&(input, _)| input).unique());
    inputs.counts().values().any(|&ports| ports == 1) && fitting.len() > 1
}

fn remember(candidates: &mut Vec<Candidate>, share: usize, observation: &Observation) {
    let listing = (share, observation.tool);
    if let Some(port) = candidates.iter_mut().find(|port| port.address == observation.address) {
        port.lid = port.lid.or(observation.lid);
        port.is_omni_path = port.is_omni_path.or_else(|| observation.is_omni_path());
        port.listed_by.insert(listing);
    } else if candidates.len() <= MAX_CANDIDATES {
        candidates.push(Candidate {
            address: observation.address.clone(),
            lid: observation.lid,
            is_omni_path: observation.is_omni_path(),
            listed_by: FxHashSet::from_iter([listing]),
        });
    }
}
