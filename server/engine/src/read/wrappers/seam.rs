//! Whether a terminal cut one line in two, as far as the two pieces show.

use std::sync::LazyLock;

use regex::Regex;

use super::prompt::Prompt;
use crate::read::clean::CleanLine;
use crate::read::names::Names;
use crate::read::sysfs_path::file_name;
use crate::read::value::{is_digits, is_identifier};
use crate::read::{fabric, layouts};

/// A name and its value at the end of a line, as sysfs, ethtool and perfquery give them.
static ENTRY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([A-Za-z0-9_]+)[:=][ .]*([0-9]+)$").expect("a valid pattern"));

/// No link fact, such as `200 Gb/sec (4X HDR)` or a GID, is longer.
const MAX_FACT_BYTES: usize = 40;
const MAX_MAIL_WIDTH: usize = 79;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seam {
    /// They are two lines.
    None,
    /// The pieces make sense only as one line.
    Cut,
    /// The same, but the space between them is gone.
    CutAtSpace,
    /// They could be one line, and only the terminal's width can tell.
    Possible,
    /// The same, and the first piece alone would give a value that is too small.
    InDigits,
}

/// `width` is that of the last piece of `first`, in columns.
pub(super) fn between(first: &str, width: usize, next: &str, names: &mut Names) -> Seam {
    if next.trim().is_empty() || next.contains("/sys/") || next.starts_with("::") {
        return Seam::None;
    }
    let seam = if let Some(record) = fabric::record_in(&CleanLine::new(first).text) {
        in_record(record, width, &CleanLine::new(next).text)
    } else if is_of_rdma(first) {
        in_pairs(first, next, names)
    } else if is_in_file_heading(first, next) || is_in_row(first, next, names) {
        Seam::Cut
    } else {
        in_entry(first, next, names)
    };
    // A command ends in any words, and its output may start with any.
    if seam != Seam::None && (Prompt::parse(first).is_some() || Prompt::parse(next).is_some()) {
        return Seam::None;
    }
    seam
}

/// A line of a fabric tool, whose grammar shows whether it has ended. `width` is in columns.
fn in_record(record: &str, width: usize, next: &str) -> Seam {
    if !fabric::goes_on(record, next) {
        return Seam::None;
    }
    // Mail wraps at a space, which it drops, and short of a terminal's width.
    let may_be_mail = width <= MAX_MAIL_WIDTH && !record.ends_with(' ') && !next.starts_with(' ');
    let needs_no_space = fabric::is_whole(&format!("{record}{next}"))
        && !fabric::is_whole(&format!("{record} {next}"));
    if may_be_mail && !needs_no_space { Seam::CutAtSpace } else { Seam::Cut }
}

/// `==> FILE <==`, as `head` prints it.
fn is_in_file_heading(first: &str, next: &str) -> bool {
    first.contains("==> /")
        && !first.ends_with(" <==")
        && !next.contains("==> ")
        && format!("{first}{next}").ends_with(" <==")
}

/// hfi1stats ends each value a fixed distance from its name, which only the true line keeps.
fn is_in_row(first: &str, next: &str, names: &mut Names) -> bool {
    if next.contains(':') {
        return false;
    }
    let (is_labelled, row) = match first.rsplit_once(':') {
        Some((_, row)) => (true, row),
        None => (false, first),
    };
    // Whole cells on a line of their own are read as well, unless they have lost their host's label.
    let is_between_cells = row.ends_with(|c: char| c.is_ascii_digit() || c == 'K')
        && next.starts_with(' ')
        && next.trim_start().starts_with(|c: char| c.is_ascii_alphabetic());
    if is_between_cells && !is_labelled {
        return false;
    }
    let is_unfinished = layouts::aligned_length(row, names) < row.trim_end().len();
    (is_labelled || is_unfinished)
        && layouts::aligned_length(&format!("{row}{next}"), names) > row.len()
}

/// A path or a name, and its value.
fn in_entry(first: &str, next: &str, names: &mut Names) -> Seam {
    let last_word = first.rsplit(' ').next().unwrap_or(first);
    let is_one_word = !next.trim().contains(' ');
    let is_in_path = last_word.contains('/') && !last_word.ends_with(':');
    if !is_one_word {
        return in_fact(first, next);
    }
    let whole = format!("{first}{next}");
    let Some(entry) = ENTRY.captures(&whole) else {
        let goes_on = is_in_path && !last_word.contains(':') && next.len() >= last_word.len() / 2;
        return if goes_on { Seam::Possible } else { in_fact(first, next) };
    };
    let (Some(name), Some(value)) = (entry.get(1), entry.get(2)) else { return Seam::None };
    let is_known = names.known(name.as_str()).is_some();
    let is_before_name = first.len() <= name.start();
    let lacks_a_value = !last_word.rsplit('/').next().unwrap_or(last_word).contains(':');

    if first.len() > value.start() {
        if is_known || first.contains("/sys/") { Seam::InDigits } else { Seam::None }
    } else if is_before_name && !(is_in_path && lacks_a_value) {
        Seam::None
    } else if is_known {
        Seam::Cut
    } else if first.contains("/sys/") {
        Seam::Possible
    } else {
        Seam::None
    }
}

/// A file of sysfs that holds words, such as `state:4: ACTIVE`, and what may be the rest of them.
fn in_fact(first: &str, next: &str) -> Seam {
    let Some(start) = first.find("/sys/") else { return Seam::None };
    let entry = &first[start..];
    let is_counter = entry.contains("counters/") && !file_name(entry).is_empty();
    let is_short = next.len() <= MAX_FACT_BYTES;
    if !is_counter && is_short && !entry.ends_with("<==") { Seam::Possible } else { Seam::None }
}

/// `link mlx5_0/1 NAME VALUE ...`, behind any label.
fn is_of_rdma(line: &str) -> bool {
    let mut words = line.split(' ').skip_while(|&word| word != "link").skip(1);
    words.next().is_some_and(|port| port.contains('/')) && words.next().is_some()
}

/// Names and numbers take turns, so two of a kind in a row are one word.
fn in_pairs(first: &str, next: &str, names: &mut Names) -> Seam {
    let is_word =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !next.split(' ').all(is_word) || !next.split(' ').any(is_digits) {
        return Seam::None;
    }
    let tail = first.rsplit(' ').next().unwrap_or(first);
    let head = next.split(' ').next().unwrap_or(next);
    if tail.is_empty() || head.is_empty() || names.known(&format!("{tail}{head}")).is_some() {
        return Seam::Cut;
    }
    match (is_identifier(tail), is_digits(head)) {
        (false, true) if head == next.trim_end() => Seam::InDigits,
        (false, true) | (true, false) => Seam::Cut,
        (false, false) | (true, true) => Seam::CutAtSpace,
    }
}
