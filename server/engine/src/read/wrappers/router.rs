//! Sends each line to the stream of its host.

use std::sync::Arc;

use hfilens_base::limits::MAX_HOSTS;
use hfilens_base::text::{excerpt, printable};
use rustc_hash::FxHashMap;

use super::banner::{self, AnsibleHeading};
use super::label::{self, Labelled};
use super::numbering::Numbering;
use super::prefix::{self, Numbered, Sender, SenderKind};
use super::prompt::Prompt;
use super::streams::Streams;
use super::{failure, strange, unread};
use crate::model::{ANALYSIS_TITLE, FLEET_TITLE, HFI1STATS_TITLE, ProblemKind};
use crate::read::clean::{self, CleanLine};
use crate::read::command::Command;
use crate::read::cursor::Cursor;
use crate::read::failures::Stage;
use crate::read::log::Log;
use crate::read::names::Names;
use crate::read::span::Span;
use crate::read::stream::{NamedBy, Stream};
use crate::read::{date, fabric, layouts, programs};

#[derive(Debug, Default)]
pub(in crate::read) struct Router {
    pub(super) streams: Streams,
    /// Where lines without a label go.
    pub(super) current: usize,
    /// Of the last label that a row took the short way behind, in bytes.
    pub(super) label_length: usize,
    /// A banner chose `current`, and outranks a header.
    is_under_banner: bool,
    banner: Banner,
    /// The last command that was typed at a prompt without a label.
    command: Arc<Command>,
    /// For each host of a log and each rank of a job, where its lines go.
    senders: FxHashMap<String, usize>,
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
    /// A time or a sender stood before the text.
    is_prefixed: bool,
}

impl Passing<'_> {
    fn span(&self, text: &str) -> Span {
        self.log.span(self.line.columns(text))
    }

    fn cursor<'c>(&'c mut self, streams: &'c mut Streams, id: usize) -> Cursor<'c> {
        Cursor {
            stream: &mut streams[id],
            stream_id: id,
            names: self.names,
            log: self.log,
            line: self.line,
        }
    }
}

impl Router {
    pub(super) fn read(
        &mut self,
        line: &CleanLine<'_>,
        numbering: Numbering,
        names: &mut Names,
        log: &mut Log,
    ) {
        let mut passing = Passing { line, names, log, is_prefixed: false };
        let mut text = clean::unquoted(&line.text).trim();
        let mut sender = None;
        passing.log.logged = None;
        if let Some(timed) = prefix::time(text) {
            passing.log.logged = timed.date.and_then(date::parse);
            passing.is_prefixed = true;
            text = timed.rest;
            sender = prefix::logger(text);
        }
        match Numbered::parse(text) {
            Some(_) if fabric::is_record(text) => sender = None,
            // `4: ACTIVE` is also a value, under the name of its file.
            Some(numbered)
                if numbering == Numbering::Ranks
                    && !self.streams[self.current].awaits_a_value() =>
            {
                sender = Some(numbered.as_rank())
            }
            Some(numbered) => text = numbered.rest.trim_start(),
            // `[1] "S-…` is a switch's port, and no rank.
            None => match sender.or_else(|| prefix::launcher(text)) {
                Some(found) if !fabric::is_record(text) => sender = Some(found),
                _ => sender = None,
            },
        }

        match sender {
            Some(sender) if self.is_credible(&sender, passing.names) => {
                self.read_sent(&sender, &mut passing)
            }
            _ => self.route(text, &mut passing),
        }
        if self.streams.host_count > MAX_HOSTS {
            log.refuse_past(MAX_HOSTS, "hosts");
        }
    }

    /// Whether the stream's next line can go straight to the layout that took its last: no banner
    /// has begun, and no command has been typed, since then.
    #[inline(always)]
    pub(super) fn is_undisturbed(&self, id: usize) -> bool {
        matches!(self.banner, Banner::None) && self.streams[id].command.line >= self.command.line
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
        let mut passing = Passing { line: &line, names, log, is_prefixed: false };
        layouts::read_file(
            path,
            Span::default(),
            line.text.trim(),
            &mut passing.cursor(&mut self.streams, self.current),
        );
    }

    pub(super) fn finish(mut self, names: &mut Names, log: &mut Log) -> Vec<Stream> {
        fabric::report_silence(&self.command, log);
        let mut passing = Passing { line: &CleanLine::new(""), names, log, is_prefixed: false };
        for id in 0..self.streams.all.len() {
            layouts::finish(&mut passing.cursor(&mut self.streams, id));
        }
        self.streams.all
    }

    fn is_credible(&self, sender: &Sender<'_>, names: &mut Names) -> bool {
        sender.is_sure
            || self.senders.contains_key(sender.name)
            || fabric::is_record(sender.rest)
            || layouts::starts_an_output(sender.rest, names)
                && !layouts::is_own_word(sender.name, names)
    }

