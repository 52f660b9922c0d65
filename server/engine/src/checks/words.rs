//! Readings as findings quote them.

use hfilens_base::text::grouped;

use crate::model::{Quality, Reading};

/// `RxICrcErr 381`.
pub(super) fn named(reading: Reading<'_>) -> String {
    let bound = if reading.quality == Quality::Saturated { "at least " } else { "" };
    format!("{} {bound}{}", reading.name(), grouped(reading.raw))
}

/// The first few readings by name and value.
pub(super) fn listed(readings: &[Reading<'_>]) -> String {
    const SHOWN: usize = 6;
    let mut items: Vec<_> = readings.iter().take(SHOWN).copied().map(named).collect();
    if readings.len() > SHOWN {
        items.push(format!("{} more", readings.len() - SHOWN));
    }
    items.join(", ")
}
