//! Text in, values out. Reading never fails: what is not understood becomes a problem with a line number.
//!
//! A line is cleaned and unwrapped once (`wrappers`), which finds its host's `Stream`. There the
//! first layout that knows it (`layouts`) adds to a `Part`: one tool's output for one port. At the
//! end, `assemble` joins the parts into samples.

mod assemble;
mod cursor;
mod layouts;
mod mixed;
mod names;
mod source_map;
mod stream;
mod wrappers;

use std::mem;

use hfilens_base::hosts;
use hfilens_base::limits::{MAX_HOSTS, MAX_LINE_BYTES};
use hfilens_base::text;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::cursor::Log;
use self::names::Names;
pub use self::source_map::Span;
pub(crate) use self::source_map::{Cell, Place, Section, SourceMap};
use self::wrappers::Router;
use crate::catalog::Catalog;
use crate::merge;
use crate::model::{Dump, Host, Problem};

/// Reads one whole input. `source` is its path, which names the host when nothing in the text does.
pub fn read(text: &str, source: &str, catalog: &Catalog) -> Dump {
    let mut reader = Reader::new(catalog);
    reader.feed(text.as_bytes());
    reader.finish(source)
}

/// Reads an input piece by piece. Reuse one for many inputs: it learns the order of the names.
#[derive(Debug)]
pub struct Reader {
    names: Names,
    router: Router,
    log: Log,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// The last piece ended in CR, so a leading LF ends no new line.
    after_cr: bool,
}

impl Reader {
    /// A reader that matches names against `catalog`.
    pub fn new(catalog: &Catalog) -> Self {
        Self {
            names: Names::new(catalog),
            router: Router::default(),
            log: Log::default(),
            partial: Vec::new(),
            after_cr: false,
        }
    }

    /// Takes the next piece of UTF-8 text, cut anywhere.
    pub fn feed(&mut self, mut bytes: &[u8]) {
        if !bytes.is_empty() && mem::take(&mut self.after_cr) {
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        while !self.has_stopped() {
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let (line, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
            if self.partial.len() + line.len() > MAX_LINE_BYTES {
                return self.log.refuse(
                    "the line is longer than the limit of 1 MiB; this is not a counter dump",
                );
            }
            if end.is_none() {
                return self.partial.extend_from_slice(line);
            }
            if self.partial.is_empty() {
                self.line(line);
            } else {
                let whole = [&mem::take(&mut self.partial), line].concat();
                self.line(&whole);
            }
            self.after_cr = rest == b"\r";
            bytes =
                self.rows_of_length(line.len(), rest.strip_prefix(b"\r\n").unwrap_or(&rest[1..]));
        }
    }

    /// Takes the predicted rows that `bytes` starts with. Those of a section are equally long, so no line end is searched for.
    fn rows_of_length<'b>(&mut self, length: usize, mut bytes: &'b [u8]) -> &'b [u8] {
        while let Some((row, [b'\n', rest @ ..])) = bytes.split_at_checked(length)
            && self.router.read_predicted(row, &self.names, &mut self.log)
        {
            self.log.line += 1;
            bytes = rest;
        }
        bytes
    }

    /// Whether the input was refused, so that feeding more is of no use.
    pub fn has_stopped(&self) -> bool {
        self.log.refusal.is_some()
    }

    /// Ends the input, and leaves the reader ready for another.
    pub fn finish(&mut self, source: &str) -> Dump {
        self.finish_mapped(source).0
    }

    pub(crate) fn with_source_map(mut self) -> Self {
        self.log.marks = Some(SourceMap::default());
        self
    }

    pub(crate) fn finish_mapped(&mut self, source: &str) -> (Dump, SourceMap) {
        let last_line = mem::take(&mut self.partial);
        if !self.has_stopped() && !last_line.is_empty() {
            self.log.is_unterminated = true;
            self.line(&last_line);
        }
        self.after_cr = false;
        let (router, mut log) = (mem::take(&mut self.router), mem::take(&mut self.log));
        let mut map = log.marks.take().unwrap_or_default();
        let mut hosts = Vec::new();
        let mut places = FxHashMap::default();
        let mut stream_names = Vec::new();
        let streams = if log.refusal.is_some() {
            Vec::new()
        } else {
            router.into_streams(&mut self.names, &mut log)
        };
        let fruitful: Vec<_> = streams
            .iter()
            .filter(|stream| !stream.parts.is_empty())
            .map(|stream| stream.origin)
            .unique()
            .collect();
        for (id, mut stream) in streams.into_iter().enumerate() {
            let names = if stream.hosts.is_empty() {
                vec![hosts::from_path(source)]
            } else {
                mem::take(&mut stream.hosts)
            };
            let failure = stream.failure(&fruitful);
            let (samples, part_places) = assemble::samples(stream, &mut self.names);
            let mut first_host = None;
            for name in &names {
                if let Some((line, message)) = &failure {
                    let problem = Problem::new(source, message);
                    log.failures.push(Problem {
                        line: Some(*line),
                        host: Some(name.clone()),
                        ..problem
                    });
                }
                if samples.is_empty() {
                    continue;
                }
                let catalog = self.names.catalog.clone();
                let host = Host {
                    name: name.clone(),
                    source: source.to_owned(),
                    samples: samples.clone(),
                    catalog,
                };
                let place = *places.entry(name.clone()).or_insert(hosts.len());
                match hosts.get_mut(place) {
                    Some(known) => merge::absorb(known, &host),
                    None => hosts.push(host),
                }
                first_host.get_or_insert(place);
            }
            map.place_stream(id, first_host, part_places);
            stream_names.push(hosts::fold(names.iter().map(String::as_str)));
        }
        if log.refusal.is_some() {
            map = SourceMap::default();
        }
        let mut problems = log.into_problems(source, &stream_names);
        if hosts.is_empty() && problems.is_empty() {
            problems.push(Problem::new(source, NO_COUNTERS));
        }
        (Dump { hosts, problems }, map)
    }

    fn line(&mut self, bytes: &[u8]) {
        if !self.router.read_predicted(bytes, &self.names, &mut self.log) {
            self.router.read(&String::from_utf8_lossy(bytes), &mut self.names, &mut self.log);
            if self.router.host_count() > MAX_HOSTS {
                self.log.refuse(format!(
                    "the input has more than the limit of {} hosts",
                    text::grouped(MAX_HOSTS as u64)
                ));
            }
        }
        self.log.line += 1;
    }
}

/// The message for a dump that ends before its last counters.
pub const CUT_SHORT: &str =
    "the dump is cut short in this section; what is missing was not checked, so save it again";

const NO_COUNTERS: &str = "no counters were found; expected the output of hfi1stats, opainfo, perfquery, ethtool -S or a sysfs listing";
