//! Makes one picture of a fabric from the sweeps of one time. Where they disagree, it says so.

use std::cmp::Reverse;

use hfilens_base::text::plural;
use itertools::Itertools;

use super::identities::{self, Placed};
use super::swept::{NodeNames, Swept};
use super::{names, omissions};
use crate::catalog::Kind;
use crate::model::{LinkState, Problem, ProblemKind, Sighting, Survey, SweepTool, SweptPort};

/// Topologies of different days may disagree in hundreds of places.
const MAX_CONFLICTS: usize = 10;

const HIDDEN_LANES: &str =
    "a link that has lost lanes keeps its rate in this report; `opareport -o slowlinks` shows it";
const NO_MANAGER: &str = "no port is active: the fabric has no subnet manager, so its cables were \
    not judged; start the manager, and sweep again";

/// `sweeps` is not empty.
pub(super) fn of(mut sweeps: Vec<&Swept>, map: &NodeNames, problems: &mut Vec<Problem>) -> Survey {
    // The order in which the inputs were given must change nothing.
    sweeps.sort_by_key(|swept| (swept.sweep.tool, &swept.source, swept.sweep.line));
    let mut survey = outline(&sweeps);
    let mut placed = Vec::with_capacity(sweeps.len());
    for &swept in &sweeps {
        placed.push((swept, identities::place(&swept.sweep, &mut survey)));
    }
    names::give(&mut survey.ports, map);

    // What is said first stands, so the newest speaks first.
    placed.sort_by_key(|(swept, _)| Reverse(swept.sweep.collected));
    let tellers = vec![None; survey.ports.len()];
    let mut joining = Joining { survey, tellers, conflicts: Vec::new(), has_two_counts: false };
    for (swept, places) in &placed {
        for (sighting, &place) in swept.sweep.sightings.iter().zip(places) {
            joining.add(swept, sighting, place);
        }
    }
    let Joining { mut survey, conflicts, .. } = joining;
    report(conflicts, problems);

    share_between_ends(&mut survey.ports);
    for (swept, places) in &placed {
        omissions::fill_in(swept, places, &mut survey, problems);
    }
    if survey.is_omni_path
        && !survey.screened_by.contains(&SweepTool::SlowLinks)
        && survey.ports.iter().all(|port| port.wire.speed.is_none())
    {
        survey.remarks.push(HIDDEN_LANES.into());
    }
    survey.lacks_manager = lacks_manager(&survey, &sweeps);
    if survey.lacks_manager {
        problems.push(Problem::of_kind(ProblemKind::NotJudged, survey.source(), NO_MANAGER));
    }
    survey
}

/// All but the ports.
fn outline(sweeps: &[&Swept]) -> Survey {
    let mut survey =
        Survey { is_omni_path: sweeps[0].sweep.tool.is_omni_path(), ..Survey::default() };
    survey.ports.reserve(sweeps.iter().map(|swept| swept.sweep.sightings.len()).max().unwrap_or(0));
    let mut times_of_counters = Vec::new();
    for Swept { sweep, source, .. } in sweeps {
        if !survey.sources.contains(source) {
            survey.sources.push(source.clone());
        }
        survey.has_whole_topology |= sweep.is_whole && sweep.tool.lists_every_link();
        if sweep.is_whole && sweep.checked > Some(0) && sweep.tool != SweepTool::IbTraffic {
            survey.screened_by.push(sweep.tool);
        }
        survey.remarks.extend(sweep.remarks.iter().cloned());
        survey.collected = survey.collected.max(sweep.collected);
        if !sweep.omitted.is_empty() || sweep.sightings.iter().any(|seen| !seen.readings.is_empty())
        {
            times_of_counters.push(sweep.collected);
        }
    }
    // A topology's date says nothing of when the counters were read.
    if let Some(&first) = times_of_counters.iter().min() {
        survey.collected = first;
    }
    survey
}

struct Joining<'a> {
    survey: Survey,
    /// For each port, the sweep that first told of its link.
    tellers: Vec<Option<&'a Swept>>,
    conflicts: Vec<Problem>,
    /// The user has been told that two undated sweeps differ in their counts.
    has_two_counts: bool,
}

impl<'a> Joining<'a> {
    fn add(&mut self, swept: &'a Swept, sighting: &Sighting, placed: Placed) {
        self.compare_counts(swept, sighting, placed.port);
        let port = &mut self.survey.ports[placed.port];
        port.readings.absorb(&sighting.readings);
        if port.part.is_none() {
            port.part.clone_from(&sighting.part);
        }
        if port.drops.is_empty() {
            port.drops.clone_from(&sighting.drops);
        }

        if let Some((place, here)) = self.other_cabling(sighting, placed) {
            let there = self.cabling(&self.survey.ports[place]);
            return self.conflict(swept, sighting, place, &here, &there);
        }
        self.compare_rates(swept, sighting, placed.port);
        self.survey.ports[placed.port].wire.fill_from(&sighting.wire);
        if let Some(far) = placed.far {
            self.survey.ports[placed.port].far = Some(far);
            self.survey.ports[far].far = Some(placed.port);
            self.tellers[far].get_or_insert(swept);
        }
        if placed.far.is_some() || sighting.wire.is_down() {
            self.tellers[placed.port].get_or_insert(swept);
        }
    }

