//! Removes CN5000's unused port 1 from a dump. Port 1 is a real port, so it goes by its traffic,
//! never by its number.

use std::collections::BTreeMap;
use std::ops::Range;

use hfilens_base::hosts::fold;
use hfilens_base::text::{excerpt_of, plural};
use itertools::Itertools;

use crate::catalog::{Catalog, Hardware, Kind, Role};
use crate::config::Config;
use crate::judge::Judge;
use crate::model::{Adapter, Fabric, Node, Port, PortId};
use crate::read::{Reader, SourceMap};
use crate::resolve::resolve;
use crate::verdict::{HostReport, Report};
use crate::window::{History, Traffic, detect};

/// A list of adapters is cut after this, so that a message about any number of hosts can be read.
const MAX_NAMES_CHARS: usize = 70;

/// What dropping port 1 would do.
#[derive(Debug, Default)]
pub struct Droppable {
    /// The lines to remove, counted from 0, in order.
    pub lines: Vec<Range<u32>>,
    /// Which ports those are, in words. Empty if there are none.
    pub removed: String,
    /// Why the other ports 1 stay, each reason once; or why there is nothing to drop.
    pub kept: Vec<String>,
}

/// One adapter's port 1.
struct Candidate<'a> {
    host: &'a str,
    device: String,
    /// Hosts under one label share theirs.
    sections: Vec<usize>,
    reason_to_keep: Option<String>,
}

/// The text without the unused ports, byte for byte otherwise, and what was done.
pub fn without_port1(
    text: &[u8],
    source: &str,
    catalog: &Catalog,
    config: &Config,
) -> (Vec<u8>, Droppable) {
    let mut reader = Reader::new(catalog).with_source_map();
    reader.feed(text);
    let (input, map) = reader.finish_mapped(source);
    let fabric = resolve(vec![input]);
    let droppable = find(&fabric, &Judge::new(config).brief().report(&fabric), &map, config);

    let mut dropped = droppable.lines.iter().flat_map(Clone::clone).peekable();
    // As for the reader, a line ends in LF, CRLF or CR.
    let lines = text.chunk_by(|&a, &b| a != b'\n' && (a != b'\r' || b == b'\n'));
    let mut kept = Vec::with_capacity(text.len());
    for (number, line) in (0..).zip(lines) {
        if dropped.next_if_eq(&number).is_none() {
            kept.extend_from_slice(line);
        }
    }
    (kept, droppable)
}

/// `report` is that of `fabric`.
pub(crate) fn find(
    fabric: &Fabric,
    report: &Report,
    map: &SourceMap,
    config: &Config,
) -> Droppable {
    let nothing = |why: &str| Droppable { kept: vec![why.to_owned()], ..Droppable::default() };
    if map.is_wrapped {
        return nothing("a terminal has wrapped its lines, so a part of a row could stay behind");
    }
    let candidates = candidates(fabric, report, map, config);
    if candidates.is_empty() {
        return match fabric.problems.first() {
            Some(problem) if fabric.is_empty() => nothing(&problem.message),
            _ => nothing("there is no port 1 section of hfi1stats text"),
        };
    }

    let reasons = reasons_by_section(&candidates, map);
    let mut is_dropped = vec![false; map.sections.len()];
    let mut removed = Vec::new();
    let mut by_reason: BTreeMap<&str, Vec<&Candidate<'_>>> = BTreeMap::new();
    for candidate in &candidates {
        if let Some(reason) = candidate.sections.iter().find_map(|&section| reasons[section]) {
            by_reason.entry(reason).or_default().push(candidate);
            continue;
        }
        removed.push(candidate);
        for &section in &candidate.sections {
            is_dropped[section] = true;
        }
    }

    let mut droppable = Droppable { lines: lines_of(map, &is_dropped), ..Droppable::default() };
    if !removed.is_empty() {
        let count = droppable.lines.iter().map(ExactSizeIterator::len).sum();
        droppable.removed = format!(
            "port 1 of {}, which never sent or received ({})",
            names(&removed, fabric),
            plural(count, "line")
        );
    }
    for (reason, ports) in by_reason {
        droppable.kept.push(format!("port 1 of {} stays: {reason}", names(&ports, fabric)));
    }
    droppable
}

/// Why each section stays, if it does. A shared one stays if any of its hosts needs it.
fn reasons_by_section<'a>(
    candidates: &'a [Candidate<'_>],
    map: &SourceMap,
) -> Vec<Option<&'a str>> {
    let mut reasons = vec![None; map.sections.len()];
    for candidate in candidates {
        for &section in &candidate.sections {
            reasons[section] = reasons[section].or(candidate.reason_to_keep.as_deref());
        }
    }
    reasons
}

