//! The output of tools that tell of ports or cables, and that no layout reads.

use crate::model::ProblemKind;
use crate::read::cursor::Cursor;
use crate::read::{layouts, programs};

/// Reports such output once for each tool, and returns whether the line is part of it. Its lines
/// must not reach the layouts, which would take a switch's errors for this host's.
pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let stream = &mut *cursor.stream;
    if programs::is_progress_of_opareport(line) {
        // Which report follows, its title will say.
        stream.unread_tool.get_or_insert_with(|| "opareport".into());
        stream.open = None;
        return true;
    }
    if let Some(tool) = programs::unread_by_output(line) {
        stream.unread_tool = Some(tool.to_owned());
        stream.open = None;
    }
    let Some(tool) = &stream.unread_tool else { return false };
    if layouts::starts_an_output(line, cursor.names) {
        stream.unread_tool = None;
        return false;
    }
    let is_preamble = line.starts_with("<?xml") || line.ends_with("...");
    if !is_preamble && !stream.reported_tools.contains(tool) {
        let remedy = if tool.starts_with("opareport") || tool.starts_with("opaextract") {
            "give that of `opareport -o snapshot -s`"
        } else {
            "look through it yourself"
        };
        let message =
            format!("the output of {tool} is not read, so nothing in it was checked; {remedy}");
        stream.reported_tools.push(tool.clone());
        cursor.complain(ProblemKind::NotRead, message);
    }
    true
}
