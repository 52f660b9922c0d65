//! Tells archives by their first bytes, and limits what they may unpack to.

use std::cell::Cell;
use std::io::{self, Read};

/// Dumps and logs shrink 10 to 50 times. Past both of these, an archive is made to waste time.
const MAX_RATIO: u64 = 200;
const ALWAYS_ALLOWED_BYTES: u64 = 128 << 20;

/// Told how many bytes have been read, and how many more have turned up to read.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Gzip,
    Tar,
    Unread(&'static Unread),
}

/// A packing that is recognised, and not unpacked.
#[derive(PartialEq, Eq)]
pub(crate) struct Unread {
    first_bytes: &'static [u8],
    extensions: &'static [&'static str],
    /// The command that unpacks it.
    command: &'static str,
}

static UNREAD: [Unread; 6] = [
    Unread { first_bytes: b"\xfd7zXZ\0", extensions: &["xz", "txz"], command: "xz -d" },
    Unread { first_bytes: b"BZh", extensions: &["bz2", "tbz", "tbz2"], command: "bzip2 -d" },
    Unread { first_bytes: b"\x28\xb5\x2f\xfd", extensions: &["zst", "tzst"], command: "zstd -d" },
    Unread { first_bytes: b"\x04\x22\x4d\x18", extensions: &["lz4"], command: "lz4 -d" },
    Unread { first_bytes: b"PK\x03\x04", extensions: &["zip"], command: "unzip" },
    Unread { first_bytes: b"7z\xbc\xaf\x27\x1c", extensions: &["7z"], command: "7z x" },
];

impl Packing {
    pub(crate) fn of(start: &[u8]) -> Option<Self> {
        if start.starts_with(&[0x1f, 0x8b]) {
            return Some(Self::Gzip);
        }
        if start.get(257..262) == Some(b"ustar") && start.contains(&0) {
            return Some(Self::Tar);
        }
        UNREAD.iter().find(|unread| start.starts_with(unread.first_bytes)).map(Self::Unread)
    }
}

impl Unread {
    /// Spreadsheets and many other documents are zip files too, under another extension.
    pub(crate) fn is_extension_of(&self, source: &str) -> bool {
        source.rsplit('.').next().is_some_and(|extension| {
            self.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension))
        })
    }

    pub(crate) fn message(&self) -> String {
        let (extension, command) = (self.extensions[0], self.command);
        format!(".{extension} files are not read, only gzip and tar; unpack it with `{command}`")
    }
}

/// The bytes that one file has given, and what they have unpacked to at every depth.
#[derive(Default)]
pub(crate) struct Unpacking {
    packed: Cell<u64>,
    unpacked: Cell<u64>,
}

impl Unpacking {
    pub(crate) fn count_packed<'a>(
        &'a self,
        bytes: impl Read + 'a,
        progress: Progress<'a>,
    ) -> impl Read + 'a {
        let tell = move |length| {
            self.packed.update(|packed| packed + length);
            progress(length, 0);
            Ok(())
        };
        Watched { bytes, tell }
    }

    pub(crate) fn count_unpacked<'a>(&'a self, bytes: impl Read + 'a) -> impl Read + 'a {
        Watched { bytes, tell: |length| self.add_unpacked(length) }
    }

    pub(crate) fn unpacked_bytes(&self) -> u64 {
        self.unpacked.get()
    }

    pub(crate) fn add_unpacked(&self, bytes: u64) -> io::Result<()> {
        self.unpacked.update(|unpacked| unpacked + bytes);
        if self.unpacked.get() > ALWAYS_ALLOWED_BYTES.max(self.packed.get() * MAX_RATIO) {
            let message =
                format!("it unpacks to more than the limit of {MAX_RATIO} times its size");
            return Err(io::Error::other(message));
        }
        Ok(())
    }
}

/// Tells a function the length of each read.
struct Watched<R, F> {
    bytes: R,
    tell: F,
}

impl<R: Read, F: FnMut(u64) -> io::Result<()>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        (self.tell)(length as u64)?;
        Ok(length)
    }
}
