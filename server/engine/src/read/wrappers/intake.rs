//! Holds back the lines that only later ones can explain, and passes the rest to the router.

use std::mem;

use super::difference::{self, Difference};
use super::numbering::Numbering;
use super::prefix::{self, Numbered};
use super::router::Router;
use super::shortcuts;
use super::wrapped::{Line, Outcome, Unwrapper};
use crate::model::ProblemKind;
use crate::read::clean::{self, CleanLine};
use crate::read::log::Log;
use crate::read::names::Names;
use crate::read::stream::Stream;

/// Ranks do not come in order for longer than this.
const MAX_RISING_LINES: usize = 4096;

#[derive(Debug, Default)]
pub(in crate::read) struct Intake {
    pub(in crate::read) router: Router,
    unwrapper: Unwrapper,
    difference: Difference,
    has_reported_difference: bool,
    numbering: Numbering,
    /// The numbered lines that have come while their numbering is in doubt.
    numbered: Vec<Line>,
}

impl Intake {
    /// Takes the line if there is a short way for it. `following` is what comes after the line, as
    /// far as it is known.
    #[inline(always)]
    pub(in crate::read) fn read_quickly(
        &mut self,
        line: &[u8],
        following: &[u8],
        names: &mut Names,
        log: &mut Log,
    ) -> bool {
        self.is_direct() && shortcuts::read_line(&mut self.router, line, following, names, log)
    }

    /// Takes the expected rows that `text` starts with, and returns the rest.
    #[inline(always)]
    pub(in crate::read) fn read_rows<'t>(
        &mut self,
        text: &'t [u8],
        names: &mut Names,
        log: &mut Log,
    ) -> &'t [u8] {
        if self.is_direct() {
            shortcuts::read_rows(&mut self.router, text, names, log)
        } else {
            text
        }
    }

    /// Whether no line is held back, so that the next may go straight to its layout.
    #[inline(always)]
    fn is_direct(&self) -> bool {
        !self.unwrapper.is_holding()
            && self.numbered.is_empty()
            && self.difference == Difference::None
    }

    pub(in crate::read) fn read(
        &mut self,
        piece: &str,
        following: &[u8],
        names: &mut Names,
        log: &mut Log,
    ) {
        match self.unwrapper.follow(piece, &log.at, names) {
            Some(Outcome::Joined) => return,
            Some(Outcome::Doubtful(complaint)) => {
                return log.complain(self.router.current_stream(), complaint);
            }
            Some(Outcome::Whole(line)) => {
                self.read_held(line, names, log);
                // Or else every row as wide as the held one would be held in its turn.
                if self.read_quickly(piece.as_bytes(), following, names, log) {
                    return;
                }
            }
            None => {}
        }
        if !self.unwrapper.hold(piece, &log.at) {
            self.read_whole(piece, names, log);
        }
    }

    pub(in crate::read) fn finish(mut self, names: &mut Names, log: &mut Log) -> Vec<Stream> {
        if let Some(line) = self.unwrapper.release() {
            self.read_held(line, names, log);
        }
        self.release_numbered(names, log);
        self.router.finish(names, log)
    }

    fn read_held(&mut self, line: Line, names: &mut Names, log: &mut Log) {
        if let Some(marks) = &mut log.marks {
            marks.is_wrapped |= !line.at.breaks.is_empty();
        }
        let present = mem::replace(&mut log.at, line.at);
        self.read_whole(&line.text, names, log);
        log.at = present;
    }

    fn read_whole(&mut self, original: &str, names: &mut Names, log: &mut Log) {
        let line = CleanLine::new(original);
        if self.is_of_a_difference(&line.text, names, log) {
            return;
        }
        let text = clean::unquoted(&line.text).trim();
        let untimed = prefix::time(text).map_or(text, |timed| timed.rest);
        self.numbering = self.numbering.after(Numbered::parse(untimed).as_ref());
        if matches!(self.numbering, Numbering::RisingTo(_))
            && self.numbered.len() < MAX_RISING_LINES
        {
            return self.numbered.push(Line { text: original.into(), at: log.at.clone() });
        }
        self.release_numbered(names, log);
        self.router.read(&line, self.numbering, names, log);
        // A later command may number its lines the other way.
        if self.numbering == Numbering::Lines && Numbered::parse(untimed).is_none() {
            self.numbering = Numbering::Unknown;
        }
    }

    fn is_of_a_difference(&mut self, line: &str, names: &mut Names, log: &mut Log) -> bool {
        self.difference = self.difference.after(line);
        if self.difference == Difference::None {
            return false;
        }
        if !self.has_reported_difference && difference::has_a_counter(line, names) {
            self.has_reported_difference = true;
            let complaint = log.here(ProblemKind::NotRead, difference::MESSAGE);
            log.complain(self.router.current_stream(), complaint);
        }
        true
    }

    fn release_numbered(&mut self, names: &mut Names, log: &mut Log) {
        if matches!(self.numbering, Numbering::RisingTo(_)) {
            self.numbering = Numbering::Lines;
        }
        for held in mem::take(&mut self.numbered) {
            let present = mem::replace(&mut log.at, held.at);
            self.router.read(&CleanLine::new(&held.text), self.numbering, names, log);
            log.at = present;
        }
    }
}
