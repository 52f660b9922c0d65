//! Makes a sweep of a snapshot's elements. Those that are not known are passed over, with all in them.

use std::sync::Arc;

use hfilens_base::text::{excerpt, printable};
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::counters::{COUNTERS, counted};
use super::tags::{Tag, Tags, attribute, number};
use super::{cable_page, port};
use crate::model::{Gear, Guid, LoggedDrop, Mention, ProblemKind, Sighting, SweepTool};
use crate::read::log::Log;
use crate::read::names::{NameId, Names};
use crate::read::span::Span;
use crate::read::sweeps::{CellText, Counts, Draft, Spans};
use crate::read::value::Value;

const QUALITY: &str = "LinkQualityIndicator";
/// A switch's `NodeType_Int`.
const SWITCH: u64 = 2;

#[derive(Debug, Default)]
pub(in crate::read) struct Snapshot {
    tags: Tags,
    state: State,
}

/// What reading a line adds to.
pub(in crate::read) struct Target<'a> {
    pub(in crate::read) draft: &'a mut Draft,
    pub(in crate::read) names: &'a mut Names,
    pub(in crate::read) log: &'a mut Log,
    /// The byte of its line at which the text starts.
    pub(in crate::read) column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Element {
    Root,
    Nodes,
    Node,
    Port,
    Status,
    CablePage,
    Drop,
    Links,
    Link,
    LinkEnd,
    Other,
}

#[derive(Debug, Default)]
struct State {
    /// Outermost first.
    open: Vec<Element>,
    /// Nothing after a fault in the XML can be trusted.
    is_broken: bool,
    node: Mention,
    counts: Counts,
    /// The names of `COUNTERS`, once they are needed.
    counter_ids: Vec<NameId>,
    cable_page: Vec<u8>,
    link_ends: Vec<Mention>,
    /// Indexes into the sweep's sightings.
    ports: FxHashMap<(Guid, u32), usize>,
}

impl Snapshot {
    /// Whether the last line ended in the middle of an element.
    pub(in crate::read) fn is_in_an_element(&self) -> bool {
        self.tags.is_in_an_element()
    }

