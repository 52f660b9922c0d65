//! Joins a text with the kept copies of its file, leaving out whatever could mislead.

use hfilens_base::hosts;
use hfilens_base::text::{grouped, plural};
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use crate::model::{Fabric, Input, NodeKind, Observation, ProblemKind, Sweep, When};
use crate::resolve::resolve;

/// The earlier snapshots of a file.
#[derive(Debug, Default)]
pub struct Earlier {
    /// One for each snapshot that was read.
    pub snapshots: Vec<Input>,
    /// How many older ones were past the reader's limits.
    pub unread: usize,
}

/// What became of the earlier snapshots.
#[derive(Debug, Default)]
pub(super) struct Joining {
    used: usize,
    /// The time of the oldest that is used.
    since: Option<Timestamp>,
    unfit: Vec<Unfit>,
    unread: usize,
}

/// Why a snapshot is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unfit {
    Broken,
    Foreign,
    NotEarlier,
}

/// When the text's own samples start.
struct Starts<'a> {
    /// By its name in lower case. It has no date if any sample has none, or is a tick of a watch.
    of_hosts: FxHashMap<String, When>,
    /// `None` unless it has sweeps, and all are dated.
    of_sweeps: Option<Timestamp>,
    text: &'a Input,
    alone: &'a Fabric,
}

/// The time of the input's latest dated sample.
pub(super) fn last_date(input: &Input) -> Option<Timestamp> {
    dates(input).max()
}

/// `alone` is the fabric of `text`. It is given back unless some snapshot can be used.
pub(super) fn join(text: &Input, alone: Fabric, earlier: &Earlier) -> (Fabric, Joining) {
    let mut joining = Joining { unread: earlier.unread, ..Joining::default() };
    if earlier.snapshots.is_empty() {
        return (alone, joining);
    }
    let starts = Starts::of(text, &alone);
    // With the text first, its hosts keep their order.
    let mut inputs = vec![text.clone()];
    for snapshot in &earlier.snapshots {
        match starts.usable_part(snapshot) {
            Ok(part) => inputs.push(part),
            Err(unfit) => joining.unfit.push(unfit),
        }
    }
    let used = inputs.len() - 1;
    if used == 0 {
        return (alone, joining);
    }
    let since = inputs.iter().flat_map(dates).min();
    let joined = resolve(inputs);
    // What did not join would be judged as if it stood in the text.
    if (joined.nodes.len(), joined.subnets.len()) != (alone.nodes.len(), alone.subnets.len()) {
        joining.unfit.extend(vec![Unfit::Foreign; used]);
        return (alone, joining);
    }
    (joined, Joining { used, since, ..joining })
}

impl Joining {
    /// `7 earlier snapshots since 2026-04-26`. The time of day would push the findings off the line.
    pub(super) fn used_in_words(&self) -> Option<String> {
        let day = self.since?.strftime("%Y-%m-%d");
        Some(format!("{} since {day}", plural(self.used, "earlier snapshot")))
    }

    /// `2 older, 1 broken`.
    pub(super) fn left_out_in_words(&self) -> Option<String> {
        let count = |reason| self.unfit.iter().filter(|&&unfit| unfit == reason).count();
        let mut parts = Vec::new();
        for (count, words) in [
            (self.unread, if self.used + self.unfit.len() > 0 { "older" } else { "too large" }),
            (count(Unfit::Broken), "broken"),
            (count(Unfit::Foreign), "of other hosts"),
            (count(Unfit::NotEarlier), "not dated earlier"),
        ] {
            if count > 0 {
                parts.push(format!("{} {words}", grouped(count as u64)));
            }
        }
        if parts.is_empty() { None } else { Some(parts.join(", ")) }
    }
}

impl<'a> Starts<'a> {
    fn of(text: &'a Input, alone: &'a Fabric) -> Self {
        let mut of_hosts = FxHashMap::default();
        // In both searches for the earliest, no date is less than any date.
        for observation in text.observations.iter().filter(|own| own.kind == NodeKind::Host) {
            let when = if observation.when.is_tick() { When::default() } else { observation.when };
            let first: &mut When = of_hosts.entry(host_of(observation, text)).or_insert(when);
            if when.collected < first.collected {
                *first = when;
            }
        }
        let of_sweeps = text.sweeps.iter().map(|sweep| sweep.collected).min().flatten();
        Self { of_hosts, of_sweeps, text, alone }
    }

    /// What the snapshot says of the text's hosts and fabrics, before the text does.
    fn usable_part(&self, snapshot: &Input) -> Result<Input, Unfit> {
        // A value that was cut or misread would pass for a counter that was cleared.
        let spoils_values = |kind| {
            use ProblemKind::{Ambiguous, CutShort, Limit, Unreadable};
            matches!(kind, Ambiguous | CutShort | Limit | Unreadable)
        };
        if snapshot.is_empty() || snapshot.problems.iter().any(|own| spoils_values(own.kind)) {
            return Err(Unfit::Broken);
        }

        // Its other problems, such as a tool that failed that day, are not the text's.
        let mut part = Input::new(&snapshot.source, &snapshot.catalog);
        let mut is_related = false;
        for observation in snapshot.observations.iter().filter(|own| own.kind == NodeKind::Host) {
            let Some(&start) = self.of_hosts.get(&host_of(observation, snapshot)) else { continue };
            is_related = true;
            let when = observation.when;
            // Both clocks must agree, or the text would not be the latest sample.
            if when.collected < start.collected
                && when.is_before(start) == Some(true)
                && !when.is_tick()
            {
                part.observations.push(observation.clone());
            }
        }
        if snapshot.sweeps.iter().any(|sweep| self.is_of_same_fabric(sweep)) {
            is_related = true;
            for sweep in &snapshot.sweeps {
                // The last run of a tool stands for the present, however old it is.
                let is_repeated = self.text.sweeps.iter().any(|own| own.tool == sweep.tool);
                if is_repeated && sweep.collected.is_some() && sweep.collected < self.of_sweeps {
                    part.sweeps.push(sweep.clone());
                }
            }
        }
        if !is_related {
            Err(Unfit::Foreign)
        } else if part.is_empty() {
            Err(Unfit::NotEarlier)
        } else {
            Ok(part)
        }
    }

    fn is_of_same_fabric(&self, sweep: &Sweep) -> bool {
        self.alone.subnets.iter().any(|subnet| {
            sweep.sightings.iter().any(|sighting| subnet.now.find(&sighting.port).is_some())
        })
    }
}

fn host_of(observation: &Observation, input: &Input) -> String {
    match &observation.node {
        Some(name) => name.to_lowercase(),
        None => hosts::from_path(&input.source).to_lowercase(),
    }
}

fn dates(input: &Input) -> impl Iterator<Item = Timestamp> {
    let of_hosts = input.observations.iter().filter_map(|found| found.when.collected);
    of_hosts.chain(input.sweeps.iter().filter_map(|sweep| sweep.collected))
}
