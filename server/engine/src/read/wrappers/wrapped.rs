//! Joins the pieces of lines that a terminal has wrapped.

use hfilens_base::text::excerpt;

use super::seam::{self, Seam};
use crate::model::ProblemKind;
use crate::read::log::{Complaint, Position};
use crate::read::names::Names;

/// No terminal is narrower, in columns.
const MIN_WIDTH: usize = 40;
const USUAL_WIDTH: usize = 80;
/// Far more than the longest line that a tool prints needs.
const MAX_PIECES: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Unwrapper {
    /// The last line, while the next may still be the rest of it.
    held: Option<Line>,
    /// The terminal's width, once a cut has shown it.
    width: Option<usize>,
    /// The widest piece that ended in a digit. Narrower ones were not cut.
    widest_row: usize,
}

/// A line, in as many pieces as have come.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) at: Position,
}

/// What the next piece makes of the line that is held.
pub(super) enum Outcome {
    /// The piece is the rest of it.
    Joined,
    /// It is whole, and the piece starts another.
    Whole(Line),
    /// The piece may or may not be the rest of its value, so neither is read.
    Doubtful(Complaint),
}

impl Line {
    fn last_width(&self) -> usize {
        self.text[self.at.breaks.last().copied().unwrap_or(0)..].chars().count()
    }
}

impl Unwrapper {
    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Keeps the line if it is wide enough to have been cut, and returns whether it is.
    pub(super) fn hold(&mut self, text: &str, at: &Position) -> bool {
        let may_be_cut = text.len() >= MIN_WIDTH && !at.is_unterminated;
        if may_be_cut {
            self.held = Some(Line { text: text.into(), at: at.clone() });
        }
        may_be_cut
    }

    pub(super) fn release(&mut self) -> Option<Line> {
        self.held.take()
    }

    /// `None` if no line is held. `at` is where `next` stands.
    pub(super) fn follow(
        &mut self,
        next: &str,
        at: &Position,
        names: &mut Names,
    ) -> Option<Outcome> {
        let mut line = self.held.take()?;
        let width = line.last_width();
        let pieces = line.at.breaks.len() + 1;
        let is_adjacent = line.at.line + pieces == at.line;
        if width < MIN_WIDTH || pieces >= MAX_PIECES || !is_adjacent {
            return Some(Outcome::Whole(line));
        }
        let was_widest = width >= self.widest_row;
        if line.text.ends_with(|c: char| c.is_ascii_digit()) {
            self.widest_row = self.widest_row.max(width);
        }

        let end = line.text.len();
        match seam::between(&line.text, width, next, names) {
            Seam::Cut => self.width = Some(width),
            Seam::CutAtSpace => line.text.push(' '),
            Seam::Possible if self.width == Some(width) => {}
            Seam::InDigits if self.width == Some(width) || width == USUAL_WIDTH => {}
            Seam::InDigits if was_widest => return Some(Outcome::Doubtful(doubt(&line, next))),
            _ => return Some(Outcome::Whole(line)),
        }
        line.at.ends.push(end);
        line.at.breaks.push(line.text.len());
        line.at.is_unterminated = at.is_unterminated;
        line.text += next;
        self.held = Some(line);
        Some(Outcome::Joined)
    }
}

fn doubt(line: &Line, digits: &str) -> Complaint {
    let message = format!(
        "`{}` on the next line may be the rest of this value, wrapped by a terminal, so this line \
         was not read; join the two, or put an empty line between them",
        excerpt(digits)
    );
    Complaint { kind: ProblemKind::Ambiguous, line: line.at.line + 1, message }
}
