//! What a layout can do with the line before it.

use hfilens_base::text::excerpt;

use super::clean::CleanLine;
use super::log::{Complaint, Log};
use super::names::{NameId, Names};
use super::part::Part;
use super::span::Span;
use super::stream::Stream;
use super::value::{Flaw, Value};
use crate::model::{Address, ProblemKind, Tool};

/// Text handed to a cursor must be a slice of its line: that is how columns are known.
pub(super) struct Cursor<'a> {
    pub(super) stream: &'a mut Stream,
    pub(super) stream_id: usize,
    pub(super) names: &'a mut Names,
    pub(super) log: &'a mut Log,
    pub(super) line: &'a CleanLine<'a>,
}

impl Cursor<'_> {
    pub(super) fn span(&self, text: &str) -> Span {
        self.log.span(self.line.columns(text))
    }

    /// The open part.
    pub(super) fn part(&mut self) -> Option<&mut Part> {
        Some(&mut self.stream.parts[self.stream.open?])
    }

    /// The open part, if `tool` printed it.
    pub(super) fn part_of(&mut self, tool: Tool) -> Option<&mut Part> {
        self.part().filter(|part| part.tool == tool)
    }

    pub(super) fn open_tool(&self) -> Option<Tool> {
        Some(self.stream.parts[self.stream.open?].tool)
    }

    /// Whether `tool` has a part open that still lacks this counter.
    pub(super) fn can_add(&self, tool: Tool, id: NameId) -> bool {
        let Some(open) = self.stream.open else { return false };
        let part = &self.stream.parts[open];
        part.tool == tool && !part.has(self.names.get(id))
    }

    /// Starts a part, under `heading` if it has one.
    pub(super) fn open(
        &mut self,
        tool: Tool,
        address: Address,
        heading: Option<&str>,
    ) -> &mut Part {
        let heading = heading.map(|heading| (heading, self.span(heading)));
        self.log.count_section(&address.device, self.stream.hosts.len());
        let part = self.stream.open_part(tool, address, self.log.at.line + 1);
        part.origin.logged = self.log.logged;
        if let Some((heading, span)) = heading {
            part.is_headed = true;
            if let Some(marks) = &mut self.log.marks {
                marks.add_heading(&mut part.origin, span, heading);
            }
        }
        part
    }

    /// Starts a part for the port that the visible command asks for, which may be another node's.
    pub(super) fn open_asked(
        &mut self,
        tool: Tool,
        port: Option<u32>,
        heading: Option<&str>,
    ) -> &mut Part {
        let remote = self.stream.command.remote;
        let mut address = self.stream.command.address(port);
        // A heading has the port's LID, which tells more than its place in a loop.
        if heading.is_none() {
            address = self.stream.number_if_hidden(address);
        }
        let part = self.open(tool, address, heading);
        if let Some(remote) = remote {
            part.is_remote = true;
            part.lid = remote.lid;
        }
        part
    }

    /// Starts a part that `reopen` can go back to.
    pub(super) fn open_listing(&mut self, tool: Tool, mut address: Address, heading: Option<&str>) {
        if tool == Tool::Ethtool {
            address = self.stream.number_if_hidden(address);
        }
        self.open(tool, address.clone(), heading);
        self.stream.latest.insert((tool, address), self.stream.parts.len() - 1);
    }

    /// Goes back to the last part at `address`, or starts another if that one has the counter.
    pub(super) fn reopen(&mut self, tool: Tool, address: Address, id: NameId) {
        let key = (tool, address);
        self.stream.open = self.stream.latest.get(&key).copied();
        if !self.can_add(tool, id) {
            self.open_listing(tool, key.1, None);
        }
    }

    /// Adds a reading to the open part. One with a flaw is kept as unreadable, and reported.
    pub(super) fn record(
        &mut self,
        id: NameId,
        name: Span,
        text: &str,
        value: Result<Value, Flaw>,
    ) {
        let Some(open) = self.stream.open else { return };
        let spelling = self.names.get(id);
        if spelling.is_setting() {
            return self.mark(id, name, text, None);
        }
        let part = &mut self.stream.parts[open];
        let is_repeat = part.has(spelling);
        let printed = &spelling.text;
        let complaint = match value {
            Err(_) if text.is_empty() => Some(format!("{printed} has no value")),
            Err(flaw) => Some(format!("the value of {printed}, `{}`, {flaw}", excerpt(text))),
            // Pastes that overlap repeat a line, which does no harm.
            Ok(value) if is_repeat && !part.has_value(spelling, value.raw) => {
                Some(format!("{printed} appears twice in one section; the first value is used"))
            }
            Ok(_) => None,
        };
        if !is_repeat {
            let kept = part.push(spelling, value.unwrap_or(Value::UNREADABLE));
            self.mark(id, name, text, Some(kept));
        }
        if let Some(message) = complaint {
            self.complain(ProblemKind::Unreadable, message);
        }
    }

    /// Lets the editor explain a link fact that the layout has stored itself.
    pub(super) fn mark_fact(&mut self, name: &str, text: &str) {
        self.mark_as(name, self.span(name), text);
    }

    /// The same for the text at `name`, which the catalogue knows as `entry`.
    pub(super) fn mark_as(&mut self, entry: &str, name: Span, text: &str) {
        if let Some(id) = self.names.known(entry) {
            self.mark(id, name, text, None);
        }
    }

    fn mark(&mut self, id: NameId, name: Span, text: &str, value: Option<Value>) {
        let span = if text.is_empty() { name.end() } else { self.span(text) };
        if let (Some(marks), Some(open)) = (&mut self.log.marks, self.stream.open) {
            let origin = &mut self.stream.parts[open].origin;
            marks.add_cell(origin, self.names, id, name, span, value);
        }
    }

    pub(super) fn complain(&mut self, kind: ProblemKind, message: String) {
        self.complain_at(self.log.at.line as u32 + 1, kind, message);
    }

    /// `line` counts from 1.
    pub(super) fn complain_at(&mut self, line: u32, kind: ProblemKind, message: String) {
        self.log.complain(self.stream_id, Complaint { kind, line: line as usize, message });
    }
}
