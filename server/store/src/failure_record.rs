//! `HOST.failed`, which stands in a folder for as long as the host's latest collection has failed,
//! and `HOST.fabric.failed`, which does the same for a sweep of its fabric.
//!
//! It is not hidden, so that it goes wherever the dumps go: into a copy, an archive or `DIR/*`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hfilens_base::hosts::{from_path, without_compression_extension};
use hfilens_engine::{Problem, ProblemKind};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::write::write_atomically;

const SUFFIX: &str = ".failed";
const SWEEP_SUFFIX: &str = ".fabric.failed";
/// The first key, which tells a record from other programs' files of that name.
const SIGN: &[u8] = b"\"hfilens_failure\"";
/// Keys may be added without raising it.
const VERSION: u32 = 1;
/// Far more than any record has.
const MAX_BYTES: u64 = 64 << 10;

/// Why a host gave no dump, or no sweep of its fabric, and when.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailureRecord {
    #[serde(rename = "hfilens_failure")]
    version: u32,
    pub(crate) host: String,
    /// By the clock of the machine that collected.
    pub(crate) time: Timestamp,
    cause: String,
    pub(crate) message: String,
    /// Only in the record of a sweep: the GUIDs of the ports that it should have started from, as
    /// far as they are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    fabric_ports: Option<Vec<String>>,
}

impl FailureRecord {
    /// Of a failure just now. `host` must be a valid host name, `cause` is for programs, and
    /// `message` tells people the cause and the next step.
    pub fn new(host: &str, cause: &str, message: &str) -> Self {
        Self {
            version: VERSION,
            host: host.into(),
            time: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            cause: cause.into(),
            message: message.into(),
            fabric_ports: None,
        }
    }

    /// Makes it the record of a sweep from the host's ports with these GUIDs.
    pub fn of_sweep_from(self, ports: &[u64]) -> Self {
        let ports = ports.iter().map(|guid| format!("{guid:#018x}")).collect();
        Self { fabric_ports: Some(ports), ..self }
    }

    /// The records of sweeps that `folder` has.
    pub fn of_sweeps_in(folder: &Path) -> Vec<Self> {
        let mut records = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let file = entry.path();
            if file.to_string_lossy().ends_with(SWEEP_SUFFIX)
                && file.is_file()
                && let Ok(bytes) = File::open(&file)
                && let Ok(record) = Self::read("", &mut io::BufReader::new(bytes))
                && record.is_of_a_sweep()
                && record.path(folder) == file
            {
                records.push(record);
            }
        }
        records
    }

    /// As it was asked for.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// As given to [`Self::of_sweep_from`].
    pub fn fabric_ports(&self) -> Vec<u64> {
        let mut guids = Vec::new();
        for port in self.fabric_ports.iter().flatten() {
            guids.extend(u64::from_str_radix(port.trim_start_matches("0x"), 16).ok());
        }
        guids
    }

    pub(crate) fn is_of_a_sweep(&self) -> bool {
        self.fabric_ports.is_some()
    }

    fn path(&self, folder: &Path) -> PathBuf {
        if self.is_of_a_sweep() {
            return folder.join(format!("{}{SWEEP_SUFFIX}", self.host));
        }
        path(folder, &self.host)
    }

    /// Deletes this record from `folder`.
    pub fn delete(&self, folder: &Path) -> anyhow::Result<()> {
        delete(&self.path(folder))
    }

    /// Replaces any earlier record of the host.
    pub fn save(&self, folder: &Path) -> anyhow::Result<()> {
        let file = self.path(folder);
        ensure!(!is_anothers(&file), "{} is not a record of hfilens; move it", file.display());
        write_atomically(&file, |out| {
            serde_json::to_writer_pretty(&mut *out, self)?;
            writeln!(out)
        })
    }

    /// Whether `folder` has a record of `host`.
    pub fn exists(folder: &Path, host: &str) -> bool {
        let file = path(folder, host);
        file.exists() && !is_anothers(&file)
    }

    /// Deletes the host's record, if it has one.
    pub fn remove(folder: &Path, host: &str) -> anyhow::Result<()> {
        delete(&path(folder, host))
    }

    /// Whether a file of this name, which starts with these bytes, is a record.
    pub(crate) fn is_one(source: &str, start: &[u8]) -> bool {
        without_compression_extension(source).ends_with(SUFFIX) && has_sign(start)
    }

    /// A record that cannot be understood still says that its host failed.
    pub(crate) fn read(source: &str, bytes: &mut dyn io::BufRead) -> Result<Self, Problem> {
        match serde_json::from_reader::<_, Self>(bytes.take(MAX_BYTES)) {
            Ok(record) if record.version == VERSION => Ok(record),
            _ => {
                let message = "its collection failed, and this record of why is damaged or from a \
                               later hfilens; collect the host again";
                let mut problem = Problem::of_kind(ProblemKind::NotCollected, source, message);
                if !without_compression_extension(source).ends_with(SWEEP_SUFFIX) {
                    problem.host = Some(from_path(source));
                }
                Err(problem)
            }
        }
    }
}

fn path(folder: &Path, host: &str) -> PathBuf {
    folder.join(format!("{host}{SUFFIX}"))
}

fn delete(file: &Path) -> anyhow::Result<()> {
    if is_anothers(file) {
        return Ok(());
    }
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot delete {}", file.display())),
    }
}

fn has_sign(start: &[u8]) -> bool {
    start.windows(SIGN.len()).any(|bytes| bytes == SIGN)
}

/// A file that only has a record's name is never replaced or deleted.
fn is_anothers(file: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(file).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut start));
    read.is_ok() && !has_sign(&start)
}
