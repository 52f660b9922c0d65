//! Reads one file as what its first bytes say that it is. Archives are streamed, never unpacked to
//! disk.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use hfilens_base::hosts::from_path;
use hfilens_base::limits::{MAX_ARCHIVE_DEPTH, MAX_FILE_BYTES};
use hfilens_engine::{Catalog, Input, Problem, ProblemKind, Reader};
use tar::EntryType;

use crate::failure_record::FailureRecord;
use crate::found::{Found, is_named_after_a_fabric_tool, is_named_as_dump};
use crate::links::{self, Links};
use crate::listing::Listed;
use crate::packing::{Packing, Progress, Unpacking};
use crate::pieces::{self, Piece};
use crate::reports::REPORT_SUFFIX;
use crate::uncollected::Uncollected;
use crate::{capture, text};

const BUFFER_BYTES: usize = 64 << 10;
/// A file with a NUL this near its start is no text. Further on, one may be damage in a log.
const SNIFFED_BYTES: usize = 8 << 10;
const TOO_LARGE: &str = "it is larger than the limit of 4 GiB";
const EMPTY_SWEEP: &str = "it is empty, so nothing was checked: a fabric tool prints nothing without \
    root, or where the fabric has no manager; run it again, and read its errors";
/// An error where a dump should be is short. A long file that mentions one is a log.
const MAX_ERROR_BYTES: u64 = 4096;

pub(crate) struct Scanner {
    reader: Reader,
    buffer: Vec<u8>,
}

impl Scanner {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        Self { reader: Reader::new(catalog), buffer: Vec::with_capacity(BUFFER_BYTES) }
    }

    pub(crate) fn scan(&mut self, file: &Listed, progress: Progress<'_>) -> Vec<Found> {
        self.scan_unless(file, progress, |_| false)
    }

    /// `is_put_off` is shown the file's first bytes, and may take the file for itself.
    pub(crate) fn scan_unless(
        &mut self,
        file: &Listed,
        progress: Progress<'_>,
        is_put_off: impl FnOnce(&[u8]) -> bool,
    ) -> Vec<Found> {
        let source =
            if file.path == *"-" { "stdin".into() } else { file.path.display().to_string() };
        let member = Member { source: &source, size: file.size, is_named: file.is_named, depth: 0 };
        let unpacking = Unpacking::default();
        let mut scan = Scan { scanner: self, unpacking: &unpacking, found: Vec::with_capacity(1) };
        let outcome = text::open(&file.path).and_then(|bytes| {
            let mut bytes = BufReader::new(unpacking.count_packed(bytes, progress));
            if is_put_off(bytes.fill_buf()?) { Ok(()) } else { scan.member(&mut bytes, member) }
        });
        if let Err(error) = outcome {
            scan.found.push(Found::unreadable(&source, &error));
        }
        // A capture has thousands of files that give nothing, and each would keep its room.
        if scan.found.is_empty() { Vec::new() } else { scan.found }
    }

    pub(crate) fn read_piece(&mut self, path: &Path, piece: Piece) -> Input {
        let source = path.display().to_string();
        self.reader.skip_lines(piece.lines_above);
        let fed = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(piece.start))?;
            let member = Member { source: &source, size: piece.length, is_named: true, depth: 0 };
            let mut bytes = BufReader::new(file.take(piece.length));
            let host = pieces::host_at(bytes.fill_buf()?);
            self.feed(&mut bytes, member)?;
            Ok(host)
        });
        let mut input = self.reader.finish_input(&source);
        match fed {
            // A dump that gave nothing stands for a host that is missing.
            Ok(host) if input.is_empty() => {
                for problem in input.problems.iter_mut().filter(|problem| problem.host.is_none()) {
                    problem.host.clone_from(&host);
                }
            }
            Ok(_) => {}
            Err(error) => {
                input.problems.push(Problem::new(source, format!("cannot be read: {error}")))
            }
        }
        input
    }

    /// Returns how many bytes of text there were.
    fn feed(&mut self, bytes: &mut dyn BufRead, member: Member<'_>) -> io::Result<u64> {
        let mut text = text::decoded(bytes);
        let mut total = 0;
        while !self.reader.has_stopped() {
            // The reader is quickest on a section of a dump that comes in one piece.
            self.buffer.clear();
            let outcome = text.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut self.buffer);
            let (piece, length) = (&self.buffer, self.buffer.len());
            let is_binary = total == 0 && piece[..length.min(SNIFFED_BYTES)].contains(&0);
            if is_binary && !member.is_wanted() {
                break;
            }
            total += length as u64;
            if total > MAX_FILE_BYTES {
                return Err(io::Error::other(TOO_LARGE));
            }
            // What came before an error is read too.
            self.reader.feed(piece);
            if outcome? < BUFFER_BYTES {
                break;
            }
        }
        Ok(total)
    }
}

/// A file, or a member of an archive.
#[derive(Clone, Copy)]
struct Member<'a> {
    source: &'a str,
    /// 0 when it is not known.
    size: u64,
    /// The user named it.
    is_named: bool,
    /// How many archives it is inside.
    depth: usize,
}

impl Member<'_> {
    /// Whether it is meant to be a dump.
    fn is_wanted(self) -> bool {
        self.is_named || is_named_as_dump(self.source) || capture::is_snapshot(self.source)
    }
}

