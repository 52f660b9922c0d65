//! Puts one finding for each fault of a history in the place of those on totals and on the whole.

use itertools::Itertools;

use super::past::{Carrier, Past, Upset};
use super::record::{Fault, Record};
use super::repair::{self, Repair};
use super::{rising, words};
use crate::checks::finding::Finding;
use crate::checks::kind::FindingKind;

struct Case<T> {
    record: Record<T>,
    repair: Option<Repair>,
}

/// `present` is what the last totals, and all the steps together, show.
pub(crate) fn restate<T: Carrier>(present: &[T], past: &Past<'_, T>) -> Vec<T> {
    let cases = cases(present, past);
    let mut told = Vec::new();
    for Case { record, repair } in &cases {
        if !is_explained(record, &cases) {
            told.extend(words::tell(record, repair.as_ref(), past));
        }
    }
    // The kernel's log dates its own old messages.
    for old in present.iter().filter(|what| what.finding().is_past) {
        if told.iter().all(|known| known.finding().kind != old.finding().kind) {
            told.push(old.clone());
        }
    }
    for finding in rising::all(past) {
        add_rising(finding, &mut told);
    }
    told
}

fn cases<T: Carrier>(present: &[T], past: &Past<'_, T>) -> Vec<Case<T>> {
    let (drops, others): (Vec<_>, Vec<_>) =
        faults(present, past).into_iter().partition(|fault| fault.kind == FindingKind::LinkDrops);
    let all_steps = past.steps.iter().collect_vec();
    let mut cases = Vec::new();
    for fault in others {
        if let Some(record) = Record::of(fault, present, &all_steps, past) {
            cases.push(Case { repair: repair::of(&record, past), record });
        }
    }

    let repairs = cases.iter().filter_map(|case| case.repair.as_ref());
    let of_repairs = repairs.flat_map(|repair| &repair.steps).copied().collect_vec();
    let mut other_steps = Vec::new();
    for (index, step) in past.steps.iter().enumerate() {
        // The drops that a restart's step shows have come since, and are more than a boot brings.
        if !of_repairs.contains(&index) || step.upset == Some(Upset::Restart) {
            other_steps.push(step);
        }
    }
    for fault in drops {
        if let Some(record) = Record::of(fault, present, &other_steps, past)
            && (!record.is_inferred || of_repairs.is_empty())
        {
            cases.push(Case { record, repair: None });
        }
    }
    cases
}

/// Those worth a finding. A note that has come and gone is not, unless it dates a restart.
fn faults<'a, T: Carrier>(present: &'a [T], past: &'a Past<'_, T>) -> Vec<Fault<'a>> {
    let mut findings = present.iter().map(Carrier::finding).collect_vec();
    for step in &past.steps {
        for finding in step.sightings.iter().map(|found| found.what.finding()) {
            let is_older = step.start == step.end && !finding.is_of_state();
            let is_worth_it =
                finding.is_serious() || finding.is_remark() || past.is_latest(step.end);
            if is_worth_it && !(is_older && past.leaves_out_older) {
                findings.push(finding);
            }
        }
    }
    findings.into_iter().map(Fault::of).unique().collect()
}

/// Whether it is a note that only follows from another fault of the history.
fn is_explained<T: Carrier>(record: &Record<T>, cases: &[Case<T>]) -> bool {
    let note = record.finding();
    if note.is_serious() {
        return false;
    }
    let serious = cases.iter().filter(|case| case.record.finding().is_serious());
    // OPA100 clears its link's counters each time that the link comes up.
    if note.kind == FindingKind::CountersCleared {
        let mut drops = Vec::new();
        for case in serious {
            drops.extend(case.repair.iter().map(|repair| repair.done));
            if case.record.finding().kind == FindingKind::LinkDrops {
                drops.extend(case.record.seen.iter().map(|spell| spell.end));
            }
        }
        return record.seen.iter().all(|spell| drops.contains(&spell.end));
    }
    // A bad hour spread over a week is no second finding, nor is one step's share of a slow fault.
    let mut mains = serious.map(|case| case.record.finding().counters.first());
    (record.is_inferred || note.kind == FindingKind::ErrorsCounted)
        && mains.contains(&note.counters.first())
}

/// It says more than a note of the same kind, and less than a warning. An earlier fault that was
/// fixed stays beside it.
fn add_rising<T: Carrier>(rising: Finding, told: &mut Vec<T>) {
    let is_same = |known: &T| known.finding().kind == rising.kind;
    if !told.iter().any(|known| is_same(known) && known.finding().is_serious()) {
        told.retain(|known| !is_same(known) || known.finding().was_serious());
        told.push(rising.into());
    }
}
