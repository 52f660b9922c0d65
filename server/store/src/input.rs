//! Reads files, folders and standard input, on all cores.

use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use hfilens_base::hosts::{DUMP_EXTENSIONS, from_path};
use hfilens_base::limits::{MAX_FILE_BYTES, MAX_HOSTS};
use hfilens_engine::{Catalog, Dump, Problem, Reader};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::archive::{self, Unpacking};
use crate::capture::{self, Content, Found};
use crate::write::REPORT_SUFFIX;

const BUFFER_BYTES: usize = 64 << 10;
pub(crate) const TOO_LARGE: &str = "it is larger than the limit of 4 GiB";

/// Told how many bytes have been read, and how many more have turned up to read.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Everything in these files, folders and archives. `-` is standard input.
pub fn load(paths: &[PathBuf], catalog: &Catalog, progress: Progress<'_>) -> Dump {
    let mut problems = Vec::new();
    let files: Vec<_> = paths
        .iter()
        .enumerate()
        .flat_map(|(argument, path)| {
            list(path, &mut problems).into_iter().map(move |file| (argument, file))
        })
        .collect();
    progress(0, files.iter().map(|(_, file)| file.size).sum());
    let new_scanner = || Scanner { reader: Reader::new(catalog), buffer: vec![0; BUFFER_BYTES] };
    let found: Vec<_> = files
        .par_iter()
        .map_init(new_scanner, |scanner, (argument, file)| {
            (*argument, scanner.file(file, progress))
        })
        .collect();

    let mut by_argument: Vec<Vec<Found>> = paths.iter().map(|_| Vec::new()).collect();
    found.into_iter().for_each(|(argument, found)| by_argument[argument].extend(found));
    let mut dump = Dump::default();
    for (path, found) in paths.iter().zip(by_argument) {
        let joined = capture::join(found, catalog);
        if joined.hosts.is_empty() && joined.problems.is_empty() {
            problems.push(Problem::new(
                path.display().to_string(),
                "no counter dumps were found in it",
            ));
        }
        dump.append(joined);
    }
    if dump.hosts.len() > MAX_HOSTS {
        dump = Dump::default();
        problems.push(Problem::new(
            paths[0].display().to_string(),
            "the input has more than the limit of 100,000 hosts",
        ));
    }
    dump.problems.append(&mut problems);
    dump
}

struct Listed {
    path: PathBuf,
    size: u64,
    /// The user named it, so it is never passed over in silence.
    is_named: bool,
}

fn list(path: &Path, problems: &mut Vec<Problem>) -> Vec<Listed> {
    if path == "-" || !path.is_dir() {
        return vec![Listed {
            path: path.into(),
            size: path.metadata().map_or(0, |file| file.len()),
            is_named: true,
        }];
    }
    // Earlier snapshots live in a hidden folder, so that no host is counted twice.
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut entries = Vec::new();
    for entry in WalkDir::new(path).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) => entries.push(entry.into_path()),
            Err(error) => problems.push(unreadable(
                &error.path().unwrap_or(path).display().to_string(),
                &error.into(),
            )),
        }
    }
    entries.par_sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    let listed = |path: PathBuf| match path.metadata() {
        Ok(file) => file.is_file().then_some(Listed { path, size: file.len(), is_named: false }),
        // A broken link may have been a dump.
        Err(_) => is_named_as_dump(&path.to_string_lossy()).then_some(Listed {
            path,
            size: 0,
            is_named: false,
        }),
    };
    entries.into_par_iter().filter_map(listed).collect()
}

pub(crate) struct Scanner {
    reader: Reader,
    buffer: Vec<u8>,
}

impl Scanner {
    fn file(&mut self, file: &Listed, progress: Progress<'_>) -> Vec<Found> {
        let source = if file.path == Path::new("-") {
            "stdin".into()
        } else {
            file.path.display().to_string()
        };
        let mut found = Vec::new();
        let mut read = || {
            let bytes = crate::open(&file.path)?;
            let unpacking = Unpacking::default();
            let mut bytes = BufReader::new(unpacking.count_packed(bytes, progress));
            self.content(
                &mut bytes,
                &Member { source: &source, size: file.size, is_named: file.is_named, depth: 0 },
                &unpacking,
                &mut found,
            )
        };
        if let Err(error) = read() {
            found.push(Found::problem(unreadable(&source, &error)));
        }
        found
    }

    /// Reads a file or an archive's member as what its first bytes say that it is.
    pub(crate) fn content(
        &mut self,
        bytes: &mut dyn BufRead,
        member: &Member<'_>,
        unpacking: &Unpacking,
        found: &mut Vec<Found>,
    ) -> io::Result<()> {
        if let Some(content) = capture::read_small_file(member, bytes) {
            found.push(Found { source: member.source.into(), content });
            return Ok(());
        }
        let is_wanted = member.is_named || is_named_as_dump(member.source);
        if !is_wanted && member.source.ends_with(REPORT_SUFFIX) {
            return Ok(());
        }
        if member.size > MAX_FILE_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        if let Some(packing) = archive::packing(bytes.fill_buf()?) {
            return archive::read(packing, self, bytes, member, unpacking, found);
        }
        let fed = self.feed(bytes, is_wanted);
        let mut dump = self.reader.finish(member.source);
        // A dump's file that gave nothing stands for a host that is missing.
        if let ([], [problem], true) =
            (&dump.hosts[..], &mut dump.problems[..], is_named_as_dump(member.source))
        {
            problem.host.get_or_insert_with(|| from_path(member.source));
        }
        /// An error where a dump should be is short. A long file that mentions one is a log.
        const MAX_ERROR_BYTES: u64 = 4096;
        let is_failed_dump =
            fed? <= MAX_ERROR_BYTES && dump.problems.iter().any(|problem| problem.host.is_some());
        if is_wanted || is_failed_dump || !dump.hosts.is_empty() {
            found.push(Found { source: member.source.into(), content: Content::Dump(dump) });
        }
        Ok(())
    }

    /// How many bytes of text there were.
    fn feed(&mut self, bytes: &mut dyn BufRead, is_wanted: bool) -> io::Result<u64> {
        let mut text = crate::decoded(bytes);
        let mut total = 0;
        while !self.reader.has_stopped() {
            let length = text.read(&mut self.buffer)?;
            let piece = &self.buffer[..length];
            let is_stray_binary = !is_wanted && total < BUFFER_BYTES as u64 && piece.contains(&0);
            if piece.is_empty() || is_stray_binary {
                break;
            }
            total += length as u64;
            if total > MAX_FILE_BYTES {
                return Err(io::Error::other(TOO_LARGE));
            }
            self.reader.feed(piece);
        }
        Ok(total)
    }
}

/// A file, or a member of an archive.
pub(crate) struct Member<'a> {
    pub(crate) source: &'a str,
    /// 0 when it is not known.
    pub(crate) size: u64,
    pub(crate) is_named: bool,
    /// How many archives it is inside.
    pub(crate) depth: usize,
}

pub(crate) fn is_named_as_dump(source: &str) -> bool {
    let name = source.rsplit(['/', '\\']).next().unwrap_or(source);
    let is_report = name.ends_with(REPORT_SUFFIX);
    !is_report
        && (name.starts_with("hfi1stats.")
            || name.rsplit('.').next().is_some_and(|end| DUMP_EXTENSIONS.contains(&end)))
}

pub(crate) fn unreadable(source: &str, error: &io::Error) -> Problem {
    Problem::new(source, format!("cannot be read: {error}"))
}