    /// The port that is known to be cabled otherwise, and what the sighting says of it.
    fn other_cabling(&self, sighting: &Sighting, placed: Placed) -> Option<(usize, String)> {
        let ports = &self.survey.ports;
        let Some(far) = placed.far else {
            let is_denied = sighting.wire.is_down() && ports[placed.port].far.is_some();
            return if is_denied { Some((placed.port, "down".into())) } else { None };
        };
        for (near, far) in [(placed.port, far), (far, placed.port)] {
            if ports[near].wire.is_down() || ports[near].far.is_some_and(|known| known != far) {
                return Some((near, format!("cabled to {}", ports[far].label())));
            }
        }
        None
    }

    fn cabling(&self, port: &SweptPort) -> String {
        match self.survey.far_of(port) {
            Some(far) => format!("cabled to {}", far.label()),
            None => "down".into(),
        }
    }

    fn compare_rates(&mut self, swept: &Swept, sighting: &Sighting, place: usize) {
        let (known, stated) = (self.survey.ports[place].wire, sighting.wire);
        // opareport's whole rate stays as it was when a lane is lost.
        let are_alike = known.speed.is_some() == stated.speed.is_some();
        let (Some(there), Some(here)) = (known.rate_gbps(), stated.rate_gbps()) else { return };
        if here == there || !are_alike {
            return;
        }
        self.conflict(swept, sighting, place, &format!("at {here} Gb/s"), &format!("at {there}"));
        // With nothing to say which is later, the fault must not be the one that is lost.
        if here < there && !self.tellers[place].is_some_and(|teller| swept.is_before(teller)) {
            self.survey.ports[place].wire = stated;
        }
    }

    fn compare_counts(&mut self, swept: &Swept, sighting: &Sighting, place: usize) {
        let port = &self.survey.ports[place];
        if self.has_two_counts || swept.sweep.collected.is_some() || port.readings.is_empty() {
            return;
        }
        for pair in port.readings.pairs(&sighting.readings) {
            if pair.before.raw != pair.after.raw && pair.after.counter.kind() == Some(Kind::Error) {
                self.has_two_counts = true;
                let message = format!(
                    "{} has two values of {}, and no date says which is later, so the higher counts \
                     are judged; for what changed, give the two to `hfilens diff`",
                    port.label(),
                    pair.after.name()
                );
                let line = sighting.line as usize;
                return self.conflicts.push(swept.problem(ProblemKind::Ambiguous, line, message));
            }
        }
    }

    fn conflict(
        &mut self,
        swept: &Swept,
        sighting: &Sighting,
        place: usize,
        here: &str,
        there: &str,
    ) {
        let message = format!(
            "{} is {here} here, and {there} according to {}; give the output of one time, or compare \
             the two with `hfilens diff`",
            self.survey.ports[place].label(),
            self.tellers[place].unwrap_or(swept).origin()
        );
        self.conflicts.push(swept.problem(ProblemKind::Ambiguous, sighting.line as usize, message));
    }
}

fn report(conflicts: Vec<Problem>, problems: &mut Vec<Problem>) {
    // Both ends of a link say the same.
    let conflicts =
        conflicts.into_iter().unique_by(|problem| problem.message.clone()).collect_vec();
    problems.extend(conflicts.iter().take(MAX_CONFLICTS).cloned());
    if let Some(next) = conflicts.get(MAX_CONFLICTS) {
        let message = format!(
            "the inputs disagree on {}",
            plural(conflicts.len() - MAX_CONFLICTS, "more port")
        );
        problems.push(Problem::of_kind(ProblemKind::Ambiguous, &next.source, message));
    }
}

/// What a tool says of a link at one end holds at the other.
fn share_between_ends(ports: &mut [SweptPort]) {
    for place in 0..ports.len() {
        let Some(far) = ports[place].far else { continue };
        let mirrored = ports[far].wire.mirrored();
        ports[place].wire.fill_from(&mirrored);
    }
}

fn lacks_manager(survey: &Survey, sweeps: &[&Swept]) -> bool {
    let has_state = |state| survey.ports.iter().any(|port| port.wire.state == Some(state));
    if has_state(LinkState::Active) {
        return false;
    }
    // ibnetdiscover gives no state, and only a manager gives out LIDs.
    let lists_lids = |swept: &&Swept| {
        matches!(swept.sweep.tool, SweepTool::Ibnetdiscover | SweepTool::IbnetdiscoverPorts)
            && swept.sweep.is_whole
    };
    has_state(LinkState::Initializing) && survey.has_whole_topology
        || sweeps.iter().any(lists_lids) && survey.ports.iter().all(|port| port.id.lid.is_none())
}
