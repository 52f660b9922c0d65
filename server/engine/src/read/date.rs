//! Dates, as people and programs write them.

use jiff::Timestamp;
use jiff::fmt::{rfc2822, strtime};

/// What `date` prints in the C, American and British locales, and what `journalctl` does.
const FORMS: [&str; 6] = [
    "%a %Y-%m-%d %H:%M:%S %z",
    "%a %b %e %H:%M:%S %z %Y",
    "%a %b %e %I:%M:%S %p %z %Y",
    "%a %e %b %H:%M:%S %z %Y",
    "%a %e %b %Y %H:%M:%S %z",
    "%a %e %b %Y %I:%M:%S %p %z",
];

/// Only names with one meaning: `CST`, `IST` and `BST` each have several.
const ZONES: [(&str, &str); 23] = [
    ("UTC", "+0000"),
    ("GMT", "+0000"),
    ("Z", "+0000"),
    ("WET", "+0000"),
    ("WEST", "+0100"),
    ("CET", "+0100"),
    ("CEST", "+0200"),
    ("EET", "+0200"),
    ("EEST", "+0300"),
    ("MSK", "+0300"),
    ("HKT", "+0800"),
    ("AWST", "+0800"),
    ("JST", "+0900"),
    ("KST", "+0900"),
    ("AEST", "+1000"),
    ("AEDT", "+1100"),
    ("EST", "-0500"),
    ("EDT", "-0400"),
    ("CDT", "-0500"),
    ("MST", "-0700"),
    ("MDT", "-0600"),
    ("PST", "-0800"),
    ("PDT", "-0700"),
];

/// `None` unless the text says which instant it is, and so gives its zone.
pub(super) fn parse(text: &str) -> Option<Timestamp> {
    // What `collect` writes, which a fleet has once for each host.
    if let Some(Ok(time)) = text.strip_suffix(" UTC").map(|civil| format!("{civil}Z").parse()) {
        return Some(time);
    }
    // Seconds since 1970 have had ten digits since 2001.
    let seconds = text.trim_start_matches('@').split('.').next()?;
    if seconds.len() == 10
        && let Ok(seconds) = seconds.parse()
    {
        return Timestamp::from_second(seconds).ok();
    }
    let text = itertools::join(text.split_whitespace().map(as_offset), " ");
    if let Ok(time) = text.replace(" +", "+").replace(" -", "-").parse() {
        return Some(time);
    }
    for form in FORMS {
        if let Ok(time) = strtime::parse(form, &text).and_then(|time| time.to_timestamp()) {
            return Some(time);
        }
    }
    Some(rfc2822::parse(&text).ok()?.timestamp())
}

/// A zone's name, or a zone such as `+03`, as `+0300`. Any other word stays.
fn as_offset(word: &str) -> String {
    match ZONES.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
        Some((_, offset)) => (*offset).into(),
        None if word.len() == 3 && word.starts_with(['+', '-']) => format!("{word}00"),
        None => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_gives_the_same_instant() {
        for text in [
            "2026-04-06 13:15:03 UTC",
            "2026-04-06  13:15:03 gmt",
            "2026-04-06T13:15:03Z",
            "2026-04-06 15:15:03 +0200",
            "2026-04-06 15:15:03 +02:00",
            "2026-04-06T08:15:03-0500",
            "Mon 2026-04-06 15:15:03 CEST",
            "Mon Apr  6 13:15:03 UTC 2026",
            "Mon Apr  6 16:15:03 +03 2026",
            "Mon Apr  6 09:15:03 AM EDT 2026",
            "Mon  6 Apr 15:15:03 CEST 2026",
            "Mon 06 Apr 2026 01:15:03 PM UTC",
            "Mon, 06 Apr 2026 15:15:03 +0200",
            "1775481303",
        ] {
            assert_eq!(parse(text), "2026-04-06T13:15:03Z".parse().ok(), "{text}");
        }
    }

    #[test]
    fn a_time_without_one_sure_zone_is_not_guessed() {
        for text in [
            "2026-04-06 13:15:03",
            "Mon Apr  6 13:15:03 IST 2026",
            "Mon Apr  6 13:15:03 CST 2026",
            "yesterday",
        ] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
