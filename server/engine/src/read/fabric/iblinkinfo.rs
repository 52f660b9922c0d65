//! `iblinkinfo`: a row for each port, under its node's heading or, with `-l`, behind its name.

use super::layout::{Layout, enter};
use super::link_row;
use super::scanner::{Scanner, description};
use crate::model::{Gear, Mention, Sighting, SweepTool};
use crate::read::cursor::Cursor;
use crate::read::sweeps::Spans;

pub(super) const LAYOUT: Layout = Layout { starts, is_whole, read };

const TOOL: SweepTool = SweepTool::Iblinkinfo;

fn starts(line: &str) -> bool {
    match line.as_bytes() {
        [b'0'..=b'9', ..] => link_row::near_end(&mut Scanner::new(line)).is_some(),
        // A host may be called `CA`, but its lines do not end in a colon.
        [b'C', ..] => line.starts_with("CA: ") && line.ends_with(':'),
        _ => line.starts_with("Switch: 0x") || line.starts_with("Switch 0x"),
    }
}

fn is_row(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit())
}

fn is_whole(line: &str) -> bool {
    if is_row(line) { link_row::parse(line).is_some() } else { line.ends_with(':') }
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    if is_row(line) { read_row(line, cursor) } else { read_heading(line, cursor) }
}

/// `Switch: 0xGUID NAME:`, or `CA: NAME:`.
fn read_heading(text: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    enter(TOOL, None, cursor);
    cursor.stream.sweeps.open()?.node = None;
    let mut line = Scanner::new(text.strip_suffix(':')?);
    let mut node = Mention { gear: Some(Gear::Adapter), ..Mention::default() };
    if !line.eat("CA:") {
        line.word();
        node = Mention { node_guid: Some(line.guid()?), gear: Some(Gear::Switch), ..node };
    }
    node.description = description(line.rest);
    let span = cursor.span(line.rest.trim());
    let draft = cursor.stream.sweeps.open()?;
    draft.node = Some(node);
    draft.heading = Some(span);
    Some(())
}

fn read_row(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    let row = link_row::parse(line)?;
    let mut port = row.port;
    let is_headed = port.description.is_none() && !row.own_text.contains('"');
    if is_headed
        && let Some(draft) = cursor.stream.sweeps.open_of(TOOL)
        && let Some(node) = &draft.node
        // Only an adapter's row has a GUID. Where that does not fit, grep has dropped a heading.
        && port.port_guid.is_some() == (node.gear == Some(Gear::Adapter))
    {
        port.fill_from(node);
    }
    enter(TOOL, Some(&port), cursor);
    let spans = Spans {
        own: cursor.span(row.own_text),
        far: row.far_text.map(|text| cursor.span(text)),
        link: Some(cursor.span(row.link_text)),
    };
    let draft = cursor.stream.sweeps.open()?;
    if !is_headed {
        draft.heading = None;
    }
    let sighting = Sighting { port, far: row.far, wire: row.wire, ..Sighting::default() };
    draft.add(sighting, spans, cursor.log);
    Some(())
}
