//! Sends each line to the stream of its host.

use std::sync::Arc;

use hfilens_base::limits::MAX_HOSTS;
use hfilens_base::text::{excerpt, printable};
use rustc_hash::FxHashMap;

use super::banner::{self, AnsibleHeading};

use super::label::{self, Labelled};
use super::prompt::Prompt;
use super::{failure, unread};
use crate::model::{ANALYSIS_TITLE, FLEET_TITLE, ProblemKind};
use crate::read::clean::{self, CleanLine};
use crate::read::command::Command;
use crate::read::cursor::Cursor;
use crate::read::failures::Stage;
use crate::read::log::Log;
use crate::read::names::Names;
use crate::read::source_map::Span;
use crate::read::stream::{NamedBy, Stream};
use crate::read::value::is_digits;
use crate::read::{layouts, programs};

#[derive(Debug)]
pub(in crate::read) struct Router {
    /// The first takes what no one claims.
    streams: Vec<Stream>,
    by_label: FxHashMap<Box<[u8]>, usize>,
    /// Where lines without a label go.
    current: usize,
    /// A banner chose `current`, and outranks a header.
    is_under_banner: bool,
    banner: Banner,
    /// The last command that was typed at a prompt without a label.
    command: Arc<Command>,
    host_count: usize,
}

/// How much of dshbak's rule, host list and rule has been seen.
#[derive(Debug, Default)]
enum Banner {
    #[default]
    None,
    Rule,
    Label(String, Span),
}

/// A line on its way to a layout, and what reading it needs.
struct Passing<'a> {
    line: &'a CleanLine<'a>,
    names: &'a mut Names,
    log: &'a mut Log,
}

impl Passing<'_> {
    fn span(&self, text: &str) -> Span {
        self.log.span(self.line.columns(text))
    }

    fn cursor<'c>(&'c mut self, streams: &'c mut [Stream], id: usize) -> Cursor<'c> {
        Cursor {
            stream: &mut streams[id],
            stream_id: id,
            names: self.names,
            log: self.log,
            line: self.line,
        }
    }
}

impl Default for Router {
    fn default() -> Self {
        Self {
            streams: vec![Stream::default()],
            by_label: FxHashMap::default(),
            current: 0,
            is_under_banner: false,
            banner: Banner::None,
            command: Arc::default(),
            host_count: 0,
        }
    }
}

impl Router {
    /// The short way for nearly every line of a large input: a known label, if any, and then the
    /// expected counter.
    #[inline(always)]
    pub(in crate::read) fn read_predicted(
        &mut self,
        line: &[u8],
        names: &Names,
        log: &mut Log,
    ) -> bool {
        if !matches!(self.banner, Banner::None) {
            return false;
        }
        let label_end = if line.first() == Some(&b' ') { None } else { memchr::memchr(b':', line) };
        let (id, start) = match label_end {
            None => (self.current, 0),
            Some(end) => match self.by_label.get(&line[..end]) {
                Some(&id) if line.get(end + 1) == Some(&b' ') => (id, end + 2),
                _ => return false,
            },
        };
        let stream = &mut self.streams[id];
        if stream.command.line < self.command.line
            || !layouts::predicted_row(line, start, stream, names, log)
        {
            return false;
        }
        if let Some(end) = label_end {
            log.mark_label(Span::new(log.line, 0..end));
        }
        true
    }

    pub(in crate::read) fn read(&mut self, original: &str, names: &mut Names, log: &mut Log) {
        let line = CleanLine::new(original);
        self.route(clean::unquoted(&line.text).trim(), &mut Passing { line: &line, names, log });
        if self.host_count > MAX_HOSTS {
            log.refuse_past(MAX_HOSTS, "hosts");
        }
    }

    /// Where a line without a label would go.
    pub(in crate::read) fn current_stream(&self) -> usize {
        self.current
    }

