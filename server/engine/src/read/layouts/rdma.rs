//! `rdma statistic show`. It is read word by word, since a port may take one line or many, and mail
//! wraps it at any space.

use hfilens_base::text::excerpt;

use crate::model::{Address, DeviceName, ProblemKind, Tool};
use crate::read::cursor::Cursor;
use crate::read::stream::Pending;
use crate::read::value::{decimal, is_digits, looks_like_a_name};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let is_open = cursor.open_tool() == Some(Tool::Rdma);
    if !is_open && !line.starts_with("link") {
        return false;
    }
    // `-o` puts a backslash where each line break was.
    let words: Vec<_> = line.split([' ', '\t', '\\']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        // `rdma link show` and `rdma statistic qp show` start alike, and hold no port's counters.
        ["link", _, "state" | "cntn" | "subnet_prefix", ..] => cursor.stream.open = None,
        ["link", port, ref pairs @ ..] => {
            let Some(address) = port_address(port) else { return false };
            cursor.open(Tool::Rdma, address, Some(port));
            cursor.stream.pending = Pending::Nothing;
            read_pairs(pairs, cursor);
        }
        _ if is_open && continues(&words, cursor) => read_pairs(&words, cursor),
        _ => return false,
    }
    true
}

/// `mlx5_0/1`.
fn port_address(word: &str) -> Option<Address> {
    let (device, number) = word.split_once('/')?;
    Some(Address::port(DeviceName::named(device), Some(number.parse().ok()?)))
}

fn read_pairs(words: &[&str], cursor: &mut Cursor<'_>) {
    for word in words {
        match std::mem::take(&mut cursor.stream.pending) {
            Pending::RdmaValue { id, name } => cursor.record(id, name, word, decimal(word)),
            _ if looks_like_a_name(word) => {
                cursor.stream.pending =
                    Pending::RdmaValue { id: cursor.names.intern(word), name: cursor.span(word) };
            }
            _ => {
                let message = format!("`{}` stands where a counter's name should", excerpt(word));
                cursor.complain(ProblemKind::Unreadable, message);
            }
        }
    }
}

/// Whether the words are more of the open port's names and values.
fn continues(words: &[&str], cursor: &Cursor<'_>) -> bool {
    let owed = usize::from(matches!(cursor.stream.pending, Pending::RdmaValue { .. }));
    let is_name = |word: &str| looks_like_a_name(word) && word.contains('_');
    words.iter().take(owed).all(|word| is_digits(word))
        && words.iter().skip(owed).step_by(2).all(|word| is_name(word))
}
