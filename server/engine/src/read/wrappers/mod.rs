//! What surrounds a dump, handled once for every layout: quoting, host labels, banners, prompts and errors.

mod clean;
mod failure;
mod prompt;

use std::sync::Arc;

use hfilens_base::hosts;
use hfilens_base::text::{excerpt, printable};
use rustc_hash::FxHashMap;

pub(super) use self::clean::{CleanLine, offset_in};
pub(super) use self::prompt::Command;
use self::prompt::Prompt;
use super::cursor::{Cursor, Log, is_digits};
use super::names::Names;
use super::source_map::Span;
use super::stream::{Origin, Pending, Stream};
use super::{layouts, mixed};
use crate::report::TITLES;

/// Programs that put their name before a message, as pdsh puts a host's.
const PROGRAMS: [&str; 16] = [
    "bash",
    "cat",
    "clush",
    "ethtool",
    "grep",
    "head",
    "hfi1stats",
    "ibwarn",
    "more",
    "opainfo",
    "perfquery",
    "sh",
    "ssh",
    "sudo",
    "tail",
    "zsh",
];

/// Sends each line to the stream of its host.
#[derive(Debug)]
pub(super) struct Router {
    /// The first takes what no one claims.
    streams: Vec<Stream>,
    by_label: FxHashMap<Box<[u8]>, usize>,
    /// Where lines without a label go.
    current: usize,
    /// A banner chose `current`, and outranks a header.
    is_under_banner: bool,
    banner: Banner,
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
    pub(super) fn host_count(&self) -> usize {
        self.host_count
    }

    /// The short way for nearly every line of a large input: a known label, if any, then the expected counter.
    #[inline(always)]
    pub(super) fn read_predicted(&mut self, line: &[u8], names: &Names, log: &mut Log) -> bool {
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
        let was_read = stream.command.line >= self.command.line
            && layouts::predicted_row(line, start, stream, id, names, log);
        if let (true, Some(end), Some(marks)) = (was_read, label_end, &mut log.marks) {
            marks.labels.push(Span::new(log.line, 0..end));
        }
        was_read
    }

    pub(super) fn read(&mut self, original: &str, names: &mut Names, log: &mut Log) {
        let line = CleanLine::new(original);
        let text = clean::unquoted(&line.text).trim();
        if text.is_empty() || self.read_banner(text, &line, log) {
            return;
        }
        if TITLES.contains(&text.trim_start_matches("# "))
            && self.streams.iter().all(|stream| stream.parts.is_empty())
        {
            return log.refuse("this is a report, not a dump; give the file that it was made from");
        }
        if let Some(prompt) = Prompt::parse(text) {
            return self.follow_prompt(&prompt, log);
        }
        if self.read_ansible_heading(text, &line, log) {
            return;
        }
        if self.read_labelled(text, &line, names, log) {
            return;
        }
        let named = layouts::header_host(text)
            .map(|host| printable(host).into_owned())
            .or_else(|| file_banner(text));
        if let Some(host) = named.filter(|_| !self.is_under_banner) {
            self.current = self.stream_for(&host, vec![host.clone()], Origin::Header, log);
        }
        self.read_in(self.current, text, &line, names, log);
    }

    pub(super) fn into_streams(mut self, names: &mut Names, log: &mut Log) -> Vec<Stream> {
        let line = CleanLine::new("");
        for (stream_id, stream) in self.streams.iter_mut().enumerate() {
            let mut cursor = Cursor { stream, stream_id, names, log, line: &line };
            layouts::finish(&mut cursor);
            mixed::report(&mut cursor);
        }
        self.streams
    }

