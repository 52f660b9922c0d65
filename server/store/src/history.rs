//! Earlier snapshots. A collection moves the files that it replaces into `.history/before-TIME/`,
//! which is therefore a whole baseline for `diff` and `fleet --since`.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, bail};
use jiff::{SignedDuration, Timestamp};

use crate::turn::{Ending, Turn};
use crate::write::write_atomically;

/// The folder of earlier snapshots, beside the dumps.
pub const HISTORY: &str = ".history";
/// Of one collection's folder, as `strftime` takes it. The time is in UTC.
pub(crate) const FOLDER_NAME: &str = "before-%Y-%m-%dT%H%M%S%.3fZ";
/// A save is tried again only if it stalled for seconds while another collection was waiting.
const MAX_TRIES: usize = 5;

/// Saves one collection's snapshots, and keeps those that they replace. Other collections may be
/// saving into the same folder.
#[derive(Debug)]
pub struct History {
    /// `.history`.
    root: PathBuf,
    /// This collection's own folder in `root`, once it has had something to keep.
    own: Mutex<Option<PathBuf>>,
}

impl History {
    /// For a collection into `folder`.
    pub fn new(folder: &Path) -> Self {
        Self { root: folder.join(HISTORY), own: Mutex::new(None) }
    }

    /// Writes `file`, or the file that it links to, having kept what was there. Returns the kept
    /// copy.
    pub fn save(&self, file: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<Option<PathBuf>> {
        let content = content.as_ref();
        let target = if file.is_symlink() { file.canonicalize().ok() } else { None };
        let target = target.as_deref().unwrap_or(file);
        // A device or a pipe holds nothing to keep, and must not be replaced.
        if target.metadata().is_ok_and(|target| !target.is_file()) {
            write_atomically(target, |out| out.write_all(content))?;
            return Ok(None);
        }
        let cannot_write = || format!("cannot write {}", file.display());
        for _ in 0..MAX_TRIES {
            let turn = Turn::take(target, content).with_context(cannot_write)?;
            let mut kept = None;
            if target.try_exists().with_context(cannot_write)? {
                let copy = self.place_for(file)?;
                keep(target, &copy)?;
                kept = Some(copy);
            }
            if turn.finish().with_context(cannot_write)? == Ending::Replaced {
                return Ok(kept);
            }
        }
        bail!("{}: other collections kept replacing it; collect again", cannot_write())
    }

    /// Moves `file` into the history, because one of another name takes its place. Returns the kept
    /// copy, unless another collection was first.
    pub fn retire(&self, file: &Path) -> anyhow::Result<Option<PathBuf>> {
        let copy = self.place_for(file)?;
        match fs::rename(file, &copy) {
            Ok(()) => Ok(Some(copy)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).with_context(|| format!("cannot move {}", file.display())),
        }
    }

    /// A path for a copy of `file` that nothing else has or will take.
    fn place_for(&self, file: &Path) -> anyhow::Result<PathBuf> {
        let name = file.file_name().unwrap_or_default();
        let new_folder =
            || self.new_folder().with_context(|| format!("cannot create {}", self.root.display()));
        let mut own = self.own.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = match &*own {
            Some(folder) => folder,
            None => own.insert(new_folder()?),
        };
        // An earlier try has kept a copy.
        if folder.join(name).exists() {
            return Ok(new_folder()?.join(name));
        }
        Ok(folder.join(name))
    }

    /// Collections can start in the same millisecond. Only one of them can create its folder, and
    /// the others take the next.
    fn new_folder(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.root)?;
        let mut time = Timestamp::now();
        loop {
            let folder = self.root.join(time.strftime(FOLDER_NAME).to_string());
            match fs::create_dir(&folder) {
                Ok(()) => return Ok(folder),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    time += SignedDuration::from_millis(1);
                }
                Err(error) => return Err(error),
            }
        }
    }
}

fn keep(file: &Path, copy: &Path) -> anyhow::Result<()> {
    // The old file is replaced, never written to, so a second name keeps it. Not every file system
    // has those.
    if fs::hard_link(file, copy).is_ok() {
        return Ok(());
    }
    write_atomically(copy, |out| io::copy(&mut fs::File::open(file)?, out).map(drop))
}

/// The kept copies of `file`, newest first.
pub fn earlier_snapshots(file: &Path) -> Vec<PathBuf> {
    let Some((folder, name)) = file.parent().zip(file.file_name()) else { return Vec::new() };
    let collections = fs::read_dir(folder.join(HISTORY)).into_iter().flatten().flatten();
    let mut snapshots: Vec<_> = collections
        .map(|collection| collection.path().join(name))
        .filter(|kept| kept.is_file())
        .collect();
    snapshots.sort_by(|a, b| b.cmp(a));
    snapshots
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    /// The file's text and that of each kept copy, sorted.
    fn stored(file: &Path) -> Vec<String> {
        let mut texts = vec![fs::read_to_string(file).unwrap()];
        for kept in earlier_snapshots(file) {
            texts.push(fs::read_to_string(kept).unwrap());
        }
        texts.sort();
        texts
    }

    #[test]
    fn collections_at_once_lose_nothing_and_never_hide_the_file() {
        const WRITERS: [&str; 4] = ["a", "b", "c", "d"];
        for _ in 0..50 {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join("n1.hfi1stats");
            fs::write(&file, "old").unwrap();
            let start = Barrier::new(WRITERS.len());
            let save = |text| {
                start.wait();
                History::new(folder.path()).save(&file, text).unwrap();
            };
            std::thread::scope(|scope| {
                let writers = WRITERS.map(|text| scope.spawn(move || save(text)));
                while !writers.iter().all(|writer| writer.is_finished()) {
                    assert_ne!(fs::read_to_string(&file).unwrap(), "");
                    std::thread::yield_now();
                }
            });
            assert_eq!(stored(&file), ["a", "b", "c", "d", "old"]);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        }
    }

    #[test]
    fn a_kept_copy_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (file, history) = (folder.path().join("n1.hfi1stats"), History::new(folder.path()));
        for text in ["a", "b", "c"] {
            history.save(&file, text).unwrap();
        }
        assert_eq!(stored(&file), ["a", "b", "c"]);
    }

    #[test]
    fn a_snapshot_that_cannot_be_kept_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("n1.hfi1stats");
        fs::write(&file, "old").unwrap();
        fs::write(folder.path().join(HISTORY), "not a folder").unwrap();
        assert!(History::new(folder.path()).save(&file, "new").is_err());
        assert_eq!(stored(&file), ["old"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_and_its_target_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (file, target) = (folder.path().join("n1.hfi1stats"), folder.path().join("real"));
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &file).unwrap();
        History::new(folder.path()).save(&file, "new").unwrap();
        assert!(file.is_symlink());
        assert_eq!(stored(&file), ["new", "old"]);
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
