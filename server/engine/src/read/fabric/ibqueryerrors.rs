//! `ibqueryerrors`: the counters that are above their thresholds, and a footer that says which
//! thresholds those were.

use hfilens_base::text::plural;

use super::layout::{Layout, enter, unreadable};
use super::link_row;
use super::scanner::{Scanner, description};
use crate::catalog::{Kind, Unit};
use crate::model::{Gear, Mention, ProblemKind, Quality, Sighting, SweepTool};
use crate::read::cursor::Cursor;
use crate::read::names::Spelling;
use crate::read::sweeps::{CellText, Counts, Spans};
use crate::read::value::{Flaw, Value, decimal};

pub(super) const LAYOUT: Layout = Layout { starts, is_whole, read };

const ERRORS: &str = "Errors for ";
const TRAFFIC: &str = "Data Counters for ";
const LINK: &str = "Link info:";
const FOOTERS: [&str; 3] = ["## Summary:", "## Thresholds:", "## Suppressed:"];

/// `--details` prints these under each other's names, so their values are not used.
const DETAILS: [&str; 10] = [
    "PortLocalPhysicalErrors",
    "PortMalformedPktErrors",
    "PortBufferOverrunErrors",
    "PortDLIDMappingErrors",
    "PortVLMappingErrors",
    "PortLoopingErrors",
    "PortInactiveDiscards",
    "PortNeighborMTUDiscards",
    "PortSwLifetimeLimitDiscards",
    "PortSwHOQLifetimeLimitDiscards",
];

/// `[NAME == VALUE]`.
struct Item<'a> {
    name: &'a str,
    value: &'a str,
    /// A rounded figure follows, which an error counter gets only when it has 64 bits.
    is_wide: bool,
}

fn starts(line: &str) -> bool {
    match line.as_bytes() {
        [b'G', ..] => line.starts_with("GUID 0x") && line.contains(" port "),
        [b'#', b'#', ..] => {
            FOOTERS.iter().any(|footer| line.starts_with(footer))
                || line.contains(" ports checked, ")
                || line.ends_with(" PMA query failures")
        }
        [b'[', ..] => is_only_counters(line),
        _ => line.starts_with(LINK) || heading_text(line).is_some(),
    }
}

/// Whether it is the rest of a port's line, which has been wrapped.
pub(super) fn is_only_counters(line: &str) -> bool {
    matches!(line.as_bytes(), [b'[', b'A'..=b'Z', ..]) && line.contains(" ==")
}

fn heading_text(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(ERRORS).or(line.strip_prefix(TRAFFIC))?;
    if rest.starts_with("0x") || rest.starts_with('"') { Some(rest) } else { None }
}

fn is_whole(line: &str) -> bool {
    match line.strip_prefix(LINK) {
        Some(link) => link_row::parse(link).is_some(),
        None if line.starts_with('#') => line.matches('[').count() == line.matches(']').count(),
        None if heading_text(line).is_some() => {
            line.ends_with('"') && line.matches('"').count() > 1
        }
        None => line.find('[').is_some_and(|start| items(&line[start..]).is_some()),
    }
}

/// The open sweep's tool, since rows and footers look alike in both of its forms.
fn open_tool(cursor: &mut Cursor<'_>) -> SweepTool {
    match cursor.stream.sweeps.open_of(SweepTool::IbTraffic) {
        Some(draft) if !draft.has_ended => SweepTool::IbTraffic,
        _ => SweepTool::Ibqueryerrors,
    }
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    if let Some(text) = heading_text(line) {
        let is_traffic = line.starts_with(TRAFFIC);
        let tool = if is_traffic { SweepTool::IbTraffic } else { SweepTool::Ibqueryerrors };
        return read_heading(text, tool, cursor);
    }
    let tool = open_tool(cursor);
    if let Some(footer) = line.strip_prefix("##") {
        return read_footer(footer.trim(), tool, cursor);
    }
    if let Some(link) = line.strip_prefix(LINK) {
        return read_link(link, tool, cursor);
    }
    if line.starts_with('[') {
        // Mail has wrapped the line above.
        cursor.stream.sweeps.open_of(tool)?.last()?;
        return read_counters(&items(line)?, cursor);
    }
    read_row(line, tool, cursor)
}

/// `0xGUID "NAME"`. Among errors, only a switch has its GUID there.
fn read_heading(text: &str, tool: SweepTool, cursor: &mut Cursor<'_>) -> Option<()> {
    enter(tool, None, cursor);
    let mut line = Scanner::new(text);
    let node_guid = line.guid();
    let name = line.last_quoted()?;
    let gear = match node_guid {
        _ if tool == SweepTool::IbTraffic => None,
        Some(_) => Some(Gear::Switch),
        None => Some(Gear::Adapter),
    };
    let span = cursor.span(name);
    let draft = cursor.stream.sweeps.open()?;
    let description = description(name);
    draft.node = Some(Mention { node_guid, description, gear, ..Mention::default() });
    draft.heading = Some(span);
    Some(())
}

