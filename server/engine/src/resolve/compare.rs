//! Pairs the nodes of two collections, and refuses a pair that cannot be compared.

use hfilens_base::hosts;
use hfilens_base::text::written;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::moments::Simultaneous;
use super::share::{Gathered, Share};
use super::sittings::has_slipped_back;
use crate::catalog::Scope;
use crate::model::{NodeKind, Observation, Problem, ProblemKind, Tool, When};

/// The later nodes, each with its earlier shares put before its own.
pub(super) fn pair(
    earlier: Vec<Gathered>,
    later: Vec<Gathered>,
    problems: &mut Vec<Problem>,
) -> Vec<Gathered> {
    let partners = partners(&earlier, &later);
    let mut unpaired: Vec<_> = earlier.into_iter().map(Some).collect();
    let mut paired = later;
    for (node, partner) in paired.iter_mut().zip(partners) {
        match partner.and_then(|place| unpaired[place].take()) {
            Some(before) => {
                problems.extend(other_host(before.latest(), node.latest()));
                node.baseline = before.shares.len();
                node.shares.splice(0..0, before.shares);
            }
            None => problems
                .push(alone(node, "the host is only on the later side, so its totals are judged")),
        }
    }
    for node in unpaired.iter().flatten() {
        problems.push(alone(node, "the host is only on the earlier side; check that it is up"));
    }
    paired
}

/// Two single hosts pair whatever their names, which is a mistake if each input names its own.
fn other_host(before: &Share, after: &Share) -> Option<Problem> {
    let (first, second) = (stated_host(before)?, stated_host(after)?);
    if first == second || first == hosts::short(&second) || hosts::short(&first) == second {
        return None;
    }
    let message = format!(
        "the hosts differ: {} is of {}, so the changes mean nothing unless the host was renamed; compare two snapshots of one host",
        before.source, before.name
    );
    Some(after.problem(ProblemKind::Ambiguous, message))
}

/// The host's name in lower case, unless it may only be the name of its file.
fn stated_host(share: &Share) -> Option<String> {
    // A `Dump` hands over every name as stated, wherever it came from.
    let may_be_of_source = share.observations[0].tool == Tool::Supplied
        && share.name == hosts::from_path(&share.source);
    if share.kind != NodeKind::Host || share.is_named_by_source || may_be_of_source {
        return None;
    }
    Some(share.name.to_lowercase())
}

fn alone(node: &Gathered, why: &str) -> Problem {
    let message = match &node.repeats {
        Some(other) => format!(
            "not compared: the host is also in {other}, and no `# collected` header says which is later"
        ),
        None => format!("not compared: {why}"),
    };
    node.latest().problem(ProblemKind::NotCompared, message)
}

/// For each later node, the index of its earlier one.
fn partners(earlier: &[Gathered], later: &[Gathered]) -> Vec<Option<usize>> {
    let mut partners = vec![None; later.len()];
    let before = candidates(earlier);
    let after = candidates(later);

    let by_name: FxHashMap<_, _> =
        before.iter().map(|node| ((node.kind, &node.name), node.place)).collect();
    let by_short_name =
        before.iter().into_group_map_by(|node| (node.kind, hosts::short(&node.name)));
    let later_short_names = after.iter().counts_by(|node| (node.kind, hosts::short(&node.name)));
    for node in &after {
        let short = (node.kind, hosts::short(&node.name));
        partners[node.place] = by_name.get(&(node.kind, &node.name)).copied();
        // `n1` is `n1.lan` if each side has one such host, but `n1.a` is never `n1.b`.
        if partners[node.place].is_none()
            && let Some(&[only]) = by_short_name.get(&short).map(Vec::as_slice)
            && later_short_names[&short] == 1
            && (short.1 == node.name || short.1 == only.name)
        {
            partners[node.place] = Some(only.place);
        }
    }

    // Files called `before` and `after` name no host, so two single hosts pair whatever their names.
    let only_host = |nodes: &[Candidate]| {
        nodes
            .iter()
            .filter(|node| node.kind == NodeKind::Host)
            .exactly_one()
            .ok()
            .map(|node| node.place)
    };
    if let (Some(before), Some(after)) = (only_host(&before), only_host(&after)) {
        partners[after] = Some(before);
    }
    partners
}

struct Candidate {
    place: usize,
    kind: NodeKind,
    /// A host's in lower case, or a switch's GUID.
    name: String,
}

fn candidates(nodes: &[Gathered]) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(nodes.len());
    for (place, node) in nodes.iter().enumerate().filter(|(_, node)| node.repeats.is_none()) {
        let share = node.latest();
        let name = match (share.kind, share.observations[0].guid) {
            (NodeKind::Switch, Some(guid)) => guid.to_string(),
            _ => share.name.to_lowercase(),
        };
        candidates.push(Candidate { place, kind: share.kind, name });
    }
    candidates
}

/// One side's totals.
struct Side<'a> {
    /// Of its last totals.
    when: When,
    observations: Vec<&'a Observation>,
}

impl<'a> Side<'a> {
    fn of(moments: &[Simultaneous<'a>]) -> Option<Self> {
        let totals = moments.iter().filter(|moment| !moment.when().is_tick());
        let when = totals.clone().next_back()?.when();
        let sittings = totals.flat_map(|moment| &moment.0);
        let observations = sittings.flat_map(|sitting| &sitting.observations).copied().collect();
        Some(Self { when, observations })
    }
}

/// Why the two sides cannot be compared, if they cannot. `source` is the earlier side's.
pub(super) fn objection(
    earlier: &[Simultaneous<'_>],
    later: &[Simultaneous<'_>],
    source: &str,
) -> Option<String> {
    let (Some(before), Some(after)) = (Side::of(earlier), Side::of(later)) else {
        return Some("one side has only changes, and no totals".into());
    };
    if before.when.has_clock() && before.when == after.when {
        return Some(format!("this is the same snapshot as {source}; collect the host again"));
    }
    if let (Some(first), Some(second)) = (before.when.collected, after.when.collected) {
        if after.when.is_before(before.when) == Some(true) {
            let (first, second) = (written(first), written(second));
            return Some(format!(
                "earlier and later are swapped: this is from {second}, and {source} from {first}; compare them the other way round"
            ));
        }
    } else if has_slipped_back(&before.observations, &after.observations) {
        return Some(format!(
            "every total is a little lower than in {source}, so earlier and later look swapped; compare them the other way round"
        ));
    }
    let devices = |side: &Side<'_>| -> FxHashSet<_> {
        let addresses = side.observations.iter().map(|found| &found.address);
        addresses
            .filter(|address| address.scope != Scope::Driver)
            .map(|address| address.device.clone())
            .collect()
    };
    if devices(&before).is_disjoint(&devices(&after)) {
        return Some(format!("{source} has none of the same devices"));
    }
    None
}
