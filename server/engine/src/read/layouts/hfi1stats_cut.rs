//! Notices a dump of `hfi1stats` that ends before its last counters.

use crate::catalog::{Role, Scope};
use crate::model::{ProblemKind, Tool};
use crate::read::cursor::Cursor;
use crate::read::names::Names;
use crate::read::part::Part;

const MESSAGE: &str =
    "the dump is cut short in this section; what is missing was not checked, so save it again";

/// With at least this many rows, the driver's section, or a unit's, was not filtered.
const DRIVER_ROWS: usize = 10;
const UNIT_ROWS: usize = 300;

pub(super) fn report(cursor: &mut Cursor<'_>) {
    let parts = cursor.stream.parts.iter();
    let parts: Vec<_> =
        parts.filter(|part| part.tool == Tool::Hfi1stats && !part.is_empty()).collect();
    let mut lines = Vec::new();
    for dump in parts.chunk_by(|a, b| continues(a, b)) {
        if is_cut(dump, cursor.names) {
            lines.push(dump[dump.len() - 1].origin.line);
        }
    }
    for line in lines {
        cursor.complain_at(line, ProblemKind::CutShort, MESSAGE.into());
    }
}

/// Whether one run of the tool printed both.
fn continues(earlier: &Part, later: &Part) -> bool {
    earlier.origin.stretch == later.origin.stretch
        && earlier.origin.command_line == later.origin.command_line
        && later.address.scope != Scope::Driver
}

/// An unfiltered dump ends in a port's section, and that in the counters of receive overflows.
fn is_cut(dump: &[&Part], names: &Names) -> bool {
    let (first, last) = (dump[0], dump[dump.len() - 1]);
    let is_whole =
        |part: &Part, scope, rows| part.address.scope == scope && part.names.len() >= rows;
    let has_whole_unit = dump.iter().any(|part| is_whole(part, Scope::Unit, UNIT_ROWS));
    match last.address.scope {
        Scope::Driver => false,
        Scope::Unit => has_whole_unit || is_whole(first, Scope::Driver, DRIVER_ROWS),
        Scope::Port => {
            let is_last_counter = |&id| {
                let counter = &names.get(id).counter;
                counter.plays(Role::ReceiveOverflows) && counter.index.is_some()
            };
            has_whole_unit && last.is_headed && !last.names.iter().any(is_last_counter)
        }
    }
}
