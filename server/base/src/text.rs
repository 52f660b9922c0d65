//! Numbers and times in human form, and users' text made safe to print.

use std::borrow::Cow;

use itertools::Itertools;
use jiff::Timestamp;

/// `1234567` as `1,234,567`.
pub fn grouped(value: impl Into<i128>) -> String {
    let value = value.into();
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "-" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Rounded, and grouped.
pub fn whole(value: f64) -> String {
    grouped(value.round() as i128)
}

/// Decimal units, as networks are measured: `3.299 PB`.
pub fn bytes(value: f64) -> String {
    match scaled(value, &["B", "kB", "MB", "GB", "TB", "PB", "EB"]) {
        (value, "B") => format!("{value:.0} B"),
        (value, unit) => format!("{value:.3} {unit}"),
    }
}

/// `10 Gb/s`, or a smaller unit.
pub fn bit_rate(gbps: f64) -> String {
    let (value, unit) = scaled(gbps * 1e9, &["b/s", "kb/s", "Mb/s", "Gb/s", "Tb/s"]);
    format!("{} {unit}", significant(value))
}

/// `1.64 trillion`; small counts stay whole.
pub fn count(value: f64) -> String {
    if value < 1e6 {
        return significant(value);
    }
    let (value, unit) =
        scaled(value / 1e6, &["million", "billion", "trillion", "quadrillion", "quintillion"]);
    format!("{} {unit}", significant(value))
}

/// `57.7 h`, in the unit that suits its size.
pub fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        0.0 => (0.0, "s"),
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        ..120.0 => (seconds, "s"),
        ..7200.0 => (seconds / 60.0, "min"),
        ..360_000.0 => (seconds / 3600.0, "h"),
        _ => (seconds / 86400.0, "days"),
    };
    format!("{} {unit}", significant(value))
}

/// A fraction as a percentage that never rounds to a false 0% or 100%.
pub fn percent(share: f64) -> String {
    let percent = share * 100.0;
    match percent {
        0.0 => "0%".into(),
        ..0.001 => "<0.001%".into(),
        ..0.1 => format!("{}%", trimmed(percent, 3)),
        ..10.0 => format!("{}%", trimmed(percent, 1)),
        99.999..100.0 => ">99.999%".into(),
        99.0..100.0 => format!("{}%", trimmed(percent, 3)),
        _ => format!("{percent:.0}%"),
    }
}

/// A rate that may be tiny: `1.48e-9`, `0.25`.
pub fn ratio(value: f64) -> String {
    if value != 0.0 && value < 0.01 {
        format!("{value:.2e}").replace(".00e", "e")
    } else {
        significant(value)
    }
}

/// `1 port`, `2 ports`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// Three significant digits, or all the whole ones.
pub fn significant(value: f64) -> String {
    match value {
        0.0 => "0".into(),
        100.0.. => whole(value),
        _ => {
            let decimals = 2.0 - value.abs().log10().floor();
            trimmed(value, decimals.clamp(0.0, 9.0) as usize)
        }
    }
}

fn trimmed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

fn scaled(mut value: f64, units: &[&'static str]) -> (f64, &'static str) {
    let mut place = 0;
    while value >= 1000.0 && place + 1 < units.len() {
        value /= 1000.0;
        place += 1;
    }
    (value, units[place])
}

/// Replaces what a terminal would act on: control characters, and marks that reorder text.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.contains(acts) {
        text.replace('\t', " ").replace(acts, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// `2026-04-26 09:15:03 UTC`. Stored dumps have this form in their headers.
pub fn written(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M:%S UTC").to_string()
}

/// The start of a line of input with its padding removed, for a message.
pub fn excerpt(line: &str) -> String {
    excerpt_of(line, 120)
}

/// The same, with this many characters at most.
pub fn excerpt_of(line: &str, max_chars: usize) -> String {
    let mut chars = Itertools::intersperse(line.split_whitespace(), " ").flat_map(str::chars);
    let start: String = chars.by_ref().take(max_chars).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_say_them() {
        assert_eq!(grouped(u64::MAX), "18,446,744,073,709,551,615");
        assert_eq!(grouped(-100), "-100");
        assert_eq!(bytes(3.29905e15), "3.299 PB");
        assert_eq!(duration(207_780.0), "57.7 h");
        assert_eq!(duration(4_530_000.0), "52.4 days");
        assert_eq!(bit_rate(10.0), "10 Gb/s");
        assert_eq!(count(1.641e12), "1.64 trillion");
        assert_eq!(ratio(1.483e-9), "1.48e-9");
        assert_eq!(ratio(1e-12), "1e-12");
    }

    #[test]
    fn percentages_keep_their_distance_from_none_and_all() {
        let shown = [0.0, 1e-9, 0.0001, 0.046, 0.4405, 0.99966, 0.9999999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.001%", "0.01%", "4.6%", "44%", "99.966%", ">99.999%", "100%"]);
    }
}
