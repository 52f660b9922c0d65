//! Deletes old snapshots from a folder's history, when that is asked for.
//!
//! A snapshot's age counts from when it was replaced, which its folder's name says. So whatever a
//! collection that is running now keeps is too young to be touched.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use crate::history::{FOLDER_NAME, HISTORY};

/// Which earlier snapshots to keep. The latest of each file always stays.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    /// Of those older than this many days, only the first of each day in UTC stays.
    pub thin_after_days: Option<NonZeroU16>,
    /// Of those older than this many days, none stays.
    pub forget_after_days: Option<NonZeroU16>,
}

/// What thinning did.
#[derive(Debug, Default, Serialize)]
pub struct Thinned {
    /// The snapshots that were deleted.
    pub deleted: usize,
    /// Their size.
    pub bytes: u64,
    /// The snapshots that are left.
    pub kept: usize,
    /// What could not be read or deleted, and why.
    pub warnings: Vec<String>,
}

/// A folder that a collection made.
struct Collection {
    time: Timestamp,
    path: PathBuf,
}

impl Retention {
    /// Thins the history of the dumps in `folder`.
    pub fn apply(self, folder: &Path) -> anyhow::Result<Thinned> {
        self.apply_at(folder, Timestamp::now())
    }

    fn apply_at(self, folder: &Path, now: Timestamp) -> anyhow::Result<Thinned> {
        let collections = collections(folder)?;
        let mut thinned = Thinned::default();
        // For each file's name, the collections that have a copy, oldest first.
        let mut copies: BTreeMap<String, Vec<&Collection>> = BTreeMap::new();
        for collection in &collections {
            match snapshots_in(&collection.path) {
                Ok(names) => {
                    for name in names {
                        copies.entry(name).or_default().push(collection);
                    }
                }
                Err(error) => thinned.note("read", &collection.path, &error),
            }
        }

        let mut touched = BTreeSet::new();
        for (name, copies) in &copies {
            for (place, copy) in copies.iter().enumerate() {
                let previous = place.checked_sub(1).map(|place| copies[place].time);
                if place + 1 == copies.len() || self.keeps(copy.time, previous, now) {
                    thinned.kept += 1;
                } else {
                    thinned.delete(&copy.path.join(name));
                    touched.insert(&copy.path);
                }
            }
        }
        for folder in touched {
            // This fails for a folder that still has anything, as it should.
            let _ = fs::remove_dir(folder);
        }
        Ok(thinned)
    }

    /// A day's first copy is its first whatever else has been deleted, so two runs at once agree.
    fn keeps(self, time: Timestamp, previous: Option<Timestamp>, now: Timestamp) -> bool {
        let is_older = |days: Option<NonZeroU16>| {
            let limit = |days: NonZeroU16| SignedDuration::from_hours(24 * i64::from(days.get()));
            days.is_some_and(|days| now.duration_since(time) > limit(days))
        };
        if is_older(self.forget_after_days) {
            return false;
        }
        let day = |time| Offset::UTC.to_datetime(time).date();
        !is_older(self.thin_after_days) || previous.map(day) != Some(day(time))
    }
}

impl Thinned {
    fn delete(&mut self, file: &Path) {
        let size = file.symlink_metadata().map_or(0, |found| found.len());
        match fs::remove_file(file) {
            Ok(()) => {
                self.deleted += 1;
                self.bytes += size;
            }
            Err(error) => {
                self.kept += usize::from(error.kind() != ErrorKind::NotFound);
                self.note("delete", file, &error);
            }
        }
    }

    fn note(&mut self, verb: &str, path: &Path, error: &io::Error) {
        // Another run was first.
        if error.kind() != ErrorKind::NotFound {
            let path = path.display();
            self.warnings.push(format!("cannot {verb} {path}: {error}; check who owns it"));
        }
    }
}

/// Oldest first.
fn collections(folder: &Path) -> anyhow::Result<Vec<Collection>> {
    ensure!(folder.is_dir(), "{} is no folder; name the one that has the dumps", folder.display());
    let root = folder.join(HISTORY);
    ensure!(
        !root.is_symlink(),
        "{} is a link, and nothing is deleted through one; put the folder itself there",
        root.display()
    );
    let cannot_read = || format!("cannot read {}", root.display());
    let entries = match fs::read_dir(&root) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(cannot_read)?,
    };
    let mut collections = Vec::new();
    for entry in entries {
        let entry = entry.with_context(cannot_read)?;
        // An entry's type is the link's own, and not its target's.
        if entry.file_type().is_ok_and(|kind| kind.is_dir())
            && let Some(time) = time_of(&entry.file_name().to_string_lossy())
        {
            collections.push(Collection { time, path: entry.path() });
        }
    }
    collections.sort_by_key(|collection| collection.time);
    Ok(collections)
}

/// `None` unless a collection would have given its folder exactly this name.
fn time_of(name: &str) -> Option<Timestamp> {
    let time = Offset::UTC.to_timestamp(DateTime::strptime(FOLDER_NAME, name).ok()?).ok()?;
    if time.strftime(FOLDER_NAME).to_string() == name { Some(time) } else { None }
}

fn snapshots_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(name) = entry.file_name().into_string()
            && is_snapshot(&name)
        {
            names.push(name);
        }
    }
    Ok(names)
}

