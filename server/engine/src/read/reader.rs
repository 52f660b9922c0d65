//! Cuts an input into lines, and hands each on.

use std::mem;

use hfilens_base::limits::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES};

use super::log::Log;
use super::names::Names;
use super::observe;
use super::source_map::SourceMap;
use super::vocabulary::Vocabulary;
use super::wrappers::Intake;
use crate::catalog::Catalog;
use crate::model::{Input, ProblemKind};

const TOO_LONG: &str = "the line is longer than the limit of 1 MiB";

/// Reads one whole text. `source` is its path, which names the host when nothing in the text does.
pub fn read_input(text: &str, source: &str, catalog: &Catalog) -> Input {
    let mut reader = Reader::new(catalog);
    reader.feed(text.as_bytes());
    reader.finish_input(source)
}

/// Reads an input piece by piece. Reuse one for many inputs: it learns the order of the names.
#[derive(Debug)]
pub struct Reader {
    names: Names,
    intake: Intake,
    log: Log,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// How much of an overlong line has been passed over, in bytes. Otherwise 0.
    skipped: usize,
    /// The last piece ended in CR, so a leading LF ends no new line.
    after_cr: bool,
}

impl Reader {
    /// A reader that matches names against `catalog`.
    pub fn new(catalog: &Catalog) -> Self {
        Self::with_names(Names::new(catalog))
    }

    fn with_names(names: Names) -> Self {
        Self {
            names,
            intake: Intake::default(),
            log: Log::default(),
            partial: Vec::new(),
            skipped: 0,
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
            if self.skipped > 0 || self.partial.len() + line.len() > MAX_LINE_BYTES {
                self.skip(line.len());
            } else if end.is_none() || !self.partial.is_empty() {
                self.partial.extend_from_slice(line);
            }
            if end.is_none() {
                return;
            }

            bytes = rest.strip_prefix(b"\r\n").unwrap_or(&rest[1..]);
            if mem::take(&mut self.skipped) > 0 {
                self.log.at.line += 1;
            } else if self.partial.is_empty() {
                self.line(line, bytes);
            } else {
                let whole = mem::take(&mut self.partial);
                self.line(&whole, bytes);
            }
            self.after_cr = rest == b"\r";
            bytes = self.intake.read_rows(bytes, &mut self.names, &mut self.log);
        }
    }

    /// Takes one file of a copy of sysfs: its path from `/sys`, and its first line.
    pub fn feed_sysfs_file(&mut self, path: &str, value: &str) {
        if !self.has_stopped() {
            self.intake.router.read_file(path, value, &mut self.names, &mut self.log);
        }
    }

    /// For an input that is a part of a file: counts the lines above it, before it is fed.
    #[doc(hidden)]
    pub fn skip_lines(&mut self, lines: usize) {
        self.log.at.line += lines;
    }

    /// Whether the input was refused, so that feeding more is of no use.
    pub fn has_stopped(&self) -> bool {
        self.log.refusal.is_some()
    }

    /// Ends the input, and leaves the reader ready for another.
    pub fn finish_input(&mut self, source: &str) -> Input {
        self.finish_mapped(source).0
    }

    /// A reader that starts from what the last one with this vocabulary had learned.
    pub(crate) fn knowing(vocabulary: &Vocabulary, catalog: &Catalog) -> Self {
        Self::with_names(vocabulary.take(catalog))
    }

    pub(crate) fn pass_on_to(self, vocabulary: &Vocabulary) {
        vocabulary.keep(self.names);
    }

    pub(crate) fn with_source_map(mut self) -> Self {
        self.log.marks = Some(SourceMap::default());
        self
    }

    pub(crate) fn finish_mapped(&mut self, source: &str) -> (Input, SourceMap) {
        let last_line = mem::take(&mut self.partial);
        if !self.has_stopped() && !last_line.is_empty() {
            self.log.at.is_unterminated = true;
            self.line(&last_line, &[]);
        }
        self.after_cr = false;
        self.skipped = 0;
        let mut log = mem::take(&mut self.log);
        let streams = mem::take(&mut self.intake).finish(&mut self.names, &mut log);
        let input = observe::input(source, streams, &log, &mut self.names);
        match log.marks {
            Some(map) if log.refusal.is_none() => {
                (input, SourceMap { spellings: self.names.texts(), ..map })
            }
            _ => (input, SourceMap::default()),
        }
    }

    /// Passes over more of a line that is too long. The rest of the input is still read, unless the
    /// line shows no sign of ending.
    fn skip(&mut self, length: usize) {
        if self.skipped == 0 {
            let complaint =
                self.log.here(ProblemKind::Limit, format!("{TOO_LONG}, and was not read"));
            self.log.complain(self.intake.router.current_stream(), complaint);
        }
        self.skipped += mem::take(&mut self.partial).len() + length;
        if self.skipped > MAX_DOCUMENT_BYTES {
            self.log.refuse(ProblemKind::Limit, format!("{TOO_LONG}; this is not a counter dump"));
        }
    }

    fn line(&mut self, bytes: &[u8], following: &[u8]) {
        if !self.intake.read_quickly(bytes, following, &mut self.names, &mut self.log) {
            let text = String::from_utf8_lossy(bytes);
            self.intake.read(&text, following, &mut self.names, &mut self.log);
        }
        self.log.at.line += 1;
    }
}
