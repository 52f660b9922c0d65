//! What the page's script draws the map from. `fabric.js` describes the same shapes.
//!
//! It is in columns, since a name for every field of 30,000 cables would be most of the page.

use hfilens_base::text::significant;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::cables::Job;
use super::column::Pooled;
use super::map_graph::Graph;
use super::map_groups::{self, Place};
use super::map_tiers::{self, LEAF};
use super::topics::{ShortFinding, Topics};
use crate::checks::Severity;
use crate::model::CablePart;
use crate::report::cables;
use crate::verdict::{CableEnd, CableReport, Report, Status};

#[derive(Serialize)]
pub(super) struct Map<'a> {
    /// Without every link, tiers cannot be told.
    is_whole: bool,
    nodes: Nodes,
    cables: Cables<'a>,
    jobs: Vec<MarkedJob<'a>>,
    csv: String,
}

/// The switches, and then the adapters.
#[derive(Serialize)]
struct Nodes {
    names: Vec<String>,
    /// In hexadecimal, without the leading zeros.
    guids: Vec<String>,
    /// What stands between the name and a port's number: ` port `, or `:`.
    joints: Pooled<&'static str>,
    /// Of the switches only.
    places: Vec<Place>,
}

/// In the order of the report. An end's number is twice its cable's, or one more for the second.
#[derive(Serialize)]
struct Cables<'a> {
    /// For each end, if it is known.
    nodes: Vec<Option<usize>>,
    ports: Vec<Option<u32>>,
    kinds: Pooled<Kind>,
    serials: Vec<&'a str>,
    /// By the cable's number, for those that have any.
    findings: FxHashMap<usize, Vec<ShortFinding<'a>>>,
}

/// What a cable has in common with thousands.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Kind {
    status: Status,
    is_up: bool,
    has_error_counts: bool,
    gbps: Option<String>,
    /// Without the serial number.
    part: String,
}

/// A row of the list.
#[derive(Serialize)]
struct MarkedJob<'a> {
    number: String,
    cable: usize,
    what: &'static str,
    severity: Severity,
    /// Which of the cable's two ends is named first.
    from: usize,
    sign: &'static str,
    fault: &'a str,
    /// For congestion, the ends that wait behind it.
    victims: Vec<usize>,
    also_full: Vec<usize>,
}

impl<'a> Map<'a> {
    /// `None` unless a fabric tool has told of some cable.
    pub(super) fn of(report: &'a Report, jobs: &[Job<'a>], topics: &Topics<'a>) -> Option<Self> {
        if !report.cables.iter().any(|cable| cable.is_swept) {
            return None;
        }
        let graph = Graph::of(&report.cables);
        let is_whole = report.fabrics.iter().any(|fabric| fabric.is_whole);
        let tiers = if is_whole {
            map_tiers::tiers(&graph.switches)
        } else {
            vec![LEAF; graph.switches.len()]
        };
        Some(Self {
            is_whole,
            nodes: nodes(&graph, &tiers),
            cables: columns(&report.cables, &graph, topics),
            jobs: marked(jobs, report, &graph),
            csv: cables::csv(report),
        })
    }
}

fn nodes(graph: &Graph<'_>, tiers: &[usize]) -> Nodes {
    const PORT: &str = " port ";
    let mut names = Vec::new();
    let mut joints = Vec::new();
    let mut guids = Vec::new();
    for node in &graph.nodes {
        // A label has the GUID where the name does not tell the node from others.
        let label = node.label();
        let (name, joint) = match label.rsplit_once(PORT) {
            Some((name, number)) if number.parse().ok() == node.port => (name, PORT),
            _ => (node.name.as_str(), ":"),
        };
        names.push(name.to_owned());
        joints.push(joint);
        guids.push(node.guid.map_or(String::new(), |guid| format!("{:x}", guid.0)));
    }
    let places = map_groups::places(&graph.switches, tiers);
    Nodes { names, guids, joints: joints.into_iter().collect(), places }
}

fn columns<'a>(all: &'a [CableReport], graph: &Graph<'a>, topics: &Topics<'a>) -> Cables<'a> {
    let mut cables = Cables {
        nodes: Vec::new(),
        ports: Vec::new(),
        kinds: all.iter().map(kind).collect(),
        serials: Vec::new(),
        findings: FxHashMap::default(),
    };
    for (number, cable) in all.iter().enumerate() {
        for end in [cable.ends.first(), cable.ends.get(1)] {
            cables.nodes.push(end.and_then(|end| graph.node_of(end)));
            cables.ports.push(end.and_then(|end| end.port));
        }
        let serial = cable.part.as_ref().and_then(|part| part.serial.as_deref());
        cables.serials.push(serial.unwrap_or_default());
        if !cable.findings.is_empty() {
            cables.findings.insert(number, topics.shorten(&cable.findings));
        }
    }
    cables
}

fn kind(cable: &CableReport) -> Kind {
    let part = cable.part.as_deref().cloned().unwrap_or_default();
    Kind {
        status: cable.status,
        is_up: cable.is_up,
        has_error_counts: cable.has_error_counts(),
        gbps: cable.rate_gbps.map(significant),
        part: CablePart { serial: None, ..part }.to_string(),
    }
}

fn marked<'a>(jobs: &[Job<'a>], report: &'a Report, graph: &Graph<'a>) -> Vec<MarkedJob<'a>> {
    // A cable that is gone may share a port with the one that took its place.
    let mut live_ends = FxHashMap::default();
    for (number, cable) in report.cables.iter().enumerate().filter(|(_, cable)| cable.is_up) {
        for (side, end) in cable.ends.iter().enumerate() {
            live_ends.insert((graph.node_of(end), end.port), 2 * number + side);
        }
    }
    let numbers = |ends: &'a [CableEnd]| -> Vec<usize> {
        let keys = ends.iter().map(|end| (graph.node_of(end), end.port));
        keys.filter_map(|key| live_ends.get(&key).copied()).collect()
    };

    let mut all = Vec::new();
    for job in jobs {
        let cable = &report.cables[job.cable];
        let congestion = job.root.map(|place| &report.congestion[place]);
        let is_reversed = match congestion {
            Some(congestion) => cable.ends[0] != congestion.root,
            None => cable.headline.as_ref().is_some_and(|headline| headline.is_reversed),
        };
        all.push(MarkedJob {
            number: job.number.clone(),
            cable: job.cable,
            what: job.what,
            severity: job.severity,
            from: usize::from(is_reversed),
            sign: job.sign,
            fault: job.fault,
            victims: congestion.map_or(Vec::new(), |tree| numbers(&tree.victims)),
            also_full: congestion.map_or(Vec::new(), |tree| numbers(&tree.also_full)),
        });
    }
    all
}
