//! Counters behind a prefix that is not understood, and that may name different hosts.

use hfilens_base::text::excerpt;

use crate::model::ProblemKind;
use crate::read::clean::offset_in;
use crate::read::cursor::Cursor;
use crate::read::layouts;

/// No prefix has more words than this.
const MAX_WORDS: usize = 8;

const REMEDY: &str = "take it off, or put `HOST: ` before each line, as pdsh does";

/// A listing is read whatever stands before its paths. That is right while it stays the same.
pub(super) fn report_listing(line: &str, cursor: &mut Cursor<'_>) {
    if line.starts_with("/sys/") || !line.ends_with(|c: char| c.is_ascii_digit()) {
        return;
    }
    let Some(start) = line.find("/sys/") else { return };
    let (prefix, path) = line.split_at(start);
    // A copy of sysfs may lie in any folder, and an error or a heading is no counter.
    let is_separate = !prefix.ends_with(|c: char| c.is_ascii_alphanumeric() || "._-".contains(c));
    if !is_separate || !path.contains("counters/") {
        return;
    }
    let prefix = prefix.trim();
    if cursor.stream.strange_prefix.get_or_insert_with(|| prefix.to_owned()) != prefix {
        report(prefix, "so these lines are all taken for one host's", cursor);
    }
}

/// Returns whether the line, which no layout took, is a tool's row behind such a prefix.
pub(super) fn report_row(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let ends_in_a_value = line.trim_end_matches('K').ends_with(|c: char| c.is_ascii_digit());
    if !ends_in_a_value || !line.contains("  ") && !line.contains(":....") {
        return false;
    }
    for word in line.split_whitespace().skip(1).take(MAX_WORDS) {
        let (prefix, row) = line.split_at(offset_in(line, word));
        if layouts::is_counter_row(row, cursor.names) {
            report(prefix, "so such lines were not read", cursor);
            return true;
        }
    }
    false
}

fn report(prefix: &str, consequence: &str, cursor: &mut Cursor<'_>) {
    if !std::mem::replace(&mut cursor.stream.has_reported_prefix, true) {
        let message = format!(
            "`{}` stands before a counter, and is no known label or time, {consequence}; {REMEDY}",
            excerpt(prefix)
        );
        cursor.complain(ProblemKind::NotRead, message);
    }
}
