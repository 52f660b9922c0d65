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
}

impl Packing {
    pub(crate) fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            _ if start.get(257..262) == Some(b"ustar") && start.contains(&0) => Some(Self::Tar),
            _ => None,
        }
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
        Watched(bytes, move |length| {
            self.packed.update(|packed| packed + length);
            progress(length, 0);
            Ok(())
        })
    }

    pub(crate) fn count_unpacked<'a>(&'a self, bytes: impl Read + 'a) -> impl Read + 'a {
        Watched(bytes, |length| {
            self.unpacked.update(|unpacked| unpacked + length);
            if self.unpacked.get() > ALWAYS_ALLOWED_BYTES.max(self.packed.get() * MAX_RATIO) {
                let message =
                    format!("it unpacks to more than the limit of {MAX_RATIO} times its size");
                return Err(io::Error::other(message));
            }
            Ok(())
        })
    }
}

/// Tells a function the length of each read.
struct Watched<R, F>(R, F);

impl<R: Read, F: FnMut(u64) -> io::Result<()>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1(length as u64)?;
        Ok(length)
    }
}
