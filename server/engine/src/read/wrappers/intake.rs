//! Holds back the lines that only later ones can explain, and passes the rest to the router.

use std::mem;

use super::numbering::Numbering;
use super::prefix::{self, Numbered};
use super::router::Router;
use crate::read::clean::{self, CleanLine};
use crate::read::log::{Log, Position};
use crate::read::names::Names;
use crate::read::stream::Stream;

/// Ranks do not come in order for longer than this.
const MAX_RISING_LINES: usize = 4096;

#[derive(Debug, Default)]
pub(in crate::read) struct Intake {
    pub(in crate::read) router: Router,
    numbering: Numbering,
    /// The numbered lines that have come while their numbering is in doubt.
    numbered: Vec<HeldLine>,
}

#[derive(Debug)]
struct HeldLine {
    text: String,
    at: Position,
}

impl Intake {
    /// The short way; see [`Router::read_predicted`].
    #[inline(always)]
    pub(in crate::read) fn read_predicted(
        &mut self,
        line: &[u8],
        names: &Names,
        log: &mut Log,
    ) -> bool {
        self.numbered.is_empty() && self.router.read_predicted(line, names, log)
    }

    pub(in crate::read) fn read(&mut self, original: &str, names: &mut Names, log: &mut Log) {
        self.read_whole(original, names, log);
    }

    pub(in crate::read) fn finish(mut self, names: &mut Names, log: &mut Log) -> Vec<Stream> {
        self.release_numbered(names, log);
        self.router.finish(names, log)
    }

    fn read_whole(&mut self, original: &str, names: &mut Names, log: &mut Log) {
        let line = CleanLine::new(original);
        let text = clean::unquoted(&line.text).trim();
        let untimed = prefix::time(text).map_or(text, |timed| timed.rest);
        self.numbering = self.numbering.after(Numbered::parse(untimed).as_ref());
        if matches!(self.numbering, Numbering::RisingTo(_))
            && self.numbered.len() < MAX_RISING_LINES
        {
            return self.numbered.push(HeldLine { text: original.into(), at: log.at.clone() });
        }
        self.release_numbered(names, log);
        self.router.read(&line, self.numbering, names, log);
        // A later command may number its lines the other way.
        if self.numbering == Numbering::Lines && Numbered::parse(untimed).is_none() {
            self.numbering = Numbering::Unknown;
        }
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
