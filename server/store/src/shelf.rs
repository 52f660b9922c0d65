//! Sets aside the files of hosts that have several dated dumps, and reads the rest.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use crate::found::Found;
use crate::listing::Listed;
use crate::load::Arguments;
use crate::packing::Progress;
use crate::pieces::{self, Piece};
use crate::scanners::Scanners;

/// A larger file has the dumps of many hosts, and is never held whole if it can be cut.
const MAX_HELD_BYTES: u64 = 4 << 20;

/// The pieces of each host, by its short name in lower case.
pub(crate) type Shelf = BTreeMap<String, Vec<Piece>>;

/// Reads each file at once, unless it starts with a host that another has: most fleets have one
/// dump a host, and cutting those would read them twice.
pub(crate) fn read_or_shelve(
    arguments: &mut Arguments,
    scanners: &Scanners<'_>,
    progress: Progress<'_>,
) -> Shelf {
    let seen = Mutex::new(HashSet::new());
    let shelf = Mutex::new(Shelf::new());
    let mut is_dated = Vec::new();
    let scans = arguments.files.par_iter().enumerate().map(|(index, file)| {
        let mut has_header = false;
        let found = scanners.own().scan_unless(file, progress, |start| {
            let Some(host) = pieces::host_at(start) else { return false };
            if !file.can_be_read_again() {
                return false;
            }
            has_header = true;
            let is_first = locked(&seen).insert(host);
            (!is_first || file.size > MAX_HELD_BYTES) && shelve(file, index, &shelf)
        });
        (found, has_header)
    });
    scans.unzip_into_vecs(&mut arguments.found, &mut is_dated);
    if locked(&shelf).is_empty() {
        return Shelf::new();
    }

    // The first file of each host is among those that were read.
    for (index, file) in arguments.files.iter().enumerate().filter(|&(index, _)| is_dated[index]) {
        let [Found::Text(input)] = &arguments.found[index][..] else { continue };
        let hosts = input.host_keys().unwrap_or_default();
        let has_shelved_host = hosts.iter().any(|host| locked(&shelf).contains_key(host));
        if has_shelved_host && shelve(file, index, &shelf) {
            arguments.found[index] = Vec::new();
        }
    }
    let mut shelf = shelf.into_inner().unwrap_or_else(PoisonError::into_inner);
    for pieces in shelf.values_mut() {
        pieces.sort_by_key(|piece| (piece.file, piece.start));
    }
    shelf
}

/// Returns whether the file could be cut. One that cannot is read whole, which says what is wrong
/// with it.
fn shelve(file: &Listed, index: usize, shelf: &Mutex<Shelf>) -> bool {
    let pieces = pieces::of(&file.path, index).unwrap_or_default();
    let is_cut = !pieces.is_empty();
    let mut shelf = locked(shelf);
    for (host, piece) in pieces {
        shelf.entry(host).or_default().push(piece);
    }
    is_cut
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
