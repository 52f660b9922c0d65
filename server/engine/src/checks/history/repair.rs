//! Mending a link takes it down, and that drop is no fault of its own.

use super::past::{Carrier, Past, Step, Upset};
use super::record::{Load, Presence, Record};
use super::thresholds::MAX_REPAIR_DROPS;
use crate::catalog::Blame;
use crate::checks::kind::FindingKind;

/// Drops that are further apart are not one visit to the rack.
const MAX_VISIT_S: f64 = 900.0;

/// The link came up anew, or its host restarted, as a fault ended.
pub(super) struct Repair {
    /// Indexes into the past's steps; never empty.
    pub(super) steps: Vec<usize>,
    /// The index of the sample by which it was done.
    pub(super) done: usize,
    pub(super) is_restart: bool,
    /// The link has carried traffic since, and shown no fault.
    pub(super) has_held: bool,
}

pub(super) fn of<T: Carrier>(record: &Record<T>, past: &Past<'_, T>) -> Option<Repair> {
    let finding = record.finding();
    // Nothing tells the last drop of a flapping link from that of its repair.
    let can_be_mended = finding.is_serious() && finding.kind != FindingKind::LinkDrops;
    if record.presence != Presence::Absent || !can_be_mended {
        return None;
    }
    let steps: Vec<_> = (0..past.steps.len())
        .filter(|&index| may_be_the_repair(&past.steps[index], record, past))
        .collect();
    let (first, last) = (&past.steps[*steps.first()?], &past.steps[*steps.last()?]);
    if is_flapping(&steps, past) || past.is_down_at(last.end) {
        return None;
    }

    let since = last.start.max(record.last_seen());
    let is_busy =
        |step: &Step<'_, T>| Load::of(step.bytes, past.seconds_of(step), past) == Load::Busy;
    Some(Repair {
        done: first.end,
        is_restart: first.upset == Some(Upset::Restart),
        has_held: past.steps.iter().any(|step| step.start >= since && is_busy(step)),
        steps,
    })
}

fn may_be_the_repair<T: Carrier>(
    step: &Step<'_, T>,
    record: &Record<T>,
    past: &Past<'_, T>,
) -> bool {
    let blame = record.finding().blame;
    let fits = match step.upset {
        None => false,
        // Errors are counted up to the repair, so it may be in the last step that has them.
        Some(Upset::Drops(_)) => blame == Blame::Link && step.end >= record.last_seen(),
        // A fault that is in the totals after a restart came after it.
        Some(Upset::Restart) => {
            matches!(blame, Blame::Link | Blame::Host) && step.end > record.last_seen()
        }
    };
    fits && !record.is_fixed_by(step.start, past)
}

/// A link that errs often goes on to drop by itself, again and again.
fn is_flapping<T>(steps: &[usize], past: &Past<'_, T>) -> bool {
    let mut drops = 0.0;
    let mut first_end = None;
    for step in steps.iter().map(|&index| &past.steps[index]) {
        let Some(Upset::Drops(more)) = step.upset else { continue };
        drops += more;
        let first = *first_end.get_or_insert(step.end);
        if past.period(first, step.end).seconds() > MAX_VISIT_S {
            return true;
        }
    }
    drops > past.limits.get(&MAX_REPAIR_DROPS)
}
