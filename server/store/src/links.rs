//! The links of a tar file. They have no bytes of their own, and an archive is read only once.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;

use crate::found::{Found, is_named_as_dump, may_have_led_to_dumps};
use crate::packing::Unpacking;

/// As Linux allows.
const MAX_LINKS_IN_A_ROW: usize = 40;

/// Paths are inside the archive, as [`normalised`] gives them.
#[derive(Default)]
pub(crate) struct Links {
    files: BTreeMap<String, File>,
    /// Each link's target.
    targets: BTreeMap<String, String>,
}

struct File {
    /// What it gave, as places in the list of all that was found.
    found: Range<usize>,
    bytes: u64,
}

impl Links {
    pub(crate) fn add_file(&mut self, path: String, found: Range<usize>, bytes: u64) {
        self.files.insert(path, File { found, bytes });
    }

    /// A hard link's target is given from the archive's root.
    pub(crate) fn add_hard(&mut self, path: String, target: &str) {
        self.targets.insert(path, normalised(target));
    }

    /// A symbolic link's target is given from the link's own folder.
    pub(crate) fn add_symbolic(&mut self, path: String, target: &str) {
        let target =
            if target.starts_with('/') { target.to_owned() } else { format!("{path}/../{target}") };
        self.targets.insert(path, normalised(&target));
    }

    /// Adds to `found` what each link's target gave, under the link's name.
    pub(crate) fn follow(
        &self,
        archive: &str,
        found: &mut Vec<Found>,
        unpacking: &Unpacking,
    ) -> io::Result<()> {
        for path in self.targets.keys() {
            let source = format!("{archive}/{path}");
            let target = self.last_target(path);
            let is_lost = match self.files.get(target) {
                Some(file) if file.found.is_empty() => is_named_as_dump(&source),
                Some(file) => {
                    // A link is a few bytes in the archive, and a whole copy in memory.
                    unpacking.add_unpacked(file.bytes)?;
                    for place in file.found.clone() {
                        let member = &found[place].source()[archive.len() + 1 + target.len()..];
                        found.push(found[place].renamed(format!("{source}{member}")));
                    }
                    false
                }
                None => !self.has_folder(target) && may_have_led_to_dumps(&source),
            };
            if is_lost {
                let message = format!(
                    "it is a link to {target}, which gave no counters in this archive; pack it \
                     with `tar --dereference --hard-dereference`"
                );
                found.push(Found::PassedOver { source, message });
            }
        }
        Ok(())
    }

    fn last_target<'a>(&'a self, mut path: &'a str) -> &'a str {
        for _ in 0..MAX_LINKS_IN_A_ROW {
            match self.targets.get(path) {
                Some(target) => path = target,
                None => break,
            }
        }
        path
    }

    /// Such a folder's files have been read under their own names.
    fn has_folder(&self, path: &str) -> bool {
        let start = if path.is_empty() { String::new() } else { format!("{path}/") };
        self.files.range(start.clone()..).next().is_some_and(|(file, _)| file.starts_with(&start))
    }
}

/// Without `.`, `..` and a leading `/`.
pub(crate) fn normalised(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
