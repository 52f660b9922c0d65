//! `ibnetdiscover -p`: a line for each port.

use super::layout::{Layout, enter};
use super::scanner::{Scanner, description, given_lid};
use super::speeds;
use crate::model::{Gear, LinkState, Mention, Sighting, SweepTool, Wire};
use crate::read::cursor::Cursor;
use crate::read::sweeps::Spans;

pub(super) const LAYOUT: Layout = Layout { starts, is_whole: |line| row(line).is_some(), read };

struct Row<'a> {
    sighting: Sighting,
    own_text: &'a str,
    far_text: Option<&'a str>,
    rate_text: &'a str,
}

fn starts(line: &str) -> bool {
    matches!(line.as_bytes(), [b'C' | b'S' | b'R', b'A' | b'W' | b'T', b' ', ..])
        && port(&mut Scanner::new(line)).is_some()
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    let row = row(line)?;
    enter(SweepTool::IbnetdiscoverPorts, Some(&row.sighting.port), cursor);
    let spans = Spans {
        own: cursor.span(row.own_text),
        far: row.far_text.map(|text| cursor.span(text)),
        link: Some(cursor.span(row.rate_text)),
    };
    cursor.stream.sweeps.open()?.add(row.sighting, spans, cursor.log);
    Some(())
}

/// `SW 104 6 0xGUID 4x HDR - CA 24 1 0xGUID ( 'NAME' - 'NAME' )`. A port that is down has only its
/// own half and its own name.
fn row(text: &str) -> Option<Row<'_>> {
    let mut line = Scanner::new(text);
    let mut sighting = Sighting { port: port(&mut line)?, ..Sighting::default() };
    let own_text = line.since(text);
    let rate_start = line.rest;
    let lanes = line.word()?.trim_end_matches('x').parse().ok();
    let speed = speeds::by_name(line.word()?);
    let rate_text = line.since(rate_start);

    if !line.eat("-") {
        let name = line.rest.trim().strip_prefix('\'')?.strip_suffix('\'')?;
        sighting.port.description = description(name);
        sighting.wire.state = Some(LinkState::Down);
        return Some(Row { sighting, own_text, far_text: None, rate_text });
    }
    let far_start = line.rest;
    let mut far = port(&mut line)?;
    let far_text = Some(line.since(far_start));
    line.expect("(")?;
    line.expect("'")?;
    let names = line.rest.strip_suffix(')')?.trim_end().strip_suffix('\'')?;
    let (own_name, far_name) = names.split_once("' - '")?;
    sighting.port.description = description(own_name);
    far.description = description(far_name);
    sighting.far = Some(far);
    sighting.wire = Wire { lanes, speed, ..Wire::default() };
    Some(Row { sighting, own_text, far_text, rate_text })
}

fn port(line: &mut Scanner<'_>) -> Option<Mention> {
    let gear = match line.take_while(|c| c.is_ascii_uppercase())? {
        "CA" => Gear::Adapter,
        "SW" | "RT" => Gear::Switch,
        _ => return None,
    };
    let lid = given_lid(line.number()?);
    let number = line.number()?;
    let port_guid = Some(line.guid()?);
    Some(Mention { port_guid, number, lid, gear: Some(gear), ..Mention::default() })
}
