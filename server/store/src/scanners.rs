//! One scanner for each thread, kept from file to file.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hfilens_engine::Catalog;

use crate::scan::Scanner;

/// A new scanner reads its first dump fifty times slower, while it learns the order of the names.
/// rayon's `map_init` would make one for every share of the work that a thread takes up.
pub(crate) struct Scanners<'a> {
    pub(crate) catalog: &'a Catalog,
    of_threads: Vec<Mutex<Scanner>>,
}

impl<'a> Scanners<'a> {
    pub(crate) fn new(catalog: &'a Catalog) -> Self {
        let threads = 0..rayon::current_num_threads();
        Self { catalog, of_threads: threads.map(|_| Mutex::new(Scanner::new(catalog))).collect() }
    }

    /// The calling thread's.
    pub(crate) fn own(&self) -> MutexGuard<'_, Scanner> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        self.of_threads[thread].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
