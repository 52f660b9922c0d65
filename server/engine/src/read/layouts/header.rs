//! The `# key : value` lines above a collected dump. Its TX and RX figures are never read, only
//! recomputed.

use hfilens_base::text::excerpt;

use crate::model::{ProblemKind, When};
use crate::read::cursor::Cursor;
use crate::read::date;
use crate::read::value::after_prefix;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Host,
    Collected,
    Uptime,
}

pub(in crate::read) fn host(line: &str) -> Option<&str> {
    match field(line)? {
        (Key::Host, name) if !name.is_empty() => Some(name),
        _ => None,
    }
}

pub(in crate::read) fn is_own_line(line: &str) -> bool {
    field(line).is_some()
}

/// Any other line that starts with `#` is a comment.
pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((key, value)) = field(line) else { return line.starts_with('#') };
    cursor.stream.sweeps.close();
    if cursor.stream.last_part_of_stretch().is_some() {
        cursor.stream.begin_stretch(When::default());
    }
    if value.is_empty() || value.eq_ignore_ascii_case("unknown") {
        return true;
    }
    let when = &mut cursor.stream.when;
    let (name, expected) = match key {
        Key::Host => return true,
        Key::Collected => {
            when.collected = date::parse(value);
            if when.collected.is_some() {
                return true;
            }
            (
                "collected",
                "a time with its offset or an unambiguous zone, like `2026-04-26 09:15:03 +0200`",
            )
        }
        Key::Uptime => {
            when.uptime_s = seconds(value);
            if when.uptime_s.is_some() {
                return true;
            }
            ("uptime", "a value like `2198400 s`")
        }
    };
    cursor.complain(
        ProblemKind::Unreadable,
        format!("`# {name}` is `{}`; expected {expected}", excerpt(value)),
    );
    true
}

fn field(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let key = key.trim();
    let plain_key = after_prefix(key, "exact ").map_or(key, str::trim_start);
    let key = if key.eq_ignore_ascii_case("host") {
        Key::Host
    } else if key.eq_ignore_ascii_case("collected") {
        Key::Collected
    } else if plain_key.eq_ignore_ascii_case("uptime") {
        Key::Uptime
    } else {
        return None;
    };
    Some((key, value.trim()))
}

fn seconds(text: &str) -> Option<f64> {
    let seconds = text.trim_end_matches([' ', 's', 'S']).parse().ok()?;
    if (0.0..1e10).contains(&seconds) { Some(seconds) } else { None }
}
