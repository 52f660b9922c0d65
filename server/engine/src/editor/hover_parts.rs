//! What hovers in a host's dump and in a fabric tool's output have in common.

use hfilens_base::text::grouped;

use crate::catalog::Counter;
use crate::checks::Finding;
use crate::explain;
use crate::model::{Quality, Reading};
use crate::read::Span;
use crate::report::{Mark, Page};
use crate::window::Scale;

/// The column just past a span counts, since a cursor there still touches it.
pub(super) fn covers(span: Span, line: u32, column: u32) -> bool {
    span.line == line && (span.start..=span.end).contains(&column)
}

/// `= 1,650 → 13.2 kB`.
pub(super) fn value(reading: Reading<'_>, scale: Scale<'_>) -> String {
    let Some(value) = reading.value() else {
        return "could not be read: unknown, not zero".into();
    };
    let meaning = match scale.meaning(reading) {
        Some(meaning) => format!(" → {meaning}"),
        None if value == 0 && reading.counter.never_counts_on(scale.profile.hardware) => {
            " → no data: this driver never counts it".into()
        }
        None => String::new(),
    };
    let rounding = if reading.quality == Quality::Rounded {
        " (the tool dropped the last three digits)"
    } else {
        ""
    };
    format!("= {}{meaning}{rounding}", grouped(value))
}

/// A finding says whether the counter matters here and what to do, and leaves no room for the
/// general case: that is only for one that `has_no_finding`.
pub(super) fn write_meaning(counter: &Counter, has_no_finding: bool, page: &mut dyn Page) {
    let Some(entry) = &counter.entry else {
        let advice = "You can describe it in your own `counters_compiled.json`.";
        return page.prose(
            "",
            &format!("This counter is not in the catalogue, so it is not judged. {advice}"),
        );
    };
    page.prose("", &entry.describe(counter.index));
    if has_no_finding {
        explain::write_facts(entry, page);
    }
}

pub(super) fn write_finding(finding: &Finding, page: &mut dyn Page) {
    let title = format!("{}{}:", Mark::from(finding.severity).symbol(), finding.title_and_state());
    page.prose(&title, &format!("{} → {}", finding.message, finding.advice));
}
