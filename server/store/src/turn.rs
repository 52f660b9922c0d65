//! Lets writers replace one file in turn, from any number of machines.
//!
//! `flock` will not do: Lustre and NFS are often mounted without it, or with locks that other
//! machines do not see. Renaming is atomic on all of them, so a turn is made of two renames:
//!
//! 1. The writer puts its new file, under a random name, in a folder of its own, and renames that
//!    folder to `.NAME.saving`. This fails while another writer's file is in there.
//! 2. It renames its file out of that folder and onto `NAME`, which also ends the turn.
//!
//! A turn that lasts too long is ended by deleting the file in the folder. If its writer was only
//! stalled, and not dead, it then has nothing to rename, so it cannot replace what it has not seen.
//! Readers take no part, and always find a whole file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A turn takes a few operations on names. Ending one too early costs its writer another try.
const PATIENCE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(10);

/// The right to replace a file, and what to replace it with.
pub(crate) struct Turn {
    target: PathBuf,
    /// `.NAME.saving`.
    folder: PathBuf,
    /// In `folder`.
    new_file: PathBuf,
}

/// What came of a turn.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Replaced,
    /// Another writer ended it, and the target is as that writer left it.
    Overtaken,
}

impl Turn {
    /// Writes `content` to disk, and waits for the turn. `target` must not be a link.
    pub(crate) fn take(target: &Path, content: impl AsRef<[u8]>) -> io::Result<Self> {
        let parent = target.parent().unwrap_or(Path::new(""));
        let own = tempfile::Builder::new().prefix(".saving-").rand_bytes(16).tempdir_in(parent)?;
        let random_name = own.path().file_name().unwrap_or_default();
        let mut file = File::create(own.path().join(random_name))?;
        if let Ok(old) = target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(content.as_ref())?;
        file.sync_all()?;
        drop(file);

        let mut name = OsString::from(".");
        name.push(target.file_name().unwrap_or_default());
        name.push(".saving");
        let folder = parent.join(name);
        let turn = Self { target: target.into(), new_file: folder.join(random_name), folder };
        turn.wait(own.path())?;
        Ok(turn)
    }

    fn wait(&self, own_folder: &Path) -> io::Result<()> {
        // Machines' clocks differ, so a turn's age is how long this writer has seen it last.
        let mut holder = None;
        let mut since = Instant::now();
        loop {
            let Err(error) = fs::rename(own_folder, &self.folder) else { return Ok(()) };
            // NFS repeats a request whose answer was lost, and then reports the repeat's failure.
            if self.new_file.exists() {
                return Ok(());
            }
            let present = self.holder();
            if present != holder {
                holder = present;
                since = Instant::now();
            }
            match &holder {
                // Nobody is in the way, so the error has another cause.
                None if since.elapsed() > PATIENCE => return Err(error),
                // Not every system renames onto an empty folder. Only an empty one is removed.
                None => drop(fs::remove_dir(&self.folder)),
                Some(file) if since.elapsed() > PATIENCE => end_turn_of(file)?,
                Some(_) => {}
            }
            std::thread::sleep(PAUSE);
        }
    }

    /// The new file of the writer whose turn it is.
    fn holder(&self) -> Option<PathBuf> {
        let entry = fs::read_dir(&self.folder).ok()?.next()?.ok()?;
        Some(entry.path())
    }

    /// Replaces the target, unless the turn has been ended.
    pub(crate) fn finish(self) -> io::Result<Ending> {
        if let Err(error) = fs::rename(&self.new_file, &self.target) {
            return match error.kind() {
                ErrorKind::NotFound | ErrorKind::StaleNetworkFileHandle => Ok(Ending::Overtaken),
                _ => Err(error),
            };
        }
        // The new name must outlast a power cut. Not every system can open or flush a folder.
        if let Some(Ok(parent)) = self.target.parent().map(File::open) {
            let _ = parent.sync_all();
        }
        Ok(Ending::Replaced)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        // Neither can touch a later turn, whose file has another name and keeps the folder in use.
        let _ = fs::remove_file(&self.new_file);
        let _ = fs::remove_dir(&self.folder);
    }
}

fn end_turn_of(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            let message = format!("delete {}, which a collection left: {error}", file.display());
            Err(io::Error::new(error.kind(), message))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stalled_writer_is_overtaken_and_then_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("n1");
        let stalled = Turn::take(&target, "stalled").unwrap();

        let started = Instant::now();
        let second = Turn::take(&target, "second").unwrap();
        assert!(started.elapsed() >= PATIENCE);
        assert_eq!(stalled.finish().unwrap(), Ending::Overtaken);
        assert!(!target.exists());

        assert_eq!(second.finish().unwrap(), Ending::Replaced);
        assert_eq!(fs::read_to_string(&target).unwrap(), "second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_turn_that_is_given_up_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        drop(Turn::take(&folder.path().join("n1"), "text").unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
