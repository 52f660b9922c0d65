//! `ibnetdiscover`: a block for each node, with a line for each of its links.

use jiff::civil::DateTime;

use super::layout::{Layout, enter};
use super::scanner::{Scanner, description, given_lid};
use super::speeds;
use crate::model::{Gear, Guid, Mention, Sighting, SweepTool, Wire};
use crate::read::cursor::Cursor;
use crate::read::sweeps::Spans;
use crate::read::value::number;

pub(super) const LAYOUT: Layout = Layout { starts, is_whole, read };

const TOOL: SweepTool = SweepTool::Ibnetdiscover;
const TITLE: &str = "# Topology file:";
const FACTS: [&str; 6] =
    ["vendid=0x", "devid=0x", "sysimgguid=0x", "switchguid=0x", "caguid=0x", "rtguid=0x"];

struct Heading<'a> {
    node: Mention,
    name: &'a str,
}

struct Row<'a> {
    number: u32,
    port_guid: Option<Guid>,
    lid: Option<u32>,
    far: Mention,
    wire: Wire,
    own_text: &'a str,
    far_text: &'a str,
    rate_text: &'a str,
}

fn starts(line: &str) -> bool {
    match line.as_bytes() {
        [b'[', b'0'..=b'9', ..] => {
            let mut line = Scanner::new(line);
            port(&mut line).is_some() && line.eat("\"") && has_node_id(line.rest)
        }
        [b'S' | b'C' | b'R', ..] => {
            let mut line = Scanner::new(line);
            heading_start(&mut line).is_some() && line.eat("\"") && has_node_id(line.rest)
        }
        _ => line.starts_with(TITLE) || FACTS.iter().any(|fact| line.starts_with(fact)),
    }
}

fn has_node_id(text: &str) -> bool {
    matches!(text.as_bytes(), [b'S' | b'H' | b'R', b'-', ..])
}

fn is_whole(line: &str) -> bool {
    match line.as_bytes() {
        [b'[', ..] => row(line).is_some(),
        [b'S' | b'C' | b'R', ..] => heading(line).is_some(),
        _ => true,
    }
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    if let Some(rest) = line.strip_prefix(TITLE) {
        let date = rest.trim().trim_start_matches("generated on ");
        let draft = cursor.stream.open_sweep(TOOL, cursor.log);
        draft.sweep.printed = DateTime::strptime("%a %b %e %H:%M:%S %Y", date).ok();
        return Some(());
    }
    enter(TOOL, None, cursor);
    if line.starts_with('[') {
        return read_row(line, cursor);
    }
    if FACTS.iter().any(|fact| line.starts_with(fact)) {
        let draft = cursor.stream.sweeps.open()?;
        // The rows below a heading that is lost must not go to the node above.
        draft.node = None;
        if let Some(id) = line.strip_prefix("devid=") {
            draft.model = number(id.trim());
        }
        return Some(());
    }
    cursor.stream.sweeps.open()?.node = None;
    let Heading { node, name } = heading(line)?;
    let span = cursor.span(name);
    let draft = cursor.stream.sweeps.open()?;
    draft.node = Some(Mention { model: draft.model.take(), ..node });
    draft.heading = Some(span);
    Some(())
}

fn read_row(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    let row = row(line)?;
    let spans = Spans {
        own: cursor.span(row.own_text),
        far: Some(cursor.span(row.far_text)),
        link: Some(cursor.span(row.rate_text)),
    };
    let draft = cursor.stream.sweeps.open()?;
    let mut port = Mention { number: row.number, ..draft.node.clone()? };
    port.port_guid = row.port_guid.or(port.port_guid);
    port.lid = row.lid.or(port.lid);
    let sighting = Sighting { port, far: Some(row.far), wire: row.wire, ..Sighting::default() };
    draft.add(sighting, spans, cursor.log);
    Some(())
}

fn heading_start(line: &mut Scanner<'_>) -> Option<u32> {
    if line.eat("Switch") || line.eat("Ca") || line.eat("Rt") { line.number() } else { None }
}

/// `Switch 40 "S-GUID" # "NAME" enhanced port 0 lid 104 lmc 0`, or `Ca 1 "H-GUID" # "NAME"`.
fn heading(line: &str) -> Option<Heading<'_>> {
    let mut line = Scanner::new(line);
    heading_start(&mut line)?;
    let id = line.between('"', '"')?;
    let mut node = node(id)?;
    line.expect("#")?;
    let name = line.last_quoted()?;
    node.description = description(name);
    if id.starts_with('S') {
        let mut lid = Scanner::new(line.rest.split_once("lid")?.1);
        node.lid = given_lid(lid.number()?);
        lid.expect("lmc")?;
        lid.number()?;
    }
    Some(Heading { node, name })
}

/// `S-GUID`. A router is no host, and counts as a switch.
fn node(id: &str) -> Option<Mention> {
    let (letter, guid) = id.split_once('-')?;
    let gear = if letter == "H" { Gear::Adapter } else { Gear::Switch };
    let node_guid = Some(Scanner::new(guid).bare_guid()?);
    Some(Mention { node_guid, gear: Some(gear), ..Mention::default() })
}

/// `[5](PORTGUID) "S-GUID"[7](PORTGUID) # lid 1 lmc 0 "NAME" lid 101 4xHDR`. Only an adapter has
/// its port's GUID there, or a LID before the name.
fn row(text: &str) -> Option<Row<'_>> {
    let mut line = Scanner::new(text);
    let (number, port_guid) = port(&mut line)?;
    let own_text = line.since(text);

    let far_start = line.rest;
    let mut far = node(line.between('"', '"')?)?;
    (far.number, far.port_guid) = port(&mut line)?;
    line.expect("#")?;
    let mut lid = None;
    if line.eat("lid") {
        lid = given_lid(line.number()?);
        line.expect("lmc")?;
        line.number()?;
    }
    far.description = description(line.last_quoted()?);
    let far_text = line.since(far_start);
    line.expect("lid")?;
    far.lid = given_lid(line.number()?);

    let rate_start = line.rest;
    let lanes = line.number()?.try_into().ok();
    line.expect("x")?;
    let speed = line.take_while(|c| c.is_ascii_alphanumeric() || c == '?')?;
    // A shorter name is cut, and any other is of a speed that is still to come.
    if speed.len() < "HDR".len() {
        return None;
    }
    let wire = Wire { lanes, speed: speeds::by_name(speed), ..Wire::default() };
    Some(Row {
        number,
        port_guid,
        lid,
        far,
        wire,
        own_text,
        far_text,
        rate_text: line.since(rate_start),
    })
}

/// `[5]`, then the number on a chassis's front and the port's GUID, if they are there.
fn port(line: &mut Scanner<'_>) -> Option<(u32, Option<Guid>)> {
    let number = line.between('[', ']')?.parse().ok()?;
    if line.eat("[ext") {
        line.number()?;
        line.expect("]")?;
    }
    let guid = line.between('(', ')').and_then(|guid| Scanner::new(guid).bare_guid());
    Some((number, guid))
}
