//! A link as `iblinkinfo` and `ibqueryerrors -r` draw it: `PORT ==( STATE )==> PORT (HINTS)`.

use super::scanner::{Scanner, description, given_lid};
use super::speeds;
use crate::model::{LinkState, Mention, WhyDown, Wire};

/// No product has had wider ports for years, though a simulator says that all could be.
const MOST_LANES: u8 = 4;

pub(super) struct LinkRow<'a> {
    /// Without a GUID or a name where a heading gives them.
    pub(super) port: Mention,
    pub(super) far: Option<Mention>,
    pub(super) wire: Wire,
    pub(super) own_text: &'a str,
    pub(super) far_text: Option<&'a str>,
    pub(super) link_text: &'a str,
}

/// The port before the arrow: `[0xGUID ["NAME"]] LID PORT[EXT]`.
pub(super) fn near_end(line: &mut Scanner<'_>) -> Option<Mention> {
    let port_guid = line.guid();
    let name = line.between('"', '"').and_then(description);
    let lid = given_lid(line.number()?);
    let number = line.number()?;
    // The number on a chassis's front, which is mostly blank.
    let external = line.between('[', ']')?;
    if !external.chars().all(|c| c == ' ' || c.is_ascii_digit()) {
        return None;
    }
    Some(Mention { port_guid, number, lid, description: name, ..Mention::default() })
}

pub(super) fn parse(text: &str) -> Option<LinkRow<'_>> {
    let mut line = Scanner::new(text);
    let port = near_end(&mut line)?;
    let own_text = line.since(text);
    line.expect("==(")?;
    let (link_text, far_start) = line.rest.split_once(")==>")?;
    let mut wire = wire(link_text)?;

    let mut line = Scanner::new(far_start);
    let port_guid = if line.eat("0x") { Some(line.bare_guid()?) } else { None };
    let (lid, number) = (line.number(), line.number());
    line.between('[', ']')?;
    let name = line.last_quoted()?;
    let far_text = line.since(far_start);
    let hints = line.rest.trim();
    // Only a peer that does not answer has none.
    let is_cut = if hints.is_empty() { number.is_some() } else { !hints.ends_with(')') };
    if is_cut || lid.is_some() != number.is_some() {
        return None;
    }
    read_hints(hints, &mut wire);

    let link_text = link_text.trim();
    let mut row = LinkRow { port, far: None, wire, own_text, far_text: None, link_text };
    if let (Some(lid), Some(number)) = (lid, number) {
        let (lid, description) = (given_lid(lid), description(name));
        row.far = Some(Mention { port_guid, number, lid, description, ..Mention::default() });
        row.far_text = Some(far_text);
    }
    Some(row)
}

/// `4X 53.125 Gbps Active/ LinkUp`, or `Down/ Polling`.
fn wire(text: &str) -> Option<Wire> {
    let (before, after) = text.split_once('/')?;
    let before = before.trim_end();
    let mut wire = Wire::default();
    if before.ends_with("Down") {
        wire.state = Some(LinkState::Down);
        wire.why_down = Some(why_down(after.trim_start()));
        return Some(wire);
    }
    let is_active = before.ends_with("Active");
    wire.state = Some(if is_active { LinkState::Active } else { LinkState::Initializing });
    let mut rate = Scanner::new(before);
    if let Some(lanes) = rate.number()
        && rate.eat("X")
    {
        wire.lanes = lanes.try_into().ok();
        wire.speed = speeds::by_signal_rate(rate.rest);
    }
    Some(wire)
}

/// The physical states of training are such as `LinkErrorRecovery` and `PortConfigurationTraining`.
fn why_down(physical: &str) -> WhyDown {
    if physical.starts_with("Disabled") {
        WhyDown::Disabled
    } else if physical.starts_with(['L', 'P']) && !physical.starts_with("Polling") {
        WhyDown::Training
    } else {
        WhyDown::Silent
    }
}

/// `Could be 4X` and `Could be 25.78125 Gbps` say what both ends support.
fn read_hints(hints: &str, wire: &mut Wire) {
    for hint in hints.split("Could be").skip(1) {
        let mut width = Scanner::new(hint);
        match width.number() {
            Some(lanes) if width.eat("X") => {
                wire.lanes_enabled = Some(lanes.min(MOST_LANES.into()) as u8)
            }
            _ => wire.speed_enabled = speeds::by_signal_rate(hint),
        }
    }
}