fn candidates<'a>(
    fabric: &'a Fabric,
    report: &Report,
    map: &SourceMap,
    config: &Config,
) -> Vec<Candidate<'a>> {
    let telling = telling_sections(map);
    let mut candidates = Vec::new();
    for (node, judged) in fabric.hosts().zip(&report.hosts) {
        for (index, adapter) in node.adapters.iter().enumerate() {
            let Some(place) = adapter.ports.iter().position(|port| port.number == Some(1)) else {
                continue;
            };
            let port = &adapter.ports[place];
            let sections = sections_of_text(port, map);
            if sections.is_empty() {
                continue;
            }
            let is_this_port = |id: PortId| id.adapter == index && id.port == Some(place);
            let counted = sections.iter().find_map(|&section| telling[section]);
            let reason_to_keep = match sign_of_use(node, adapter, port, config) {
                Some(sign) => Some(sign.to_owned()),
                None => finding_on(judged, is_this_port).or(counted.map(str::to_owned)),
            };
            let device = adapter.name.key().to_string();
            candidates.push(Candidate { host: &node.name, device, sections, reason_to_keep });
        }
    }
    candidates
}

/// A cable that has been bad since boot lets no traffic through, and its counters are all that
/// shows it.
fn finding_on(host: &HostReport, is_this_port: impl Fn(PortId) -> bool) -> Option<String> {
    let port = host.ports.iter().find(|port| port.id.is_some_and(&is_this_port))?;
    match port.findings.first() {
        Some(worst) if worst.is_serious() => Some(format!("it has a finding, {}", worst.title)),
        _ if port.suppressed > 0 => Some("it has a suppressed finding".into()),
        _ => None,
    }
}

/// For each section, why its values are worth keeping even without a finding.
fn telling_sections(map: &SourceMap) -> Vec<Option<&'static str>> {
    let mut reasons = vec![None; map.sections.len()];
    for cell in &map.cells {
        let Some(reading) = cell.reading() else { continue };
        // The driver lists a unit's receive overflows under each of its ports.
        let is_own_error = matches!(cell.counter.kind(), Some(Kind::Error | Kind::FatalHwError))
            && !cell.counter.plays(Role::ReceiveOverflows);
        match reading.value() {
            None => reasons[cell.section] = Some("one of its values cannot be read"),
            Some(1..) if is_own_error => reasons[cell.section] = Some("it has counted errors"),
            Some(_) => {}
        }
    }
    reasons
}

/// `hfi1_0, hfi1_1`; or among several hosts, `node[01-32] hfi1_0`.
fn names(ports: &[&Candidate<'_>], fabric: &Fabric) -> String {
    let mut by_device: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for port in ports {
        by_device.entry(&port.device).or_default().push(port.host);
    }
    let mut names = Vec::new();
    for (device, hosts) in by_device {
        if fabric.nodes.len() == 1 {
            names.push(device.to_owned());
        } else {
            names.push(format!("{} {device}", fold(hosts)));
        }
    }
    let names = names.join(", ");
    if names.chars().count() <= MAX_NAMES_CHARS {
        return names;
    }
    format!("{} ({})", plural(ports.len(), "adapter"), excerpt_of(&names, MAX_NAMES_CHARS))
}

/// Only the tool's text counts: taking a port out of its JSON would renumber the next.
fn sections_of_text(port: &Port, map: &SourceMap) -> Vec<usize> {
    let mut sections = Vec::new();
    for entry in port.series.entries() {
        if let Some(section) = entry.origin.section
            && let Some(heading) = &map.sections[section as usize].heading
            && heading.ends_with(",1:")
        {
            sections.push(section as usize);
        }
    }
    sections
}

/// Why the port may be in use.
fn sign_of_use(
    node: &Node,
    adapter: &Adapter,
    port: &Port,
    config: &Config,
) -> Option<&'static str> {
    let listed: Vec<_> =
        adapter.ports.iter().map(|port| History::of(node, adapter, Some(port)).listed()).collect();
    let hardware = detect(adapter, &listed.iter().collect_vec(), config.hardware).hardware;
    let entries = port.series.entries().iter();
    let traffic = entries.map(|entry| Traffic::of(&entry.readings, &node.catalog)).max()?;
    match traffic {
        _ if hardware == Hardware::Opa100 => Some("this is OPA100, where it is the only port"),
        Traffic::Carried => Some("it has carried traffic"),
        _ if hardware != Hardware::Cn5000 => Some("nothing shows that this is CN5000"),
        Traffic::Unknown => Some("without TxPkt and RxPkt, nothing shows that it is unused"),
        Traffic::Never if adapter.ports.len() == 1 => Some("it is the only port in the file"),
        Traffic::Never => None,
    }
}

/// The headings and rows of the sections that are dropped.
fn lines_of(map: &SourceMap, is_dropped: &[bool]) -> Vec<Range<u32>> {
    let sections = (0..map.sections.len()).filter(|&section| is_dropped[section]);
    let headings = sections.map(|section| map.sections[section].start.line);
    let rows = map.cells.iter().filter(|cell| is_dropped[cell.section]).map(|cell| cell.name.line);
    let mut runs: Vec<Range<u32>> = Vec::new();
    for line in headings.chain(rows).sorted().dedup() {
        match runs.last_mut() {
            Some(run) if run.end == line => run.end += 1,
            _ => runs.push(line..line + 1),
        }
    }
    runs
}