    /// One file of a copy of sysfs.
    pub(in crate::read) fn read_file(
        &mut self,
        path: &str,
        value: &str,
        names: &mut Names,
        log: &mut Log,
    ) {
        let line = CleanLine::new(value);
        let mut passing = Passing { line: &line, names, log };
        layouts::read_file(
            path,
            Span::default(),
            line.text.trim(),
            &mut passing.cursor(&mut self.streams, self.current),
        );
    }

    pub(in crate::read) fn finish(mut self, names: &mut Names, log: &mut Log) -> Vec<Stream> {
        let mut passing = Passing { line: &CleanLine::new(""), names, log };
        for id in 0..self.streams.len() {
            layouts::finish(&mut passing.cursor(&mut self.streams, id));
        }
        self.streams
    }

    fn route(&mut self, text: &str, passing: &mut Passing<'_>) {
        if text.is_empty() || self.read_banner(text, passing) {
            return;
        }
        let is_title = matches!(text.trim_start_matches("# "), ANALYSIS_TITLE | FLEET_TITLE);
        if is_title && self.streams.iter().all(|stream| stream.parts.is_empty()) {
            let message = "this is a report, not a dump; give the file that it was made from";
            return passing.log.refuse(ProblemKind::NoCounters, message);
        }
        if let Some(prompt) = Prompt::parse(text) {
            return self.follow_prompt(&prompt, passing.log);
        }
        if self.read_ansible_heading(text, passing) || self.read_labelled(text, passing) {
            return;
        }
        if !self.is_under_banner {
            let header = layouts::header_host(text).map(|host| printable(host).into_owned());
            if let Some(host) = header.or_else(|| banner::host_of_file(text)) {
                self.current = self.stream_of(&host, NamedBy::Header, passing.log);
            }
        }
        self.read_in(self.current, text, passing);
    }

    /// Gives the text to a stream's layouts. Returns whether it meant anything.
    fn read_in(&mut self, id: usize, text: &str, passing: &mut Passing<'_>) -> bool {
        if self.streams[id].command.line < self.command.line {
            self.streams[id].begin_command(self.command.clone());
        }
        // Such a tool's own errors say more than that it is not read.
        let is_unread = self.streams[id].unread_tool.is_some();
        if is_unread && self.read_failure(id, text, passing.log) {
            return true;
        }
        let mut cursor = passing.cursor(&mut self.streams, id);
        if unread::read(text, &mut cursor)
            || layouts::read(text, &mut cursor)
            || self.read_failure(id, text, passing.log)
        {
            return true;
        }
        self.streams[id].first_words.get_or_insert_with(|| excerpt(text));
        false
    }

    fn read_failure(&mut self, mut id: usize, text: &str, log: &Log) -> bool {
        let Some(failure) = failure::parse(text) else { return false };
        // Under a label, ssh names an address or a jump host, and the label is the better name.

        if let Some(hosts) = failure.hosts
            && (failure.is_from_runner || self.streams[id].named_by != NamedBy::Label)
        {
            id = self.stream_of_list(hosts, log).unwrap_or(id);
        }
        self.streams[id].fail(failure.stage, log.here(ProblemKind::Failed, failure.message));
        true
    }

    /// `host: text`, as pdsh and clush print it, or `file:text` and `12:text`, as grep does.
    fn read_labelled(&mut self, text: &str, passing: &mut Passing<'_>) -> bool {
        let Some(labelled) = Labelled::parse(text) else { return false };
        let Labelled { label, rest, is_spaced } = labelled;
        if is_digits(label) && rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return self.read_in(self.current, rest, passing);
        }
        let known = self.by_label.get(label.as_bytes()).copied();
        // Such output is full of `key: value`, in which no key is a host.
        let is_unread = self.streams[self.current].unread_tool.is_some()
            || programs::unread_by_output(text).is_some();
        let id = match known {
            Some(id) if is_spaced || label::is_dump_file(label) => id,
            Some(_) => return false,
            None if is_unread && !layouts::is_unmistakable(rest, passing.names) => return false,
            None => match labelled.hosts(passing.names) {
                Some(hosts) => self.add_stream(label, hosts, NamedBy::Label, passing.log),
                None => return false,
            },
        };

