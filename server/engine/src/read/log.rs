//! What the reader gathers besides values: where it is, and what went wrong.

use std::ops::Range;

use hfilens_base::limits::{MAX_FABRIC_PORTS, MAX_PORTS, MAX_SECTIONS, MAX_SWEEPS};
use hfilens_base::text::grouped;
use jiff::Timestamp;

use super::source_map::SourceMap;
use super::span::Span;
use crate::model::{DeviceName, ProblemKind};

/// More problems than this in one input are counted, not listed.
const MAX_LISTED: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Log {
    /// The line being read.
    pub(super) at: Position,
    /// The time that a log put before it.
    pub(super) logged: Option<Timestamp>,
    /// Present when the editor wants to know where everything stands.
    pub(super) marks: Option<SourceMap>,
    /// Why the whole input is refused.
    pub(super) refusal: Option<Complaint>,
    /// Each with the index of its stream.
    pub(super) complaints: Vec<(usize, Complaint)>,
    /// Those about a fabric, which are not about the host that read it.
    pub(super) fabric_complaints: Vec<Complaint>,
    pub(super) unlisted: u64,
    /// Where the last sweep began, counted from 1; 0 before the first.
    pub(super) last_sweep_line: usize,
    /// How many sections there have been, counting each once for every host under its label.
    sections: usize,
    sweeps: usize,
    sightings: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Position {
    /// Counted from 0.
    pub(super) line: usize,
    /// It is the last, and has no line break.
    pub(super) is_unterminated: bool,
    /// If a terminal wrapped it, the byte at which each piece after the first starts.
    pub(super) breaks: Vec<usize>,
    /// The byte at which each piece before the last ends. A space that mail dropped is in no piece.
    pub(super) ends: Vec<usize>,
}

/// A problem whose input and host are not yet known by name.
#[derive(Clone, Debug)]
pub(super) struct Complaint {
    pub(super) kind: ProblemKind,
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) message: String,
}

impl Log {
    /// A complaint about the line being read.
    pub(super) fn here(&self, kind: ProblemKind, message: impl Into<String>) -> Complaint {
        Complaint { kind, line: self.at.line + 1, message: message.into() }
    }

    pub(super) fn complain(&mut self, stream: usize, complaint: Complaint) {
        if self.complaints.len() < MAX_LISTED {
            self.complaints.push((stream, complaint));
        } else {
            self.unlisted += 1;
        }
    }

    pub(super) fn complain_of_fabric(&mut self, complaint: Complaint) {
        if self.fabric_complaints.len() < MAX_LISTED {
            self.fabric_complaints.push(complaint);
        } else {
            self.unlisted += 1;
        }
    }

    /// Refuses the input once another sweep takes it past the limit.
    pub(super) fn count_sweep(&mut self) {
        self.sweeps += 1;
        if self.sweeps > MAX_SWEEPS {
            self.refuse_past(MAX_SWEEPS, "runs of fabric tools");
        }
    }

    /// Refuses the input once another port of a sweep takes it past the limit.
    pub(super) fn count_sighting(&mut self) {
        self.sightings += 1;
        if self.sightings > MAX_FABRIC_PORTS {
            self.refuse_past(MAX_FABRIC_PORTS, "ports of a fabric");
        }
    }

    pub(super) fn refuse(&mut self, kind: ProblemKind, message: impl Into<String>) {
        self.refusal = Some(self.here(kind, message));
    }

    /// `things` is what there are too many of.
    pub(super) fn refuse_past(&mut self, limit: usize, things: &str) {
        let message =
            format!("the input has more than the limit of {} {things}", grouped(limit as u64));
        self.refuse(ProblemKind::Limit, message);
    }

    /// Refuses the input once a new section takes it past a limit.
    pub(super) fn count_section(&mut self, device: &DeviceName, hosts: usize) {
        self.sections += hosts.max(1);
        if matches!(device, DeviceName::Nth(number) if *number as usize > MAX_PORTS) {
            self.refuse_past(MAX_PORTS, "ports on one host");
        } else if self.sections > MAX_SECTIONS {
            self.refuse_past(MAX_SECTIONS, "sections");
        }
    }

    /// These byte columns of the line being read, as far as they lie in one of its pieces.
    pub(super) fn span(&self, columns: Range<usize>) -> Span {
        let breaks = &self.at.breaks;
        let piece = breaks.partition_point(|&start| start <= columns.start);
        let start = if piece == 0 { 0 } else { breaks[piece - 1] };
        let end = self.at.ends.get(piece).map_or(columns.end, |&end| columns.end.min(end));
        Span::new(self.at.line + piece, columns.start - start..end - start)
    }

    pub(super) fn mark_label(&mut self, label: Span) {
        if let Some(marks) = &mut self.marks {
            marks.labels.push(label);
        }
    }
}
