//! Removes CN5000's unused port 1 from a dump. Port 1 is a real port, so it goes by its traffic, never by its number.

use std::ops::Range;

use itertools::Itertools;

use crate::analysis::detect;
use crate::analysis::has_carried_traffic;
use crate::catalog::Catalog;
use crate::catalog::Hardware;
use crate::config::Config;
use crate::model::{Dump, Host};
use crate::read::{Reader, SourceMap};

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
    let (dump, map) = reader.finish_mapped(source);
    let droppable = find(&dump, &map, config);
    let mut dropped = droppable.lines.iter().flat_map(Clone::clone).peekable();
    // As for the reader, a line ends in LF, CRLF or CR.
    let lines = text.chunk_by(|&a, &b| a != b'\n' && (a != b'\r' || b == b'\n'));
    let kept = lines.zip(0..).filter(|(_, number)| dropped.next_if_eq(number).is_none());
    (kept.flat_map(|(line, _)| line).copied().collect(), droppable)
}

pub(crate) fn find(dump: &Dump, map: &SourceMap, config: &Config) -> Droppable {
    let mut kept = Vec::new();
    let mut is_dropped = vec![false; map.sections.len()];
    let mut lines = Vec::new();
    for (id, section) in map.sections.iter().enumerate() {
        let Some(place) = section.place.as_ref().filter(|place| place.port == Some(Some(1))) else {
            continue;
        };
        // Only the tool's text: taking a port out of its JSON would renumber the next.
        if !section
            .heading
            .as_ref()
            .is_some_and(|heading| heading.starts_with("Port") && heading.ends_with(",1:"))
        {
            continue;
        }
        let (host, key) = (&dump.hosts[place.host], place.device.as_deref().unwrap_or_default());
        match reason_to_keep(host, key, config) {
            Some(reason) if dump.hosts.len() > 1 => {
                kept.push(format!("port 1 of {} {key} {reason}", host.name))
            }
            Some(reason) => kept.push(format!("port 1 of {key} {reason}")),
            None => {
                is_dropped[id] = true;
                lines.push(section.start.line);
            }
        }
    }
    lines.extend(
        map.cells.iter().filter(|cell| is_dropped[cell.section]).map(|cell| cell.name.line),
    );
    if lines.is_empty() && kept.is_empty() {
        let problem = dump
            .problems
            .first()
            .filter(|_| dump.hosts.is_empty())
            .map(|problem| problem.message.clone());
        kept.push(problem.unwrap_or_else(|| "there is no port 1 section of hfi1stats text".into()));
    }
    let runs = lines.into_iter().sorted().dedup().map(|line| line..line + 1);
    Droppable {
        lines: runs
            .coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) })
            .collect(),
        kept: kept.into_iter().unique().collect(),
    }
}

fn reason_to_keep(host: &Host, key: &str, config: &Config) -> Option<&'static str> {
    let devices = || {
        host.samples.iter().flat_map(|sample| &sample.devices).filter(|device| device.key() == key)
    };
    let is = |hardware| {
        devices().any(|device| detect::detect(device, config.hardware).hardware == hardware)
    };
    let traffic =
        devices().filter_map(|device| has_carried_traffic(host, device.port(Some(1))?)).max();
    match traffic {
        _ if is(Hardware::Opa100) => Some("stays: this is OPA100, where it is the only port"),
        Some(true) => Some("stays: it has carried traffic"),
        _ if !is(Hardware::Cn5000) => Some("stays: nothing shows that this is CN5000"),
        None => Some("stays: without TxPkt and RxPkt, nothing shows that it is unused"),
        Some(false) if devices().all(|device| device.ports.len() == 1) => {
            Some("stays: it is the only port in the file")
        }
        Some(false) => None,
    }
}
