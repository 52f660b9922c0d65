//! The files under a path.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::found::{Found, is_named_as_dump};

pub(crate) struct Listed {
    pub(crate) path: PathBuf,
    pub(crate) size: u64,
    /// The user named it, so it is never passed over in silence.
    pub(crate) is_named: bool,
}

#[derive(Default)]
pub(crate) struct Listing {
    /// By path.
    pub(crate) files: Vec<Listed>,
    /// The folders that could not be listed.
    pub(crate) failures: Vec<Found>,
}

pub(crate) fn list(path: &Path) -> Listing {
    let mut listing = Listing::default();
    if path == "-" || !path.is_dir() {
        let size = path.metadata().map_or(0, |file| file.len());
        listing.files.push(Listed { path: path.into(), size, is_named: true });
        return listing;
    }
    let mut paths = Vec::new();
    for entry in WalkDir::new(path).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => {
                let source = error.path().unwrap_or(path).display().to_string();
                listing.failures.push(Found::unreadable(&source, &error.into()));
            }
        }
    }
    paths.par_sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    listing.files = paths.into_par_iter().filter_map(file_in_folder).collect();
    listing
}

/// Earlier snapshots live in a hidden folder, and are read only when asked for.
fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn file_in_folder(path: PathBuf) -> Option<Listed> {
    let size = match path.metadata() {
        Ok(file) if file.is_file() => file.len(),
        // A broken link may have been a dump. Reading it will say what is wrong.
        Err(_) if is_named_as_dump(&path.to_string_lossy()) => 0,
        _ => return None,
    };
    Some(Listed { path, size, is_named: false })
}
