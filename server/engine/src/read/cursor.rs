//! What a layout can do with the line before it.

use hfilens_base::text::{excerpt, grouped};

use super::names::{NameId, Names};
use super::source_map::{SourceMap, Span};
use super::stream::{Address, Part, Stream, Tool};
use super::wrappers::CleanLine;
use crate::model::{Problem, Quality};

/// More than this many unreadable lines in one input are counted, not listed.
const MAX_LINE_PROBLEMS: usize = 100;

/// What the reader gathers besides values.
#[derive(Debug, Default)]
pub(super) struct Log {
    /// The line being read, counted from 0.
    pub(super) line: usize,
    /// It is the last, and has no line break.
    pub(super) is_unterminated: bool,
    pub(super) marks: Option<SourceMap>,
    pub(super) refusal: Option<(usize, String)>,
    pub(super) failures: Vec<Problem>,
    /// A stream, a line counted from 1, and a message.
    line_problems: Vec<(usize, usize, String)>,
    unlisted: u64,
}

impl Log {
    pub(super) fn refuse(&mut self, message: impl Into<String>) {
        self.refusal = Some((self.line + 1, message.into()));
    }

    pub(super) fn problem(&mut self, stream: usize, line: usize, message: String) {
        if self.line_problems.len() < MAX_LINE_PROBLEMS {
            self.line_problems.push((stream, line, message));
        } else {
            self.unlisted += 1;
        }
    }

    pub(super) fn into_problems(self, source: &str, stream_names: &[String]) -> Vec<Problem> {
        let at = |line, host, message| Problem {
            line: Some(line),
            host,
            ..Problem::new(source, message)
        };
        if let Some((line, message)) = self.refusal {
            return vec![at(line, None, message)];
        }
        let lines = self.line_problems.into_iter();
        let mut problems = self.failures;
        problems.extend(
            lines.map(|(stream, line, message)| {
                at(line, Some(stream_names[stream].clone()), message)
            }),
        );
        problems.sort_by_key(|problem| problem.line);
        if self.unlisted > 0 {
            problems.push(Problem::new(
                source,
                format!("{} more lines could not be read", grouped(self.unlisted)),
            ));
        }
        problems
    }
}

/// A value as read.
pub(super) type Value = (u64, Quality);

pub(super) const UNREADABLE: Value = (0, Quality::Unreadable);

/// Why a value could not be read.
pub(super) type Flaw = &'static str;

/// Decimal digits and nothing else.
pub(super) fn decimal(text: &str) -> Result<Value, Flaw> {
    if !is_digits(text) {
        return Err("is not a whole number");
    }
    text.parse().map(|value| (value, Quality::Exact)).map_err(|_| "is beyond the limit of 64 bits")
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `RxNewErr` or `rx_new_err`, as opposed to a word of prose.
pub(super) fn looks_like_a_name(text: &str) -> bool {
    let text = text.strip_suffix(",32").unwrap_or(text);
    let has_hump = text
        .as_bytes()
        .windows(2)
        .any(|pair| !pair[0].is_ascii_uppercase() && pair[1].is_ascii_uppercase());
    is_identifier(text) && (has_hump || text.contains('_'))
}

pub(super) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
}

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
        Span::new(self.log.line, self.line.columns(text))
    }

    pub(super) fn part(&mut self) -> Option<&mut Part> {
        self.stream.open.map(|open| &mut self.stream.parts[open])
    }

    /// The open part, if `tool` printed it.
    pub(super) fn part_of(&mut self, tool: Tool) -> Option<&mut Part> {
        self.part().filter(|part| part.tool == tool)
    }

    /// Whether `tool` has a part open that still lacks this counter.
    pub(super) fn can_add(&self, tool: Tool, id: NameId) -> bool {
        let open = self.stream.open.map(|open| &self.stream.parts[open]);
        open.is_some_and(|part| part.tool == tool && !part.has(self.names.get(id)))
    }

    /// Starts a part, under `heading` if it has one.
    pub(super) fn open(&mut self, tool: Tool, address: Address, heading: Option<&str>) {
        self.stream.open_part(tool, address, self.log.line + 1, heading.is_some());
        if let Some(heading) = heading {
            let (span, part) = (self.span(heading), self.stream.parts.len() - 1);
            if let Some(marks) = &mut self.log.marks {
                marks.add_heading(self.stream_id, part, span, heading);
            }
        }
    }

    /// Goes back to the last part at `address`, or starts another if that one already has the counter.
    pub(super) fn reopen(&mut self, tool: Tool, address: Address, id: NameId) {
        let key = (tool, address);
        self.stream.open = self.stream.latest.get(&key).copied();
        if !self.can_add(tool, id) {
            self.open(tool, key.1.clone(), None);
            self.stream.latest.insert(key, self.stream.parts.len() - 1);
        }
    }

    /// Adds a reading to the open part. One that could not be read is kept as unreadable, and reported.
    pub(super) fn record(
        &mut self,
        id: NameId,
        name: Span,
        text: &str,
        value: Result<Value, Flaw>,
    ) {
        let Some(open) = self.stream.open else { return };
        let spelling = self.names.get(id);
        let part = &mut self.stream.parts[open];
        if spelling.is_setting() {
            return self.mark(id, name, text, None);
        }
        let (number, quality) = value.unwrap_or(UNREADABLE);
        let is_repeat = part.has(spelling);
        let problem = match value {
            Err(_) if text.is_empty() => Some(format!("{} has no value", spelling.text)),
            Err(flaw) => {
                Some(format!("the value of {}, `{}`, {flaw}", spelling.text, excerpt(text)))
            }
            // Pastes that overlap repeat a line, which does no harm.
            Ok(_)
                if is_repeat
                    && !part
                        .names
                        .iter()
                        .zip(&part.values)
                        .rev()
                        .take(2000)
                        .any(|known| known == (&spelling.canonical, &number)) =>
            {
                Some(format!(
                    "{} appears twice in one section; the first value is used",
                    spelling.text
                ))
            }
            Ok(_) => None,
        };
        if !is_repeat {
            part.push(spelling, number, quality);
            let quality = part.qualities[part.qualities.len() - 1];
            self.mark(id, name, text, Some((number, quality)));
        }
        if let Some(message) = problem {
            self.problem(message);
        }
    }

    /// Lets the editor explain a link fact that the layout has stored itself.
    pub(super) fn mark_fact(&mut self, name: &str, text: &str) {
        if let Some(id) = self.names.known(name) {
            self.mark(id, self.span(name), text, None);
        }
    }

    fn mark(&mut self, id: NameId, name: Span, text: &str, value: Option<Value>) {
        if let (Some(marks), Some(open)) = (&mut self.log.marks, self.stream.open) {
            let span = if text.is_empty() {
                name.end()
            } else {
                Span::new(self.log.line, self.line.columns(text))
            };
            marks.add_cell(self.stream_id, open, &self.names.get(id).counter, name, span, value);
        }
    }

    pub(super) fn problem(&mut self, message: String) {
        self.log.problem(self.stream_id, self.log.line + 1, message);
    }
}
