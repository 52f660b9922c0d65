//! Passes the lines of `opareport -o snapshot` to its reader.

use super::layout::Layout;
use crate::model::SweepTool;
use crate::read::cursor::Cursor;
use crate::read::log::Log;
use crate::read::names::Names;
use crate::read::snapshot::{Snapshot, Target};
use crate::read::stream::Stream;

pub(super) const LAYOUT: Layout = Layout { starts, is_whole: |line| line.ends_with('>'), read };

const ROOT: &str = "<Snapshot";

fn starts(line: &str) -> bool {
    from_root(line).is_some()
}

/// The line from its root element on, which may follow the declaration at once.
fn from_root(line: &str) -> Option<&str> {
    let line = if line.starts_with("<?xml") { line.split_once("?>")?.1.trim_start() } else { line };
    if line.strip_prefix(ROOT)?.starts_with([' ', '>']) { Some(line) } else { None }
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.stream.open_sweep(SweepTool::Snapshot, cursor.log);
    cursor.stream.snapshot = Some(Box::default());
    read_wrapped(from_root(line)?, cursor);
    Some(())
}

/// A line that had a label or a time before it. Returns whether it is a snapshot's.
pub(super) fn read_wrapped(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let column = cursor.line.columns(line).start;
    let is_awaited = cursor.stream.snapshot.as_deref().is_some_and(Snapshot::is_in_an_element);
    (is_awaited || line.starts_with('<'))
        && feed(line.as_bytes(), column, cursor.stream, cursor.names, cursor.log)
}

/// A line as it stands in the file. Returns whether it is a snapshot's.
#[inline(always)]
pub(in crate::read) fn read_markup(
    line: &[u8],
    stream: &mut Stream,
    names: &mut Names,
    log: &mut Log,
) -> bool {
    if stream.snapshot.is_none() {
        return false;
    }
    let text = line.trim_ascii_start();
    // Another snapshot, after one that was cut, takes the long way.
    let is_inner =
        matches!(text, [b'<', second, ..] if *second != b'?') && !text.starts_with(ROOT.as_bytes());
    is_inner && feed(line, 0, stream, names, log)
}

#[inline(always)]
fn feed(line: &[u8], column: usize, stream: &mut Stream, names: &mut Names, log: &mut Log) -> bool {
    let (Some(snapshot), Some(draft)) = (&mut stream.snapshot, stream.sweeps.open()) else {
        return false;
    };
    if !matches!(draft.sweep.tool, SweepTool::Snapshot | SweepTool::HardwareSnapshot) {
        return false;
    }
    snapshot.feed(line, &mut Target { draft, names, log, column });
    if draft.has_ended {
        stream.snapshot = None;
    }
    true
}