    pub(in crate::read) fn feed(&mut self, line: &[u8], target: &mut Target<'_>) {
        let state = &mut self.state;
        self.tags.feed(line, &mut |tag| match tag {
            _ if state.is_broken => {}
            Tag::Leaf { name, attributes, text } => {
                if state.read_leaf(Leaf { name, attributes, text, line }, target).is_none() {
                    report_value(name, text, target);
                }
            }
            Tag::Start { name, attributes } => state.start(name, attributes, line, target),
            Tag::End => state.end(target),
            Tag::Malformed(fault) => {
                state.is_broken = true;
                report_malformed(&fault, target);
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Leaf<'a> {
    name: &'a [u8],
    attributes: &'a [u8],
    text: &'a [u8],
    line: &'a [u8],
}

impl State {
    fn start(&mut self, name: &[u8], attributes: &[u8], line: &[u8], target: &mut Target<'_>) {
        let element = match (self.open.last(), name) {
            (None, _) => Element::Root,
            (Some(Element::Root), b"Nodes") => Element::Nodes,
            (Some(Element::Nodes), b"Node") => Element::Node,
            (Some(Element::Node), b"PortInfo") => Element::Port,
            (Some(Element::Port), b"PortStatus") => Element::Status,
            (Some(Element::Port), b"CableInfo") => Element::CablePage,
            (Some(Element::Port), b"LinkDownReasonLog") => Element::Drop,
            (Some(Element::Root), b"Links") => Element::Links,
            (Some(Element::Links), b"Link") => Element::Link,
            (Some(Element::Link), b"From" | b"To") => Element::LinkEnd,
            _ => Element::Other,
        };
        self.open.push(element);
        match element {
            Element::Root => read_root(attributes, target.draft),
            Element::Node => self.node = Mention::default(),
            Element::Port => {
                let spans = Spans { own: span(name, line, target), ..Spans::default() };
                let sighting = Sighting { port: self.node.clone(), ..Sighting::default() };
                target.draft.add(sighting, spans, target.log);
            }
            Element::CablePage => self.cable_page = vec![0; cable_page::BYTES],
            Element::Drop => {
                if let Some(sighting) = target.draft.last() {
                    sighting.drops.push(LoggedDrop::default());
                }
            }
            Element::Link => self.link_ends.clear(),
            Element::LinkEnd => self.link_ends.push(Mention::default()),
            _ => {}
        }
    }

    /// `None` if a value that matters is no number.
    #[inline(always)]
    fn read_leaf(&mut self, leaf: Leaf<'_>, target: &mut Target<'_>) -> Option<()> {
        let Leaf { name, text, .. } = leaf;
        match (self.open.last()?, name) {
            (Element::Port, _) => port::read_field(name, text, target.draft.last()?)?,
            (Element::Status, _) => self.read_counter(leaf, target)?,
            (Element::CablePage, b"Value") => {
                let start = number(attribute(leaf.attributes, "Seg")?.as_bytes())?;
                let word = number(text)?.to_be_bytes();
                if let Some(place) = self.cable_page.chunks_mut(word.len()).nth(start as usize) {
                    place.copy_from_slice(&word);
                }
            }
            (Element::Node, _) => self.read_node_field(leaf, target)?,
            (Element::Drop, _) => {
                port::read_drop_field(name, text, target.draft.last()?.drops.last_mut()?)?
            }
            (Element::LinkEnd, b"NodeGUID") => {
                self.link_ends.last_mut()?.node_guid = Some(port::guid(text)?)
            }
            (Element::LinkEnd, b"PortNum") => {
                self.link_ends.last_mut()?.number = number(text)?.try_into().ok()?
            }
            _ => {}
        }
        Some(())
    }

    fn read_node_field(&mut self, leaf: Leaf<'_>, target: &mut Target<'_>) -> Option<()> {
        let Leaf { name, text, line, .. } = leaf;
        match name {
            b"NodeDesc" => {
                let escaped = String::from_utf8_lossy(text);
                let name = quick_xml::escape::unescape(&escaped).unwrap_or(escaped.clone());
                if !name.trim().is_empty() {
                    self.node.description = Some(printable(name.trim()).into());
                }
                target.draft.heading = Some(span(text, line, target));
            }
            b"NodeGUID" => self.node.node_guid = Some(port::guid(text)?),
            b"NodeType_Int" => {
                let is_switch = number(text)? == SWITCH;
                self.node.gear = Some(if is_switch { Gear::Switch } else { Gear::Adapter });
            }
            b"DeviceID" => self.node.model = number(text)?.try_into().ok(),
            _ => {}
        }
        Some(())
    }

    fn read_counter(&mut self, leaf: Leaf<'_>, target: &mut Target<'_>) -> Option<()> {
        if self.counter_ids.is_empty() {
            self.counter_ids.extend(COUNTERS.map(|(_, name)| target.names.intern(name)));
        }
        let raw = number(leaf.text);
        let (id, count) = match COUNTERS.iter().position(|(name, _)| name.as_bytes() == leaf.name) {
            Some(place) => {
                let id = self.counter_ids[place];
                let value = raw.map_or(Value::UNREADABLE, |raw| counted(raw, target.names.get(id)));
                self.counts.push(id, value, target.names);
                (id, Some(value))
            }
            None if leaf.name == QUALITY.as_bytes() => {
                target.draft.last()?.wire.quality = Some(raw?.try_into().ok()?);
                (target.names.intern(QUALITY), None)
            }
            None => return Some(()),
        };
        if target.log.marks.is_some() {
            let (name, value) =
                (span(leaf.name, leaf.line, target), span(leaf.text, leaf.line, target));
            target.draft.mark_cell(CellText { id, name, value, count }, target.names, target.log);
        }
        raw?;
        Some(())
    }

    fn end(&mut self, target: &mut Target<'_>) {
        match self.open.pop() {
            Some(Element::Root) => target.draft.has_ended = true,
            Some(Element::Status) => {
                let readings = std::mem::take(&mut self.counts).finish(target.names);
                if let Some(sighting) = target.draft.last() {
                    sighting.readings = readings;
                }
            }
            Some(Element::CablePage) => {
                if let (Some(sighting), Some(page)) =
                    (target.draft.last(), self.cable_page.first_chunk())
                {
                    sighting.part = cable_page::part(page).map(Arc::new);
                }
            }
            Some(Element::Port) => self.end_port(target),
            Some(Element::Link) => self.end_link(target.draft),
            _ => {}
        }
    }

    fn end_port(&mut self, target: &mut Target<'_>) {
        let place = target.draft.sweep.sightings.len() - 1;
        let sighting = &mut target.draft.sweep.sightings[place];
        // A port that is down remembers its last neighbour.
        if sighting.wire.is_down()
            || sighting.far.as_ref().is_some_and(|far| far.node_guid.is_none())
        {
            sighting.far = None;
        }
        // A switch's ports are known by the switch's GUID.
        if sighting.port.gear == Some(Gear::Switch) {
            sighting.port.port_guid = None;
        }
        sighting.drops.retain(|drop| drop.unix_s != 0);
        let port = sighting.port.clone();
        if let Some(guid) = port.node_guid {
            self.ports.insert((guid, port.number), place);
        }
        if let Some(mark) = target.draft.extend_mark(target.log) {
            mark.port = port;
        }
    }

    fn end_link(&mut self, draft: &mut Draft) {
        let [from, to] = &self.link_ends[..] else { return };
        for (near, far) in [(from, to), (to, from)] {
            if let Some(guid) = near.node_guid
                && let Some(&place) = self.ports.get(&(guid, near.number))
            {
                draft.sweep.sightings[place].far = Some(far.clone());
            }
        }
    }
}

fn read_root(attributes: &[u8], draft: &mut Draft) {
    if let Some(seconds) = attribute(attributes, "unixtime").and_then(|text| text.parse().ok()) {
        draft.sweep.collected = Timestamp::from_second(seconds).ok();
    }
    for option in attribute(attributes, "options").unwrap_or_default().split_whitespace() {
        match option {
            "-M" | "--pmadirect" => draft.sweep.tool = SweepTool::HardwareSnapshot,
            "-F" | "--focus" => draft.is_partial = true,
            _ => {}
        }
    }
}

/// Where `text` stands, or the whole line if it began on an earlier one.
fn span(text: &[u8], line: &[u8], target: &Target<'_>) -> Span {
    let columns = match text.first().and_then(|first| line.element_offset(first)) {
        Some(start) => start..start + text.len(),
        None => 0..line.len(),
    };
    target.log.span(target.column + columns.start..target.column + columns.end)
}

#[cold]
fn report_value(name: &[u8], text: &[u8], target: &mut Target<'_>) {
    let (name, text) = (String::from_utf8_lossy(name), String::from_utf8_lossy(text));
    let message = format!(
        "the value of {}, `{}`, is not a whole number that fits",
        excerpt(&name),
        excerpt(&text)
    );
    target.log.complain_of_fabric(target.log.here(ProblemKind::Unreadable, message));
}

#[cold]
fn report_malformed(fault: &str, target: &mut Target<'_>) {
    target.draft.has_holes = true;
    let message = format!(
        "the snapshot is malformed, and the rest of it was not read: {}; take it again",
        excerpt(fault)
    );
    target.log.complain_of_fabric(target.log.here(ProblemKind::Unreadable, message));
}
