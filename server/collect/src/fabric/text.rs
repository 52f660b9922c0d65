//! A sweep's text, which stays compressed as the node sent it.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

/// VS Code stops colouring a file at this size, so a larger one gains little from being plain.
const MAX_PLAIN_BYTES: u64 = 20_000_000;

/// The text of a sweep's file.
#[derive(Clone, Debug, Default)]
pub struct SweepText {
    /// One gzip member after another, which is itself a gzip file.
    packed: Vec<u8>,
    /// Unpacked.
    length: u64,
}

impl SweepText {
    /// The text, unpacked as it is read.
    pub fn reader(&self) -> impl BufRead {
        unpacked(&self.packed[..])
    }

    pub(super) fn push(&mut self, text: &str) {
        let mut encoder = GzEncoder::new(&mut self.packed, Compression::default());
        let written = encoder.write_all(text.as_bytes()).and_then(|()| encoder.try_finish());
        written.expect("writing to memory cannot fail");
        self.length += text.len() as u64;
    }

    /// `packed` must be whole, and unpack to `length` bytes.
    pub(super) fn push_packed(&mut self, packed: &[u8], length: u64) {
        self.packed.extend(packed);
        self.length += length;
    }

    pub(super) fn is_stored_packed(&self) -> bool {
        self.length > MAX_PLAIN_BYTES
    }

    pub(super) fn as_stored(&self) -> io::Result<Cow<'_, [u8]>> {
        if self.is_stored_packed() {
            return Ok(Cow::Borrowed(&self.packed));
        }
        let mut plain = Vec::new();
        self.reader().read_to_end(&mut plain)?;
        Ok(Cow::Owned(plain))
    }
}

pub(super) fn unpacked(packed: impl BufRead) -> impl BufRead {
    BufReader::with_capacity(64 << 10, MultiGzDecoder::new(packed))
}
