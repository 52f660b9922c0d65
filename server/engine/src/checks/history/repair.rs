//! Mending a link takes it down, and that drop is no fault of its own.

use super::past::{Carrier, Past, Upset};
use super::record::{Load, Record, Spell};
use super::thresholds::MAX_REPAIR_DROPS;
use crate::catalog::Blame;
use crate::checks::kind::FindingKind;

/// The link came up anew, or its host restarted, as a fault ended.
pub(super) struct Repair {
    /// Indexes into the past's steps; never empty.
    pub(super) steps: Vec<usize>,
    /// The first of them.
    pub(super) spell: Spell,
    pub(super) is_restart: bool,
    /// The link has carried traffic since, and shown no fault.
    pub(super) has_held: bool,
}

pub(super) fn of<T: Carrier>(record: &Record<T>, past: &Past<'_, T>) -> Option<Repair> {
    let finding = record.finding();
    // Nothing tells the last drop of a flapping link from that of its repair.
    if record.is_now || !finding.is_serious() || finding.kind == FindingKind::LinkDrops {
        return None;
    }
    let mut steps = Vec::new();
    let mut drops = 0.0;
    for (index, step) in past.steps.iter().enumerate() {
        let Some(upset) = step.upset else { continue };
        // Errors are counted up to the repair, so it may be in the last step that has them.
        if step.end < record.last_seen() {
            continue;
        }
        match (upset, finding.blame) {
            _ if record.is_fixed_by(step.start, past) => break,
            // A fault that is in the totals after a restart came after it.
            (Upset::Restart, _) if step.end == record.last_seen() => continue,
            (Upset::Restart, Blame::Link | Blame::Host) => {}
            (Upset::Drops(more), Blame::Link) => drops += more,
            _ => continue,
        }
        if drops > past.limits.get(&MAX_REPAIR_DROPS) {
            break;
        }
        steps.push(index);
    }

    let first = &past.steps[*steps.first()?];
    let since = first.start.max(record.last_seen());
    let has_held = past.steps.iter().any(|step| {
        let seconds = past.period(step.start, step.end).seconds();
        step.start >= since && Load::of(step.bytes, seconds, past) == Load::Busy
    });
    Some(Repair {
        spell: Spell { start: first.start, end: first.end },
        is_restart: first.upset == Some(Upset::Restart),
        has_held,
        steps,
    })
}
