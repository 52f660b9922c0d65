//! The files under a path, through links too.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::found::{Found, may_have_led_to_dumps};
use crate::history::{HISTORY, earlier_snapshots};

/// Links into these come with copies of system folders. They lead to this machine's own state,
/// which is not the copied host's.
const KERNEL_FOLDERS: [&str; 3] = ["/sys", "/proc", "/dev"];

pub(crate) struct Listed {
    pub(crate) path: PathBuf,
    pub(crate) size: u64,
    /// The user named it, so it is never passed over in silence.
    pub(crate) is_named: bool,
}

impl Listed {
    /// Not standard input or a pipe, which have no size.
    pub(crate) fn can_be_read_again(&self) -> bool {
        self.size > 0 && self.path != *"-"
    }
}

/// What to do with the earlier snapshots that `collect` keeps in `.history`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earlier {
    /// They are read only if a path names them.
    LeftOut,
    /// They are read with the files that replaced them.
    Read,
}

#[derive(Default)]
pub(crate) struct Listing {
    /// By path.
    pub(crate) files: Vec<Listed>,
    /// The folders that could not be listed, and the links that lead nowhere.
    pub(crate) failures: Vec<Found>,
}

pub(crate) fn list(path: &Path, earlier: Earlier) -> Listing {
    if path == "-" || !path.is_dir() {
        let size = path.metadata().map_or(0, |file| file.len());
        let mut files = vec![Listed { path: path.into(), size, is_named: true }];
        if earlier == Earlier::Read && path != "-" {
            files.extend(earlier_snapshots(path).into_iter().filter_map(file_in_folder));
        }
        return Listing { files, failures: Vec::new() };
    }
    let mut walk = Walk::default();
    walk.folder(path);
    // Links come last, so that a folder that has a name of its own is read under that name.
    while let Some(link) = walk.links.pop_front() {
        walk.link(link);
    }
    if earlier == Earlier::Read {
        walk.earlier_snapshots();
    }
    walk.paths.par_sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    let files = walk.paths.into_par_iter().filter_map(file_in_folder).collect();
    Listing { files, failures: walk.failures }
}

#[derive(Default)]
struct Walk {
    paths: Vec<PathBuf>,
    failures: Vec<Found>,
    /// Met, and not yet followed.
    links: VecDeque<PathBuf>,
    /// Each `.history` that was passed over.
    histories: Vec<PathBuf>,
    /// The real path of each folder that has been listed.
    listed: HashSet<PathBuf>,
}

impl Walk {
    fn folder(&mut self, root: &Path) {
        let real_root = root.canonicalize().unwrap_or_else(|_| root.into());
        // In one folder this is the order of the names, and spares finding each name in its path.
        let by_path = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
        let mut entries = WalkDir::new(root).sort_by(by_path).into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let source = error.path().unwrap_or(root).display().to_string();
                    self.failures.push(Found::unreadable(&source, &error.into()));
                    continue;
                }
            };
            if entry.depth() == 0 || entry.file_type().is_dir() {
                let inner = entry.path().strip_prefix(root).unwrap_or(entry.path());
                let is_new = !is_hidden(&entry) && self.listed.insert(real_root.join(inner));
                if is_hidden(&entry) && entry.file_name() == HISTORY {
                    self.histories.push(entry.path().into());
                }
                if !is_new && !is_adapter(root) {
                    entries.skip_current_dir();
                }
            } else if is_hidden(&entry) {
                continue;
            } else if entry.path_is_symlink() {
                self.links.push_back(entry.into_path());
            } else {
                self.paths.push(entry.into_path());
            }
        }
    }

    fn earlier_snapshots(&mut self) {
        for history in std::mem::take(&mut self.histories) {
            let mut kept = Self::default();
            kept.folder(&history);
            self.failures.append(&mut kept.failures);
            // Whoever has deleted a host's dump has retired the host. A sweep changes its name with
            // the host that made it.
            let mut exists = HashMap::new();
            for path in kept.paths {
                let name = path.file_name().unwrap_or_default();
                let is_of_a_host =
                    path.extension().is_some_and(|extension| extension == "hfi1stats");
                let present = history.with_file_name(name);
                if !is_of_a_host
                    || *exists.entry(name.to_owned()).or_insert_with(|| present.exists())
                {
                    self.paths.push(path);
                }
            }
        }
    }

    fn link(&mut self, link: PathBuf) {
        match link.canonicalize() {
            Ok(target) if target.is_dir() => {
                if is_to_follow(&link, &target) {
                    self.folder(&link);
                }
            }
            Ok(_) => self.paths.push(link),
            Err(error) => {
                let source = link.display().to_string();
                if may_have_led_to_dumps(&source) {
                    let message = format!("it is a link that cannot be followed: {error}");
                    self.failures.push(Found::PassedOver { source, message });
                }
            }
        }
    }
}

/// Earlier snapshots live in a hidden folder, and are read only when asked for.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// sysfs gives each adapter as a link, and only the link's path says what its files are.
fn is_adapter(folder: &Path) -> bool {
    folder.parent().is_some_and(|parent| parent.ends_with("sys/class/infiniband"))
}

/// `target` is the real path of the folder that `link` leads to.
fn is_to_follow(link: &Path, target: &Path) -> bool {
    let home = link.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    let is_the_kernels = |path: &Path| KERNEL_FOLDERS.iter().any(|folder| path.starts_with(folder));
    if is_adapter(link) {
        return is_the_kernels(target) == is_the_kernels(&home);
    }
    let is_a_loop = home.starts_with(target);
    let is_in_sysfs = link.ancestors().any(is_adapter) || is_the_kernels(target);
    // Shared memory is an ordinary place for files.
    !is_a_loop && (!is_in_sysfs || target.starts_with("/dev/shm"))
}

fn file_in_folder(path: PathBuf) -> Option<Listed> {
    let size = match path.metadata() {
        Ok(file) if file.is_file() => file.len(),
        // Reading a pipe or a device could wait for ever.
        Ok(_) => return None,
        // Reading it will say what is wrong.
        Err(_) => 0,
    };
    Some(Listed { path, size, is_named: false })
}
