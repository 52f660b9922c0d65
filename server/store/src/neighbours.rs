//! The earlier dumps of a file that are filed by date or by number, and not by `collect`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use hfilens_base::hosts::{from_path, natural_key, short_key};

use crate::pieces::{HEADER_BYTES, host_at};

/// A folder may hold thousands of other hosts' files, and only the nearest are opened.
const MAX_OPENED: usize = 256;

/// The dated dumps of the same host whose paths differ from this one's only in a lower number,
/// newest first: `2026-04-25/n1.hfi1stats` beside `2026-04-26/n1.hfi1stats`, or `day6.txt` beside
/// `day7.txt`.
pub fn earlier_neighbours(file: &Path) -> Vec<PathBuf> {
    let (Some(host), Some(folder), Some(name)) = (host_of(file), file.parent(), file.file_name())
    else {
        return Vec::new();
    };
    let mut found: Vec<_> = numbered_below(folder).iter().map(|other| other.join(name)).collect();
    // `n1.hfi1stats` is another host than `n2.hfi1stats`, and no earlier sample.
    if short_key(&from_path(&name.to_string_lossy())) != host {
        found.splice(0..0, numbered_below(file));
    }
    found.truncate(MAX_OPENED);
    found.retain(|other| host_of(other).as_ref() == Some(&host));
    found
}

/// What stands beside `path` under the same name but for its digits, and sorts before it. The
/// nearest comes first.
fn numbered_below(path: &Path) -> Vec<PathBuf> {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let without_digits = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let name = name_of(path);
    let (pattern, own_key) = (without_digits(&name), natural_key(&name));
    let Some(folder) = path.parent() else { return Vec::new() };
    if pattern == name {
        return Vec::new();
    }

    let mut below = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let other = name_of(&entry.path());
        if without_digits(&other) == pattern && natural_key(&other) < own_key {
            below.push(entry.path());
        }
    }
    below.sort_by_cached_key(|other| std::cmp::Reverse(natural_key(&name_of(other))));
    below
}

fn host_of(file: &Path) -> Option<String> {
    // Opening a pipe would wait.
    if !file.is_file() {
        return None;
    }
    let mut start = Vec::new();
    File::open(file).ok()?.take(HEADER_BYTES as u64).read_to_end(&mut start).ok()?;
    host_at(&start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_hosts_dumps_under_lower_numbers_are_earlier() {
        let root = tempfile::tempdir().unwrap();
        for (path, host) in [
            ("04-08/n2.hfi1stats", "n2"),
            ("04-09/n2.hfi1stats", "n2.lan"),
            ("04-10/n1.hfi1stats", "n2"),
            ("04-10/n2.hfi1stats", "n2"),
            ("04-11/n2.hfi1stats", "n2"),
            ("old/n2.hfi1stats", "n2"),
            ("days/day8.txt", "n7"),
            ("days/day9.txt", "n1"),
            ("days/day10.txt", "n1"),
            ("days/day11.txt", "n1"),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("# host : {host}\n# collected : then\n")).unwrap();
        }
        let of = |path: &str| earlier_neighbours(&root.path().join(path));
        let paths =
            |paths: &[&str]| paths.iter().map(|path| root.path().join(path)).collect::<Vec<_>>();
        assert_eq!(of("04-10/n2.hfi1stats"), paths(&["04-09/n2.hfi1stats", "04-08/n2.hfi1stats"]));
        assert_eq!(of("days/day10.txt"), paths(&["days/day9.txt"]));
        assert_eq!(of("old/n2.hfi1stats"), paths(&[]));
    }
}
