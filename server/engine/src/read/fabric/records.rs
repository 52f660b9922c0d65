//! Which fabric tool a line is of, and what to do with one that only looks as if it were.

use hfilens_base::text::excerpt;

use super::layout::Layout;
use super::{
    extract_perf, iblinkinfo, ibnetdiscover, ibnetdiscover_ports, ibqueryerrors, markup, name_map,
    opareport,
};
use crate::model::ProblemKind;
use crate::read::clean::offset_in;
use crate::read::cursor::Cursor;

/// opareport stands last: see [`starts_an_output`].
const LAYOUTS: [Layout; 8] = [
    ibnetdiscover::LAYOUT,
    ibnetdiscover_ports::LAYOUT,
    iblinkinfo::LAYOUT,
    ibqueryerrors::LAYOUT,
    markup::LAYOUT,
    extract_perf::LAYOUT,
    name_map::LAYOUT,
    opareport::LAYOUT,
];

/// No label, time or quote has more words than this.
const MAX_PREFIX_WORDS: usize = 8;

fn layout_of(line: &str) -> Option<&'static Layout> {
    // Nearly every line of a ConnectX fleet is a path.
    if line.starts_with('/') {
        return None;
    }
    LAYOUTS.iter().find(|layout| (layout.starts)(line))
}

/// Whether the line is surely a fabric tool's, so that nothing in it is a label.
pub(in crate::read) fn is_record(line: &str) -> bool {
    layout_of(line).is_some()
}

/// Whether the line also shows that any output which is not read has ended.
pub(in crate::read) fn starts_an_output(line: &str) -> bool {
    let others = &LAYOUTS[..LAYOUTS.len() - 1];
    opareport::is_title(line) || others.iter().any(|layout| (layout.starts)(line))
}

/// The line from where a fabric tool's record starts in it, behind any prefix.
pub(in crate::read) fn record_in(line: &str) -> Option<&str> {
    let has_a_sign = line.contains("0x") || line.contains(['"', ';', '[']);
    if !has_a_sign {
        return None;
    }
    let words = line.split_whitespace().take(MAX_PREFIX_WORDS + 1);
    // grep puts no space after a file's name or a line's number.
    let after_grep = line.match_indices(':').take(2).map(|(colon, _)| &line[colon + 1..]);
    let starts = words.map(|word| &line[offset_in(line, word)..]).chain(after_grep);
    starts.filter(|rest| is_record(rest.trim_end())).max_by_key(|rest| rest.len())
}

pub(in crate::read) fn is_whole(record: &str) -> bool {
    let record = record.trim();
    layout_of(record).is_some_and(|layout| (layout.is_whole)(record))
}

/// Whether `next` is the rest of the record, which a terminal or a mail program has wrapped.
pub(in crate::read) fn goes_on(record: &str, next: &str) -> bool {
    let is_a_counter = matches!(next.trim_start().as_bytes(), [b'[', b'A'..=b'Z', ..] | [b'[']);
    if is_a_counter && (record.starts_with("GUID ") || record.starts_with("## ")) {
        return true;
    }
    let is_another = |other: &str| is_whole(other) && !ibqueryerrors::is_only_counters(other);
    !is_whole(record) && !record_in(next).is_some_and(is_another)
}

pub(in crate::read) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if let Some(layout) = layout_of(line) {
        if (layout.read)(line, cursor).is_none() {
            report_unreadable(line, cursor);
        }
        return true;
    }
    if cursor.stream.sweeps.open().is_some()
        && (markup::read_wrapped(line, cursor) || opareport::read_detail(line, cursor))
    {
        return true;
    }
    read_failure(line, cursor)
}

/// The errors that the InfiniBand tools print among their output.
fn read_failure(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let advice = if line.contains("No SM/SA found") {
        "the fabric has no subnet manager; start one"
    } else if line.contains("umad (DR path") || line.contains("print_errors: ") {
        "a node did not answer, and is not judged; check that it is not hung"
    } else {
        return false;
    };
    let message = format!("{} ({advice})", excerpt(line));
    cursor.log.complain_of_fabric(cursor.log.here(ProblemKind::Failed, message));
    true
}

/// Returns whether the line, which no layout took, has the marks of a fabric tool's.
pub(in crate::read) fn report_stray(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let has_the_marks = line.contains(")==>")
        || line.contains(" == ") && line.contains("Port") && line.contains(']')
        || line.contains(" Exceeds Threshold: ")
        || (line.contains("0x") || line.contains("\"[")) && record_in(line).is_some();
    if has_the_marks {
        report_unreadable(line, cursor);
    }
    has_the_marks
}

fn report_unreadable(line: &str, cursor: &mut Cursor<'_>) {
    if let Some(draft) = cursor.stream.sweeps.open() {
        draft.has_holes = true;
    }
    let message = format!(
        "`{}` was not read: it is cut or changed, or its heading is missing; give the tool's whole \
         output",
        excerpt(line)
    );
    cursor.log.complain_of_fabric(cursor.log.here(ProblemKind::Unreadable, message));
}
