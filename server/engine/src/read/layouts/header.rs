//! The `# key : value` lines above a collected dump. Its TX and RX figures are never read, only recomputed.

use hfilens_base::text::excerpt;
use jiff::Timestamp;

use crate::model::{ProblemKind, When};
use crate::read::cursor::Cursor;

pub(in crate::read) fn host(line: &str) -> Option<&str> {
    field(line).filter(|&(key, value)| key == "host" && !value.is_empty()).map(|(_, value)| value)
}

pub(super) fn is_own_line(line: &str) -> bool {
    matches!(field(line), Some(("host" | "collected" | "uptime", _)))
}

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((key @ ("host" | "collected" | "uptime" | "exact uptime"), value)) = field(line)
    else {
        return line.starts_with('#');
    };
    if cursor.stream.last_part_of_stretch().is_some() {
        cursor.stream.begin_stretch(When::default());
    }
    let when = &mut cursor.stream.when;
    let (is_understood, example) = match key {
        "host" => return true,
        "collected" => {
            when.collected = timestamp(value);
            (when.collected.is_some(), "2026-04-26 09:15:03 UTC")
        }
        _ => {
            when.uptime_s = value
                .trim_end_matches([' ', 's'])
                .parse()
                .ok()
                .filter(|seconds| (0.0..1e10).contains(seconds));
            (when.uptime_s.is_some(), "2198400 s")
        }
    };
    if !is_understood && !matches!(value, "" | "unknown") {
        cursor.complain(
            ProblemKind::Unreadable,
            format!("`# {key}` is `{}`; expected a value like `{example}`", excerpt(value)),
        );
    }
    true
}

fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    Some((key.trim(), value.trim()))
}

fn timestamp(text: &str) -> Option<Timestamp> {
    let text = itertools::join(text.split_whitespace(), " ");
    text.strip_suffix(" UTC").map_or(text.clone(), |time| format!("{time}Z")).parse().ok()
}
