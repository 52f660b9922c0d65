//! Work on many hosts, on all cores.

use rayon::prelude::*;

/// For fewer items, starting the threads would cost more than it saves.
const MIN_ITEMS: usize = 256;

/// `work` on each item. The results keep the order of the items.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if items.len() < MIN_ITEMS {
        items.into_iter().map(work).collect()
    } else {
        items.into_par_iter().map(work).collect()
    }
}