    /// Whether the line meant anything.
    fn read_in(
        &mut self,
        id: usize,
        text: &str,
        line: &CleanLine<'_>,
        names: &mut Names,
        log: &mut Log,
    ) -> bool {
        let stream = &mut self.streams[id];
        if stream.command.line < self.command.line {
            begin_command(stream, self.command.clone());
        }
        if layouts::read(text, &mut Cursor { stream, stream_id: id, names, log, line }) {
            return true;
        }
        let Some(failure) = failure::parse(text) else {
            if let Some((_, words)) =
                stream.first_words.as_mut().filter(|(_, words)| words.is_empty())
            {
                *words = excerpt(text);
            }
            return false;
        };
        // Under a label, ssh names an address or a jump host, and the label is the better name.
        let is_labelled = stream.origin == Origin::Label
            && !text.starts_with("clush: ")
            && !text.starts_with("pdsh@");
        let named = failure.hosts.filter(|_| !is_labelled);
        let id = named.and_then(|label| self.labelled_stream(label, log)).unwrap_or(id);
        self.streams[id].error.get_or_insert((log.line + 1, failure.message));
        true
    }

    /// `host: text`, as pdsh and clush print it, or `file:text` and `12:text`, as grep does.
    fn read_labelled(
        &mut self,
        text: &str,
        line: &CleanLine<'_>,
        names: &mut Names,
        log: &mut Log,
    ) -> bool {
        let Some((label, rest)) = text.split_once(':') else { return false };
        let is_spaced = rest.is_empty() || rest.starts_with([' ', '\t']);
        let rest = rest.trim();
        if is_digits(label) && rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return self.read_in(self.current, rest, line, names, log);
        }
        let known = self.by_label.get(label.as_bytes()).copied().filter(|_| is_spaced);
        let hosts = match known {
            Some(_) => Some(Vec::new()),
            None if is_dump_file(label) => Some(vec![hosts::from_path(label)]),
            None if !is_spaced || layouts::is_own_word(label, names) => None,
            None if !is_doubtful(label) || layouts::is_unmistakable(rest, names) => expand(label),
            None => None,
        };
        let Some(hosts) = hosts else { return false };
        let is_new = !self.by_label.contains_key(label.as_bytes());
        let id = self.stream_for(label, hosts, Origin::Label, log);
        let meant_something = match Prompt::parse(rest) {
            Some(prompt) => {
                let command = prompt.command(log.line + 1, &self.streams[id].command);
                begin_command(&mut self.streams[id], Arc::new(command));
                true
            }
            None => {
                rest.is_empty() && !is_new
                    || !rest.is_empty() && self.read_in(id, rest, line, names, log)
            }
        };
        // `note: see below` is prose. `node15: Killed` may be a host that failed.
        if is_new && !meant_something && !label.contains(|c: char| c.is_ascii_digit()) {
            self.by_label.remove(label.as_bytes());
            self.host_count -= self.streams.pop().map_or(0, |stream| stream.hosts.len());
            return false;
        }
        if let (true, Some(marks)) = (meant_something, &mut log.marks) {
            marks.labels.push(Span::new(log.line, line.columns(label)));
        }
        true
    }

    fn read_banner(&mut self, text: &str, line: &CleanLine<'_>, log: &mut Log) -> bool {
        let is_rule = text.len() >= 10 && text.bytes().all(|byte| byte == b'-');
        match std::mem::take(&mut self.banner) {
            Banner::Label(label, span) if is_rule => {
                self.follow_banner(&label, span, log);
            }
            _ if is_rule => self.banner = Banner::Rule,
            Banner::Rule => {
                // clush adds the number of hosts: `n[1-3] (3)`.
                let label = text.split_once(" (").map_or(text, |(label, _)| label);
                if self.by_label.contains_key(label.as_bytes()) || expand(label).is_some() {
                    self.banner =
                        Banner::Label(label.to_owned(), Span::new(log.line, line.columns(label)));
                }
            }
            _ => {}
        }
        is_rule
    }

    /// `n1 | CHANGED | rc=0 >>`, which Ansible's ad hoc commands print above each host's output.
    fn read_ansible_heading(&mut self, text: &str, line: &CleanLine<'_>, log: &mut Log) -> bool {
        let Some((host, outcome)) = text.split_once(" | ") else { return false };
        let starts_with = |words: [&str; 2]| words.iter().any(|word| outcome.starts_with(word));
        let has_failed = starts_with(["FAILED", "UNREACHABLE!"]);
        let is_heading =
            (has_failed || starts_with(["CHANGED", "SUCCESS"])) && expand(host).is_some();
        if is_heading {
            self.follow_banner(host, Span::new(log.line, line.columns(host)), log);
        }
        if is_heading && has_failed {
            let message = format!(
                "{} (collect from this host again)",
                excerpt(text.trim_end_matches([' ', '=', '>', '{']))
            );
            self.streams[self.current].error.get_or_insert((log.line + 1, message));
        }
        is_heading
    }

    fn follow_banner(&mut self, label: &str, span: Span, log: &mut Log) {
        self.current = self.labelled_stream(label, log).unwrap_or(self.current);
        self.is_under_banner = true;
        log.marks.iter_mut().for_each(|marks| marks.labels.push(span));
    }

    fn follow_prompt(&mut self, prompt: &Prompt<'_>, log: &Log) {
        if let Some(host) = prompt.ssh_target().or(prompt.host) {
            self.current = self.stream_for(host, vec![host.to_owned()], Origin::FileOrPrompt, log);
            self.is_under_banner = false;
        }
        self.command = Arc::new(prompt.command(log.line + 1, &self.command));
    }

    /// A label is expanded only once, since it may stand for thousands of hosts.
    fn labelled_stream(&mut self, label: &str, log: &Log) -> Option<usize> {
        let known = self.by_label.get(label.as_bytes()).copied();
        known.or_else(|| Some(self.stream_for(label, expand(label)?, Origin::Label, log)))
    }

    fn stream_for(&mut self, label: &str, hosts: Vec<String>, origin: Origin, log: &Log) -> usize {
        if let Some(&id) = self.by_label.get(label.as_bytes()) {
            return id;
        }
        self.host_count += hosts.len();
        self.by_label.insert(label.as_bytes().into(), self.streams.len());
        self.streams.push(Stream {
            hosts,
            origin,
            first_words: Some((log.line + 1, String::new())),
            ..Stream::default()
        });
        self.streams.len() - 1
    }
}

