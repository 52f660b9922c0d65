//! Removes CN5000's unused port 1 from a dump. Port 1 is a real port, so it goes by its traffic,
//! never by its number.

use std::ops::Range;

use itertools::Itertools;

use crate::catalog::{Catalog, Hardware};
use crate::config::Config;
use crate::model::{Adapter, Fabric, Node, Port};
use crate::read::{Reader, SourceMap};
use crate::resolve::resolve;
use crate::window::{History, Traffic, detect};

/// What dropping port 1 would do.
#[derive(Debug, Default)]
pub struct Droppable {
    /// The lines to remove, counted from 0, in order.
    pub lines: Vec<Range<u32>>,
    /// Why each other port 1 stays, or why there is nothing to drop.
    pub kept: Vec<String>,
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
    let droppable = find(&resolve(vec![input]), &map, config);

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

pub(crate) fn find(fabric: &Fabric, map: &SourceMap, config: &Config) -> Droppable {
    let mut kept = Vec::new();
    if map.is_wrapped {
        kept.push("a terminal has wrapped its lines, so a part of a row could stay behind".into());
        return Droppable { lines: Vec::new(), kept };
    }
    // Hosts under one label share a section, which is decided once.
    let mut is_dropped: Vec<Option<bool>> = vec![None; map.sections.len()];
    for node in fabric.hosts() {
        for adapter in &node.adapters {
            let Some(port) = adapter.ports.iter().find(|port| port.number == Some(1)) else {
                continue;
            };
            let mut sections = sections_of_text(port, map);
            sections.retain(|&section| is_dropped[section].is_none());
            if sections.is_empty() {
                continue;
            }
            let reason = reason_to_keep(node, adapter, port, config);
            for section in sections {
                is_dropped[section] = Some(reason.is_none());
            }
            let device = adapter.name.key();
            match reason {
                Some(reason) if fabric.nodes.len() > 1 => {
                    kept.push(format!("port 1 of {} {device} stays: {reason}", node.name))
                }
                Some(reason) => kept.push(format!("port 1 of {device} stays: {reason}")),
                None => {}
            }
        }
    }

    let lines = lines_of(map, |section| is_dropped[section] == Some(true));
    if lines.is_empty() && kept.is_empty() {
        match fabric.problems.first() {
            Some(problem) if fabric.is_empty() => kept.push(problem.message.clone()),
            _ => kept.push("there is no port 1 section of hfi1stats text".into()),
        }
    }
    Droppable { lines, kept }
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

fn reason_to_keep(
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

/// The headings and rows of these sections.
fn lines_of(map: &SourceMap, is_wanted: impl Fn(usize) -> bool) -> Vec<Range<u32>> {
    let sections = (0..map.sections.len()).filter(|&section| is_wanted(section));
    let headings = sections.map(|section| map.sections[section].start.line);
    let rows = map.cells.iter().filter(|cell| is_wanted(cell.section)).map(|cell| cell.name.line);
    let mut runs: Vec<Range<u32>> = Vec::new();
    for line in headings.chain(rows).sorted().dedup() {
        match runs.last_mut() {
            Some(run) if run.end == line => run.end += 1,
            _ => runs.push(line..line + 1),
        }
    }
    runs
}
