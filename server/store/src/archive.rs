//! gzip and tar, read as a stream: nothing is unpacked to disk.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;
use hfilens_base::limits::MAX_ARCHIVE_DEPTH;

use crate::capture::Found;
use crate::input::{Member, Progress, Scanner};

/// Dumps and logs shrink 10 to 50 times. Past both of these, an archive is made to waste time.
const MAX_RATIO: u64 = 200;
const ALWAYS_ALLOWED_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Gzip,
    Tar,
}

pub(crate) fn packing(start: &[u8]) -> Option<Packing> {
    match start {
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        _ => (start.get(257..262) == Some(b"ustar") && start.contains(&0)).then_some(Packing::Tar),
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

    fn count_unpacked<'a>(&'a self, bytes: impl Read + 'a) -> impl Read + 'a {
        Watched(bytes, |length| {
            self.unpacked.update(|unpacked| unpacked + length);
            match self.unpacked.get() > ALWAYS_ALLOWED_BYTES.max(self.packed.get() * MAX_RATIO) {
                true => Err(io::Error::other(format!(
                    "it unpacks to more than the limit of {MAX_RATIO} times its size"
                ))),
                false => Ok(()),
            }
        })
    }
}

/// Tells a function the length of each read.
struct Watched<R, F>(R, F);

impl<R: Read, F: FnMut(u64) -> io::Result<()>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1(length as u64).map(|()| length)
    }
}

pub(crate) fn read(
    packing_found: Packing,
    scanner: &mut Scanner,
    bytes: &mut dyn BufRead,
    archive: &Member<'_>,
    unpacking: &Unpacking,
    found: &mut Vec<Found>,
) -> io::Result<()> {
    if archive.depth >= MAX_ARCHIVE_DEPTH {
        let message = format!("archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}");
        found.push(Found::problem(hfilens_engine::Problem::new(archive.source, message)));
        return Ok(());
    }
    if packing_found == Packing::Tar {
        return read_tar(scanner, bytes, archive, unpacking, found);
    }
    let mut unpacked = BufReader::new(unpacking.count_unpacked(MultiGzDecoder::new(bytes)));
    if packing(unpacked.fill_buf()?) == Some(Packing::Tar) {
        return read_tar(scanner, &mut unpacked, archive, unpacking, found);
    }
    scanner.content(
        &mut unpacked,
        &Member { size: 0, depth: archive.depth + 1, ..*archive },
        unpacking,
        found,
    )
}

fn read_tar(
    scanner: &mut Scanner,
    bytes: &mut dyn BufRead,
    archive: &Member<'_>,
    unpacking: &Unpacking,
    found: &mut Vec<Found>,
) -> io::Result<()> {
    for entry in tar::Archive::new(bytes).entries()? {
        let entry = entry?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let parts: Vec<_> =
            path.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
        if !entry.header().entry_type().is_file() || parts.iter().any(|part| part.starts_with('.'))
        {
            continue;
        }
        let source = format!("{}/{}", archive.source, parts.join("/"));
        let member = Member {
            source: &source,
            size: entry.size(),
            is_named: false,
            depth: archive.depth + 1,
        };
        let read = scanner.content(&mut BufReader::new(entry), &member, unpacking, found);
        read.map_err(|error| io::Error::other(format!("{path}: {error}")))?;
    }
    Ok(())
}