/// `HOST.hfi1stats`, or a sweep such as `HOST.fabric.txt` or `HOST.fabric-2.txt.gz`.
fn is_snapshot(name: &str) -> bool {
    match name.strip_suffix(".txt").or(name.strip_suffix(".txt.gz")) {
        Some(stem) => {
            let unnumbered = stem.trim_end_matches(|c: char| c.is_ascii_digit());
            stem.ends_with(".fabric") || unnumbered.ends_with(".fabric-")
        }
        None => name.ends_with(".hfi1stats"),
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const NOW: &str = "2026-04-26T12:00:00Z";

    /// Each is a day of April 2026 and an hour, and a file, as in `05T09/n1.hfi1stats`.
    fn history(files: &str) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in files.split_whitespace() {
            let path = path(&folder, file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "made up").unwrap();
        }
        folder
    }

    fn path(folder: &TempDir, file: &str) -> PathBuf {
        let (time, name) = file.split_once('/').unwrap();
        folder.path().join(format!("{HISTORY}/before-2026-04-{time}0000.000Z/{name}"))
    }

    fn thin(folder: &TempDir, thin: u16, forget: u16) -> anyhow::Result<Thinned> {
        let retention = Retention {
            thin_after_days: NonZeroU16::new(thin),
            forget_after_days: NonZeroU16::new(forget),
        };
        retention.apply_at(folder.path(), NOW.parse().unwrap())
    }

    /// Thins a history that has both lists, and expects only the first to be left.
    #[track_caller]
    fn assert_thins(thin_days: u16, forget_days: u16, kept: &str, deleted: &str) -> TempDir {
        let folder = history(&format!("{kept} {deleted}"));
        let thinned = thin(&folder, thin_days, forget_days).unwrap();
        for file in kept.split_whitespace() {
            assert!(path(&folder, file).exists(), "{file} was deleted");
        }
        for file in deleted.split_whitespace() {
            assert!(!path(&folder, file).exists(), "{file} was kept");
        }
        let count = deleted.split_whitespace().count();
        assert_eq!((thinned.deleted, thinned.bytes), (count, 7 * count as u64));
        assert_eq!(thinned.warnings, [""; 0]);
        assert_eq!(thin(&folder, thin_days, forget_days).unwrap().deleted, 0);
        folder
    }

    #[test]
    fn recent_snapshots_stay_and_older_ones_keep_one_a_day() {
        let folder = assert_thins(
            2,
            0,
            "01T00/a.hfi1stats 02T23/a.hfi1stats 24T01/a.hfi1stats 24T12/a.hfi1stats \
             24T13/a.hfi1stats 26T11/a.hfi1stats",
            "01T09/a.hfi1stats 01T23/a.hfi1stats 24T11/a.hfi1stats",
        );
        assert_eq!(fs::read_dir(folder.path().join(HISTORY)).unwrap().count(), 6);
    }

    #[test]
    fn each_file_is_thinned_by_itself() {
        assert_thins(
            1,
            0,
            "01T00/a.hfi1stats 01T09/b.hfi1stats 01T09/a.fabric-2.txt.gz 02T00/a.hfi1stats \
             02T00/b.hfi1stats 02T00/a.fabric-2.txt.gz",
            "01T09/a.hfi1stats 01T10/b.hfi1stats 01T10/a.fabric-2.txt.gz",
        );
    }

    #[test]
    fn forgetting_spares_the_latest_snapshot_of_each_file() {
        assert_thins(
            0,
            10,
            "02T00/retired.hfi1stats 20T00/a.fabric.txt 20T01/a.fabric.txt 20T02/a.fabric.txt",
            "01T00/retired.hfi1stats 01T00/a.fabric.txt 16T11/a.fabric.txt",
        );
    }

    #[test]
    fn what_no_collection_made_is_left_alone() {
        assert_thins(
            1,
            1,
            "01T00/notes.txt 02T00/notes.txt 01T00/mine/a.hfi1stats 01T00/a.hfi1stats.bak \
             02T00/a.hfi1stats.bak 01T00-mine-/a.hfi1stats 1T00/a.hfi1stats 03T00/a.hfi1stats",
            "01T00/a.hfi1stats",
        );
    }

    #[test]
    #[cfg(unix)]
    fn links_are_not_followed() {
        use std::os::unix::fs::symlink;

        let elsewhere = history("01T00/a.hfi1stats 02T00/a.hfi1stats");
        let theirs = path(&elsewhere, "01T00/a.hfi1stats");
        let folder = history("02T00/notes 03T00/a.hfi1stats");
        let linked = path(&folder, "01T00/a.hfi1stats");
        symlink(theirs.parent().unwrap(), linked.parent().unwrap()).unwrap();
        symlink(&theirs, path(&folder, "02T00/a.hfi1stats")).unwrap();
        assert_eq!(thin(&folder, 1, 1).unwrap().deleted, 0);

        let folder = history("");
        symlink(elsewhere.path().join(HISTORY), folder.path().join(HISTORY)).unwrap();
        assert!(thin(&folder, 1, 1).unwrap_err().to_string().contains("is a link"));
        assert!(theirs.exists());
    }
}