    /// Each sender's lines are a text of their own, in which a header or a label can name a host.
    fn read_sent(&mut self, sender: &Sender<'_>, passing: &mut Passing<'_>) {
        let title = sender.title();
        let named_by =
            if sender.kind == SenderKind::Logger { NamedBy::Log } else { NamedBy::Launcher };
        let own = match self.senders.get(&title) {
            Some(&id) => id,
            // A job's script often prints its host's name first.
            None if sender.kind == SenderKind::Rank && label::is_host_name(sender.rest) => {
                let id = self.streams.of_host(sender.rest, named_by, passing.log);
                self.senders.insert(title, id);
                return;
            }
            None => self.streams.of_host(&title, named_by, passing.log),
        };
        passing.log.mark_label(passing.span(sender.name));
        passing.is_prefixed = true;
        let text = prefix::time(sender.rest).map_or(sender.rest, |timed| timed.rest);

        let outer = std::mem::replace(&mut self.current, own);
        if Prompt::parse(text).is_some() {
            self.read_under_label(own, text, passing);
        } else {
            self.route(text, passing);
        }
        if self.streams[own].named_by == NamedBy::Launcher && self.current != own {
            // The rank has turned out to be a host, so nothing more is awaited under its number.
            self.streams[own].named_by = NamedBy::Log;
        }
        self.senders.insert(title, std::mem::replace(&mut self.current, outer));
    }

    fn route(&mut self, text: &str, passing: &mut Passing<'_>) {
        if text.is_empty() || self.read_banner(text, passing) {
            return;
        }
        let is_title =
            matches!(text.trim_start_matches("# "), ANALYSIS_TITLE | HFI1STATS_TITLE | FLEET_TITLE);
        if is_title && self.streams.all.iter().all(|stream| stream.parts.is_empty()) {
            let message = "this is a report, not a dump; give the file that it was made from";
            return passing.log.refuse(ProblemKind::NoCounters, message);
        }
        if let Some(prompt) = Prompt::parse(text) {
            return self.follow_prompt(&prompt, passing.log);
        }
        // The colon of a header, or of a fabric tool's record, ends no label.
        let may_be_labelled = !layouts::is_header(text) && !fabric::is_record(text);
        if may_be_labelled
            && (self.read_ansible_heading(text, passing) || self.read_labelled(text, passing))
        {
            return;
        }
        if !self.is_under_banner {
            let header = layouts::header_host(text).map(|host| printable(host).into_owned());
            if let Some(host) = header.or_else(|| banner::host_of_file(text)) {
                self.current = self.streams.of_host(&host, NamedBy::Header, passing.log);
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
        strange::report_listing(text, &mut cursor);
        if unread::read(text, &mut cursor)
            || layouts::read(text, &mut cursor)
            || self.read_failure(id, text, passing.log)
        {
            return true;
        }
        let mut cursor = passing.cursor(&mut self.streams, id);
        if fabric::report_stray(text, &mut cursor) || strange::report_row(text, &mut cursor) {
            return true;
        }
        self.streams[id].first_words.get_or_insert_with(|| excerpt(text));
        false
    }

    fn read_failure(&mut self, mut id: usize, text: &str, log: &Log) -> bool {
        let Some(failure) = failure::parse(text) else { return false };
        // sshd logs every connection that closes.
        if failure.stage == Stage::Reaching && self.streams[id].named_by == NamedBy::Log {
            return false;
        }
        // Under a label, ssh names an address or a jump host, and the label is the better name.
        if let Some(hosts) = failure.hosts
            && (failure.is_from_runner || self.streams[id].named_by != NamedBy::Label)
        {
            id = self.streams.of_list(hosts, log).unwrap_or(id);
        }
        self.streams[id].fail(failure.stage, log.here(ProblemKind::Failed, failure.message));
        true
    }

    /// `host: text`, as pdsh and clush print it, or `file:text`, as grep does.
    fn read_labelled(&mut self, text: &str, passing: &mut Passing<'_>) -> bool {
        let Some(labelled) = Labelled::parse(text) else { return false };
        let Labelled { label, rest, is_spaced } = labelled;
        let known = self.streams.find(label.as_bytes());
        // Such output is full of `key: value`, in which no key is a host.
        let is_unread = self.streams[self.current].unread_tool.is_some()
            || programs::unread_by_output(text).is_some();
        let id = match known {
            Some(id) if is_spaced || label::is_dump_file(label) => id,
            Some(_) => return false,
            None if is_unread && !layouts::is_unmistakable(rest, passing.names) => return false,
            None => match labelled.hosts(passing.names) {
                Some(hosts) => self.streams.add(label, hosts, NamedBy::Label, passing.log),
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
        } else if known.is_none() && (passing.is_prefixed || !label::has_a_digit(label)) {
            // `note: see below` is prose, while `node15: Killed` may be a host that failed.
            // In a log, so is `eth0: link up`.
            self.streams.retract(label);
            return false;
        }
        true
    }

    /// A prompt under a label is that host's alone.
    fn read_under_label(&mut self, id: usize, text: &str, passing: &mut Passing<'_>) -> bool {
        let Some(prompt) = Prompt::parse(text) else { return self.read_in(id, text, passing) };
        let stream = &mut self.streams[id];
        stream.begin_command(Arc::new(prompt.command(passing.log.at.line + 1, &stream.command)));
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
                if self.streams.find(list.as_bytes()).is_some() || label::expand(list).is_some() {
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
        self.current = self.streams.of_list(list, log).unwrap_or(self.current);
        self.is_under_banner = true;
        log.mark_label(span);
    }

    fn follow_prompt(&mut self, prompt: &Prompt<'_>, log: &mut Log) {
        fabric::report_silence(&self.command, log);
        if let Some(host) = prompt.host() {
            self.current = self.streams.of_host(host, NamedBy::FileOrPrompt, log);
            self.is_under_banner = false;
        }
        self.command = Arc::new(prompt.command(log.at.line + 1, &self.command));
    }
}
