//! What every fabric tool's reader has.

use hfilens_base::text::excerpt;

use crate::model::{Mention, ProblemKind, SweepTool};
use crate::read::cursor::Cursor;
use crate::read::value::{Flaw, Value};

/// Each function takes a trimmed line.
pub(super) struct Layout {
    /// Whether the line starts as only this tool's do. It is asked of every line, and must be quick.
    pub(super) starts: fn(&str) -> bool,
    /// Whether such a line has all its parts.
    pub(super) is_whole: fn(&str) -> bool,
    /// Reads such a line. `None` if it makes no sense.
    pub(super) read: fn(&str, &mut Cursor<'_>) -> Option<()>,
}

/// Makes sure that a sweep of this tool is open. `port` is the one that the line is about.
pub(super) fn enter(tool: SweepTool, port: Option<&Mention>, cursor: &mut Cursor<'_>) {
    let Some(draft) = cursor.stream.sweeps.open_of(tool) else {
        cursor.stream.open_sweep(tool, cursor.log);
        return;
    };
    if draft.has_ended || port.is_some_and(|port| draft.began_with(port)) {
        let (node, heading) = (draft.node.take(), draft.heading.take());
        let columns = draft.columns.clone();
        let next = cursor.stream.open_sweep(tool, cursor.log);
        next.node = node;
        next.heading = heading;
        next.columns = columns;
    }
}

/// Reports a counter whose value has a flaw, and gives what stands in its place.
pub(super) fn unreadable(name: &str, text: &str, flaw: Flaw, cursor: &mut Cursor<'_>) -> Value {
    let message = format!("the value of {}, `{}`, {flaw}", excerpt(name), excerpt(text));
    cursor.log.complain_of_fabric(cursor.log.here(ProblemKind::Unreadable, message));
    Value::UNREADABLE
}