        let meant_something = if rest.is_empty() {
            known.is_some()
        } else {
            self.read_under_label(id, rest, passing)
        };
        if meant_something {
            passing.log.mark_label(passing.span(label));
        } else if known.is_none() && !label::has_a_digit(label) {
            // `note: see below` is prose, while `node15: Killed` may be a host that failed.
            self.by_label.remove(label.as_bytes());
            self.host_count -= self.streams.pop().map_or(0, |stream| stream.hosts.len());
            return false;
        }
        true
    }

    /// A prompt under a label is that host's alone.
    fn read_under_label(&mut self, id: usize, text: &str, passing: &mut Passing<'_>) -> bool {
        let Some(prompt) = Prompt::parse(text) else { return self.read_in(id, text, passing) };
        let stream = &mut self.streams[id];
        stream.begin_command(Arc::new(prompt.command(passing.log.line + 1, &stream.command)));
        true
    }

    /// Returns whether the line is a rule. The line between two rules is read as any other too.
    fn read_banner(&mut self, text: &str, passing: &mut Passing<'_>) -> bool {
        let is_rule = banner::is_rule(text);
        match std::mem::take(&mut self.banner) {
            Banner::Label(list, span) if is_rule => self.follow_banner(&list, span, passing.log),
            _ if is_rule => self.banner = Banner::Rule,
            Banner::Rule => {
                let list = banner::host_list(text);
                if self.by_label.contains_key(list.as_bytes()) || label::expand(list).is_some() {
                    self.banner = Banner::Label(list.to_owned(), passing.span(list));
                }
            }
            _ => {}
        }
        is_rule
    }

    fn read_ansible_heading(&mut self, text: &str, passing: &mut Passing<'_>) -> bool {
        let Some(AnsibleHeading { host, failure }) = AnsibleHeading::parse(text) else {
            return false;
        };
        if label::expand(host).is_none() {
            return false;
        }
        self.follow_banner(host, passing.span(host), passing.log);
        if let Some(message) = failure {
            self.streams[self.current]
                .fail(Stage::Reaching, passing.log.here(ProblemKind::Failed, message));
        }
        true
    }

    fn follow_banner(&mut self, list: &str, span: Span, log: &mut Log) {
        self.current = self.stream_of_list(list, log).unwrap_or(self.current);
        self.is_under_banner = true;
        log.mark_label(span);
    }

    fn follow_prompt(&mut self, prompt: &Prompt<'_>, log: &Log) {
        if let Some(host) = prompt.host() {
            self.current = self.stream_of(host, NamedBy::FileOrPrompt, log);
            self.is_under_banner = false;
        }
        self.command = Arc::new(prompt.command(log.line + 1, &self.command));
    }

    fn stream_of(&mut self, host: &str, named_by: NamedBy, log: &Log) -> usize {
        match self.by_label.get(host.as_bytes()) {
            Some(&id) => id,
            None => self.add_stream(host, vec![host.into()], named_by, log),
        }
    }

    /// A list is expanded only once, since it may stand for thousands of hosts.
    fn stream_of_list(&mut self, list: &str, log: &Log) -> Option<usize> {
        match self.by_label.get(list.as_bytes()) {
            Some(&id) => Some(id),
            None => Some(self.add_stream(list, label::expand(list)?, NamedBy::Label, log)),
        }
    }

    fn add_stream(
        &mut self,
        label: &str,
        hosts: Vec<Arc<str>>,
        named_by: NamedBy,
        log: &Log,
    ) -> usize {
        self.host_count += hosts.len();
        self.by_label.insert(label.as_bytes().into(), self.streams.len());
        self.streams.push(Stream::new(hosts, named_by, log.line + 1));
        self.streams.len() - 1
    }
}