/// `GUID 0xGUID port 5: [NAME == VALUE] …`.
fn read_row(text: &str, tool: SweepTool, cursor: &mut Cursor<'_>) -> Option<()> {
    enter(tool, None, cursor);
    let mut line = Scanner::new(text);
    line.expect("GUID")?;
    let guid = line.guid()?;
    line.expect("port")?;
    // A switch's own total, and its port for management, are of no cable.
    let is_total = line.eat("ALL");
    let number = if is_total { 0 } else { line.number()? };
    let own = cursor.span(line.since(text));
    line.expect(":")?;
    let items = items(line.rest)?;

    let draft = cursor.stream.sweeps.open()?;
    draft.totals += usize::from(is_total);
    let mut port = Mention { number, ..Mention::default() };
    // grep may have dropped the heading, and left another node's above.
    match &draft.node {
        Some(node) if node.node_guid.is_none_or(|own| own == guid) => port.fill_from(node),
        _ => draft.heading = None,
    }
    if port.node_guid.is_none() {
        port.port_guid = Some(guid);
    }
    draft.add(
        Sighting { port, ..Sighting::default() },
        Spans { own, ..Spans::default() },
        cursor.log,
    );
    read_counters(&items, cursor)
}

fn items(text: &str) -> Option<Vec<Item<'_>>> {
    let mut line = Scanner::new(text);
    let mut items = Vec::new();
    while !line.rest.trim().is_empty() {
        let (name, value) = line.between('[', ']')?.split_once("==")?;
        let (value, rounded) = value.split_once('(').unwrap_or((value, ""));
        items.push(Item { name: name.trim(), value: value.trim(), is_wide: !rounded.is_empty() });
    }
    Some(items)
}

/// Adds to the last sighting.
fn read_counters(items: &[Item<'_>], cursor: &mut Cursor<'_>) -> Option<()> {
    let mut counts = Counts::default();
    for item in items {
        let id = cursor.names.intern(item.name);
        let mut count = None;
        if !DETAILS.contains(&item.name) {
            let value = match value_of(item, cursor.names.get(id)) {
                Ok(value) => value,
                Err(flaw) => unreadable(item.name, item.value, flaw, cursor),
            };
            counts.push(id, value, cursor.names);
            count = Some(value);
        }
        let cell =
            CellText { id, name: cursor.span(item.name), value: cursor.span(item.value), count };
        cursor.stream.sweeps.open()?.mark_cell(cell, cursor.names, cursor.log);
    }
    let readings = counts.finish(cursor.names);
    cursor.stream.sweeps.open()?.last()?.readings.absorb(&readings);
    Some(())
}

fn value_of(item: &Item<'_>, name: &Spelling) -> Result<Value, Flaw> {
    let mut value = decimal(item.value)?;
    // Traffic has its rounded figure in any width.
    let may_be_narrow = !item.is_wide
        || name.counter.kind() == Some(Kind::Traffic)
        || name.counter.unit() == Unit::Ticks;
    if may_be_narrow && name.sticks_at == Some(value.raw) {
        value.quality = Quality::Saturated;
    }
    Ok(value)
}

fn read_link(text: &str, tool: SweepTool, cursor: &mut Cursor<'_>) -> Option<()> {
    let row = link_row::parse(text)?;
    let far = row.far_text.map(|text| cursor.span(text));
    let link = Some(cursor.span(row.link_text));
    let draft = cursor.stream.sweeps.open_of(tool)?;
    let sighting = draft.last().filter(|last| last.port.number == row.port.number)?;
    sighting.port.lid = row.port.lid;
    sighting.far = row.far;
    sighting.wire = row.wire;
    if let Some(mark) = draft.extend_mark(cursor.log) {
        (mark.far, mark.link) = (far, link);
    }
    Some(())
}

fn read_footer(text: &str, tool: SweepTool, cursor: &mut Cursor<'_>) -> Option<()> {
    let mut line = Scanner::new(text);
    if line.eat("Summary:") {
        // A fabric without errors prints nothing above it.
        enter(tool, None, cursor);
        cursor.stream.sweeps.open()?.sweep.checked = Some(line.number()? as usize);
        return Some(());
    }
    let draft = cursor.stream.sweeps.open_of(tool)?;
    if line.eat("Thresholds:") {
        while let Some(threshold) = line.between('[', ']') {
            let (name, limit) = threshold.split_once('=')?;
            if limit.trim() != "0" {
                draft.hidden.push(cursor.names.intern(name.trim()));
            }
        }
    } else if line.eat("Suppressed:") {
        draft.hidden.extend(line.rest.split_whitespace().map(|name| cursor.names.intern(name)));
        draft.has_ended = true;
    } else if let Some((_, found)) = text.split_once(" ports checked, ") {
        draft.promised_faults = Scanner::new(found).number()? as usize;
    } else if text.ends_with("failures") {
        draft.has_holes = true;
        let message = format!(
            "ibqueryerrors had no answer to {}, so a port that it does not list may have errors; \
             its messages name the nodes, which may be hung",
            plural(line.number()? as usize, "request")
        );
        cursor.log.complain_of_fabric(cursor.log.here(ProblemKind::Failed, message));
    }
    Some(())
}
