//! Earlier snapshots. A collection moves the files that it replaces into `.history/before-TIME/`,
//! which is therefore a whole baseline for `diff` and `fleet --since`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::write::write_atomically;

const HISTORY: &str = ".history";

/// Where a collection into `folder` that starts now keeps the files that it replaces.
pub fn history_folder(folder: &Path) -> PathBuf {
    folder
        .join(HISTORY)
        .join(jiff::Timestamp::now().strftime("before-%Y-%m-%dT%H%M%S%.3fZ").to_string())
}

/// Writes `file`, having kept what was there in `history`. Returns the kept copy.
pub fn save_snapshot(file: &Path, text: &str, history: &Path) -> anyhow::Result<Option<PathBuf>> {
    let mut kept = None;
    if let Some(name) = file.file_name()
        && file.exists()
    {
        fs::create_dir_all(history)
            .with_context(|| format!("cannot create {}", history.display()))?;
        keep(file, kept.insert(history.join(name)))?;
    }
    write_atomically(file, |out| out.write_all(text.as_bytes()))?;
    Ok(kept)
}

fn keep(file: &Path, copy: &Path) -> anyhow::Result<()> {
    // The old file is replaced, never written to, so a second name keeps it. Not every file system
    // has those.
    if !file.is_symlink() && fs::hard_link(file, copy).is_ok() {
        return Ok(());
    }
    write_atomically(copy, |out| std::io::copy(&mut fs::File::open(file)?, out).map(drop))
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
