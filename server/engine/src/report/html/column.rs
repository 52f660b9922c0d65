//! A column of the page's data, which spells each value once. `valueAt` in `data.js` reads it.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Pooled<T> {
    values: Vec<T>,
    /// For each row, an index into the values.
    rows: Vec<usize>,
}

impl<T: Clone + Eq + Hash> FromIterator<T> for Pooled<T> {
    fn from_iter<I: IntoIterator<Item = T>>(cells: I) -> Self {
        let mut column = Self { values: Vec::new(), rows: Vec::new() };
        let mut indexes = FxHashMap::default();
        for cell in cells {
            let index = *indexes.entry(cell).or_insert_with_key(|cell: &T| {
                column.values.push(cell.clone());
                column.values.len() - 1
            });
            column.rows.push(index);
        }
        column
    }
}
