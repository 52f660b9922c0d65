//! Bytes from a file or standard input, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use hfilens_base::limits::MAX_DOCUMENT_BYTES;

/// The text as UTF-8: a UTF-16 byte-order mark is honoured, and anything else passes unchanged.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)
}

/// `-` is standard input.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A whole file of at most 64 MiB, decoded. `-` is standard input.
pub fn read_whole(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        let mut bytes = Vec::new();
        decoded(open(path)?).take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::ensure!(bytes.len() <= MAX_DOCUMENT_BYTES, "it is larger than the limit of 64 MiB");
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// [`read_whole`], for settings and lists that people write.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    Ok(String::from_utf8_lossy(&read_whole(path)?).trim_start_matches('\u{feff}').to_owned())
}
