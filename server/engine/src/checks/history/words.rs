//! Gives a fault its state, with the severity, the dates and the advice that go with it.

use hfilens_base::text::{duration, grouped, written};

use super::past::{Carrier, Past, Sighting};
use super::record::{Load, Presence, Record};
use super::repair::Repair;
use crate::checks::course::{Course, State};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;

pub(super) fn tell<T: Carrier>(
    record: &Record<T>,
    repair: Option<&Repair>,
    past: &Past<'_, T>,
) -> Vec<T> {
    let course = course(record, past);
    let mut lead = lead(record, &course, past);
    if let Some(repair) = repair {
        let what = if repair.is_restart { "The host restarted" } else { "The link came up anew" };
        lead += &format!(" {what} by {}, as in a repair.", written(past.times[repair.done]));
    }
    let mut told = Vec::new();
    for Sighting { what, over_s } in &record.latest {
        let mut what = what.clone();
        let finding = what.finding_mut();
        let span = span(finding, *over_s, &course, record);
        finding.message = format!("{lead} {span}{}", finding.message);
        finding.settle_advice();
        if record.presence == Presence::Absent {
            finding.advice = advice_when_over(finding, &course, record, past);
            // A fault that comes and goes is absent most of the time, so only a state that has
            // changed, or a repair, shows that it is over before it is fixed.
            finding.is_past = course.state == State::Fixed
                || finding.is_of_state()
                || repair.is_some_and(|repair| repair.has_held);
        }
        if course.state == State::Fixed {
            finding.severity = Severity::Note;
        }
        finding.course = Some(Box::new(course.clone()));
        told.push(what);
    }
    told
}

/// For a finding that a comparison of ports has made, and whose cause has held over `course`.
pub(crate) fn hold_since(finding: &mut Finding, mut course: Course) {
    course.was_serious = finding.is_serious();
    let span = if finding.kind == FindingKind::Outlier { "Of late: " } else { "" };
    finding.message = format!("{} {span}{}", since(&course), finding.message);
    finding.course = Some(Box::new(course));
}

fn course<T: Carrier>(record: &Record<T>, past: &Past<'_, T>) -> Course {
    let first = record.seen[0].end;
    let state = match record.presence {
        Presence::Now if past.is_latest(first) => State::New,
        Presence::Absent
            if record.finding().is_remark() || record.is_fixed_by(past.last(), past) =>
        {
            State::Fixed
        }
        _ => State::Ongoing,
    };
    let quiet = past.period(record.last_seen(), past.last());
    Course {
        state,
        first_seen: past.times[first],
        last_seen: quiet.from,
        quiet_seconds: if record.presence == Presence::Absent {
            Some(quiet.seconds())
        } else {
            None
        },
        reaches_limit: None,
        was_serious: record.finding().is_serious(),
        spells: record.spells(past),
        gaps: record.gaps(past),
    }
}

/// The sentences that say where it stands.
fn lead<T: Carrier>(record: &Record<T>, course: &Course, past: &Past<'_, T>) -> String {
    let last_seen = written(course.last_seen);
    let times = match course.spells.len() {
        1 => String::new(),
        spells => format!(" It has come {} times.", grouped(spells as u64)),
    };
    if record.finding().is_remark() {
        return format!("Last seen {last_seen}.{times}");
    }
    if record.presence == Presence::Now {
        return since(course) + &times;
    }
    let quiet = record.quiet_until(past.last(), past);
    let time = duration(quiet.seconds);
    let standing = match (course.state, quiet.traffic) {
        _ if record.presence == Presence::Standing => format!("Last seen {last_seen}"),
        _ if !course.was_serious => format!("Not seen since {last_seen}"),
        (State::Fixed, Load::Busy) => {
            format!("Fixed: clean since {last_seen}, {time} under traffic")
        }
        (State::Fixed, _) if record.finding().is_of_state() => {
            format!("Fixed: last seen {last_seen}")
        }
        (State::Fixed, _) => {
            format!("Fixed: clean since {last_seen}, {time}, though its traffic was not read")
        }
        _ if quiet.seconds == 0.0 => format!("Last seen {last_seen}, and not measurable since"),
        _ if Some(2.0 * quiet.seconds) < course.quiet_seconds => {
            format!("Last seen {last_seen}, and measured clean for only {time} since")
        }
        (_, Load::Idle) => format!("Quiet for {time}, since {last_seen}, but idle all that time"),
        _ => format!("Quiet for {time}, since {last_seen}"),
    };
    if course.first_seen == course.last_seen {
        format!("{standing}.")
    } else {
        format!("{standing}; first seen {}.{times}", written(course.first_seen))
    }
}

/// The words before a finding's figures, which say what time they cover.
fn span<T: Carrier>(
    finding: &Finding,
    over_s: Option<f64>,
    course: &Course,
    record: &Record<T>,
) -> String {
    if finding.is_remark() || record.is_inferred {
        return String::new();
    }
    match over_s.map(duration) {
        Some(time) if course.state == State::New => format!("In the {time} before: "),
        Some(time) if record.presence == Presence::Now => {
            format!("In the {time} to {}: ", written(course.last_seen))
        }
        Some(time) => format!("In its last {time}: "),
        None if record.presence == Presence::Absent => "It was: ".into(),
        None => String::new(),
    }
}

fn since(course: &Course) -> String {
    match course.state {
        State::New => format!("New, first seen {}.", written(course.first_seen)),
        _ => format!("Ongoing since {}.", written(course.first_seen)),
    }
}

fn advice_when_over<T: Carrier>(
    finding: &Finding,
    course: &Course,
    record: &Record<T>,
    past: &Past<'_, T>,
) -> String {
    let advice = &finding.advice;
    if finding.is_remark() {
        "Nothing, if it was planned. It leaves one step unknown, and the others are judged.".into()
    } else if course.state == State::Fixed || !course.was_serious {
        "Nothing, unless it comes back.".into()
    } else if record.quiet_until(past.last(), past).traffic == Load::Idle {
        format!("If it was mended, run traffic over the link to show that. If not: {advice}")
    } else {
        format!(
            "If it was mended, nothing: it will be called fixed if it stays away. If not: {advice}"
        )
    }
}