fn begin_command(stream: &mut Stream, command: Arc<Command>) {
    stream.command = command;
    stream.open = None;
    stream.pending = Pending::Nothing;
}

/// `Subject`, `head` or `max_size` may name a host, but far more often starts prose, an error or a setting.
fn is_doubtful(label: &str) -> bool {
    let is_word = label.starts_with(|c: char| c.is_ascii_uppercase())
        && !label.contains(|c: char| c.is_ascii_digit());
    let is_snake_case = label.contains('_') && !label.ends_with(|c: char| c.is_ascii_digit());
    is_word || is_snake_case || PROGRAMS.contains(&label)
}

/// The hosts of a label.
fn expand(label: &str) -> Option<Vec<String>> {
    if is_digits(label) || label.contains(char::is_whitespace) {
        return None;
    }
    match hosts::expand(label) {
        // These tools write ranges in brackets, so `n1-n2` is one host here.
        Ok(_) if !label.contains(['[', ',']) => Some(vec![label.to_owned()]),
        Ok(hosts) => Some(hosts.into_iter().map(String::from).collect()),
        // Enough names to have the input refused.
        Err(hosts::HostListError::TooMany) => {
            Some(vec![String::new(); hfilens_base::limits::MAX_HOSTS + 1])
        }
        Err(_) => None,
    }
}

fn is_dump_file(path: &str) -> bool {
    !path.contains(char::is_whitespace)
        && path.rsplit_once(['.', '/']).is_some_and(|(_, end)| {
            hosts::DUMP_EXTENSIONS.contains(&end) || hosts::TEXT_EXTENSIONS.contains(&end)
        })
}

/// The host of `==> n1.hfi1stats <==`, which `tail -n +1` puts between dumps.
fn file_banner(text: &str) -> Option<String> {
    text.strip_prefix("==> ")?
        .strip_suffix(" <==")
        .filter(|path| is_dump_file(path))
        .map(hosts::from_path)
}
