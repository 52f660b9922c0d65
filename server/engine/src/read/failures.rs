//! What went wrong on one host, less what its user has since put right.

use std::sync::Arc;

use super::command::Command;
use super::log::Complaint;

/// A tool that fails on each of many devices is heard this often.
const MAX_KEPT: usize = 8;

/// How far things got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The host was not reached, or its whole command failed.
    Reaching,
    /// A tool is missing, or was run in the wrong way.
    Starting,
    /// A tool ran, and could not read something.
    Reading,
}

#[derive(Debug, Default)]
pub(super) struct Failures(Vec<Failure>);

#[derive(Debug)]
struct Failure {
    stage: Stage,
    complaint: Complaint,
    command: Arc<Command>,
}

impl Failures {
    /// `command` is the last visible one.
    pub(super) fn add(&mut self, stage: Stage, complaint: Complaint, command: &Arc<Command>) {
        // ssh and pdsh go on to report the exit status of whatever failed.
        let is_echo = stage == Stage::Reaching && !self.0.is_empty();
        let is_repeat = self.0.iter().any(|known| known.complaint.message == complaint.message);
        if !is_echo && !is_repeat && self.0.len() < MAX_KEPT {
            self.0.push(Failure { stage, complaint, command: command.clone() });
        }
    }

    /// Someone at a prompt has had an answer to this command. That settles how to reach the host and
    /// start a tool, but what could not be read is settled only by reading that same thing.
    pub(super) fn forget_settled_by(&mut self, command: &Command) {
        self.0.retain(|failure| {
            let is_earlier = failure.complaint.line < command.line;
            let is_settled = failure.stage != Stage::Reading || command.repeats(&failure.command);
            !(is_earlier && is_settled)
        });
    }

    pub(super) fn complaints(&self) -> impl Iterator<Item = &Complaint> {
        self.0.iter().map(|failure| &failure.complaint)
    }
}
