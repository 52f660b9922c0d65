//! Numbers and names, as the tools print them.

use crate::model::{Guid, Quality};

/// A counter's value as read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub(super) raw: u64,
    pub(super) quality: Quality,
}

impl Value {
    pub(super) const UNREADABLE: Self = Self { raw: 0, quality: Quality::Unreadable };

    pub(super) fn exact(raw: u64) -> Self {
        Self { raw, quality: Quality::Exact }
    }

    pub(super) fn rounded(raw: u64) -> Self {
        Self { raw, quality: Quality::Rounded }
    }
}

/// Why a value could not be read.
pub(super) type Flaw = &'static str;

const TOO_WIDE: Flaw = "is beyond the limit of 64 bits";

/// Decimal digits and nothing else.
pub(super) fn decimal(text: &str) -> Result<Value, Flaw> {
    if !is_digits(text) {
        return Err("is not a whole number");
    }
    text.parse().map(Value::exact).map_err(|_| TOO_WIDE)
}

/// The same, or with the `K` by which hfi1stats says that the last three digits are gone.
pub(super) fn decimal_or_thousands(text: &str) -> Result<Value, Flaw> {
    let Some(thousands) = text.strip_suffix('K') else { return decimal(text) };
    decimal(thousands)?.raw.checked_mul(1000).map(Value::rounded).ok_or(TOO_WIDE)
}

/// Decimal, or hexadecimal after `0x`.
pub(super) fn number(text: &str) -> Option<u32> {
    match text.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).ok(),
        None => text.parse().ok(),
    }
}

/// A LID that a subnet manager gave out; ports without one show 0 or all ones.
pub(super) fn lid(text: &str) -> Option<u32> {
    number(text).filter(|lid| !matches!(lid, 0 | 0xffff | 0xffff_ffff))
}

/// A GUID, or the one in the last 64 bits of a GID, in hexadecimal with or without colons.
pub(super) fn guid(text: &str) -> Option<Guid> {
    const DIGITS: usize = 16;
    let digits = text.trim_start_matches("0x").replace(':', "");
    if digits.len() != DIGITS && digits.len() != 2 * DIGITS {
        return None;
    }
    match u128::from_str_radix(&digits, 16).ok()? as u64 {
        // A port that has none yet.
        0 => None,
        guid => Some(Guid(guid)),
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `RxNewErr` or `rx_new_err`, as opposed to a word of prose.
pub(super) fn looks_like_a_name(text: &str) -> bool {
    let text = text.strip_suffix(",32").unwrap_or(text);
    let is_hump = |pair: &[u8]| !pair[0].is_ascii_uppercase() && pair[1].is_ascii_uppercase();
    is_identifier(text) && (text.contains('_') || text.as_bytes().windows(2).any(is_hump))
}

pub(super) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The word after `key` in a line of `key: value` pairs.
pub(super) fn word_after<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(key)?.1.split_whitespace().next()
}

/// The text after `prefix`, in any letter case.
pub(super) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    if start.eq_ignore_ascii_case(prefix) { Some(rest) } else { None }
}

/// The text with one space between its words.
pub(super) fn single_spaced(text: &str) -> String {
    itertools::join(text.split_whitespace(), " ")
}
