//! Notices when the dumps of several hosts or adapters stand in one input with nothing to tell them apart.

use rustc_hash::FxHashMap;

use super::cursor::Cursor;
use super::names::Names;
use super::stream::{Origin, Owner, Part};
use crate::catalog::Kind;
use crate::model::Quality;

const MESSAGE: &str = "the same counters come again with lower values, and nothing names another host or adapter; \
                       only the last were judged in full, so save each in its own file, or use pdsh or `hfilens collect`";

/// A repeat is taken for a later sample. While every count grows that can hide no fault, so only a fall is reported.
pub(super) fn report(cursor: &mut Cursor<'_>) {
    let is_host_named = cursor.stream.origin != Origin::FileOrPrompt;
    let is_anonymous = |part: &&Part| {
        part.address.owner != Owner::Driver
            && part.lid.is_none()
            && !(is_host_named && part.address.device.is_some())
    };
    let mut earlier = FxHashMap::default();
    let fallen = cursor.stream.parts.iter().filter(is_anonymous).find(|&part| {
        let before =
            earlier.insert((part.epoch, part.command_line, part.tool, &part.address), part);
        before.is_some_and(|before| has_fallen(before, part, cursor.names))
    });
    if let Some(part) = fallen {
        cursor.log.problem(cursor.stream_id, part.line, MESSAGE.into());
    }
}

fn has_fallen(before: &Part, after: &Part, names: &Names) -> bool {
    let earlier: FxHashMap<_, _> = before.names.iter().zip(&before.values).collect();
    itertools::izip!(&after.names, &after.values, &after.qualities).any(|(id, &value, &quality)| {
        let counter = &names.get(*id).counter;
        let only_grows = counter.kind() != Some(Kind::Gauge) && counter.slow_entry().is_some();
        only_grows
            && quality != Quality::Unreadable
            && earlier.get(id).is_some_and(|&&before| quality.has_fallen(before, value))
    })
}
