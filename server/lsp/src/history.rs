//! The earlier snapshots of an open file, which collections keep in `.history`, or people by date.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use hfilens_engine::Catalog;
use hfilens_engine::internal::Earlier;
use hfilens_store::HISTORY;

/// Two days of hourly collections, since a fault must be gone for a day to be called fixed.
pub(crate) const MAX_SNAPSHOTS: usize = 48;
/// They are joined and judged again after each edit.
const MAX_BYTES: u64 = 16 << 20;

/// Its clones share what has been read.
#[derive(Clone, Default)]
pub(crate) struct History {
    /// `None` for untitled text.
    file: Option<PathBuf>,
    read: Arc<Mutex<Option<Read>>>,
}

struct Read {
    /// The date of the text for which they were read, in seconds since 1970.
    text_unix_s: i64,
    earlier: Arc<Earlier>,
}

impl History {
    pub(crate) fn of(file: Option<PathBuf>) -> Self {
        Self { file, read: Arc::default() }
    }

    /// The same, to be read again.
    pub(crate) fn unread(&self) -> Self {
        Self::of(self.file.clone())
    }

    /// Reads no snapshot, and waits for none.
    pub(crate) fn is_empty(&self) -> bool {
        match self.read.try_lock().as_deref() {
            Ok(Some(read)) => read.earlier.snapshots.is_empty(),
            _ => self.files().is_empty(),
        }
    }

    /// Text with another date has been collected anew, so there is another snapshot to read. Going
    /// by that takes no look at the disk for an edit, and no word from the client.
    pub(crate) fn before(&self, text_unix_s: i64, catalog: &Catalog) -> Arc<Earlier> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(read) = &*read
            && read.text_unix_s == text_unix_s
        {
            return read.earlier.clone();
        }
        let earlier = Arc::new(read_newest(&self.files(), catalog));
        *read = Some(Read { text_unix_s, earlier: earlier.clone() });
        earlier
    }

    /// Whether `path` is one of the snapshots, or a folder that would hold some.
    pub(crate) fn has(&self, path: &Path) -> bool {
        let Some(file) = &self.file else { return false };
        let Ok(inner) = path.strip_prefix(file.with_file_name(HISTORY)) else { return false };
        inner.components().count() < 2 || inner.file_name() == file.file_name()
    }

    fn files(&self) -> Vec<PathBuf> {
        let Some(file) = &self.file else { return Vec::new() };
        let mut files = hfilens_store::earlier_snapshots(file);
        if files.is_empty() {
            files = hfilens_store::earlier_neighbours(file);
        }
        files
    }
}

/// Whether it is `.history`, a collection's folder in that, or a snapshot in one of those.
pub(crate) fn is_kept(path: &Path) -> bool {
    path.ancestors().take(3).any(|folder| folder.file_name() == Some(OsStr::new(HISTORY)))
}

/// `files` are newest first.
fn read_newest(files: &[PathBuf], catalog: &Catalog) -> Earlier {
    let mut earlier = Earlier { snapshots: Vec::new(), unread: files.len() };
    let mut bytes = 0;
    for file in files.iter().take(MAX_SNAPSHOTS) {
        bytes += file.metadata().map_or(0, |metadata| metadata.len());
        if bytes > MAX_BYTES {
            break;
        }
        earlier.unread -= 1;
        earlier.snapshots.extend(hfilens_store::read_inputs(file, catalog));
    }
    earlier
}