/// The reading of one file.
struct Scan<'a> {
    scanner: &'a mut Scanner,
    unpacking: &'a Unpacking,
    found: Vec<Found>,
}

impl Scan<'_> {
    fn member(&mut self, bytes: &mut dyn BufRead, member: Member<'_>) -> io::Result<()> {
        if !member.is_named && capture::is_known_by_path(member.source) {
            // A sysfs file that will not be read is an unreadable value, so it stays empty.
            let mut line = String::new();
            let _ = bytes.take(4096).read_line(&mut line);
            self.found.push(Found::Line { source: member.source.into(), line: line.trim().into() });
            return Ok(());
        }
        if !member.is_named && member.source.ends_with(REPORT_SUFFIX) {
            return Ok(());
        }
        if member.size > MAX_FILE_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        let start = bytes.fill_buf()?;
        match Packing::of(start) {
            None if FailureRecord::is_one(member.source, start) => {
                let source = member.source.into();
                self.found.push(match FailureRecord::read(member.source, bytes) {
                    Ok(record) => Found::Uncollected(Uncollected { source, record }),
                    Err(problem) => Found::Failure(problem),
                });
                Ok(())
            }
            None => self.text(bytes, member),
            Some(Packing::Unread(packing)) => {
                if member.is_wanted() || packing.is_extension_of(member.source) {
                    let source = member.source.into();
                    self.found.push(Found::PassedOver { source, message: packing.message() });
                }
                Ok(())
            }
            Some(_) if member.depth >= MAX_ARCHIVE_DEPTH => {
                let message =
                    format!("archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}");
                self.found.push(Found::Failure(Problem::of_kind(
                    ProblemKind::Limit,
                    member.source,
                    message,
                )));
                Ok(())
            }
            Some(Packing::Gzip) => self.gzip(bytes, member),
            Some(Packing::Tar) => self.tar(bytes, member),
        }
    }

    fn text(&mut self, bytes: &mut dyn BufRead, member: Member<'_>) -> io::Result<()> {
        let fed = self.scanner.feed(bytes, member);
        let mut input = self.scanner.reader.finish_input(member.source);
        let length = fed?;
        if length == 0 && is_named_after_a_fabric_tool(member.source) {
            let problem = Problem::of_kind(ProblemKind::Failed, member.source, EMPTY_SWEEP);
            self.found.push(Found::Failure(problem));
            return Ok(());
        }
        // A dump's file that gave nothing stands for a host that is missing.
        if input.is_empty()
            && is_named_as_dump(member.source)
            && let [problem] = &mut input.problems[..]
        {
            problem.host.get_or_insert_with(|| from_path(member.source));
        }
        if member.is_wanted() || is_worth_a_word(&input, length) {
            self.found.push(Found::Text(input));
        }
        Ok(())
    }

    fn gzip(&mut self, bytes: &mut dyn BufRead, archive: Member<'_>) -> io::Result<()> {
        let mut unpacked =
            BufReader::new(self.unpacking.count_unpacked(MultiGzDecoder::new(bytes)));
        // The two layers of a `.tgz` count as one archive.
        if Packing::of(unpacked.fill_buf()?) == Some(Packing::Tar) {
            return self.tar(&mut unpacked, archive);
        }
        self.member(&mut unpacked, Member { size: 0, depth: archive.depth + 1, ..archive })
    }

    fn tar(&mut self, bytes: &mut dyn BufRead, archive: Member<'_>) -> io::Result<()> {
        let mut links = Links::default();
        for entry in tar::Archive::new(bytes).entries()? {
            let entry = entry?;
            let path = links::normalised(&String::from_utf8_lossy(&entry.path_bytes()));
            if path.split('/').any(|part| part.starts_with('.')) {
                continue;
            }
            let target = entry.link_name_bytes().unwrap_or_default();
            let target = String::from_utf8_lossy(&target).into_owned();
            match entry.header().entry_type() {
                EntryType::Link => links.add_hard(path, &target),
                EntryType::Symlink => links.add_symbolic(path, &target),
                EntryType::Regular | EntryType::Continuous => {
                    let source = format!("{}/{path}", archive.source);
                    let (size, first) = (entry.size(), self.found.len());
                    let member =
                        Member { source: &source, size, is_named: false, depth: archive.depth + 1 };
                    let unpacked_before = self.unpacking.unpacked_bytes();
                    let outcome = self.member(&mut BufReader::new(entry), member);
                    outcome.map_err(|error| io::Error::other(format!("{path}: {error}")))?;
                    let unpacked = self.unpacking.unpacked_bytes() - unpacked_before;
                    links.add_file(path, first..self.found.len(), size.max(unpacked));
                }
                _ => {}
            }
        }
        links.follow(archive.source, &mut self.found, self.unpacking)
    }
}

/// Whether to keep a file that only happens to lie in a folder. `length` is in bytes.
fn is_worth_a_word(input: &Input, length: u64) -> bool {
    let is_of_a_host = |problem: &Problem| problem.host.is_some();
    // A fabric tool's failure is of no host, and has no other kind of file to hide in.
    let is_not_read = |problem: &Problem| {
        problem.kind == ProblemKind::NotRead
            || problem.kind == ProblemKind::Failed && problem.host.is_none()
    };
    !input.is_empty()
        || input.problems.iter().any(is_not_read)
        || length <= MAX_ERROR_BYTES && input.problems.iter().any(is_of_a_host)
}
