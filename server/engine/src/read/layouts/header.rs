//! The `# key : value` lines above a collected dump. Its TX and RX figures are never read, only recomputed.

use hfilens_base::text::excerpt;
use jiff::Timestamp;

use crate::read::cursor::Cursor;
use crate::read::stream::Epoch;

pub(in crate::read) fn host(line: &str) -> Option<&str> {
    field(line).filter(|&(key, value)| key == "host" && !value.is_empty()).map(|(_, value)| value)
}

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((key @ ("host" | "collected" | "uptime" | "exact uptime"), value)) = field(line)
    else {
        return line.starts_with('#');
    };
    if cursor.stream.epoch_has_parts() {
        cursor.stream.begin_epoch(Epoch::default());
    }
    let epoch = &mut cursor.stream.epoch;
    let (is_understood, example) = match key {
        "host" => return true,
        "collected" => {
            epoch.collected = timestamp(value);
            (epoch.collected.is_some(), "2026-04-26 09:15:03 UTC")
        }
        _ => {
            epoch.uptime_s = value
                .trim_end_matches([' ', 's'])
                .parse()
                .ok()
                .filter(|seconds| (0.0..1e10).contains(seconds));
            (epoch.uptime_s.is_some(), "2198400 s")
        }
    };
    if !is_understood && !matches!(value, "" | "unknown") {
        cursor.problem(format!(
            "`# {key}` is `{}`; expected a value like `{example}`",
            excerpt(value)
        ));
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
