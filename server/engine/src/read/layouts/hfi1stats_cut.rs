//! Notices a dump of `hfi1stats` that ends before its last counters.

use std::sync::Arc;

use crate::catalog::{Role, Scope};
use crate::model::{CounterList, Origin, ProblemKind, Tool};
use crate::read::cursor::Cursor;

const MESSAGE: &str =
    "the dump is cut short in this section; what is missing was not checked, so save it again";

/// With at least this many rows, the driver's section, or a unit's, was not filtered.
const DRIVER_ROWS: usize = 10;
const UNIT_ROWS: usize = 300;

/// A section that has rows.
struct Section {
    scope: Scope,
    origin: Origin,
    is_headed: bool,
    counters: Arc<CounterList>,
}

pub(super) fn report(cursor: &mut Cursor<'_>) {
    let mut sections = Vec::new();
    for part in &mut cursor.stream.parts {
        if part.tool == Tool::Hfi1stats && !part.is_empty() {
            sections.push(Section {
                scope: part.address.scope,
                origin: part.origin,
                is_headed: part.is_headed,
                counters: part.seal(cursor.names).clone(),
            });
        }
    }
    for dump in sections.chunk_by(continues) {
        if is_cut(dump) {
            let line = dump[dump.len() - 1].origin.line;
            cursor.complain_at(line, ProblemKind::CutShort, MESSAGE.into());
        }
    }
}

/// Whether one run of the tool printed both.
fn continues(earlier: &Section, later: &Section) -> bool {
    earlier.origin.stretch == later.origin.stretch
        && earlier.origin.command_line == later.origin.command_line
        && later.scope != Scope::Driver
}

/// An unfiltered dump ends in a port's section, and that in the counters of receive overflows.
fn is_cut(dump: &[Section]) -> bool {
    let (first, last) = (&dump[0], &dump[dump.len() - 1]);
    let is_whole =
        |section: &Section, scope, rows| section.scope == scope && section.counters.len() >= rows;
    let has_whole_unit = dump.iter().any(|section| is_whole(section, Scope::Unit, UNIT_ROWS));
    match last.scope {
        Scope::Driver => false,
        Scope::Unit => has_whole_unit || is_whole(first, Scope::Driver, DRIVER_ROWS),
        Scope::Port => {
            let mut counters = last.counters.iter().rev();
            let has_its_end = counters
                .any(|counter| counter.plays(Role::ReceiveOverflows) && counter.index.is_some());
            has_whole_unit && last.is_headed && !has_its_end
        }
    }
}
