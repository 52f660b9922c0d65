//! Part of (20): a link's drops and its last state, where only the kernel's log has them.

use hfilens_base::text::plural;

use super::link_state;
use super::log_view::Log;
use crate::catalog::Role;
use crate::checks::check::{Cited, Flag, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::Event;
use crate::window::PortView;

pub(super) static MAX_DROPS: Threshold = Threshold::ours(
    "max-drops",
    3.0,
    "Where no counter has the link's drops: warning above this many recent ones in the log.",
);

/// The port's own counter says it better, where the input has one.
pub(super) fn judge_drops(port: &PortView<'_>, log: &Log<'_>, out: &mut Outcome<'_>) {
    let mut drops = 0;
    let mut is_up = false;
    for &message in &log.messages {
        match message.event {
            Event::LinkUp => is_up = true,
            Event::DriverLoaded => is_up = false,
            // mlx5 also says `Link down` when an interface starts. hfi1 says it only of a loss.
            Event::LinkDown => {
                if (is_up || port.is_omni_path()) && log.is_recent(message) {
                    drops += 1;
                }
                is_up = false;
            }
            _ => {}
        }
    }
    let limit = out.limit(&MAX_DROPS);
    if drops as f64 > limit && !port.counters.has(Role::LinkDrops) {
        out.flag(Flag {
            kind: FindingKind::LinkDrops,
            severity: Severity::Warning,
            cited: Cited::Entry("kernel: link down"),
            message: format!(
                "The log has {}, above the limit of {limit}.",
                plural(drops, "link drop")
            ),
            advice: None,
        });
    } else if drops > 0 {
        out.remark(|| plural(drops, "recent link drop"));
    }
}

/// How the log leaves the link. On InfiniBand, mlx5 logs only the cable's coming and going.
pub(super) fn judge_last_state(port: &PortView<'_>, log: &Log<'_>, out: &mut Outcome<'_>) {
    let since_load = log
        .messages
        .rsplit(|message| message.event == Event::DriverLoaded)
        .next()
        .unwrap_or_default();
    let has = |event| since_load.iter().any(|message| message.event == event);
    let has_link_events = has(Event::LinkUp) || has(Event::LinkInit) || has(Event::LinkDown);
    let mut changes = since_load.iter().rev().filter(|message| match message.event {
        Event::LinkUp | Event::LinkInit | Event::LinkDown => true,
        Event::ModuleInserted | Event::ModuleRemoved => !has_link_events,
        _ => false,
    });
    let Some(last) = changes.next() else { return };
    // A link that has not been up since the driver loaded may be a spare.
    let lost_after = |event| if has(event) { Severity::Warning } else { Severity::Note };
    let (kind, severity, advice) = match last.event {
        Event::LinkInit => (FindingKind::PortNotActive, Severity::Warning, None),
        Event::LinkDown if port.is_omni_path() => (
            FindingKind::LinkDown,
            Severity::Warning,
            Some(link_state::advice_for_down(port.link())),
        ),
        Event::LinkDown => (
            FindingKind::LinkDown,
            lost_after(Event::LinkUp),
            Some(link_state::ADVICE_FOR_ETHERNET),
        ),
        Event::ModuleRemoved => (
            FindingKind::LinkDown,
            lost_after(Event::ModuleInserted),
            Some("If the port should be in use, plug its cable in until it latches."),
        ),
        _ => return,
    };
    out.flag(Flag {
        kind,
        severity,
        cited: Cited::Entry(last.entry),
        message: format!("{} It has not logged the link coming up since.", log.quote(last)),
        advice,
    });
}
