//! `rdma statistic show`. It is read word by word, since a port may take one line or many, and mail wraps it anywhere.

use hfilens_base::text::printable;

use crate::read::cursor::{Cursor, decimal, is_digits, looks_like_a_name};
use crate::read::stream::{Address, Pending, Tool};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if !line.starts_with("link") && cursor.part_of(Tool::Rdma).is_none() {
        return false;
    }
    // `-o` puts a backslash where each line break was.
    let words: Vec<_> = line.split([' ', '\t', '\\']).filter(|word| !word.is_empty()).collect();
    let pairs = match words[..] {
        // `rdma link show` and `rdma statistic qp show` start the same way, and hold no port's counters.
        ["link", _, "state" | "cntn" | "subnet_prefix", ..] => {
            cursor.stream.open = None;
            return true;
        }
        ["link", port, ref pairs @ ..] => {
            let Some((device, Ok(number))) =
                port.split_once('/').map(|(device, number)| (device, number.parse()))
            else {
                return false;
            };
            cursor.open(
                Tool::Rdma,
                Address::port(Some(printable(device).into_owned()), Some(number)),
                Some(port),
            );
            cursor.stream.pending = Pending::Nothing;
            pairs
        }
        _ if cursor.part_of(Tool::Rdma).is_some() && continues(&words, cursor) => &words,
        _ => return false,
    };
    for word in pairs {
        match std::mem::take(&mut cursor.stream.pending) {
            Pending::RdmaValue { id, name } => cursor.record(id, name, word, decimal(word)),
            _ if looks_like_a_name(word) => {
                cursor.stream.pending =
                    Pending::RdmaValue { id: cursor.names.intern(word), name: cursor.span(word) };
            }
            _ => cursor.problem(format!(
                "`{}` stands where a counter's name should",
                hfilens_base::text::excerpt(word)
            )),
        }
    }
    true
}

/// Whether the words are more of the open port's names and values.
fn continues(words: &[&str], cursor: &Cursor<'_>) -> bool {
    let owed = usize::from(matches!(cursor.stream.pending, Pending::RdmaValue { .. }));
    let is_name = |word: &str| looks_like_a_name(word) && word.contains('_');
    words.iter().take(owed).all(|word| is_digits(word))
        && words.iter().skip(owed).step_by(2).all(|word| is_name(word))
}
