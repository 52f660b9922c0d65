//! All that one file, or one program, has to say.

use std::sync::Arc;

use hfilens_base::hosts::{from_path, short_key};
use hfilens_base::text::printable;

use super::address::NodeKind;
use super::observation::Observation;
use super::problem::Problem;
use super::readings::{Reading, Readings};
use super::sweep::{NodeName, Sweep};
use super::values::Quality;
use crate::catalog::{Catalog, Counter};

/// The observations of one file or program, not yet joined with each other or with any others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// Its path, which also names the host where nothing else does.
    pub source: String,
    /// What could not be read.
    pub problems: Vec<Problem>,
    pub(crate) catalog: Catalog,
    pub(crate) observations: Vec<Observation>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) node_names: Vec<NodeName>,
}

impl Input {
    /// An empty input, for a program's own numbers.
    pub fn new(source: impl Into<String>, catalog: &Catalog) -> Self {
        Self {
            source: source.into(),
            problems: Vec::new(),
            catalog: catalog.clone(),
            observations: Vec::new(),
            sweeps: Vec::new(),
            node_names: Vec::new(),
        }
    }

    /// An input that gave nothing but this problem.
    pub fn failed(problem: Problem, catalog: &Catalog) -> Self {
        let mut input = Self::new(&problem.source, catalog);
        input.problems.push(problem);
        input
    }

    /// Adds an observation with its counters' totals. A name may be in any of the catalogue's
    /// spellings. A counter that is left out is unknown, not zero.
    pub fn add<'a>(
        &mut self,
        mut observation: Observation,
        totals: impl IntoIterator<Item = (&'a str, u64)>,
    ) {
        let mut counters: Vec<(Arc<Counter>, u64)> = Vec::new();
        for (name, value) in totals {
            let counter = self.catalog.resolve(&printable(name));
            // As in a dump, the first of two values for one counter is used.
            if counters.iter().all(|(known, _)| known.name != counter.name) {
                counters.push((Arc::new(counter), value));
            }
        }
        let mut readings = Vec::new();
        for &(ref counter, raw) in &counters {
            let is_stuck = counter.sticks_at() == Some(raw);
            let quality = if is_stuck { Quality::Saturated } else { Quality::Exact };
            readings.push(Reading { counter, raw, quality });
        }
        observation.readings = Readings::from_readings(&readings);
        // Each time starts a stretch of its own, as a header does in a file.
        if let Some(last) = self.observations.last() {
            observation.origin.stretch =
                last.origin.stretch + u32::from(last.when != observation.when);
        }
        self.observations.push(observation);
    }

    /// Whether it has neither counters nor facts about a link or a fabric.
    pub fn is_empty(&self) -> bool {
        self.observations.is_empty() && self.sweeps.is_empty() && self.node_names.is_empty()
    }

    /// The short name, in lower case, of each host that it has a dump of. `None` if it also has a
    /// port that was read across the fabric, which may be of any host.
    #[doc(hidden)]
    pub fn host_keys(&self) -> Option<Vec<String>> {
        let mut keys = Vec::new();
        for same in self.observations.chunk_by(|a, b| (&a.node, a.kind) == (&b.node, b.kind)) {
            if same[0].kind != NodeKind::Host {
                return None;
            }
            let name = same[0].node.as_deref().map_or_else(|| from_path(&self.source), Into::into);
            keys.push(short_key(&name));
        }
        keys.sort();
        keys.dedup();
        Some(keys)
    }

    /// Whether it has what a fabric tool printed, or a map of nodes' names.
    #[doc(hidden)]
    pub fn has_sweeps(&self) -> bool {
        !self.sweeps.is_empty() || !self.node_names.is_empty()
    }

    /// Joins files that were saved together from one host, as those of an `opacapture` bundle are.
    /// `host` and `uptime_s` apply unless the files give their own. `None` if there are no files.
    pub fn captured_together(files: Vec<Self>, host: &str, uptime_s: Option<f64>) -> Option<Self> {
        let first = files.iter().find(|file| !file.is_empty()).or(files.first())?;
        let mut joined = Self::new(&first.source, &first.catalog);
        let own_name = first.observations.first().and_then(|first| first.node.clone());
        let host = own_name.unwrap_or_else(|| printable(host).into());
        for (stream, file) in (0..).zip(files) {
            joined.problems.extend(file.problems.into_iter().map(|problem| problem.on_host(&host)));
            joined.sweeps.extend(file.sweeps);
            joined.node_names.extend(file.node_names);
            for mut observation in file.observations {
                observation.node = Some(host.clone());
                observation.origin.stream = stream;
                if observation.origin.stretch == 0 {
                    observation.when.uptime_s = observation.when.uptime_s.or(uptime_s);
                }
                joined.observations.push(observation);
            }
        }
        Some(joined)
    }
}
