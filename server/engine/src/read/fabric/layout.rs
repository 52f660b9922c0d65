//! What every fabric tool's reader has.

use crate::model::{Mention, SweepTool};
use crate::read::cursor::Cursor;
use crate::read::sweeps::Draft;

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
        let Draft { node, heading, columns, .. } = draft;
        let kept = (node.take(), heading.take(), columns.clone());
        let next = cursor.stream.open_sweep(tool, cursor.log);
        (next.node, next.heading, next.columns) = kept;
    }
}
