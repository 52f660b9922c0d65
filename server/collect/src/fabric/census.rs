//! The ports that a sweep has found, by which one fabric is told from another.

use std::collections::HashSet;
use std::io::{self, BufRead, Read};

use hfilens_base::limits::{MAX_FILE_BYTES, MAX_LINE_BYTES};

/// By port GUID. A node's will not do: one adapter's two ports may be on two fabrics.
#[derive(Clone, Debug, Default)]
pub(super) struct Census(HashSet<u64>);

impl Census {
    pub(super) fn has(&self, port: u64) -> bool {
        self.0.contains(&port)
    }

    /// A few ports in common may be those of hosts that were moved between two fabrics.
    pub(super) fn is_of_same_fabric(&self, other: &Self) -> bool {
        let shared = self.0.intersection(&other.0).count();
        2 * shared > self.0.len().min(other.0.len())
    }

    /// Takes any line of `ibnetdiscover` or of an Omni-Path snapshot.
    pub(super) fn add(&mut self, line: &str) {
        if let Some(digits) = port_guid_in(line)
            && let Ok(guid) = u64::from_str_radix(digits, 16)
            && guid != 0
        {
            self.0.insert(guid);
        }
    }
}

fn port_guid_in(line: &str) -> Option<&str> {
    if let Some(element) = line.trim_start().strip_prefix("<GUID>0x") {
        return element.split('<').next();
    }
    // `switchguid=0xNODE(PORT)`, and an adapter's `[1](PORT)`.
    let first_word = line.split(['\t', ' ']).next()?;
    if first_word.starts_with("switchguid=") || first_word.starts_with('[') {
        return first_word.split(['(', ')']).nth(1);
    }
    None
}

/// Streams a text that may be too large to hold, and returns its length in bytes.
pub(super) fn each_line(mut text: impl BufRead, mut visit: impl FnMut(&str)) -> io::Result<u64> {
    let mut line = Vec::new();
    let mut length = 0;
    while text.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        length += line.len() as u64;
        if length > MAX_FILE_BYTES {
            return Err(io::Error::other("it is larger than the limit of 4 GiB"));
        }
        visit(String::from_utf8_lossy(&line).trim_end());
        line.clear();
    }
    Ok(length)
}
